//! Archives that are damaged, or forged from `docs/stores.md` with sound checksums.

use nirpack::store::{Archive, ArchiveBuilder};
use nirpack::{ErrorKind, Result};

use crate::common::{name, noise, variant, variants};

const HEADER_LEN: usize = 44;

fn number(mut value: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    while value >= 0x80 {
        bytes.push(value as u8 | 0x80);
        value >>= 7;
    }
    [bytes, vec![value as u8]].concat()
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(bytes).to_le_bytes()
}

/// Writes `bytes` into the header at `offset`, and repairs the header's checksum.
fn patched(mut file: Vec<u8>, offset: usize, bytes: &[u8]) -> Vec<u8> {
    file[offset..][..bytes.len()].copy_from_slice(bytes);
    let repaired = checksum(&file[12..HEADER_LEN]);
    file[8..12].copy_from_slice(&repaired);
    file
}

/// The record of entry `a`, of plain bytes, whose content follows the header.
fn record(len: u64, stored: &[u8]) -> Vec<u8> {
    let numbers = [HEADER_LEN as u64 * 2, len, stored.len() as u64]
        .map(number)
        .concat();
    [b"\x00\x02\x01a\x00", &numbers[..], &checksum(stored)].concat()
}

/// An archive of one entry.
fn forge(stored: &[u8], block: &[u8]) -> Vec<u8> {
    let index_start = (HEADER_LEN + stored.len()) as u64;
    let file_len = index_start + block.len() as u64 + 12;
    let header = [
        &b"NPKA\x01\0\0\0????\x01\0\0\0"[..],
        &index_start.to_le_bytes(),
        &file_len.to_le_bytes(),
        &[0; 12],
    ];
    patched(
        [&header.concat(), stored, block, &[0; 8], &checksum(block)].concat(),
        0,
        &[],
    )
}

fn get(file: &[u8]) -> Result<Option<Vec<u8>>> {
    Archive::from_bytes(file)?.get("a")
}

fn frame(plain: &[u8]) -> Vec<u8> {
    zstd::bulk::compress(plain, 1).unwrap().split_off(4)
}

#[test]
fn the_documented_layout_is_what_the_builder_writes() {
    let mut builder = ArchiveBuilder::new();
    builder.add_bytes("a", b"hello").unwrap();
    assert_eq!(
        builder.to_bytes().unwrap(),
        forge(b"hello", &record(5, b"hello"))
    );
    let stored = frame(&[1; 500]);
    assert_eq!(
        get(&forge(&stored, &record(500, &stored)))
            .unwrap()
            .unwrap(),
        [1; 500]
    );
}

#[test]
fn every_flip_and_cut_is_noticed_and_no_lookup_lies() {
    let count = 34;
    let file = variants(0..count).to_bytes().unwrap();
    assert_ne!(file[32..36], [0; 4], "the archive should have a dictionary");
    for len in 0..file.len() {
        assert_eq!(
            Archive::from_bytes(&file[..len]).unwrap_err().kind(),
            ErrorKind::Damaged
        );
    }
    let entries: Vec<_> = [0, 19, 7, 8, 9]
        .map(|number| (name(number), variant(number)))
        .into();
    for at in 0..file.len() {
        let mut damaged = file.clone();
        damaged[at] ^= 1 << (at % 8);
        let Ok(archive) = Archive::from_bytes(&damaged) else {
            assert!(at < HEADER_LEN);
            continue;
        };
        assert!(!archive.verify().is_empty(), "byte {at}");
        for (name, bytes) in &entries {
            match archive.get(name) {
                Ok(found) => assert_eq!(found.as_ref(), Some(bytes), "byte {at}"),
                Err(fault) => assert_eq!(fault.kind(), ErrorKind::Damaged, "byte {at}"),
            }
        }
    }
}

#[test]
fn a_newer_version_says_so() {
    let fault = get(&patched(forge(b"", &record(0, b"")), 4, &[2])).unwrap_err();
    assert_eq!(
        (fault.kind(), fault.offset()),
        (ErrorKind::NewerVersion, Some(4))
    );
    assert!(fault.to_string().contains("version 2"), "{fault}");
}

#[test]
fn huge_counts_in_the_header_are_refused_on_opening() {
    let cases: [(usize, &[u8], _); 6] = [
        (12, &[0xff; 4], ErrorKind::Limit),
        (12, &(1u32 << 26).to_le_bytes(), ErrorKind::Malformed),
        (16, &[0xff; 8], ErrorKind::Malformed),
        (24, &[0xff; 8], ErrorKind::Damaged),
        (32, &[0xff; 4], ErrorKind::Limit),
        (36, &[0xff; 4], ErrorKind::Malformed),
    ];
    for (offset, bytes, kind) in cases {
        let file = patched(forge(b"hello", &record(5, b"hello")), offset, bytes);
        assert_eq!(
            Archive::from_bytes(file).unwrap_err().kind(),
            kind,
            "field at {offset}"
        );
    }
}

#[test]
fn a_zstd_bomb_is_refused_whatever_size_it_claims() {
    let bomb = frame(&vec![0; 16 << 20]);
    let claims = [
        (16 << 20, ErrorKind::Limit),
        (u32::MAX.into(), ErrorKind::Limit),
        (1 << 32, ErrorKind::Malformed),
        (10_000, ErrorKind::Malformed),
    ];
    for (len, kind) in claims {
        assert_eq!(
            get(&forge(&bomb, &record(len, &bomb))).unwrap_err().kind(),
            kind,
            "{len}"
        );
    }
    let as_dictionary = [
        (16u32 << 20).to_le_bytes(),
        (bomb.len() as u32).to_le_bytes(),
        checksum(&bomb),
    ];
    let file = patched(
        forge(&bomb, &record(0, b"")),
        32,
        as_dictionary.as_flattened(),
    );
    assert_eq!(
        Archive::from_bytes(file).unwrap().verify()[0].kind(),
        ErrorKind::Limit
    );
}

/// The checksums are repaired, so the record and frame readers meet every change.
#[test]
fn a_forged_record_or_frame_that_verifies_can_be_read() {
    let stored = frame(&noise(0, 10).repeat(20));
    let sound = record(200, &stored);
    let changes = |bytes: Vec<u8>| {
        (0..bytes.len() * 256).map(move |change| {
            let mut changed = bytes.clone();
            changed[change / 256] = change as u8;
            changed
        })
    };
    let records = changes(sound.clone()).map(|block| forge(&stored, &block));
    let frames = changes(stored.clone()).map(|stored| forge(&stored, &record(200, &stored)));
    let mut refused = 0;
    for file in records.chain(frames) {
        let archive = Archive::from_bytes(file).unwrap();
        let read_all = archive.entries().all(|entry| {
            entry.is_ok_and(|entry| matches!(archive.get(entry.id()), Ok(Some(bytes)) if bytes.len() == entry.size()))
        });
        let verifies = archive.verify().is_empty();
        assert!(read_all || !verifies);
        refused += usize::from(!verifies);
    }
    assert!(refused > sound.len() * 200);
}

#[test]
fn bytes_that_no_checksum_covers_fail_verification() {
    let archive = Archive::from_bytes(forge(b"hello, hidden", &record(5, b"hello"))).unwrap();
    assert_eq!(archive.verify()[0].kind(), ErrorKind::Malformed);
}
