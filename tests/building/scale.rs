//! Large and deep modules, on a small stack. Each is sized so that quadratic work would take minutes.

use crate::common::*;
use nirpack::ir::*;
use nirpack::{ErrorKind, Module, Result};

const N: u32 = 30_000;

fn on_small_stack(test: fn() -> Result<()>) {
    let thread = std::thread::Builder::new().stack_size(256 << 10);
    thread.spawn(test).unwrap().join().unwrap().unwrap();
}

/// `line` for each number from 1 to `count`, with `#` for the number and `~` for the one before.
fn lines(count: u32, line: &str) -> String {
    let fill = |at: u32| {
        line.replace('#', &at.to_string())
            .replace('~', &(at - 1).to_string())
            + "\n"
    };
    (1..=count).map(fill).collect()
}

fn every_load_must_stay(module: &Module) -> bool {
    let loads = all(module, Op::LoadDeref);
    !loads.is_empty() && loads.iter().all(|&load| module.has_side_effects(load))
}

#[test]
fn loads_along_a_long_chain_are_built_and_judged() {
    on_small_stack(|| {
        let mut module = Module::new();
        let mut b = Builder::new(&mut module);
        let (uint, one) = (b.uint_type(32)?, b.const_u32(1));
        let root = b.variable(
            "",
            Mode::Shared,
            uint,
            VarData::new().with(Qualifier::Volatile),
        )?;
        let mut pointer = root;
        b.entry_point("main", Stage::GLCompute, |b| {
            (0..N / 2).try_for_each(|_| {
                pointer = b.deref(pointer).ptr_as_array(one).pointer()?;
                b.load(pointer).map(drop)
            })
        })?;
        assert_eq!(module.deref_root(pointer), root);
        assert!(every_load_must_stay(&module));
        Ok(())
    });
}

#[test]
fn loads_of_a_wide_struct_are_judged() {
    on_small_stack(|| {
        let module = shader(Stage::GLCompute, |b| {
            let plain = Member::new("", b.uint_type(32)?);
            let mut members = vec![plain; N as usize];
            members.push(plain.with_data(VarData::new().with(Qualifier::Volatile)));
            let ty = b.struct_type("", &members)?;
            let local = b.local("", ty)?;
            (0..N).try_for_each(|_| b.load(local).map(drop))
        })?;
        assert!(every_load_must_stay(&module));
        Ok(())
    });
}

#[test]
fn a_source_is_replaced_in_a_wide_instruction() {
    on_small_stack(|| {
        let mut module = Module::new();
        let mut b = Builder::new(&mut module);
        let (uint, old, new) = (b.uint_type(32)?, b.const_u32(0), b.const_u32(1));
        let ty = b.array_type(uint, 4 * N)?;
        b.entry_point("main", Stage::GLCompute, |b| {
            let array = b.alu_as(Op::Vec, ty, &vec![old; 4 * N as usize])?;
            b.module_mut().replace_source(array, old, new)?;
            assert!(b.module().sources(array).all(|source| source == new));
            Ok(())
        })
        .map(drop)
    });
}

#[test]
fn a_loop_carries_many_values() {
    on_small_stack(|| {
        let module = shader(Stage::GLCompute, |b| {
            let (zero, one) = (b.const_u32(0), b.const_u32(1));
            b.for_range(zero, one, |b, _| {
                let phis = (0..N).map(|_| b.carry(zero)).collect::<Result<Vec<_>>>()?;
                phis.into_iter().try_for_each(|phi| b.set_next(phi, one))
            })
        })?;
        let phis = all(&module, Op::Phi);
        assert!(phis.len() == N as usize + 1 && phis.is_sorted());
        assert!(
            phis[1..]
                .iter()
                .all(|&phi| module.sources(phi).any(|next| module.is_one(next)))
        );
        Ok(())
    });
}

#[test]
fn types_that_differ_only_in_stride_are_interned() {
    on_small_stack(|| {
        let mut module = Module::new();
        let mut b = Builder::new(&mut module);
        let uint = b.uint_type(32)?;
        let array = b.runtime_array_type(uint)?;
        let mut make = || {
            (1..=N)
                .map(|stride| b.strided_type(array, stride))
                .collect::<Result<Vec<_>>>()
        };
        assert!(make()? == make()?);
        assert_eq!(module.types().len(), N as usize + 2);
        Ok(())
    });
}

/// Each level has `width` structs of two members, shuffled in two ways, so that nearly every pair
/// of them meets.
#[test]
fn tangled_structs_are_matched_and_laid_out() {
    on_small_stack(|| {
        let (width, depth) = (N as usize / 30 + 1, 24);
        let mut module = Module::new();
        let mut b = Builder::new(&mut module);
        let mut tangle = |factor: usize| {
            let mut level = vec![b.uint_type(32)?; width];
            for _ in 0..depth {
                let member = |at: usize| Member::new("", level[at % width]);
                let make = |at| b.struct_type("", &[member(at * factor), member(at * factor + 1)]);
                level = (0..width).map(make).collect::<Result<_>>()?;
            }
            Result::Ok(level[0])
        };
        let (first, second) = (tangle(2)?, tangle(3)?);
        let members = [Member::new("", first), Member::new("", second)];
        let block = b.buffer_type("", Layout::Std430, &members)?;
        assert_eq!(b.module().data((block, 1)).offset(), Some(4 << depth));
        b.function("", second, &[first], |b, params| {
            let copy = b.alu_as(Op::CopyLogical, second, params)?;
            b.return_value(copy)
        })
        .map(drop)
    });
}

#[test]
fn the_deepest_types_and_long_constants_are_handled() {
    on_small_stack(|| {
        let module = shader(Stage::GLCompute, |b| {
            let (mut ty, one) = (b.uint_type(16)?, b.const_u32(1));
            for _ in 0..510 {
                let array = b.array_type(ty, 1)?;
                ty = b.struct_type("", &[Member::new("", array)])?;
            }
            let block = b.buffer_type("", Layout::Std430, &[Member::new("", ty)])?;
            let buffer = b.resource("", Mode::Ssbo, block, 0, 0)?;
            b.load(buffer)?;
            let sum =
                b.specialized(|b| (0..N).try_fold(one, |sum, _| b.alu(Op::IAdd, &[sum, one])))?;
            b.alu(Op::Mov, &[sum]).map(drop)
        })?;
        assert!(has(&module, Capability::StorageBuffer16BitAccess));
        Ok(())
    });
}

#[test]
fn many_entry_points_that_share_a_long_function_are_completed() {
    on_small_stack(|| {
        let count = N / 3;
        let text = format!(
            "decl_var shader_out f32 @depth [built_in=FragDepth]\n{}{}
            decl_function void @shared() {{\n{}return\n}}\n{}",
            lines(count, "decl_var shader_out i32 @layer# [built_in=Layer]"),
            lines(count, "entry_point Fragment, @f#, \"f#\""),
            lines(count, "store_deref @depth, 0.5"),
            lines(
                count,
                "decl_function void @f#() {\nvoid %r = call @shared\nreturn\n}"
            ),
        );
        let mut module = nirpack::text::parse(&text)?;
        module.infer_requirements()?;
        assert!(
            module
                .entry_points()
                .all(|entry| entry.interface.len() == 1)
        );
        let last = module.entry_points().last().unwrap().function;
        assert_eq!(module.execution_modes(last).count(), 2);
        Ok(())
    });
}

#[test]
fn interfaces_of_quadratic_size_are_refused() {
    on_small_stack(|| {
        let count = N / 6;
        let text = format!(
            "{}{}decl_function void @f() {{\n{}return\n}}",
            lines(count, "decl_var shader_out f32 @v#"),
            lines(count, "entry_point Vertex, @f, \"f#\""),
            lines(count, "store_deref @v#, 0.5"),
        );
        let mut module = nirpack::text::parse(&text)?;
        assert_eq!(
            module.infer_requirements().unwrap_err().kind(),
            ErrorKind::Limit
        );
        assert_eq!(module.capabilities().count(), 0);
        Ok(())
    });
}

#[test]
fn many_unknown_capabilities_are_kept() {
    on_small_stack(|| {
        let mut module = nirpack::text::parse(&lines(N, "capability 900#"))?;
        module.infer_requirements()?;
        assert!(module.capabilities().count() > N as usize && has(&module, Capability::Shader));
        Ok(())
    });
}

#[test]
fn pointers_with_long_chains_and_many_uses_are_surveyed() {
    on_small_stack(|| {
        let count = N / 2;
        let text = format!(
            "decl_var ssbo u32 @v\ndecl_function void @f() {{\nblock entry:
            ptr<ssbo, u32> %p0 = deref_ptr_as_array @v, 1u\n{}ptr<ssbo, u32> %phi = phi {}entry: @v\n{}return\n}}",
            lines(count, "ptr<ssbo, u32> %p# = deref_ptr_as_array %p~, 1u"),
            lines(count, "entry: %p#,").replace('\n', " "),
            lines(count, "bool %e# = ptr_equal %phi, %phi"),
        );
        let mut module = nirpack::text::parse(&text)?;
        module.infer_requirements()?;
        assert!(has(&module, Capability::VariablePointersStorageBuffer));
        assert!(!has(&module, Capability::VariablePointers));
        Ok(())
    });
}

#[test]
fn a_long_function_is_cloned_and_its_uses_listed() {
    on_small_stack(|| {
        let mut module = shader(Stage::GLCompute, |b| {
            let done = b.const_bool(true);
            b.repeat(|b| (0..N).try_for_each(|_| b.break_if(done)))
        })?;
        let function = module.functions().next().unwrap();
        let copy = module.clone_function(function)?;
        let (blocks, cfg): (Vec<_>, _) = (module.blocks(copy).collect(), Cfg::new(&module, copy));
        let exit = blocks[blocks.len() - 1];
        assert_eq!(cfg.predecessors(exit).len(), N as usize);
        assert_eq!(Dominators::new(&cfg).immediate(exit), Some(blocks[2]));
        let done = module.globals().next().unwrap();
        assert_eq!(Uses::new(&module).users(done).len(), 2 * N as usize);
        Ok(())
    });
}

#[test]
fn many_values_are_replaced_and_many_calls_are_inlined() {
    on_small_stack(|| {
        let mut module = built(|b| {
            let uint = b.uint_type(32)?;
            let flip = b.function("flip", uint, &[uint], |b, x| {
                b.alu(Op::INot, x).and_then(|y| b.return_value(y))
            })?;
            let last = b.variable("", Mode::Shared, uint, VarData::new())?;
            b.entry_point("main", Stage::GLCompute, |b| {
                let first = b.load(last)?;
                (0..N / 3)
                    .try_fold(first, |value, _| b.call(flip, &[value]))
                    .and_then(|value| b.store(last, value))
            })
            .map(drop)
        })?;
        crate::optimizing::passes::optimize(&mut module)?;
        assert_eq!(
            (all(&module, Op::INot).len(), all(&module, Op::Call).len()),
            (N as usize / 3, 0)
        );
        Ok(())
    });
}

#[test]
fn a_large_module_is_finished_after_each_small_edit() {
    on_small_stack(|| {
        let function = "decl_function u32 @f#(u32 %x) {\nu32 %y = call @f~, %x\nreturn_value %y\n}";
        let first = "decl_function u32 @f0(u32 %x) {\nreturn_value %x\n}\n";
        let mut module: Module = (first.to_owned() + &lines(N / 2, function)).parse()?;
        for call in all(&module, Op::Call).into_iter().step_by(10) {
            let mut b = Builder::new(&mut module);
            b.set_position(Position::After(call))?;
            b.alu(Op::INot, &[call])?;
            b.finish()?;
        }
        assert_eq!(all(&module, Op::INot).len(), N as usize / 20);
        Ok(())
    });
}
