//! Adding one instruction: checking it, and putting it in its place.

use super::{Builder, Cursor};
use crate::error::{Result, bail};
use crate::ir::check::{self, Place};
use crate::ir::edit::{Gap, is_leading};
use crate::ir::{
    Block, Flags, Function, Mode, Node, Op, OpKind, Operand, Ref, Type, Value, location,
};
use crate::rules::{Checker, Env, Subject, Tables};
use alloc::vec::Vec;

/// Any instruction, for passes that do not care which it is.
impl Builder<'_> {
    /// Any op with this type and these [operands](crate::Module::operands). It goes where its kind
    /// belongs: a constant or a global variable at module level, a local at the top of the function,
    /// a phi at the top of the block, and all else at the builder's position.
    ///
    /// ```
    /// use nirpack::ir::{Builder, Module, Op};
    ///
    /// let mut module = Module::new();
    /// let mut b = Builder::new(&mut module);
    /// let float = b.float_type(32)?;
    /// let vec2 = b.vector_type(float, 2)?;
    /// b.function("second", float, &[vec2], |b, pair| {
    ///     let y = b.emit(Op::Extract, Some(float), &[pair[0].into(), 1.into()])?;
    ///     b.return_value(y)
    /// })?;
    /// # Ok::<(), nirpack::Error>(())
    /// ```
    pub fn emit(&mut self, op: Op, ty: Option<Type>, operands: &[Operand]) -> Result<Value> {
        self.emit_flagged(op, Flags::NONE, ty, operands)
    }

    /// A copy of the instruction `value`, with its flags, names, decorations and location, placed as
    /// by [`Builder::emit`]. `map` gives each operand's replacement.
    ///
    /// A jump brings its block's merge. A deref takes the modes of its new parent. A phi comes
    /// without sources, since they may not exist yet: see [`Module::set_phi_sources`](crate::Module::set_phi_sources).
    pub fn clone_inst(
        &mut self,
        value: Value,
        mut map: impl FnMut(Operand) -> Operand,
    ) -> Result<Value> {
        let (block, node) = (
            self.module.holder(value)?,
            self.module.values[value.index()],
        );
        let mut mapped = |module: &crate::Module, value| -> Vec<Operand> {
            module
                .operands(value)
                .filter(|_| node.op != Op::Phi)
                .map(&mut map)
                .collect()
        };
        let operands = mapped(self.module, value);
        operands
            .iter()
            .try_for_each(|&operand| self.module.check_operand(operand))?;
        let mut ty = node.ty();
        if let Some(&Operand::Value(first)) = operands.first() {
            ty = self.follow(value, self.module.type_of(first)).or(ty);
        }
        let outer = core::mem::replace(&mut self.location, self.module.location(value));
        let is_joined = node.flags.has(Flags::JOINED) && node.op.has_parent();
        let flags = node
            .flags
            .without(Flags::LEADING | Flags::TRAILING | Flags::JOINED)
            | Flags::JOINED.when(is_joined);
        let copy = self.emit_flagged(node.op, flags, ty, &operands);
        self.location = outer;
        let copy = copy?;
        self.module.copy_annotations(value.into(), copy.into());
        if let Some(merge) = self
            .module
            .merge_value(block)
            .filter(|_| node.op.kind() == OpKind::Jump)
        {
            let operands = mapped(self.module, merge);
            self.module
                .set_merge(self.current_block()?, self.module.op(merge), &operands)?;
        }
        Ok(copy)
    }

    pub(super) fn emit_flagged(
        &mut self,
        op: Op,
        flags: Flags,
        ty: Option<Type>,
        operands: &[Operand],
    ) -> Result<Value> {
        ty.map_or(Ok(()), |ty| self.module.check_type(ty))?;
        match (op.kind(), ty) {
            (OpKind::Type | OpKind::Merge | OpKind::Directive | OpKind::Param, _) => {
                bail!(Invalid, "`{op}` is no instruction")
            }
            (OpKind::Constant | OpKind::Undef, Some(ty)) => self.constant(op, ty, operands),
            (_, Some(pointer)) if op == Op::DerefVar => {
                if self.module.pointer_mode(pointer).map(Mode::storage_class)
                    != Some(Mode::Function)
                {
                    return self.add_global(Place::Declaration, op, flags, ty, operands);
                }
                let current = self.current_block()?;
                let entry = self.module.blocks(self.module.function_of(current)).next();
                self.add_leading(entry.unwrap_or(current), op, flags, pointer, operands)
            }
            (OpKind::Phi, Some(ty)) => {
                self.add_leading(self.current_block()?, op, flags, ty, operands)
            }
            _ if matches!(self.cursor, Cursor::Specialized) => match (op, ty) {
                (Op::Vec, Some(ty)) => self.constant(Op::ConstComposite, ty, operands),
                _ => self.add_global(Place::Declaration, op, Flags::SPEC, ty, operands),
            },
            _ => {
                let gap = self.gap()?;
                self.module.check_gap(gap, op)?;
                self.add_at(gap, op, flags, ty, operands)
            }
        }
    }

    /// Adds a phi or a variable after those that `block` has.
    pub(super) fn add_leading(
        &mut self,
        block: Block,
        op: Op,
        flags: Flags,
        ty: Type,
        operands: &[Operand],
    ) -> Result<Value> {
        self.module.check_block(block)?;
        let value = self.add_at(self.leading_gap(block), op, flags, Some(ty), operands)?;
        self.last_leading.insert(block, value);
        Ok(value)
    }

    pub(super) fn leading_gap(&self, block: Block) -> Gap {
        let module = &*self.module;
        let is_still_there = |&value: &Value| {
            value.index() < module.value_bound()
                && is_leading(module.op(value))
                && module.block_of(value) == Some(block)
        };
        module.gap_after_leading(
            block,
            self.last_leading
                .get(&block)
                .copied()
                .filter(is_still_there),
        )
    }

    fn add_at(
        &mut self,
        gap: Gap,
        op: Op,
        flags: Flags,
        ty: Option<Type>,
        operands: &[Operand],
    ) -> Result<Value> {
        let function = self.module.function_of(gap.block);
        let value = self.add_value(Place::Code, Some(function), op, flags, ty, operands)?;
        self.module.link(value, gap.block, gap.next);
        if op.kind() == OpKind::Jump {
            self.module.locate_merge(gap.block);
        }
        self.made.touched.insert(function);
        Ok(value)
    }

    /// Adds a value at module level, without looking for its twin.
    pub(super) fn add_global(
        &mut self,
        place: Place,
        op: Op,
        flags: Flags,
        ty: Option<Type>,
        operands: &[Operand],
    ) -> Result<Value> {
        self.add_value(place, None, op, flags, ty, operands)
    }

    /// Adds a value that no block holds yet, if the rules allow it.
    pub(super) fn add_value(
        &mut self,
        place: Place,
        function: Option<Function>,
        op: Op,
        flags: Flags,
        ty: Option<Type>,
        operands: &[Operand],
    ) -> Result<Value> {
        let node = self.make_node(place, function, op, flags, ty, operands)?;
        let value = self.module.push_value(node);
        if let Err(fault) = self.check_rules(Subject::Value(value), function) {
            self.module.values.pop();
            return Err(fault.within(format_args!("`{op}`")));
        }
        if self.location.is_some() && location::can_have_location(&node) {
            self.module.set_location(value, self.location)?;
        }
        Ok(value)
    }

    /// Adds a type without looking for its twin, if the rules allow it.
    pub(super) fn add_type(
        &mut self,
        op: Op,
        inner: Option<Type>,
        operands: &[Operand],
    ) -> Result<Type> {
        let node = self.make_node(Place::Type, None, op, Flags::NONE, inner, operands)?;
        let ty = self.module.push_type(node);
        if let Err(fault) = self.check_rules(Subject::Type(ty), None) {
            let fault = fault.within(self.module.spell(ty));
            self.module.types.pop();
            self.tables = Tables::default();
            return Err(fault);
        }
        Ok(ty)
    }

    fn make_node(
        &mut self,
        place: Place,
        function: Option<Function>,
        op: Op,
        flags: Flags,
        ty: Option<Type>,
        operands: &[Operand],
    ) -> Result<Node> {
        ty.map_or(Ok(()), |ty| self.module.check_type(ty))?;
        self.module.check_all_visible(operands, function)?;
        let node = self
            .module
            .make_node(op, flags | place.flags(), ty, operands.iter().copied());
        check::node(&node, self.module.words(&node), place).map(|()| node)
    }

    fn check_rules(&mut self, subject: Subject, function: Option<Function>) -> Result<()> {
        let module = &*self.module;
        let speller = |entity: Ref| module.spell(entity);
        match Checker::new(module, &mut self.tables, Env::Universal, &speller)
            .check_new(subject, function)
        {
            Some(fault) => bail!(Invalid, "{}", fault.message),
            None => Ok(()),
        }
    }
}
