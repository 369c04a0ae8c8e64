//! What is taken for a shader, and what is said of the rest.

use std::fs;

use crate::common::{sample, unknown_spirv, with_source};
use crate::shell::Shell;

const LFS_POINTER: &str = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 512\n";

#[test]
fn a_folder_s_shaders_are_found_by_their_magic_and_the_rest_are_counted() {
    let shell = Shell::new();
    for name in ["c.spirv", "c.bin", "c.shc", "c.frag", "c", ".git/lfs/4d7a"] {
        shell.write(&format!("in/{name}"), &sample("tiny.spv"));
    }
    shell.write("in/d.frag", &sample("tiny.frag"));
    shell.write("in/empty", b"");
    let others = "; 2 other files passed over";
    shell.says("pack in -o packed", 0, others);
    assert_eq!(
        shell.files("packed").join(" "),
        "a.nirp c.bin.nirp c.frag.nirp c.nirp c.shc.nirp c.spirv.nirp post/b.nirp"
    );
    shell.says("validate in", 0, &format!("7 valid, 0 invalid{others}"));
    shell.says("archive create in -o a.nira", 0, "archived 7 entries");
    shell.says("archive create in -o a.nira", 0, others);
    let stats = String::from_utf8(shell.out("stats in")).unwrap();
    assert!(
        stats.starts_with("7 files") && stats.contains(others),
        "{stats}"
    );

    fs::rename(shell.path("packed/a.nirp"), shell.path("packed/a.blob")).unwrap();
    shell.says("unpack packed -o back", 0, "unpacked 7 files");
    assert!(shell.path("back/a.blob.spv").exists());
    shell.says("unpack in -o none", 1, "holds no blob; 9 other files");
}

#[test]
#[cfg(unix)]
fn what_only_lies_beside_shaders_stops_nothing() {
    use std::os::unix::fs::symlink;

    let shell = Shell::new();
    symlink("gone", shell.path("in/README.md")).unwrap();
    symlink("user@host.1234", shell.path("in/.#a.spv")).unwrap();
    symlink("..", shell.path("in/post/up")).unwrap();
    symlink("self", shell.path("in/self")).unwrap();
    shell.write("in/._a.spv", b"\0\x05\x16\x07\0\x02\0\0Mac OS X");
    crate::common::make_fifo(&shell.path("in/pipe"));
    let lines = [
        "archive create in -o a.nira",
        "pack in -o out",
        "validate in",
    ];
    for line in lines {
        shell.says(line, 0, "6 other files passed over");
    }
    symlink("gone", shell.path("in/lost.spv")).unwrap();
    for line in lines {
        shell.says(line, 1, "in/lost.spv: ");
    }
}

#[test]
#[cfg(unix)]
fn links_that_multiply_are_walked_at_once_or_refused() {
    let shell = Shell::new();
    for level in 0..25 {
        shell.write(&format!("d{level}/notes"), b"");
    }
    for (level, link) in (0..24).flat_map(|level| [(level, "a"), (level, "b")]) {
        let (next, link) = (format!("../d{}", level + 1), format!("d{level}/{link}"));
        std::os::unix::fs::symlink(next, shell.path(&link)).unwrap();
    }
    shell.write("d2/x.spv", &sample("tiny.spv"));
    shell.says("archive create d0 -o a.nira", 0, "archived 4 entries");
    shell.write("d24/x.spv", &sample("tiny.spv"));
    shell.says("validate d0", 1, "more than 256 ways");
}

#[test]
fn a_typo_in_a_text_is_not_blamed_on_the_source_that_it_embeds() {
    let shell = Shell::new();
    shell.write(
        "x.spv",
        &with_source("#version 450\n// OpCapability 0x07230203"),
    );
    let text = String::from_utf8(shell.out("print x.spv")).unwrap();
    for typo in [
        text.replace("capability Shader", "capability Shadr"),
        text.replace("nirpack", "nirpak"),
        format!("{text}// From #version 450\nShadr"),
    ] {
        shell.write("x.nir", typo.as_bytes());
        let said = String::from_utf8(shell.command("pack x.nir").output().unwrap().stderr).unwrap();
        assert!(
            said.contains("line") && !said.contains("looks like"),
            "{said}"
        );
    }
}

#[test]
fn what_is_mistaken_for_a_shader_is_named() {
    let listing = "; SPIR-V\r\n; Version: 1.0\r\n  OpCapability Shader\r\n";
    let utf16: Vec<u8> = "\u{feff}; SPIR-V\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let cases: [(&[u8], &str); 9] = [
        (listing.as_bytes(), "spirv-as"),
        (b"OpCapability Shader\n", "spirv-as"),
        (&utf16, "spirv-as"),
        (
            b"// 1.0\n#pragma once\nconst uint32_t a[] = {\n\t0x07230203,0x00010000",
            "C array",
        ),
        (
            b"unsigned char a[] = {\n  0x03, 0x02, 0x23, 0x07, 0x00",
            "C array",
        ),
        (b"{3, 2, 35, 7, 0, 0, 1, 0", "C array"),
        (LFS_POINTER.as_bytes(), "git lfs pull"),
        (&sample("tiny.frag"), "GLSL source"),
        (b"LOMS\0\0\x01\x01", "SMOL-V"),
    ];
    let shell = Shell::new();
    for (bytes, words) in cases {
        for name in ["in/x.spv", "x.nir"] {
            shell.write(name, bytes);
            shell.says(&format!("pack {name} -o out"), 1, words);
        }
        for line in [
            "archive create in -o out",
            "unpack in/x.spv -o out",
            "archive list in/x.spv",
        ] {
            shell.says(line, 1, words);
        }
        let fault = nirpack::store::ArchiveBuilder::new()
            .add_spirv("x", bytes)
            .unwrap_err();
        assert!(fault.to_string().contains(words), "{fault}");
    }
}

#[test]
fn a_damaged_module_is_not_called_the_source_that_it_holds() {
    let shell = Shell::new();
    shell.write("x.spv", &sample("debug-lines.spv")[4..]);
    shell.says("pack x.spv -o out", 1, "not SPIR-V, a nirpack blob or");
}

#[test]
fn a_broken_or_unstrippable_shader_stops_the_archive() {
    let (shell, whole) = (Shell::new(), sample("lighting.spv"));
    shell.write("in/x.spv", &whole[..whole.len() - 40]);
    shell.says("archive create in -o a.nira", 1, "x.spv: ");
    shell.write("in/x.spv", &unknown_spirv());
    shell.says("archive create in -o a.nira --strip", 1, "cannot strip it");
    assert!(!shell.path("a.nira").exists());
}
