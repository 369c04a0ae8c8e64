use crate::{assemble, instructions, pack, sample, samples, to_bytes, to_words};
use nirpack::ir::{Deref, Mode, Op, Qualifier, TexSrc};
use nirpack::{Decoder, Module, decode, encode, spirv};

const SOURCE: u32 = 3;
const NAME: u32 = 5;
const EXT_INST: u32 = 12;
const FUNCTION: u32 = 54;
const FUNCTION_END: u32 = 56;
const LABEL: u32 = 248;

/// The opcode and length of each instruction in the functions, but lines and undefs, which may move.
fn outline(words: &[u32]) -> Vec<(u32, usize)> {
    let mut is_inside = false;
    let code = instructions(words).into_iter().filter(|&(opcode, _)| {
        is_inside = opcode == FUNCTION || is_inside && opcode != FUNCTION_END;
        is_inside && ![1, 8, 317].contains(&opcode)
    });
    code.map(|(opcode, operands)| (opcode, operands.len()))
        .collect()
}

#[test]
fn every_sample_survives_the_blob_and_spirv() {
    let mut decoder = Decoder::new();
    for (path, original) in samples() {
        let module = spirv::import(&original).unwrap();
        let blob = encode(&module).unwrap();
        assert_eq!(
            decode(&blob).unwrap().to_string(),
            module.to_string(),
            "{path:?}"
        );
        assert_eq!(
            decode(&nirpack::compress(&blob).unwrap()).unwrap(),
            module,
            "{path:?}"
        );

        let words = spirv::from_blob(&blob).unwrap();
        assert_eq!(spirv::export(&module).unwrap(), words, "{path:?}");
        assert_eq!(decoder.spirv(&blob).unwrap(), words, "{path:?}");
        assert_eq!(pack(&to_bytes(&words)), blob, "{path:?}");
        let opcodes = |words: &[u32]| {
            outline(words)
                .into_iter()
                .map(|(opcode, _)| opcode)
                .collect::<Vec<_>>()
        };
        assert_eq!(opcodes(&words), opcodes(&to_words(&original)), "{path:?}");
    }
}

#[test]
fn stripping_leaves_no_debug_information() {
    for (path, original) in samples() {
        let mut module = spirv::import(&original).unwrap();
        module.strip().unwrap();
        let blob = encode(&module).unwrap();
        let words = spirv::from_blob(&blob).unwrap();
        assert!(
            instructions(&words)
                .iter()
                .all(|(opcode, operands)| match *opcode {
                    SOURCE => operands.len() == 2,
                    _ => ![2, 4, 5, 6, 8, 330].contains(opcode),
                }),
            "{path:?}"
        );
        assert!(!module.to_string().contains("DebugInfo"), "{path:?}");
        assert_eq!(pack(&to_bytes(&words)), blob, "{path:?}");
    }
}

#[test]
fn the_ir_has_derefs_typed_data_and_named_sources() {
    let module = spirv::import(&sample("lighting")).unwrap();
    let ubo = module
        .variables()
        .find(|&variable| module.is_ubo(variable))
        .unwrap();
    assert_eq!(
        (module.deref(ubo), module.mode(ubo)),
        (Some(Deref::Var), Some(Mode::Ubo))
    );
    assert!(module.data(ubo).binding().is_some());
    let block = module.variable_type(ubo).unwrap();
    assert!(module.data(block).has(Qualifier::Block));
    assert_eq!(module.data((block, 0)).offset(), Some(0));

    let code: Vec<_> = module
        .functions()
        .flat_map(|function| module.code(function))
        .collect();
    let is_field_of_ubo =
        |value| matches!(module.deref(value), Some(Deref::Struct { parent, .. }) if parent == ubo);
    assert!(code.iter().any(|&value| matches!(module.deref(value), Some(Deref::Array { parent, .. }) if is_field_of_ubo(parent))));
    let sampled = code
        .iter()
        .find(|&&value| module.op(value) == Op::Tex)
        .unwrap();
    assert!(module.tex(*sampled).unwrap().src(TexSrc::Coord).is_some());
}

#[test]
fn either_byte_order_and_any_alignment_read_alike() {
    let original = sample("lighting");
    let blob = pack(&original);
    let swapped: Vec<u8> = to_words(&original)
        .iter()
        .flat_map(|word| word.to_be_bytes())
        .collect();
    for bytes in [original, swapped] {
        for offset in 0..4 {
            let shifted = [&[0; 3][..offset], &bytes].concat();
            assert_eq!(pack(&shifted[offset..]), blob);
            let shifted = [&[0; 3][..offset], &blob].concat();
            assert_eq!(encode(&decode(&shifted[offset..]).unwrap()).unwrap(), blob);
        }
    }
}

#[test]
fn a_huge_bound_and_sparse_ids_cost_nothing() {
    let text = "capability Linkage\nmemory_model Logical, GLSL450\nstruct $S { f32 x }";
    let module: Module = text.parse().unwrap();
    let far = u32::MAX - 1;
    let body: [(u32, &[u32]); 6] = [
        (17, &[5]),
        (14, &[0, 1]),
        (NAME, &[far, 0x53]),
        (6, &[far, 0, 0x78]),
        (22, &[1, 32]),
        (30, &[far, 1]),
    ];
    assert_eq!(
        spirv::import(&assemble(&[0x0723_0203, 0x1_0000, 0, u32::MAX, 0], body)).unwrap(),
        module
    );
}

/// spirv-opt writes a `DebugNoScope` after a function's last jump, and others before its first label.
#[test]
fn debug_instructions_outside_blocks_keep_their_places() {
    let mut words = to_words(&sample("debug-info"));
    let bound = words[3];
    words[3] += 2;
    let mut list = instructions(&words);
    let (_, model) = *list.iter().find(|(opcode, _)| *opcode == EXT_INST).unwrap();
    let no_scope = [bound, bound + 1].map(|id| [model[0], id, model[2], 24]);
    for (before, operands) in [LABEL, FUNCTION_END].into_iter().zip(&no_scope) {
        let position = list
            .iter()
            .position(|&(opcode, _)| opcode == before)
            .unwrap();
        list.insert(position, (EXT_INST, operands));
    }
    let original = assemble(&words, list);
    assert_eq!(
        outline(&spirv::from_blob(&pack(&original)).unwrap()),
        outline(&to_words(&original))
    );
}

#[test]
fn a_decoration_s_argument_is_declared_before_its_target() {
    let words = spirv::from_blob(&pack(&sample("descriptor-heap"))).unwrap();
    let list = instructions(&words);
    let (_, decoration) = list
        .iter()
        .find(|(opcode, _)| *opcode == 332)
        .expect("an OpDecorateId");
    let array = list
        .iter()
        .position(|(opcode, operands)| *opcode == 29 && operands[0] == decoration[0]);
    let stride = list.iter().position(|(opcode, operands)| {
        [43, 52, 5129].contains(opcode) && operands[1] == decoration[2]
    });
    assert!(stride.unwrap() < array.unwrap());
}

#[test]
fn a_struct_too_long_for_one_instruction_is_continued() {
    let members = "f32\n".repeat(70_000);
    let text = format!(
        "capability Linkage\ncapability LongCompositesINTEL\nmemory_model Physical32, OpenCL\nstruct $Long {{\n{members}}}"
    );
    let module: Module = text.parse().unwrap();
    let words = spirv::export(&module).unwrap();
    assert!(
        instructions(&words)
            .iter()
            .any(|(opcode, _)| *opcode == 6090)
    );
    assert_eq!(spirv::import(&to_bytes(&words)).unwrap(), module);

    let without: Module = text
        .replace("capability LongCompositesINTEL", "")
        .parse()
        .unwrap();
    assert!(
        spirv::export(&without)
            .unwrap_err()
            .to_string()
            .contains("OpTypeStruct would have 70002 words")
    );
}

#[test]
fn id_0_in_debug_information_survives() {
    let words = to_words(&sample("debug-info"));
    let mut list = instructions(&words);
    let position = list
        .iter()
        .position(|(opcode, operands)| *opcode == EXT_INST && operands.len() > 4)
        .unwrap();
    let broken = [&list[position].1[..4], &[0]].concat();
    list[position].1 = &broken;
    let copy = spirv::from_blob(&pack(&assemble(&words, list))).unwrap();
    assert!(
        instructions(&copy)
            .iter()
            .any(|(opcode, operands)| *opcode == EXT_INST && operands[3..] == broken[3..])
    );
}

#[test]
fn an_undefined_id_is_named() {
    let words = to_words(&sample("tiny"));
    let list = instructions(&words)
        .into_iter()
        .map(|(opcode, operands)| (opcode, if opcode == 62 { &[999, 999] } else { operands }));
    assert!(
        spirv::import(&assemble(&words, list))
            .unwrap_err()
            .to_string()
            .contains("%999 is never defined")
    );
}

#[test]
fn a_header_s_merge_moves_with_its_jump() {
    let mut module = spirv::import(&sample("lighting")).unwrap();
    let blocks = module
        .functions()
        .flat_map(|function| module.blocks(function));
    let jumps: Vec<_> = blocks.filter_map(|block| module.jump(block)).collect();
    let file = module.add_string("moved.frag");
    for (line, jump) in (1..).zip(jumps) {
        module
            .set_location(jump, Some(nirpack::ir::Location::new(file, line, 0)))
            .unwrap();
    }
    let words = spirv::export(&module).unwrap();
    let opcodes: Vec<u32> = instructions(&words)
        .iter()
        .map(|(opcode, _)| *opcode)
        .collect();
    // `OpLine` stands before each merge, and a branch just after.
    let merges = opcodes
        .windows(3)
        .filter(|three| matches!(three[1], 246 | 247));
    assert!(merges.clone().count() > 1);
    assert!(
        merges
            .into_iter()
            .all(|three| matches!(three, [8, _, 249..=251]))
    );
}

#[test]
fn the_core_types_cross_threads() {
    fn sent<T: Send + Sync + 'static>(value: T) -> T {
        std::thread::spawn(|| value).join().unwrap()
    }
    let (module, blob) = (
        spirv::import(&sample("tiny")).unwrap(),
        pack(&sample("tiny")),
    );
    assert_eq!(
        sent(nirpack::Decoder::new()).decode(&blob).unwrap(),
        &sent(module)
    );
    assert_eq!(
        sent(nirpack::decode(&[]).unwrap_err()).kind(),
        nirpack::ErrorKind::WrongFormat
    );
}
