//! The command refuses each of these by name, with little memory and a small stack.

use crate::checksum::reseal;
use crate::shapes::{each, shader};
use std::process::Command;

/// Unoptimized, the code that clap derives takes more than the whole library does.
const STACK_KB: u32 = if cfg!(debug_assertions) { 512 } else { 256 };
const HEADER_BYTES: usize = 10;
/// Positions among a blob's counts.
const TYPES: usize = 0;
const DATA: usize = 9;
const NAMES: usize = 12;
const STRINGS: usize = 13;
const STRING_BYTES: usize = 14;
/// Templates: `void`, and the long header of a runtime array whose type follows.
const VOID: u8 = 0x23;
const RUNTIME_ARRAY: [u8; 2] = [0xf8, 0x17];
/// The commands that need the IR of SPIR-V. An exact `pack` only copies its words.
const IMPORTERS: &[&str] = &["pack --strip -o out", "print -o out"];

#[track_caller]
fn assert_refused(commands: &[&str], name: &str, bytes: &[u8], words: &str) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), bytes).unwrap();
    for command in commands {
        // The timeout is for a hang. It is far too long to measure speed.
        let script = format!(
            "ulimit -v 400000 && ulimit -s {STACK_KB} && exec timeout 60 \"$0\" {command} {name}"
        );
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_nirpack")]);
        let output = shell.current_dir(&folder).output().unwrap();
        let said = [output.stderr, output.stdout].concat();
        let said = String::from_utf8_lossy(&said);
        assert!(
            output.status.code() == Some(1) && said.contains(words),
            "{command}: {} {said}",
            output.status
        );
        assert!(!folder.path().join("out").exists());
        print!("{} bytes, {command}: {said}", bytes.len());
    }
}

#[track_caller]
fn assert_blob_refused(blob: &[u8], words: &str) {
    assert_refused(&["unpack -o out", "print -o out"], "in.nirp", blob, words);
}

fn varint(number: u64) -> Vec<u8> {
    match u8::try_from(number) {
        Ok(last @ ..0x80) => vec![last],
        _ => [vec![number as u8 | 0x80], varint(number >> 7)].concat(),
    }
}

fn sealed(flags: u8, rest: &[u8]) -> Vec<u8> {
    reseal([b"\x89NIR\x01\0\0\0\0", &[flags][..], rest].concat())
}

/// A blob whose other counts are 0.
fn blob(counts: &[(usize, u64)], sections: &[&[u8]]) -> Vec<u8> {
    let count = |position| {
        counts
            .iter()
            .find(|count| count.0 == position)
            .map_or(0, |count| count.1)
    };
    let counts: Vec<u8> = (0..15).map(count).flat_map(varint).collect();
    sealed(0, &[&[0], &counts[..], &sections.concat()].concat())
}

/// A blob of SPIR-V that states these counts and lengths of streams.
fn word_blob(words: u64, slots: u64, lengths: [u64; 5], streams: &[u8]) -> Vec<u8> {
    let numbers = [words, slots, 0, 0, 0, 0, 0].into_iter().chain(lengths);
    let numbers: Vec<u8> = numbers.flat_map(varint).collect();
    reseal([b"\x89NIR\x02\0\0\0\0\x02", &numbers[..], streams].concat())
}

fn spirv(bound: u32, body: impl Iterator<Item = u32>) -> Vec<u8> {
    let start = [
        0x0723_0203,
        0x1_0000,
        0,
        bound,
        0,
        2 << 16 | 17,
        5,
        3 << 16 | 14,
        0,
        1,
    ];
    start
        .into_iter()
        .chain(body)
        .flat_map(u32::to_le_bytes)
        .collect()
}

#[test]
fn counts_of_four_billion() {
    for position in 0..15 {
        assert_blob_refused(&blob(&[(position, (1 << 32) - 1)], &[]), "4294967295 ");
    }
    assert_blob_refused(&blob(&[(TYPES, 1 << 32)], &[]), "more than 32 bits");
    assert_blob_refused(&blob(&[(TYPES, 1 << 24)], &[]), "bytes left can hold");
}

#[test]
fn counts_that_a_blob_of_spirv_cannot_hold() {
    const MOST: u64 = (1 << 32) - 1;
    let (counts, streams) = ("other amounts than its counts state", [0; 1_000]);
    for (words, slots, message) in [
        (1 << 32, 0, "more than 32 bits"),
        (MOST, 0, "the limit is 1073741824"),
        (1 << 28, 0, counts),
        (4, 0, counts),
        (1_000, MOST, counts),
        (20_000, 10_000, counts),
    ] {
        assert_blob_refused(&word_blob(words, slots, [0; 5], &streams), message);
    }
    for stream in 0..5 {
        let mut lengths = [0; 5];
        lengths[stream] = MOST;
        assert_blob_refused(&word_blob(100, 0, lengths, &streams), "ends early");
    }
}

#[test]
fn a_blob_of_spirv_that_is_compressed_as_far_as_it_may_be() {
    // The most words that 1 MB may state, from 32 KB.
    let plain = word_blob(40_000_000, 3_000_000, [0; 5], &vec![0xff; 1_000_000]);
    assert_blob_refused(&nirpack::compress(&plain).unwrap(), "in.nirp: byte 0x");
}

#[test]
fn types_nested_a_million_deep() {
    const DEPTH: u32 = 1_000_000;
    let words = "1025 levels of nested types; the limit is 1024";
    let arrays = [&RUNTIME_ARRAY[..], &[0]].concat().repeat(DEPTH as usize);
    assert_blob_refused(
        &blob(&[(TYPES, (DEPTH + 1).into())], &[&[VOID], &arrays, &[0, 0]]),
        words,
    );

    let named_void = [3 << 16 | 5, DEPTH + 1, 0, 2 << 16 | 19, 1];
    let arrays = (1..=DEPTH).flat_map(|inner| [3 << 16 | 29, inner + 1, inner]);
    assert_refused(
        IMPORTERS,
        "in.spv",
        &spirv(u32::MAX, named_void.into_iter().chain(arrays)),
        words,
    );

    let text = format!("type $0 = {}", "runtime_array<".repeat(DEPTH as usize));
    assert_refused(
        &["pack -o out"],
        "in.nir",
        text.as_bytes(),
        "33 levels of brackets",
    );
}

#[test]
fn a_zstd_bomb() {
    const LENGTH: usize = 1 << 29;
    // After the frame's header, blocks that each repeat one byte 128 KiB times.
    let blocks = [2, 0, 0x10, 0].repeat(LENGTH >> 17);
    let frame = [&[0, 0x38], &blocks[..], &[1, 0, 0]].concat();
    let stating = |length: usize| sealed(1, &[varint(length as u64), frame.clone()].concat());
    assert_blob_refused(
        &stating(LENGTH),
        "bytes from each compressed byte; the limit is 32",
    );
    assert_blob_refused(&stating(100_000), "the compressed data is broken");
}

#[test]
fn one_long_name_on_everything() {
    const LENGTH: u64 = 100_000;
    const COUNT: usize = 100_000;
    // Each member of type 0 is named by string 0: 10 GB once spelled out.
    let (names, text) = ([0, 0].repeat(COUNT), vec![b'x'; LENGTH as usize]);
    let counts = [
        (TYPES, 1),
        (NAMES, COUNT as u64 + 1),
        (STRINGS, 1),
        (STRING_BYTES, LENGTH),
    ];
    let plain = blob(
        &counts,
        &[&[VOID, 0x05], &names, &[0, 0], &varint(LENGTH + 128), &text],
    );
    assert_blob_refused(
        &nirpack::compress(&plain).unwrap(),
        "bytes of long strings repeated",
    );

    // Finding twins compares names, so the text must be refused before that.
    let constants = each(20_000, |n| format!("u32 @{n} = const {n} [name=!long]"));
    let text = format!(
        "string !long = \"{}\" \n {constants}",
        "x".repeat(LENGTH as usize)
    );
    assert_refused(
        &["pack -o out"],
        "in.nir",
        text.as_bytes(),
        "bytes of long strings repeated",
    );
}

#[test]
fn every_decoration_on_everything() {
    const COUNT: usize = 1_000_000;
    // Type 0 has all 40 qualifiers and fields, and each of its members the same in one byte.
    let first = [
        vec![VOID, 0x05],
        varint((1 << 25) - 1),
        varint((1 << 15) - 1),
    ]
    .concat();
    let plain = blob(
        &[(TYPES, 1), (DATA, COUNT as u64 + 1)],
        &[&first, &vec![0x0c; COUNT], &[0, 0]],
    );
    let small = nirpack::compress(&plain).unwrap();
    assert!(small.len() - HEADER_BYTES < COUNT / 30);
    assert_blob_refused(&small, "qualifiers and fields of typed data");
}

#[test]
fn many_copies_through_one_long_wildcard_chain() {
    let start =
        "decl_var function array<f32, 2> %a \n ptr<function, f32> %0 = deref_array_wildcard %a";
    let steps = each(1_000, |n| {
        format!(
            "ptr<function, f32> %{} = deref_ptr_as_array %{n}, 0u",
            n + 1
        )
    });
    let text = shader(
        "",
        &format!(
            "{start} \n {steps} {}",
            "copy_deref %1000, %1000\n".repeat(20_000)
        ),
    );
    let small = nirpack::compress(&nirpack::encode(&text.parse().unwrap()).unwrap()).unwrap();
    assert_refused(
        &["unpack -o out"],
        "in.nirp",
        &small,
        "deref steps in copies with wildcards",
    );
}

#[test]
fn a_decoration_group_on_everything() {
    const COUNT: u32 = 20_000;
    let decorations = (0..COUNT).flat_map(|n| [3 << 16 | 71, 1, 100_000 + n]);
    let apply = [2 << 16 | 73, 1, (COUNT + 2) << 16 | 74, 1]
        .into_iter()
        .chain((0..COUNT).map(|_| 2));
    let bytes = spirv(3, decorations.chain(apply).chain([2 << 16 | 19, 2]));
    assert_refused(
        IMPORTERS,
        "in.spv",
        &bytes,
        "words of decorations from groups",
    );
}
