//! Function signatures, then their bodies. A block has no record: a jump ends it.

use super::anchor::{Anchor, Anchors};
use super::observer::Observer;
use super::{Reader, Writer};
use crate::blob::bytes::malformed;
use crate::blob::field::Field;
use crate::error::{Result, bail};
use crate::ir::check::{self, Place};
use crate::ir::function::{ABSENT, BlockData, BlockList, FunctionData};
use crate::ir::shape::Slot;
use crate::ir::{Flags, Function, Module, Node, Op, OpKind, Ref, Span, Tag, Type};

/// More parameters than this are stated, so that a short signature cannot stand for many values.
pub(super) const MAX_IMPLIED_PARAMS: usize = 16;

// A signature's header, a varint.
const HAS_CONTROL: Field = Field::first(1);
/// The result's type is stated, since it is not the one that the function's type gives.
const STATES_RESULT: Field = HAS_CONTROL.then(1);
const BLOCKS: Field = STATES_RESULT.then(25);

// A body's first byte says how its parameters are given.
/// The function's type gives their types, and they have no flags.
const PARAMS_IMPLIED: u8 = 0;
/// Their types are implied, and each has a varint of flags.
const PARAMS_FLAGGED: u8 = 1;
/// Their number follows, then each one's flags and type.
const PARAMS_STATED: u8 = 2;

/// The result and parameter types that a function's type implies, if it is a function type.
fn signature(module: &Module, ty: Type) -> Option<(Ref, Span)> {
    let node = module
        .types
        .get(ty.index())
        .filter(|node| node.op == Op::TypeFunction)?;
    Some((node.ty, node.operands))
}

fn implied_params(module: &Module, ty: Type) -> Option<Span> {
    signature(module, ty)
        .map(|(_, params)| params)
        .filter(|params| params.len as usize <= MAX_IMPLIED_PARAMS)
}

impl Anchors {
    /// Starts the function whose values begin at `first`, and are at most `room`.
    #[inline]
    fn enter_function(&mut self, first: usize, room: usize, blocks: Span) {
        self.span(Anchor::Here, Tag::Value, first, room);
        self.span(Anchor::FreshLocal, Tag::Value, first, room);
        for anchor in [Anchor::ThisBlock, Anchor::LastMerge] {
            self.span(
                anchor,
                Tag::Block,
                blocks.start as usize,
                blocks.len as usize,
            );
        }
    }
}

impl<O: Observer> Writer<'_, O> {
    pub(super) fn write_signatures(&mut self) {
        for function in &self.module.functions {
            let states_result = signature(self.module, function.ty)
                .is_none_or(|(result, _)| result != function.result.into());
            self.output.varint(
                BLOCKS.put(function.block_run().len)
                    | STATES_RESULT.put(states_result.into())
                    | HAS_CONTROL.put((function.control != 0).into()),
            );
            self.observer.form("result stated", states_result.into());
            self.observer
                .form("control stated", (function.control != 0).into());
            self.write_operand(Slot::Type, function.ty);
            if states_result {
                self.write_operand(Slot::Type, function.result);
            }
            if function.control != 0 {
                self.output.varint(function.control);
            }
        }
    }

    #[inline(never)]
    pub(super) fn write_bodies(&mut self) {
        let module = self.module;
        for function in &module.functions {
            let blocks = function.block_run();
            self.anchors.enter_function(
                function.params.start as usize,
                module.values.len() - function.params.start as usize,
                blocks,
            );
            self.write_params(function);
            let mut position = function.params.range().end;
            for block in &module.blocks[blocks.range()] {
                self.anchors[Anchor::Here].at = position as u32;
                for node in &module.values[position..=block.last as usize] {
                    self.write_record(node, Place::Code);
                    if self.anchors[Anchor::Here].at == block.merge {
                        self.anchors[Anchor::LastMerge].at = module.words(node)[0].0;
                    }
                    self.anchors[Anchor::Here].at += 1;
                }
                position = block.last as usize + 1;
                self.anchors[Anchor::ThisBlock].at += 1;
            }
        }
    }

    fn write_params(&mut self, function: &FunctionData) {
        let module = self.module;
        let params = &module.values[function.params.range()];
        let implied =
            implied_params(module, function.ty).map(|types| &module.operands[types.range()]);
        let form =
            match implied.filter(|types| types.iter().eq(params.iter().map(|param| &param.ty))) {
                None => PARAMS_STATED,
                Some(_) if params.iter().any(|param| param.flags != Flags::NONE) => PARAMS_FLAGGED,
                Some(_) => PARAMS_IMPLIED,
            };
        self.observer.form("parameters", form.into());
        self.output.byte(form);
        if form == PARAMS_STATED {
            self.output.count(params.len());
        }
        for param in params.iter().filter(|_| form != PARAMS_IMPLIED) {
            self.output.varint(param.flags.0.into());
            if form == PARAMS_STATED {
                self.write_operand(Slot::Type, param.ty);
            }
        }
    }
}

impl Reader<'_> {
    fn read_type(&mut self) -> Result<Type> {
        Ok(Type(self.read_operand(Slot::Type)?.payload()))
    }

    pub(super) fn read_signatures(&mut self, functions: usize, total_blocks: usize) -> Result<()> {
        let mut first_block = 0;
        for _ in 0..functions {
            let header = self.input.varint()?;
            let blocks = Span {
                start: first_block,
                len: BLOCKS.get(header),
            };
            first_block += blocks.len;
            if first_block as usize > total_blocks || header >> 2 != blocks.len {
                bail!(Malformed, "more blocks than the blob's counts state");
            }
            let ty = self.read_type()?;
            let result = match signature(&self.module, ty) {
                _ if STATES_RESULT.get(header) == 1 => self.read_type()?,
                Some((result, _)) => Type(result.payload()),
                None => bail!(
                    Malformed,
                    "a function's result does not follow from its type"
                ),
            };
            let control = if HAS_CONTROL.get(header) == 1 {
                self.input.varint()?
            } else {
                0
            };
            self.module.functions.push(FunctionData {
                ty,
                result,
                control,
                params: Span::default(),
                blocks: BlockList::Run(blocks),
                is_removed: false,
            });
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn read_bodies(&mut self) -> Result<()> {
        let total = self.counts.values();
        for function in (0..self.module.functions.len() as u32).map(Function) {
            let first = self.module.values.len();
            let blocks = self.module.functions[function.index()].block_run();
            self.anchors
                .enter_function(first, total.saturating_sub(first), blocks);
            (self.anchors.sources_end, self.has_late_parent) = (0, false);
            self.read_params(function)?;
            for _ in blocks.indices() {
                self.read_block(function)?;
                self.anchors[Anchor::ThisBlock].at += 1;
            }
            let position = self.module.values.len();
            if self
                .anchors
                .sources_end
                .max(self.anchors[Anchor::FreshLocal].at) as usize
                > position
            {
                bail!(Malformed, "a source lies past the end of its function");
            }
            if self.has_late_parent {
                check::deref_parents(&self.module, first..position)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn read_params(&mut self, function: Function) -> Result<()> {
        let first = self.module.values.len();
        let form = self.input.byte()?;
        let ty = self.module.functions[function.index()].ty;
        let (count, types) = match (form, implied_params(&self.module, ty)) {
            (PARAMS_STATED, _) => (self.input.varint()?, None),
            (PARAMS_IMPLIED | PARAMS_FLAGGED, Some(types)) => {
                (types.len, Some(types.start as usize))
            }
            _ => bail!(
                Malformed,
                "a function's parameters do not follow from its type"
            ),
        };
        let known = (Place::Param.optional_flags())
            .without(super::version::lacking_flags(self.version, Place::Param));
        for index in 0..count as usize {
            let flags = if form == PARAMS_IMPLIED {
                0
            } else {
                self.input.varint()?
            };
            if flags & !u32::from(known.0) != 0 {
                bail!(Malformed, "a parameter cannot have flags {flags:#x}");
            }
            let ty = match types {
                Some(types) => self.module.operands[types + index],
                None => self.read_operand(Slot::Type)?,
            };
            self.push_value(Node {
                op: Op::Param,
                flags: Flags(flags as u16),
                ty,
                operands: Span::default(),
            })?;
        }
        self.module.functions[function.index()].params = Span {
            start: first as u32,
            len: count,
        };
        Ok(())
    }

    #[inline]
    fn read_block(&mut self, function: Function) -> Result<()> {
        let first = self.module.values.len() as u32;
        self.anchors[Anchor::Here].at = first;
        (self.merge, self.is_block_open) = (ABSENT, true);
        while self.is_block_open {
            self.read_some_code()?;
        }
        let (merge, last) = (self.merge, self.anchors[Anchor::Here].at - 1);
        if merge != ABSENT && merge + 1 != last {
            bail!(
                Malformed,
                "a merge does not stand just before its block's jump"
            );
        }
        self.module
            .blocks
            .push(BlockData::run(function, first, last, merge));
        Ok(())
    }

    #[inline(always)]
    pub(super) fn add_code(&mut self, node: Node, is_derived: bool) -> Result<()> {
        let position = self.module.values.len() as u32;
        self.push_value(node)?;
        self.anchors[Anchor::Here].at = position + 1;
        match node.op.info().kind {
            OpKind::Jump => self.is_block_open = false,
            // Keep the first merge. If the block has two, `read_block` then finds that it is not just
            // before the jump, and refuses the block.
            OpKind::Merge => {
                self.merge = self.merge.min(position);
                self.anchors[Anchor::LastMerge].at =
                    self.module.operands[node.operands.start as usize].0;
            }
            // A derived type proves that the parent came first. Without one, the chain may be a cycle.
            _ if !is_derived && node.op.has_parent() => {
                self.has_late_parent |=
                    self.module.operands[node.operands.start as usize].0 >= position;
            }
            _ => {}
        }
        Ok(())
    }

    /// Refuses to grow the arena, which `allocate` sized. So `push` compiles to a plain store, with no call.
    #[inline(always)]
    pub(super) fn push_value(&mut self, node: Node) -> Result<()> {
        let values = &mut self.module.values;
        if values.len() == values.capacity() {
            return Err(malformed("more values than the blob's counts state"));
        }
        values.push(node);
        Ok(())
    }
}
