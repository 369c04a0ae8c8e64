//! Numbers and copies the functions and the global instructions.

use super::{Compactor, Scope};
use crate::error::{Result, bail};
use crate::ir::check::{self, Place};
use crate::ir::common::Common;
use crate::ir::function::{ABSENT, BlockData, BlockList, FunctionData};
use crate::ir::{Block, Flags, Function, Node, Ref, Span, Type, Value};

/// Code is first numbered from here, above every declaration, and moved down once those are counted.
pub(super) const PROVISIONAL: u32 = 1 << 28;

impl Compactor<'_> {
    /// Lists all code in its new order, and gives the number of global instructions. The new
    /// functions and blocks count their values from the start of that list.
    pub(super) fn number_code(&mut self) -> Result<usize> {
        let old = self.old;
        self.code.extend(
            self.globals
                .iter()
                .filter(|value| old.values[value.index()].flags.has(Flags::ORDERED)),
        );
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
            self.mapping.slots[value.index()] = Value(number).into();
        }
        Ok(global_insts)
    }

    fn number_block(&mut self, block: Block, function: Function) -> Result<()> {
        let Some(jump) = self.old.jump(block) else {
            bail!(
                Invalid,
                "block {} does not end in a jump",
                self.old.spell_as_it_stands(block)
            );
        };
        self.mapping
            .set(block.into(), Block(self.new.blocks.len() as u32).into());
        let first = self.code.len() as u32;
        if !self.old.order.is_edited() {
            // Only the readers make such blocks, and they end each at its first jump.
            self.old.list_run(block, &mut self.code);
        } else {
            for value in self.old.insts(block).take_while(|&value| value != jump) {
                if self.old.op(value).is_jump_or_merge() {
                    bail!(
                        Invalid,
                        "block {} goes on after `{}`",
                        self.old.spell_as_it_stands(block),
                        self.old.op(value)
                    );
                }
                self.code.push(value);
            }
        }
        let mut merge = ABSENT;
        if let Some(value) = self.old.merge_value(block) {
            merge = self.code.len() as u32;
            self.code.push(value);
        }
        let last = self.code.len() as u32;
        self.code.push(jump);
        self.new
            .blocks
            .push(BlockData::run(function, first, last, merge));
        Ok(())
    }

    /// The end, in `code`, of a new function.
    fn end_of(&self, function: usize) -> usize {
        self.new
            .functions
            .get(function + 1)
            .map_or(self.code.len(), |next| next.params.start as usize)
    }

    /// Copies all code, and each declaration when it is first used.
    pub(super) fn copy_code(&mut self, global_insts: usize) -> Result<()> {
        self.copies.reserve_exact(self.code.len());
        self.code_operands.reserve_exact(self.old.operands.len());
        let globals = PROVISIONAL + global_insts as u32;
        for (index, old) in self.old.functions().enumerate() {
            self.copy_function(index, globals)
                .map_err(|error| error.within(self.describe(old)))?;
        }
        let scope = Scope::module_level(globals as usize);
        (0..global_insts)
            .try_for_each(|position| self.copy_value(position, Place::GlobalInst, &scope))?;
        self.copies.rotate_right(global_insts);
        Ok(())
    }

    fn copy_function(&mut self, index: usize, globals: u32) -> Result<()> {
        let FunctionData {
            ty, result, params, ..
        } = self.new.functions[index];
        self.new.functions[index].ty = Type(self.declare(ty.into())?.payload());
        self.new.functions[index].result = Type(self.declare(result.into())?.payload());
        let end = self.end_of(index);
        let locals = PROVISIONAL + params.start..PROVISIONAL + end as u32;
        let scope = Scope::function(
            globals,
            locals,
            self.new.functions[index].block_run().indices(),
        );
        for position in params.range() {
            let node = &self.old.values[self.code[position].index()];
            check::node(node, self.old.words(node), Place::Param)?;
            let copy = Node {
                ty: self.declare(node.ty)?,
                operands: Span::default(),
                ..*node
            };
            self.copies.push(copy);
        }
        let values = self.old.values.as_slice();
        for position in params.range().end..end {
            let node = &values[self.code[position].index()];
            if !self.copy_known(node, &scope) {
                self.copy_value(position, Place::Code, &scope)?;
            }
            if node.op.has_parent() {
                let parent =
                    self.code_operands[self.code_operands.len() - node.operands.len as usize];
                self.has_late_parent |= parent.0 >= PROVISIONAL + position as u32;
            }
        }
        Ok(())
    }

    /// Copies an instruction if it is a usual one, and all that it names is copied and in scope.
    /// Gives whether it did.
    #[inline(always)]
    fn copy_known(&mut self, node: &Node, scope: &Scope) -> bool {
        let (common, ty) = (Common::of(node.op), self.mapping.get_type(node.ty));
        if !common.fits(node) || common.has_type && ty == Ref::NONE {
            return false;
        }
        let (operands, mut tags) = (
            Span {
                start: self.code_operands.len() as u32,
                ..node.operands
            },
            common.tags,
        );
        for &word in self.old.words(node) {
            let new = self.mapping.get_usual(word);
            if tags >> word.tag_index() & 1 == 0 || !scope.admits(new) {
                self.code_operands.truncate(operands.start as usize);
                return false;
            }
            self.code_operands.push(new);
            tags >>= 8;
        }
        self.copies.push(Node {
            ty,
            operands,
            ..*node
        });
        true
    }

    #[inline(never)]
    fn copy_value(&mut self, position: usize, place: Place, scope: &Scope) -> Result<()> {
        let node = &self.old.values[self.code[position].index()];
        self.declare_for(node)?;
        if place == Place::Code && self.copy_known(node, scope) {
            return Ok(());
        }
        let copy = self.copy(node, place, scope)?;
        let start = self.code_operands.len();
        self.code_operands
            .extend(self.new.operands.drain(copy.operands.range()));
        let operands = Span::between(start, self.code_operands.len());
        self.copies.push(Node { operands, ..copy });
        Ok(())
    }

    /// Puts the code after the declarations, now that they are all known.
    pub(super) fn place_code(&mut self) -> Result<()> {
        let base = self.new.values.len() as u32;
        let first_operand = self.new.operands.len() as u32;
        self.new.values.reserve_exact(self.copies.len());
        self.new.values.extend(self.copies.iter().map(|&copy| {
            let operands = Span {
                start: first_operand + copy.operands.start,
                ..copy.operands
            };
            Node { operands, ..copy }
        }));
        let settled = |word: Ref| match word.0.wrapping_sub(PROVISIONAL) < PROVISIONAL {
            true => Ref(word.0 - (PROVISIONAL - base)),
            false => word,
        };
        self.new
            .operands
            .extend(self.code_operands.iter().copied().map(settled));
        self.mapping
            .slots
            .iter_mut()
            .for_each(|slot| *slot = settled(*slot));
        for function in &mut self.new.functions {
            function.params.start += base;
        }
        for block in &mut self.new.blocks {
            block.first += base;
            block.last += base;
            block.merge = block.merge.saturating_add(base);
        }
        if self.has_late_parent {
            check::deref_parents(&self.new, self.new.global_count()..self.new.values.len())?;
        }
        Ok(())
    }

    fn describe(&self, function: Function) -> alloc::string::String {
        match self.old.name(function) {
            Some(name) => alloc::format!("function {name:?}"),
            None => alloc::format!("function {}", self.old.spell_as_it_stands(function)),
        }
    }
}
