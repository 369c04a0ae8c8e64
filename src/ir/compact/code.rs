//! Numbers and copies the functions and the global instructions.

use super::{Compactor, Scope};
use crate::error::{Result, bail};
use crate::ir::check::{self, Place};
use crate::ir::common::Common;
use crate::ir::function::{ABSENT, BlockData, BlockList, FunctionData};
use crate::ir::{Block, Flags, Function, Node, Ref, Span, Tag, Type, Value};
use alloc::vec::Vec;
use core::mem::take;
use core::ops::Range;

/// Code is first numbered from here, above every declaration, and moved down once those are counted.
pub(super) const PROVISIONAL: u32 = 1 << 28;

/// Appends `back` to `front`, in the memory of `back`. A second buffer of its size would cost page faults.
fn append_in_place<T: Copy>(front: &mut Vec<T>, mut back: Vec<T>) {
    let len = back.len();
    back.extend_from_slice(front);
    back.copy_within(..len, front.len());
    back[..front.len()].copy_from_slice(front);
    *front = back;
}

impl Compactor<'_> {
    /// Lists all code in its new order, and gives the number of global instructions. The new
    /// functions and blocks count their values from the start of that list.
    #[inline(never)]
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
        // These become the new arenas, so they have room for the declarations too.
        self.copies.reserve_exact(self.old.values.len());
        self.code_operands.reserve_exact(self.old.operands.len());
        let globals = PROVISIONAL + global_insts as u32;
        for (index, old) in self.old.functions().enumerate() {
            self.copy_function(index, globals)
                .map_err(|error| error.within(self.describe(old)))?;
        }
        let scope = Scope::module_level(globals as usize);
        for position in 0..global_insts {
            self.declare_for(&self.old.values[self.code[position].index()])?;
            self.copy_value(position, Place::GlobalInst, &scope)?;
        }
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
        let mut position = self.copy_known(params.range().end..end, &scope);
        while position < end {
            let node = &self.old.values[self.code[position].index()];
            self.declare_for(node)?;
            let may_be_usual = Common::of(node.op).fits(node);
            position = match may_be_usual.then(|| self.copy_known(position..end, &scope)) {
                Some(next) if next > position => next,
                _ => {
                    self.copy_value(position, Place::Code, &scope)?;
                    self.copy_known(position + 1..end, &scope)
                }
            };
        }
        Ok(())
    }

    /// Copies instructions as long as they are usual ones, and all that they name is copied and in
    /// scope. Gives the position at which it stopped.
    #[inline(never)]
    fn copy_known(&mut self, positions: Range<usize>, scope: &Scope) -> usize {
        let (values, pool) = (self.old.values.as_slice(), self.old.operands.as_slice());
        let (new_values, new_types) = self.mapping.values_and_types();
        let (first_local, locals) = scope.ranges[Tag::Value as usize];
        let (copies, operands) = (&mut self.copies, &mut self.code_operands);
        let (mut position, mut has_late_parent) = (positions.start, false);
        'code: for value in &self.code[positions] {
            let node = &values[value.index()];
            let common = Common::of(node.op);
            let ty = new_types.get(node.ty.index()).map_or(Ref::NONE, |&ty| ty);
            if !common.fits(node) | (common.has_type & (ty == Ref::NONE)) {
                break;
            }
            let (start, mut tags) = (operands.len(), common.tags);
            for &word in &pool[node.operands.range()] {
                let (new, is_admitted) = match new_values.get(word.0 as usize) {
                    Some(&new) => {
                        let is_local = new.0.wrapping_sub(first_local) < locals;
                        (
                            new,
                            (tags & 1 << Tag::Value as u32 != 0)
                                & (is_local | (new.0 < scope.globals)),
                        )
                    }
                    None if word.is(Tag::Literal) => (word, tags & 1 << Tag::Literal as u32 != 0),
                    None => {
                        let new = self.mapping.get(word);
                        (new, tags >> word.tag_index() & 1 == 1 && scope.admits(new))
                    }
                };
                if !is_admitted {
                    operands.truncate(start);
                    break 'code;
                }
                operands.push(new);
                tags >>= 8;
            }
            let first = operands.get(start).map_or(0, |first| first.0);
            has_late_parent |= node.op.has_parent() & (first >= PROVISIONAL + position as u32);
            position += 1;
            let operands = Span::between(start, operands.len());
            copies.push(Node {
                ty,
                operands,
                ..*node
            });
        }
        self.has_late_parent |= has_late_parent;
        position
    }

    /// Copies any instruction whose declarations are copied.
    #[inline(never)]
    fn copy_value(&mut self, position: usize, place: Place, scope: &Scope) -> Result<()> {
        let node = &self.old.values[self.code[position].index()];
        let copy = self.copy(node, place, scope)?;
        self.has_late_parent |=
            node.op.has_parent() && self.new.words(&copy)[0].0 >= PROVISIONAL + position as u32;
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
        for copy in &mut self.copies {
            copy.operands.start += first_operand;
        }
        let settled = |word: Ref| match word.0.wrapping_sub(PROVISIONAL) < PROVISIONAL {
            true => Ref(word.0 - (PROVISIONAL - base)),
            false => word,
        };
        for word in &mut self.code_operands {
            *word = settled(*word);
        }
        append_in_place(&mut self.new.values, take(&mut self.copies));
        append_in_place(&mut self.new.operands, take(&mut self.code_operands));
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
