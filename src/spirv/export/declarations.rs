//! Types, constants, global variables and global instructions.

use super::ids::Word::Literal;
use super::{Exporter, Section};
use crate::error::{Result, bail};
use crate::ir::grammar::{CORE_BASE, Class, spv};
use crate::ir::{Capability, Flags, Mode, Node, Op, OpKind, Ref, Tag, Type, Value};
use crate::spirv::{MAX_WORD_COUNT, is_of_graph};
use alloc::collections::BinaryHeap;
use core::cmp::Reverse;

/// How many types and values have had their turn.
#[derive(Default)]
struct Progress {
    types: usize,
    values: usize,
}

impl Exporter<'_> {
    /// Types and values each keep their order. A variable follows its type at once, since naga
    /// merges twin structs and gives a buffer the access of the last twin that it has read. The
    /// constants that only code uses follow all the types.
    pub(super) fn write_declarations(&mut self) -> Result<()> {
        let (module, count) = (self.module, self.module.declaration_count());
        let modes = module.directives(Op::ExecutionMode);
        let for_modes = modes
            .map(|operands| end_of_values(operands.words))
            .max()
            .unwrap_or(0);
        let for_variables = module.variables().last().map_or(0, |last| last.index() + 1);
        let notes = &module.annotations.notes.sorted;
        let mut type_notes = &notes[notes.partition_point(|(key, _)| key.entity.is(Tag::Value))..];
        // Forward pointers, the one with the earliest pointee first.
        let mut waiting = BinaryHeap::new();
        // `blocked` is the last value that was looked at, and how many types it waits for.
        let (mut done, mut blocked) = (Progress::default(), (0, 0));
        self.write_global_insts(Section::Leading)?;
        for (ty, node) in module.types().zip(&module.types) {
            self.write_values(&mut done, end_of_values(module.words(node)))?;
            // SPIR-V wants a forward pointer defined before any value has it, a work-group size
            // before a cooperative matrix, and a decoration's arguments before its target.
            let mut wanted = if waiting.is_empty() { for_variables } else { 0 };
            if node.op.is_long_tail() {
                wanted = wanted.max(for_modes);
            }
            while let Some((_, note)) = type_notes
                .first()
                .filter(|(key, _)| key.entity == ty.into())
            {
                wanted = wanted.max(end_of_values(module.words(note)));
                type_notes = &type_notes[1..];
            }
            while done.values < wanted.min(count) && blocked <= (done.values, done.types) {
                let next = done.values;
                blocked = (next, module.types_needed(&module.values[next]));
                if blocked.1 <= done.types {
                    self.write_values(&mut done, next + 1)?;
                }
            }
            if self.survey.is_needed(ty) && !self.fields.wrote_early(ty) {
                self.write_type(ty)?;
                if node.flags.has(Flags::FORWARD) {
                    waiting.push(Reverse((node.ty().unwrap_or(ty), ty)));
                }
            }
            done.types += 1;
            while let Some(&Reverse((_, pointer))) = waiting.peek().filter(|next| next.0.0 <= ty) {
                waiting.pop();
                self.define_pointer(pointer);
            }
        }
        self.write_values(&mut done, count)?;
        self.write_field_constants(count, done.types)
    }

    pub(super) fn write_type(&mut self, ty: Type) -> Result<()> {
        let node = &self.module.types[ty.index()];
        if node.op == Op::TypePointer {
            return self.write_pointer(ty, node);
        }
        let start = self.begin([self.result(ty)]);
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
                self.module.words(node),
                spv::TypeStruct,
                spv::TypeStructContinuedINTEL,
            );
        }
        if node.ty != Ref::NONE {
            self.out.push(self.id(node.ty));
        }
        self.put(self.module.words(node));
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
            self.emit(spv::TypeForwardPointer, [self.id(ty), Literal(class)]);
        } else {
            self.define_pointer(ty);
        }
        Ok(())
    }

    fn define_pointer(&mut self, ty: Type) {
        let node = &self.module.types[ty.index()];
        let (id, class) = (
            self.result(ty),
            Literal(self.module.operands_of(node).literal(0).unwrap_or(0)),
        );
        match node.ty() {
            Some(pointee) => self.emit(spv::TypePointer, [id, class, self.id(pointee)]),
            None => self.emit(spv::TypeUntypedPointerKHR, [id, class]),
        }
    }

    /// Writes the parts of a struct or a composite, in further instructions if they are too many
    /// for one and the module allows that.
    fn end_composite(
        &mut self,
        start: usize,
        parts: &[Ref],
        code: u16,
        continued: u16,
    ) -> Result<()> {
        let room = MAX_WORD_COUNT - (self.out.len() - start);
        let must_split = parts.len() > room
            && self
                .module
                .capabilities()
                .any(|found| found == Capability::LongCompositesINTEL);
        let (first, rest) = parts.split_at(if must_split { room } else { parts.len() });
        self.put(first);
        self.end(start, code)?;
        for chunk in rest.chunks(MAX_WORD_COUNT - 1) {
            let start = self.begin([]);
            self.put(chunk);
            self.end(start, continued)?;
        }
        Ok(())
    }

    /// Writes the constants and variables below `end` that have not had their turn.
    fn write_values(&mut self, done: &mut Progress, end: usize) -> Result<()> {
        while done.values < end {
            self.write_field_constants(done.values, done.types)?;
            let value = Value(done.values as u32);
            if !self.fields.wrote_early(value) {
                self.write_declaration(value)?;
            }
            done.values += 1;
        }
        Ok(())
    }

    pub(super) fn write_declaration(&mut self, value: Value) -> Result<()> {
        let node = &self.module.values[value.index()];
        match node.op {
            Op::DerefVar => self.write_located(value),
            Op::Const | Op::ConstComposite => self.write_constant(value, node),
            _ if node.flags.has(Flags::SPEC) => self.write_constant(value, node),
            _ => self.write_value(value),
        }
    }

    fn write_constant(&mut self, value: Value, node: &Node) -> Result<()> {
        let is_constant_op = node.op.is_long_tail()
            && node
                .op
                .row()
                .is_none_or(|row| matches!(row.class, Class::Constant | Class::SpecConstant));
        if is_constant_op || node.op == Op::ConstNull || node.ty == Ref::NONE {
            return self.write_value(value);
        }
        let words = self.module.words(node);
        let pick = |plain, specialized| {
            if node.flags.has(Flags::SPEC) {
                specialized
            } else {
                plain
            }
        };
        let start = self.begin([self.id(node.ty), self.result(value)]);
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
                return self.end_composite(start, words, code, continued);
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
                self.out.push(Literal(opcode.into()));
                self.put(words);
                spv::SpecConstantOp
            }
        };
        self.end(start, code)
    }

    pub(super) fn write_global_insts(&mut self, section: Section) -> Result<()> {
        let module = self.module;
        let insts = (module.declaration_count()..module.global_count())
            .filter(|&index| section_of(&module.values[index]) == section);
        let mut may_locate = matches!(
            section,
            Section::Leading | Section::Declarations | Section::Trailing
        );
        for value in insts.map(|index| Value(index as u32)) {
            // The graphs end the file, and no `OpLine` may stand among them.
            if may_locate && is_of_graph(module.op(value)) {
                self.locate(None);
                may_locate = false;
            } else if may_locate {
                self.locate(module.location(value));
            }
            self.write_value(value)?;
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
        // Import makes constants of these, but a module of version 1 has them as instructions.
        Op::ConstantStringAMDX | Op::SpecConstantStringAMDX => Section::Leading,
        _ if node.flags.has(Flags::TRAILING) => Section::Trailing,
        _ => Section::Declarations,
    }
}
