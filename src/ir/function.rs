//! Functions and their blocks.

use super::{Block, Flags, Function, FunctionControl, Module, Op, OpKind, Span, Type, Value};

/// Stands for no value or no block in the fields below.
pub(crate) const ABSENT: u32 = u32::MAX;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FunctionData {
    pub(crate) ty: Type,
    /// What `ty` returns, in all but slightly invalid modules.
    pub(crate) result: Type,
    pub(crate) control: u32,
    /// A run in `Module::values`. After an edit of the parameters, `Order` has them instead.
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
            BlockList::Linked(_) => Span::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BlockList {
    Run(Span),
    /// The first and the last.
    Linked([u32; 2]),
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
        self.note_change(function);
        self.functions[function.index()].control = control.number();
    }

    /// The parameters of `function`.
    pub fn params(
        &self,
        function: Function,
    ) -> impl DoubleEndedIterator<Item = Value> + ExactSizeIterator + Clone + use<> {
        let edited = self.order.params.get(function.index()).cloned().flatten();
        let run = self.functions[function.index()].params.indices();
        let indices = edited.as_ref().map_or(run, |list| 0..list.len() as u32);
        indices.map(move |at| edited.as_ref().map_or(Value(at), |list| list[at as usize]))
    }

    /// Makes a parameter for `function`, which the caller gives to [`Self::set_params`].
    pub(crate) fn make_param(&mut self, function: Function, ty: Type) -> Value {
        let node = self.make_node(Op::Param, Flags::NONE, Some(ty), []);
        let param = self.push_value(node);
        self.order.added_params.push((param, function));
        param
    }

    /// Replaces the parameters of `function`. Those that it loses are removed.
    pub(crate) fn set_params(&mut self, function: Function, params: &[Value]) {
        for old in self.params(function) {
            self.value_mut(old).flags.set(Flags::REMOVED, true);
        }
        for &param in params {
            self.value_mut(param).flags.set(Flags::REMOVED, false);
        }
        self.order.params.resize(self.functions.len(), None);
        self.order.params[function.index()] = Some(params.into());
    }

    /// The instruction that ends `block`, if it has one yet.
    pub fn jump(&self, block: Block) -> Option<Value> {
        Some(Value(self.blocks[block.index()].last))
            .filter(|&last| last.0 != ABSENT && self.op(last).info().kind == OpKind::Jump)
    }

    /// The function that holds `block`.
    pub fn function_of(&self, block: Block) -> Function {
        self.blocks[block.index()].function
    }

    /// A number above the [`index`](Block::index) of every block.
    pub fn block_bound(&self) -> usize {
        self.blocks.len()
    }

    /// The function that has the parameter or the instruction `value`.
    pub(crate) fn function_around(&self, value: Value) -> Option<Function> {
        if self.op(value) != Op::Param {
            return self.block_of(value).map(|block| self.function_of(block));
        }
        let added = &self.order.added_params;
        if let Ok(index) = added.binary_search_by_key(&value, |&(param, _)| param) {
            return Some(added[index].1);
        }
        // Other parameters are made with their function, so their runs ascend.
        let later = self
            .functions
            .partition_point(|data| data.params.indices().end <= value.0);
        (later < self.functions.len()).then_some(Function(later as u32))
    }

    pub(crate) fn is_imported(&self, function: Function) -> bool {
        let linkage = self.decoration(function, super::Decoration::LinkageAttributes);
        linkage
            .is_some_and(|arguments| arguments.literal(1) == Some(super::Linkage::Import.number()))
    }

    /// Whether `function` has no body, and is not marked as imported yet.
    pub(crate) fn is_bare_prototype(&self, function: Function) -> bool {
        self.blocks(function).next().is_none() && !self.is_imported(function)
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
}
