//! `stats`, `validate` and `diff` on archives, and their JSON.

use std::fs::File;

use nirpack::store::ArchiveBuilder;
use serde_json::{Value, json};

use crate::common::{in_project, key, sample};
use crate::shell::Shell;

/// The exit status and the standard output.
fn run(shell: &Shell, line: &str) -> (i32, String) {
    let output = shell.command(line).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
    )
}

fn save(shell: &Shell, file: &str, shaders: &[(&str, &str)], data: &[u8]) {
    let mut builder = ArchiveBuilder::new();
    for (name, file) in shaders {
        builder.add_spirv(*name, &sample(file)).unwrap();
    }
    builder.add_bytes(key(0), data).unwrap();
    builder.save(shell.path(file)).unwrap();
}

#[test]
fn diff_lists_the_entries_that_differ() {
    let shell = Shell::new();
    save(
        &shell,
        "old.nira",
        &[("a", "tiny.spv"), ("b", "tiny.spv"), ("c", "math.spv")],
        b"1",
    );
    save(
        &shell,
        "new.nira",
        &[("a", "tiny.spv"), ("b", "math.spv"), ("d\x1b", "math.spv")],
        b"2",
    );
    let wanted = format!(
        "changed  {}\nchanged  b\nremoved  c\nadded    d\\u{{1b}}\n",
        key(0)
    );
    assert_eq!(run(&shell, "diff old.nira new.nira"), (1, wanted));
    shell.says(
        "diff old.nira in/a.spv",
        2,
        "only one of them is an archive",
    );
    shell.says("diff old.nira new.nira --size-limit 100", 2, "size limit");

    shell.write(
        "v1.nira",
        &std::fs::read(in_project("tests/golden/stores").join("dictionary-v1.nira")).unwrap(),
    );
    shell.out("archive merge v1.nira -o v2.nira --level 3");
    assert_eq!(run(&shell, "diff v1.nira v2.nira"), (0, String::new()));
}

#[test]
fn stats_shows_the_parts_of_an_archive() {
    let shell = Shell::new();
    save(
        &shell,
        "a.nira",
        &[("a", "tiny.spv"), ("b", "lighting.spv")],
        b"data",
    );
    let stats = |line| serde_json::from_slice::<Value>(&shell.out(line)).unwrap();
    let sum = |rows: &Value| -> u64 {
        rows.as_array()
            .unwrap()
            .iter()
            .map(|row| row["bytes"].as_u64().unwrap())
            .sum()
    };
    let (inside, loose) = (
        stats("stats a.nira --json"),
        stats("stats in/a.spv in/post --json"),
    );
    assert_eq!(sum(&inside["archive"]), shell.read("a.nira").len() as u64);
    assert_eq!(
        (&inside["shaders"], &inside["records"]),
        (&json!(2), &loose["records"])
    );
    assert_eq!(
        (json!(sum(&loose["sections"])), &loose["archive"]),
        (loose["packed_bytes"].clone(), &Value::Null)
    );

    let piped = shell
        .command("stats -")
        .stdin(File::open(shell.path("a.nira")).unwrap())
        .output();
    let table = String::from_utf8(piped.unwrap().stdout).unwrap();
    assert!(
        table.starts_with("2 shaders") && table.contains("\nindex "),
        "{table}"
    );
}

#[test]
fn validate_names_the_entry() {
    let shell = Shell::new();
    let mut builder = ArchiveBuilder::new();
    let mut invalid = sample("tiny.spv");
    // Its one capability becomes Matrix, which allows no fragment shader.
    invalid[24] = 0;
    builder.add_spirv("bad\u{9b}", &invalid).unwrap();
    builder.add_spirv("good", &sample("tiny.spv")).unwrap();
    builder.add_bytes("notes", b"no shader").unwrap();
    builder.save(shell.path("a.nira")).unwrap();
    shell.says(
        "validate a.nira",
        1,
        "1 valid, 1 invalid; 1 other file passed over",
    );
    assert!(
        run(&shell, "validate a.nira")
            .1
            .starts_with("a.nira: bad\\u{9b}: [")
    );

    let (status, text) = run(&shell, "validate a.nira absent.spv --json");
    let report: Value = serde_json::from_str(&text).unwrap();
    assert!(status == 1 && text.is_ascii());
    assert_eq!(
        [&report["valid"], &report["invalid"], &report["unreadable"]],
        [&json!(1); 3]
    );
    let [bad, good, absent] = &report["shaders"].as_array().unwrap()[..] else {
        panic!("{report}");
    };
    assert!(bad["entry"] == "bad\u{9b}" && bad["findings"][0]["rule"].is_string());
    assert_eq!(
        *good,
        json!({ "file": "a.nira", "entry": "good", "error": null, "findings": [] })
    );
    assert!(
        absent["error"]
            .as_str()
            .unwrap()
            .starts_with("absent.spv: ")
    );
}
