//! Blocks and jumps: dominance, phis, branches and returns.

use super::checker::Checker;
use super::memory::Wildcards;
use super::site::{Inst, Site, Subject, is_non_semantic};
use super::types::Scalar::{Bool, Int};
use super::{image, needs, structure};
use crate::ir::{Block, Cfg, Dominators, Flags, Function, Op, Value};
use alloc::vec::Vec;

pub(super) fn check_phi_type(inst: &Inst<'_>) {
    image::check_chosen(inst);
    needs::check_chosen_pointer(inst);
    if let Some(found) = inst.sources().find(|&ty| ty != inst.result) {
        report!(
            inst,
            PhiType,
            "a source is {found}, and the phi is {}",
            inst.result
        );
    }
}

pub(super) fn check_jump(inst: &Inst<'_>, function: Function) {
    let (first, returns) = (inst.source(0), inst.ty(inst.module.result_type(function)));
    match inst.op {
        Op::BrIf => {
            check!(
                inst,
                first.is_scalar(Bool),
                BranchCondition,
                "the condition must be a bool, not {first}"
            );
            let is_forked =
                inst.operands.get(1) != inst.operands.get(2) || inst.module.minor_version < 6;
            check!(
                inst,
                is_forked,
                BranchCondition,
                "since SPIR-V 1.6 the two targets must differ"
            );
        }
        Op::Switch | Op::Switch64 => {
            let fits = first.is_scalar(Int)
                && ((first.bits() > 32) == (inst.op == Op::Switch64) || inst.operands.len() == 2);
            check!(
                inst,
                fits,
                BranchCondition,
                "the selector must be an integer as wide as the cases, not {first}"
            );
            let mut selectors: Vec<u64> = inst
                .module
                .switch_cases(inst.value)
                .map(|(selector, _)| selector)
                .collect();
            selectors.sort_unstable();
            if let Some(pair) = selectors.windows(2).find(|pair| pair[0] == pair[1]) {
                report!(inst, SwitchCases, "two cases have the value {}", pair[0]);
            }
        }
        Op::Return => check!(
            inst,
            returns.is(Op::TypeVoid),
            Return,
            "the function must return {returns}"
        ),
        Op::ReturnValue => check!(
            inst,
            first == returns,
            Return,
            "the function returns {returns}, not {first}"
        ),
        _ => {}
    }
}

/// The site at which faults of a block are filed.
pub(super) fn jump_site<'a>(checker: &'a Checker<'a>, block: Block) -> Site<'a> {
    checker.at(Subject::Value(Value(
        checker.module.blocks[block.index()].last,
    )))
}

pub(super) fn check(checker: &Checker<'_>, function: Function) {
    let module = checker.module;
    let Some(entry) = module.blocks(function).next() else {
        return;
    };
    let cfg = Cfg::new(module, function);
    let mut homes = Vec::new();
    let first_value = module.blocks[entry.index()]
        .first
        .min(module.blocks[entry.index()].merge) as usize;
    for block in module.blocks(function) {
        homes.resize(
            module.blocks[block.index()].last as usize + 1 - first_value,
            block,
        );
    }
    let flow = Flow {
        checker,
        dominators: Dominators::new(&cfg),
        cfg,
        entry,
        first_value,
        homes,
    };
    for &block in flow.cfg.predecessors(entry) {
        report!(
            jump_site(checker, block),
            EntryBlock,
            "no jump may go to the first block"
        );
    }
    module
        .blocks(function)
        .for_each(|block| flow.check_block(block));
    if module
        .code(function)
        .any(|value| module.op(value) == Op::DerefArrayWildcard)
    {
        let mut wildcards = Wildcards::default();
        module
            .code(function)
            .for_each(|value| wildcards.check(&Inst::new(checker, value)));
    }
    structure::check(checker, function);
}

struct Flow<'a> {
    checker: &'a Checker<'a>,
    cfg: Cfg,
    dominators: Dominators,
    entry: Block,
    first_value: usize,
    /// The block of each instruction, from `first_value` on.
    homes: Vec<Block>,
}

impl Flow<'_> {
    /// The block of `value`; `None` for what is defined before all of them.
    fn home(&self, value: Value) -> Option<Block> {
        self.homes
            .get(value.index().checked_sub(self.first_value)?)
            .copied()
    }

    fn check_block(&self, block: Block) {
        let checker = self.checker;
        if let Some(later) = self
            .dominators
            .immediate(block)
            .filter(|&dominator| dominator > block)
        {
            report!(
                jump_site(checker, block),
                BlockOrder,
                "{} stands before {}, which dominates it",
                checker.spell(block),
                checker.spell(later)
            );
        }
        let is_reachable = self.cfg.is_reachable(block);
        let mut is_at_start = true;
        for value in checker.module.insts(block) {
            let inst = &Inst::new(checker, value);
            if inst.op == Op::Phi {
                check!(
                    inst,
                    is_at_start,
                    PhiPosition,
                    "a phi must stand before the block's other instructions"
                );
                self.check_phi(inst, block);
                continue;
            }
            if inst.op == Op::DerefVar {
                check!(
                    inst,
                    is_at_start && block == self.entry,
                    Variable,
                    "a local variable must stand at the start of the first block"
                );
            } else {
                is_at_start = is_at_start && is_non_semantic(inst.op);
            }
            self.check_sources(inst, block, is_reachable);
        }
    }

    fn check_sources(&self, inst: &Inst<'_>, block: Block, is_reachable: bool) {
        let (mut late, mut sampled_image) = (None, None);
        for source in inst.operands.clone().values() {
            let Some(home) = self.home(source) else {
                continue;
            };
            let is_defined = if home == block || !is_reachable {
                source < inst.value
            } else {
                self.dominators.dominates(home, block)
            };
            if !is_defined {
                late.get_or_insert(source);
            }
            if inst.module.op(source) == Op::SampledImage {
                sampled_image = Some(home == block && sampled_image != Some(false));
            }
        }
        if let Some(source) = late.filter(|_| !inst.node.flags.has(Flags::FORWARD)) {
            report!(
                inst,
                Dominance,
                "{} is not defined on every path to here",
                inst.spell(source)
            );
        }
        if let Some(is_in_block) = sampled_image {
            image::check_combined_use(inst, is_in_block);
        }
    }

    fn check_phi(&self, inst: &Inst<'_>, block: Block) {
        let mut sources = inst.module.phi_sources(inst.value);
        let predecessors = self.cfg.predecessors(block);
        let mut parents: Vec<Block> = sources.clone().map(|(parent, _)| parent).collect();
        parents.sort_unstable();
        check!(
            inst,
            block != self.entry,
            PhiPosition,
            "the first block cannot have a phi"
        );
        check!(
            inst,
            parents == predecessors,
            PhiPredecessors,
            "the phi must name each of the block's {} predecessors once, and no other block",
            predecessors.len()
        );
        let is_late = |&(parent, source): &(Block, Value)| {
            self.home(source).is_some_and(|home| {
                home != parent
                    && self.cfg.is_reachable(parent)
                    && !self.dominators.dominates(home, parent)
            })
        };
        if let Some((parent, source)) = sources.find(is_late) {
            report!(
                inst,
                Dominance,
                "{} is not defined on every path to the end of {}",
                inst.spell(source),
                inst.spell(parent)
            );
        }
    }
}
