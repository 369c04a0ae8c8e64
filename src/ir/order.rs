//! The order of instructions, of blocks and of parameters.
//!
//! Invariant: while `Order::links` is empty, a block's instructions are the values from its first
//! to its last, less module-level values and its merge. The first change of order builds doubly
//! linked lists, so that decoding pays nothing for editing.

use super::function::{ABSENT, BlockData, BlockList};
use super::{Block, Flags, Function, Module, Node, Op, Value};
use alloc::vec::Vec;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Order {
    /// By value.
    links: Vec<Link>,
    /// The instructions of a block share a home, which names the block. A split gives the shorter part
    /// a new home, and at most renames the other's. So splitting at each of n instructions is n log n.
    homes: Vec<Block>,
    /// By block, in functions whose list is [`BlockList::Linked`]: the one before, and the one after.
    neighbours: Vec<[u32; 2]>,
    /// By function: its parameters if it gained or lost one, since they are then no run.
    pub(super) params: Vec<Option<Vec<Value>>>,
    /// Each parameter that was made after its function, in order.
    pub(super) added_params: Vec<(Value, Function)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Link {
    previous: u32,
    next: u32,
    home: u32,
}

const UNLINKED: Link = Link {
    previous: ABSENT,
    next: ABSENT,
    home: ABSENT,
};

impl Order {
    pub(crate) fn is_edited(&self) -> bool {
        !self.links.is_empty()
    }
}

/// The items from a first to a last. `step` gives the one after an item, or before it.
#[derive(Clone)]
struct Walk<F> {
    ends: Option<(u32, u32)>,
    step: F,
}

impl<F: Fn(u32, bool) -> u32> Walk<F> {
    #[inline]
    fn new(first: u32, last: u32, step: F) -> Self {
        let ends = (first != ABSENT).then_some((first, last));
        Self { ends, step }
    }
}

impl<F: Fn(u32, bool) -> u32> Iterator for Walk<F> {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        let (first, last) = self.ends?;
        self.ends = (first != last).then(|| ((self.step)(first, true), last));
        Some(first)
    }
}

impl<F: Fn(u32, bool) -> u32> DoubleEndedIterator for Walk<F> {
    fn next_back(&mut self) -> Option<u32> {
        let (first, last) = self.ends?;
        self.ends = (first != last).then(|| (first, (self.step)(last, false)));
        Some(last)
    }
}

impl Module {
    /// The blocks of `function`, in order, the entry first. A prototype has none.
    pub fn blocks(
        &self,
        function: Function,
    ) -> impl DoubleEndedIterator<Item = Block> + Clone + '_ {
        let ([first, last], is_linked) = match self.functions[function.index()].blocks {
            BlockList::Run(run) if run.len == 0 => ([ABSENT; 2], false),
            BlockList::Run(run) => ([run.start, run.start + run.len - 1], false),
            BlockList::Linked(ends) => (ends, true),
        };
        let step = move |block: u32, forward: bool| match (is_linked, forward) {
            (true, _) => self.order.neighbours[block as usize][usize::from(forward)],
            (false, true) => block + 1,
            (false, false) => block - 1,
        };
        Walk::new(first, last, step).map(Block)
    }

    /// The instructions of `block`, in order, its jump last. Local variables are among them.
    #[inline]
    pub fn insts(&self, block: Block) -> impl DoubleEndedIterator<Item = Value> + Clone + '_ {
        let BlockData { first, last, .. } = self.blocks[block.index()];
        Walk::new(first, last, |value, forward| self.beside(value, forward)).map(Value)
    }

    /// The instructions of every block of `function`, in order.
    pub fn code(&self, function: Function) -> impl DoubleEndedIterator<Item = Value> + Clone + '_ {
        self.blocks(function).flat_map(|block| self.insts(block))
    }

    /// The instruction after `value` in its block.
    pub fn next_inst(&self, value: Value) -> Option<Value> {
        let last = self.blocks[self.block_of(value)?.index()].last;
        (last != value.0).then(|| Value(self.beside(value.0, true)))
    }

    /// The instruction before `value` in its block.
    pub fn previous_inst(&self, value: Value) -> Option<Value> {
        let first = self.blocks[self.block_of(value)?.index()].first;
        (first != value.0).then(|| Value(self.beside(value.0, false)))
    }

    /// The block that holds the instruction `value`; `None` for parameters, module-level values
    /// and removed instructions.
    pub fn block_of(&self, value: Value) -> Option<Block> {
        if self.order.is_edited() {
            let home = self.order.links.get(value.index())?.home;
            return self.order.homes.get(home as usize).copied();
        }
        let index = self.blocks.partition_point(|block| block.last < value.0);
        let holds =
            self.blocks.get(index)?.first <= value.0 && is_listed(&self.values[value.index()]);
        holds.then_some(Block(index as u32))
    }

    /// The instruction after `value`, or before it. Its block has one there.
    #[inline]
    fn beside(&self, mut value: u32, forward: bool) -> u32 {
        if let Some(link) = self.order.links.get(value as usize) {
            return if forward { link.next } else { link.previous };
        }
        loop {
            value = if forward { value + 1 } else { value - 1 };
            if is_listed(&self.values[value as usize]) {
                return value;
            }
        }
    }

    /// The first instruction at or after `index`, in a block that has no links.
    #[inline]
    pub(crate) fn listed_from(&self, mut index: u32) -> Value {
        while !is_listed(&self.values[index as usize]) {
            index += 1;
        }
        Value(index)
    }

    /// Makes an empty block, which the caller gives to [`Self::list_block`].
    pub(crate) fn make_block(&mut self, function: Function) -> Block {
        self.note_change(function);
        self.build_links();
        self.blocks.push(BlockData::empty(function));
        Block(self.blocks.len() as u32 - 1)
    }

    /// Puts `block` in its function's order, or moves it: after `previous` if that is listed, or else last.
    pub(crate) fn list_block(&mut self, block: Block, previous: Option<Block>) {
        self.unlist_block(block);
        let function = self.function_of(block);
        let [first, last] = self.linked_blocks(function);
        let neighbours = &self.order.neighbours;
        let is_listed = |block: &Block| block.0 == first || neighbours[block.index()][0] != ABSENT;
        let (previous, next) = match previous.filter(is_listed) {
            Some(previous) => (previous.0, neighbours[previous.index()][1]),
            None => (last, ABSENT),
        };
        self.join_blocks(function, previous, block.0);
        self.join_blocks(function, block.0, next);
    }

    pub(crate) fn unlist_block(&mut self, block: Block) {
        let function = self.function_of(block);
        let [first, _] = self.linked_blocks(function);
        let [previous, next] =
            core::mem::replace(&mut self.order.neighbours[block.index()], [ABSENT; 2]);
        if previous != ABSENT || block.0 == first {
            self.join_blocks(function, previous, next);
        }
    }

    /// Makes `next` follow `previous`. [`ABSENT`] is an end of the list.
    fn join_blocks(&mut self, function: Function, previous: u32, next: u32) {
        let mut ends = self.linked_blocks(function);
        for (block, other, side) in [(previous, next, 1), (next, previous, 0)] {
            match self.order.neighbours.get_mut(block as usize) {
                Some(neighbours) => neighbours[side] = other,
                None => ends[1 - side] = other,
            }
        }
        self.functions[function.index()].blocks = BlockList::Linked(ends);
    }

    /// Links the blocks of `function`, and gives the first and the last.
    fn linked_blocks(&mut self, function: Function) -> [u32; 2] {
        self.is_compact = false;
        self.note_change(function);
        self.order.neighbours.resize(self.blocks.len(), [ABSENT; 2]);
        match self.functions[function.index()].blocks {
            BlockList::Linked(ends) => ends,
            BlockList::Run(run) => {
                self.functions[function.index()].blocks = BlockList::Linked([ABSENT; 2]);
                run.indices()
                    .for_each(|block| self.list_block(Block(block), None));
                self.linked_blocks(function)
            }
        }
    }

    /// Puts `value`, which no block holds, in `block`: before `next`, or else last.
    pub(crate) fn link(&mut self, value: Value, block: Block, next: Option<Value>) {
        self.note_change(block);
        self.build_links();
        let (data, Order { links, homes, .. }) = (&mut self.blocks[block.index()], &mut self.order);
        let home = links
            .get(data.first as usize)
            .map(|first| first.home)
            .unwrap_or_else(|| {
                homes.push(block);
                homes.len() as u32 - 1
            });
        let following_slot = match next {
            Some(next) => &mut links[next.index()].previous,
            None => &mut data.last,
        };
        let previous = core::mem::replace(following_slot, value.0);
        match links.get_mut(previous as usize) {
            Some(previous) => previous.next = value.0,
            None => data.first = value.0,
        }
        let next = next.map_or(ABSENT, |next| next.0);
        links[value.index()] = Link {
            previous,
            next,
            home,
        };
        self.list_sources(value);
    }

    /// Takes `value` out of its block, if it is in one.
    pub(crate) fn unlink(&mut self, value: Value) {
        self.build_links();
        let Some(block) = self.block_of(value) else {
            return;
        };
        self.note_change(block);
        self.unlist_sources(value);
        let (data, links) = (&mut self.blocks[block.index()], &mut self.order.links);
        let link = core::mem::replace(&mut links[value.index()], UNLINKED);
        match links.get_mut(link.previous as usize) {
            Some(previous) => previous.next = link.next,
            None => data.first = link.next,
        }
        match links.get_mut(link.next as usize) {
            Some(next) => next.previous = link.previous,
            None => data.last = link.previous,
        }
    }

    /// Moves `first` and what follows it from `block` to the new, empty block `tail`.
    pub(crate) fn move_tail(&mut self, block: Block, first: Value, tail: Block) {
        let links = &mut self.order.links;
        let Link { previous, home, .. } = links[first.index()];
        links[first.index()].previous = ABSENT;
        match links.get_mut(previous as usize) {
            Some(previous) => previous.next = ABSENT,
            None => self.blocks[block.index()].first = ABSENT,
        }
        let last = core::mem::replace(&mut self.blocks[block.index()].last, previous);
        (
            self.blocks[tail.index()].first,
            self.blocks[tail.index()].last,
        ) = (first.0, last);
        let shorter = self.insts(block).zip(self.insts(tail)).count();
        let is_head_shorter = self.insts(block).nth(shorter).is_none();
        let (moved, kept) = if is_head_shorter {
            (block, tail)
        } else {
            (tail, block)
        };
        let mut value = self.blocks[moved.index()].first;
        let Order { links, homes, .. } = &mut self.order;
        while let Some(link) = links.get_mut(value as usize) {
            (link.home, value) = (homes.len() as u32, link.next);
        }
        homes[home as usize] = kept;
        homes.push(moved);
    }

    /// Gives every value a link.
    pub(crate) fn build_links(&mut self) {
        self.is_compact = false;
        if !self.order.is_edited() {
            let mut links = alloc::vec![UNLINKED; self.values.len().max(1)];
            for home in 0..self.blocks.len() as u32 {
                let mut previous = ABSENT;
                for value in self.insts(Block(home)) {
                    links[value.index()] = Link {
                        previous,
                        next: ABSENT,
                        home,
                    };
                    if let Some(previous) = links.get_mut(previous as usize) {
                        previous.next = value.0;
                    }
                    previous = value.0;
                }
            }
            self.order.homes = (0..self.blocks.len() as u32).map(Block).collect();
            self.order.links = links;
        }
        self.order.links.resize(self.values.len().max(1), UNLINKED);
    }
}

/// Whether a node that lies within a block's run is one of its instructions.
#[inline]
fn is_listed(node: &Node) -> bool {
    !node.flags.has(Flags::GLOBAL) && !matches!(node.op, Op::SelectionMerge | Op::LoopMerge)
}
