//! SSA form: the order of blocks, dominance and phis.

use super::checker::Checker;
use super::site::Inst;
use super::{image, needs};
use crate::ir::{Block, Cfg, Dominators, Flags, Function, Op, Value};
use alloc::vec::Vec;

pub(crate) fn check_phi_type(inst: &Inst<'_>) {
    check!(
        inst,
        inst.result.is_data(),
        PhiType,
        "a phi cannot be {}",
        inst.result
    );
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

pub(crate) fn check(checker: &Checker<'_>, function: Function) {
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
            checker.at_jump(block),
            EntryBlock,
            "no jump may go to the first block"
        );
    }
    module
        .blocks(function)
        .for_each(|block| flow.check_block(block));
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
                checker.at_jump(block),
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
                is_at_start = is_at_start && inst.op.is_non_semantic();
            }
            self.check_sources(inst, block, is_reachable);
        }
    }

    fn check_sources(&self, inst: &Inst<'_>, block: Block, is_reachable: bool) {
        let (mut late, mut takes_sampled_image) = (None, false);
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
            takes_sampled_image |= inst.module.op(source) == Op::SampledImage;
        }
        if let Some(source) = late.filter(|_| !inst.node.flags.has(Flags::FORWARD)) {
            report!(
                inst,
                Dominance,
                "{} is not defined on every path to here",
                inst.spell(source)
            );
        }
        if takes_sampled_image {
            image::check_combined_use(inst);
        }
    }

    fn check_phi(&self, inst: &Inst<'_>, block: Block) {
        let mut sources = inst.module.phi_sources(inst.value);
        let predecessors = self.cfg.predecessors(block);
        let mut parents: Vec<Block> = sources.clone().map(|(parent, _)| parent).collect();
        crate::sort::by_number(&mut parents, |parent| parent.0);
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
