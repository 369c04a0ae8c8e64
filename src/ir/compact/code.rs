//! Gives the code that was laid out its new handles, and copies each declaration when it is first used.
//!
//! Types and operands are each renumbered by a flat loop, which stops at the first that is not known yet.

use super::layout::PROVISIONAL;
use super::{Compactor, Mapping, Scope};
use crate::error::Result;
use crate::ir::check;
use crate::ir::function::FunctionData;
use crate::ir::{Function, Node, Ref, Span, Tag, Type};
use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::mem::take;
use core::ops::Range;

/// Appends `back` to `front`, in the memory of `back`. A second buffer of its size would cost page faults.
fn append_in_place<T: Copy>(front: &mut Vec<T>, mut back: Vec<T>) {
    let len = back.len();
    back.extend_from_slice(front);
    back.copy_within(..len, front.len());
    back[..front.len()].copy_from_slice(front);
    *front = back;
}

/// Gives the number of `nodes` before the first whose type is not copied yet.
#[inline(never)]
fn renumber_known_types(nodes: &mut [Node], new_types: &[Ref]) -> usize {
    let Some(last) = new_types.len().checked_sub(1) else {
        return nodes.iter().take_while(|node| node.ty == Ref::NONE).count();
    };
    for (index, node) in nodes.iter_mut().enumerate() {
        // Whether a node has a type cannot be guessed.
        let old = node.ty.index();
        let new = select_unpredictable(old <= last, new_types[old.min(last)], Ref::NONE);
        if new.tag_index() != node.ty.tag_index() {
            return index;
        }
        node.ty = new;
    }
    nodes.len()
}

/// Gives the number of `words` before the first that is not copied yet, or is out of scope.
#[inline(never)]
fn renumber_known_operands(words: &mut [Ref], mapping: &Mapping, scope: &Scope) -> usize {
    let (new_values, _) = mapping.values_and_types();
    let (first_local, locals) = scope.ranges[Tag::Value as usize];
    for (index, word) in words.iter_mut().enumerate() {
        *word = match new_values.get(word.0 as usize) {
            Some(&new) if new.0.wrapping_sub(first_local) < locals || new.0 < scope.globals => new,
            None if word.is(Tag::Literal) => continue,
            None if scope.admits(mapping.get(*word)) => mapping.get(*word),
            _ => return index,
        };
    }
    words.len()
}

impl Compactor<'_> {
    pub(super) fn renumber_code(&mut self, global_insts: usize) -> Result<()> {
        let globals = PROVISIONAL + global_insts as u32;
        for (index, old) in self.old.functions().enumerate() {
            self.renumber_function(index, globals)
                .map_err(|error| error.within(self.describe(old)))?;
        }
        self.renumber(0..global_insts, &Scope::module_level(globals as usize))
    }

    fn renumber_function(&mut self, index: usize, globals: u32) -> Result<()> {
        let FunctionData {
            ty, result, params, ..
        } = self.new.functions[index];
        self.new.functions[index].ty = Type(self.declare(ty.into())?.payload());
        self.new.functions[index].result = Type(self.declare(result.into())?.payload());
        let next = self.new.functions.get(index + 1);
        let end = next.map_or(self.code.len() as u32, |next| next.params.start);
        let scope = Scope::function(
            globals,
            PROVISIONAL + params.start..PROVISIONAL + end,
            self.new.functions[index].block_run().indices(),
        );
        self.renumber(params.start as usize..end as usize, &scope)
    }

    /// Where the operands of the node at `position` of `code` start.
    fn first_operand(&self, position: usize) -> usize {
        let node = self.code.get(position);
        node.map_or(self.code_operands.len(), |node| node.operands.range().start)
    }

    /// A node's type is used before its operands are, and after those of the nodes before it.
    fn renumber(&mut self, mut nodes: Range<usize>, scope: &Scope) -> Result<()> {
        let mut done = self.first_operand(nodes.start);
        loop {
            let (_, new_types) = self.mapping.values_and_types();
            nodes.start += renumber_known_types(&mut self.code[nodes.clone()], new_types);
            let end = self.first_operand(nodes.start);
            while done < end {
                let words = &mut self.code_operands[done..end];
                done += renumber_known_operands(words, &self.mapping, scope);
                if done < end {
                    done = self.renumber_unknown(done, scope)?;
                }
            }
            let Some(position) = nodes.next() else {
                return Ok(());
            };
            self.code[position].ty = self.declare(self.code[position].ty)?;
        }
    }

    /// Renumbers the operand at `start`, and maybe some after it. Gives the position of the next.
    fn renumber_unknown(&mut self, start: usize, scope: &Scope) -> Result<usize> {
        let first = self.code_operands[start];
        if first.is(Tag::Value) && self.mapping.get(first) == Ref::NONE {
            self.code_operands[start] = self.declare(first)?;
            return Ok(start + 1);
        }
        // The strings and wide literals of a node follow those of all the declarations that it names.
        let is_earlier = |node: &Node| node.operands.range().end <= start;
        let user = self.code[self.code.partition_point(is_earlier)];
        let rest = start..user.operands.range().end;
        for position in rest.clone() {
            self.declare_operand(self.code_operands[position])?;
        }
        for position in rest.clone() {
            let old = self.code_operands[position];
            self.code_operands[position] = self.copy_operand(&user, old, scope)?;
        }
        Ok(rest.end)
    }

    /// Puts the code after the declarations, now that they are all known.
    pub(super) fn place_code(&mut self) -> Result<()> {
        let base = self.new.values.len() as u32;
        let first_operand = self.new.operands.len() as u32;
        for copy in &mut self.code {
            copy.operands.start += first_operand;
        }
        for function in &mut self.new.functions {
            // As the decoder has them, so that the arenas are equal.
            for param in &mut self.code[function.params.range()] {
                param.operands = Span::default();
            }
            function.params.start += base;
        }
        for block in &mut self.new.blocks {
            block.first += base;
            block.last += base;
            block.merge = block.merge.saturating_add(base);
        }
        settle(&mut self.code_operands, base);
        settle(&mut self.mapping.slots, base);
        append_in_place(&mut self.new.values, take(&mut self.code));
        append_in_place(&mut self.new.operands, take(&mut self.code_operands));
        if self.has_late_parent {
            check::deref_parents(&self.new, self.new.global_count()..self.new.values.len())?;
        }
        Ok(())
    }

    #[cold]
    pub(super) fn describe(&self, function: Function) -> alloc::string::String {
        match self.old.name(function) {
            Some(name) => alloc::format!("function {name:?}"),
            None => alloc::format!("function {}", self.old.spell_as_it_stands(function)),
        }
    }
}

/// Moves the provisional numbers among `words` down to start at `base`.
#[inline(never)]
fn settle(words: &mut [Ref], base: u32) {
    for word in words {
        let is_provisional = word.0.wrapping_sub(PROVISIONAL) < PROVISIONAL;
        word.0 -= if is_provisional {
            PROVISIONAL - base
        } else {
            0
        };
    }
}
