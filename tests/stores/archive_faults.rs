//! Archives that are damaged, or forged from `docs/format-archive.md` with sound checksums.

use std::io::{Seek, Write};

use nirpack::store::{Archive, ArchiveBuilder};
use nirpack::{ErrorKind, Result};

use crate::common::open;
use crate::common::{folder, name, noise, sample, variants};
use crate::golden;

pub const HEADER_LEN: usize = 53;

pub fn number(mut value: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    while value >= 0x80 {
        bytes.push(value as u8 | 0x80);
        value >>= 7;
    }
    [bytes, vec![value as u8]].concat()
}

pub fn checksum(bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(bytes).to_le_bytes()
}

pub fn get(file: &[u8]) -> Result<Option<Vec<u8>>> {
    Archive::from_bytes(file)?.get("a")
}

pub fn frame(plain: &[u8]) -> Vec<u8> {
    zstd::bulk::compress(plain, 1).unwrap().split_off(4)
}

/// The parts of an archive of one group.
#[derive(Clone)]
struct Forged {
    entries: u32,
    stored: Vec<u8>,
    len: u64,
    entry_block: Vec<u8>,
}

/// The block of entry `a`: of plain bytes, and the first member of the first group.
fn entry_block(size: u64) -> Vec<u8> {
    let columns = [&[0, 0, 0][..], &number(2 * size)].concat();
    [
        b"\x00\x02\x01a\x00",
        &number(columns.len() as u64)[..],
        &columns,
    ]
    .concat()
}

fn group_of(bytes: &[u8]) -> Vec<u8> {
    [&[0][..], &number(bytes.len() as u64 + 1), bytes].concat()
}

impl Forged {
    fn plain(bytes: &[u8]) -> Self {
        let stored = group_of(bytes);
        Self {
            entries: 1,
            len: stored.len() as u64,
            stored,
            entry_block: entry_block(bytes.len() as u64),
        }
    }

    fn compressed(bytes: &[u8]) -> Self {
        Self {
            stored: frame(&group_of(bytes)),
            ..Self::plain(bytes)
        }
    }

    fn file(&self) -> Vec<u8> {
        let place = [HEADER_LEN as u64, self.stored.len() as u64, self.len].map(number);
        let group_block = [&place.concat()[..], &checksum(&self.stored)].concat();
        let (mut index, mut table) = (Vec::new(), Vec::new());
        for (block, row) in [&self.entry_block, &group_block].into_iter().zip(0..) {
            let mut hasher = crc32fast::Hasher::new_with_initial(row);
            hasher.update(block);
            table.extend((index.len() as u64).to_le_bytes());
            table.extend(hasher.finalize().to_le_bytes());
            index.extend(block);
        }
        let index_start = (HEADER_LEN + self.stored.len()) as u64;
        let file_len = index_start + (index.len() + table.len()) as u64;
        let stated = [
            &self.entries.to_le_bytes()[..],
            &index_start.to_le_bytes(),
            &file_len.to_le_bytes(),
            &[0; 12],
            b"\x01\0\0\0\x01\0\0\0\x13",
        ]
        .concat();
        [
            b"NPKA\x02\0\0\0",
            &checksum(&stated)[..],
            &stated,
            &self.stored,
            &index,
            &table,
        ]
        .concat()
    }
}

#[test]
fn the_documented_layout_is_what_the_builder_writes() {
    let mut builder = ArchiveBuilder::new();
    builder.add_bytes("a", b"hello").unwrap();
    assert_eq!(builder.to_bytes().unwrap(), Forged::plain(b"hello").file());
    assert_eq!(
        get(&Forged::compressed(&[1; 500]).file()).unwrap().unwrap(),
        [1; 500]
    );
}

/// Release 0.2.0 left such members.
#[test]
fn an_update_copies_no_member_that_belongs_to_no_entry() {
    let stored = b"\x01\x06\x07hellosecret".to_vec();
    let earlier = Forged {
        len: stored.len() as u64,
        stored,
        ..Forged::plain(b"hello")
    };
    let mut builder = ArchiveBuilder::new();
    builder
        .reuse_dictionary(&Archive::from_bytes(earlier.file()).unwrap())
        .unwrap();
    builder.add_bytes("a", b"hello").unwrap();
    assert_eq!(builder.to_bytes().unwrap(), Forged::plain(b"hello").file());
}

#[test]
fn a_blob_of_words_is_stored_as_documented() {
    let blob = nirpack::spirv::to_blob(&sample("tiny.spv")).unwrap();
    // Its twelve numbers each take a byte, and are steps from 0.
    let (numbers, streams) = blob[10..].split_at(12);
    let ordered = [3, 4, 5, 6, 7, 9, 11, 8, 10, 12, 1, 2].map(|place| numbers[place - 1].into());
    let steps = ordered.into_iter().chain([streams.len() as u64]);
    let steps: Vec<u8> = steps.flat_map(|step| number(2 * step)).collect();
    let stored = [&[0, 0][..], &steps, streams].concat();
    let forged = Forged {
        len: stored.len() as u64,
        stored,
        ..Forged::plain(&blob)
    };
    assert_eq!(get(&forged.file()).unwrap().unwrap(), blob);
}

/// Checks each damaged copy of `file`, in memory and on disk by turns.
fn flip_and_cut(file: &[u8], bits: impl Iterator<Item = usize>, names: [&str; 4]) {
    for len in 0..file.len() {
        let fault = Archive::from_bytes(&file[..len]).unwrap_err();
        assert_eq!(fault.kind(), ErrorKind::Damaged);
    }
    let sound = Archive::from_bytes(file).unwrap();
    let answers = names.map(|name| (name, sound.get(name).unwrap()));
    assert_eq!(
        answers.iter().filter(|answer| answer.1.is_none()).count(),
        1
    );
    let folder = folder();
    let on_disk = std::fs::File::create_new(folder.path().join("a.nira")).unwrap();
    for bit in bits {
        let mut damaged = file.to_vec();
        damaged[bit / 8] ^= 1 << (bit % 8);
        let opened = if bit % 2 == 0 {
            Archive::from_bytes(damaged)
        } else {
            (&on_disk).rewind().unwrap();
            (&on_disk).write_all(&damaged).unwrap();
            Archive::open_range(&on_disk, 0, damaged.len() as u64)
        };
        let Ok(archive) = opened else {
            assert!(bit / 8 < HEADER_LEN);
            continue;
        };
        assert!(!archive.verify().is_empty(), "bit {bit}");
        for (name, answer) in &answers {
            match archive.get(*name) {
                Ok(found) => assert_eq!(&found, answer, "bit {bit}"),
                Err(fault) => assert_eq!(fault.kind(), ErrorKind::Damaged, "bit {bit}"),
            }
        }
    }
}

#[test]
fn every_flip_and_cut_is_noticed_and_no_lookup_lies() {
    // Small, since every bit costs a whole verification: a dictionary, groups, and two blocks of
    // entries, as the long names fill one.
    let mut builder = variants([]);
    let long = |number: usize| format!("{}{number}", "n".repeat(4000));
    for number in 0..6 {
        let content = [noise(0, 60), noise(number % 3, 4)].concat();
        builder.add_bytes(number.to_string(), &content).unwrap();
        builder.add_bytes(long(number), &content).unwrap();
    }
    builder.add_bytes("plain", b"abc").unwrap();
    // They cannot share a group, so what they have in common goes to a dictionary.
    for number in 0..3 {
        let content = [noise(9, 100), vec![number as u8; 140_000]].concat();
        builder
            .add_bytes(format!("large {number}"), &content)
            .unwrap();
    }
    let file = builder.to_bytes().unwrap();
    assert!(file[32..36] != [0; 4] && file[44] == 2 && file[48] > 1);
    // Inside the dictionary and the plain first id, one bit is like another.
    let is_dull = |at: usize| file[at] == b'n' || (HEADER_LEN..HEADER_LEN + 200).contains(&at);
    let bits = (0..file.len() * 8).filter(|bit| !is_dull(bit / 8) || bit % 61 == 0);
    flip_and_cut(&file, bits, ["0", &long(5), "plain", "o"]);
}

#[test]
fn damage_to_version_1_is_noticed_too() {
    let file = golden::read("dictionary-v1.nira");
    let archive = Archive::from_bytes(&file).unwrap();
    let last = archive.entries().last().unwrap().unwrap().id().to_string();
    let names = ["raw.spv", "shader.spv", last.trim_matches('"'), "s"];
    flip_and_cut(&file, (0..file.len() * 8).step_by(131), names);
}

#[test]
fn a_newer_version_says_so() {
    let mut file = Forged::plain(b"").file();
    file[4] = 4;
    let fault = get(&file).unwrap_err();
    assert_eq!(
        (fault.kind(), fault.offset()),
        (ErrorKind::NewerVersion, Some(4))
    );
    assert!(fault.to_string().contains("version 4"), "{fault}");
}

#[test]
fn huge_counts_in_the_header_are_refused_on_opening() {
    for (offset, count) in [
        (12, 1 << 26),
        (44, 2),
        (44, u32::MAX),
        (48, 1000),
        (48, u32::MAX),
    ] {
        let mut file = Forged::plain(b"hello").file();
        file[offset..][..4].copy_from_slice(&count.to_le_bytes());
        let repaired = checksum(&file[12..HEADER_LEN]);
        file[8..12].copy_from_slice(&repaired);
        assert_eq!(
            Archive::from_bytes(file).unwrap_err().kind(),
            ErrorKind::Malformed
        );
    }
    let miscounted = Forged {
        entries: 2,
        ..Forged::plain(b"hello")
    };
    let faults = Archive::from_bytes(miscounted.file()).unwrap().verify();
    assert!(
        faults[0]
            .to_string()
            .contains("1 entries, and its header says 2")
    );
}

#[test]
fn a_group_that_expands_too_far_is_refused() {
    let bomb = Forged::compressed(&vec![0; 16 << 20]);
    let stating = |len, size| Forged {
        len,
        entry_block: entry_block(size),
        ..bomb.clone()
    };
    // It shrinks little, so only its size beside the entry's is at fault.
    let large = Forged {
        entry_block: entry_block(1),
        ..Forged::plain(&noise(0, 300_000))
    };
    let block = frame(&[0; 100_000]);
    let index_bomb = [b"\x00\x02\x01a\x00", &number(100_000)[..], &block].concat();
    for (forged, kind) in [
        (bomb.clone(), ErrorKind::Limit),
        (stating(u32::MAX.into(), u32::MAX.into()), ErrorKind::Limit),
        (stating(1 << 32, 5), ErrorKind::Malformed),
        (stating(10_000, 9_997), ErrorKind::Malformed),
        (large, ErrorKind::Limit),
        (
            Forged {
                entry_block: index_bomb,
                ..Forged::plain(b"")
            },
            ErrorKind::Limit,
        ),
    ] {
        assert_eq!(
            get(&forged.file()).unwrap_err().kind(),
            kind,
            "{}",
            forged.len
        );
    }
}

/// The checksums are repaired, so the readers of blocks, frames and groups meet every change.
#[test]
fn a_forged_block_or_group_that_verifies_can_be_read() {
    let changes = |bytes: Vec<u8>| {
        (0..bytes.len() * 256).map(move |change| {
            let mut changed = bytes.clone();
            changed[change / 256] = change as u8;
            changed
        })
    };
    let (plain, packed) = (
        Forged::plain(b"abc"),
        Forged::compressed(&noise(0, 10).repeat(20)),
    );
    let blocks = changes(plain.entry_block.clone()).map(|entry_block| Forged {
        entry_block,
        ..plain.clone()
    });
    let groups = [&plain, &packed].map(|sound| {
        changes(sound.stored.clone()).map(|stored| Forged {
            stored,
            ..sound.clone()
        })
    });
    let mut refused = 0;
    for forged in blocks.chain(groups.into_iter().flatten()) {
        let archive = Archive::from_bytes(forged.file()).unwrap();
        let read_all = archive.entries().all(|entry| {
            entry.is_ok_and(|entry| matches!(archive.get(entry.id()), Ok(Some(bytes)) if bytes.len() == entry.size()))
        });
        let verifies = archive.verify().is_empty();
        assert!(read_all || !verifies);
        refused += usize::from(!verifies);
    }
    assert!(refused > plain.entry_block.len() * 256);
}

#[test]
fn the_size_limit_binds_whole_archive_calls_and_not_lookups() {
    // Ten entries of 520 bytes, in a group whose directory takes 21.
    let mut archive = open(&variants(0..10));
    archive.set_size_limit(5220);
    assert_eq!(archive.verify()[0].kind(), ErrorKind::Limit);
    let refusals = [
        variants([]).add_archive(&archive).map(drop),
        variants([]).reuse_dictionary(&archive).map(drop),
        archive.extract(folder()).map(drop),
    ];
    assert_eq!(
        refusals.map(|refusal| refusal.unwrap_err().kind()),
        [ErrorKind::Limit; 3]
    );
    assert_eq!(archive.get(name(0)).unwrap().unwrap().len(), 520);
    archive.set_size_limit(5230);
    assert!(archive.verify().is_empty() && archive.extract(folder()).unwrap().is_empty());
}

#[test]
fn what_the_builder_writes_is_within_the_default_size_limit() {
    let sharing = |names: usize, content: &[u8]| {
        let mut builder = variants([]);
        builder.add_bytes("0", content).unwrap();
        let one = open(&builder);
        for number in 1..names {
            builder.add_bytes(number.to_string(), content).unwrap();
        }
        let file = builder.to_bytes().unwrap();
        let archive = Archive::from_bytes(&file).unwrap();
        assert!(archive.check_size_limit().is_ok() && archive.verify().is_empty());
        assert!(archive.get("1").unwrap() == one.get("0").unwrap());
        file.len()
    };
    assert!(sharing(3000, &[7; 50_000]) < 6000);
    // These are past what is free for each name, and are padded to a 1,024th of the rest.
    assert!((20_000..40_000).contains(&sharing(120, &vec![7; 1 << 20])));
}

#[test]
fn compression_never_nests() {
    let blob = nirpack::spirv::to_blob(&sample("debug-info.spv")).unwrap();
    let padded = |len| [nirpack::compress(&blob).unwrap(), vec![0; len]].concat();
    let fault = get(&Forged::compressed(&padded(5000)).file()).unwrap_err();
    assert!(
        fault.to_string().contains("holds a compressed blob"),
        "{fault}"
    );

    let mut builder = variants(0..3);
    builder.add_bytes("a", &padded(5000)).unwrap();
    builder.add_bytes("b", &padded(5001)).unwrap();
    let mut archive = open(&builder);
    assert_eq!(archive.get("a").unwrap().unwrap(), padded(5000));
    assert_eq!(archive.get("b").unwrap().unwrap(), padded(5001));
    archive.set_size_limit(64 * padded(5000).len() as u64);
    assert_eq!(archive.verify()[0].kind(), ErrorKind::Limit);
}
