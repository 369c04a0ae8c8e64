//! Every command that takes SPIR-V without stripping gives the same bytes back.

use crate::common::{sample, samples, unknown_spirv};
use crate::shell::Shell;

/// A shell whose folder `in` holds the samples, and one with an opcode of a later grammar.
fn shell() -> Shell {
    let shell = Shell::new();
    for (name, bytes) in samples() {
        shell.write(&format!("in/{name}"), &bytes);
    }
    let later = [&sample("tiny.spv"), &unknown_spirv()[20..]].concat();
    shell.write("in/later.spv", &later);
    shell
}

#[track_caller]
fn assert_same_files(shell: &Shell, folder: &str, wanted: &str) {
    let contents = |folder: &str| -> Vec<_> {
        let read = |name| shell.read(&format!("{folder}/{name}"));
        shell.files(folder).into_iter().map(read).collect()
    };
    assert!(contents(folder) == contents(wanted));
}

#[test]
fn pack_and_unpack() {
    let shell = shell();
    for (number, flag) in ["", " --zstd"].into_iter().enumerate() {
        shell.out(&format!("pack in -o packed{number}{flag}"));
        shell.out(&format!("unpack packed{number} -o back{number}"));
        assert_eq!(shell.files(&format!("back{number}")), shell.files("in"));
        assert_same_files(&shell, &format!("back{number}"), "in");
    }
    shell.says("pack in/later.spv -o x --strip", 1, "opcode 65520");
    shell.says("print packed0/later.nirp", 1, "opcode 65520");
    let stats = String::from_utf8(shell.out("stats packed0/later.nirp")).unwrap();
    assert!(
        stats.contains("\nplain instructions ") && stats.contains("\nopcode 65520 "),
        "{stats}"
    );
}

#[test]
fn big_endian_comes_back_little_endian() {
    let (shell, mut bytes) = (Shell::new(), sample("tiny.spv"));
    bytes.chunks_mut(4).for_each(<[u8]>::reverse);
    shell.write("big/a.spv", &bytes);
    shell.out("pack big/a.spv -o a.nirp");
    shell.out("archive create big -o a.nira");
    for line in ["unpack a.nirp -o -", "archive get a.nira a.spv -o -"] {
        assert!(shell.out(line) == sample("tiny.spv"), "{line}");
    }
}

#[test]
fn archives_of_spirv_and_of_blobs_and_their_merges() {
    let shell = shell();
    shell.out("pack in -o packed --zstd");
    for folder in ["in", "packed"] {
        shell.out(&format!(
            "archive create {folder} -o {folder}.nira --level 1"
        ));
        shell.out(&format!(
            "archive merge {folder}.nira -o {folder}-merged.nira --level 1"
        ));
        for name in [folder, &format!("{folder}-merged")] {
            shell.out(&format!("archive verify {name}.nira"));
            shell.out(&format!("archive extract {name}.nira -o {name}-out"));
            assert_same_files(&shell, &format!("{name}-out"), "in");
        }
    }
}

#[test]
fn every_way_to_strip_gives_the_same_blob() {
    let shell = Shell::new();
    let wanted = shell.out("pack in/a.spv -o - --strip");
    shell.out("pack in -o packed");
    for (line, name) in [("create in", "a.spv"), ("create packed", "a.nirp")] {
        shell.out(&format!("archive {line} -o a.nira --strip"));
        assert!(
            shell.out(&format!("archive get a.nira {name} -o - --blob")) == wanted,
            "{line}"
        );
    }
}

#[test]
fn the_cache_and_its_archive() {
    let shell = shell();
    shell.out("pack in/debug-info.spv -o debug-info.nirp --zstd");
    for (file, original) in [
        ("in/lighting.spv", "in/lighting.spv"),
        ("in/later.spv", "in/later.spv"),
        ("debug-info.nirp", "in/debug-info.spv"),
    ] {
        let key =
            String::from_utf8(shell.out(&format!("cache put k {file} --module --dir c"))).unwrap();
        shell.out("cache pack -o c.nira --dir c");
        for line in [
            "cache get k -o - --spirv --dir c",
            &format!("archive get c.nira {} -o -", key.trim()),
        ] {
            assert!(shell.out(line) == shell.read(original), "{file}: {line}");
        }
    }
}
