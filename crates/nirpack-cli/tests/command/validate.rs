//! `validate`.

use crate::common::in_project;
use crate::files;
use std::fs;
use std::process::{Command, Stdio};

#[test]
fn the_command_reports_each_file_and_fails_if_any_does() {
    let run = |arguments: &[&str], input: Stdio| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_nirpack"));
        let output = command
            .current_dir(in_project(""))
            .arg("validate")
            .args(arguments)
            .stdin(input)
            .output()
            .unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8(output.stdout).unwrap(),
            String::from_utf8(output.stderr).unwrap(),
        )
    };
    let shaders = files("samples", "spv").len();
    let others = fs::read_dir(in_project("samples")).unwrap().count() - shaders;
    let summary = format!("{shaders} valid, 0 invalid; {others} other files passed over\n");
    assert_eq!(
        run(&["samples"], Stdio::null()),
        (0, String::new(), summary)
    );

    let (status, out, err) = run(
        &[
            "tests/cases/validate/return.nir",
            "missing.spv",
            "samples/tiny.spv",
        ],
        Stdio::null(),
    );
    assert_eq!(
        (
            status,
            out.lines()
                .filter(|line| [9, 11].iter().any(|at| line.starts_with(&format!(
                    "tests/cases/validate/return.nir:{at}: [return] in f: "
                ))))
                .count()
        ),
        (1, 2),
        "{out}"
    );
    assert!(
        err.starts_with("nirpack: missing.spv: ")
            && err.ends_with("1 valid, 1 invalid, 1 unreadable\n"),
        "{err}"
    );

    let recursive = || {
        fs::File::open(in_project("tests/cases/validate/recursion.nir"))
            .unwrap()
            .into()
    };
    assert_eq!(run(&["-"], recursive()).0, 0);
    let (status, out, _) = run(&["-", "--env", "vulkan"], recursive());
    assert!(status == 1 && out.starts_with("-:12: [recursion]"), "{out}");
    assert_eq!(run(&["src/validate"], Stdio::null()).0, 1);
    assert_eq!(run(&["samples", "--env", "metal"], Stdio::null()).0, 2);
}
