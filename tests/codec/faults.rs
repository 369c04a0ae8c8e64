//! Input that is damaged, hostile, or from the future.

use crate::checksum::reseal;
use crate::{assemble, instructions, pack, sample, to_bytes, to_words};
use nirpack::ir::Capability;
use nirpack::{Decoder, Error, ErrorKind, decode, spirv};

#[track_caller]
pub fn assert_refused<T: std::fmt::Debug>(outcome: Result<T, Error>, kind: ErrorKind, words: &str) {
    let error = outcome.unwrap_err();
    assert!(
        error.kind() == kind && error.to_string().contains(words),
        "{error:?}"
    );
}

fn tiny_with(opcode: u32, operands: &[u32]) -> Vec<u8> {
    let words = to_words(&sample("tiny"));
    assemble(
        &words,
        [(opcode, operands)].into_iter().chain(instructions(&words)),
    )
}

#[test]
fn version_1_7_survives_and_2_0_is_named() {
    let mut words = to_words(&sample("tiny"));
    words[1] = 0x0001_0700;
    assert_eq!(
        spirv::from_blob(&pack(&to_bytes(&words))).unwrap()[1],
        0x0001_0700
    );
    words[1] = 0x0002_0000;
    assert_refused(
        spirv::import(&to_bytes(&words)),
        ErrorKind::Unsupported,
        "2.0",
    );
}

#[test]
fn an_unknown_capability_or_decoration_survives() {
    let module = decode(&pack(&tiny_with(17, &[54_321]))).unwrap();
    assert!(
        module
            .capabilities()
            .any(|found| found == Capability::from_number(54_321))
    );
    assert!(instructions(&spirv::export(&module).unwrap()).contains(&(17, &[54_321])));

    let words = to_words(&sample("tiny"));
    let target = instructions(&words)
        .iter()
        .find(|(opcode, _)| *opcode == 71)
        .unwrap()
        .1[0];
    let copy = spirv::from_blob(&pack(&tiny_with(71, &[target, 54_321, 7, 8]))).unwrap();
    assert!(
        instructions(&copy)
            .iter()
            .any(|(opcode, operands)| *opcode == 71 && operands[1..] == [54_321, 7, 8])
    );
}

#[test]
fn an_unknown_opcode_is_named() {
    for opcode in [4_000, 54_321] {
        assert_refused(
            spirv::import(&tiny_with(opcode, &[1])),
            ErrorKind::Unsupported,
            &format!("byte 0x14: unknown opcode {opcode}"),
        );
    }
}

#[test]
fn a_word_count_of_zero_is_refused() {
    let mut words = to_words(&sample("tiny"));
    words[5] &= 0xffff;
    assert_refused(
        spirv::import(&to_bytes(&words)),
        ErrorKind::Malformed,
        "word count of 0",
    );
}

#[test]
fn only_a_library_may_define_nothing() {
    let unused_type = |capability| {
        let body: [(u32, &[u32]); 3] = [(17, &[capability]), (14, &[0, 1]), (19, &[1])];
        spirv::import(&assemble(&[0x0723_0203, 0x1_0000, 0, 2, 0], body))
    };
    let library = unused_type(Capability::Linkage.number()).unwrap();
    assert_eq!(
        spirv::import(&to_bytes(&spirv::export(&library).unwrap())).unwrap(),
        library
    );
    assert_refused(
        unused_type(Capability::Shader.number()),
        ErrorKind::Malformed,
        "before it defines anything",
    );
}

#[test]
fn an_instruction_set_is_no_operand() {
    // An array whose length is the set "X", and a variable that asks what that type is.
    let body: [(u32, &[u32]); 5] = [
        (11, &[1, 0x58]),
        (14, &[0, 1]),
        (22, &[2, 32]),
        (28, &[3, 2, 1]),
        (59, &[3, 4, 6]),
    ];
    let bytes = assemble(&[0x0723_0203, 0x1_0000, 0, 5, 0], body);
    assert_refused(
        spirv::import(&bytes),
        ErrorKind::Unsupported,
        "%1 is an instruction set",
    );
}

#[test]
fn operands_that_export_would_spell_as_others_are_refused() {
    let with = |instruction: (u32, &[u32])| {
        // %1 is a type, %2 a constant and %3 a string; %4 is a later string.
        let start: [(u32, &[u32]); 5] = [
            (17, &[5]),
            (14, &[0, 1]),
            (21, &[1, 32, 0]),
            (43, &[1, 2, 3]),
            (7, &[3, 0]),
        ];
        let body = start.into_iter().chain([instruction, (7, &[4, 0])]);
        spirv::import(&assemble(&[0x0723_0203, 0x1_0000, 0, 5, 0], body))
    };
    // `UniformId`, under `OpDecorate`, `OpDecorateString` and `OpDecorateId`; then `SubgroupsPerWorkgroupId`.
    assert_eq!(
        with((71, &[2, 27, 2])).unwrap(),
        with((332, &[2, 27, 2])).unwrap()
    );
    for extra in [
        (71, &[2, 27, 2, 1][..]),
        (5632, &[2, 27, 2, 1]),
        (16, &[2, 37, 2, 1]),
    ] {
        assert_refused(with(extra), ErrorKind::Malformed, "1 words follow an id");
    }
    // Kinds 9999 are unknown, so only the opcode says that their arguments are ids.
    for zero in [
        (332, &[2, 27, 0][..]),
        (332, &[2, 9999, 0]),
        (331, &[2, 37, 0]),
        (331, &[2, 9999, 0]),
    ] {
        assert_refused(with(zero), ErrorKind::Malformed, "names %0");
    }
    // The last two are `OpConditionalExtensionINTEL`, which also has text.
    for named in [
        (71, &[2, 27, 3][..]),
        (332, &[2, 27, 3]),
        (6248, &[3, 0]),
        (6248, &[4, 0]),
    ] {
        assert_refused(
            with(named),
            ErrorKind::Unsupported,
            "an id names an OpString",
        );
    }
}

#[test]
fn every_prefix_of_a_module_is_refused() {
    let bytes = sample("lighting");
    for length in 0..bytes.len() {
        assert!(spirv::import(&bytes[..length]).is_err(), "{length} bytes");
    }
}

#[test]
fn every_cut_and_every_flipped_bit_of_a_blob_is_refused() {
    let plain = pack(&sample("lighting"));
    let mut decoder = Decoder::new();
    for blob in [nirpack::compress(&plain).unwrap(), plain] {
        for length in 0..blob.len() {
            assert!(decoder.decode(&blob[..length]).is_err(), "{length} bytes");
            if length >= 10 {
                assert!(
                    decoder.decode(&reseal(blob[..length].to_vec())).is_err(),
                    "{length} bytes, resealed"
                );
            }
        }
        for bit in 0..8 * blob.len() {
            let mut flipped = blob.clone();
            flipped[bit / 8] ^= 1 << (bit % 8);
            assert!(decoder.decode(&flipped).is_err(), "bit {bit}");
        }
        assert_eq!(decoder.decode(&blob).unwrap(), &decode(&blob).unwrap());
    }
}

#[test]
fn a_count_larger_than_the_blob_is_refused_where_it_stands() {
    let blob = pack(&sample("tiny"));
    let cases: [(&[u8], _, _); 3] = [
        (
            &[0x80, 0x80, 0x40],
            ErrorKind::Malformed,
            "1048576, more than the",
        ),
        (
            &[0xff, 0xff, 0xff, 0xff, 0x0f],
            ErrorKind::Limit,
            "4294967295",
        ),
        (
            &[0x80, 0x80, 0x80, 0x80, 0x10],
            ErrorKind::Malformed,
            "more than 32 bits",
        ),
    ];
    // Each of the tiny shader's 15 counts is one byte.
    for position in 11..26 {
        for (count, kind, words) in cases {
            let forged = reseal([&blob[..position], count, &blob[position + 1..]].concat());
            assert_eq!(
                decode(&forged).unwrap_err().offset(),
                Some(position + count.len())
            );
            assert_refused(decode(&forged), kind, words);
        }
    }
}

/// The blob of `text`, with `new` in place of the bytes `old`.
fn forged(text: &str, old: &[u8], new: &[u8]) -> Vec<u8> {
    let blob = nirpack::encode(&text.parse().unwrap()).unwrap();
    let at = blob
        .windows(old.len())
        .rposition(|bytes| bytes == old)
        .unwrap();
    reseal([&blob[..at], new, &blob[at + old.len()..]].concat())
}

#[test]
fn a_source_just_past_its_function_is_refused() {
    let text = "decl_function void @f() { u32 %0 = bitfield_reverse %1 \n %1 = return }
                decl_function void @g() { return }";
    // The op, then "here + 1". The same in the wide form, and through the fresh local.
    let sources: [(&[u8], &[u8]); 3] = [
        (&[0xf4, 1], &[0xf4, 2]),
        (&[0xff, 1], &[0xff, 2]),
        (&[0xf0], &[0xf1]),
    ];
    for (last, past) in sources {
        let [last, past] =
            [last, past].map(|source| forged(text, &[0x9b, 0xf4, 1], &[&[0x9b], source].concat()));
        assert_eq!(decode(&last).unwrap(), text.parse().unwrap());
        assert_refused(
            decode(&past),
            ErrorKind::Malformed,
            "past the end of its function",
        );
    }
}

#[test]
fn an_empty_run_of_locations_is_refused() {
    let text = "decl_function void @0() { return [at=\"x\":5] }";
    // One value at line 5 and column 0 of the fresh string; then none at the next line.
    let run = [0x07, 10, 0, 0];
    let blob = forged(text, &run, &[&run[..], &[0x01, 2]].concat());
    assert_refused(
        decode(&blob),
        ErrorKind::Malformed,
        "run of locations is empty",
    );
}

#[test]
fn a_template_of_another_place_is_refused() {
    // In place of the first type: a capability, and a decoration.
    for (template, name) in [(0x00, "capability"), (0x19, "decorate")] {
        let mut blob = pack(&sample("tiny"));
        blob[26] = template;
        assert_refused(
            decode(&reseal(blob)),
            ErrorKind::Malformed,
            &format!("`{name}` cannot stand here"),
        );
    }
}

#[test]
fn a_long_name_cannot_be_repeated_without_bound() {
    let mut module = spirv::import(&sample("debug-info")).unwrap();
    let code: Vec<_> = module
        .functions()
        .flat_map(|function| module.code(function))
        .take(20)
        .collect();
    code.into_iter()
        .for_each(|value| module.set_name(value, "x".repeat(1 << 20)));
    assert_refused(
        nirpack::encode(&module),
        ErrorKind::Limit,
        "long strings repeated",
    );
}

#[test]
fn a_newer_blob_and_the_wrong_format_are_named() {
    let (spirv_bytes, mut blob) = (sample("tiny"), pack(&sample("tiny")));
    assert_refused(
        decode(&spirv_bytes),
        ErrorKind::WrongFormat,
        "SPIR-V, not a nirpack blob",
    );
    assert_refused(
        spirv::import(&blob),
        ErrorKind::WrongFormat,
        "a nirpack blob, not SPIR-V",
    );
    assert_refused(
        spirv::import(b"#version 450"),
        ErrorKind::WrongFormat,
        "not SPIR-V",
    );
    blob[4] = 4;
    assert_refused(decode(&blob), ErrorKind::NewerVersion, "version 4");
    // Version 3 has no body of words.
    let mut blob = spirv::to_blob(&spirv_bytes).unwrap();
    blob[4] = 3;
    assert_refused(decode(&blob), ErrorKind::Malformed, "flags");
}
