//! The dominator tree, by Lengauer and Tarjan's algorithm with path compression. Simpler ones are
//! quadratic on graphs that a small input can hold.

use super::{BlockMap, Cfg};
use crate::ir::Block;
use alloc::vec::Vec;
use core::ops::Range;

/// Which blocks lie on every path from a function's entry to which others.
///
/// ```
/// use nirpack::ir::{Block, Builder, Cfg, Dominators, Module, Stage};
///
/// let mut module = Module::new();
/// let mut b = Builder::new(&mut module);
/// let main = b.entry_point("main", Stage::GLCompute, |b| b.repeat(|_| Ok(())))?;
///
/// let cfg = Cfg::new(&module, main);
/// let dominators = Dominators::new(&cfg);
/// let starts_a_loop = |&block: &Block| {
///     cfg.predecessors(block).iter().any(|&from| dominators.dominates(block, from))
/// };
/// assert_eq!(module.blocks(main).filter(starts_a_loop).count(), 1);
/// # Ok::<(), nirpack::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dominators {
    tree: BlockMap<TreeNode>,
}

#[derive(Clone, Debug)]
struct TreeNode {
    parent: Option<Block>,
    children: Vec<Block>,
    /// The preorder numbers, in the dominator tree, of the block and all that it dominates.
    subtree: Range<usize>,
}

impl Dominators {
    /// The dominators of `cfg`, in nearly linear time.
    pub fn new(cfg: &Cfg) -> Self {
        let parents = immediate_dominators(cfg);
        let mut sizes = alloc::vec![1; parents.len()];
        (1..parents.len())
            .rev()
            .for_each(|node| sizes[parents[node]] += sizes[node]);
        // A dominator precedes its children, and hands each the next part of its own range.
        let mut next_free = alloc::vec![0; parents.len()];
        let mut tree = BlockMap::with_capacity_and_hasher(parents.len(), Default::default());
        for (node, &parent) in parents.iter().enumerate() {
            let start = next_free[parent];
            next_free[parent] += sizes[node];
            next_free[node] = start + 1;
            let parent = (node != 0).then(|| cfg.preorder[parent].0);
            tree.insert(
                cfg.preorder[node].0,
                TreeNode {
                    parent,
                    children: Vec::new(),
                    subtree: start..start + sizes[node],
                },
            );
        }
        for &block in cfg.reverse_postorder() {
            if let Some(parent) = tree[&block].parent.and_then(|parent| tree.get_mut(&parent)) {
                parent.children.push(block);
            }
        }
        Self { tree }
    }

    /// The nearest other block that dominates `block`; `None` for the entry and unreachable blocks.
    pub fn immediate(&self, block: Block) -> Option<Block> {
        self.tree.get(&block)?.parent
    }

    /// The blocks whose [immediate dominator](Dominators::immediate) is `block`, in reverse postorder.
    pub fn children(&self, block: Block) -> &[Block] {
        self.tree.get(&block).map_or(&[], |node| &node.children)
    }

    /// Whether every path to `b` passes through `a`, in constant time. A block dominates itself.
    /// An unreachable block neither dominates another nor is dominated by one.
    pub fn dominates(&self, a: Block, b: Block) -> bool {
        match (self.tree.get(&a), self.tree.get(&b)) {
            (Some(a), Some(b)) => a.subtree.contains(&b.subtree.start),
            _ => a == b,
        }
    }
}

/// For each block, the blocks where its dominance ends. A value that is set in a block needs a phi there.
#[derive(Clone, Debug)]
pub struct Frontiers(BlockMap<Vec<Block>>);

impl Frontiers {
    /// The frontiers in `cfg`, in time proportional to their size. That is at most the number of
    /// blocks times how deeply their constructs nest.
    pub fn new(cfg: &Cfg, dominators: &Dominators) -> Self {
        let mut frontiers = BlockMap::<Vec<Block>>::default();
        for &join in cfg.reverse_postorder() {
            for &from in cfg
                .predecessors(join)
                .iter()
                .filter(|&&from| cfg.is_reachable(from))
            {
                let above =
                    core::iter::successors(Some(from), |&block| dominators.immediate(block));
                for block in above.take_while(|&block| Some(block) != dominators.immediate(join)) {
                    let frontier = frontiers.entry(block).or_default();
                    if frontier.last() == Some(&join) {
                        break;
                    }
                    frontier.push(join);
                }
            }
        }
        Self(frontiers)
    }

    /// The blocks that `block` does not strictly dominate, though it dominates a predecessor of each.
    pub fn of(&self, block: Block) -> &[Block] {
        self.0.get(&block).map_or(&[], Vec::as_slice)
    }
}

/// Blocks are their depth-first numbers here. The entry is its own dominator.
fn immediate_dominators(cfg: &Cfg) -> Vec<usize> {
    let count = cfg.preorder.len();
    let mut forest = Forest::new(count);
    let mut dominators = alloc::vec![0; count];
    let mut semidominated: Vec<Vec<usize>> = alloc::vec![Vec::new(); count];
    for node in (1..count).rev() {
        let (block, parent) = (cfg.preorder[node].0, cfg.preorder[node].1 as usize);
        for from in cfg
            .predecessors(block)
            .iter()
            .filter_map(|&from| cfg.number(from))
        {
            let lowest = forest.lowest_above(from as usize);
            forest.semi[node] = forest.semi[node].min(forest.semi[lowest]);
        }
        semidominated[forest.semi[node]].push(node);
        forest.ancestor[node] = Some(parent);
        for waiting in core::mem::take(&mut semidominated[parent]) {
            let lowest = forest.lowest_above(waiting);
            dominators[waiting] = if forest.semi[lowest] < forest.semi[waiting] {
                lowest
            } else {
                parent
            };
        }
    }
    for node in 1..count {
        if dominators[node] != forest.semi[node] {
            dominators[node] = dominators[dominators[node]];
        }
    }
    dominators
}

/// The part of the depth-first tree that was processed so far.
struct Forest {
    semi: Vec<usize>,
    ancestor: Vec<Option<usize>>,
    /// The node with the lowest semidominator on the way to `ancestor`.
    lowest: Vec<usize>,
    path: Vec<(usize, usize)>,
}

impl Forest {
    fn new(count: usize) -> Self {
        let identity: Vec<usize> = (0..count).collect();
        Self {
            semi: identity.clone(),
            ancestor: alloc::vec![None; count],
            lowest: identity,
            path: Vec::new(),
        }
    }

    /// The node with the lowest semidominator from `node` up to, but without, its root.
    fn lowest_above(&mut self, node: usize) -> usize {
        let mut below = node;
        while let Some(above) = self.ancestor[below].filter(|&above| self.ancestor[above].is_some())
        {
            self.path.push((below, above));
            below = above;
        }
        while let Some((below, above)) = self.path.pop() {
            if self.semi[self.lowest[above]] < self.semi[self.lowest[below]] {
                self.lowest[below] = self.lowest[above];
            }
            self.ancestor[below] = self.ancestor[above];
        }
        self.lowest[node]
    }
}
