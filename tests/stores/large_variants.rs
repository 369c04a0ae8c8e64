//! Variants that are too large for many to share a group, beside one zstd stream of them all.

use std::collections::HashSet;
use std::io::Write;

use nirpack::store::{Archive, ArchiveBuilder};

use crate::common::{instruction, library, name, noise, variant, variants};
use crate::updates::everything_in;

/// Text that compresses to about half, and shares no long run with that of another `seed`.
fn source(seed: usize, len: usize) -> String {
    let letter = |byte: &u8| char::from(b'a' + byte % 16);
    noise(seed, len).iter().map(letter).collect()
}

/// SPIR-V that embeds `source`, after a file name that has the variant's `number`.
fn shader(source: &str, number: usize) -> Vec<u8> {
    const OP_SOURCE_CONTINUED: u32 = 2;
    let mut instructions = vec![
        instruction(7, &[1], Some(&format!("{number}.comp"))),
        instruction(3, &[2, 450, 1], Some("")),
    ];
    instructions.extend(
        (source.as_bytes().chunks(200_000))
            .map(|part| instruction(OP_SOURCE_CONTINUED, &[], str::from_utf8(part).ok())),
    );
    instructions.push(instruction(19, &[2], None));
    library(&instructions)
}

fn family(seed: usize, len: usize, count: usize) -> Vec<Vec<u8>> {
    let source = source(seed, len);
    (0..count).map(|number| shader(&source, number)).collect()
}

/// At level 1, whose tables are the smallest.
fn builder<'a>(shaders: impl IntoIterator<Item = (usize, &'a Vec<u8>)>) -> ArchiveBuilder {
    let mut builder = ArchiveBuilder::new();
    builder.level(1).threads(1);
    for (number, shader) in shaders {
        builder.add_spirv(name(number), shader).unwrap();
    }
    builder
}

fn assert_holds(file: &[u8], shaders: &[Vec<u8>]) {
    let archive = Archive::from_bytes(file).unwrap();
    for (number, shader) in shaders.iter().enumerate() {
        let words = archive.get_spirv(name(number)).unwrap().unwrap();
        assert!(bytemuck::cast_slice::<_, u8>(&words) == shader);
    }
    archive.check_size_limit().unwrap();
}

#[track_caller]
fn assert_is_near_one_stream(shaders: &[Vec<u8>]) {
    let mut stream = zstd::Encoder::new(Vec::new(), 3).unwrap();
    stream.window_log(24).unwrap();
    stream.long_distance_matching(true).unwrap();
    stream.write_all(&shaders.concat()).unwrap();
    let stream = stream.finish().unwrap().len();
    let file = builder(shaders.iter().enumerate()).to_bytes().unwrap();
    assert!(2 * file.len() < 3 * stream, "{} to {stream}", file.len());
    assert_holds(&file, shaders);
}

fn dictionary_len(file: &[u8]) -> usize {
    u32::from_le_bytes(*file[32..].first_chunk().unwrap()) as usize
}

#[test]
fn variants_that_shrink_past_the_readers_limit_need_no_padding() {
    assert_is_near_one_stream(&family(0, 10_000, 150));
    assert_is_near_one_stream(&family(0, 40_000, 100));
}

#[test]
fn variants_that_fill_a_group_alone_share_their_source() {
    assert_is_near_one_stream(&family(0, 250_000, 6));
}

#[test]
fn variants_that_outgrow_the_window_share_their_source() {
    assert_is_near_one_stream(&family(0, 4_000_000, 2));
}

#[test]
fn each_family_shares_its_own_source() {
    let families = (0..6).flat_map(|seed| family(seed, 130_000 + 40_000 * seed, 3));
    assert_is_near_one_stream(&Vec::from_iter(families));
}

#[test]
fn large_entries_that_share_nothing_are_no_bases() {
    let shaders = Vec::from_iter((0..2).flat_map(|seed| family(seed, 600_000, 1)));
    let file = builder(shaders.iter().enumerate()).to_bytes().unwrap();
    assert!(dictionary_len(&file) < 300_000);
}

#[test]
fn small_entries_beside_large_variants_give_one_file_in_any_order() {
    let shaders = [family(0, 140_000, 3), family(1, 140_000, 3)].concat();
    let build = |mut builder: ArchiveBuilder| {
        let small = variants(100..400).to_bytes().unwrap();
        let small = Archive::from_bytes(small).unwrap();
        builder.add_archive(&small).unwrap();
        builder.to_bytes().unwrap()
    };
    let file = build(builder(shaders.iter().enumerate()));
    let mut reversed = builder(shaders.iter().enumerate().rev());
    assert!(file == build(reversed.threads(3).clone()));
    assert_holds(&file, &shaders);
    let archive = Archive::from_bytes(file).unwrap();
    assert!((100..400).all(|number| archive.get(name(number)).unwrap() == Some(variant(number))));
}

#[test]
fn an_update_uses_the_bases_and_keeps_none_of_a_removed_family() {
    let (kept, removed) = (family(0, 300_000, 4), family(1, 17_000, 20));
    let old = builder(kept[..3].iter().chain(&removed).enumerate());
    let old = old.to_bytes().unwrap();
    let mut new = builder(kept.iter().enumerate());
    let earlier = Archive::from_bytes(&old[..]).unwrap();
    let new = new.reuse_dictionary(&earlier).unwrap().to_bytes().unwrap();
    // A fresh build would have a shorter dictionary.
    assert!(dictionary_len(&new) == dictionary_len(&old) && new.len() < old.len());
    assert_holds(&new, &kept);

    let (gone, found) = (source(1, 17_000), everything_in(&new));
    let gone = HashSet::<_>::from_iter(gone.as_bytes().chunks(16));
    let has_trace = |all: &[u8]| all.windows(16).any(|run| gone.contains(run));
    assert!(has_trace(&everything_in(&old)) && !has_trace(&found));
}
