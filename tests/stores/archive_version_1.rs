//! Archives of version 1 that are forged from `docs/format-archive.md`, with sound checksums.

use nirpack::ErrorKind;
use nirpack::store::Archive;

use crate::archive_faults::{checksum, frame, get, number};
use crate::common::{folder, noise, sample, unknown_spirv, variants};

const HEADER_LEN: usize = 44;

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

#[test]
fn the_documented_layout_is_read() {
    assert_eq!(
        get(&forge(b"hello", &record(5, b"hello")))
            .unwrap()
            .unwrap(),
        b"hello"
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

/// Many entries of one content.
fn aliases(count: usize, content: &[u8]) -> Vec<u8> {
    let ids: Vec<_> = (0..count).map(|index| format!("\x01{index:06}")).collect();
    let sum = checksum(content);
    let (mut index, mut table) = (Vec::new(), Vec::new());
    for (row, block) in ids.chunks(32).enumerate() {
        let (start, mut last, mut step) = (index.len(), "", HEADER_LEN * 2);
        for id in block {
            let shared = id
                .bytes()
                .zip(last.bytes())
                .take_while(|(a, b)| a == b)
                .count();
            let numbers = [0, step, content.len(), content.len()].map(|value| number(value as u64));
            index.extend([shared as u8, 7 - shared as u8]);
            index.extend([&id.as_bytes()[shared..], &numbers.concat(), &sum].concat());
            (last, step) = (id, content.len() * 2 - 1);
        }
        let mut hasher = crc32fast::Hasher::new_with_initial(row as u32);
        hasher.update(&index[start..]);
        table.extend((start as u64).to_le_bytes());
        table.extend(hasher.finalize().to_le_bytes());
    }
    let mut file = forge(content, &[]);
    file.truncate(HEADER_LEN + content.len());
    let file = [file, index, table].concat();
    let len = file.len() as u64;
    patched(
        patched(file, 24, &len.to_le_bytes()),
        12,
        &(count as u32).to_le_bytes(),
    )
}

#[test]
fn a_shared_content_is_checked_once_and_not_extracted_without_bound() {
    let mut file = aliases(20_000, &vec![7; 4 << 20]);
    let archive = Archive::from_bytes(&file).unwrap();
    assert!(archive.verify().is_empty());
    let folder = folder();
    let out = folder.path().join("out");
    assert_eq!(archive.extract(&out).unwrap_err().kind(), ErrorKind::Limit);
    assert!(!out.exists());
    drop(archive);

    file[HEADER_LEN] ^= 1;
    let [fault] = Archive::from_bytes(&file)
        .unwrap()
        .verify()
        .try_into()
        .unwrap();
    assert_eq!(fault.kind(), ErrorKind::Damaged);
}

#[test]
fn rows_that_each_name_the_whole_index_are_refused_unread() {
    let rows = 20_000;
    let starts = (0..rows).map(|row| if row % 2 == 0 { 0 } else { rows * 352u64 });
    let table = starts.flat_map(|start| [&start.to_le_bytes()[..], &[1; 4]].concat());
    let mut file = [
        &forge(b"", b"")[..HEADER_LEN],
        &vec![0; rows as usize * 352],
    ]
    .concat();
    file.extend(table);
    let len = file.len() as u64;
    let file = patched(
        patched(file, 24, &len.to_le_bytes()),
        12,
        &(rows as u32 * 32).to_le_bytes(),
    );
    assert_eq!(
        Archive::from_bytes(file).unwrap().verify().len(),
        rows as usize
    );
}

#[test]
fn compression_never_nests() {
    let bytes = sample("debug-info.spv");
    for blob in [
        std::fs::read(crate::common::in_project("tests/golden/v1/debug-info.nirp")).unwrap(),
        nirpack::encode(&nirpack::spirv::import(&bytes).unwrap()).unwrap(),
        nirpack::spirv::to_blob(&bytes).unwrap(),
    ] {
        let padded = [nirpack::compress(&blob).unwrap(), vec![0; 5000]].concat();
        let stored = frame(&padded);
        let fault = get(&forge(&stored, &record(padded.len() as u64, &stored))).unwrap_err();
        assert!(
            fault.to_string().contains("holds a compressed blob"),
            "{fault}"
        );
    }
}

/// The first release stored whatever import refused.
#[test]
fn a_raw_entry_that_was_cut_short_is_found_and_never_given_as_a_shader() {
    let whole = sample("tiny.spv");
    let with_unknown_opcode = [&whole[..20], &unknown_spirv()[20..], &whole[20..]].concat();
    for spirv in [whole, with_unknown_opcode] {
        for cut in [0, 4, 12, spirv.len() / 8 * 4] {
            let stored = &spirv[..spirv.len() - cut];
            let mut block = record(stored.len() as u64, stored);
            block[4] = 2;
            let archive = Archive::from_bytes(forge(stored, &block)).unwrap();
            assert_eq!(archive.get("a").unwrap().unwrap(), stored);
            let refusals = [
                !archive.verify().is_empty(),
                archive.get_spirv("a").is_err(),
                !archive.extract(folder()).unwrap().is_empty(),
                variants([]).add_archive(&archive).is_err(),
            ];
            assert_eq!(refusals, [cut > 0; 4], "{cut}");
        }
    }
}
