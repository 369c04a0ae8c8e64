//! Modules that readers accept although their types make no sense.

use crate::common::*;
use nirpack::ir::*;
use nirpack::{Module, Result, decode, encode};

const TYPES: [&str; 22] = [
    "void",
    "bool",
    "f32",
    "u32",
    "int<0, 1>",
    "int<4294967295, 1>",
    "float<0>",
    "float<1>",
    "vector<f32, 0>",
    "vector<u32, 1>",
    "vector<f32, 4294967295>",
    "vector<vec2, 2>",
    "matrix<f32, 0>",
    "matrix<vector<f32, 0>, 4294967295>",
    "matrix<void, 2>",
    "array<void, 0>",
    "array<vec4, 4294967295>",
    "runtime_array<runtime_array<u32>>",
    "ptr<physical_ssbo, int<24, 0>>",
    "ptr<ubo, void>",
    "image<void, Cube>",
    "sampled_image<u32>",
];

/// A function with a parameter of each type, and code that reads later values and skips blocks.
fn module() -> Module {
    let params = TYPES
        .iter()
        .enumerate()
        .map(|(at, ty)| format!("{ty} %p{at}"));
    let text = format!(
        "decl_function void @f({}) {{
          block entry:
            ptr<ssbo, u32> %field = deref_struct %late, 4294967295
            f32 %load = load_deref %p3
            f32 %clamp = fclamp %clamp, %p4, %p8
            ptr<ssbo, u32> %wild = deref_array_wildcard %field
            u32 %phi = phi dead: %phi
            br entry
          block dead:
            ptr<ssbo, u32> %late = load_deref %late
            br dead
        }}",
        params.collect::<Vec<_>>().join(", ")
    );
    decode(&encode(&nirpack::text::parse(&text).unwrap()).unwrap()).unwrap()
}

type Call = fn(&mut Builder<'_>, Type, Value, Value) -> Result<()>;

const CALLS: &[Call] = &[
    |b, ty, _, _| b.const_int(ty, -1).map(drop),
    |b, ty, _, _| b.const_float(ty, 1.5).map(drop),
    |b, ty, _, _| b.const_bits(ty, 1).map(drop),
    |b, ty, _, _| b.const_null(ty).map(drop),
    |b, ty, _, _| b.vector_type(ty, 2).map(drop),
    |b, ty, _, _| b.matrix_type(ty, 2).map(drop),
    |b, ty, _, _| {
        b.buffer_type("", Layout::Std140, &[Member::new("", ty); 2])
            .map(drop)
    },
    |b, ty, _, _| {
        b.buffer_type("", Layout::Scalar, &[Member::new("", ty)])
            .map(drop)
    },
    |b, ty, x, _| b.deref(x).cast(ty).load().map(drop),
    |b, _, x, y| b.deref(x).index(y).field(0).store(y),
    |b, _, x, y| b.copy(x, y),
    |b, _, x, y| b.store(x, y),
    |b, _, x, y| b.insert(x, &[0], y).map(drop),
    |b, _, x, y| b.shuffle(x, y, &[0, u32::MAX - 1]).map(drop),
    |b, _, x, y| b.tex(Op::ImageLoad, x, &[(TexSrc::Coord, y)]).map(drop),
    |b, _, x, _| b.tex(Op::QuerySize, x, &[]).map(drop),
    |b, _, x, _| b.switch(x, &[-1], |_, _| Ok(())),
    |b, _, x, y| b.for_range(x, y, |_, _| Ok(())),
];

#[test]
fn every_call_gives_an_error_or_a_module_that_survives_the_blob() -> Result<()> {
    let mut module = module();
    let function = module.functions().next().unwrap();
    let values: Vec<Value> = module.params(function).chain(code(&module)).collect();
    let mut types = TYPES
        .iter()
        .zip(&values)
        .map(|(_, &param)| module.type_of(param).unwrap())
        .collect::<Vec<_>>()
        .into_iter()
        .cycle();
    let ops = [
        Op::Vec,
        Op::FAdd,
        Op::IAdd,
        Op::UDiv,
        Op::FDot,
        Op::F2I,
        Op::U2F,
        Op::Bitcast,
        Op::CopyLogical,
        Op::Transpose,
        Op::Determinant,
        Op::MatTimesVec,
        Op::OuterProduct,
        Op::Frexp,
        Op::ExtractDynamic,
    ];
    let mut b = Builder::new(&mut module);
    b.set_position(Position::Before(values[values.len() - 1]))?;
    let (mut made, mut refused) = (0, 0);
    let mut count = |is_ok| *(if is_ok { &mut made } else { &mut refused }) += 1;
    for (&x, &y) in values
        .iter()
        .flat_map(|x| values.iter().map(move |y| (x, y)))
    {
        let ty = types.next().unwrap();
        CALLS
            .iter()
            .for_each(|call| count(call(&mut b, ty, x, y).is_ok()));
        for op in ops {
            count(b.alu(op, &[x, y]).is_ok());
            count(b.alu(op, &[x]).is_ok());
            count(b.alu_as(op, ty, &[x]).is_ok());
        }
    }
    assert!(made > 1000 && refused > 10_000, "{made} and {refused}");
    module.infer_requirements()?;
    assert_eq!(decode(&encode(&module)?)?, module);
    Ok(())
}

#[test]
fn analyses_answer_and_a_clone_is_whole() -> Result<()> {
    let mut module = module();
    let function = module.functions().next().unwrap();
    let [field, load, clamp, wild, phi, _, late, _] = code(&module)[..] else {
        panic!("eight instructions")
    };
    assert_eq!(module.deref_path(wild), [late, field, wild]);
    assert!(!module.can_speculate(load) && !module.can_speculate(wild));
    module.decorate(clamp, Decoration::Volatile, &[]);
    assert!(module.has_side_effects(load) && module.has_side_effects(late));
    assert_eq!(module.saturate_source(clamp), None);
    assert_eq!(Uses::new(&module).users(phi), [phi]);
    let blocks: Vec<Block> = module.blocks(function).collect();
    let dominators = Dominators::new(&Cfg::new(&module, function));
    assert!(!dominators.dominates(blocks[0], blocks[1]));
    assert_fails(module.split_block(phi), "cannot be split before its `phi`");
    assert_fails(module.replace_source(field, late, wild), "its own parent");

    let before = module.clone();
    module.clone_function(function)?;
    module.remove_function(function)?;
    assert_eq!(module, before);
    Ok(())
}
