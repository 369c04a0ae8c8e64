//! `to_blob` gives the same words back, whatever they are.

use crate::faults::assert_refused;
use crate::made_up::*;
use crate::{assemble, fallback, instructions, sample, samples, to_bytes, to_words};
use nirpack::{ErrorKind, Loader, Stats, compress, decode, spirv};

/// Packs and loads, and gives the bytes that were stored plainly.
#[track_caller]
fn assert_exact(bytes: &[u8]) -> u64 {
    let blob = spirv::to_blob(bytes).unwrap();
    assert!(Loader::new().spirv(&blob).unwrap() == to_words(bytes));
    assert!(!fallback::was_taken(&blob));
    let mut stats = Stats::new();
    stats.add_blob(&blob).unwrap();
    let sections = stats.sections();
    let total: u64 = sections.iter().map(|share| share.bytes).sum();
    assert_eq!(total, blob.len() as u64);
    let mut plain = sections
        .iter()
        .filter(|share| share.name == "plain instructions");
    plain.next().unwrap().bytes
}

fn swapped(bytes: &[u8]) -> Vec<u8> {
    to_words(bytes)
        .into_iter()
        .flat_map(u32::to_be_bytes)
        .collect()
}

#[test]
fn every_spirv_file_comes_back_with_nothing_stored_plainly() {
    let entries = ["samples", "tests"]
        .into_iter()
        .flat_map(walkdir::WalkDir::new);
    let paths = entries.map(|entry| entry.unwrap().into_path());
    let mut count = 0;
    for path in paths.filter(|path| path.extension() == Some("spv".as_ref())) {
        println!("{}", path.display());
        let bytes = std::fs::read(path).unwrap();
        assert_eq!(assert_exact(&bytes), 0);
        let blob = spirv::to_blob(&bytes).unwrap();
        assert!(spirv::to_blob(&swapped(&bytes)).unwrap() == blob);
        let unaligned = [&[0], &bytes[..]].concat();
        assert!(spirv::to_blob(&unaligned[1..]).unwrap() == blob);
        assert!(spirv::from_blob(&compress(&blob).unwrap()).unwrap() == to_words(&bytes));
        count += 1;
    }
    assert!(count > 60);
}

#[test]
fn an_opcode_of_a_later_grammar_is_refused_only_by_what_needs_the_ir() {
    let tiny = to_words(&sample("tiny"));
    for opcode in [500, 4_000, LATER_OPCODE, 0xffff] {
        // Before everything, and inside the function.
        for at in [5, tiny.len() - 2] {
            let bytes = to_bytes(&[&tiny[..at], &[3 << 16 | opcode, 1, !7], &tiny[at..]].concat());
            assert!(assert_exact(&bytes) > 0);
            let (blob, name) = (spirv::to_blob(&bytes).unwrap(), format!("opcode {opcode}"));
            let mut stats = Stats::new();
            stats.add_blob(&blob).unwrap();
            let records = stats.records();
            assert!(
                records
                    .iter()
                    .any(|share| share.name == name && share.count == 1)
            );
            assert_refused(decode(&blob), ErrorKind::Unsupported, &name);
            assert_refused(
                spirv::to_stripped_blob(&bytes),
                ErrorKind::Unsupported,
                &name,
            );
        }
    }
}

#[test]
fn every_cut_of_a_shader_is_refused() {
    let bytes = sample("lighting");
    for length in 0..bytes.len() {
        assert!(spirv::to_blob(&bytes[..length]).is_err(), "{length} bytes");
    }
}

/// Import is the judge of what is whole: it finds every id that is used and never defined. A name
/// alone is no use, since some tools leave names behind whose targets they removed.
#[test]
fn a_cut_between_instructions_is_refused_unless_a_whole_module_is_left() {
    let mut wrong = Vec::new();
    let mut whole = 0;
    for (path, bytes) in samples() {
        let mut length = 20;
        for (_, operands) in instructions(&to_words(&bytes)) {
            let cut = &bytes[..length];
            if spirv::to_blob(cut).is_ok() {
                whole += 1;
                let words = to_words(cut);
                let kept = instructions(&words)
                    .into_iter()
                    .filter(|&(opcode, _)| opcode != NAME);
                let refusal = spirv::import(&assemble(&words, kept)).err();
                wrong.extend(refusal.map(|why| format!("{path:?} at {length}: {why}")));
            }
            length += 4 + 4 * operands.len();
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
    assert!(whole > 0, "a library may be empty");
}

#[test]
fn every_cut_of_a_library_is_refused_unless_a_whole_module_is_left() {
    let bytes = sample("library");
    for cut in (0..=bytes.len()).map(|length| &bytes[..length]) {
        let (packed, imported) = (spirv::to_blob(cut), spirv::import(cut));
        assert_eq!(packed.is_ok(), imported.is_ok(), "{} bytes", cut.len());
    }
}

#[test]
fn zero_padding_is_named_with_the_length_to_cut_to() {
    let tiny = sample("tiny");
    let message = format!(
        "zero padding follows the SPIR-V; cut the file to its first {} bytes",
        tiny.len()
    );
    for bytes in [swapped(&tiny), tiny] {
        for zeros in [1, 2, 3, 4, 5, 8, 4_096] {
            let padded = [bytes.clone(), vec![0; zeros]].concat();
            assert_refused(spirv::to_blob(&padded), ErrorKind::Malformed, &message);
            assert_refused(
                spirv::to_stripped_blob(&padded),
                ErrorKind::Malformed,
                &message,
            );
            assert_refused(spirv::import(&padded), ErrorKind::Malformed, &message);
        }
        for (junk, message) in [
            (&[0, 1][..], "inside a word"),
            (&[0, 0, 0, 0, 1, 1, 1, 1], "word count of 0"),
        ] {
            let outcome = spirv::to_blob(&[&bytes, junk].concat());
            assert_refused(outcome, ErrorKind::Malformed, message);
        }
    }
}

#[test]
fn decoration_groups_stay_groups() {
    let mut words = Words::library(4);
    words.add(DECORATE, &[1, 0]).add(73, &[1]);
    words.add(74, &[1, 3]).add(75, &[1, 3, 0, 3, 1]);
    words
        .add(TYPE_INT, &[2, 32, 0])
        .add(TYPE_STRUCT, &[3, 2, 2]);
    assert_eq!(assert_exact(&words.bytes()), 0);
}

#[test]
fn any_header_word_comes_back() {
    let tiny = to_words(&sample("tiny"));
    for position in 1..5 {
        for word in [0, 1, 0xff, 0xffff, 0x1_0000, 0x2_0000, 1 << 31, u32::MAX] {
            let mut words = tiny.clone();
            words[position] = word;
            assert_eq!(assert_exact(&to_bytes(&words)), 0);
        }
    }
}

#[test]
fn odd_ids_strings_and_instructions_come_back() {
    assert_eq!(assert_exact(&odd_ids().bytes()), 0);
    assert_eq!(assert_exact(&odd_strings().bytes()), 0);
    assert!(assert_exact(&odd_instructions().bytes()) > 0);
}

#[test]
fn ids_on_both_sides_of_every_step_s_reach_come_back() {
    let near = |edge: i32| edge - 2..edge + 2;
    let far = [1 << 15, -1 << 15, 1 << 23, -1 << 23]
        .into_iter()
        .flat_map(near);
    let (mut words, mut id) = (Words::library(2), 1u32);
    words.add(TYPE_INT, &[1, 32, 0]);
    for gap in (-300..300).chain(far) {
        // The first leap leaves nothing near remembered. The second goes back to what it left.
        for step in [1 << 28, gap, 1 << 28, gap - (1 << 28) - 1] {
            id = id.wrapping_add_signed(step + 1);
            words.add(UNDEF, &[1, id]);
        }
    }
    assert_eq!(assert_exact(&words.bytes()), 0);
}

#[test]
fn the_longest_instructions_come_back() {
    const OPERANDS: usize = 0xffff - 1;
    let mut words = Words::library(4);
    words.add_text(STRING, &[3], &vec![b'x'; 4 * (OPERANDS - 1) - 1]);
    words.add(NAME, &vec![0x6161_6161; OPERANDS]);
    words.add(TYPE_INT, &[1, 32, 0]);
    words.add(TYPE_STRUCT, &[vec![2], vec![1; OPERANDS - 1]].concat());
    words.add(LATER_OPCODE, &(0..).take(OPERANDS).collect::<Vec<_>>());
    assert_exact(&words.bytes());
}

#[test]
fn slots_on_both_sides_of_65_536_come_back() {
    assert_eq!(assert_exact(&past_16_bits().bytes()), 0);

    let mut words = Words::library(70_000);
    let edge = 65_532..65_542;
    for id in edge.clone() {
        words.add(DECORATE, &[id, 0]).add(BRANCH, &[id]);
    }
    // A type, a value and a label each stand at every slot of the edge.
    for (opcode, ty) in [(TYPE_VOID, &[][..]), (UNDEF, &[1]), (LABEL, &[])] {
        let mut words = Words(words.0.clone());
        for id in 1..70_000 {
            words.add(opcode, &[ty, &[id]].concat());
            if id == 100 {
                words.add(FUNCTION, &[1, 101, 0, 1]);
            }
        }
        for id in edge.clone() {
            words.add(IADD, &[id, 70_000 + id, id, 1]);
        }
        assert_eq!(assert_exact(&words.add(FUNCTION_END, &[]).bytes()), 0);
    }
}

#[test]
fn operands_at_every_distance_come_back() {
    // From 16,384 on, the cursor of module-level values cannot hold their slots.
    for gap in [0, 1, 40, 70, 200, 700, 1_500, 5_000, 16_380, 16_390] {
        assert_eq!(assert_exact(&far_apart(gap).bytes()), 0, "{gap}");
    }
}

#[test]
fn cursors_that_overflow_carry_harmlessly() {
    // Members step their cursor past 8 bits, and first uses step that of globals past 14.
    let mut words = Words::library(40_000);
    for member in 0..600 {
        words.add(MEMBER_DECORATE, &[1, member, 35, 4 * member]);
    }
    words.add(TYPE_INT, &[1, 32, 0]);
    for id in 2..17_000 {
        words.add(CONSTANT, &[1, id, id]);
    }
    words.add(FUNCTION, &[1, 17_000, 0, 1]);
    for id in 2..17_000 {
        words.add(IADD, &[1, 17_000 + id, id, 2]);
    }
    assert_eq!(assert_exact(&words.add(FUNCTION_END, &[]).bytes()), 0);
}

/// SPIR-V allows no more than it counts, so this module takes the plain fallback. `nirpack-words` has a
/// small test of that too.
#[test]
#[ignore = "four million instructions are slow without --release"]
fn more_results_than_their_cursor_counts_come_back() {
    const COUNT: u32 = (1 << 22) + 100;
    let mut words = Words::library(COUNT + 2);
    words
        .0
        .extend((1..COUNT).flat_map(|id| [2 << 16 | TYPE_VOID, id]));
    words.add(UNDEF, &[COUNT - 1, COUNT]);
    words.add(IADD, &[1, COUNT + 1, COUNT, 100]);
    let blob = spirv::to_blob(bytemuck::cast_slice(&words.0)).unwrap();
    assert!(spirv::from_blob(&blob).unwrap() == words.0 && fallback::was_taken(&blob));
}
