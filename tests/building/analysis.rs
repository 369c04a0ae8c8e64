//! Control flow, uses, constants and effects.

use crate::common::*;
use nirpack::ir::*;
use nirpack::{Module, Result};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A function whose first block jumps to the first of `edges`' blocks, and each to those it lists.
fn graph(edges: &[Vec<usize>]) -> Result<(Module, Function, Vec<Block>)> {
    let (mut module, mut blocks) = (Module::new(), Vec::new());
    let mut b = Builder::new(&mut module);
    let (void, selector) = (b.void_type(), b.const_u32(0));
    let function = b.function("", void, &[], |b, _| {
        blocks = edges.iter().map(|_| b.block()).collect::<Result<_>>()?;
        b.br(blocks[0])?;
        for (&block, targets) in blocks.iter().zip(edges) {
            b.set_position(Position::End(block))?;
            let cases: Vec<(i64, Block)> = (0..)
                .zip(targets.iter().map(|&target| blocks[target % edges.len()]))
                .collect();
            match cases.split_first() {
                Some((&(_, default), cases)) => b.br_table(selector, default, cases)?,
                None => b.return_void()?,
            }
        }
        Ok(())
    })?;
    Ok((module, function, blocks))
}

fn reached_without(module: &Module, start: Block, avoided: Option<Block>) -> Vec<Block> {
    let (mut pending, mut reached) = (vec![start], Vec::new());
    while let Some(block) = pending.pop() {
        if Some(block) != avoided && !reached.contains(&block) {
            reached.push(block);
            pending.extend(module.successors(block));
        }
    }
    reached
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn dominators_match_their_definition(edges in prop::collection::vec(prop::collection::vec(0..60usize, 0..4), 1..16)) {
        let (module, function, blocks) = graph(&edges).unwrap();
        let cfg = Cfg::new(&module, function);
        let dominators = Dominators::new(&cfg);
        let reachable = reached_without(&module, blocks[0], None);
        let rank = |block| cfg.reverse_postorder().iter().position(|&found| found == block);
        for &a in &blocks {
            prop_assert_eq!(cfg.is_reachable(a), reachable.contains(&a));
            let sources: Vec<Block> = module.blocks(function).filter(|&from| module.successors(from).any(|to| to == a)).collect();
            prop_assert_eq!(cfg.predecessors(a), sources);
            let around = reached_without(&module, blocks[0], Some(a));
            for &b in &reachable {
                prop_assert_eq!(dominators.dominates(a, b), !around.contains(&b));
                if a != b && !around.contains(&b) {
                    prop_assert!(rank(a) < rank(b) && dominators.dominates(a, dominators.immediate(b).unwrap()));
                }
            }
        }
    }

    #[test]
    fn post_dominators_match_their_definition(edges in prop::collection::vec(prop::collection::vec(0..60usize, 0..3), 1..16)) {
        let (module, function, blocks) = graph(&edges).unwrap();
        let post = PostDominators::new(&Cfg::new(&module, function));
        let reachable = reached_without(&module, blocks[0], None);
        let can_leave = |start, avoided| reached_without(&module, start, avoided).into_iter().any(|block| module.successors(block).next().is_none());
        let always_ends = reachable.iter().all(|&block| can_leave(block, None));
        for &a in &blocks {
            for &b in &reachable {
                let is_on_every_path = !can_leave(b, Some(a));
                prop_assert!(is_on_every_path || !post.post_dominates(a, b));
                prop_assert!(!always_ends || is_on_every_path == post.post_dominates(a, b));
                let is_above = post.immediate(b).is_some_and(|next| post.post_dominates(a, next));
                prop_assert_eq!(post.post_dominates(a, b), a == b || is_above);
            }
        }
    }
}

#[test]
fn an_endless_loop_ends_where_it_jumps_back() -> Result<()> {
    // The first block leads to a return, and to a loop around a diamond.
    let edges = [&[1, 2][..], &[], &[3, 4], &[5], &[5], &[2]].map(Vec::from);
    let (module, function, blocks) = graph(&edges)?;
    let post = PostDominators::new(&Cfg::new(&module, function));
    let latch = Some(blocks[5]);
    assert_eq!(
        Vec::from_iter(blocks.iter().map(|&block| post.immediate(block))),
        [None, None, latch, latch, latch, None]
    );
    Ok(())
}

#[test]
fn a_long_chain_of_blocks_needs_no_deep_stack() {
    let check = || {
        let edges: Vec<Vec<usize>> = (1..=20_000).map(|next| vec![next, 0]).collect();
        let (module, function, blocks) = graph(&edges).unwrap();
        let dominators = Dominators::new(&Cfg::new(&module, function));
        assert_eq!(dominators.immediate(blocks[19_999]), Some(blocks[19_998]));
    };
    std::thread::Builder::new()
        .stack_size(256 << 10)
        .spawn(check)
        .unwrap()
        .join()
        .unwrap();
}

#[test]
fn uses_count_sources_and_types_but_not_interfaces() -> Result<()> {
    let mut module = shader(Stage::Fragment, |b| {
        let float = floats(b, 1)?;
        b.array_type(float, 9)?;
        let input = b.input("", float, 0)?;
        let value = b.load(input)?;
        b.alu(Op::FMul, &[value, value]).map(drop)
    })?;
    let length = Builder::new(&mut module).const_u32(9);
    let input = module.variables().next().unwrap();
    let [load, product, _] = code(&module)[..] else {
        panic!("three instructions")
    };
    let uses = Uses::new(&module);
    assert_eq!(uses.users(load), [product, product]);
    assert_eq!(
        [input, length, product].map(|value| uses.is_used(value)),
        [true, true, false]
    );
    module.remove(product)?;
    module.remove(load)?;
    assert!(!Uses::new(&module).is_used(input));
    Ok(())
}

#[test]
fn unit_constants_are_known_in_every_type() -> Result<()> {
    let mut module = Module::new();
    let b = &mut Builder::new(&mut module);
    let mut cases = vec![
        (b.const_bool(false), 0),
        (b.const_bool(true), 1),
        (b.const_f32(-0.0), 0),
    ];
    let (byte, brain) = (
        b.uint_type(8)?,
        b.encoded_float_type(FloatEncoding::BFloat16KHR)?,
    );
    for number in -2..=2 {
        for ty in [b.vector_type(byte, 3)?, b.int_type(16)?, b.int_type(64)?] {
            cases.push((b.const_int(ty, number)?, number));
        }
        for ty in [floats(b, 4)?, b.float_type(16)?, b.float_type(64)?, brain] {
            cases.push((b.const_float(ty, number as f64)?, number));
        }
    }
    let (vec2, parts) = (floats(b, 2)?, [b.const_f32(0.0), b.const_f32(1.0)]);
    cases.extend([
        (b.const_null(vec2)?, 0),
        (b.const_composite(vec2, &parts)?, 9),
        (b.spec_constant("", 0, parts[1])?, 9),
    ]);
    for (value, number) in cases {
        let found = [
            module.is_zero(value),
            module.is_one(value),
            module.is_negative_one(value),
        ];
        assert_eq!(
            found,
            [0, 1, -1].map(|unit| unit == number),
            "{value:?} is {number}"
        );
    }
    Ok(())
}

#[test]
fn saturate_is_matched_in_each_spelling() -> Result<()> {
    shader(Stage::Fragment, |b| {
        let (x, zero, one) = (halves(b, 1)?, b.const_f32(0.0), b.const_f32(1.0));
        let (floored, capped) = (b.alu(Op::FMax, &[zero, x])?, b.alu(Op::NMin, &[x, one])?);
        let cases = [
            (Op::FClamp, &[x, zero, one][..], true),
            (Op::FMin, &[floored, one], true),
            (Op::NMax, &[zero, capped], true),
            (Op::FClamp, &[x, one, zero], false),
            (Op::FMin, &[floored, zero], false),
            (Op::FMin, &[capped, one], false),
        ];
        for (op, sources, matches) in cases {
            let value = b.alu(op, sources)?;
            assert_eq!(
                b.module().saturate_source(value),
                matches.then_some(x),
                "{op} {sources:?}"
            );
        }
        Ok(())
    })
    .map(drop)
}

#[test]
fn volatile_reads_and_atomics_have_side_effects() -> Result<()> {
    shader(Stage::GLCompute, |b| {
        let (uint, volatile) = (b.uint_type(32)?, VarData::new().with(Qualifier::Volatile));
        let members = [
            Member::new("plain", uint),
            Member::new("shaky", uint).with_data(volatile),
        ];
        let block = b.buffer_type("", Layout::Std430, &members)?;
        let (data, shared) = (
            b.resource("", Mode::Ssbo, block, 0, 0)?,
            b.variable("", Mode::Shared, uint, volatile)?,
        );
        let plain = b.deref(data).member("plain").pointer()?;
        let atomic = [
            plain.into(),
            Scope::Device.into(),
            MemorySemantics::Relaxed.into(),
        ];
        let (one, half, float) = (b.const_u32(1), halves(b, 1)?, floats(b, 1)?);
        let pure = [
            plain,
            b.load(plain)?,
            b.intrinsic(Op::SatConvertUToS, Some(uint), &[one.into()])?,
            b.intrinsic(Op::OpenclSin, Some(float), &[half.into()])?,
        ];
        let effects = [
            b.deref(data).member("shaky").load()?,
            b.load(data)?,
            b.load(shared)?,
            b.load_with(plain, MemoryAccess::Volatile, None)?,
            b.intrinsic(Op::AtomicLoad, Some(uint), &atomic)?,
            b.intrinsic(Op::OpenclSincos, Some(float), &[half.into(), shared.into()])?,
        ];
        assert_eq!(
            pure.map(|value| b.module().has_side_effects(value)),
            [false; 4]
        );
        assert_eq!(
            effects.map(|value| b.module().has_side_effects(value)),
            [true; 6]
        );
        Ok(())
    })
    .map(drop)
}

#[test]
fn a_read_through_a_parameter_is_volatile_only_if_something_is_declared_so() -> Result<()> {
    let reader: Module = "decl_function u32 @read(ptr<global, u32> %from) {
        u32 %x = load_deref %from
        return_value %x
    }"
    .parse()?;
    let load = code(&reader)[0];
    assert!(!reader.has_side_effects(load));

    let mut edited = reader.clone();
    let param = edited.sources(load).next().unwrap();
    edited.decorate(param, Decoration::Volatile, &[]);
    assert!(edited.has_side_effects(load));

    let mut linked = reader.clone();
    let function = edited.functions().next().unwrap();
    Copier::new(&edited)?.function(&mut Builder::new(&mut linked), function)?;
    assert!(linked.has_side_effects(load));

    let mut decoder = nirpack::Decoder::new();
    for (module, is_volatile) in [(&reader, false), (&edited, true), (&reader, false)] {
        let decoded = decoder.decode(&nirpack::encode(module)?)?;
        assert_eq!(decoded.has_side_effects(load), is_volatile);
    }
    Ok(())
}

#[test]
fn a_guarded_load_and_division_can_be_reordered_but_not_speculated() {
    let module = case("guarded");
    for value in [Op::LoadDeref, Op::UDiv].map(|op| all(&module, op)[0]) {
        assert!(module.can_reorder(value) && !module.can_speculate(value));
    }
    assert!(module.can_speculate(all(&module, Op::INe)[0]));
}

#[test]
fn only_what_is_defined_for_all_its_sources_can_be_speculated() -> Result<()> {
    let cases = [
        ("f32 %x = fdiv %f, %f", true),
        ("u32 %x = ishl %u, %u", true),
        ("u32 %x = umod %u, 0xffffffffu", true),
        ("u32 %x = irem %u, 0xffffffffu", false),
        ("u32 %x = idiv %u, 3u", true),
        ("u32 %x = udiv %u, 0u", false),
        ("uvec2 %x = udiv %v, uvec2(1u, 2u)", true),
        ("uvec2 %x = udiv %v, uvec2(1u, 0u)", false),
        ("u32 %x = extract_dynamic %v, 1u", true),
        ("u32 %x = extract_dynamic %v, 2u", false),
        ("uvec2 %x = insert_dynamic %v, 0u, %u", false),
        ("u32 %x = iadd %u, %u [no_signed_wrap]", false),
        ("u32 %x = f2u %f", false),
        ("u32 %x = f2u %f [decorate(SaturatedConversion)]", true),
        ("f32 %x = ddx %f", false),
        ("f32 %x = opencl_sin %f", true),
        ("uvec2 %x = load_deref @input", true),
        ("uvec2 %x = load_deref @private", false),
        ("ptr<shader_in, u32> %x = deref_array @input, %u", false),
        (
            "ptr<shader_in, u32> %p = deref_array @input, 1u\nu32 %x = load_deref %p",
            true,
        ),
        (
            "ptr<shader_in, u32> %p = deref_array @input, %u\nu32 %x = load_deref %p",
            false,
        ),
        ("ptr<ubo, u32> %x = deref_struct @buffer, 0", true),
        ("$Block %x = load_deref @buffer", false),
    ];
    for (lines, wanted) in cases {
        let module: Module = format!(
            "struct $Block [block] {{ u32 [offset=0] }}
            decl_var ubo $Block @buffer
            decl_var shader_in uvec2 @input
            decl_var private uvec2 @private
            decl_function void @f(f32 %f, u32 %u, uvec2 %v) {{\n{lines}\nreturn\n}}"
        )
        .parse()?;
        let value = code(&module)[lines.lines().count() - 1];
        assert_eq!(module.can_speculate(value), wanted, "{lines}");
    }
    Ok(())
}

#[test]
fn ops_that_mix_components_are_told_apart() {
    use Op as O;
    let apart = [
        O::Mov,
        O::FAdd,
        O::Bcsel,
        O::F2I,
        O::ULt,
        O::Ldexp,
        O::Ddx,
        O::OpenclFmin,
    ];
    assert_eq!(apart.map(Op::is_per_component), [true; 8]);
    let mixing = [
        O::Normalize,
        O::Cross,
        O::Reflect,
        O::Refract,
        O::FaceForward,
        O::FDot,
        O::BAny,
        O::Bitcast,
        O::Swizzle,
        O::VecTimesScalar,
        O::Modf,
        O::PackHalf2x16,
        O::LoadDeref,
        O::OpenclCross,
    ];
    assert_eq!(mixing.map(Op::is_per_component), [false; 14]);
}
