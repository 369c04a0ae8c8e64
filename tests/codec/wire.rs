//! The exact bytes of records. `docs/format-nodes.md` says what each one means.

use crate::{pack, sample};
use nirpack::{Module, Stats, decode, encode};

const PREAMBLE: &str = "
    struct $0 { f32 \n array<f32, 4> }
    decl_var private $0 @0
    decl_var private u32 @1
";

/// The bytes of one section, for a module with `directives` and a function that holds `lines`.
fn section(name: &str, directives: &str, lines: &str) -> Vec<u8> {
    let text = format!(
        "{directives} {PREAMBLE} decl_function void @2() {{ \n block b0: \n {lines} \n return \n }}"
    );
    let module: Module = text.parse().unwrap();
    let blob = encode(&module).unwrap();
    assert_eq!(decode(&blob).unwrap(), module);

    let mut stats = Stats::new();
    stats.add(&module).unwrap();
    let sections = stats.sections();
    let index = sections
        .iter()
        .position(|share| share.name == name)
        .unwrap();
    let start: u64 = sections[..index].iter().map(|share| share.bytes).sum();
    blob[start as usize..(start + sections[index].bytes) as usize].to_vec()
}

/// The bytes of the code of a function that holds `lines`, then returns.
fn code_after(directives: &str, lines: &str) -> Vec<u8> {
    let functions = section("functions", directives, lines);
    // A signature of two bytes and one for the parameters come first, and `return` is one byte.
    functions[3..functions.len() - 1].to_vec()
}

fn code(lines: &str) -> Vec<u8> {
    code_after("", lines)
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

#[test]
fn a_known_call_has_only_the_operands_that_changed() {
    let call = |index: usize, base: u32| {
        format!("u32 %{index} = custom \"load\", @1, base={base}, align_mul=4\n")
    };
    let lines = |bases: &[u32]| -> String {
        (bases.iter().enumerate())
            .map(|(index, &base)| call(index, base))
            .collect()
    };
    let last = |bases: &[u32]| {
        let declared = |bases| {
            code_after(
                "declare_op \"load\", none, any_int, any_pointer, \"base\", \"align_mul\"",
                &lines(bases),
            )
        };
        let before = declared(&bases[..bases.len() - 1]);
        declared(bases).strip_prefix(&before[..]).unwrap().to_vec()
    };
    // The header's number has a bit for each operand that follows: all, the second, none.
    assert_eq!(last(&[0, 16]), [0xef, 0x40, 0x4c, 0x10, 0x04]);
    assert_eq!(last(&[0, 16, 32]), [0xe5, 0x40, 0x20]);
    assert_eq!(last(&[0, 16, 16]), [0xe1, 0x40]);
    // The code of a large literal is as before, and its second byte follows all the same.
    assert_eq!(last(&[0, 200, 204]), [0xe1, 0x40, 0x0c]);
}

#[test]
fn a_column_has_a_bit_for_each_value_and_then_the_numbers_of_the_texts() {
    let marked = |(index, text): (usize, &str)| match text {
        "" => format!("u32 %{index} = load_deref @1\n"),
        _ => format!("u32 %{index} = load_deref @1 [metadata(\"kind\", \"{text}\")]\n"),
    };
    let lines: String = ["a", "b", "", "b", "c"]
        .into_iter()
        .enumerate()
        .map(marked)
        .collect();
    // The name and three texts are fresh strings. The bitmap has one byte, and starts at value 3.
    let wanted = [0x00, 3, 0x00, 0x00, 0x00, 3, 1, 0b1_1011, 0b10_01_01_00];
    assert_eq!(section("columns", "", &lines), wanted);
}
