//! Types, constants, global variables and global instructions.

use super::{Exporter, Section};
use crate::error::{Result, bail};
use crate::ir::grammar::{CORE_BASE, Class, spv};
use crate::ir::{Capability, Flags, Mode, Node, Op, OpKind, Ref, Tag, Type, Value};
use crate::spirv::MAX_WORD_COUNT;
use core::cmp::Reverse;
use core::ops::Range;

impl Exporter<'_> {
    /// Types go as early as they can, so a forward pointer is defined before any value has it.
    pub(super) fn write_declarations(&mut self) -> Result<()> {
        let module = self.module;
        let count = self.global_insts.start as usize;
        let modes = module.directives(Op::ExecutionMode);
        let for_modes = modes
            .map(|operands| end_of_values(operands.words))
            .max()
            .unwrap_or(0);
        let notes = &module.annotations.notes.sorted;
        let mut type_notes = &notes[notes.partition_point(|(key, _)| key.entity.is(Tag::Value))..];
        // `blocked` is the last value that was looked at, and how many types it waits for.
        let (mut written, mut blocked) = (0, (0, 0));
        for (ty, node) in module.types().zip(&module.types) {
            if node.op == Op::TypeArray || node.op.is_long_tail() {
                written = self.write_values(written, end_of_values(module.words(node)))?;
            }
            if node.op.is_long_tail() || !type_notes.is_empty() {
                // SPIR-V wants a work-group size before a cooperative matrix, and a decoration's
                // arguments before its target.
                let mut wanted = if node.op.is_long_tail() { for_modes } else { 0 };
                while let Some((_, note)) = type_notes
                    .first()
                    .filter(|(key, _)| key.entity == ty.into())
                {
                    wanted = wanted.max(end_of_values(module.words(note)));
                    type_notes = &type_notes[1..];
                }
                while written < wanted.min(count) && blocked <= (written, ty.index()) {
                    blocked = (written, module.types_needed(&module.values[written]));
                    if blocked.1 <= ty.index() {
                        written = self.write_values(written, written + 1)?;
                    }
                }
            }
            self.write_type(ty, node)?;
            while let Some(&Reverse((_, pointer))) = self
                .buffers
                .waiting_pointers
                .peek()
                .filter(|next| next.0.0 <= ty.0)
            {
                self.buffers.waiting_pointers.pop();
                self.define_pointer(Type(pointer));
            }
        }
        self.write_values(written, count)?;
        self.write_field_constants();
        self.write_global_insts(Section::Declarations)?;
        self.locate(None);
        Ok(())
    }

    fn write_type(&mut self, ty: Type, node: &Node) -> Result<()> {
        let id = self.id(ty);
        if node.op == Op::TypePointer {
            return self.write_pointer(ty, node);
        }
        let start = self.begin([id]);
        if node.op.is_long_tail() {
            if node.op.kind() != OpKind::Type {
                bail!(
                    Unsupported,
                    "`{}` is not a type in this build's SPIR-V grammar",
                    node.op
                );
            }
            let code = self.put_long_tail(node)?;
            return self.end(start, code);
        }
        if node.op == Op::TypeStruct {
            return self.end_composite(
                start,
                node.operands.range(),
                spv::TypeStruct,
                spv::TypeStructContinuedINTEL,
            );
        }
        if node.ty != Ref::NONE {
            self.out.push(self.id(node.ty));
        }
        self.put_plain(node.operands.range());
        self.end(start, node.op.info().spirv)
    }

    fn write_pointer(&mut self, ty: Type, node: &Node) -> Result<()> {
        let Some(Mode(class)) = self
            .module
            .pointer_mode(ty)
            .filter(|mode| mode.is_storage_class())
        else {
            let modes = crate::ir::Modes(self.module.operands_of(node));
            return Err(self.lacks(format_args!("a pointer with the modes {modes:?}")));
        };
        if node.flags.has(Flags::FORWARD) {
            self.emit(spv::TypeForwardPointer, [self.id(ty), class]);
            self.buffers
                .waiting_pointers
                .push(Reverse((node.ty().unwrap_or(ty).0, ty.0)));
        } else {
            self.define_pointer(ty);
        }
        Ok(())
    }

    fn define_pointer(&mut self, ty: Type) {
        let node = &self.module.types[ty.index()];
        let (id, class) = (
            self.id(ty),
            self.buffers.operands[node.operands.start as usize],
        );
        match node.ty() {
            Some(pointee) => self.emit(spv::TypePointer, [id, class, self.id(pointee)]),
            None => self.emit(spv::TypeUntypedPointerKHR, [id, class]),
        }
    }

    /// Writes the parts of a struct or a composite, in further instructions if they are too many
    /// for one and the module allows that.
    #[inline]
    fn end_composite(
        &mut self,
        start: usize,
        parts: Range<usize>,
        code: u16,
        continued: u16,
    ) -> Result<()> {
        let room = MAX_WORD_COUNT - (self.out.len() - start);
        let must_split = parts.len() > room
            && self
                .module
                .capabilities()
                .any(|found| found == Capability::LongCompositesINTEL);
        let split = if must_split {
            parts.start + room
        } else {
            parts.end
        };
        self.put_plain(parts.start..split);
        self.end(start, code)?;
        for first in (split..parts.end).step_by(MAX_WORD_COUNT - 1) {
            let start = self.begin([]);
            self.put_plain(first..parts.end.min(first + MAX_WORD_COUNT - 1));
            self.end(start, continued)?;
        }
        Ok(())
    }

    /// Writes the declarations from `written` up to `end`, and gives how many are written now.
    fn write_values(&mut self, written: usize, end: usize) -> Result<usize> {
        for value in (written as u32..end as u32).map(Value) {
            let node = &self.module.values[value.index()];
            if node.op == Op::DerefVar && !self.module.locations.of_values.is_empty() {
                self.locate(self.module.location(value));
            }
            let is_bool = || {
                node.ty()
                    .is_some_and(|ty| self.module.types[ty.index()].op == Op::TypeBool)
            };
            if !is_bool() && self.write_plain(value, node) {
                continue;
            }
            if node.op == Op::Const || node.op == Op::ConstComposite || node.flags.has(Flags::SPEC)
            {
                self.write_constant(value, node)?;
            } else {
                self.write_value(value, node)?;
            }
        }
        Ok(written.max(end))
    }

    #[inline]
    fn write_constant(&mut self, value: Value, node: &Node) -> Result<()> {
        let is_constant_op = node.op.is_long_tail()
            && node
                .op
                .row()
                .is_none_or(|row| matches!(row.class, Class::Constant | Class::SpecConstant));
        if is_constant_op || node.op == Op::ConstNull || node.ty == Ref::NONE {
            return self.write_value(value, node);
        }
        let (id, words) = (self.id(value), self.module.words(node));
        let pick = |plain, specialized| {
            if node.flags.has(Flags::SPEC) {
                specialized
            } else {
                plain
            }
        };
        self.decorate_flags(id, node.flags);
        let start = self.begin([self.id(node.ty), id]);
        let code = match node.op {
            Op::Const if self.module.types[node.ty.index()].op == Op::TypeBool => {
                if words.iter().all(|&word| word == Ref::new(Tag::Literal, 0)) {
                    pick(spv::ConstantFalse, spv::SpecConstantFalse)
                } else {
                    pick(spv::ConstantTrue, spv::SpecConstantTrue)
                }
            }
            Op::Const => {
                self.put(words);
                pick(spv::Constant, spv::SpecConstant)
            }
            Op::ConstComposite => {
                let code = pick(spv::ConstantComposite, spv::SpecConstantComposite);
                let continued = pick(
                    spv::ConstantCompositeContinuedINTEL,
                    spv::SpecConstantCompositeContinuedINTEL,
                );
                return self.end_composite(start, node.operands.range(), code, continued);
            }
            op => {
                let code = if op.is_long_tail() {
                    op.code()
                } else {
                    op.info().spirv
                };
                let Some(opcode) = code.checked_sub(CORE_BASE) else {
                    bail!(
                        Unsupported,
                        "`{op}` cannot compute a specialization constant in SPIR-V"
                    );
                };
                self.out.push(opcode.into());
                self.put(words);
                spv::SpecConstantOp
            }
        };
        self.end(start, code)
    }

    fn write_field_constants(&mut self) {
        if self.buffers.field_constants.is_empty() {
            return;
        }
        let is_int32 = |node: &Node| {
            node.op == Op::TypeInt && self.module.words(node)[0] == Ref::new(Tag::Literal, 32)
        };
        let ty = match self.module.types.iter().position(is_int32) {
            Some(index) => self.id(Type(index as u32)),
            None => {
                let id = self.fresh_id();
                self.emit(spv::TypeInt, [id, 32, 0]);
                id
            }
        };
        for index in 0..self.buffers.field_constants.len() {
            let (id, number) = self.buffers.field_constants[index];
            self.emit(spv::Constant, [ty, id, number]);
        }
    }

    #[inline]
    pub(super) fn write_global_insts(&mut self, section: Section) -> Result<()> {
        let module = self.module;
        for value in self.global_insts.clone().map(Value) {
            let node = &module.values[value.index()];
            if section_of(node) == section {
                if matches!(section, Section::Declarations | Section::Trailing) {
                    self.locate(module.location(value));
                }
                self.write_value(value, node)?;
            }
        }
        Ok(())
    }
}

/// One past the highest value among `words`.
fn end_of_values(words: &[Ref]) -> usize {
    let values = words.iter().filter(|word| word.is(Tag::Value));
    values.map(|word| word.index() + 1).max().unwrap_or(0)
}

fn section_of(node: &Node) -> Section {
    match node.op {
        Op::ConditionalCapabilityINTEL => Section::Capabilities,
        Op::ConditionalExtensionINTEL => Section::Extensions,
        Op::SamplerImageAddressingModeNV => Section::AddressingMode,
        Op::ConditionalEntryPointINTEL => Section::EntryPoints,
        Op::AliasDomainDeclINTEL | Op::AliasScopeDeclINTEL | Op::AliasScopeListDeclINTEL => {
            Section::Aliasing
        }
        _ if node.flags.has(Flags::TRAILING) => Section::Trailing,
        _ => Section::Declarations,
    }
}
