//! Versions 2 and 3 of the blob and the text, as released. Every later build must read these files, so
//! they are never rewritten. Each `NAME.nirp` gives the words of `NAME.words`, or the module that
//! `NAME.nir` spells, or the words of a module that is too large to store and is made here.

use crate::made_up::{self, Words};
use crate::to_bytes;
use nirpack::{Loader, decode};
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

#[test]
fn each_blob_gives_its_words_or_its_module() {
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

#[test]
fn each_blob_of_version_3_gives_its_module() {
    let paths = fs::read_dir("tests/golden/v3").unwrap();
    let mut paths = Vec::from_iter(paths.map(|entry| entry.unwrap().path()));
    paths.retain(|path| path.extension() != Some("nir".as_ref()));
    assert_eq!(paths.len(), 9);
    let mut texts = String::new();
    for path in paths {
        let blob = fs::read(&path).unwrap();
        let text = fs::read_to_string(path.with_extension("nir")).unwrap();
        assert_eq!(blob[4], 3, "{path:?}");
        assert!(decode(&blob).unwrap() == text.parse().unwrap(), "{path:?}");
        texts += &text;
    }
    for added in ["nirpack 3", "declare_op", "align_mul=", "unstructured"] {
        assert!(texts.contains(added), "{added}");
    }
}
