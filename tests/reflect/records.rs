//! Records: the same facts as reflecting gives, and safe on any bytes. The forged ones follow
//! `docs/format-record.md`.

use crate::damaged::check_order;
use crate::{path, spirv_files};
use nirpack::ErrorKind;
use nirpack::ir::Stage;
use nirpack::reflect::{
    DescriptorType, PipelineLayout, Reflection, TypeShape, reflect_shader, to_record,
};
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};
use std::fs;

fn record_of(file: &str) -> Vec<u8> {
    to_record(&fs::read(path(file)).unwrap()).unwrap()
}

fn reseal(mut record: Vec<u8>) -> Vec<u8> {
    let checksum = xxhash_rust::xxh64::xxh64(&record[9..], 0) as u32;
    record[5..9].copy_from_slice(&checksum.to_le_bytes());
    record
}

fn varint(number: u64) -> Vec<u8> {
    match number {
        ..0x80 => vec![number as u8],
        _ => [vec![number as u8 | 0x80], varint(number >> 7)].concat(),
    }
}

fn piece(bytes: &[u8]) -> Vec<u8> {
    [&varint(bytes.len() as u64), bytes].concat()
}

fn table(rows: u64, text_columns: u64, numbers: &[u8], text: &[u8]) -> Vec<u8> {
    [
        varint(rows),
        varint(text_columns),
        piece(numbers),
        piece(text),
    ]
    .concat()
}

/// Tables that are left out have no rows.
fn forged(tables: &[(usize, Vec<u8>)], own: &[u8]) -> Vec<u8> {
    let stated = |number| tables.iter().find(|(own, _)| *own == number);
    let all = (0..=tables.last().unwrap().0)
        .map(|number| stated(number).map_or(vec![0], |it| it.1.clone()));
    let description = Vec::from_iter(all).concat();
    reseal([b"NPKR\x01\0\0\0\0", &piece(&description)[..], own].concat())
}

#[test]
fn a_record_gives_what_reflecting_does() {
    let text = fs::read_to_string(path("tests/cases/reflect/edges.nir")).unwrap();
    let of_text = nirpack::encode(&text.parse().unwrap()).unwrap();
    let files = spirv_files()
        .into_iter()
        .map(|file| fs::read(file).unwrap());
    for shader in files.chain([of_text]) {
        let stored = Reflection::from_record(&to_record(&shader).unwrap());
        assert_eq!(stored.unwrap(), reflect_shader(&shader).unwrap());
    }
}

#[test]
fn the_specifications_example_reads_with_what_later_releases_may_add() {
    let needs = (0, table(1, 0, &[3, 1, 3], b""));
    let entry = (5, table(1, 1, &[15, 4, 5, 32, 1], b"main\0"));
    let binding = (6, table(1, 1, &[47, 1, 0, 2, 7, 0], b"b\0"));
    let own = [2, 161, 1, 0];
    let lacks_a_word = forged(&[needs.clone(), entry.clone(), binding.clone()], &own);
    assert_eq!(
        Reflection::from_record(&lacks_a_word).unwrap_err().kind(),
        ErrorKind::Malformed
    );

    let own = [3, 161, 1, 17, 0];
    let plain =
        Reflection::from_record(&forged(&[needs.clone(), entry.clone(), binding], &own)).unwrap();
    let (main, bound) = (&plain.entry_points[0], &plain.entry_points[0].bindings[0]);
    assert_eq!(
        (plain.requirements.version, &*main.name, main.stage),
        ((1, 3), "main", Stage::GLCompute)
    );
    assert_eq!(
        (bound.name.as_deref(), bound.set, bound.binding),
        (Some("b"), Some(0), Some(2))
    );
    assert_eq!(bound.descriptor_type, DescriptorType::StorageBuffer);
    assert_eq!(
        [bound.set_word, bound.binding_word].map(|word| word.unwrap().index),
        [40, 44]
    );

    // Text in column 20 and a number in column 40, a table 17, and a third list.
    let numbers = [varint(47 | 1 << 20 | 1 << 40), vec![1, 0, 2, 7, 0, 3, 99]].concat();
    let grown = [
        needs,
        entry,
        (6, table(1, 1 | 1 << 20, &numbers, b"b\0new\0")),
        (17, table(1, 0, &[1, 5], b"")),
    ];
    let later = Reflection::from_record(&forged(&grown, &[&own[..], &[2, 8, 9]].concat()));
    assert_eq!(later.unwrap(), plain);
}

#[test]
fn types_cannot_hold_themselves_or_nest_too_deeply() {
    // A bool, and arrays that each name a `part`.
    let arrays = |count: u64, part: fn(u64) -> u64| {
        let rows = (1..=count).flat_map(|row| [vec![9, 7], varint(part(row))].concat());
        let numbers = Vec::from_iter([1, 1].into_iter().chain(rows));
        Reflection::from_record(&forged(&[(3, table(count + 1, 0, &numbers, b""))], &[0, 0]))
    };
    let deep = arrays(1000, |row| row - 1).unwrap();
    assert!(matches!(
        deep.types[1000].shape,
        TypeShape::Array { element: 999, .. }
    ));
    assert_eq!(
        arrays(1100, |row| row - 1).unwrap_err().kind(),
        ErrorKind::Limit
    );
    let circle = arrays(1, |row| row).unwrap_err();
    assert_eq!(
        circle.to_string(),
        "row 1 of the record's Types is not well formed"
    );
}

#[test]
fn a_fault_in_a_column_that_only_c_takes_is_an_error() {
    let row = |column: usize, value: &[u8]| [&varint(1 << column), value].concat();
    let past_32_bits = [0xff, 0xff, 0xff, 0xff, 0x7f];
    let a_bool = (3, table(1, 0, &[1, 1], b""));
    let faults = [
        // The stage's bits; the id in a size with no source; the name of no counter; a member's members.
        (5, row(2, &past_32_bits), row(2, &[1])),
        (5, row(8, &past_32_bits), row(8, &[1])),
        (6, row(13, &[9]), vec![0]),
        (9, vec![66, 0, 1], vec![66, 0, 0]),
    ];
    for (number, faulty, sound) in faults {
        let read = |row: &[u8]| {
            let tables = [a_bool.clone(), (number, table(1, 0, row, b""))];
            Reflection::from_record(&forged(&tables, &[2, 0, 0, 0]))
        };
        assert_eq!(read(&faulty).unwrap_err().kind(), ErrorKind::Malformed);
        read(&sound).unwrap();
    }
}

#[test]
fn damage_a_later_version_and_other_files_are_named() {
    let record = record_of("samples/histogram.spv");
    let kind = |bytes: &[u8]| Reflection::from_record(bytes).unwrap_err().kind();
    for at in 5..record.len() {
        let mut damaged = record.clone();
        damaged[at] ^= 1 << (at % 8);
        assert_eq!(
            [kind(&damaged), kind(&record[..at])],
            [ErrorKind::Damaged; 2]
        );
    }
    assert_eq!(
        kind(&[b"NPKR\x02", &record[5..]].concat()),
        ErrorKind::NewerVersion
    );
    let shader = fs::read(path("samples/tiny.spv")).unwrap();
    let other = Reflection::from_record(&shader).unwrap_err();
    assert_eq!(other.to_string(), "SPIR-V, not a record of reflection");
    assert!(
        to_record(&record)
            .unwrap_err()
            .to_string()
            .contains("a record of reflection")
    );
}

#[test]
fn changed_records_give_an_error_or_keep_the_promises() {
    let (mut random, mut read) = (TestRng::from_seed(RngAlgorithm::ChaCha, &[9; 32]), 0);
    for file in spirv_files() {
        let record = to_record(&fs::read(file).unwrap()).unwrap();
        for _ in 0..100 {
            let mut changed = record.clone();
            let at = random.random_range(9..changed.len());
            changed[at] =
                [0, 0xff, changed[at].wrapping_add(1), random.random()][random.random_range(0..4)];
            if let Ok(reflection) = Reflection::from_record(&reseal(changed)) {
                check_order(&reflection);
                let merged = PipelineLayout::merge(&reflection.entry_points);
                assert!(
                    merged
                        .err()
                        .is_none_or(|error| error.kind() == ErrorKind::Invalid)
                );
                read += 1;
            }
        }
    }
    assert!(read > 500, "only {read} changed records were read");
}
