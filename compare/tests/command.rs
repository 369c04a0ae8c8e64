//! Runs the command on a folder of samples.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const SMOLV_HEADING: &str =
    "file\tspv_bytes\tfull_bytes\tstrip_bytes\tstrip_zstd19\tencode_ns\tdecode_ns";

/// A folder with the sets `a` and `b`, and the one shader that both hold.
fn two_sets(name: &str) -> (PathBuf, Vec<u8>) {
    let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let spv = fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../samples/tiny.spv")).unwrap();
    for folder in ["a/deep", "b"] {
        fs::create_dir_all(dir.join(folder)).unwrap();
        fs::write(dir.join(folder).join("x.spv"), &spv).unwrap();
    }
    (dir, spv)
}

/// Whether the command succeeded, and all that it printed.
fn run(dir: &Path, args: &[&str]) -> (bool, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_nirpack-compare"))
        .current_dir(dir)
        .args([".", "--repeats", "1"])
        .args(args)
        .output()
        .unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.success(), printed)
}

#[test]
fn merged_ratios_cover_only_the_files_that_the_peer_handles() {
    let (dir, spv) = two_sets("merged");
    let blob = nirpack::encode(&nirpack::spirv::import(&spv).unwrap()).unwrap();
    let (size, four_blobs) = (spv.len(), 4 * blob.len());
    let figures = format!(
        "\u{feff}{SMOLV_HEADING}\r\n\
         a/deep/x.spv\t{size}\t{four_blobs}\t\t\t\t\r\n\
         b/x.spv\t{size}\t\t\t\t\t\r\n"
    );
    fs::write(dir.join("smolv.tsv"), figures).unwrap();

    let (succeeded, printed) = run(&dir, &["--smolv", "smolv.tsv", "--only-nirpack"]);
    assert!(succeeded, "{printed}");
    for expected in [
        "| Set | Files | Full / SMOL-V | Heap / SPIR-V |",
        "| a | 1 | 0.250 |",
        "| b | 1 | – |",
        "| **Total** | 2 | 0.250 |",
        "SMOL-V cover 1 of 2 files",
    ] {
        assert!(printed.contains(expected), "no {expected:?} in {printed}");
    }
}

#[test]
fn figures_that_do_not_fit_the_files_are_refused() {
    let (dir, spv) = two_sets("refused");
    let size = spv.len();
    for (line, complaint) in [
        ("b/x.spv\t4\t1\t1\t1\t1\t1".into(), "not the file's size"),
        (format!("c/x.spv\t{size}\t1\t1\t1\t1\t1"), "names none"),
        (
            format!("b/x.spv\t{size}\t1\t1\t1\t1\tfast"),
            "`decode_ns` is \"fast\"",
        ),
    ] {
        fs::write(dir.join("smolv.tsv"), format!("{SMOLV_HEADING}\n{line}\n")).unwrap();
        let (succeeded, printed) = run(&dir, &["--smolv", "smolv.tsv"]);
        assert!(!succeeded && printed.contains(complaint), "{printed}");
    }
}

#[test]
fn a_bad_file_is_named_and_the_rest_are_measured() {
    let (dir, _) = two_sets("bad-file");
    fs::write(dir.join("b/bad.spv"), "not a shader").unwrap();
    let (succeeded, printed) = run(&dir, &["--tsv", "out.tsv", "--chart", "out.svg"]);
    assert!(
        !succeeded && printed.contains("bad.spv\" is left out"),
        "{printed}"
    );
    assert!(printed.contains("naga cover 2 of 2 files"), "{printed}");
    let written = |name| fs::read_to_string(dir.join(name)).unwrap();
    assert_eq!(written("out.tsv").lines().count(), 3);
    assert!(written("out.svg").contains("Totals over 2 shaders"));
}
