//! Functions, their blocks, and the order of instructions.
//!
//! Invariant: while `Module::links` is empty, a block's instructions are the values from its first
//! to its last, less module-level values and its merge. The first change of order builds a doubly
//! linked list, so that decoding pays nothing for editing.

use super::{Block, Flags, Function, FunctionControl, Module, Node, Op, OpKind, Span, Type, Value};
use alloc::vec::Vec;

/// Stands for no value or no block in the fields below.
pub(crate) const ABSENT: u32 = u32::MAX;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FunctionData {
    pub(crate) ty: Type,
    /// What `ty` returns, in all but slightly invalid modules.
    pub(crate) result: Type,
    pub(crate) control: u32,
    /// A run in `Module::values`.
    pub(crate) params: Span,
    pub(crate) blocks: BlockList,
    pub(crate) is_removed: bool,
}

impl FunctionData {
    /// The blocks of a function in a compact module.
    #[inline]
    pub(crate) fn block_run(&self) -> Span {
        match self.blocks {
            BlockList::Run(run) => run,
            BlockList::Edited(_) => Span::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BlockList {
    Run(Span),
    Edited(Vec<Block>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BlockData {
    pub(crate) function: Function,
    pub(crate) first: u32,
    pub(crate) last: u32,
    /// The value that holds the block's merge. In a compact module it stands before the jump.
    pub(crate) merge: u32,
}

impl BlockData {
    /// A block of a compact module: the values from `start` to its jump, `last`.
    #[inline]
    pub(crate) fn run(function: Function, start: u32, last: u32, merge: u32) -> Self {
        Self {
            function,
            first: if start == merge { last } else { start },
            last,
            merge,
        }
    }

    pub(crate) fn empty(function: Function) -> Self {
        Self {
            function,
            first: ABSENT,
            last: ABSENT,
            merge: ABSENT,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    previous: u32,
    next: u32,
    block: u32,
}

const UNLINKED: Link = Link {
    previous: ABSENT,
    next: ABSENT,
    block: ABSENT,
};

fn present(index: u32) -> Option<Value> {
    (index != ABSENT).then_some(Value(index))
}

impl Module {
    /// The functions, in order.
    pub fn functions(&self) -> impl DoubleEndedIterator<Item = Function> + Clone + '_ {
        let all = (0..self.functions.len() as u32).map(Function);
        all.filter(|function| !self.functions[function.index()].is_removed)
    }

    /// The function type of `function`.
    pub fn function_type(&self, function: Function) -> Type {
        self.functions[function.index()].ty
    }

    /// The type that `function` returns.
    pub fn result_type(&self, function: Function) -> Type {
        self.functions[function.index()].result
    }

    /// The hints on `function`.
    pub fn function_control(&self, function: Function) -> FunctionControl {
        FunctionControl::from_number(self.functions[function.index()].control)
    }

    /// Sets the hints on `function`.
    pub fn set_function_control(&mut self, function: Function, control: FunctionControl) {
        self.functions[function.index()].control = control.number();
    }

    /// The parameters of `function`.
    pub fn params(
        &self,
        function: Function,
    ) -> impl DoubleEndedIterator<Item = Value> + ExactSizeIterator + Clone + use<> {
        self.functions[function.index()].params.indices().map(Value)
    }

    /// The blocks of `function`, in order, the entry first. A prototype has none.
    pub fn blocks(
        &self,
        function: Function,
    ) -> impl DoubleEndedIterator<Item = Block> + Clone + '_ {
        let (run, edited) = match &self.functions[function.index()].blocks {
            BlockList::Run(run) => (*run, &[][..]),
            BlockList::Edited(blocks) => (Span::default(), &blocks[..]),
        };
        run.indices().map(Block).chain(edited.iter().copied())
    }

    /// The instructions of `block`, in order, its jump last. Local variables are among them.
    #[inline]
    pub fn insts(&self, block: Block) -> impl Iterator<Item = Value> + Clone + '_ {
        let data = self.blocks[block.index()];
        let mut upcoming = present(data.first);
        core::iter::from_fn(move || {
            let value = upcoming?;
            upcoming = (value.0 != data.last).then(|| self.following(value));
            Some(value)
        })
    }

    /// The instructions of every block of `function`, in order.
    pub fn code(&self, function: Function) -> impl Iterator<Item = Value> + Clone + '_ {
        self.blocks(function).flat_map(|block| self.insts(block))
    }

    /// The instruction that ends `block`, if it has one yet.
    pub fn jump(&self, block: Block) -> Option<Value> {
        present(self.blocks[block.index()].last)
            .filter(|&last| self.op(last).info().kind == OpKind::Jump)
    }

    /// The block that holds the instruction `value`; `None` for parameters, module-level values
    /// and removed instructions.
    pub fn block_of(&self, value: Value) -> Option<Block> {
        if !self.links.is_empty() {
            let block = self.links.get(value.index())?.block;
            return (block != ABSENT).then_some(Block(block));
        }
        let index = self.blocks.partition_point(|block| block.last < value.0);
        let holds =
            self.blocks.get(index)?.first <= value.0 && is_listed(&self.values[value.index()]);
        holds.then_some(Block(index as u32))
    }

    /// The function that holds `block`.
    pub fn function_of(&self, block: Block) -> Function {
        self.blocks[block.index()].function
    }

    /// A number above the [`index`](Block::index) of every block.
    pub fn block_bound(&self) -> usize {
        self.blocks.len()
    }

    /// The instruction after `value`, which is not the last of its block.
    #[inline]
    fn following(&self, value: Value) -> Value {
        if let Some(link) = self.links.get(value.index()) {
            return Value(link.next);
        }
        self.listed_from(value.0 + 1)
    }

    /// Appends the instructions but the jump of a block that has no links.
    #[inline]
    pub(crate) fn list_run(&self, block: Block, list: &mut Vec<Value>) {
        let BlockData { first, last, .. } = self.blocks[block.index()];
        for (index, node) in (first..).zip(&self.values[first as usize..last as usize]) {
            if is_listed(node) {
                list.push(Value(index));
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

    /// Adds a function with no blocks. Its parameters are a run of values.
    pub(crate) fn push_function(&mut self, ty: Type, result: Type, params: Span) -> Function {
        self.is_compact = false;
        let blocks = BlockList::Run(Span::default());
        self.functions.push(FunctionData {
            ty,
            result,
            control: 0,
            params,
            blocks,
            is_removed: false,
        });
        Function(self.functions.len() as u32 - 1)
    }

    /// Makes an empty block, which the caller puts in [`Self::block_list_mut`].
    pub(crate) fn make_block(&mut self, function: Function) -> Block {
        self.build_links();
        self.blocks.push(BlockData::empty(function));
        Block(self.blocks.len() as u32 - 1)
    }

    pub(crate) fn block_list_mut(&mut self, function: Function) -> &mut Vec<Block> {
        self.is_compact = false;
        let list = &mut self.functions[function.index()].blocks;
        if let BlockList::Run(run) = *list {
            *list = BlockList::Edited(run.indices().map(Block).collect());
        }
        match list {
            BlockList::Edited(blocks) => blocks,
            BlockList::Run(_) => unreachable!("the run was just replaced"),
        }
    }

    /// Puts `value`, which no block holds, in `block`: before `next`, or else last.
    pub(crate) fn link(&mut self, value: Value, block: Block, next: Option<Value>) {
        self.build_links();
        let data = &mut self.blocks[block.index()];
        let following_slot = match next {
            Some(next) => &mut self.links[next.index()].previous,
            None => &mut data.last,
        };
        let previous = core::mem::replace(following_slot, value.0);
        match present(previous) {
            Some(previous) => self.links[previous.index()].next = value.0,
            None => data.first = value.0,
        }
        self.links[value.index()] = Link {
            previous,
            next: next.map_or(ABSENT, |next| next.0),
            block: block.0,
        };
    }

    /// Takes `value` out of its block, if it is in one.
    pub(crate) fn unlink(&mut self, value: Value) {
        self.build_links();
        let link = core::mem::replace(&mut self.links[value.index()], UNLINKED);
        let Some(data) = self.blocks.get_mut(link.block as usize) else {
            return;
        };
        match present(link.previous) {
            Some(previous) => self.links[previous.index()].next = link.next,
            None => data.first = link.next,
        }
        match present(link.next) {
            Some(next) => self.links[next.index()].previous = link.previous,
            None => data.last = link.previous,
        }
    }

    /// The instruction after `value` in its block.
    pub(crate) fn next_inst(&self, value: Value) -> Option<Value> {
        let block = self.block_of(value)?;
        (self.blocks[block.index()].last != value.0).then(|| self.following(value))
    }

    /// Gives every value a link.
    fn build_links(&mut self) {
        self.is_compact = false;
        if self.links.is_empty() {
            let mut links = alloc::vec![UNLINKED; self.values.len().max(1)];
            for block in 0..self.blocks.len() as u32 {
                let mut previous = ABSENT;
                for value in self.insts(Block(block)) {
                    links[value.index()] = Link {
                        previous,
                        next: ABSENT,
                        block,
                    };
                    if let Some(previous) = present(previous) {
                        links[previous.index()].next = value.0;
                    }
                    previous = value.0;
                }
            }
            self.links = links;
        }
        self.links.resize(self.values.len().max(1), UNLINKED);
    }
}

/// Whether a node that lies within a block's run is one of its instructions.
#[inline]
fn is_listed(node: &Node) -> bool {
    !node.flags.has(Flags::GLOBAL) && !matches!(node.op, Op::SelectionMerge | Op::LoopMerge)
}
