//! Archives, past their checksums.
#![no_main]

use libfuzzer_sys::fuzz_target;
use nirpack::spirv::import;
use nirpack::store::{Archive, ArchiveBuilder, EntryKind, Key};
use nirpack::{ErrorKind, Loader};
use nirpack_fuzz::errors::{BAD_INPUT, tolerate};
use nirpack_fuzz::{promises, seeds};

/// A few entries of each kind; then enough alike ones for groups and a second block of the index.
fn seed(alike: u8, level: u8) -> Vec<u8> {
    let mut builder = ArchiveBuilder::new();
    let mut spirv = seeds::files("spv");
    spirv.sort_by_key(Vec::len);
    let unknown_opcode = [&spirv[0][..], &[0xf0, 0xff, 1, 0]].concat();
    builder.level(level);
    builder.add_spirv("a/small.spv", &spirv[0]).unwrap();
    builder.add_spirv("a/twin.spv", &spirv[0]).unwrap();
    builder.add_spirv("later.spv", &unknown_opcode).unwrap();
    builder
        .add_module("ir", &import(&spirv[0]).unwrap())
        .unwrap();
    builder.add_bytes(Key::from_bytes([7; 32]), b"").unwrap();
    for number in 0..alike {
        let bytes = [&spirv[0][..], &spirv[1][..], &[number]].concat();
        builder.add_bytes(format!("b/{number}"), &bytes).unwrap();
    }
    builder.to_bytes().unwrap()
}

fn with_records(level: u8) -> Vec<u8> {
    let mut builder = ArchiveBuilder::new();
    builder
        .level(level)
        .strip(true)
        .keep_names(true)
        .reflection(true);
    let small = seeds::files("spv")
        .into_iter()
        .filter(|spirv| spirv.len() < 3000);
    for (number, spirv) in small.take(6).enumerate() {
        builder.add_spirv(number.to_string(), &spirv).unwrap();
    }
    builder.add_bytes("notes", b"no shader").unwrap();
    builder.to_bytes().unwrap()
}

/// An update that drops two entries and adds one.
fn update(earlier: &[u8]) -> Vec<u8> {
    let (earlier, mut builder) = (Archive::from_bytes(earlier).unwrap(), ArchiveBuilder::new());
    builder.reuse_dictionary(&earlier).unwrap();
    for entry in earlier.entries().skip(2).map(Result::unwrap) {
        let bytes = earlier.get(entry.id()).unwrap().unwrap();
        builder.add_bytes(entry.id(), &bytes).unwrap();
    }
    builder.add_bytes("new", b"in a group of its own").unwrap();
    builder.to_bytes().unwrap()
}

fn plant() {
    let shapes = [(0, 0), (2, 3), (40, 3), (255, 19)];
    let fresh = shapes.map(|(alike, level)| seed(alike, level));
    let others = [update(&fresh[3]), with_records(0), with_records(3)]
        .into_iter()
        .chain(seeds::version_1_archives());
    seeds::plant("archive", others.chain(fresh));
}

fuzz_target!(init: plant(), |bytes: &[u8]| {
    let Some(archive) = tolerate(BAD_INPUT, Archive::from_bytes(bytes)) else { return };
    let faults = archive.verify();
    // IR that has no form in SPIR-V is stored soundly all the same.
    let is_sound = faults.iter().all(|fault| fault.kind() == ErrorKind::Unsupported);
    tolerate(BAD_INPUT, archive.get("a/absent"));
    for entry in archive.entries() {
        let Some(entry) = tolerate(BAD_INPUT, entry) else {
            return assert!(!is_sound);
        };
        let found = tolerate(BAD_INPUT, archive.get(entry.id())).flatten();
        let module = archive.get_module(entry.id());
        let words = archive.get_spirv(entry.id()).ok().flatten();
        let blob = found.as_deref().unwrap_or_default();
        // A blob that holds SPIR-V is sound even if import refuses that.
        let loaded = Loader::new().spirv(blob).map(<[u32]>::to_vec).ok();
        let record = tolerate(BAD_INPUT, archive.get_record(entry.id())).flatten();
        if record.is_some() {
            let reflection = tolerate(BAD_INPUT, archive.get_reflection(entry.id()));
            assert!(!faults.is_empty() || entry.kind() == EntryKind::Bytes || reflection.is_some());
        }
        if is_sound {
            assert_eq!(found.unwrap().len(), entry.size());
            assert!(entry.kind() != EntryKind::Module || module.is_ok() || loaded.is_some());
        }
        assert!(!faults.is_empty() || entry.kind() == EntryKind::Bytes || words.is_some());
        if entry.kind() == EntryKind::Module {
            let exported = tolerate(BAD_INPUT, module).flatten().and_then(|module| promises::check(&module));
            assert!(loaded.or(exported) == words);
        }
    }
    let mut builder = ArchiveBuilder::new();
    let added = builder.level(0).threads(1).add_archive(&archive);
    if !is_sound {
        tolerate(BAD_INPUT, added);
    } else {
        added.unwrap();
        // A forged archive may have a record for a shader that import refuses.
        builder.reflection(false);
        let copy = Archive::from_bytes(builder.to_bytes().unwrap()).unwrap();
        for entry in archive.entries_in_load_order().unwrap() {
            // An archive chooses among the blobs that give a shader's words.
            let gives = |archive: &Archive<'_>| {
                let bytes = archive.get(entry.id()).unwrap().unwrap();
                let is_module = entry.kind() == EntryKind::Module;
                let words = Loader::new().spirv(&bytes).map(<[u32]>::to_vec);
                words.ok().filter(|_| is_module).ok_or(bytes)
            };
            assert!(gives(&copy) == gives(&archive));
        }
    }
    // An update reads every group of the earlier archive.
    tolerate(BAD_INPUT, ArchiveBuilder::new().threads(1).reuse_dictionary(&archive));
});
