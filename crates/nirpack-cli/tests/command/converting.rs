//! `pack`, `unpack` and `stats`, as a user runs them.

use crate::common::in_project;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};
use tempfile::TempDir;

fn command(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nirpack"));
    command
        .current_dir(folder)
        .args(args.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn run_with(folder: &Path, args: &str, input: &[u8]) -> Output {
    let mut child = command(folder, args).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

/// Runs a command, checks its exit status, and gives what it said on standard error.
#[track_caller]
fn run(folder: &Path, args: &str, status: i32) -> String {
    let output = run_with(folder, args, &[]);
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(status), "{said}");
    said
}

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, sample) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::copy(in_project("samples").join(sample), path).unwrap();
    }
    folder
}

fn files_in(folder: &Path) -> Vec<String> {
    let entries = walkdir::WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file());
    files
        .map(|entry| {
            entry
                .path()
                .strip_prefix(folder)
                .unwrap()
                .to_string_lossy()
                .replace('\\', "/")
        })
        .collect()
}

#[test]
fn a_tree_is_mirrored_and_a_bad_file_stops_no_other() {
    let files = [
        ("in/a.frag.spv", "tiny.spv"),
        ("in/deep/b.spv", "lighting.spv"),
        ("in/bad.spv", "tiny.frag"),
        ("in/notes.txt", "tiny.frag"),
    ];
    let folder = folder_with(&files);
    let root = folder.path();
    let said = run(root, "pack in -o packed", 1);
    assert!(
        said.contains("bad.spv: not SPIR-V")
            && said.contains("packed 2 files")
            && said.contains("1 failed"),
        "{said}"
    );
    assert_eq!(
        files_in(&root.join("packed")),
        ["a.frag.nirp", "deep/b.nirp"]
    );

    run(root, "unpack packed -o back", 0);
    assert_eq!(files_in(&root.join("back")), ["a.frag.spv", "deep/b.spv"]);
    run(root, "pack back -o again", 0);
    assert_eq!(
        fs::read(root.join("again/deep/b.nirp")).unwrap(),
        fs::read(root.join("packed/deep/b.nirp")).unwrap()
    );
}

#[test]
fn stripping_and_compressing_each_shrink_a_blob_on_a_pipe() {
    let (root, spirv) = (
        &*in_project(""),
        fs::read(in_project("samples/debug-info.spv")).unwrap(),
    );
    let [full, stripped, compressed] = ["", " --strip", " --zstd"]
        .map(|flag| run_with(root, &format!("pack - -o -{flag}"), &spirv).stdout);
    assert!(stripped.len() < compressed.len() && compressed.len() < full.len());
    let words = run_with(root, "unpack - -o -", &compressed).stdout;
    assert!(words == spirv);
}

#[test]
fn a_file_of_the_wrong_kind_is_named_and_leaves_the_output_alone() {
    let folder = folder_with(&[("a.spv", "tiny.spv"), ("a.frag", "tiny.frag")]);
    let root = folder.path();
    run(root, "pack a.spv -o a.nirp", 0);
    fs::write(root.join("out"), "kept").unwrap();
    for (args, words) in [
        ("pack a.nirp", "a.nirp: already a nirpack blob"),
        ("pack a.frag", "a.frag: not SPIR-V"),
        ("unpack a.spv", "a.spv: already SPIR-V"),
        ("unpack a.frag", "a.frag: not a nirpack blob"),
        ("pack \x1b[2J.spv", "\\u{1b}[2J.spv"),
    ] {
        assert!(
            run(root, &format!("{args} -o out"), 1).contains(words),
            "{args}"
        );
    }
    assert_eq!(fs::read(root.join("out")).unwrap(), b"kept");
    assert_eq!(files_in(root), ["a.frag", "a.nirp", "a.spv", "out"]);
}

#[test]
fn two_inputs_never_share_an_output() {
    let folder = folder_with(&[("in/a.spv", "tiny.spv")]);
    run(folder.path(), "print in/a.spv -o in/a.nir", 0);
    assert!(run(folder.path(), "pack in -o out", 1).contains("another file already becomes"));
}

#[test]
fn stats_shows_sections_and_records() {
    let text =
        String::from_utf8(run_with(&in_project(""), "stats samples/lighting.spv", &[]).stdout)
            .unwrap();
    let blob = run_with(&in_project(""), "pack samples/lighting.spv -o -", &[]).stdout;
    assert!(
        text.contains(&format!("{} bytes packed", blob.len())),
        "{text}"
    );
    assert!(
        ["\nids ", "\nstrings ", "\nOpLoad "]
            .iter()
            .all(|row| text.contains(row)),
        "{text}"
    );
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for args in [
        "print samples/debug-info.spv",
        "stats samples",
        "unpack --help",
        "completions bash",
        "pack samples/tiny.spv -o -",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(&in_project(""), args)
            .stdout(writer)
            .output()
            .unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{args}: {output:?}"
        );
    }
}
