//! Changing ops, types and modes, cloning, use lists, and the analyses of flow.

use crate::common::*;
use nirpack::ir::*;
use nirpack::{Module, Result};

#[test]
fn a_variable_changes_its_mode_and_its_chains_follow() -> Result<()> {
    let mut module = shader(Stage::GLCompute, |b| {
        let pair = floats(b, 2).and_then(|pair| b.array_type(pair, 2))?;
        let variable = b.variable("cells", Mode::Private, pair, VarData::new())?;
        b.deref(variable).element(1).element(0).load().map(drop)
    })?;
    let (variable, load) = (
        module.variables().next().unwrap(),
        all(&module, Op::LoadDeref)[0],
    );
    for mode in [Mode::Shared, Mode::Function, Mode::Private] {
        let mut b = Builder::new(&mut module);
        b.set_position(Position::Before(load))?;
        b.set_mode(variable, mode)?;
        b.finish()?;
        assert_eq!(
            module.mode(module.sources(load).next().unwrap()),
            Some(mode)
        );
        assert_eq!(
            exported(&module).variables().count(),
            usize::from(mode != Mode::Function)
        );
    }
    Ok(())
}

#[test]
fn a_new_type_reaches_the_loads_and_finish_checks_their_users() -> Result<()> {
    let module = shader(Stage::GLCompute, |b| {
        let local = floats(b, 2).and_then(|pair| b.local("", pair))?;
        let x = b.deref(local).element(0).load()?;
        b.alu(Op::FNeg, &[x]).map(drop)
    })?;
    let [local, _, load, negated, _] = code(&module)[..] else {
        panic!("five instructions")
    };
    let change = |mends: bool| {
        let mut module = module.clone();
        let mut b = Builder::new(&mut module);
        let int = b.int_type(32)?;
        let pointer = b
            .vector_type(int, 2)
            .and_then(|pair| b.pointer_type(Mode::Function, pair))?;
        b.set_type(local, pointer)?;
        assert_eq!(b.module().type_of(load), Some(int));
        assert_fails(b.set_op(negated, Op::LoadDeref), "another kind");
        if mends {
            b.set_op(negated, Op::INeg)?;
            b.set_type(negated, int)?;
        }
        b.finish().map(|()| exported(&module))
    };
    assert_fails(change(false), "`fneg` %3: operand 0 must be f32, not i32");
    assert_eq!(all(&change(true)?, Op::INeg).len(), 1);
    Ok(())
}

#[test]
fn a_cloned_deref_takes_the_mode_of_its_new_parent() -> Result<()> {
    let mut module = case("inline_modes");
    let (local, call, step) = (
        all(&module, Op::DerefVar)[0],
        all(&module, Op::Call)[0],
        all(&module, Op::DerefArray)[0],
    );
    let param = module.sources(step).next().unwrap();
    let mut b = Builder::new(&mut module);
    b.set_position(Position::Before(call))?;
    let copy = b.clone_inst(step, |operand| {
        if operand == param.into() {
            local.into()
        } else {
            operand
        }
    })?;
    b.finish()?;
    assert_eq!(module.mode(copy), Some(Mode::Temporary));
    exported(&module);
    Ok(())
}

#[test]
fn arrays_whose_lengths_became_equal_are_one_type() -> Result<()> {
    exported(&shader(Stage::GLCompute, |b| {
        let (float, four) = (floats(b, 1)?, b.const_u32(4));
        let length = b.spec_constant("", 0, four)?;
        let (open, fixed) = (
            b.array_type_sized_by(float, length)?,
            b.array_type(float, 4)?,
        );
        let (from, to) = (b.local("", open)?, b.local("", fixed)?);
        assert_fails(b.copy(to, from), "does not point to");
        b.module_mut().replace_all_uses(length, four)?;
        b.copy(to, from)
    })?);
    Ok(())
}

#[test]
fn the_start_of_a_block_is_after_a_phi_that_follows_a_debug_scope() -> Result<()> {
    let mut module: Module = "decl_function void @f() {
      block b0:
        br next
      block next:
        void %scope = opencl_debug_no_scope
        f32 %phi = phi b0: 1.0
        return
    }"
    .parse()?;
    let phi = all(&module, Op::Phi)[0];
    let mut b = Builder::new(&mut module);
    b.set_position(Position::Start(b.module().block_of(phi).unwrap()))?;
    let negated = b.alu(Op::FNeg, &[phi])?;
    assert_eq!(module.previous_inst(negated), Some(phi));
    Ok(())
}

#[test]
fn use_lists_stay_true_through_a_whole_optimizer() -> Result<()> {
    for (name, mut module) in samples() {
        module.strip()?;
        let function = module.functions().next_back().unwrap();
        let last = module.code(function).next_back().unwrap();
        assert_eq!(module.users(last), []);
        let mut b = Builder::new(&mut module);
        crate::optimizing::passes::run(&mut b)?;
        let snapshot = Uses::new(&module);
        for value in module.globals().chain(code(&module)).collect::<Vec<_>>() {
            let [mut kept, mut fresh] = [module.users(value), snapshot.users(value).to_vec()];
            kept.sort();
            fresh.sort();
            assert_eq!(
                (kept, module.is_used(value)),
                (fresh, snapshot.is_used(value)),
                "{name}"
            );
        }
    }
    Ok(())
}

fn nested_loops(stage: Stage) -> Result<Module> {
    let module = shader(stage, |b| {
        let (zero, four, yes) = (b.const_u32(0), b.const_u32(4), b.const_bool(true));
        b.for_range(zero, four, |b, i| {
            b.for_range(zero, i, |b, j| {
                b.if_then(yes, |b| b.alu(Op::INot, &[j]).and_then(|_| b.return_void()))?;
                b.alu(Op::INeg, &[j]).map(drop)
            })?;
            b.alu(Op::BitCount, &[i]).map(drop)
        })
    })?;
    Ok(exported(&module))
}

#[test]
fn loops_nest_and_a_shaders_hold_their_returns() -> Result<()> {
    for (stage, depths) in [(Stage::GLCompute, [2, 2, 1]), (Stage::Kernel, [0, 2, 1])] {
        let module = nested_loops(stage)?;
        let loops = Loops::new(&module, module.functions().next().unwrap());
        let depth = |op| {
            let innermost = loops.innermost(module.block_of(all(&module, op)[0]).unwrap());
            std::iter::successors(innermost, |inner| loops.innermost(inner.parent?)).count()
        };
        assert_eq!([Op::INot, Op::INeg, Op::BitCount].map(depth), depths);
    }
    Ok(())
}

#[test]
fn a_break_goes_into_an_imported_loop() -> Result<()> {
    let mut module = nested_loops(Stage::GLCompute)?;
    let (function, inner) = (
        module.functions().next().unwrap(),
        all(&module, Op::INeg)[0],
    );
    let block = module.block_of(inner).unwrap();
    let merge = Loops::new(&module, function)
        .innermost(block)
        .unwrap()
        .merge;
    let step = all(&module, Op::IAdd)[0];
    let mut b = Builder::new(&mut module);
    let no = b.const_bool(false);
    b.set_position(Position::Before(step))?;
    assert_fails(b.break_if(no), "continuing part");
    b.set_position(Position::Before(inner))?;
    b.break_if(no)?;
    b.finish()?;
    assert!(
        module
            .successors(block)
            .eq([merge.unwrap(), module.block_of(inner).unwrap()])
    );
    exported(&module);
    Ok(())
}

#[test]
fn children_and_frontiers_follow_their_definitions() {
    for (name, module) in samples() {
        for function in module.functions() {
            let cfg = Cfg::new(&module, function);
            let (dominators, blocks) = (Dominators::new(&cfg), cfg.reverse_postorder());
            let frontiers = Frontiers::new(&cfg, &dominators);
            for &block in blocks {
                let children = blocks
                    .iter()
                    .filter(|&&child| dominators.immediate(child) == Some(block));
                let ends = blocks.iter().filter(|&&join| {
                    cfg.predecessors(join)
                        .iter()
                        .any(|&from| dominators.dominates(block, from))
                        && (join == block || !dominators.dominates(block, join))
                });
                assert!(
                    children.eq(dominators.children(block)) && ends.eq(frontiers.of(block)),
                    "{name}"
                );
            }
        }
    }
}

#[test]
fn blocks_are_put_back_in_order() -> Result<()> {
    let mut module = case("order");
    let findings = nirpack::validate::validate(&module, Default::default());
    assert_eq!(findings[0].rule(), "block-order");
    let main = module.functions().next().unwrap();
    module.sort_blocks(main)?;
    exported(&module);
    Ok(())
}

#[test]
fn ops_say_what_may_be_swapped_and_moved() -> Result<()> {
    assert!(
        Op::FMul.is_commutative()
            && !Op::FSub.is_commutative()
            && !Op::MatTimesMat.is_commutative()
    );
    assert!(
        [
            Op::Ddx,
            Op::Tex,
            Op::ControlBarrier,
            Op::GroupNonUniformBallot
        ]
        .iter()
        .all(|op| op.is_convergent())
    );
    assert!(
        ![Op::FAdd, Op::Txl, Op::AtomicIAdd, Op::OpenclSqrt]
            .iter()
            .any(|op| op.is_convergent())
    );
    let module = shader(Stage::Fragment, |b| {
        let float = floats(b, 1)?;
        let (input, local) = (b.input("", float, 0)?, b.local("", float)?);
        let (fixed, _) = (b.load(input)?, b.load(local)?);
        b.alu(Op::Ddx, &[fixed])
            .and_then(|slope| b.alu(Op::FNeg, &[slope]))
            .map(drop)
    })?;
    let movable: Vec<bool> = code(&module)
        .into_iter()
        .map(|value| module.can_reorder(value))
        .collect();
    assert_eq!(movable, [false, true, false, false, true, false]);
    Ok(())
}

#[test]
fn capabilities_that_nothing_needs_go() -> Result<()> {
    use Capability as C;
    let mut module = shader(Stage::GLCompute, |b| {
        let (bool, long) = (b.bool_type(), b.uint_type(64)?);
        b.local("", long)?;
        b.intrinsic(
            Op::GroupNonUniformElect,
            Some(bool),
            &[Scope::Subgroup.into()],
        )
        .map(drop)
    })?;
    for capability in [
        C::Float64,
        C::Int64Atomics,
        C::GroupNonUniformBallot,
        C::ClipDistance,
    ] {
        module.add_capability(capability);
    }
    module.drop_unused_capabilities()?;
    assert_eq!(
        Vec::from_iter(exported(&module).capabilities()),
        [C::Shader, C::Int64, C::ClipDistance, C::GroupNonUniform]
    );
    Ok(())
}

#[test]
fn findings_and_errors_use_the_labels_that_people_see() -> Result<()> {
    let findings = |name: &str| {
        let text = std::fs::read_to_string(format!("tests/cases/building/{name}.nir")).unwrap();
        let findings =
            nirpack::validate::validate_text(&text.replace('\n', "\r\n"), Default::default())
                .unwrap();
        Vec::from_iter(
            findings
                .iter()
                .map(|finding| format!("{}: {finding}", finding.text_line().unwrap())),
        )
    };
    assert_eq!(
        findings("badtype"),
        ["8: [operand-type] in main: operand 1 must be f32, not u32\n    f32 %bar = fadd %foo, 2u"]
    );
    assert_eq!(
        findings("order"),
        ["10: [block-order] in main: second stands before first, which dominates it\n    return"]
    );

    let mut module = case("badtype");
    let [foo, _, store, _] = code(&module)[..] else {
        panic!("four instructions")
    };
    let output = module.sources(store).next().unwrap();
    assert!(module.to_string().contains("f32 %0 = fadd 1.0, 2.0"));
    assert_fails(module.replace_all_uses(foo, output), "@o cannot replace %0");
    Ok(())
}

#[test]
fn a_gather_that_takes_derivatives_stays_in_its_branch() -> Result<()> {
    let can_move = |capability: &str, level: &str| -> Result<bool> {
        let module: Module = format!(
            "capability {capability}
            decl_function void @f(sampled_image<image<f32, 2D, sampled>> %t, vec2 %uv) {{
                vec4 %texels = tg4 %t, coord=%uv, component=0i{level}
                return
            }}"
        )
        .parse()?;
        Ok(module.can_reorder(code(&module)[0]))
    };
    assert!(Op::Gather.is_convergent());
    assert!(can_move("Shader", "")? && can_move("ImageGatherBiasLodAMD", ", lod=1.0")?);
    assert!(!can_move("Shader", ", bias=1.0")? && !can_move("ImageGatherBiasLodAMD", "")?);
    Ok(())
}
