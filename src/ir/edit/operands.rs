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
            bail!(Invalid, "{} would be its own parent", self.spell(value));
        }
        let at = node.operands.start as usize + index;
        let (old, word) = (
            self.operands[at],
            Ref::pack(operand, &mut self.wide_literals),
        );
        self.write_operand(at, word, Some(value));
        check::node(&node, self.words(&node), place)
            .inspect_err(|_| self.write_operand(at, old, Some(value)))
    }

    /// Makes `user` read `new` wherever it reads `old`.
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
            .for_each(|index| self.write_operand(start + index, new.into(), Some(user)));
        Ok(())
    }

    /// Makes whatever reads `old` read `new`, except `new` itself and the derefs that lead to it.
    /// If `new` is a phi, it does come to read itself on the edges that lead back to it around a loop.
    ///
    /// If either is in a function, this changes only that function. Otherwise constants, array
    /// lengths, decorations and interfaces change too. It costs the [uses](Module::users) of `old`.
    ///
    /// # Errors
    ///
    /// If the two have different types, or are in different functions.
    pub fn replace_all_uses(&mut self, old: Value, new: Value) -> Result<()> {
        self.checked_node(old)?;
        self.check_value(new)?;
        if !self.is_same_type(self.type_of(old), self.type_of(new)) {
            bail!(
                Invalid,
                "{} cannot replace {}: it has another type, or no result",
                self.spell(new),
                self.spell(old)
            );
        }
        let function = self.function_around(old).or(self.function_around(new));
        self.check_visible(new.into(), function)?;
        // A phi at the root of the chain may well read a later step of it, around a loop.
        let spared: HashSet<Value> = self
            .ancestry(new)
            .filter(|&step| step == new || self.op(step) != Op::Phi)
            .collect();
        let lists = self.use_lists();
        let (uses, may_be_noted): (Vec<_>, _) = (lists.of(old).collect(), lists.may_be_noted(old));
        if self.op(new) == Op::Phi {
            let own_uses = uses.iter().filter(|&&(_, user)| user == Some(new));
            for at in self.on_back_edges(new, old, own_uses.map(|&(at, _)| at)) {
                self.write_operand(at, new.into(), Some(new));
            }
        }
        for (at, user) in uses {
            let is_in_scope =
                function.is_none() || user.and_then(|user| self.function_around(user)) == function;
            if is_in_scope && user.is_none_or(|user| !spared.contains(&user)) {
                self.write_operand(at, new.into(), user);
            }
        }
        if function.is_some() || old == new {
            return Ok(());
        }
        if self.op(old) == Op::DerefVar {
            self.replace_in_interfaces(old, Some(new).filter(|&new| self.op(new) == Op::DerefVar));
        }
        if may_be_noted {
            (self.is_compact, self.journal) = (false, None);
            let names_old = |node: &&Node| self.words(node).contains(&old.into());
            for node in self
                .holders()
                .filter(names_old)
                .copied()
                .collect::<Vec<_>>()
            {
                let words = self.operands[node.operands.range()].iter_mut();
                words
                    .filter(|word| **word == old.into())
                    .for_each(|word| *word = new.into());
                self.list_holder(&node);
            }
        }
        Ok(())
    }

    /// Of the places in the pool where `phi` reads `source`, those whose predecessor only runs after
    /// `phi`. On its other edges, a phi has no value yet.
    fn on_back_edges(
        &self,
        phi: Value,
        source: Value,
        uses: impl Iterator<Item = usize>,
    ) -> Vec<usize> {
        let Some(home) = self.block_of(phi) else {
            return Vec::new();
        };
        let mut earlier_blocks = None;
        let mut is_back_edge = |from: Block| {
            // These are the usual cases, and need no search.
            from == home
                || self.block_of(source) == Some(home)
                || self.merge_targets(home).1 == Some(from)
                || !earlier_blocks
                    .get_or_insert_with(|| self.reached_without(home))
                    .contains(&from)
        };
        let predecessor = |at: usize| self.operands.get(at + 1)?.to();
        uses.filter(|&at| predecessor(at).is_some_and(&mut is_back_edge))
            .collect()
    }

    /// The blocks that a function can reach before it has run `avoided`.
    fn reached_without(&self, avoided: Block) -> HashSet<Block> {
        let mut waiting = Vec::from_iter(self.blocks(self.function_of(avoided)).next());
        let mut reached = HashSet::new();
        while let Some(block) = waiting.pop() {
            if block != avoided && reached.insert(block) {
                waiting.extend(self.successors(block));
            }
        }
        reached
    }

    /// Replaces the sources of a phi: each predecessor, and its value.
    ///
    /// # Errors
    ///
    /// If `phi` is not one, or a source has another type or is in another function.
    pub fn set_phi_sources(&mut self, phi: Value, sources: &[(Block, Value)]) -> Result<()> {
        let function = self.function_of(self.holder(phi)?);
        if self.op(phi) != Op::Phi {
            bail!(
                Invalid,
                "{} is a `{}`, not a phi",
                self.spell(phi),
                self.op(phi)
            );
        }
        for &(block, value) in sources {
            self.check_visible(block.into(), Some(function))?;
            self.check_visible(value.into(), Some(function))?;
            if !self.is_same_type(self.type_of(value), self.type_of(phi)) {
                bail!(
                    Invalid,
                    "{}, from {}, has another type than its phi",
                    self.spell(value),
                    self.spell(block)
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
                "{} is a `{}`, not a variable",
                self.spell(variable),
                self.op(variable)
            );
        }
        if let Some(initializer) = initializer {
            self.check_visible(initializer.into(), None)?;
            if !self.is_same_type(self.type_of(initializer), self.variable_type(variable)) {
                bail!(
                    Invalid,
                    "the initializer has another type than {} holds",
                    self.spell(variable)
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
        self.unlist_sources(value);
        self.value_mut(value).operands = self
            .make_node(self.op(value), Flags::NONE, None, operands)
            .operands;
        self.list_sources(value);
    }

    /// `value` and its deref parents, whatever their types.
    fn ancestry(&self, value: Value) -> impl Iterator<Item = Value> + '_ {
        core::iter::successors(Some(value), |&step| self.deref(step)?.parent())
            .take(self.value_bound())
    }

    pub(crate) fn editable_place(&self, value: Value) -> Result<Place> {
        self.check_value(value)?;
        let Node { op, flags, .. } = self.values[value.index()];
        Ok(match op {
            _ if flags.has(Flags::ORDERED) => Place::GlobalInst,
            _ if !flags.has(Flags::GLOBAL) => Place::Code,
            Op::DerefVar => Place::Declaration,
            _ => bail!(
                Invalid,
                "this is a constant, which others share; make a new one"
            ),
        })
    }
}
