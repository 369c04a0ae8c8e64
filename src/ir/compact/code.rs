//! Numbers and copies the functions and the global instructions.

use super::{Compactor, Scope};
use crate::error::{Result, bail};
use crate::ir::check::{self, Place};
use crate::ir::function::{ABSENT, BlockData, BlockList, FunctionData};
use crate::ir::{Block, Function, Op, OpKind, Ref, Span, Type, Value};

/// Code is first numbered from here, above every declaration, and moved down once those are counted.
const PROVISIONAL: u32 = 1 << 28;

impl Compactor<'_> {
    /// Lists all code in its new order, and gives the number of global instructions. The new
    /// functions and blocks count their values from the start of that list.
    pub(super) fn number_code(&mut self) -> Result<usize> {
        let old = self.old;
        self.code.extend(old.global_insts());
        let global_insts = self.code.len();
        self.new.functions.reserve(old.functions.len());
        self.new.blocks.reserve(old.blocks.len());
        for function in old.functions() {
            let new = Function(self.new.functions.len() as u32);
            self.mapping.set(function.into(), new.into());
            let first_param = self.code.len();
            self.code.extend(old.params(function));
            let params = Span::between(first_param, self.code.len());
            let first_block = self.new.blocks.len();
            for block in old.blocks(function) {
                self.number_block(block, new)
                    .map_err(|error| error.within(self.describe(function)))?;
            }
            let blocks = BlockList::Run(Span::between(first_block, self.new.blocks.len()));
            let FunctionData {
                ty,
                result,
                control,
                ..
            } = old.functions[function.index()];
            self.new.functions.push(FunctionData {
                ty,
                result,
                control,
                params,
                blocks,
                is_removed: false,
            });
        }
        for (number, &value) in (PROVISIONAL..).zip(&self.code) {
            self.mapping.set(value.into(), Value(number).into());
        }
        Ok(global_insts)
    }

    fn number_block(&mut self, block: Block, function: Function) -> Result<()> {
        let Some(jump) = self.old.jump(block) else {
            bail!(Invalid, "block {block:?} does not end in a jump");
        };
        self.mapping
            .set(block.into(), Block(self.new.blocks.len() as u32).into());
        let first = self.code.len() as u32;
        for value in self.old.insts(block).take_while(|&value| value != jump) {
            if matches!(self.old.op(value).info().kind, OpKind::Jump | OpKind::Merge) {
                bail!(
                    Invalid,
                    "block {block:?} goes on after `{}`",
                    self.old.op(value)
                );
            }
            self.code.push(value);
        }
        let mut merge = ABSENT;
        if let Some(value) = self.old.merge_value(block) {
            merge = self.code.len() as u32;
            self.code.push(value);
        }
        let last = self.code.len() as u32;
        self.code.push(jump);
        self.new.blocks.push(BlockData {
            function,
            first: if first == merge { last } else { first },
            last,
            merge,
        });
        Ok(())
    }

    /// The end, in `code` or once copied in `values`, of a new function.
    fn end_of(&self, function: usize, end: usize) -> usize {
        self.new
            .functions
            .get(function + 1)
            .map_or(end, |next| next.params.start as usize)
    }

    pub(super) fn declare_for_code(&mut self, global_insts: usize) -> Result<()> {
        for index in 0..self.new.functions.len() {
            let FunctionData {
                ty, result, params, ..
            } = self.new.functions[index];
            self.new.functions[index].ty = Type(self.declare(ty.into())?.payload());
            self.new.functions[index].result = Type(self.declare(result.into())?.payload());
            for position in params.start as usize..self.end_of(index, self.code.len()) {
                self.declare_for(&self.old.values[self.code[position].index()])?;
            }
        }
        (0..global_insts).try_for_each(|position| {
            self.declare_for(&self.old.values[self.code[position].index()])
        })
    }

    pub(super) fn copy_code(&mut self, global_insts: usize) -> Result<()> {
        let base = self.new.values.len();
        for (number, &value) in (base as u32..).zip(&self.code) {
            self.mapping.set(value.into(), Value(number).into());
        }
        let globals = base + global_insts;
        for position in 0..global_insts {
            self.copy_value(position, Place::GlobalInst, &Scope::module_level(globals))?;
        }
        for (index, old) in self.old.functions().enumerate() {
            self.copy_function(index, base, globals)
                .map_err(|error| error.within(self.describe(old)))?;
        }
        for block in &mut self.new.blocks {
            block.first += base as u32;
            block.last += base as u32;
            block.merge = block.merge.saturating_add(base as u32);
        }
        Ok(())
    }

    fn copy_function(&mut self, index: usize, base: usize, globals: usize) -> Result<()> {
        let end = self.end_of(index, self.code.len());
        let function = &mut self.new.functions[index];
        let params = function.params.range();
        function.params.start += base as u32;
        let locals = function.params.start..(base + end) as u32;
        let scope = Scope {
            globals: globals as u32,
            locals,
            blocks: function.block_run().indices(),
        };
        for position in params.clone() {
            self.copy_value(position, Place::Param, &scope)?;
        }
        let mut has_late_parent = false;
        for position in params.end..end {
            self.copy_value(position, Place::Code, &scope)?;
            let node = &self.new.values[base + position];
            has_late_parent |= node.op.info().kind == OpKind::Deref
                && node.op != Op::DerefVar
                && self.new.words(node)[0] >= Ref::from(Value((base + position) as u32));
        }
        if has_late_parent {
            check::deref_parents(&self.new, base + params.start..base + end)?;
        }
        Ok(())
    }

    #[inline]
    fn copy_value(&mut self, position: usize, place: Place, scope: &Scope) -> Result<()> {
        let node = &self.old.values[self.code[position].index()];
        let node = self.copy(node, place, scope)?;
        self.new.values.push(node);
        Ok(())
    }

    fn describe(&self, function: Function) -> alloc::string::String {
        match self.old.name(function) {
            Some(name) => alloc::format!("function {name:?}"),
            None => alloc::format!("function {}", function.0),
        }
    }
}
