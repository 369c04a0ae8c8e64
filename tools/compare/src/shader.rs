//! Finds the shaders, and makes each of nirpack's forms of them before anything is timed.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use nirpack::{Module, compress, encode, reflect::reflect, spirv};
use walkdir::WalkDir;

use crate::heap::Counter;

#[derive(Default)]
pub struct Shader {
    pub set: String,
    /// Canonical, so that another program's name for the file can be matched with it.
    pub path: PathBuf,
    pub spirv: Vec<u8>,
    pub exact_blob: Vec<u8>,
    pub stripped_blob: Vec<u8>,
    pub stripped_zstd_bytes: usize,
    pub module: Module,
    pub ir_blob: Vec<u8>,
    pub stripped_ir_bytes: usize,
    /// The heap that a decoded module holds.
    pub module_bytes: usize,
}

impl Shader {
    pub fn read(set: String, path: &Path, counter: &Counter) -> Result<Self> {
        let spirv = fs::read(path)?;
        let module = spirv::import(&spirv)?;
        // These two are timed, and only a call that succeeds may be.
        reflect(&module)?;
        spirv::export(&module)?;
        let stripped_blob = spirv::to_stripped_blob(&spirv)?;
        let mut stripped_module = module.clone();
        stripped_module.strip()?;
        Ok(Self {
            set,
            path: path.canonicalize()?,
            exact_blob: spirv::to_blob(&spirv)?,
            stripped_zstd_bytes: compress(&stripped_blob)?.len(),
            ir_blob: encode(&module)?,
            stripped_ir_bytes: encode(&stripped_module)?.len(),
            module_bytes: counter.count(&spirv)?.held as usize,
            spirv,
            stripped_blob,
            module,
        })
    }
}

/// The set and the path of each `.spv` file, in order.
pub fn find(dir: &Path) -> Result<Vec<(String, PathBuf)>> {
    let mut found = Vec::new();
    for entry in WalkDir::new(dir).follow_links(true) {
        let entry = entry?;
        if entry.file_type().is_file() && entry.path().extension() == Some("spv".as_ref()) {
            let folders = entry.path().strip_prefix(dir)?.parent();
            let set = folders.and_then(|folders| folders.iter().next());
            let set = set.map_or(".".into(), |name| name.to_string_lossy());
            found.push((set.into_owned(), entry.path().to_owned()));
        }
    }
    ensure!(!found.is_empty(), "no .spv file under {dir:?}");
    found.sort();
    Ok(found)
}
