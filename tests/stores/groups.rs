//! Variants in groups: their size, their order, and damage to them.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use nirpack::store::{Archive, ArchiveBuilder, ArchiveReader, ReadAt};
use nirpack::{ErrorKind, spirv};

use crate::archive_faults::HEADER_LEN;
use crate::common::open;
use crate::common::{name, noise, sample, variant, variants};

/// A sample with `number % 8` more constants, which move all its later declarations.
pub fn shader(number: usize) -> Vec<u32> {
    const OP_TYPE_FLOAT: u32 = 3 << 16 | 22;
    const OP_CONSTANT: u32 = 4 << 16 | 43;
    let bytes = sample("lighting.spv");
    let mut words: Vec<u32> = bytes
        .as_chunks()
        .0
        .iter()
        .map(|&word| u32::from_le_bytes(word))
        .collect();
    let mut at = 5;
    while words[at] != OP_TYPE_FLOAT {
        at += words[at] as usize >> 16;
    }
    for extra in 0..=number as u32 % 8 {
        let constant = [OP_CONSTANT, words[at + 1], words[3], number as u32 + extra];
        words.splice(at + 3..at + 3, constant);
        words[3] += 1;
    }
    words
}

pub fn shaders(numbers: impl IntoIterator<Item = usize>) -> ArchiveBuilder {
    let mut builder = variants([]);
    for number in numbers {
        builder
            .add_spirv(name(number), bytemuck::cast_slice(&shader(number)))
            .unwrap();
    }
    builder
}

pub fn has_stable_ids(blob: &[u8]) -> bool {
    let mut stats = nirpack::Stats::new();
    stats.add_blob(blob).unwrap();
    let sections = stats.sections();
    assert_eq!(
        sections.iter().map(|share| share.bytes).sum::<u64>(),
        blob.len() as u64
    );
    sections
        .iter()
        .any(|share| share.name == "stable ids" && share.bytes > 0)
}

#[test]
fn variants_of_a_shader_take_little_and_give_their_words() {
    let file = shaders(0..100).threads(1).to_bytes().unwrap();
    let one = nirpack::compress(&spirv::to_blob(&sample("lighting.spv")).unwrap()).unwrap();
    assert!(
        file.len() < 6 * one.len(),
        "{} beside {}",
        file.len(),
        one.len()
    );
    assert!(file == shaders((0..100).rev()).threads(3).to_bytes().unwrap());
    let archive = Archive::from_bytes(file).unwrap();
    for number in 0..100 {
        assert!(archive.get_spirv(name(number)).unwrap().unwrap() == shader(number));
    }
    assert!(has_stable_ids(&archive.get(name(0)).unwrap().unwrap()));
    assert!(!has_stable_ids(
        &open(&shaders([0])).get(name(0)).unwrap().unwrap()
    ));
}

#[test]
fn a_blob_that_is_added_as_bytes_stays_those_bytes() {
    let blob = spirv::to_blob(bytemuck::cast_slice(&shader(0))).unwrap();
    // Its first number, 102, spelled in two bytes.
    let tiny = spirv::to_blob(&sample("tiny.spv")).unwrap();
    let odd = crate::checksum::reseal([&tiny[..10], &[0x80 | 102, 0], &tiny[11..]].concat());
    let mut builder = shaders(0..40);
    builder.add_bytes("blob", &blob).unwrap();
    builder.add_bytes("odd", &odd).unwrap();
    let archive = open(&builder);
    assert!(
        archive.get("blob").unwrap().unwrap() == blob
            && archive.get("odd").unwrap().unwrap() == odd
    );
    assert!(archive.get(name(0)).unwrap().unwrap() != blob);
}

#[test]
fn the_same_words_in_another_blob_replace_nothing() {
    let mut merged = ArchiveBuilder::new();
    merged.add_archive(&open(&shaders(0..40))).unwrap();
    assert_eq!(merged.add_archive(&open(&shaders([3]))).unwrap(), []);
}

/// The entries that give an error once the first group is damaged. All others must be right.
fn lost_with_the_first_group(
    builder: &mut ArchiveBuilder,
    content: impl Fn(usize) -> Vec<u8>,
) -> usize {
    let mut file = builder.no_dictionary().to_bytes().unwrap();
    file[HEADER_LEN + 5] ^= 1;
    let archive = Archive::from_bytes(file).unwrap();
    let mut lost = 0;
    for number in 0..archive.len() {
        match archive.get(name(number)).inspect_err(|_| lost += 1) {
            Ok(found) => assert_eq!(found, Some(content(number))),
            Err(fault) => assert_eq!(fault.kind(), ErrorKind::Damaged),
        }
    }
    assert_eq!(
        (archive.verify().len(), archive.entries().flatten().count()),
        (lost, archive.len())
    );
    lost
}

#[test]
fn damage_costs_one_group_and_unrelated_entries_are_alone() {
    let lost = lost_with_the_first_group(&mut variants(0..300), variant);
    assert!((2..=64).contains(&lost), "{lost}");
    for len in [100, 2000] {
        let mut unrelated = variants([]);
        (0..50).for_each(|number| {
            unrelated
                .add_bytes(name(number), &noise(number, len))
                .unwrap()
        });
        assert_eq!(
            lost_with_the_first_group(&mut unrelated, |number| noise(number, len)),
            1
        );
    }
}

/// A file that counts the bytes that are read.
struct Counted(Vec<u8>, Arc<AtomicUsize>);

impl ReadAt for Counted {
    fn size(&self) -> u64 {
        self.0.len() as u64
    }

    fn read_at(
        &self,
        offset: u64,
        bytes: &mut [u8],
    ) -> Result<bool, Box<dyn std::error::Error + Send + Sync>> {
        bytes.copy_from_slice(&self.0[offset as usize..][..bytes.len()]);
        self.1.fetch_add(bytes.len(), Relaxed);
        Ok(true)
    }
}

#[test]
fn opening_reads_the_header_and_load_order_reads_each_group_once() {
    let (file, read) = (
        variants(0..600).to_bytes().unwrap(),
        Arc::new(AtomicUsize::new(0)),
    );
    let archive = Archive::from_source(Counted(file.clone(), read.clone())).unwrap();
    // That of version 3 has four more bytes.
    assert_eq!(read.load(Relaxed), HEADER_LEN + 4);
    let by_id: Vec<_> = archive.entries().map(Result::unwrap).collect();
    let in_order = archive.entries_in_load_order().unwrap();
    assert_eq!(
        in_order
            .iter()
            .map(|entry| entry.id())
            .collect::<HashSet<_>>()
            .len(),
        600
    );
    let [by_id, in_order] = [by_id, in_order].map(|entries| {
        let (mut reader, before) = (ArchiveReader::new(), read.load(Relaxed));
        entries
            .iter()
            .for_each(|entry| assert!(reader.get(&archive, entry.id()).unwrap().is_some()));
        read.load(Relaxed) - before
    });
    let groups = &archive.parts().unwrap()[2];
    assert!(
        in_order as u64 == groups.bytes && by_id > 4 * in_order,
        "{by_id}, {in_order}"
    );
    let shares: usize = archive
        .entries()
        .map(|entry| entry.unwrap().stored_size())
        .sum();
    assert!(shares.abs_diff(in_order) < 600);
}

/// The two groups have the same bytes at the same place, and differ through their dictionaries.
#[test]
fn a_reader_does_not_mix_archives_up() {
    let content = |seed, number: usize| [noise(seed, 2000), noise(1000 + number, 2000)].concat();
    let archives = [0, 1].map(|seed| {
        let mut builder = variants([]);
        for number in 0..40 {
            builder
                .add_bytes(name(number), &content(seed, number))
                .unwrap();
        }
        open(&builder)
    });
    let mut reader = ArchiveReader::new();
    for seed in [0, 1, 0] {
        assert!(
            archives[seed]
                .entry(name(0))
                .unwrap()
                .unwrap()
                .stored_size()
                < 2100
        );
        assert!(reader.get(&archives[seed], name(0)).unwrap().unwrap() == content(seed, 0));
    }
}
