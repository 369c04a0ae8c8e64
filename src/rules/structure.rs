//! Structured control flow: merges, and the jumps that may enter and leave a construct.
//!
//! A header's merge and continue blocks count as its successors, so that constructs are whole even
//! where no jump reaches them. In reverse postorder of that graph, each block passes its construct
//! on to the blocks that it jumps to. A jump either stays in that construct, or is one of the exits
//! that the construct allows. That takes one visit of each edge, however deep constructs nest.

use super::checker::Checker;
use super::rule::Rule;
use super::site::Site;
use crate::Module;
use crate::ir::{Block, Capability, Function, Op};
use alloc::vec::Vec;

type Breach = (Rule, &'static str);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Function,
    Selection(Block),
    /// By its first block.
    Case(Block),
    Body(Block),
    Continue(Block),
}

/// The innermost construct around a block, and where a jump may leave it for.
#[derive(Clone, Copy)]
struct Construct {
    kind: Kind,
    /// The merge of a selection.
    end: Option<Block>,
    /// The header and the merge of the innermost switch, if no loop lies between.
    switch: Option<(Block, Block)>,
    in_loop: Option<Enclosing>,
    /// Whether it lies in a continue construct, however deep.
    must_reach_back_edge: bool,
}

#[derive(Clone, Copy)]
struct Enclosing {
    header: Block,
    merge: Block,
    continue_target: Block,
    is_continuing: bool,
}

#[derive(Clone, Copy, Default)]
struct State {
    construct: Option<Construct>,
    /// Its position in reverse postorder, if it has one.
    rank: Option<usize>,
    /// Whether a header names it as a merge or a continue target.
    is_reserved: bool,
    /// For a loop's header: the last block that jumps back to it, and how many do.
    latch: Option<Block>,
    back_edges: usize,
    /// For the first block of a case: its switch, and the fallthroughs out of it and into it.
    case_of: Option<Block>,
    falls_into: Option<Block>,
    is_fallen_into: bool,
}

pub(crate) fn check(checker: &Checker<'_>, function: Function) {
    let module = checker.module;
    module
        .blocks(function)
        .for_each(|block| check_header(checker.at_jump(block), block));
    let run = module.functions[function.index()].block_run();
    // Kernels and unstructured modules may jump freely, and their merges are mere hints.
    if run.len == 0 || !checker.has(Capability::Shader) || checker.declared.is_unstructured {
        return;
    }
    let mut walk = Walk {
        checker,
        first: run.start,
        states: alloc::vec![State::default(); run.len as usize],
    };
    let order = module.structured_order(function);
    for (rank, &block) in order.iter().enumerate() {
        walk.state(block).rank = Some(rank);
    }
    order.iter().for_each(|&block| walk.reserve(block));
    let whole = Construct {
        kind: Kind::Function,
        end: None,
        switch: None,
        in_loop: None,
        must_reach_back_edge: false,
    };
    walk.states[0].construct = Some(whole);
    order.iter().for_each(|&block| walk.visit(block));
    order.iter().for_each(|&block| walk.finish(block));
}

fn jump_op(module: &Module, block: Block) -> Op {
    module.values[module.blocks[block.index()].last as usize].op
}

fn is_switch(module: &Module, block: Block) -> bool {
    matches!(jump_op(module, block), Op::Switch | Op::Switch64)
}

fn check_header(site: Site<'_>, block: Block) {
    let (Some(merge), continue_target) = site.module.merge_targets(block) else {
        return;
    };
    let op = jump_op(site.module, block);
    if continue_target.is_some() {
        check!(
            site,
            matches!(op, Op::Br | Op::BrIf),
            MergeJump,
            "a loop's header must end in `br` or `br_if`"
        );
    } else {
        check!(
            site,
            op == Op::BrIf || is_switch(site.module, block),
            MergeJump,
            "a selection's header must end in `br_if` or `switch`"
        );
    }
    check!(
        site,
        merge != block,
        MergeTarget,
        "a header cannot be its own merge"
    );
    check!(
        site,
        Some(merge) != continue_target,
        MergeTarget,
        "a loop's merge cannot be its continue target"
    );
}

struct Walk<'a> {
    checker: &'a Checker<'a>,
    first: u32,
    states: Vec<State>,
}

impl Walk<'_> {
    fn state(&mut self, block: Block) -> &mut State {
        &mut self.states[(block.0 - self.first) as usize]
    }

    fn rank(&self, block: Block) -> Option<usize> {
        self.states[(block.0 - self.first) as usize].rank
    }

    fn reserve(&mut self, header: Block) {
        let (merge, continue_target) = self.checker.module.merge_targets(header);
        for block in merge
            .into_iter()
            .chain(continue_target.filter(|&block| block != header && Some(block) != merge))
        {
            let is_taken = core::mem::replace(&mut self.state(block).is_reserved, true);
            check!(
                self.checker.at_jump(header),
                !is_taken,
                MergeTarget,
                "{} is already another header's merge or continue target",
                self.checker.spell(block)
            );
        }
    }

    fn visit(&mut self, block: Block) {
        let (module, site) = (self.checker.module, self.checker.at_jump(block));
        // A block has no construct only if a faulty jump leads to it, and that has been reported.
        let Some(outer) = self.state(block).construct else {
            return;
        };
        let inner = self.open(block, outer);
        let has_selection = matches!(module.merge_targets(block), (Some(_), None));
        if is_switch(module, block) {
            check!(
                site,
                has_selection,
                MergeMissing,
                "a switch needs a selection merge"
            );
        }
        let mut plain = None;
        let (mut fault, mut needs_merge) = (None, false);
        for target in module.successors(block) {
            match self.follow(block, target, inner) {
                Ok(true) => {
                    needs_merge |= plain.replace(target).is_some_and(|other| other != target)
                }
                Ok(false) => {}
                Err(found) => fault = fault.or(Some((found, target))),
            }
        }
        if let Some(((rule, message), target)) = fault {
            site.file(
                rule,
                format_args!("jump to {}: {message}", site.spell(target)),
            );
        }
        check!(
            site,
            !needs_merge || has_selection || is_switch(module, block),
            MergeMissing,
            "a branch with two ways on needs a selection merge"
        );
        let ends = module.successors(block).next().is_none();
        check!(
            site,
            !ends || !inner.must_reach_back_edge,
            ConstructExit,
            "every path through a continue construct must reach its back edge"
        );
    }

    /// The construct that the jump of `header` starts in. Places its merge and its continue target.
    fn open(&mut self, header: Block, outer: Construct) -> Construct {
        let module = self.checker.module;
        let (Some(merge), continue_target) = module.merge_targets(header) else {
            return outer;
        };
        self.place(header, merge, outer);
        let Some(continue_target) = continue_target else {
            let switch = if is_switch(module, header) {
                Some((header, merge))
            } else {
                outer.switch
            };
            return Construct {
                kind: Kind::Selection(header),
                end: Some(merge),
                switch,
                ..outer
            };
        };
        let part = |kind, is_continuing| Construct {
            kind,
            end: None,
            switch: None,
            in_loop: Some(Enclosing {
                header,
                merge,
                continue_target,
                is_continuing,
            }),
            must_reach_back_edge: outer.must_reach_back_edge || is_continuing,
        };
        if continue_target == header {
            return part(Kind::Continue(header), true);
        }
        self.place(header, continue_target, part(Kind::Continue(header), true));
        part(Kind::Body(header), false)
    }

    fn place(&mut self, header: Block, block: Block, construct: Construct) {
        let is_later = self.rank(header) <= self.rank(block);
        check!(
            self.checker.at_jump(header),
            is_later,
            MergeTarget,
            "the header does not dominate {}",
            self.checker.spell(block)
        );
        self.state(block).construct.get_or_insert(construct);
    }

    /// Follows a jump. Gives whether it stays in `construct`.
    fn follow(
        &mut self,
        block: Block,
        target: Block,
        construct: Construct,
    ) -> Result<bool, Breach> {
        let module = self.checker.module;
        let to = Some(target);
        if self.rank(target) <= self.rank(block) {
            return self
                .follow_back_edge(block, target, construct)
                .map(|()| false);
        }
        let is_case = construct
            .switch
            .is_some_and(|(switch, merge)| switch == block && merge != target);
        if is_case && self.state(target).is_reserved {
            return Err((
                Rule::ConstructExit,
                "a case starts inside its switch, not at an outer merge or continue target",
            ));
        }
        if to == construct.end || to == construct.switch.map(|(_, merge)| merge) {
            return Ok(false);
        }
        if let Some(around) = construct
            .in_loop
            .filter(|around| target == around.merge || target == around.continue_target)
        {
            let is_back_edge_block = || {
                jump_op(module, block) == Op::BrIf
                    && module.successors(block).any(|other| other == around.header)
            };
            let is_allowed = !around.is_continuing || is_back_edge_block();
            return if is_allowed {
                Ok(false)
            } else {
                Err((
                    Rule::ConstructExit,
                    "only the block with the back edge may leave a continue construct",
                ))
            };
        }
        if self.state(target).is_reserved {
            return Err((
                Rule::ConstructExit,
                "that is a merge or a continue target, but no exit of this construct",
            ));
        }
        let mut construct = construct;
        match (construct.switch, construct.kind) {
            (Some((switch, _)), _) if switch == block => {
                self.state(target).case_of = Some(switch);
                construct.kind = Kind::Case(target);
            }
            (Some((switch, _)), Kind::Case(case)) if self.state(target).case_of == Some(switch) => {
                return self.fall_through(case, target).map(|()| false);
            }
            _ => {}
        }
        if self.state(target).construct.get_or_insert(construct).kind == construct.kind {
            return Ok(true);
        }
        Err((
            Rule::ConstructEntry,
            "the target is also reached from another construct",
        ))
    }

    fn follow_back_edge(
        &mut self,
        block: Block,
        header: Block,
        construct: Construct,
    ) -> Result<(), Breach> {
        let (_, Some(continue_target)) = self.checker.module.merge_targets(header) else {
            return Err((
                Rule::BackEdge,
                "a jump back must go to the header of a loop",
            ));
        };
        let state = self.state(header);
        state.back_edges += usize::from(state.latch.replace(block) != Some(block));
        if construct.kind != Kind::Continue(header) || continue_target == header && block != header
        {
            return Err((
                Rule::BackEdge,
                "a loop's back edge must end its continue construct",
            ));
        }
        Ok(())
    }

    fn fall_through(&mut self, case: Block, next: Block) -> Result<(), Breach> {
        match self.state(case).falls_into.replace(next) {
            Some(earlier) if earlier == next => Ok(()),
            Some(_) => Err((Rule::CaseFallthrough, "a case can fall into only one other")),
            None if core::mem::replace(&mut self.state(next).is_fallen_into, true) => {
                Err((Rule::CaseFallthrough, "only one case can fall into another"))
            }
            None => Ok(()),
        }
    }

    fn finish(&mut self, header: Block) {
        let (module, site) = (self.checker.module, self.checker.at_jump(header));
        if self.state(header).construct.is_none() {
            return;
        }
        if module.merge_targets(header).1.is_some() {
            check!(
                site,
                self.state(header).back_edges == 1,
                BackEdge,
                "a loop must have exactly one back edge"
            );
        }
        if is_switch(module, header) {
            check!(
                site,
                self.are_cases_in_order(header),
                CaseFallthrough,
                "a case must be listed just before the case that it falls into"
            );
        }
    }

    /// A default that is no listed case has no place in the order: a fall passes through it.
    fn are_cases_in_order(&mut self, switch: Block) -> bool {
        let mut targets = self.checker.module.successors(switch);
        let default = targets.next();
        let mut cases: Vec<Block> = targets.collect();
        cases.dedup();
        let unlisted = default.filter(|default| !cases.contains(default));
        (0..cases.len()).all(|index| {
            let next = match self.state(cases[index]).falls_into {
                Some(next) if Some(next) == unlisted => self.state(next).falls_into,
                next => next,
            };
            self.state(cases[index]).case_of != Some(switch)
                || next.is_none()
                || next.as_ref() == cases.get(index + 1)
        })
    }
}
