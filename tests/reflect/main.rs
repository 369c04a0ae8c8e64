//! Reflection. `tests/cases/reflect/build` compiles the cases.
#![cfg(all(feature = "reflect", feature = "spirv", feature = "text"))]

mod damaged;
mod devices;
mod extremes;
#[cfg(feature = "serde")]
mod golden;
mod kernels;
mod members;
#[path = "../support/nested_buffers.rs"]
mod nested_buffers;
mod offsets;
mod patching;
mod pipelines;
mod records;
mod shaders;
mod stripping;

use nirpack::reflect::{Member, Reflection, TypeShape, reflect};
use std::path::{Path, PathBuf};

fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

fn reflect_file(relative: &str) -> Reflection {
    reflect(&nirpack::spirv::import(&std::fs::read(path(relative)).unwrap()).unwrap()).unwrap()
}

fn case(name: &str) -> Reflection {
    reflect_file(&format!("tests/cases/reflect/{name}.spv"))
}

fn text(text: &str) -> Reflection {
    reflect(&text.parse().unwrap()).unwrap()
}

fn sample(name: &str) -> Reflection {
    reflect_file(&format!("samples/{name}.spv"))
}

/// Every sample and every case, sorted.
fn spirv_files() -> Vec<PathBuf> {
    let entries = ["samples", "tests/cases/reflect"]
        .into_iter()
        .flat_map(|folder| path(folder).read_dir().unwrap());
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "spv"));
    files.sort();
    assert!(files.len() > 40);
    files
}

fn members(reflection: &Reflection, ty: usize) -> &[Member] {
    match &reflection.types[ty].shape {
        TypeShape::Struct { members, .. } => members,
        other => panic!("{other:?} is no struct"),
    }
}

fn pointee(reflection: &Reflection, ty: usize) -> usize {
    match &reflection.types[ty].shape {
        TypeShape::Pointer { pointee, .. } => pointee.unwrap(),
        other => panic!("{other:?} is no pointer"),
    }
}
