//! Version 1 of the blob and the text, as released. Every later build must read these files, so
//! they are never rewritten. Each `NAME.nirp` holds the module that `NAME.nir` spells.
#![cfg(feature = "text")]

#[path = "support/version_1.rs"]
mod version_1;

use nirpack::{ErrorKind, Module, decode, encode};
use std::fs;
use std::path::{Path, PathBuf};
use version_1::as_in_version_1;

fn golden(name: &str) -> PathBuf {
    Path::new("tests/golden/v1").join(name)
}

fn lines(numbers: std::ops::Range<u32>, line: impl Fn(u32) -> String) -> String {
    numbers.map(line).collect()
}

/// The text of `far.nirp`, whose handles are past the near and the far codes of every band.
fn far() -> String {
    let table = |numbers| lines(numbers, |n| format!("{n}u, ")) + "0u";
    [
        lines(0..6_400, |n| format!("struct ${n} {{}}\n")),
        format!(
            "struct $All {{ {} }}\n",
            lines(0..6_400, |n| format!("${n}, "))
        ),
        "decl_var private $All @all\n".into(),
        lines(0..8_420, |n| format!("decl_function void @{n}()\n")),
        "decl_function void @main() {\n".into(),
        lines(0..100, |n| format!("decl_var function u32 %{n}\n")),
        "u32 %first = load_deref %90\n store_deref %0, %first\n".into(),
        format!("u32 %a = extract array<u32, 100>({}), 0\n", table(1..100)),
        format!("u32 %b = extract array<u32, 400>({}), 0\n", table(101..500)),
        "void %c = call @300\n void %d = call @8419\n".into(),
        "demote\n".repeat(100),
        "switch %first, b200, 1: b3300\n".into(),
        "block b0:\n u32 %early = phi b3300: %last\n br b1\n".into(),
        lines(1..3_300, |n| format!("block b{n}:\n br b{}\n", n + 1)),
        "block b3300:\n u32 %last = iadd %first, 150u\n br_if true, b3100, b0\n }".into(),
    ]
    .concat()
}

fn module(name: &str) -> Module {
    let text = match name {
        "far" => far(),
        // It compresses so well that it is padded.
        "repeats" => format!(
            "decl_function void @f() {{\n{}return }}",
            "demote\n".repeat(2_000)
        ),
        _ => fs::read_to_string(golden(name).with_extension("nir")).unwrap(),
    };
    text.parse()
        .unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// The stem and the bytes of each file with this extension.
fn files(extension: &str) -> Vec<(String, Vec<u8>)> {
    let paths = fs::read_dir(golden(""))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.extension() == Some(extension.as_ref()));
    let stem = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
    paths
        .map(|path| (stem(&path), fs::read(path).unwrap()))
        .collect()
}

#[test]
fn each_blob_and_its_text_give_one_module() {
    let blobs = files("nirp");
    assert_eq!((blobs.len(), files("nir").len()), (29, 28));
    for (name, blob) in blobs {
        let (mut module, found) = (module(&name), decode(&blob).unwrap());
        // This text was not printed, and lists its variables in another order than its blob.
        if name == "typed-names" {
            module = as_in_version_1(&module, &found);
        }
        assert!(found == module, "{name}");
        assert!(
            encode(&found).unwrap() == encode(&module).unwrap(),
            "{name}"
        );
    }
}

#[test]
fn compressed_blobs_give_their_modules_or_ask_for_zstd() {
    let blobs = files("compressed");
    assert_eq!(blobs.len(), 3);
    for (name, blob) in blobs {
        match decode(&blob) {
            Ok(found) => assert!(found == module(&name), "{name}"),
            Err(error) => assert!(
                !cfg!(feature = "zstd") && error.to_string().contains("`zstd` feature"),
                "{name}: {error}"
            ),
        }
    }
}

/// A blob and its text could drift together. The SPIR-V that each came from cannot.
#[cfg(feature = "spirv")]
#[test]
fn blobs_give_the_programs_that_they_were_made_from() {
    let originals = files("spv");
    assert_eq!(originals.len(), 3);
    for (name, original) in originals {
        let blob = fs::read(golden(&name).with_extension("nirp")).unwrap();
        let words = nirpack::spirv::from_blob(&blob).unwrap();
        let [found, wanted] = [bytemuck::cast_slice(&words), &original].map(nirpack::spirv::import);
        let found = found.unwrap();
        assert!(found == as_in_version_1(&wanted.unwrap(), &found), "{name}");
    }
}

#[test]
fn a_later_version_is_named_whatever_follows_it() {
    let errors = [decode(b"\x89NIR\xc8"), "nirpack 200\n{{ new syntax".parse()];
    for error in errors.map(Result::unwrap_err) {
        assert_eq!(error.kind(), ErrorKind::NewerVersion);
        assert!(error.to_string().contains("version 200"), "{error}");
    }
}
