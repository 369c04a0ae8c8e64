//! No write loses a shader or its debug information unless it is forced to, and none ships what was
//! to be stripped.

use nirpack::ErrorKind;
use nirpack::ir::Strip;
use nirpack::spirv::{from_blob, to_blob, to_stripped_blob, to_stripped_blob_with};
use nirpack::store::{ArchiveBuilder, Cache};

use crate::common::open;
use crate::common::{folder, key, sample, samples, variants};
use crate::shell::Shell;

fn stripped(spirv: &[u8], strip: Strip) -> Vec<u8> {
    let words = from_blob(&to_stripped_blob_with(spirv, strip).unwrap()).unwrap();
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

#[test]
fn a_stripped_shader_replaces_its_original_only_by_force() {
    let big_endian = |bytes: Vec<u8>| {
        bytes
            .chunks(4)
            .flat_map(|word| word.iter().rev())
            .copied()
            .collect()
    };
    let originals: [Vec<u8>; 4] = [
        sample("debug-info.spv"),
        sample("debug-lines.spv"),
        sample("lighting.spv"),
        big_endian(sample("lighting.spv")),
    ];
    for (original, flags) in originals
        .iter()
        .zip(["--strip --keep-names", "--strip"].repeat(2))
    {
        let shell = Shell::new();
        shell.write("in/a.spv", original);
        shell.out(&format!("pack in -o packed {flags} --zstd"));
        shell.out(&format!("archive create in -o x.nira {flags}"));
        shell.out("cache put k packed/a.nirp --dir c");
        for line in [
            "unpack packed -o in",
            "archive extract x.nira -o in",
            "archive get x.nira a.spv -o in",
            "cache get k --dir c --spirv -o in/a.spv",
        ] {
            shell.says(line, 1, "--force");
            assert!(shell.read("in/a.spv") == *original, "{line}");
            shell.out(&format!("{line} --force"));
            assert!(shell.read("in/a.spv").len() < original.len(), "{line}");
            // Now it is an earlier output.
            shell.out(line);
            shell.write("in/a.spv", original);
        }
    }
}

#[test]
fn every_sample_gives_way_to_as_much_debug_information_and_no_less() {
    let (folder, mut refused) = (folder(), 0);
    for (name, whole) in samples() {
        let forms = [
            stripped(&whole, Strip::All),
            stripped(&whole, Strip::KeepNames),
            whole,
        ];
        let replaces = |old: &[u8], new: &[u8]| {
            let mut builder = ArchiveBuilder::new();
            builder.level(0).threads(1).add_bytes("a", new).unwrap();
            std::fs::write(folder.path().join("a"), old).unwrap();
            open(&builder).extract(&folder).unwrap().is_empty()
        };
        assert!(
            replaces(&forms[0], &forms[1]) && replaces(&forms[1], &forms[2]),
            "{name}"
        );
        assert!(
            replaces(&forms[0], &stripped(&sample("tiny.spv"), Strip::All)),
            "{name}"
        );
        assert_eq!(
            replaces(&forms[1], &forms[0]),
            forms[1] == forms[0],
            "{name}"
        );
        refused += usize::from(!replaces(&forms[2], &forms[1]));
    }
    assert!(refused > 25, "{refused}");
}

#[test]
fn a_forgotten_output_name_replaces_no_file_of_another_format() {
    let shell = Shell::new();
    shell.write("bare.spv", &stripped(&sample("tiny.spv"), Strip::All));
    shell.out("pack in/a.spv -o a.nirp");
    shell.out("print in/a.spv -o a.nir");
    shell.out("archive create in -o a.nira");
    shell.out("cache put k a.nirp --dir c");
    for (line, victim) in [
        ("pack in/a.spv", "bare.spv"),
        ("print in/a.spv", "bare.spv"),
        ("archive create in", "bare.spv"),
        ("archive merge a.nira", "bare.spv"),
        ("archive get a.nira a.spv --blob", "bare.spv"),
        ("cache get k --dir c", "bare.spv"),
        ("cache pack --dir c", "bare.spv"),
        ("pack in/a.spv", "a.nir"),
        ("archive create in", "a.nirp"),
        ("unpack a.nirp", "a.nira"),
    ] {
        let before = shell.read(victim);
        shell.says(&format!("{line} -o {victim}"), 1, "--force");
        assert!(shell.read(victim) == before, "{line}");
        shell.out(&format!("{line} -o {victim} --force"));
        assert!(shell.read(victim) != before, "{line}");
        shell.write(victim, &before);
    }
    let fault = variants(0..2).save(shell.path("bare.spv")).unwrap_err();
    assert_eq!(fault.kind(), ErrorKind::Invalid);
    // A blob is an output, whatever it holds.
    shell.out("pack in/a.spv --strip -o a.nirp");
}

#[test]
fn two_inputs_never_become_one_file_by_any_path() {
    let shell = Shell::new();
    shell.out("print in/post/b.spv -o in/a.nir");
    for line in ["pack in/a.spv ./in/a.nir", "pack in/a.spv in/post/../a.nir"] {
        shell.says(line, 1, "another file already becomes");
    }
    shell.says("pack in/a.spv ./in/a.spv", 0, "packed 1 file");
    #[cfg(unix)]
    {
        shell.write("out/keep", b"");
        std::os::unix::fs::symlink("a.nirp", shell.path("out/b.nirp")).unwrap();
        shell.says(
            "pack in/a.spv in/post/b.spv -o out",
            1,
            "another file already becomes",
        );
    }
}

#[test]
fn no_shader_escapes_stripping_as_plain_data() {
    let (shell, spirv) = (Shell::new(), sample("debug-lines.spv"));
    shell.write("list", b"in/a.spv\nassets\tassets\tdata");
    shell.write("assets/notes.txt", b"hello");
    shell.write("assets/bare", &to_stripped_blob(&spirv).unwrap());
    shell.out("archive create @list --strip -o good.nira");
    for (name, bytes) in [
        ("assets/x.bin", spirv.clone()),
        ("assets/x.bin", to_blob(&spirv).unwrap()),
        ("assets/x.bin", shell.out("archive create in -o -")),
        ("assets/x.nir", shell.out("print in/a.spv")),
    ] {
        shell.write(name, &bytes);
        shell.says(
            "archive create @list --strip -o a.nira",
            1,
            "it would ship unstripped",
        );
        shell.out("archive create @list -o whole.nira");
        std::fs::remove_file(shell.path(name)).unwrap();
    }
    assert!(!shell.path("a.nira").exists());

    let (cache, mut holder) = (Cache::open(shell.path("c")), ArchiveBuilder::new());
    cache.put(&key(0), &spirv).unwrap();
    holder.add_bytes("a", &spirv).unwrap();
    let stripping = || ArchiveBuilder::new().strip(true).clone();
    let faults = [
        stripping().add_bytes("a", &spirv).unwrap_err(),
        stripping().add_archive(&open(&holder)).unwrap_err(),
        stripping().add_cache(&cache).unwrap_err(),
    ];
    assert_eq!(faults.map(|fault| fault.kind()), [ErrorKind::Invalid; 3]);
}
