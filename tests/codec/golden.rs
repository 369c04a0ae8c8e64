//! Version 2 of the blob. Each `NAME.nirp` gives the words of `NAME.words`, or the module that
//! `NAME.nir` spells, or the words of a module that is too large to store and is made here.
//!
//! While version 2 is a draft, `REMAKE_GOLDEN=v2` makes these files anew. Once it is released, they
//! are never rewritten, and [`remake`] goes.

use crate::made_up::{self, Words};
use crate::{sample, to_bytes};
use nirpack::{Loader, Module, compress, decode, encode, spirv};
use std::fs;
use std::path::{Path, PathBuf};

type Make = fn() -> Words;

const LARGE: [(&str, Make); 4] = [
    ("far-200", || made_up::far_apart(200)),
    ("far-700", || made_up::far_apart(700)),
    ("far-5000", || made_up::far_apart(5_000)),
    ("past-16-bits", made_up::past_16_bits),
];

fn golden(name: &str, extension: &str) -> PathBuf {
    Path::new("tests/golden/v2")
        .join(name)
        .with_extension(extension)
}

fn remake() {
    let write =
        |name: &str, extension, bytes: &[u8]| fs::write(golden(name, extension), bytes).unwrap();
    let write_words = |name: &str, blob: nirpack::Result<Vec<u8>>, words: &[u8]| {
        write(name, "nirp", &blob.unwrap());
        write(name, "words", words);
    };
    for name in ["tiny", "annotations", "kernel", "lighting"] {
        write_words(name, spirv::to_blob(&sample(name)), &sample(name));
    }
    let lines = sample("debug-lines");
    write_words(
        "debug-lines-compressed",
        compress(&spirv::to_blob(&lines).unwrap()),
        &lines,
    );
    for name in ["debug-lines", "histogram"] {
        let mut module = spirv::import(&sample(name)).unwrap();
        module.strip().unwrap();
        let words = to_bytes(&spirv::export(&module).unwrap());
        write_words(
            &format!("{name}-stripped"),
            spirv::to_stripped_blob(&sample(name)),
            &words,
        );
    }
    for (name, words) in [
        ("odd-ids", made_up::odd_ids()),
        ("odd-strings", made_up::odd_strings()),
        ("odd-instructions", made_up::odd_instructions()),
    ] {
        write_words(name, spirv::to_blob(&words.bytes()), &words.bytes());
    }
    for (name, make) in LARGE {
        write(
            name,
            "nirp",
            &compress(&spirv::to_blob(&make().bytes()).unwrap()).unwrap(),
        );
    }
    // Between them, they have all that version 2 adds to the IR.
    for name in [
        "kernel-arg-type",
        "late-counter",
        "no-first-chunk",
        "scope-before-param",
        "spec-order",
    ] {
        let bytes = fs::read(format!("tests/cases/round-trip/{name}.spv")).unwrap();
        let module = spirv::import(&bytes).unwrap();
        write(name, "nirp", &encode(&module).unwrap());
        write(name, "nir", module.to_string().as_bytes());
    }
    let module: Module = "debug_info_version 102".parse().unwrap();
    write("debug-info-version", "nirp", &encode(&module).unwrap());
    write("debug-info-version", "nir", module.to_string().as_bytes());
}

#[test]
fn each_blob_gives_its_words_or_its_module() {
    if std::env::var("REMAKE_GOLDEN").as_deref() == Ok("v2") {
        remake();
    }
    let (mut loader, mut word_blobs, mut texts) = (Loader::new(), 0, Vec::new());
    let paths = fs::read_dir("tests/golden/v2")
        .unwrap()
        .map(|entry| entry.unwrap().path());
    for path in paths.filter(|path| path.extension() == Some("nirp".as_ref())) {
        let (blob, name) = (
            fs::read(&path).unwrap(),
            path.file_stem().unwrap().to_str().unwrap(),
        );
        assert_eq!(blob[4], 2, "{name}");
        if let Ok(text) = fs::read_to_string(golden(name, "nir")) {
            assert!(decode(&blob).unwrap() == text.parse().unwrap(), "{name}");
            texts.push(text);
            continue;
        }
        let wanted = match LARGE.iter().find(|large| large.0 == name) {
            Some((_, make)) => make().bytes(),
            None => fs::read(golden(name, "words")).unwrap(),
        };
        assert!(to_bytes(loader.spirv(&blob).unwrap()) == wanted, "{name}");
        word_blobs += 1;
    }
    assert_eq!((word_blobs, texts.len()), (15, 6));
    for added in [
        "generator",
        "loose_string",
        "debug_info_version",
        "source_continued",
        "leading",
        "decorate_forward",
    ] {
        assert!(texts.concat().contains(added), "{added}");
    }
}
