//! Edits, and what equality and encoding make of them.

use crate::common::*;
use nirpack::ir::*;
use nirpack::{Module, Result, decode, encode};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[track_caller]
fn assert_same(a: &Module, b: &Module) {
    assert_eq!(a, b);
    assert_eq!(encode(a).unwrap(), encode(b).unwrap());
}

#[test]
fn the_order_of_building_does_not_count() -> Result<()> {
    let forwards = built(|b| {
        let (int, float) = (b.int_type(64)?, floats(b, 1)?);
        let (input, output) = (b.input("in", int, 0)?, b.output("out", float, 0)?);
        b.entry_point("main", Stage::Fragment, |b| {
            let value = b.load(input)?;
            let converted = b.alu_as(Op::I2F, float, &[value])?;
            let half = halves(b, 1)?;
            b.store(output, half)?;
            b.store(output, converted)
        })?;
        Ok(())
    })?;
    let backwards = shader(Stage::Fragment, |b| {
        let (half, float, _unused) = (halves(b, 1)?, floats(b, 1)?, halves(b, 4)?);
        let int = b.int_type(64)?;
        // Only the order of variables counts.
        let (input, output) = (b.input("in", int, 0)?, b.output("out", float, 0)?);
        let store = b.store_with(output, half, MemoryAccess::None, None)?;
        b.set_position(Position::Before(store))?;
        let value = b.load(input)?;
        b.set_position(Position::After(store))?;
        let converted = b.alu_as(Op::I2F, float, &[value])?;
        b.store(output, converted)?;
        b.module_mut().move_to(converted, Position::After(value))
    })?;
    assert_same(&forwards, &backwards);
    Ok(())
}

#[test]
fn what_is_added_and_removed_leaves_no_trace() -> Result<()> {
    let original = decode(&encode(&sample("debug-lines"))?)?;
    let mut module = original.clone();
    let last = *code(&module).last().unwrap();
    let function = module.function_of(module.block_of(last).unwrap());
    let mut b = Builder::new(&mut module);
    b.set_position(Position::Before(last))?;
    let double = b.float_type(64)?;
    let variable = b.variable("extra", Mode::Private, double, VarData::new())?;
    let (load, block) = (b.load(variable)?, b.block()?);
    module.set_name(load, "loaded");
    let clone = module.clone_function(function)?;
    assert_ne!(module, original);
    module.remove_function(clone)?;
    module.remove_block(block)?;
    module.remove(variable)?;
    assert_fails(encode(&module), "was removed");
    module.remove(load)?;
    assert_same(&module, &original);
    Ok(())
}

#[test]
fn a_clone_can_stand_in_for_its_original() -> Result<()> {
    for name in ["optimized", "debug-lines", "mediump"] {
        let original = sample(name);
        let mut module = original.clone();
        let entry = original.entry_points().next().unwrap();
        let functions: Vec<Function> = original.functions().collect();
        let clones = functions
            .iter()
            .map(|&function| module.clone_function(function))
            .collect::<Result<Vec<_>>>()?;
        let clone_of = |function| {
            clones[functions
                .iter()
                .position(|&found| found == function)
                .unwrap()]
        };
        for call in all(&module, Op::Call) {
            module.set_operand(call, 0, clone_of(module.callee(call).unwrap()))?;
        }
        functions
            .iter()
            .try_for_each(|&function| module.remove_function(function))?;
        assert_eq!(module.entry_points().count(), 0);
        let main = clone_of(entry.function);
        module.add_entry_point(
            &entry.name,
            entry.stage,
            main,
            &entry.interface.values().collect::<Vec<_>>(),
        );
        for (mode, arguments) in original.execution_modes(entry.function) {
            module.add_execution_mode(main, mode, &arguments.collect::<Vec<_>>());
        }
        assert_same(&module, &original);
    }
    Ok(())
}

#[test]
fn a_prototype_keeps_the_signature_and_names_but_no_code() -> Result<()> {
    let mut module = sample("lighting");
    let function = module
        .functions()
        .find(|&function| module.params(function).len() > 0)
        .unwrap();
    let copy = module.clone_prototype(function)?;
    let describe = |function| {
        (
            module.name(function),
            module.function_type(function),
            module
                .params(function)
                .map(|param| module.name(param))
                .collect::<Vec<_>>(),
        )
    };
    assert_eq!(describe(copy), describe(function));
    assert_eq!(module.blocks(copy).count(), 0);
    assert_ne!(module.params(copy).next(), module.params(function).next());
    Ok(())
}

#[test]
fn replacing_a_variable_changes_its_uses_and_interfaces() -> Result<()> {
    let writes_to = |name: &'static str| {
        shader(Stage::Fragment, move |b| {
            let (float, half) = (floats(b, 1)?, halves(b, 1)?);
            let output = b.output(name, float, 0)?;
            b.store(output, half)
        })
    };
    let mut module = writes_to("old")?;
    let old = module.variables().next().unwrap();
    let mut b = Builder::new(&mut module);
    let (float, half) = (floats(&mut b, 1)?, halves(&mut b, 1)?);
    let new = b.output("new", float, 0)?;
    assert_fails(module.replace_all_uses(old, half), "another type");
    module.replace_all_uses(old, new)?;
    module.remove(old)?;
    assert_same(&module, &writes_to("new")?);

    module.remove(all(&module, Op::StoreDeref)[0])?;
    module.remove(new)?;
    assert_same(&module, &shader(Stage::Fragment, |_| Ok(()))?);
    module.remove_entry_point("main", Stage::Fragment)?;
    assert_eq!(
        module
            .execution_modes(module.functions().next().unwrap())
            .count(),
        0
    );
    Ok(())
}

#[test]
fn no_edit_makes_a_deref_its_own_parent() -> Result<()> {
    shader(Stage::Kernel, |b| {
        let float = floats(b, 1)?;
        let (local, ty) = (b.local("", float)?, b.pointer_type(Mode::Function, float)?);
        let inner = b.deref(local).cast(ty).pointer()?;
        let outer = b.deref(inner).cast(ty).pointer()?;
        let load = b.load(local)?;
        let module = b.module_mut();
        assert_fails(module.set_operand(inner, 0, outer), "its own parent");
        assert_fails(module.set_operand(inner, 1, outer), "`deref_cast` takes");
        module.replace_all_uses(local, outer)?;
        assert_eq!(
            module.deref_path(module.sources(load).next().unwrap()),
            [local, inner, outer]
        );
        Ok(())
    })
    .map(drop)
}

#[test]
fn removing_a_block_drops_its_phi_sources() -> Result<()> {
    let mut module = shader(Stage::GLCompute, |b| {
        let yes = b.const_bool(true);
        b.if_else_value(yes, |b| Ok(b.const_u32(1)), |b| Ok(b.const_u32(2)))
            .map(drop)
    })?;
    let blocks: Vec<Block> = module.blocks(module.functions().next().unwrap()).collect();
    module.remove(module.jump(blocks[0]).unwrap())?;
    module.clear_merge(blocks[0])?;
    module.remove_block(blocks[1])?;
    let mut b = Builder::new(&mut module);
    assert_fails(b.set_position(Position::End(blocks[1])), "was removed");
    b.set_position(Position::End(blocks[0]))?;
    b.br(blocks[2])?;
    b.finish()?;
    let module = exported(&module);
    let sources = module.phi_sources(all(&module, Op::Phi)[0]);
    assert_eq!(
        sources
            .map(|(_, value)| module.const_int(value))
            .collect::<Vec<_>>(),
        [Some(2)]
    );
    Ok(())
}

/// One edit, on handles that may be stale or unfit.
fn edit(
    module: &mut Module,
    kind: u8,
    (x, y): (Value, Value),
    (p, q): (Block, Block),
) -> Result<()> {
    match kind {
        0 => module.remove(x),
        1 => module.move_to(x, Position::After(y)),
        2 => module.move_to(x, Position::Start(p)),
        3 => module.set_operand(x, y.index() % 2, y),
        4 => module.replace_all_uses(x, y),
        5 => module.split_block(x).map(drop),
        6 => module.remove_block(p),
        7 => module.clone_function(module.function_of(p)).map(drop),
        8 => module.remove_function(module.function_of(p)),
        9 => module.set_selection_merge(p, q, SelectionControl::None),
        10 => module.move_block_after(p, q),
        11 => module.set_initializer(x, Some(y)),
        12 => module.set_phi_sources(x, &[(p, y)]),
        _ => {
            let mut b = Builder::new(module);
            b.set_position(Position::Before(x))?;
            b.repeat(|b| b.alu(Op::Mov, &[y]))?;
            b.finish()
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_edits_leave_queries_safe_and_encoding_honest(edits in prop::collection::vec((0..14u8, any::<[u16; 4]>()), 1..5)) {
        let mut module = sample("optimized");
        let values: Vec<Value> = module.globals().chain(code(&module)).collect();
        let blocks: Vec<Block> = module.functions().flat_map(|function| module.blocks(function)).collect();
        for (kind, [x, y, p, q]) in edits {
            let (value, block) = (|at| values[usize::from(at) % values.len()], |at| blocks[usize::from(at) % blocks.len()]);
            let _ = edit(&mut module, kind, (value(x), value(y)), (block(p), block(q)));
        }
        let uses = Uses::new(&module);
        for value in values {
            let _ = (module.has_side_effects(value), module.deref_root(value), module.saturate_source(value), uses.is_used(value));
        }
        module.functions().for_each(|function| drop(Dominators::new(&Cfg::new(&module, function))));
        let _ = (nirpack::text::print(&module), nirpack::spirv::export(&module));
        if let Ok(blob) = encode(&module) {
            prop_assert_eq!(decode(&blob).unwrap(), module);
        }
    }
}

#[test]
fn removing_an_entry_point_or_a_function_leaves_other_modes() -> Result<()> {
    let mut module = Module::new();
    let mut b = Builder::new(&mut module);
    let void = b.void_type();
    let main = b.entry_point("main", Stage::Fragment, |_| Ok(()))?;
    let (later, other) = (
        b.prototype("later", void, &[])?,
        b.prototype("other", void, &[])?,
    );
    for function in [main, later] {
        module.add_execution_mode(function, ExecutionMode::EarlyFragmentTests, &[]);
    }
    module.remove_function(other)?;
    module.remove_entry_point("main", Stage::Fragment)?;
    assert_eq!(
        [main, later].map(|function| module.execution_modes(function).count()),
        [0, 1]
    );
    Ok(())
}

#[test]
fn a_phi_comes_to_read_itself_only_around_a_loop() -> Result<()> {
    // With no merges, only the jumps show that `latch` follows `head`, and `entry` does not.
    let mut module: Module = "decl_function u32 @f(u32 %start, bool %more) {
      block entry:
        br head
      block head:
        u32 %x = phi entry: %start, latch: %start
        br_if %more, latch, done
      block latch:
        br head
      block done:
        return_value %start
    }"
    .parse()?;
    let (phi, end) = (all(&module, Op::Phi)[0], all(&module, Op::ReturnValue)[0]);
    let start = module.sources(end).next().unwrap();
    module.replace_all_uses(start, phi)?;
    assert_eq!(
        Vec::from_iter(module.sources(phi).chain(module.sources(end))),
        [start, phi, phi]
    );
    Ok(())
}
