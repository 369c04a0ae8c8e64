//! The exact bytes of records. `docs/format-nodes.md` says what each one means.

use crate::{pack, sample};
use nirpack::{Module, Stats, decode, encode};

const PREAMBLE: &str = "
    struct $0 { f32 \n array<f32, 4> }
    decl_var private $0 @0
    decl_var private u32 @1
";

/// The bytes of the code of a function that holds `lines`, then returns.
fn code(lines: &str) -> Vec<u8> {
    let text =
        format!("{PREAMBLE} decl_function void @2() {{ \n block b0: \n {lines} \n return \n }}");
    let module: Module = text.parse().unwrap();
    let blob = encode(&module).unwrap();
    assert_eq!(decode(&blob).unwrap(), module);

    let mut stats = Stats::new();
    stats.add(&module).unwrap();
    let sections = stats.sections();
    let index = sections
        .iter()
        .position(|share| share.name == "functions")
        .unwrap();
    let start: u64 = sections[..index].iter().map(|share| share.bytes).sum();
    // A signature of two bytes and one for the parameters come first, and `return` is one byte.
    blob[start as usize + 3..(start + sections[index].bytes) as usize - 1].to_vec()
}

/// The bytes that `last` adds to the code of `before`.
#[track_caller]
fn assert_record(before: &str, last: &str, expected: &[u8]) {
    let (without, with) = (code(before), code(&format!("{before}\n{last}")));
    let record = with.strip_prefix(&without[..]).unwrap();
    assert_eq!(record, expected, "{last}");
}

const ARRAY: &str = "u32 %0 = load_deref @1 \n ptr<private, array<f32, 4>> %1 = deref_struct @0, 1";

#[test]
fn each_deref_kind_has_its_bytes() {
    // The first three have templates, and the others a long header.
    assert_record("", "ptr<function, u32> %0 = deref_var", &[0x01, 0x0a]);
    assert_record(
        "",
        "ptr<private, f32> %0 = deref_struct @0, 0",
        &[0x03, 0xbb],
    );
    assert_record(
        ARRAY,
        "ptr<private, f32> %2 = deref_array %1, %0",
        &[0x15, 0x00, 0x01],
    );
    assert_record(
        ARRAY,
        "ptr<private, f32> %2 = deref_array %1, %0 [in_bounds]",
        &[0xec, 0x2a, 0x04, 0x00, 0x01],
    );
    assert_record(
        ARRAY,
        "ptr<private, array<f32, 4>> %2 = deref_ptr_as_array %1, %0",
        &[0xe8, 0x2b, 0x00, 0x01],
    );
    assert_record(
        ARRAY,
        "ptr<private, f32> %2 = deref_array_wildcard %1",
        &[0xe8, 0x2c, 0x00],
    );
    assert_record(
        ARRAY,
        "ptr<global, u32> %2 = deref_cast %1, ptr_stride=4, align_mul=16, align_offset=8",
        &[0xf8, 0x2d, 0x00, 0x04, 0x10, 0x08, 0x0b],
    );
}

#[test]
fn a_repeated_type_is_one_field_of_the_header() {
    let cast =
        "ptr<global|shared, u32> %2 = deref_cast %1, ptr_stride=0, align_mul=0, align_offset=0";
    assert_record(ARRAY, cast, &[0x17, 0x00, 0x0b]);
    // `f0` is `type_same_as_last`, so no type follows the operands.
    assert_record(
        &format!("{ARRAY}\n{cast}"),
        &cast.replace("%2", "%3"),
        &[0xf0, 0x2d, 0x01, 0x00, 0x00, 0x00],
    );
}

#[test]
fn a_source_takes_8_bits_then_16_then_the_wide_form() {
    let cases: [(usize, &[u8]); 4] = [
        (64, &[0xe8, 0x9b, 0x3f]),
        (65, &[0xe8, 0x9b, 0x40, 0x00]),
        (2_624, &[0xe8, 0x9b, 0x49, 0xff]),
        (2_625, &[0xe8, 0x9b, 0xff, 0x03]),
    ];
    for (distance, bytes) in cases {
        let before = format!(
            "u32 %0 = load_deref @1\n{}",
            "demote\n".repeat(distance - 1)
        );
        assert_record(&before, "u32 %1 = bitfield_reverse %0", bytes);
    }
}

#[test]
fn value_numbers_on_both_sides_of_65_536_survive() {
    let cases: [(usize, &[u8]); 2] = [
        (65_535, &[0xe8, 0x9b, 0xff, 0xff, 0xff, 0x03]),
        (65_536, &[0xe8, 0x9b, 0xff, 0x80, 0x80, 0x04]),
    ];
    for (number, bytes) in cases {
        // The three declarations come first.
        let before = format!(
            "{}u32 %0 = load_deref @1\n{}",
            "demote\n".repeat(number - 3),
            "demote\n".repeat(3_000)
        );
        assert_record(&before, "u32 %1 = bitfield_reverse %0", bytes);
    }
}

/// The bytes in the first column of a page's example.
fn example(page: &str) -> Vec<u8> {
    let page = std::fs::read_to_string(page).unwrap();
    let rows = page
        .split_once("## An example")
        .unwrap()
        .1
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split_once('`'));
    rows.flat_map(|(hex, _)| hex.split(' '))
        .map(|byte| u8::from_str_radix(byte, 16).unwrap())
        .collect()
}

#[test]
fn the_example_of_words_is_the_tiny_sample() {
    let words = nirpack::spirv::from_blob(&example("docs/format-words.md")).unwrap();
    let bytes = std::fs::read("samples/tiny.spv").unwrap();
    assert_eq!(bytemuck::cast_slice::<u32, u8>(&words), bytes);
}

#[test]
fn the_example_of_nodes_is_the_tiny_sample() {
    let documented = example("docs/format-nodes.md");
    // Version 1 has no generator word, and has the variables in order of first use.
    let color = "decl_var shader_out vec4 @color [location=0]\n";
    let text = decode(&pack(&sample("tiny"))).unwrap().to_string();
    let mut tiny: Module = (text.replace(color, "") + color).parse().unwrap();
    tiny.set_generator(0);
    assert_eq!(decode(&documented).unwrap(), tiny);
}
