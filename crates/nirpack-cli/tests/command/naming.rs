//! Several inputs, lists of them, and what the outputs are called.

use std::fs;
use std::time::{Duration, SystemTime};

use nirpack::store::{Archive, EntryKind};

use crate::common::{sample, set_modified};
use crate::shell::Shell;

fn listing(shell: &Shell) -> Vec<(String, EntryKind)> {
    let archive = Archive::open(shell.path("out.nira")).unwrap();
    let entries = archive.entries().map(Result::unwrap);
    entries
        .map(|entry| (entry.id().to_string().replace('"', ""), entry.kind()))
        .collect()
}

#[test]
fn create_takes_files_folders_and_lists() {
    let shell = Shell::new();
    shell.write("my notes/read me.txt", b"hello");
    shell.write("@odd/c.spv", &sample("tiny.spv"));
    let list = "\u{feff}# Shaders\r\nin/post/b.spv\tfx/bloom\r\n\r\n in \tall/\r\n\
        in/a.spv\tas-it-is\tdata\rmy notes/read me.txt\t\tdata \r\nmy notes\tdocs\tdata";
    shell.write("list.txt", list.as_bytes());
    assert!(
        shell
            .command("archive create in/post/b.spv @list.txt @odd -q -o out.nira")
            .output()
            .unwrap()
            .stderr
            .is_empty()
    );
    let (shader, data) = (EntryKind::Module, EntryKind::Bytes);
    let wanted = [
        ("all/a.spv", shader),
        ("all/post/b.spv", shader),
        ("as-it-is", data),
        ("b.spv", shader),
        ("c.spv", shader),
        ("docs/read me.txt", data),
        ("fx/bloom", shader),
        ("read me.txt", data),
    ];
    assert_eq!(
        listing(&shell),
        wanted.map(|(name, kind)| (name.into(), kind))
    );
    assert_eq!(
        shell.out("archive get out.nira fx/bloom -o -"),
        sample("lighting.spv")
    );
    shell.says("archive create @list.txt -o list.txt", 1, "also an input");
}

#[test]
fn a_list_may_quote_as_ninja_and_spreadsheets_do() {
    let shell = Shell::new();
    for name in ["my dir/it's.spv", "my dir/b.spv", "#1.spv"] {
        shell.write(name, &sample("tiny.spv"));
    }
    let list = "'my dir/it'\\''s.spv'\n\"my dir/b.spv\"\r\n#1.spv\n#in/a.spv\n#note\n# gone.spv\n\
        in/a.spv\t\"post/a\"\nin/a.spv\t'raw'\t\"data\"";
    shell.write("list", list.as_bytes());
    shell.out("archive create @list -o out.nira");
    let archive = Archive::open(shell.path("out.nira")).unwrap();
    let names = ["it's.spv", "b.spv", "#1.spv", "post/a", "raw"];
    assert!(
        archive.len() == 5
            && names
                .iter()
                .all(|name| archive.entry(*name).unwrap().is_some())
    );
}

#[test]
fn a_fault_in_a_list_names_its_line_and_writes_nothing() {
    let shell = Shell::new();
    let utf16: Vec<u8> = "in/a.spv".bytes().flat_map(|byte| [byte, 0]).collect();
    for (list, words) in [
        (&b"in/a.spv\nin/c.spv"[..], "list, line 2: in/c.spv: "),
        (b"in/a.spv blur", "a tab, not a space"),
        (
            b"'in/a.spv' 'in/post/b.spv'",
            "each path on a line of its own",
        ),
        (
            b"in/a.spv\n#1.spv",
            "line 2: \"#1.spv\" may be a file or a comment",
        ),
        (b"in/a.spv\ta\tbytes", "line 1: expected a path"),
        (
            b"in/a.spv\ta\nin/post/b.spv\ta",
            "line 2: in/post/b.spv: the archive already has another entry \"a\"",
        ),
        (b"-\ta", "standard input cannot be an entry"),
        (b"\n# none\n", "lists no file"),
        (&utf16, "UTF-16"),
    ] {
        shell.write("list", list);
        shell.says("archive create @list -o out.nira", 1, words);
        assert!(!shell.path("out.nira").exists());
    }
}

#[test]
fn an_archive_can_keep_names() {
    let shell = Shell::new();
    shell.out("archive create in --strip --keep-names -o out.nira");
    shell.out("pack in/post/b.spv --strip --keep-names -o b.nirp");
    let kept = shell.out("archive get out.nira post/b.spv -o -");
    assert_eq!(kept, shell.out("unpack b.nirp -o -"));
    shell.out("archive create in --strip -o out.nira");
    assert!(shell.out("archive get out.nira post/b.spv -o -").len() < kept.len());
    shell.says("archive create in --keep-names -o out.nira", 2, "--strip");
}

#[test]
fn pack_and_unpack_take_several_inputs_and_write_beside_them() {
    let shell = Shell::new();
    shell.write("c.frag", &sample("tiny.spv"));
    let quiet = shell.command("pack in c.frag -q").output().unwrap();
    assert!(quiet.status.success() && quiet.stderr.is_empty());
    assert_eq!(
        shell.files("in"),
        ["a.nirp", "a.spv", "post/b.nirp", "post/b.spv"]
    );
    shell.says(
        "unpack c.frag.nirp in/post in/a.nirp -o all",
        0,
        "unpacked 3 files",
    );
    assert_eq!(shell.files("all"), ["a.spv", "b.spv", "c.frag.spv"]);

    shell.says(
        "pack in/a.spv c.frag -o one.nirp",
        1,
        "several inputs need a folder",
    );
    shell.says("pack in/a.spv c.frag -o -", 1, "standard output");
    shell.says(
        "pack in/a.spv all/a.spv -o two",
        1,
        "another file already becomes",
    );
    shell.says("pack in/a.spv absent.spv", 1, "packed 1 file");
}

#[test]
fn unpack_does_not_replace_an_original_unasked() {
    let shell = Shell::new();
    shell.out("pack in/a.spv");
    shell.out("unpack in/a.nirp");
    shell.out("pack in/a.spv --strip");
    shell.says("unpack in/a.nirp", 1, "name it with -o");
    assert_eq!(shell.read("in/a.spv"), sample("tiny.spv"));
}

#[test]
fn an_output_that_would_not_change_is_left_untouched() {
    let (shell, long_ago) = (
        Shell::new(),
        SystemTime::UNIX_EPOCH + Duration::from_secs(1000),
    );
    shell.out("pack in/a.spv -o a.nirp");
    for line in [
        "pack in/a.spv -o out",
        "unpack a.nirp -o out",
        "archive create in -o out",
    ] {
        let is_touched = || {
            set_modified(&shell.path("out"), long_ago);
            shell.out(line);
            fs::metadata(shell.path("out")).unwrap().modified().unwrap() != long_ago
        };
        shell.out(&format!("{line} --force"));
        let wanted = shell.read("out");
        assert!(!is_touched(), "{line}");
        let mut changed = wanted.clone();
        *changed.last_mut().unwrap() ^= 1;
        for other in [changed, [&wanted[..], b"x"].concat()] {
            shell.write("out", &other);
            assert!(is_touched() && shell.read("out") == wanted, "{line}");
        }
    }
}
