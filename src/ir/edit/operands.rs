//! Changes to what instructions read.

use crate::error::{Result, bail};
use crate::ir::check::{self, Place};
use crate::ir::{Block, Flags, Module, Node, Op, OpKind, Operand, Ref, Value};
use alloc::vec::Vec;
use hashbrown::HashSet;

impl Module {
    /// Sets one of the [operands](Module::operands) of an instruction or a variable. Types are not
    /// checked.
    ///
    /// # Errors
    ///
    /// If `value` is a constant, which others share; if its op takes no such operand there; or if a
    /// deref would become its own parent.
    pub fn set_operand(
        &mut self,
        value: Value,
        index: usize,
        operand: impl Into<Operand>,
    ) -> Result<()> {
        let (place, operand) = (self.editable_place(value)?, operand.into());
        self.check_visible(operand, self.function_around(value))?;
        let node = self.values[value.index()];
        if index >= node.operands.len as usize {
            bail!(
                Invalid,
                "`{}` has {} operands, so none at index {index}",
                node.op,
                node.operands.len
            );
        }
        if let (0, OpKind::Deref, Operand::Value(parent)) = (index, node.op.kind(), operand)
            && self.ancestry(parent).any(|ancestor| ancestor == value)
        {
            bail!(Invalid, "{value:?} would be its own parent");
        }
        self.is_compact = false;
        let (at, word) = (
            node.operands.start as usize + index,
            Ref::pack(operand, &mut self.wide_literals),
        );
        let old = core::mem::replace(&mut self.operands[at], word);
        check::node(&node, self.words(&node), place).inspect_err(|_| self.operands[at] = old)
    }

    /// Makes `user` read `new` wherever it reads `old`. With [`Uses`](crate::ir::Uses), this
    /// replaces many values in time proportional to their uses.
    ///
    /// # Errors
    ///
    /// As [`Module::set_operand`].
    pub fn replace_source(&mut self, user: Value, old: Value, new: Value) -> Result<()> {
        self.check_value(user)?;
        let uses = self
            .operands(user)
            .enumerate()
            .filter(|&(_, operand)| operand == old.into());
        let indices: Vec<usize> = uses.map(|(index, _)| index).collect();
        // One checked change vouches for the rest, which put the same value for the same.
        if let Some(&first) = indices.first() {
            self.set_operand(user, first, new)?;
        }
        let start = self.values[user.index()].operands.start as usize;
        indices
            .into_iter()
            .for_each(|index| self.operands[start + index] = new.into());
        Ok(())
    }

    /// Makes whatever reads `old` read `new`, except `new` itself and the derefs that lead to it.
    ///
    /// If either is in a function, this scans and changes only that function. Otherwise constants,
    /// array lengths, decorations and interfaces change too.
    ///
    /// # Errors
    ///
    /// If the two have different types, or are in different functions.
    pub fn replace_all_uses(&mut self, old: Value, new: Value) -> Result<()> {
        self.checked_node(old)?;
        self.check_value(new)?;
        if self.type_of(new).is_none() || self.type_of(old) != self.type_of(new) {
            bail!(
                Invalid,
                "{new:?} cannot replace {old:?}: it has another type, or no result"
            );
        }
        let home = |value: Value| match self.op(value) {
            Op::Param => self
                .functions()
                .find(|&function| self.has_param(function, value)),
            _ => self.function_around(value),
        };
        let function = home(old).or_else(|| home(new));
        self.check_visible(new.into(), function)?;
        let spared: HashSet<Value> = self.ancestry(new).collect();
        let users: Vec<Value> = match function {
            Some(function) => self.code(function).collect(),
            None => self
                .globals()
                .chain(self.functions().flat_map(|function| self.code(function)))
                .collect(),
        };
        let users = users.into_iter().filter(|user| !spared.contains(user));
        let mut nodes: Vec<Node> = users.map(|user| self.values[user.index()]).collect();
        if function.is_none() && old != new {
            self.replace_in_interfaces(old, Some(new).filter(|&new| self.op(new) == Op::DerefVar));
            let notes = self.annotations.notes.iter().map(|(_, node)| node);
            nodes.extend(self.types.iter().chain(&self.directives).chain(notes));
        }
        self.is_compact = false;
        for node in nodes {
            let words = self.operands[node.operands.range()].iter_mut();
            words
                .filter(|word| **word == old.into())
                .for_each(|word| *word = new.into());
        }
        Ok(())
    }

    /// Replaces the sources of a phi: each predecessor, and its value.
    ///
    /// # Errors
    ///
    /// If `phi` is not one, or a source has another type or is in another function.
    pub fn set_phi_sources(&mut self, phi: Value, sources: &[(Block, Value)]) -> Result<()> {
        let function = self.function_of(self.holder(phi)?);
        if self.op(phi) != Op::Phi {
            bail!(Invalid, "{phi:?} is a `{}`, not a phi", self.op(phi));
        }
        for &(block, value) in sources {
            self.check_visible(block.into(), Some(function))?;
            self.check_visible(value.into(), Some(function))?;
            if self.type_of(value) != self.type_of(phi) {
                bail!(
                    Invalid,
                    "{value:?}, from {block:?}, has another type than its phi"
                );
            }
        }
        self.set_operands(
            phi,
            sources
                .iter()
                .flat_map(|&(block, value)| [value.into(), block.into()]),
        );
        Ok(())
    }

    /// Sets or clears the first value of a variable: a constant or a global variable.
    ///
    /// # Errors
    ///
    /// If `variable` is not one, or `initializer` is of another type or is computed in a function.
    pub fn set_initializer(&mut self, variable: Value, initializer: Option<Value>) -> Result<()> {
        self.check_value(variable)?;
        if self.op(variable) != Op::DerefVar {
            bail!(
                Invalid,
                "{variable:?} is a `{}`, not a variable",
                self.op(variable)
            );
        }
        if let Some(initializer) = initializer {
            self.check_visible(initializer.into(), None)?;
            if self.type_of(initializer) != self.variable_type(variable) {
                bail!(
                    Invalid,
                    "the initializer {initializer:?} has another type than {variable:?} holds"
                );
            }
        }
        let stated = self.operands(variable).types().next();
        self.set_operands(
            variable,
            stated
                .map(Operand::from)
                .into_iter()
                .chain(initializer.map(Operand::from)),
        );
        Ok(())
    }

    /// Replaces all the operands of `value`, unchecked.
    pub(crate) fn set_operands(
        &mut self,
        value: Value,
        operands: impl IntoIterator<Item = Operand>,
    ) {
        self.values[value.index()].operands = self
            .make_node(self.op(value), Flags::NONE, None, operands)
            .operands;
    }

    /// `value` and its deref parents, whatever their types.
    fn ancestry(&self, value: Value) -> impl Iterator<Item = Value> + '_ {
        core::iter::successors(Some(value), |&step| self.deref(step)?.parent())
            .take(self.value_bound())
    }

    fn editable_place(&self, value: Value) -> Result<Place> {
        self.check_value(value)?;
        let Node { op, flags, .. } = self.values[value.index()];
        Ok(match op {
            _ if flags.has(Flags::ORDERED) => Place::GlobalInst,
            _ if !flags.has(Flags::GLOBAL) => Place::Code,
            Op::DerefVar => Place::Declaration,
            _ => bail!(
                Invalid,
                "{value:?} is a constant, which others share; make a new one"
            ),
        })
    }
}
