//! The loops of one function, and how they nest.

use super::{BlockMap, Cfg, Dominators};
use crate::ir::{Block, Function, Module};
use alloc::vec::Vec;

/// One loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loop {
    /// The block that each iteration starts in.
    pub header: Block,
    /// The header of the loop around this one.
    pub parent: Option<Block>,
    /// Where a break goes. A kernel's loops have none.
    pub merge: Option<Block>,
    /// Where a continue goes. A kernel's loops have none.
    pub continue_target: Option<Block>,
}

/// Which loop each block is in.
///
/// In a shader, a loop is what its source says: all from its header up to its merge, with the
/// blocks that break or return. In a kernel, it is the blocks that lead back to the header.
#[derive(Clone, Debug)]
pub struct Loops {
    /// By header.
    loops: BlockMap<Loop>,
    /// The header of a block's innermost loop, and whether the block is in its continuing part.
    places: BlockMap<(Block, bool)>,
}

impl Loops {
    /// The loops of `function`, in nearly linear time.
    pub fn new(module: &Module, function: Function) -> Self {
        let mut loops = Self {
            loops: BlockMap::default(),
            places: BlockMap::default(),
        };
        let has_merges = module
            .blocks(function)
            .any(|block| module.merge_targets(block).1.is_some());
        if has_merges && !module.is_kernel() && !module.is_unstructured() {
            loops.find_structured(module, function);
        } else {
            let cfg = Cfg::new(module, function);
            loops.find_natural(&cfg, &Dominators::new(&cfg));
        }
        loops
    }

    /// The innermost loop that `block` is in. A header is in its own.
    pub fn innermost(&self, block: Block) -> Option<Loop> {
        Some(self.loops[&self.places.get(&block)?.0])
    }

    /// Whether `block` is in the continuing part of its innermost loop, which nothing may leave early.
    pub(crate) fn is_continuing(&self, block: Block) -> bool {
        self.places
            .get(&block)
            .is_some_and(|&(_, is_continuing)| is_continuing)
    }

    /// A block is where the first block that names it says. For a merge that is its header.
    fn find_structured(&mut self, module: &Module, function: Function) {
        let mut given = BlockMap::default();
        for block in module.structured_order(function) {
            let mut place: Option<(Block, bool)> = given.get(&block).copied().flatten();
            let (merge, continue_target) = module.merge_targets(block);
            given.extend(merge.map(|merge| (merge, place)));
            if let Some(target) = continue_target {
                let parent = place.map(|(header, _)| header);
                self.loops.insert(
                    block,
                    Loop {
                        header: block,
                        parent,
                        merge,
                        continue_target,
                    },
                );
                given.insert(target, Some((block, true)));
                place = Some((block, target == block));
            }
            module
                .successors(block)
                .for_each(|next| _ = given.entry(next).or_insert(place));
            self.places.extend(place.map(|place| (block, place)));
        }
    }

    /// Inner loops come first. Each walks back from its back edges, and steps over a loop that is
    /// known in one go, to its header.
    fn find_natural(&mut self, cfg: &Cfg, dominators: &Dominators) {
        // By block: the header of some loop around it. Following these leads to the outermost.
        let mut outer = BlockMap::<Block>::default();
        for &header in cfg.reverse_postorder().iter().rev() {
            let inside = |block| {
                cfg.predecessors(block)
                    .iter()
                    .copied()
                    .filter(move |&from| dominators.dominates(header, from))
            };
            let mut waiting: Vec<Block> = inside(header).collect();
            if !waiting.is_empty() {
                self.loops.insert(
                    header,
                    Loop {
                        header,
                        parent: None,
                        merge: None,
                        continue_target: None,
                    },
                );
                self.places.insert(header, (header, false));
            }
            while let Some(block) = waiting.pop() {
                if block == header {
                    continue;
                }
                if let Some(around) = outer.insert(block, header) {
                    waiting.push(around);
                    continue;
                }
                match self.loops.get_mut(&block) {
                    Some(inner) => inner.parent = Some(header),
                    None => drop(self.places.insert(block, (header, false))),
                }
                waiting.extend(inside(block));
            }
        }
    }
}
