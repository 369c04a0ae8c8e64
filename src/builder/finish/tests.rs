//! After random edits, the journal lists all that changed, and `finish` declares and reports what it would
//! if it looked at the whole module. `SEEDS=1000` tries more modules.

use super::*;
use crate::generate;
use crate::ir::*;
use crate::rules::universal_faults;
use alloc::string::{String, ToString};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

/// `finish` with no journal, no excerpt and no function passed over.
fn finish_whole(made: &Made, module: &mut Module) -> Result<()> {
    module.journal = None;
    module.infer_requirements()?;
    let whole = Snapshot::of(module)?;
    let fault = made.first_own(module, &whole, universal_faults(&whole.module));
    fault.map_or(Ok(()), |fault| Err(fault.into_error(&whole.module)))
}

struct Random(u64);

impl Random {
    fn below(&mut self, count: usize) -> usize {
        self.0 = (self.0.wrapping_mul(6364136223846793005)).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % count
    }

    fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Result<T> {
        let mut items = Vec::from_iter(items);
        match items.len() {
            0 => crate::error::bail!(Invalid, "there is nothing to pick"),
            count => Ok(items.swap_remove(self.below(count))),
        }
    }
}

/// Adds small functions that call earlier ones, and perhaps a second entry point, so that an edit
/// concerns a small part of the module.
fn add_helpers(module: &mut Module, random: &mut Random) -> Result<()> {
    let is_kernel = module.is_kernel();
    let main = module.functions().next();
    let mut b = Builder::new(module);
    let (void, uint, one) = (b.void_type(), b.uint_type(32)?, b.const_u32(1));
    let mut helpers = Vec::new();
    for _ in 0..12 {
        let callee = random
            .pick(helpers.clone())
            .ok()
            .filter(|_| random.below(2) == 0);
        helpers.push(b.function("", void, &[uint], |b, x| {
            (0..8).try_for_each(|_| b.alu(Op::IAdd, &[x[0], one]).map(drop))?;
            let is_one = b.alu(Op::IEq, &[x[0], one])?;
            b.if_then(is_one, |b| {
                callee.map_or(Ok(()), |callee| b.call(callee, x).map(drop))
            })
        })?);
    }
    let entry = random.pick(main.and_then(|main| b.module().blocks(main).next()))?;
    b.set_position(Position::End(entry))?;
    b.call(helpers[11], &[one])?;
    if random.below(2) == 0 {
        let stage = if is_kernel {
            Stage::Kernel
        } else {
            Stage::Vertex
        };
        b.entry_point("other", stage, |b| b.call(helpers[10], &[one]).map(drop))?;
    }
    Ok(())
}

/// One edit, which may be refused or may break the module.
fn edit(b: &mut Builder<'_>, random: &mut Random) -> Result<()> {
    let module = b.module();
    let (function, other) = (
        random.pick(module.functions())?,
        random.pick(module.functions())?,
    );
    let (inst, near) = (
        random.pick(module.code(function))?,
        random.pick(module.code(function))?,
    );
    let (block, target) = (
        random.pick(module.blocks(function))?,
        random.pick(module.blocks(function))?,
    );
    let (global, ty) = (random.pick(module.globals())?, random.pick(module.types())?);
    let variable = random.pick(module.variables()).unwrap_or(global);
    let param = random.pick(module.params(function)).unwrap_or(inst);
    let (one, half, bits) = (
        b.const_u32(1),
        b.const_f32(0.5),
        random.pick([8, 16, 32, 64])?,
    );
    let decoration = random.pick([
        Decoration::NonUniform,
        Decoration::Patch,
        Decoration::NoSignedWrap,
        Decoration::Volatile,
        Decoration::CPacked,
    ])?;
    b.set_position(Position::Before(inst))?;
    match random.below(47) {
        0..=3 => _ = b.alu(Op::IMul, &[one, one])?,
        4 => _ = b.alu(random.pick([Op::Ddx, Op::DdxFine, Op::FSqrt])?, &[half])?,
        5 => {
            _ = b
                .uint_type(bits)
                .and_then(|ty| b.alu_as(Op::U2U, ty, &[one]))?
        }
        6 => _ = b.alu(Op::Mov, &[near])?,
        7 => _ = b.alu(Op::Vec, &[half, half, half])?,
        8 => _ = b.load(variable)?,
        9 => _ = b.deref(variable).field(random.below(3) as u32).load()?,
        10 => _ = b.call(other, &[one]).or_else(|_| b.call(other, &[]))?,
        11 => _ = b.clone_inst(near, |operand| operand)?,
        12 => _ = b.local("", ty)?,
        13 => _ = b.input("", ty, 9)?,
        14 => _ = b.intrinsic(Op::Demote, None, &[])?,
        15 => {
            let condition = b.const_bool(true);
            b.if_then(condition, |b| b.return_void())?
        }
        16 => _ = b.prototype(random.pick(["", "import"])?, ty, &[])?,
        17 => b.set_op(inst, random.pick([Op::ISub, Op::FAdd, Op::DdyCoarse])?)?,
        18 => b.set_type(random.pick([inst, variable])?, ty)?,
        19 => b.set_mode(
            variable,
            random.pick([Mode::Private, Mode::Function, Mode::Shared])?,
        )?,
        20 => _ = b.add_param(function, "", ty, |b, _| b.const_null(ty))?,
        21 => b.remove_param(param)?,
        22 => {
            let library = b.module().clone();
            Copier::new(&library)?.function(b, function)?;
        }
        23 => _ = b.struct_type("", &[Member::new("x", ty)])?,
        kind => {
            let module = b.module_mut();
            match kind {
                24 => module.remove(inst)?,
                25 => module.remove(global)?,
                26 => module.move_to(near, Position::Before(inst))?,
                27 => module.set_operand(inst, 0, random.pick([global, variable, near])?)?,
                28 => module.replace_all_uses(random.pick([inst, global])?, one)?,
                29 => _ = module.split_block(inst)?,
                30 => module.move_block_after(block, target)?,
                31 => module.clear_merge(block)?,
                32 => module.set_selection_merge(block, target, SelectionControl::None)?,
                33 => module.remove_block(block)?,
                34 => _ = module.clone_function(function)?,
                35 => module.remove_function(function)?,
                36 => module.set_function_control(function, FunctionControl::OptNoneEXT),
                37 => {
                    let last = module.types().next_back().unwrap_or(ty);
                    let targets = [
                        inst.into(),
                        global.into(),
                        ty.into(),
                        last.into(),
                        Target::from((last, 1)),
                        function.into(),
                        block.into(),
                    ];
                    module.decorate(random.pick(targets)?, decoration, &[])
                }
                38 => module.set_name(random.pick([inst, global])?, "named"),
                39 => module.set_version(1, random.below(7) as u8)?,
                40 => module.undecorate(other, Decoration::LinkageAttributes),
                41 => module.remove_execution_mode(other, ExecutionMode::OriginUpperLeft),
                42 => module.set_data(global, VarData::new().with_built_in(BuiltIn::Layer)),
                43 => module.set_flag(random.pick([inst, global])?, Flag::NonUniform, true),
                44 => module.set_initializer(variable, None)?,
                45 => module.add_execution_mode(other, ExecutionMode::DerivativeGroupQuadsKHR, &[]),
                _ => module.remove_directives(Op::Capability, |_, _| true),
            }
        }
    }
    Ok(())
}

/// All of `module` that the journal of `edited` does not list.
fn unjournaled(module: &Module, edited: &Module) -> impl PartialEq + use<> {
    let is_old = |entity: &Ref| !edited.is_journaled(*entity);
    let functions = module.functions().filter(|&it| is_old(&it.into()));
    let code = functions.clone().flat_map(|function| {
        let body = module.body_parts(function).map(|(part, _)| part);
        (module.params(function).map(Ref::from))
            .chain(body)
            .chain([function.into()])
    });
    let shared = (module.types().map(Ref::from)).chain(module.globals().map(Ref::from));
    let contents = |node: &Node| (*node, module.words(node).to_vec());
    let describe = |entity| {
        let (key, tables) = (sparse::Key::whole(entity), &module.annotations);
        let notes = Vec::from_iter(tables.notes.get(key).iter().map(|(_, note)| contents(note)));
        let (names, data) = (
            tables.names.get(key).to_vec(),
            tables.data.get(key).to_vec(),
        );
        (
            entity,
            module.node(entity).map(contents),
            names,
            data,
            notes,
        )
    };
    let heads = functions
        .clone()
        .map(|it| (module.function_type(it), module.function_control(it)));
    let directives = module
        .directives
        .iter()
        .filter(|node| !node.op.declares_custom_op());
    (
        Vec::from_iter(shared.filter(is_old).chain(code).map(describe)),
        Vec::from_iter(heads),
        Vec::from_iter(directives.map(contents)),
    )
}

#[test]
fn finishing_the_changes_equals_finishing_the_whole() -> Result<()> {
    let seeds = std::env::var("SEEDS").map_or(40, |seeds| seeds.parse().unwrap());
    let (mut runner, modules) = (TestRunner::deterministic(), generate::modules());
    let (mut excerpts, mut refused) = (0, 0);
    let words = |outcome: Result<()>| outcome.err().as_ref().map(ToString::to_string);
    for seed in 0..seeds {
        let (mut module, random) = (
            modules.new_tree(&mut runner).unwrap().current(),
            &mut Random(seed),
        );
        if module.value_bound() > 2_000 {
            continue;
        }
        add_helpers(&mut module, random)?;
        for round in 0..40 {
            // A reader's module may lack what it needs, as this one may by now.
            if random.below(8) == 0 {
                module.compact()?;
            }
            let before = module.clone();
            let mut b = Builder::new(&mut module);
            for _ in 0..=random.below(3) {
                let earlier = b.module.clone();
                _ = edit(&mut b, random);
                let is_true = || unjournaled(&earlier, b.module) == unjournaled(b.module, b.module);
                assert!(
                    b.module.journal().is_none() || is_true(),
                    "seed {seed}, round {round}"
                );
                if random.below(40) == 0 {
                    _ = b.module.infer_requirements();
                }
            }
            let is_finished = random.below(8) != 0;
            let mut whole = b.module.clone();
            let wanted: Option<String> = words(finish_whole(&b.made, &mut whole));
            if is_finished {
                excerpts +=
                    u64::from(!b.module.is_unchanged() && Snapshot::of_changes(b.module).is_some());
                refused += u64::from(wanted.is_some());
                assert_eq!(words(b.finish()), wanted, "seed {seed}, round {round}");
                assert!(
                    module == whole,
                    "seed {seed}, round {round}:\n{module}\n{whole}"
                );
            }
            // A module with faults goes on too, if it still has a canonical form.
            if wanted.is_some() && (whole.infer_requirements().is_err() || random.below(2) == 0) {
                module = before;
            }
        }
    }
    assert!(
        excerpts > 10 * seeds && refused > 3 * seeds,
        "{excerpts} and {refused}"
    );
    Ok(())
}
