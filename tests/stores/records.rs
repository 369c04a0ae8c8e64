//! Archives with stored reflection.

use nirpack::ErrorKind;
use nirpack::reflect::{Reflection, reflect_shader};
use nirpack::store::{Archive, ArchiveBuilder, ArchiveReader, EntryKind};

use crate::common::{key, open, sample, samples, unknown_spirv};

fn builder(shaders: &[&str]) -> ArchiveBuilder {
    let mut builder = ArchiveBuilder::new();
    builder.level(3).reflection(true);
    for name in shaders {
        builder.add_spirv(*name, &sample(name)).unwrap();
    }
    builder
}

/// Each shader has a record, which says what reflecting the stored shader does.
#[track_caller]
fn assert_stored_is_computed(archive: &Archive<'_>) {
    let entries = archive.entries().map(Result::unwrap);
    for entry in entries.filter(|entry| entry.kind() != EntryKind::Bytes) {
        let computed = reflect_shader(&archive.get(entry.id()).unwrap().unwrap()).unwrap();
        let record = archive.get_record(entry.id()).unwrap().unwrap();
        assert_eq!(Reflection::from_record(&record).unwrap(), computed);
        assert_eq!(archive.get_reflection(entry.id()).unwrap(), Some(computed));
    }
    assert!(archive.verify().is_empty());
}

#[test]
fn every_shader_has_the_record_of_what_is_stored() {
    for (level, strips) in [(0, false), (3, true)] {
        let mut builder = builder(&[]);
        builder.level(level).strip(strips).keep_names(true);
        for (name, spirv) in samples() {
            builder.add_spirv(name, &spirv).unwrap();
        }
        let module = nirpack::spirv::import(&sample("lighting.spv")).unwrap();
        builder.add_module(key(1), &module).unwrap();
        builder.add_bytes("notes", b"no shader").unwrap();
        let archive = open(&builder);
        assert_stored_is_computed(&archive);
        assert_eq!(archive.get_record("absent").unwrap(), None);
        let refusal = archive.get_record("notes").unwrap_err();
        assert_eq!(refusal.kind(), ErrorKind::Unsupported, "{refusal}");
    }
}

#[test]
fn without_records_an_archive_has_version_2_and_names_the_option() {
    let mut plain = builder(&["lighting.spv"]);
    let stored = open(&plain).get_reflection("lighting.spv").unwrap();
    assert_eq!(plain.to_bytes().unwrap()[4], 3);
    assert_eq!(plain.reflection(false).to_bytes().unwrap()[4], 2);
    assert_eq!(open(&plain).get_reflection("lighting.spv").unwrap(), stored);
    let refusal = open(&plain).get_record("lighting.spv").unwrap_err();
    assert!(refusal.to_string().contains("--reflection"), "{refusal}");

    let mut no_shaders = builder(&[]);
    no_shaders.add_bytes("notes", b"no shader").unwrap();
    assert_eq!(no_shaders.to_bytes().unwrap()[4], 2);
}

#[test]
fn entries_in_many_blocks_find_their_own_records() {
    let names = ["tiny.spv", "lighting.spv", "histogram.spv"];
    let (mut builder, shaders) = (builder(&[]), names.map(sample));
    // A block of the index holds 16 KiB of ids, so these take more than one block of own parts.
    let id = |number: usize| format!("{number:04}{}", "x".repeat(1500));
    for number in 0..900 {
        match shaders.get(number % 4) {
            Some(shader) => drop(builder.add_spirv(id(number), shader).unwrap()),
            None => builder.add_bytes(id(number), b"no shader").unwrap(),
        }
    }
    let archive = open(&builder);
    let computed = shaders.map(|shader| nirpack::reflect::to_record(&shader).unwrap());
    for number in 0..900 {
        let stored = archive.get_record(id(number)).ok().flatten();
        assert_eq!(stored.as_ref(), computed.get(number % 4), "{number}");
    }
}

#[test]
fn merging_and_updating_compute_records_anew() {
    let (with, mut without) = (builder(&["lighting.spv"]), builder(&["hlsl.spv"]));
    let mut merged = ArchiveBuilder::new();
    merged.level(0).strip(true);
    for part in [open(&with), open(without.reflection(false))] {
        merged.add_archive(&part).unwrap();
    }
    assert_stored_is_computed(&open(&merged));
    let has_name = |file: Vec<u8>| file.windows(9).any(|bytes| bytes == b"normalMap");
    assert!(has_name(with.clone().level(0).to_bytes().unwrap()));
    assert!(!has_name(merged.to_bytes().unwrap()));

    let earlier = open(&builder(&["lighting.spv", "hlsl.spv", "skinning.spv"]));
    let mut update = builder(&["hlsl.spv", "skinning.spv", "histogram.spv"]);
    assert_stored_is_computed(&open(update.reuse_dictionary(&earlier).unwrap()));
}

#[test]
fn a_shader_that_cannot_be_reflected_fails_the_build() {
    let mut builder = builder(&["tiny.spv"]);
    builder.add_spirv("later", &unknown_spirv()).unwrap();
    let fault = builder.to_bytes().unwrap_err().to_string();
    assert!(fault.contains("cannot reflect entry \"later\""), "{fault}");
    assert!(builder.remove("later") && !builder.remove("later"));
    assert_eq!(open(&builder).len(), 1);
}

#[test]
fn a_record_is_no_plain_data_for_a_stripped_archive() {
    let record = nirpack::reflect::to_record(&sample("lighting.spv")).unwrap();
    let refusal = builder(&[])
        .strip(true)
        .add_bytes("a", &record)
        .unwrap_err();
    assert!(refusal.to_string().contains("unstripped"), "{refusal}");
}

#[test]
fn verify_finds_each_damaged_byte_and_lookups_never_give_another_record() {
    let file = builder(&["tiny.spv", "histogram.spv"]).to_bytes().unwrap();
    let record = |file: &[u8]| Archive::from_bytes(file)?.get_record("histogram.spv");
    let sound = record(&file).unwrap();
    for at in 0..file.len() {
        let mut damaged = file.clone();
        damaged[at] ^= 1 << (at % 8);
        let opened = Archive::from_bytes(&damaged);
        assert!(
            opened
                .ok()
                .is_none_or(|archive| !archive.verify().is_empty()),
            "{at}"
        );
        assert!(
            record(&damaged).ok().is_none_or(|found| found == sound),
            "{at}"
        );
    }
}

#[test]
fn verify_finds_a_word_outside_its_shader() {
    let mut file = builder(&["lighting.spv"]).level(0).to_bytes().unwrap();
    // The rows are those of the entries, the groups, the own parts and the descriptions.
    let number = |at: usize| u64::from_le_bytes(file[at..at + 8].try_into().unwrap()) as usize;
    let row = file.len() - 24;
    let block = number(16) + number(row)..number(16) + number(row + 12);
    // Three lengths, the description's place and the list's length come before the first word's two bytes.
    file[block.start + 7] = 0x7f;
    let mut hasher = crc32fast::Hasher::new_with_initial(2);
    hasher.update(&file[block]);
    file[row + 8..row + 12].copy_from_slice(&hasher.finalize().to_le_bytes());
    let faults = Archive::from_bytes(&file).unwrap().verify();
    assert!(faults[0].to_string().contains("names word"), "{faults:?}");
}

#[test]
fn a_warm_reader_allocates_nothing_and_lends_words_to_change() {
    let (folder, names) = (
        crate::common::folder(),
        ["lighting.spv", "hlsl.spv", "tiny.spv"],
    );
    builder(&names).save(folder.path().join("a.nira")).unwrap();
    let archive = Archive::open(folder.path().join("a.nira")).unwrap();
    let (mut reader, shaders) = (ArchiveReader::new(), names.map(sample));
    let mut round = || {
        for (name, shader) in names.iter().zip(&shaders) {
            let words = reader.spirv_mut(&archive, *name).unwrap().unwrap();
            assert!(bytemuck::cast_slice::<u32, u8>(words) == shader);
            words.fill(0);
        }
    };
    assert!(allocation_counter::measure(&mut round).count_total > 0);
    assert_eq!(allocation_counter::measure(&mut round).count_total, 0);
}
