//! What a build does for an engine: records, specializing, lists, and single entries.

use crate::common::sample;
use crate::shell::Shell;
use serde_json::json;

#[test]
fn records_reflect_as_their_shaders_do() {
    let shell = Shell::new();
    shell.out("pack in -o packed --strip --keep-names");
    shell.says("record packed", 0, "recorded 2 files");
    let computed = shell.json("reflect packed/post/b.nirp --json");
    assert!(computed["entry_points"][0]["bindings"][0]["binding_word"]["index"].is_u64());
    assert_eq!(shell.json("reflect packed/post/b.nirr --json"), computed);
    shell.says(
        "print packed/a.nirr",
        1,
        "a record of reflection, not a shader",
    );

    shell.out("archive create in -o a.nira --strip --keep-names --reflection");
    assert_eq!(shell.read("a.nira")[4], 3);
    assert_eq!(
        shell.json("reflect a.nira --entry post/b.spv --json"),
        computed
    );
    assert_eq!(
        shell.json("stats a.nira --json")["archive"]
            .as_array()
            .unwrap()
            .last()
            .unwrap()["name"],
        "reflection"
    );
}

#[test]
fn entries_are_chosen_by_name() {
    let shell = Shell::new();
    shell.write("in/v.spv", &sample("skinning.spv"));
    shell.write("in/c.spv", &sample("histogram.spv"));
    shell.out("archive create in -o a.nira");
    for flags in ["", " --ids"] {
        let printed = shell.out(&format!("print a.nira --entry post/b.spv{flags}"));
        assert_eq!(printed, shell.out(&format!("print in/post/b.spv{flags}")));
    }
    shell.says("print a.nira", 1, "--entry NAME");
    shell.says("print a.nira --entry b.spv", 1, "no entry \"b.spv\"");
    shell.says("reflect a.nira --layout", 1, "conflict");
    assert_eq!(
        shell.json("reflect a.nira --layout --json --entry v.spv --entry post/b.spv"),
        shell.json("reflect in/v.spv in/post/b.spv --layout --json")
    );
    shell.says(
        "reflect a.nira --entry v.spv --entry w.spv",
        1,
        "an entry \"w.spv\"",
    );
    shell.says("validate in/a.spv --entry a.spv", 1, "an entry \"a.spv\"");
}

#[test]
fn merge_strips_and_remove_takes_entries_out() {
    let shell = Shell::new();
    shell.out("archive create in -o full.nira --reflection");
    shell.out("archive create in -o stripped.nira --strip --reflection");
    shell.out("archive merge full.nira -o merged.nira --strip");
    assert_eq!(shell.read("merged.nira"), shell.read("stripped.nira"));
    shell.says("archive merge full.nira -o full.nira --strip", 1, "input");

    shell.says(
        "archive remove full.nira post/b.spv c.spv -o full.nira",
        1,
        "no entry \"c.spv\"",
    );
    shell.says(
        "archive remove full.nira post/b.spv -o full.nira",
        0,
        "archived 1 entry",
    );
    shell.out("archive create in/a.spv -o one.nira --reflection");
    assert_eq!(shell.out("reflect full.nira"), {
        let text = String::from_utf8(shell.out("reflect one.nira")).unwrap();
        text.replace("one.nira", "full.nira").into_bytes()
    });
    assert_eq!(shell.read("full.nira")[4], 3);
}

#[test]
fn pack_and_create_specialize() {
    let shell = Shell::new();
    shell.write("in/c.spv", &sample("histogram.spv"));
    let ids = |line: &str| {
        let constants = shell.json(line)["spec_constants"].take();
        Vec::from_iter(
            constants
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it["id"].as_u64().unwrap()),
        )
    };
    shell.out("pack in -o packed --set 0=32 --set 1=16");
    shell.out("archive create in -o a.nira --set 0=32 --set 1=16 --reflection");
    for shader in ["packed/c.nirp", "a.nira --entry c.spv"] {
        let line = format!("reflect --json {shader}");
        assert_eq!(ids(&line), [2, 3]);
        assert_eq!(
            shell.json(&line)["entry_points"][0]["workgroup_size"]["size"][0]["value"],
            32
        );
    }
    // A shader that has none of the constants keeps its words.
    assert_eq!(
        shell.out("unpack packed/post/b.nirp -o -"),
        sample("lighting.spv")
    );
    assert_eq!(
        shell.out("archive get a.nira post/b.spv -o -"),
        sample("lighting.spv")
    );
    shell.out("pack in/c.spv -o frozen.nirp --freeze");
    assert!(ids("reflect --json frozen.nirp").is_empty());

    shell.says("pack in/c.spv -o typo.nirp --set 9=1", 1, "id 9");
    shell.says("pack in -o packed --set 9=1", 1, "id 9");
    shell.says("archive create in -o typo.nira --set 9=1", 1, "id 9");
    assert!(!shell.path("typo.nirp").exists() && !shell.path("typo.nira").exists());
}

#[test]
fn one_list_serves_every_command() {
    let shell = Shell::new();
    shell.write("notes.txt", b"no shader");
    shell.write(
        "list",
        b"\xef\xbb\xbfin/post/b.spv\tblur\r\nnotes.txt\tnotes\tdata\r\n",
    );
    shell.says("pack @list -o packed", 0, "packed 1 file");
    assert_eq!(shell.files("packed"), ["b.nirp"]);
    shell.says("pack @list -o list", 1, "is a file");
    shell.out("record @list -o packed");
    shell.out("validate @list");
    assert_eq!(shell.json("stats @list --json")["shaders"], 1);
    assert_eq!(
        shell.json("reflect @list --json")[0]["file"],
        "in/post/b.spv"
    );
    shell.write("blobs", b"packed/b.nirp\n");
    shell.out("unpack @blobs -o out");
    assert_eq!(shell.read("out/b.spv"), sample("lighting.spv"));
    shell.out("archive create @list -o a.nira");
    shell.write("archives", b"a.nira\n");
    shell.says("archive merge @archives -o b.nira", 0, "archived 2 entries");
    shell.says("validate @absent", 1, "absent");
}

#[test]
fn sizes_are_given_as_spirv_too() {
    let (shell, size) = (Shell::new(), sample("lighting.spv").len());
    shell.out("pack in/post/b.spv -o b.nirp");
    assert_eq!(shell.json("stats b.nirp --json")["spirv_bytes"], size);
    let text = String::from_utf8(shell.out("stats b.nirp")).unwrap();
    assert!(text.contains(&format!("{size} bytes as SPIR-V")), "{text}");

    shell.write("list", b"b.nirp\nlist\tnotes\tdata\n");
    shell.out("archive create @list -o a.nira");
    let listed = shell.json("archive list a.nira --json");
    assert_eq!(
        [0, 1].map(|at| listed["entries"][at]["spirv_size"].clone()),
        [json!(size), json!(null)]
    );
    let text = String::from_utf8(shell.out("archive list a.nira")).unwrap();
    assert_eq!(text.split_whitespace().nth(1), Some(&*size.to_string()));
}
