//! What drivers and tools read of a module, beyond its program, comes through the IR.

use crate::{assemble, instructions, sample, samples, to_bytes, to_words};
use nirpack::ir::{Location, Op};
use nirpack::{ErrorKind, Module, decode, encode, spirv};

const SOURCE_CONTINUED: u32 = 2;
const SOURCE: u32 = 3;
const NAME: u32 = 5;
const STRING: u32 = 7;
const LINE: u32 = 8;
const EXT_INST_IMPORT: u32 = 11;
const EXT_INST: u32 = 12;
const TYPE_POINTER: u32 = 32;
const CONSTANT: u32 = 43;
const SPEC_CONSTANT: u32 = 50;
const FUNCTION: u32 = 54;
const FUNCTION_PARAMETER: u32 = 55;
const VARIABLE: u32 = 59;
const DECORATE: u32 = 71;
const SELECTION_MERGE: u32 = 247;
const LABEL: u32 = 248;
const BRANCH_CONDITIONAL: u32 = 250;
const NO_LINE: u32 = 317;
const CONSTANT_PIPE_STORAGE: u32 = 323;
const TYPE_NODE_PAYLOAD_ARRAY: u32 = 5076;
const CONSTANT_STRING: u32 = 5103;
const LOOP_CONTROL: u32 = 5887;

const LIBRARY: &str = "capability Shader\ncapability Linkage\nmemory_model Logical, GLSL450\n";

fn case(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/cases/round-trip/{name}.spv")).unwrap()
}

/// Takes a module through the text, the blob and SPIR-V, none of which may change it.
fn through_all(module: &Module) -> Vec<u32> {
    let parsed: Module = module.to_string().parse().unwrap();
    let words = spirv::export(&decode(&encode(&parsed).unwrap()).unwrap()).unwrap();
    let back = spirv::import(&to_bytes(&words)).unwrap();
    assert_eq!(back.to_string(), module.to_string());
    words
}

/// The copy of a case, and its stripped copy.
fn copies(name: &str) -> [Vec<u32>; 2] {
    let mut module = spirv::import(&case(name)).unwrap();
    let whole = through_all(&module);
    module.strip().unwrap();
    [whole, through_all(&module)]
}

fn export(text: &str) -> Vec<u32> {
    spirv::export(&format!("{LIBRARY}{text}").parse().unwrap()).unwrap()
}

/// The operands of each instruction with this opcode.
fn all(words: &[u32], wanted: u32) -> Vec<&[u32]> {
    let found = instructions(words).into_iter();
    found
        .filter_map(|(opcode, operands)| (opcode == wanted).then_some(operands))
        .collect()
}

/// The opcodes that are among `wanted`, in order.
fn order(words: &[u32], wanted: &[u32]) -> Vec<u32> {
    let opcodes = instructions(words).into_iter().map(|(opcode, _)| opcode);
    opcodes.filter(|opcode| wanted.contains(opcode)).collect()
}

fn text(words: &[u32]) -> String {
    let text = String::from_utf8(to_bytes(words)).unwrap();
    text.trim_end_matches('\0').to_owned()
}

/// The text of each `OpString` or `OpExtInstImport`.
fn texts(words: &[u32], opcode: u32) -> Vec<String> {
    let found = all(words, opcode).into_iter();
    found.map(|operands| text(&operands[1..])).collect()
}

/// The argument of a decoration, for each instruction with this opcode that has it.
fn decorations(words: &[u32], opcode: u32, kind: u32) -> Vec<u32> {
    let decorations = all(words, DECORATE);
    let argument = |target: &[u32]| {
        let found = (decorations.iter()).find(|operands| operands[..2] == [target[1], kind]);
        found.map(|operands| operands[2])
    };
    all(words, opcode)
        .into_iter()
        .filter_map(argument)
        .collect()
}

#[test]
fn the_generator_and_the_source_language_stay() {
    let original = to_words(&case("discard"));
    assert_eq!(original[2] >> 16, 8, "glslang");
    for copy in copies("discard") {
        assert_eq!(copy[2], original[2]);
        assert_eq!(all(&copy, SOURCE), [[5, 500]], "HLSL");
    }
}

#[test]
fn stripping_leaves_of_a_source_its_language_and_version() {
    let sources = "source HLSL, 600, \"a\", \"text\"\nsource HLSL, 600, \"b\"\nsource GLSL, 450";
    let mut module: Module = format!("{LIBRARY}{sources}").parse().unwrap();
    module.strip().unwrap();
    let copy = through_all(&module);
    assert_eq!(all(&copy, SOURCE), [[5, 600], [2, 450]]);
    assert_eq!(texts(&copy, STRING), [""; 0]);
}

#[test]
fn a_generator_of_0_is_none_and_a_second_is_refused() {
    let parse = |more: &str| format!("{LIBRARY}{more}").parse::<Module>().unwrap();
    assert_eq!(parse("generator 0"), parse(""));
    assert_ne!(parse("generator 1"), parse(""));
    assert!(parse("generator 0").to_string().starts_with("nirpack 1\n"));
    assert!(parse("generator 1").to_string().starts_with("nirpack 2\n"));
    let error = spirv::export(&parse("generator 1\ngenerator 2")).unwrap_err();
    assert!(error.to_string().contains("a second `generator`"));
}

#[test]
fn variables_and_specialization_constants_keep_their_order() {
    const SPEC_ID: u32 = 1;
    const BINDING: u32 = 33;
    let original = to_words(&case("resource-order"));
    assert_eq!(decorations(&original, VARIABLE, BINDING), [0, 1]);
    for copy in copies("resource-order") {
        assert_eq!(decorations(&copy, VARIABLE, BINDING), [0, 1]);
    }
    let original = to_words(&case("spec-order"));
    assert_eq!(decorations(&original, SPEC_CONSTANT, SPEC_ID), [7, 3, 5]);
    for copy in copies("spec-order") {
        assert_eq!(decorations(&copy, SPEC_CONSTANT, SPEC_ID), [7, 3, 5]);
    }
}

#[test]
fn the_order_of_variables_is_part_of_equality() {
    let code = "decl_function void @f() {\ncopy_deref @a, @b\nreturn\n}\n";
    let [a, b] = ["decl_var private f32 @a\n", "decl_var private f32 @b\n"];
    let parse = |parts: [&str; 3]| parts.concat().parse::<Module>().unwrap();
    assert_ne!(parse([a, b, code]), parse([b, a, code]));
    assert_eq!(parse([a, b, code]), parse([code, a, b]));
}

#[test]
fn a_counter_moves_before_its_buffer_unless_it_was_imported_after_it() {
    let names = |words: &[u32]| texts(words, NAME);
    let [copy, _] = copies("late-counter");
    assert_eq!(names(&copy), ["buffer", "between", "counter"]);

    let text = spirv::import(&case("late-counter")).unwrap().to_string();
    let built: Module = (text.replace("decorate_forward", "decorate").parse()).unwrap();
    assert_eq!(
        names(&through_all(&built)),
        ["counter", "buffer", "between"]
    );
}

#[test]
fn strings_that_nothing_names_stay() {
    let arguments = ["kernel_arg_type.k.int*,", "kernel_arg_type_qual.k.const,"];
    for copy in copies("kernel-arg-type") {
        assert_eq!(texts(&copy, STRING), arguments);
    }
    let [whole, _] = copies("build-identifier");
    assert_eq!(texts(&whole, STRING)[0], "a secret that nothing names");

    let twice = format!("{LIBRARY}loose_string \"a\"\nsource GLSL, 450, \"a\"");
    let copy = through_all(&twice.parse().unwrap());
    assert_eq!(texts(&copy, STRING), ["a", "a"]);
}

#[test]
fn stripping_keeps_the_build_identifier_and_drops_notes_on_what_it_removes() {
    let [_, stripped] = copies("build-identifier");
    let numbers: Vec<u32> = (all(&stripped, EXT_INST).iter())
        .map(|operands| operands[3])
        .collect();
    assert_eq!(numbers, [105, 2]);
    assert_eq!(texts(&stripped, STRING), ["0123abcd"]);
    assert_eq!(
        texts(&stripped, EXT_INST_IMPORT)[0],
        "NonSemantic.Shader.DebugInfo.102"
    );

    let [whole, stripped] = copies("note-on-debug");
    assert_eq!(all(&whole, EXT_INST).len(), 2);
    const EXTENSION: u32 = 10;
    let traces = [STRING, EXTENSION, EXT_INST_IMPORT, EXT_INST];
    assert_eq!(order(&stripped, &traces), [0; 0]);
}

#[test]
fn later_versions_of_the_debug_instructions_have_their_names() {
    let module = spirv::import(&case("build-identifier")).unwrap();
    let ops: Vec<Op> = (module.global_insts().map(|value| module.op(value))).collect();
    assert_eq!(ops[..2], [Op::DebugSource, Op::DebugBuildIdentifier]);

    // An instruction that the grammar lacks shares the import; another version has its own.
    let set = "NonSemantic.Shader.DebugInfo";
    let text = format!(
        "{LIBRARY}debug_info_version 107
         global void @a = debug_info_none
         global void @b = extended \"{set}.107\", 300
         global void @c = extended \"{set}.100\", 0"
    );
    assert_eq!(
        texts(&through_all(&text.parse().unwrap()), EXT_INST_IMPORT),
        [format!("{set}.107"), format!("{set}.100")]
    );
}

#[test]
fn export_declares_no_pointer_type_for_the_inner_steps_of_a_chain() {
    let pointers = |words: &[u32]| all(words, TYPE_POINTER).len();
    assert_eq!(pointers(&to_words(&case("unused-pointer"))), 2);
    for copy in copies("unused-pointer") {
        assert_eq!(pointers(&copy), 2);
    }
    let stored = std::fs::read("tests/golden/v1/lighting.nirp").unwrap();
    let original = std::fs::read("tests/golden/v1/lighting.spv").unwrap();
    assert_eq!(
        pointers(&spirv::from_blob(&stored).unwrap()),
        pointers(&to_words(&original))
    );
}

#[test]
fn a_string_constant_precedes_the_type_whose_decoration_names_it() {
    let wanted = [CONSTANT_STRING, TYPE_NODE_PAYLOAD_ARRAY];
    for copy in copies("node-name") {
        assert_eq!(order(&copy, &wanted), wanted);
    }
    // As version 1 holds it.
    let stored = "global @name = constant_string_amdx \"next\"
        type $0 = type_node_payload_array_amdx<u32> [decorate(PayloadNodeNameAMDX, @name)]";
    assert_eq!(order(&export(stored), &wanted), wanted);
}

#[test]
fn twin_pipes_stay_two() {
    for copy in copies("pipe-storage") {
        assert_eq!(all(&copy, CONSTANT_PIPE_STORAGE).len(), 2);
    }
    let wanted = [LABEL, CONSTANT_PIPE_STORAGE, CONSTANT_PIPE_STORAGE];
    for copy in copies("pipe-storage-in-block") {
        assert_eq!(order(&copy, &wanted), wanted);
    }
}

#[test]
fn debug_instructions_keep_their_places_among_parameters() {
    let wanted = [EXT_INST, FUNCTION_PARAMETER, LABEL];
    for name in ["scope-before-param", "scopes-among-params"] {
        let [whole, stripped] = copies(name);
        let original = to_words(&case(name));
        assert_eq!(order(&whole, &wanted), order(&original, &wanted));
        assert_eq!(order(&stripped, &wanted), order(&original, &wanted[1..]));
    }
}

#[test]
fn chunks_of_source_keep_their_places() {
    let pieces = |words: &[u32]| -> Vec<(u32, String)> {
        let piece = |(opcode, operands): (u32, &[u32])| match opcode {
            SOURCE => Some((
                operands.len() as u32,
                text(operands.get(3..).unwrap_or(&[])),
            )),
            SOURCE_CONTINUED => Some((0, text(operands))),
            _ => None,
        };
        instructions(words).into_iter().filter_map(piece).collect()
    };
    for name in ["no-first-chunk", "stray-chunks"] {
        let [whole, stripped] = copies(name);
        assert_eq!(pieces(&whole), pieces(&to_words(&case(name))));
        assert_eq!(pieces(&stripped), [(2, String::new())]);
    }
}

#[test]
fn no_line_stands_before_the_jump_of_a_header() {
    let at = |line: u32| format!("[at=\"a.comp\":{line}]");
    let heads = [
        ("selection_merge c, None", SELECTION_MERGE),
        ("loop_control_intel", LOOP_CONTROL),
    ];
    for (head, opcode) in heads {
        for (of_head, of_jump, line) in [
            (String::new(), at(3), 3),
            (at(2), at(3), 3),
            (at(2), String::new(), 2),
        ] {
            let copy = export(&format!(
                "decl_function void @main() {{
                   {head} {of_head}
                   br_if true, c, c {of_jump}
                 block c:
                   return
                 }}"
            ));
            let found = order(&copy, &[LINE, NO_LINE, opcode, BRANCH_CONDITIONAL]);
            assert_eq!(found, [LINE, opcode, BRANCH_CONDITIONAL]);
            assert_eq!(all(&copy, LINE)[0][1], line);
        }
    }
}

#[test]
fn no_line_stands_between_prototypes() {
    let text = format!(
        "{LIBRARY}decl_function void @a() {{ return }}
         decl_function void @b()
         decl_function void @c()"
    );
    let mut module: Module = text.parse().unwrap();
    let file = module.add_string("a.cl");
    for (line, function) in (1..).zip(module.functions().collect::<Vec<_>>()) {
        module.set_function_location(function, Some(Location::new(file, line, 0)));
    }
    let found = order(&spirv::export(&module).unwrap(), &[LINE, NO_LINE, FUNCTION]);
    assert_eq!(found[..5], [LINE, FUNCTION, FUNCTION, LINE, FUNCTION]);
}

#[test]
fn no_line_stands_among_graphs() {
    const GRAPH_ENTRY_POINT: u32 = 4182;
    const GRAPH: u32 = 4183;
    let mut module = spirv::import(&sample("vendor-arm")).unwrap();
    let file = module.add_string("a.mlir");
    for (line, value) in (1..).zip(module.globals().collect::<Vec<_>>()) {
        // Constants have no location.
        let _ = module.set_location(value, Some(Location::new(file, line, 0)));
    }
    let wanted = [LINE, NO_LINE, GRAPH_ENTRY_POINT, GRAPH];
    let found = order(&spirv::export(&module).unwrap(), &wanted);
    let first = found.iter().position(|opcode| wanted[2..].contains(opcode));
    let (before, graphs) = found.split_at(first.unwrap());
    assert!(before.contains(&LINE));
    assert!(graphs.iter().all(|opcode| wanted[2..].contains(opcode)));
}

/// naga gives a buffer the access of the last struct with the same members.
#[test]
fn a_variable_precedes_the_next_one_s_type() {
    const TYPE_STRUCT: u32 = 30;
    let copy = export(
        "struct $0 [block] { u32 [offset=0] }
         struct $1 [block] { u32 [offset=0, non_writable] }
         decl_var ssbo $0 @written
         decl_var ssbo $1 @read",
    );
    let pair = [TYPE_STRUCT, VARIABLE];
    assert_eq!(order(&copy, &pair), pair.repeat(2));
}

#[test]
fn ids_count_from_1_in_the_order_of_their_definitions() {
    let mut module = spirv::import(&sample("tiny")).unwrap();
    module.strip().unwrap();
    let words = spirv::export(&module).unwrap();
    let result = |(opcode, operands): (u32, &[u32])| match opcode {
        EXT_INST_IMPORT | 19..=33 | LABEL => Some(operands[0]),
        CONSTANT | FUNCTION | VARIABLE | 61 | 142 => Some(operands[1]),
        _ => None,
    };
    let results: Vec<u32> = instructions(&words)
        .into_iter()
        .filter_map(result)
        .collect();
    assert_eq!(results, Vec::from_iter(1..words[3]));
}

#[test]
fn names_and_decorations_are_sorted_by_target() {
    const NAMES: [u32; 2] = [NAME, 6];
    const DECORATIONS: [u32; 6] = [DECORATE, 72, 332, 5127, 5632, 5633];
    for (path, original) in samples() {
        let words = spirv::export(&spirv::import(&original).unwrap()).unwrap();
        for kind in [&NAMES[..], &DECORATIONS] {
            let found = instructions(&words).into_iter();
            let found = found.filter(|(opcode, _)| kind.contains(opcode));
            assert!(found.is_sorted_by_key(|inst| inst.1[0]), "{path:?}");
        }
    }
}

#[test]
fn field_numbers_share_constants_in_order_of_first_use() {
    let copy = export(
        "struct $S { u32, u32, u32 }
         decl_var private $S @s
         decl_var private u32 @x
         decl_function void @f() {
             store_deref @x, 7u
             ptr<private, u32> %a = deref_struct @s, 2
             store_deref %a, 8u
             ptr<private, u32> %b = deref_struct @s, 1
             store_deref %b, 9u
             store_deref %b, 2u
             return
         }",
    );
    let numbers: Vec<u32> = (all(&copy, CONSTANT).iter().map(|operands| operands[2])).collect();
    assert_eq!(numbers, [7, 2, 8, 1, 9]);
}

/// A library whose one function repeats `inst`, which may name the variable 8 and the constant 5 of
/// type 3. The second operand of an instruction with three is its result.
fn repeating(opcode: u32, operands: &[u32], count: u32) -> Module {
    let head: [(u32, &[u32]); 10] = [
        (17, &[5]),
        (14, &[0, 1]),
        (19, &[1]),
        (33, &[2, 1]),
        (21, &[3, 32, 0]),
        (TYPE_POINTER, &[4, 7, 3]),
        (CONSTANT, &[3, 5, 0]),
        (FUNCTION, &[1, 6, 0, 2]),
        (LABEL, &[7]),
        (VARIABLE, &[4, 8, 7]),
    ];
    let mut words = to_words(&assemble(&[0x0723_0203, 0x1_0000, 0, 9 + count, 0], head));
    for id in 9..9 + count {
        words.push((operands.len() as u32 + 1) << 16 | opcode);
        words.extend_from_slice(operands);
        if let ([_, _, _], [.., result, _]) = (operands, &mut words[..]) {
            *result = id;
        }
    }
    words.extend([1 << 16 | 253, 1 << 16 | 56]);
    spirv::import(bytemuck::cast_slice(&words)).unwrap()
}

#[test]
fn only_results_take_ids_and_too_many_are_refused() {
    const LOAD: u32 = 61;
    const STORE: u32 = 62;
    const LIMIT: u32 = 4_194_303;
    let stores = repeating(STORE, &[8, 5], 1_000);
    assert_eq!(spirv::export(&stores).unwrap()[3], 9);

    // The constant is unused, which leaves 7 other ids.
    let error = spirv::export(&repeating(LOAD, &[3, 0, 8], LIMIT - 7)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
    assert_eq!(
        error.to_string(),
        "4194304 as the bound of SPIR-V ids; the limit is 4194303"
    );
}

#[test]
fn stripping_to_a_blob_orders_unused_types_as_stripping_a_module_does() {
    use crate::made_up::{TYPE_INT, TYPE_STRUCT, UNDEF, Words};
    const BLOCK: u32 = 2;
    // Only a name keeps %5 and its type, which puts %3 before %2. They stay so once it is stripped.
    for is_named in [false, true] {
        let mut words = Words::library(6);
        if is_named {
            words.add_text(NAME, &[5], b"unused");
        }
        words.add(DECORATE, &[2, BLOCK]).add(DECORATE, &[3, BLOCK]);
        words.add(TYPE_INT, &[1, 32, 0]);
        words.add(TYPE_STRUCT, &[2, 1]).add(TYPE_STRUCT, &[3, 1, 1]);
        words.add(TYPE_STRUCT, &[4, 3, 2]);
        words.add(UNDEF, &[4, 5]);

        let mut module = spirv::import(&words.bytes()).unwrap();
        module.strip().unwrap();
        let blob = spirv::to_stripped_blob(&words.bytes()).unwrap();
        assert_eq!(
            spirv::from_blob(&blob).unwrap(),
            spirv::export(&module).unwrap()
        );
    }
}

#[test]
fn equality_sees_through_edits_and_reused_decoders() {
    let [tiny, other] = ["tiny", "lighting"].map(|name| spirv::import(&sample(name)).unwrap());
    let mut edited = tiny.clone();
    edited.add_string("unused");
    let mut decoder = nirpack::Decoder::new();
    decoder
        .decode(&spirv::to_blob(&sample("lighting")).unwrap())
        .unwrap();
    let decoded = decoder.decode(&encode(&tiny).unwrap()).unwrap();
    for module in [&tiny, &edited, decoded] {
        assert!(*module == tiny && edited == *module && *module != other);
    }
}
