//! The text form: file cases, samples, the reference's examples, and inputs of extreme shape.
#![cfg(all(feature = "text", feature = "spirv"))]

use nirpack::Module;
use nirpack::text::{parse, print};
use std::fs;
use std::path::{Path, PathBuf};

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter();
    let paths = entries.map(|entry| entry.unwrap().into_path());
    let paths: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .collect();
    assert!(
        !paths.is_empty(),
        "no .{extension} file in {}",
        folder.display()
    );
    paths
}

#[track_caller]
fn check_round_trip(module: &Module, what: impl std::fmt::Debug) -> String {
    let text = print(module);
    let back = parse(&text).unwrap_or_else(|error| panic!("{what:?}: {error}"));
    assert_eq!(print(&back), text, "{what:?}");
    assert!(
        back == *module,
        "{what:?} prints the same, and differs:\n{text}"
    );
    text
}

/// `SPIRV_CORPUS` names a folder of further modules.
#[test]
fn every_sample_survives() {
    let folders = [in_project("samples")]
        .into_iter()
        .chain(std::env::var_os("SPIRV_CORPUS").map(PathBuf::from));
    for path in folders.flat_map(|folder| files(&folder, "spv")) {
        let module = nirpack::spirv::import(&fs::read(&path).unwrap());
        check_round_trip(
            &module.unwrap_or_else(|error| panic!("{path:?}: {error}")),
            &path,
        );
    }
}
