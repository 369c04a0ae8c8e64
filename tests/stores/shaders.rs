//! Modules and SPIR-V in both stores.

use std::fs;

use nirpack::store::{ArchiveBuilder, Cache, EntryKind};
use nirpack::{ErrorKind, spirv};

use crate::common::open;
use crate::common::{
    entry_path, files, folder, instruction, key, library, sample, samples, unknown_spirv,
};

fn words(bytes: &[u8]) -> Vec<u32> {
    bytes
        .as_chunks()
        .0
        .iter()
        .copied()
        .map(u32::from_le_bytes)
        .collect()
}

#[test]
fn every_sample_comes_back_as_blob_module_and_words() {
    for strip in [false, true] {
        let mut builder = ArchiveBuilder::new();
        builder.level(3).strip(strip);
        for (name, bytes) in samples() {
            assert!(
                builder.add_spirv(&name, &bytes).unwrap().is_none(),
                "{name}"
            );
            let module = spirv::import(&bytes).unwrap();
            builder.add_module(format!("{name}.ir"), &module).unwrap();
        }
        let archive = open(&builder);
        assert!(archive.verify().is_empty());
        for (name, bytes) in samples() {
            let mut module = spirv::import(&bytes).unwrap();
            if strip {
                module.strip().unwrap();
            }
            let exported = spirv::export(&module).unwrap();
            let (packed, loaded) = match strip {
                true => (spirv::to_stripped_blob(&bytes), exported.clone()),
                false => (spirv::to_blob(&bytes), words(&bytes)),
            };
            for (name, blob, words) in [
                (format!("{name}.ir"), nirpack::encode(&module), exported),
                (name, packed, loaded),
            ] {
                assert!(
                    archive.get_spirv(&name).unwrap().unwrap() == words,
                    "{name}"
                );
                assert!(
                    archive.get(&name).unwrap().unwrap() == blob.unwrap(),
                    "{name}"
                );
                assert!(
                    archive.get_module(&name).unwrap().unwrap() == module,
                    "{name}"
                );
            }
        }
        assert!(
            archive.get_spirv("absent").unwrap().is_none()
                && archive.get_module("absent").unwrap().is_none()
        );
    }
}

#[test]
fn spirv_that_import_refuses_is_stored_in_either_byte_order() {
    let little = unknown_spirv();
    let big: Vec<u8> = words(&little)
        .into_iter()
        .flat_map(u32::to_be_bytes)
        .collect();
    for bytes in [&little, &big] {
        let mut builder = ArchiveBuilder::new();
        let warning = builder.add_spirv("new", bytes).unwrap().unwrap();
        let archive = open(&builder);
        assert_eq!(
            archive.entry("new").unwrap().unwrap().kind(),
            EntryKind::Module
        );
        assert_eq!(
            archive.get("new").unwrap().unwrap(),
            spirv::to_blob(&little).unwrap()
        );
        assert_eq!(archive.get_spirv("new").unwrap().unwrap(), words(&little));
        assert_eq!(
            archive.get_module("new").unwrap_err().kind(),
            warning.kind()
        );
        assert!(archive.verify().is_empty());
    }
}

#[test]
fn what_is_no_shader_is_not_taken_for_one() {
    let (mut builder, tiny) = (ArchiveBuilder::new(), sample("tiny.spv"));
    for (bytes, kind) in [
        (&[][..], ErrorKind::WrongFormat),
        (&[0; 40], ErrorKind::WrongFormat),
        (&tiny[..16], ErrorKind::Malformed),
        (&tiny[..tiny.len() - 1], ErrorKind::Malformed),
    ] {
        assert_eq!(builder.add_spirv("a", bytes).unwrap_err().kind(), kind);
    }
    builder.add_bytes("a", b"some machine code").unwrap();
    let archive = open(&builder);
    assert_eq!(
        archive.get_spirv("a").unwrap_err().kind(),
        ErrorKind::WrongFormat
    );
    assert_eq!(
        archive.get_module("a").unwrap_err().kind(),
        ErrorKind::WrongFormat
    );
}

#[test]
fn a_cached_module_is_made_once_and_replaces_what_does_not_decode() {
    let (folder, module) = (folder(), spirv::import(&sample("lighting.spv")).unwrap());
    let cache = Cache::open(&folder);
    cache.put(&key(0), b"not a blob at all").unwrap();
    assert!(cache.get_module(&key(0)).is_none());
    assert_eq!(cache.last_error().unwrap().kind(), ErrorKind::WrongFormat);
    cache
        .get_or_insert_module_with(&key(0), || Ok::<_, ()>(module.clone()))
        .unwrap();
    assert!(
        cache
            .get_or_insert_module_with(&key(0), || Err(()))
            .unwrap()
            == module
    );
    let stats = cache.stats().unwrap();
    assert_eq!((stats.hits(), stats.misses()), (1, 2));
}

#[test]
fn a_cache_gives_either_kind_of_blob_as_spirv() {
    let (folder, bytes) = (folder(), sample("lighting.spv"));
    let (cache, module) = (Cache::open(&folder), spirv::import(&bytes).unwrap());
    cache
        .put(&key(0), &spirv::to_blob(&bytes).unwrap())
        .unwrap();
    cache.put_module(&key(1), &module).unwrap();
    cache.put(&key(2), b"not a blob at all").unwrap();
    let wanted = [Some(words(&bytes)), spirv::export(&module).ok(), None, None];
    assert!([0, 1, 2, 3].map(|number| cache.get_spirv(&key(number))) == wanted);
    assert_eq!(cache.last_error().unwrap().kind(), ErrorKind::WrongFormat);
    let stats = cache.stats().unwrap();
    assert_eq!((stats.hits(), stats.misses()), (2, 2));
}

#[test]
fn a_packed_cache_keeps_kinds_and_leaves_damage_out() {
    let (folder, module) = (folder(), spirv::import(&sample("tiny.spv")).unwrap());
    let cache = Cache::open(&folder);
    cache.put_module(&key(0), &module).unwrap();
    (1..3).for_each(|number| cache.put(&key(number), b"machine code").unwrap());
    fs::write(entry_path(&folder, &key(2)), "").unwrap();

    let mut builder = ArchiveBuilder::new();
    assert_eq!(builder.add_cache(&cache).unwrap().len(), 1);
    let archive = open(&builder);
    let kinds = [0, 1, 2].map(|number| {
        archive
            .entry(key(number))
            .unwrap()
            .map(|entry| entry.kind())
    });
    assert_eq!(
        kinds,
        [Some(EntryKind::Module), Some(EntryKind::Bytes), None]
    );
    assert!(archive.get_module(key(0)).unwrap().unwrap() == module);
}

#[test]
fn extracted_shaders_are_spv_files_and_never_overwrite_each_other() {
    let (folder, tiny) = (folder(), sample("tiny.spv"));
    let mut builder = ArchiveBuilder::new();
    builder.add_spirv(key(0), &tiny).unwrap();
    builder.add_spirv("a/b", &unknown_spirv()).unwrap();
    builder.add_spirv("a/b.spv", &tiny).unwrap();
    let archive = open(&builder);
    let [clash] = archive.extract(&folder).unwrap().try_into().unwrap();
    assert!(clash.to_string().contains("a/b.spv"), "{clash}");
    assert_eq!(files(&folder).len(), 2);
    assert_eq!(
        fs::read(folder.path().join("a/b.spv")).unwrap(),
        unknown_spirv()
    );
    let keyed = fs::read(folder.path().join(format!("{}.spv", key(0)))).unwrap();
    assert_eq!(words(&keyed), archive.get_spirv(key(0)).unwrap().unwrap());
}

#[test]
#[cfg(unix)]
fn no_name_leads_extract_outside_its_folder() {
    let folder = folder();
    let (inside, outside) = (folder.path().join("in/side"), folder.path().join("outside"));
    [&inside, &outside]
        .iter()
        .for_each(|path| fs::create_dir_all(path).unwrap());
    let victim = outside.join("victim");
    fs::write(&victim, "mine").unwrap();
    std::os::unix::fs::symlink(&outside, inside.join("link")).unwrap();
    std::os::unix::fs::symlink(&victim, inside.join("file-link")).unwrap();

    let refused = [
        "..",
        "../x",
        "../../outside/victim",
        "a/../../x",
        victim.to_str().unwrap(),
        ".",
        "./x",
        "a//x",
        "x/",
        ".. /x",
        "nul\0byte",
        "link/victim",
        "link/new/x",
        &["deep"; 33].join("/"),
    ];
    let mut builder = ArchiveBuilder::new();
    for name in refused.into_iter().chain(["file-link", "..dots/x"]) {
        builder.add_bytes(name, b"theirs").unwrap();
    }
    assert_eq!(
        open(&builder).extract(&inside).unwrap().len(),
        refused.len()
    );
    assert_eq!(
        files(&folder),
        [
            inside.join("..dots/x"),
            inside.join("file-link"),
            victim.clone()
        ]
    );
    assert_eq!(fs::read(victim).unwrap(), b"mine");
    assert_eq!(fs::read_dir(outside).unwrap().count(), 1);
}

#[test]
fn spirv_that_was_cut_short_is_an_error() {
    let whole = sample("tiny.spv");
    // Import stops at this opcode, after the entry point, and never sees the cut.
    let mut after_entry_point = 5;
    let words = words(&whole);
    while words[after_entry_point] & 0xffff != 16 {
        after_entry_point += words[after_entry_point] as usize >> 16;
    }
    let (start, rest) = whole.split_at(after_entry_point * 4);
    let later = [start, &unknown_spirv()[20..], rest].concat();
    for spirv in [&whole, &later] {
        let mut builder = ArchiveBuilder::new();
        for len in 0..spirv.len() {
            assert!(builder.add_spirv("a", &spirv[..len]).is_err(), "{len}");
        }
        builder.add_spirv("a", spirv).unwrap();
    }
}

#[test]
fn a_library_that_is_cut_before_its_types_is_told_from_an_empty_one() {
    let (string, void) = (
        instruction(7, &[1], Some("a.cl")),
        instruction(19, &[2], None),
    );
    let name = |id| instruction(5, &[id], Some("exported"));
    for (instructions, is_whole) in [
        (vec![], true),
        (vec![string.clone(), name(1)], true),
        (vec![name(3), void], true),
        (vec![string, name(3)], false),
        (vec![instruction(71, &[3, 0], None)], false),
    ] {
        assert_eq!(
            spirv::to_blob(&library(&instructions)).is_ok(),
            is_whole,
            "{instructions:?}"
        );
    }
}

#[test]
fn verify_fails_on_every_entry_that_gives_no_spirv() {
    let mut builder = ArchiveBuilder::new();
    for (name, text) in [
        ("cut", "capability Shader"),
        ("empty", "memory_model Logical, GLSL450"),
    ] {
        builder.add_module(name, &text.parse().unwrap()).unwrap();
    }
    let archive = open(&builder);
    assert!(archive.get_spirv("cut").is_err());
    assert_eq!(archive.verify().len(), 2);
}

#[test]
fn what_was_to_be_stripped_is_never_stored_unstripped() {
    let (folder, debug) = (folder(), sample("debug-lines.spv"));
    let later = [&debug[..], &unknown_spirv()[20..]].concat();
    let holding = |spirv| {
        let mut builder = ArchiveBuilder::new();
        builder.add_spirv("a", spirv).unwrap();
        open(&builder)
    };
    let cache = Cache::open(&folder);
    cache
        .put_module(&key(0), &spirv::import(&debug).unwrap())
        .unwrap();
    let has_source = |builder: &ArchiveBuilder| {
        let file = builder.to_bytes().unwrap();
        file.windows(8).any(|window| window == b"#version")
    };
    for strip in [false, true] {
        let mut builders = [(); 4].map(|()| ArchiveBuilder::new().level(0).strip(strip).clone());
        assert_eq!(builders[0].add_spirv("a", &later).is_err(), strip);
        assert_eq!(builders[1].add_archive(&holding(&later)).is_err(), strip);
        builders[2].add_archive(&holding(&debug)).unwrap();
        builders[3].add_cache(&cache).unwrap();
        assert_eq!(builders.each_ref().map(has_source), [!strip; 4]);
    }
}

#[test]
fn a_module_has_the_same_handles_on_a_miss_as_on_a_hit() {
    use nirpack::ir::{Builder, Op, Stage};

    let make = || {
        let mut module = nirpack::Module::new();
        let mut b = Builder::new(&mut module);
        b.const_u32(99);
        b.entry_point("main", Stage::GLCompute, |b| {
            let one = b.const_u32(1);
            b.alu(Op::IAdd, &[one, one]).map(drop)
        })?;
        Ok::<_, nirpack::Error>(module)
    };
    let handles = |mut module: nirpack::Module| {
        let next = Builder::new(&mut module).const_u32(7);
        (Builder::new(&mut module).const_u32(1), next)
    };
    let folder = folder();
    let cache = Cache::open(&folder);
    let [cold, warm] =
        [(); 2].map(|()| handles(cache.get_or_insert_module_with(&key(0), make).unwrap()));
    assert_eq!(cold, warm);
    assert_ne!(handles(make().unwrap()), warm);
}
