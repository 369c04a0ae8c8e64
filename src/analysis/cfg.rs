//! The control-flow graph of one function.

use super::{BlockMap, Lists};
use crate::ir::{Block, Function, Module};
use alloc::vec::Vec;

/// The edges between one function's blocks. Only jumps make edges; merges do not.
///
/// ```
/// use nirpack::ir::{Builder, Cfg, Module, Stage};
///
/// let mut module = Module::new();
/// let mut b = Builder::new(&mut module);
/// // The body never breaks, so nothing reaches the block after the loop.
/// let main = b.entry_point("main", Stage::GLCompute, |b| b.repeat(|_| Ok(())))?;
///
/// let cfg = Cfg::new(&module, main);
/// assert_eq!(module.blocks(main).filter(|&block| !cfg.is_reachable(block)).count(), 1);
/// # Ok::<(), nirpack::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cfg {
    /// Each block's position in the function. A map, so that the cost is not the module's.
    positions: BlockMap<u32>,
    predecessors: Lists<Block>,
    /// By position: the block's index in `preorder`, if it is reachable.
    numbers: Vec<Option<u32>>,
    /// The reachable blocks in depth-first order, each with its parent's index.
    pub(super) preorder: Vec<(Block, u32)>,
    reverse_postorder: Vec<Block>,
}

impl Cfg {
    /// The graph of `function`, in time proportional to its size.
    ///
    /// # Panics
    ///
    /// It may, if `function` is of another module.
    pub fn new(module: &Module, function: Function) -> Self {
        let blocks: Vec<Block> = module.blocks(function).collect();
        Self::of_graph(&blocks, &|block, targets| {
            targets.extend(module.successors(block))
        })
    }

    /// Any graph over `blocks`, of which the first is the entry. `list_targets` adds a block's successors.
    pub(super) fn of_graph(
        blocks: &[Block],
        list_targets: &dyn Fn(Block, &mut Vec<Block>),
    ) -> Self {
        let positions: BlockMap<u32> = blocks.iter().copied().zip(0..).collect();
        let (mut forward, mut backward) = (Vec::new(), Vec::new());
        let mut latest_source = alloc::vec![None; blocks.len()];
        let mut targets = Vec::new();
        for (from, &block) in (0..).zip(blocks) {
            list_targets(block, &mut targets);
            for &to in targets
                .drain(..)
                .filter_map(|target| positions.get(&target))
            {
                if latest_source[to as usize].replace(from) != Some(from) {
                    forward.push((from, to));
                    backward.push((to, block));
                }
            }
        }
        let mut cfg = Self {
            positions,
            predecessors: Lists::new(blocks.len(), &backward),
            numbers: alloc::vec![None; blocks.len()],
            preorder: Vec::with_capacity(blocks.len()),
            reverse_postorder: Vec::with_capacity(blocks.len()),
        };
        if !blocks.is_empty() {
            cfg.search(blocks, &Lists::new(blocks.len(), &forward));
        }
        cfg
    }

    /// Takes successors last first, so that reverse postorder has "then" before "else".
    fn search(&mut self, blocks: &[Block], successors: &Lists<u32>) {
        self.numbers[0] = Some(0);
        self.preorder.push((blocks[0], 0));
        let mut stack = alloc::vec![(0, successors.get(0))];
        while let Some((number, untried)) = stack.last_mut() {
            let Some(&next) = untried.split_off_last() else {
                self.reverse_postorder
                    .push(self.preorder[*number as usize].0);
                stack.pop();
                continue;
            };
            let (next, fresh) = (next as usize, self.preorder.len() as u32);
            if self.numbers[next].is_none() {
                self.numbers[next] = Some(fresh);
                self.preorder.push((blocks[next], *number));
                stack.push((fresh, successors.get(next)));
            }
        }
        self.reverse_postorder.reverse();
    }

    /// The blocks that jump to `block`, reachable or not, each once, in the function's order.
    pub fn predecessors(&self, block: Block) -> &[Block] {
        self.positions
            .get(&block)
            .map_or(&[], |&position| self.predecessors.get(position as usize))
    }

    /// Whether a path leads from the entry to `block`.
    pub fn is_reachable(&self, block: Block) -> bool {
        self.number(block).is_some()
    }

    /// The reachable blocks, the entry first, each after the blocks that dominate it.
    pub fn reverse_postorder(&self) -> &[Block] {
        &self.reverse_postorder
    }

    pub(super) fn number(&self, block: Block) -> Option<u32> {
        self.numbers[*self.positions.get(&block)? as usize]
    }
}

impl Module {
    /// Puts the blocks of `function` in a valid order: each after those that dominate it, a
    /// construct's blocks before its merge, and what nothing leads to last.
    ///
    /// # Errors
    ///
    /// If the function was removed.
    pub fn sort_blocks(&mut self, function: Function) -> crate::Result<()> {
        self.check_function(function)?;
        let order = self.structured_order(function);
        for pair in order.windows(2) {
            self.list_block(pair[1], Some(pair[0]));
        }
        Ok(())
    }

    /// Reverse postorder, where a header also leads to its merge and its continue target. Those are
    /// searched first, so that they come after their constructs.
    pub(crate) fn structured_order(&self, function: Function) -> Vec<Block> {
        let mut unseen: BlockMap<()> = self.blocks(function).map(|block| (block, ())).collect();
        let mut order = Vec::with_capacity(unseen.len());
        let mut stack = Vec::from_iter(self.blocks(function).next().map(|entry| (entry, false)));
        while let Some((block, is_finished)) = stack.pop() {
            if is_finished {
                order.push(block);
            } else if unseen.remove(&block).is_some() {
                let (merge, continue_target) = self.merge_targets(block);
                let next = self.successors(block).chain(continue_target).chain(merge);
                stack.extend(
                    [(block, true)]
                        .into_iter()
                        .chain(next.map(|next| (next, false))),
                );
            }
        }
        order.reverse();
        order
    }
}
