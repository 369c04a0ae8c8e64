//! An archive that is built from an earlier one: what it keeps, and what it must not.

use std::collections::{BTreeMap, HashSet};

use nirpack::store::{Archive, ArchiveBuilder};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::archive_faults::HEADER_LEN;
use crate::common::{name, noise, variant, variants, with_source};
use crate::groups::{has_stable_ids, shader, shaders};

fn update(old: &[u8], mut builder: ArchiveBuilder) -> Vec<u8> {
    builder
        .reuse_dictionary(&Archive::from_bytes(old).unwrap())
        .unwrap()
        .to_bytes()
        .unwrap()
}

/// What a binary patch must carry: the runs of the new file that the old one lacks.
fn patch_len(old: &[u8], new: &[u8]) -> usize {
    let known: HashSet<_> = old.windows(16).collect();
    16 * new
        .chunks_exact(16)
        .filter(|run| !known.contains(run))
        .count()
}

#[test]
fn an_update_keeps_what_did_not_change() {
    let old = variants(0..1000).to_bytes().unwrap();
    assert!(update(&old, variants(0..1000)) == old);
    // One is replaced, one removed and one added, at the start of the index.
    let mut builder = variants((0..1000).filter(|number| ![1, 10].contains(number)));
    builder.add_bytes(name(1), &variant(5000)).unwrap();
    builder.add_bytes("added", &variant(5001)).unwrap();
    let new = update(&old, builder);
    let changed = patch_len(&old, &new);
    assert!(
        changed > 0 && changed < new.len() / 4,
        "{changed} of {} bytes",
        new.len()
    );
    let archive = Archive::from_bytes(new).unwrap();
    assert!(archive.verify().is_empty() && archive.get(name(10)).unwrap().is_none());
    assert_eq!(archive.get(name(1)).unwrap().unwrap(), variant(5000));

    let old = shaders(0..60).to_bytes().unwrap();
    assert!(update(&old, shaders(0..60)) == old);
    let archive = Archive::from_bytes(update(&old, shaders(1..61))).unwrap();
    assert!(has_stable_ids(&archive.get(name(60)).unwrap().unwrap()));
    assert!(
        (1..61).all(|number| archive.get_spirv(name(number)).unwrap().unwrap() == shader(number))
    );
}

#[test]
fn an_update_at_another_level_is_a_fresh_build() {
    let plain = variants(0..100).level(0).to_bytes().unwrap();
    assert!(update(&plain, variants(0..100)) == variants(0..100).to_bytes().unwrap());
}

/// The dictionary and every group, decompressed, whether or not an entry leads to them.
pub fn everything_in(file: &[u8]) -> Vec<u8> {
    let fixed = |at: usize| u32::from_le_bytes(*file[at..].first_chunk().unwrap()) as usize;
    let plain = |stored: &[u8], len: usize, dictionary: &[u8]| match stored.len() == len {
        true => stored.to_vec(),
        false => zstd::bulk::Decompressor::with_dictionary(dictionary)
            .and_then(|mut zstd| zstd.decompress(&[b"\x28\xb5\x2f\xfd", stored].concat(), len))
            .unwrap(),
    };
    let varint = |at: &mut usize| {
        let len = 1 + file[*at..].iter().take_while(|&&byte| byte >= 0x80).count();
        *at += len;
        let digits = file[*at - len..*at].iter().rev();
        digits.fold(0, |sum, byte| sum << 7 | usize::from(byte & 0x7f))
    };
    let dictionary = plain(&file[HEADER_LEN..][..fixed(36)], fixed(32), &[]);
    let (mut all, groups) = (dictionary.clone(), fixed(48));
    let (mut at, mut offset) = (0, 0);
    for group in 0..groups {
        if group % 256 == 0 {
            at = fixed(16) + fixed(file.len() - 12 * (groups - group).div_ceil(256));
            offset = varint(&mut at);
        }
        let (stored_len, len) = (varint(&mut at), varint(&mut at));
        all.extend(plain(&file[offset..][..stored_len], len, &dictionary));
        (at, offset) = (at + 4, offset + stored_len);
    }
    all
}

/// Text that nothing else has.
fn mark(number: usize, len: usize) -> String {
    noise(number, len)
        .iter()
        .map(|byte| char::from(b'a' + byte % 26))
        .collect()
}

/// Marks are looked for in pieces of this length, so any run of twice as much shows.
const TRACE: usize = 8;

fn traces(file: &[u8]) -> HashSet<[u8; TRACE]> {
    let all = everything_in(file);
    let runs = all
        .windows(TRACE)
        .filter(|run| run[TRACE - 1].is_ascii_lowercase());
    runs.map(|run| run.try_into().unwrap()).collect()
}

fn has_trace(traces: &HashSet<[u8; TRACE]>, mark: &str) -> bool {
    mark.as_bytes()
        .as_chunks()
        .0
        .iter()
        .any(|run| traces.contains(run))
}

/// Each entry's family and its own mark. A family's mark goes to the dictionary, since its entries are
/// too unlike to share a group. Near copies have little of their own, and do share one.
type Marked = BTreeMap<usize, (usize, usize)>;

fn marks(&(family, own): &(usize, usize)) -> [String; 2] {
    let is_near_copy = family % 2 == 0;
    [
        mark(family, 1200),
        mark(own, if is_near_copy { 24 } else { 1500 }),
    ]
}

fn marked(entries: &Marked) -> ArchiveBuilder {
    let mut builder = variants([]);
    for (&number, entry) in entries {
        let text = marks(entry).concat();
        match number % 2 {
            0 => builder.add_bytes(name(number), text.as_bytes()).unwrap(),
            _ => drop(
                builder
                    .add_spirv(name(number), &with_source(&text))
                    .unwrap(),
            ),
        }
    }
    builder.threads(1).clone()
}

#[derive(Clone, Debug)]
enum Change {
    Remove(usize),
    RemoveFamily(usize),
    Set(usize, usize),
}

const ENTRIES: usize = 96;
const FAMILIES: usize = 12;

fn change() -> impl Strategy<Value = Change> {
    prop_oneof![
        2 => (0..ENTRIES).prop_map(Change::Remove),
        1 => (0..FAMILIES).prop_map(Change::RemoveFamily),
        4 => (0..ENTRIES, 0..2 * FAMILIES).prop_map(|(number, family)| Change::Set(number, family)),
    ]
}

proptest! {
    #![proptest_config(Config {
        cases: 2,
        rng_seed: RngSeed::Fixed(22),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_chain_of_updates_holds_only_its_entries_and_stays_small(
        steps in prop::collection::vec(prop::collection::vec(change(), 1..3), 8..12),
    ) {
        let mut entries: Marked = (0..ENTRIES).map(|number| (number, (number % FAMILIES, 100 + number))).collect();
        let (mut file, mut seen) = (marked(&entries).to_bytes().unwrap(), HashSet::new());
        let (mut unused_marks, mut copied) = (1000.., 0);
        prop_assert!(file[32..36] != [0; 4]);
        for changes in steps {
            seen.extend(entries.values().flat_map(marks));
            for change in changes {
                match change {
                    Change::Remove(number) => drop(entries.remove(&number)),
                    Change::RemoveFamily(gone) => entries.retain(|_, (family, _)| *family != gone),
                    Change::Set(number, family) => {
                        entries.insert(number, (family, unused_marks.next().unwrap()));
                    }
                }
            }
            file = update(&file, marked(&entries));
            let (found, fresh) = (traces(&file), marked(&entries).to_bytes().unwrap());
            let live: HashSet<_> = entries.values().flat_map(marks).collect();
            for mark in seen.union(&live) {
                prop_assert_eq!(has_trace(&found, mark), live.contains(mark));
            }
            prop_assert!(10 * file.len() <= 11 * fresh.len());
            copied += usize::from(file != fresh);
            let archive = Archive::from_bytes(&file).unwrap();
            for (&number, entry) in entries.iter().filter(|(number, _)| *number % 2 == 0) {
                prop_assert!(archive.get(name(number)).unwrap().unwrap() == marks(entry).concat().as_bytes());
            }
            prop_assert!(archive.verify().is_empty());
        }
        // Or only fresh builds were tested.
        prop_assert!(copied > 3);
    }
}

#[test]
fn many_small_updates_stay_within_a_tenth_of_a_fresh_build() {
    let mut numbers: Vec<usize> = (0..240).collect();
    let mut file = variants(numbers.clone()).to_bytes().unwrap();
    for step in 0..30 {
        numbers[step * 8] += 1000;
        numbers.push(2000 + step);
        file = update(&file, variants(numbers.clone()));
    }
    assert!(10 * file.len() <= 11 * variants(numbers).to_bytes().unwrap().len());
}

#[test]
fn a_stripped_update_holds_nothing_of_the_unstripped_archive() {
    let (source, data) = (
        |number| [mark(0, 1200), mark(number, 1500)].concat(),
        noise(0, 90_000),
    );
    let build = |strip| {
        let mut builder = variants([]);
        builder.strip(strip).add_bytes("data", &data).unwrap();
        for number in 1..40 {
            builder
                .add_spirv(name(number), &with_source(&source(number)))
                .unwrap();
        }
        builder
    };
    let unstripped = build(false).to_bytes().unwrap();
    assert!(has_trace(&traces(&unstripped), &mark(0, 1200)));
    let found = traces(&update(&unstripped, build(true)));
    assert!((1..40).all(|number| !has_trace(&found, &source(number))));
}
