//! Functions, blocks, variables and instructions.

use super::{Importer, Inst, Leading, op_of};
use crate::error::{Result, bail};
use crate::ir::function::{ABSENT, BlockData, BlockList};
use crate::ir::grammar::spv;
use crate::ir::location::{self, NOWHERE};
use crate::ir::{Block, Flags, Mode, Node, Op, OpKind, Ref, Span, Type, TypeKind, Value, tex};
use crate::spirv::{cast, image::Form};

impl Importer<'_> {
    #[inline(never)]
    pub(super) fn begin_function(&mut self, inst: Inst<'_>) -> Result<()> {
        if self.function.is_some() {
            bail!(Malformed, "the function before it has no end");
        }
        let [result, id, control, ty] = inst.exactly()?;
        let params = Span::between(self.module.values.len(), self.module.values.len());
        let function = self
            .module
            .push_function(self.ids.ty(ty)?, self.ids.ty(result)?, params);
        let data = &mut self.module.functions[function.index()];
        data.control = control;
        data.blocks = BlockList::Run(Span::between(
            self.module.blocks.len(),
            self.module.blocks.len(),
        ));
        location::assign(
            &mut self.module.locations.of_functions,
            function.index(),
            self.place,
        );
        self.function = Some(function);
        self.ids.define(id, function)
    }

    #[inline(never)]
    pub(super) fn read_param(&mut self, inst: Inst<'_>) -> Result<()> {
        let [ty, id] = inst.exactly()?;
        let next = self.module.values.len();
        match self
            .function
            .map(|function| &mut self.module.functions[function.index()])
        {
            Some(data) if data.params.range().end == next && data.block_run().len == 0 => {
                data.params.len += 1
            }
            _ => bail!(Malformed, "it does not follow OpFunction"),
        }
        let node = self.node_since(
            self.module.operands.len(),
            Op::Param,
            self.ids.ty(ty)?.into(),
        );
        let before = self
            .leading
            .last_mut()
            .map(|leading| &mut leading.node.flags);
        let before = before.filter(|flags| !flags.has(Flags::JOINED));
        let flags = Flags::LEADING.when(before.is_some());
        if let Some(flags) = before {
            flags.set(Flags::JOINED, true);
        }
        let param = self.module.push_value(Node { flags, ..node });
        self.ids.define(id, param)
    }

    pub(super) fn end_function(&mut self) -> Result<()> {
        if self.block.is_some() || !self.leading.is_empty() || self.function.take().is_none() {
            bail!(
                Malformed,
                "it ends no function, or a block that has no jump"
            );
        }
        self.place = NOWHERE;
        Ok(())
    }

    #[inline(never)]
    pub(super) fn begin_block(&mut self, inst: Inst<'_>) -> Result<()> {
        let [id] = inst.exactly()?;
        let (Some(function), None) = (self.function, self.block) else {
            bail!(
                Malformed,
                "it is outside any function, or the block before it has no jump"
            );
        };
        if let BlockList::Run(run) = &mut self.module.functions[function.index()].blocks {
            run.len += 1;
        }
        let block = Block(self.module.blocks.len() as u32);
        let first = self.module.values.len() as u32;
        if !self.leading.is_empty() {
            self.push_leading()?;
        }
        self.module.blocks.push(BlockData {
            first,
            ..BlockData::empty(function)
        });
        self.block = Some(block);
        self.ids.define(id, block)
    }

    #[cold]
    fn push_leading(&mut self) -> Result<()> {
        let place_after = self.place;
        for Leading { node, id, place } in core::mem::take(&mut self.leading) {
            self.place = place;
            self.push_located(node, Some(id))?;
        }
        self.place = place_after;
        Ok(())
    }

    #[inline(always)]
    pub(super) fn push_located(&mut self, node: Node, id: Option<u32>) -> Result<Value> {
        let value = self.module.push_value(node);
        if self.place != NOWHERE {
            location::assign(
                &mut self.module.locations.of_values,
                value.index(),
                self.place,
            );
        }
        id.map_or(Ok(()), |id| self.ids.define(id, value))?;
        Ok(value)
    }

    /// Appends an instruction to the open block.
    #[inline(always)]
    pub(super) fn push_inst(&mut self, node: Node, id: Option<u32>) -> Result<Value> {
        let Some(block) = self.block else {
            bail!(Malformed, "it stands outside any block");
        };
        let value = self.push_located(node, id)?;
        if node.op.is_jump_or_merge() {
            self.end_block_with(block, value, node.op)?;
        }
        Ok(value)
    }

    /// Takes a block's merge or its jump.
    #[inline(never)]
    fn end_block_with(&mut self, block: Block, value: Value, op: Op) -> Result<()> {
        let data = &mut self.module.blocks[block.index()];
        if op.info().kind != OpKind::Jump {
            if core::mem::replace(&mut data.merge, value.0) != ABSENT {
                bail!(Malformed, "its block has a merge already");
            }
            return Ok(());
        }
        self.is_untidy |= data.merge != ABSENT && data.merge + 1 != value.0;
        data.last = value.0;
        let first = data.first;
        self.module.blocks[block.index()].first = self.module.listed_from(first).0;
        (self.block, self.place) = (None, NOWHERE);
        Ok(())
    }

    #[inline(never)]
    pub(super) fn read_code(&mut self, inst: Inst<'_>) -> Result<()> {
        let mut op = op_of(inst.code);
        match inst.code {
            spv::Switch if self.is_wide_selector(inst) => op = Op::Switch64,
            spv::CopyLogical => self.keep_distinct(inst)?,
            // It is an object, and `spirv-val` takes it nowhere else.
            spv::ConstantPipeStorage if self.block.is_some() => {}
            code if op.is_long_tail() => match (Form::of_code(code), op.kind()) {
                (Some(form), _) => return self.read_image(form, inst),
                (_, OpKind::Type | OpKind::Constant) => return self.read_module_level(inst),
                _ => {}
            },
            _ => {}
        }
        let (node, id) = self.plain_node(op, inst)?;
        self.push_inst(node, id).map(drop)
    }

    /// The value that `id` already names, and its type.
    #[inline]
    pub(super) fn typed_value(&self, id: u32) -> Option<(Value, Type)> {
        let value = self.ids.get(id).to()?;
        Some((value, self.module.type_of(value)?))
    }

    #[inline(never)]
    fn is_wide_selector(&self, inst: Inst<'_>) -> bool {
        let selector = inst.words.first().and_then(|&id| self.typed_value(id));
        selector.is_some_and(|(_, ty)| {
            matches!(self.module.type_kind(ty), TypeKind::Int { bits: 33.., .. })
        })
    }

    /// The result of `OpCopyLogical` must have another type than its source, twin or not.
    fn keep_distinct(&mut self, inst: Inst<'_>) -> Result<()> {
        let ([ty], _) = inst.split()?;
        let node = &mut self.module.types[self.ids.ty(ty)?.index()];
        node.flags.set(Flags::DISTINCT, node.op != Op::TypeStruct);
        Ok(())
    }

    /// Reads a typed variable in a block, with no initializer. Gives whether it was one.
    #[inline(always)]
    pub(super) fn read_plain_local(&mut self, inst: Inst<'_>) -> Result<bool> {
        let (&[ty, id, class], Some(_)) = (inst.words, self.block) else {
            return Ok(false);
        };
        let ty = self.ids.ty(ty)?;
        if !self.is_pointer_of_variable(ty, class, true) {
            return Ok(false);
        }
        let node = self.node_since(self.module.operands.len(), Op::DerefVar, ty.into());
        self.push_located(node, Some(id))?;
        Ok(true)
    }

    #[inline(always)]
    fn is_pointer_of_variable(&self, ty: Type, class: u32, is_typed: bool) -> bool {
        self.module.pointer_mode(ty) == Some(Mode(class))
            && self.module.pointee(ty).is_some() == is_typed
    }

    #[inline(never)]
    pub(super) fn read_variable(&mut self, inst: Inst<'_>) -> Result<()> {
        let ([ty, id, class], words) = inst.split()?;
        let ty = self.ids.ty(ty)?;
        let is_typed = inst.code == spv::Variable;
        let is_consistent = self.is_pointer_of_variable(ty, class, is_typed)
            && words.len() <= if is_typed { 1 } else { 2 };
        if !is_consistent {
            let (node, id) = self.plain_node(Op::from_code(inst.code), inst)?;
            return self.push_anywhere(node, id);
        }
        let start = self.module.operands.len();
        self.push_ids(words);
        let node = self.node_since(start, Op::DerefVar, ty.into());
        match self.function {
            Some(_) => self.push_inst(node, Some(id)),
            None => self.push_located(
                Node {
                    flags: Flags::GLOBAL,
                    ..node
                },
                Some(id),
            ),
        }
        .map(drop)
    }

    pub(super) fn push_anywhere(&mut self, node: Node, id: Option<u32>) -> Result<()> {
        match self.function {
            Some(_) => self.push_inst(node, id).map(drop),
            None => self.push_global_inst(node, id),
        }
    }

    #[inline(never)]
    fn read_image(&mut self, form: Form, inst: Inst<'_>) -> Result<()> {
        let (ty, id, image, words) = if form.has_result() {
            let ([ty, id, image], words) = inst.split()?;
            (self.ids.ty(ty)?.into(), Some(id), image, words)
        } else {
            let ([image], words) = inst.split()?;
            (Ref::NONE, None, image, words)
        };
        let (fixed, rest) = words.split_at(form.fixed_sources().min(words.len()));
        let (&operands, optional) = rest.split_first().unwrap_or((&0, &[]));
        let (op, mask) = form.to_op(operands)?;
        if !tex::mask_fits(mask, fixed.len() + optional.len()) {
            bail!(
                Malformed,
                "its operands are not those that its opcode and mask {operands:#x} announce"
            );
        }
        let start = self.module.operands.len();
        self.push_id(image);
        self.push_literals(&[mask]);
        self.push_ids(fixed);
        self.push_ids(optional);
        self.push_inst(self.node_since(start, op, ty), id).map(drop)
    }

    /// Reads a conversion to a pointer as a cast deref, if export would give the same instruction, or
    /// a bitcast to anything else. Gives whether it was either.
    #[inline(never)]
    pub(super) fn read_cast(&mut self, inst: Inst<'_>) -> Result<bool> {
        let &[ty, id, source] = inst.words else {
            return Ok(false);
        };
        if self.module.pointer_mode(self.ids.ty(ty)?).is_none() {
            return Ok(inst.code == spv::Bitcast
                && self.push_common_result(Op::Bitcast, [ty, id], &[source])?);
        }
        let (ty, Some((source, from))) = (self.ids.ty(ty)?, self.typed_value(source)) else {
            return Ok(false);
        };
        if cast::instruction(&self.module, from, ty) != Some(inst.code) {
            return Ok(false);
        }
        self.has_pointer_bitcast |= inst.code == spv::Bitcast;
        self.push_cast(source, ty, Flags::NONE, id)?;
        Ok(true)
    }

    pub(super) fn push_cast(
        &mut self,
        source: Value,
        ty: Type,
        flags: Flags,
        id: u32,
    ) -> Result<()> {
        let start = self.module.operands.len();
        self.module.operands.push(source.into());
        self.push_literals(&[0; 3]);
        self.push_inst(
            Node {
                flags,
                ..self.node_since(start, Op::DerefCast, ty.into())
            },
            Some(id),
        )
        .map(drop)
    }
}
