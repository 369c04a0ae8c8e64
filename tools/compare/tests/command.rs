//! Runs the command on a folder of samples.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const MESA_HEADING: &str =
    "file\tspv_bytes\topt_full_bytes\topt_strip_bytes\topt_full_de_ns\topt_full_ser_ns";

/// A folder with the sets `a` and `b`, and the one shader that both hold.
fn two_sets(name: &str) -> (PathBuf, Vec<u8>) {
    let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let spv =
        fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../samples/tiny.spv")).unwrap();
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
        .args([".", "--rounds", "1"])
        .args(args)
        .output()
        .unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.success(), printed)
}

fn assert_has(printed: &str, expected: &[&str]) {
    for text in expected {
        assert!(printed.contains(text), "no {text:?} in {printed}");
    }
}

#[test]
fn ratios_cover_only_the_files_that_the_peer_handles() {
    let (dir, spv) = two_sets("mesa");
    fs::write(dir.join("b/unhandled.spv"), &spv).unwrap();
    let blob = nirpack::encode(&nirpack::spirv::import(&spv).unwrap()).unwrap();
    let (size, two_blobs, eight_blobs) = (spv.len(), 2 * blob.len(), 8 * blob.len());
    let figures = format!(
        "\u{feff}{MESA_HEADING}\r\n\
         a/deep/x.spv\t{size}\t{eight_blobs}\t1\t3000000\t1\r\n\
         b/x.spv\t{size}\t{two_blobs}\t1\t4000000\t1\r\n\
         b/unhandled.spv\t{size}\t\t\t\t\r\n"
    );
    fs::write(dir.join("mesa.tsv"), figures).unwrap();

    let (succeeded, printed) = run(&dir, &["--mesa", "mesa.tsv", "--sets"]);
    assert!(succeeded, "{printed}");
    let title = "| Against Mesa's optimized NIR, on 2 shaders |";
    assert_has(
        &printed,
        &[
            title,
            "| **0.20** | b: 0.50 |",
            "| 7.0 ms |",
            "| b | 0.50 |",
        ],
    );
}

#[test]
fn figures_that_do_not_fit_the_files_are_refused() {
    let (dir, spv) = two_sets("refused");
    let size = spv.len();
    for (line, complaint) in [
        ("b/x.spv\t4\t1\t1\t1\t1".into(), "is not the size of"),
        (
            format!("c/x.spv\t{size}\t1\t1\t1\t1"),
            "none of the measured",
        ),
        (
            format!("b/x.spv\t{size}\t1\t1\t1\tfast"),
            "is \"fast\", not a",
        ),
    ] {
        fs::write(dir.join("mesa.tsv"), format!("{MESA_HEADING}\n{line}\n")).unwrap();
        let (succeeded, printed) = run(&dir, &["--mesa", "mesa.tsv"]);
        assert!(!succeeded && printed.contains(complaint), "{printed}");
    }
}

#[test]
fn a_bad_file_is_named_and_the_rest_are_measured() {
    let (dir, _) = two_sets("bad-file");
    fs::write(dir.join("b/bad.spv"), "not a shader").unwrap();
    let (succeeded, printed) = run(&dir, &["--chart", "out.svg"]);
    assert!(!succeeded, "{printed}");
    let naga = "Against naga with postcard, on 2 shaders";
    let smolv = if cfg!(smolv) {
        "Against SMOL-V, on 2 shaders"
    } else {
        "SMOL-V is left out"
    };
    assert_has(
        &printed,
        &[
            "bad.spv\" is left out",
            naga,
            smolv,
            "Against zstd, on 2",
            "Against LZ4, on 2",
        ],
    );
    assert_has(&fs::read_to_string(dir.join("out.svg")).unwrap(), &[naga]);
}
