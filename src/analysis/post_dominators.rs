//! Post-dominators: the dominators of the reversed graph, in which one more block follows every exit.

use super::{BlockMap, Cfg, Dominators};
use crate::ir::Block;
use crate::ir::function::ABSENT;
use alloc::vec::Vec;

/// The block that follows every exit. No module has it.
const END: Block = Block(ABSENT);

/// Which blocks lie on every path from which others to an exit of the function.
///
/// An exit is a block that jumps to no other: it returns, discards or is never run. Where no path
/// leads to one, as in an endless loop, a block that jumps back counts as an exit. So code that a
/// branch into such a loop can miss does not post-dominate that branch.
///
/// ```
/// use nirpack::ir::{Builder, Cfg, Module, PostDominators, Stage};
///
/// let mut module = Module::new();
/// let mut b = Builder::new(&mut module);
/// let condition = b.const_bool(true);
/// let main = b.entry_point("main", Stage::GLCompute, |b| b.if_then(condition, |_| Ok(())))?;
///
/// let (header, merge) = (module.blocks(main).next().unwrap(), module.blocks(main).next_back());
/// assert_eq!(PostDominators::new(&Cfg::new(&module, main)).immediate(header), merge);
/// # Ok::<(), nirpack::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PostDominators(Dominators);

impl PostDominators {
    /// The post-dominators of `cfg`, in nearly linear time.
    pub fn new(cfg: &Cfg) -> Self {
        let blocks: Vec<Block> = [&[END], cfg.reverse_postorder()].concat();
        let exits = exits(cfg);
        let reversed = Cfg::of_graph(&blocks, &|block, targets| {
            targets.extend(match block {
                END => &exits[..],
                _ => cfg.predecessors(block),
            })
        });
        Self(Dominators::new(&reversed))
    }

    /// The nearest other block that post-dominates `block`. `None` if its paths meet in no block, and
    /// for exits and unreachable blocks.
    pub fn immediate(&self, block: Block) -> Option<Block> {
        self.0.immediate(block).filter(|&found| found != END)
    }

    /// Whether every path from `b` to an exit passes through `a`, in constant time. A block
    /// post-dominates itself. An unreachable block neither post-dominates another nor is post-dominated.
    pub fn post_dominates(&self, a: Block, b: Block) -> bool {
        self.0.dominates(a, b)
    }
}

/// The exits among the reachable blocks, with as many more as it takes for each block to lead to one.
fn exits(cfg: &Cfg) -> Vec<Block> {
    let blocks = cfg.reverse_postorder();
    let sources = blocks.iter().flat_map(|&block| cfg.predecessors(block));
    let goes_on: BlockMap<()> = sources.map(|&source| (source, ())).collect();
    let true_exits = blocks.iter().filter(|block| !goes_on.contains_key(*block));
    let (mut exits, mut leads_out) = (Vec::new(), BlockMap::default());
    // In postorder, the first block that does not lead out yet has only back edges.
    for &block in true_exits.chain(blocks.iter().rev()) {
        if leads_out.contains_key(&block) {
            continue;
        }
        exits.push(block);
        let mut waiting = alloc::vec![block];
        while let Some(next) = waiting.pop() {
            if leads_out.insert(next, ()).is_none() {
                waiting.extend(cfg.predecessors(next));
            }
        }
    }
    exits
}
