//! A record: one type, constant, variable, instruction, directive or decoration.
//!
//! It is a header, the operands, and the type if that is stated. The header is one byte if a
//! [template](super::template) fits, and otherwise a 16-bit bitfield that can say anything.

use super::anchor::{Anchor, Anchors};
use super::bytes::{Input, Packet, malformed};
use super::derive::{Known, Rule};
use super::stats::Observer;
use super::template::{self, Head, MAX_OPERANDS, TEMPLATES, TYPE_FIELD, Template, TypeForm};
use super::{Reader, Writer};
use crate::error::{Error, Result, bail, error};
use crate::ir::check::{self, Place};
use crate::ir::common::Common;
use crate::ir::shape::Slot;
use crate::ir::{Flags, Node, Op, OpKind, Ref, Span};

/// Some bits of a header.
#[derive(Clone, Copy)]
pub(super) struct Field {
    shift: u32,
    width: u32,
}

impl Field {
    pub(super) const fn first(width: u32) -> Self {
        Self { shift: 0, width }
    }

    pub(super) const fn then(self, width: u32) -> Self {
        Self {
            shift: self.shift + self.width,
            width,
        }
    }

    pub(super) const fn max(self) -> u32 {
        (1 << self.width) - 1
    }

    #[inline]
    pub(super) const fn put(self, value: u32) -> u32 {
        debug_assert!(value <= self.max());
        value << self.shift
    }

    #[inline]
    pub(super) const fn get(self, header: u32) -> u32 {
        header >> self.shift & self.max()
    }
}

// The long header, high byte first so that its mark tells it from a template's number.
const OP: Field = Field::first(9);
const RELAXED: Field = OP.then(1);
/// The other flags follow as a varint.
const MORE_FLAGS: Field = RELAXED.then(1);
const TYPE_FORM: Field = MORE_FLAGS.then(2);
const MARK: Field = TYPE_FORM.then(3);
const _: () = assert!(MARK.put(MARK.max()) >> 8 == TEMPLATES as u32);

/// In place of an op: its code follows in two bytes.
const LONG_TAIL: u32 = OP.max();
const LONG_TAIL_TYPE: u32 = OP.max() - 1;
const TYPE_FORMS: [TypeForm; 4] = [
    TypeForm::Absent,
    TypeForm::Derived,
    TypeForm::SameAsLast,
    TypeForm::Stated,
];

impl<O: Observer> Writer<'_, O> {
    #[inline(always)]
    pub(super) fn write_record(&mut self, node: &Node, place: Place) {
        let (start, words) = (self.output.position, self.module.words(node));
        // The commonest counts get copies with no loops.
        let head = match *words {
            [] => self.write_short_record(node, &[], place),
            [a] => self.write_short_record(node, &[a], place),
            [a, b] => self.write_short_record(node, &[a, b], place),
            _ => self.write_other_record(node, words, place),
        };
        self.observer.record(head, self.output.position - start);
    }

    #[inline(always)]
    fn head(&self, node: &Node, words: &[Ref], place: Place) -> Head {
        let count = words.len().min(MAX_OPERANDS + 1) as u8;
        Head {
            op: node.op,
            flags: node.flags,
            place,
            type_form: self.type_form(node, words),
            count,
        }
    }

    #[inline(always)]
    fn type_form(&self, node: &Node, words: &[Ref]) -> TypeForm {
        let known = Known {
            module: self.module,
            values: self
                .module
                .values
                .get(..self.anchors[Anchor::Here].at as usize)
                .unwrap_or_default(),
        };
        if node.ty == Ref::NONE {
            TypeForm::Absent
        } else if node.ty == self.derivation.result_of(node.op, words, known) {
            TypeForm::Derived
        } else if node.ty == self.anchors.last_type {
            TypeForm::SameAsLast
        } else {
            TypeForm::Stated
        }
    }

    /// Codes every field before it writes any, since a template may hold some.
    #[inline(always)]
    fn write_short_record(&mut self, node: &Node, words: &[Ref], place: Place) -> Head {
        let head = self.head(node, words, place);
        let (shape, mut fields) = (&node.op.info().shape, [Packet::default(); 8]);
        for (index, (&word, field)) in words.iter().zip(&mut fields).enumerate() {
            *field = self.code_operand(shape.slot(index), word);
        }
        if head.type_form == TypeForm::Stated {
            fields[TYPE_FIELD] = self.code_type(head, node.ty);
        }
        self.observer.fields(head, &fields);
        let (fields, ty) = (
            &fields[..words.len()],
            (head.type_form == TypeForm::Stated).then_some(fields[TYPE_FIELD]),
        );
        match template::table(head.place).find(head, fields, ty) {
            Some((number, held)) => self.output.record(Packet::byte(number), fields, ty, held),
            None => {
                self.write_long_header(head, words.len());
                self.output.record(Packet::default(), fields, ty, 0);
            }
        }
        head
    }

    #[inline(never)]
    fn write_other_record(&mut self, node: &Node, words: &[Ref], place: Place) -> Head {
        match *words {
            [a, b, c] => return self.write_short_record(node, &[a, b, c], place),
            [a, b, c, d] => return self.write_short_record(node, &[a, b, c, d], place),
            _ if words.len() <= MAX_OPERANDS => return self.write_short_record(node, words, place),
            _ => {}
        }
        let head = self.head(node, words, place);
        self.write_long_header(head, words.len());
        for (&word, slot) in words.iter().zip(node.op.info().shape.slots()) {
            self.write_operand(slot, word);
        }
        if head.type_form == TypeForm::Stated {
            let packet = self.code_type(head, node.ty);
            self.output.packet(packet);
        }
        head
    }

    #[inline]
    fn code_type(&mut self, head: Head, ty: Ref) -> Packet {
        // A forward pointer's pointee may be a later type, which nothing else can have yet.
        if head.place != Place::Type || !head.flags.has(Flags::FORWARD) {
            self.anchors.last_type = ty;
        }
        self.code_operand(Slot::Type, ty)
    }

    #[inline(never)]
    fn write_long_header(&mut self, head: Head, count: usize) {
        let more_flags = head.flags.without(Flags::RELAXED | Flags::OF_PLACE);
        let op = match (head.op.is_long_tail(), head.place) {
            (true, Place::Type) => LONG_TAIL_TYPE,
            (true, _) => LONG_TAIL,
            (false, _) => head.op.code().into(),
        };
        let header = MARK.put(MARK.max())
            | TYPE_FORM.put(head.type_form as u32)
            | MORE_FLAGS.put((more_flags != Flags::NONE).into())
            | RELAXED.put(head.flags.has(Flags::RELAXED).into())
            | OP.put(op);
        self.output
            .packet(Packet::byte(header as u8).after((header >> 8) as u8));
        self.output.packet_if(
            Packet::new(head.op.code().into(), 2),
            head.op.is_long_tail(),
        );
        self.output.packet_if(
            Packet::varint(u32::from(more_flags.0) >> 1),
            more_flags != Flags::NONE,
        );
        let shape = &head.op.info().shape;
        self.output.packet_if(
            Packet::varint((count - shape.fixed()) as u32),
            shape.is_variadic(),
        );
        self.observer.long_header(head);
    }
}

/// Reads the rest of a record whose first byte was read, and stores it. It may go on to read as
/// many more records as its second argument says.
type Continuation = fn(&mut Reader<'_>, u32) -> Result<()>;

/// A continuation jumps straight to the next, so each has a jump of its own for the processor to
/// predict. Where those jumps stay calls, as without the optimizer, this bounds the stack.
const MAX_RUN: u32 = 32;

/// For each first byte, `$read` with that byte as a constant. The compiler then folds the template
/// into straight code, and a record costs one unpredictable jump.
macro_rules! by_first_byte {
    ($read:ident) => {
        by_first_byte!($read: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($read:ident: $($high:literal)*) => {
        [$(by_first_byte!($read, $high: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)),*]
    };
    ($read:ident, $high:literal: $($low:literal)*) => {
        [$($read::<{ $high * 16 + $low }>),*]
    };
}

static READ_CODE: [[Continuation; 16]; 16] = by_first_byte!(continue_code);
static READ_DECLARATION: [[Continuation; 16]; 16] = by_first_byte!(continue_declaration);

fn continue_code<const FIRST: u8>(reader: &mut Reader<'_>, more: u32) -> Result<()> {
    match const { template::get(Place::Code, FIRST) } {
        Some(template) => reader.read_templated(&template, FIRST, more),
        None => reader.read_long_record(FIRST, Place::Code),
    }
}

fn continue_declaration<const FIRST: u8>(reader: &mut Reader<'_>, more: u32) -> Result<()> {
    match const { template::get(Place::Declaration, FIRST) } {
        Some(template) if matches!(template.head.place, Place::Type | Place::Declaration) => {
            reader.read_from(&template, 0)?
        }
        Some(template) => return Err(misplaced(template.head.op)),
        None => reader.read_long_record(FIRST, Place::Declaration)?,
    }
    if more == 0 {
        Ok(())
    } else {
        reader.dispatch(&READ_DECLARATION, more - 1)
    }
}

/// Takes a field if it is a near code. Otherwise nothing changes.
#[inline(always)]
fn near_field(
    input: &mut Input<'_>,
    anchors: &mut Anchors,
    template: &Template,
    field: usize,
) -> Option<Ref> {
    let (slot, is_open) = (template.slots[field], template.open[field] != 0);
    let code = if is_open {
        *input.bytes.get(input.position)?
    } else {
        template.codes[field]
    };
    let word = anchors.near(slot, code)?;
    input.position += usize::from(is_open);
    Some(word)
}

#[cold]
fn misplaced(op: Op) -> Error {
    error!(Malformed, "`{op}` cannot stand here")
}

impl Reader<'_> {
    /// Reads at least one instruction, and none past the end of the block.
    #[inline(always)]
    pub(super) fn read_some_code(&mut self) -> Result<()> {
        self.dispatch(&READ_CODE, MAX_RUN - 1)
    }

    /// Reads `count` types, constants and global variables into their arenas.
    pub(super) fn read_declaration_records(&mut self, count: u32) -> Result<()> {
        let mut runs = (0..count).step_by(MAX_RUN as usize);
        runs.try_for_each(|start| self.dispatch(&READ_DECLARATION, MAX_RUN.min(count - start) - 1))
    }

    #[inline(always)]
    fn dispatch(&mut self, table: &[[Continuation; 16]; 16], more: u32) -> Result<()> {
        table.as_flattened()[usize::from(self.input.byte()?)](self, more)
    }

    /// Reads a directive, a decoration or a global instruction, which the caller stores.
    pub(super) fn read_record(&mut self, place: Place) -> Result<Node> {
        let first = self.input.byte()?;
        match template::table(place).templates.get(usize::from(first)) {
            Some(template) if template.head.place == place => self.resume(place, first, 0),
            Some(template) => Err(misplaced(template.head.op)),
            None => self.read_long_record(first, place),
        }?;
        Ok(self.rare_record)
    }

    /// Reads the fields that are near codes, and leaves the rest of the record to [`Self::resume`]
    /// at the first that is not. It calls nothing that returns to it, so it saves no registers.
    // Without the optimizer nothing would be folded, and the copies would only slow the build.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read_templated(&mut self, template: &Template, number: u8, more: u32) -> Result<()> {
        let (head, start) = (template.head, self.operands_read as usize);
        let Some(pool) = self
            .module
            .operands
            .get_mut(start..start + usize::from(head.count))
        else {
            return Err(too_many_operands());
        };
        let mut words = [Ref::NONE; MAX_OPERANDS];
        for (field, stored) in pool.iter_mut().enumerate() {
            let Some(word) = near_field(&mut self.input, &mut self.anchors, template, field) else {
                return self.resume(head.place, number, field);
            };
            (words[field], *stored) = (word, word);
        }
        if head.type_form == TypeForm::Stated {
            let Some(ty) = near_field(&mut self.input, &mut self.anchors, template, TYPE_FIELD)
            else {
                return self.resume(head.place, number, TYPE_FIELD);
            };
            self.anchors.last_type = ty;
        }
        let words = &words[..head.count.into()];
        let ty = self.result_type(head, template.rule, words)?;
        self.store(head, ty, words.len())?;
        if more == 0 || head.op.info().kind == OpKind::Jump {
            return Ok(());
        }
        self.dispatch(&READ_CODE, more - 1)
    }

    /// Reads any templated record, from `first_field` on.
    #[inline(never)]
    fn resume(&mut self, place: Place, number: u8, first_field: usize) -> Result<()> {
        self.read_from(
            &template::table(place).templates[usize::from(number)],
            first_field,
        )
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read_from(&mut self, template: &Template, first_field: usize) -> Result<()> {
        let (head, start) = (template.head, self.operands_read as usize);
        let end = start + usize::from(head.count);
        if end > self.module.operands.len() {
            return Err(too_many_operands());
        }
        for field in first_field..head.count.into() {
            self.module.operands[start + field] = self.read_field(template, field)?;
        }
        if head.type_form == TypeForm::Stated {
            self.anchors.last_type = self.read_field(template, TYPE_FIELD)?;
        }
        let ty = self.result_type(head, template.rule, &self.module.operands[start..end])?;
        self.store(head, ty, head.count.into())
    }

    #[inline(always)]
    fn read_field(&mut self, template: &Template, field: usize) -> Result<Ref> {
        let code = if template.open[field] == 0 {
            template.codes[field]
        } else {
            self.input.byte()?
        };
        self.read_coded(template.slots[field], code)
    }

    /// The type of a record whose fields were read.
    #[inline(always)]
    fn result_type(&self, head: Head, rule: Rule, words: &[Ref]) -> Result<Ref> {
        let known = Known {
            module: &self.module,
            values: &self.module.values,
        };
        let (ty, complaint) = match head.type_form {
            TypeForm::Absent => return Ok(Ref::NONE),
            TypeForm::Derived => (
                self.scratch.derivation.result(rule, words, known),
                "the result's type does not follow from the sources",
            ),
            TypeForm::SameAsLast | TypeForm::Stated => {
                (self.anchors.last_type, "no earlier type to reuse")
            }
        };
        if ty == Ref::NONE {
            Err(malformed(complaint))
        } else {
            Ok(ty)
        }
    }

    /// Stores a record whose `count` operands are in the pool.
    #[inline(always)]
    fn store(&mut self, head: Head, ty: Ref, count: usize) -> Result<()> {
        let operands = Span {
            start: self.operands_read,
            len: count as u32,
        };
        self.operands_read += operands.len;
        let node = Node {
            op: head.op,
            flags: head.flags,
            ty,
            operands,
        };
        match head.place {
            Place::Code | Place::Param => self.add_code(node, head.type_form == TypeForm::Derived),
            Place::Declaration => self.add_declaration(node),
            Place::Type => self.add_type(node),
            Place::Directive | Place::Note | Place::GlobalInst => {
                self.rare_record = node;
                Ok(())
            }
        }
    }

    #[inline(never)]
    fn read_long_record(&mut self, first: u8, place: Place) -> Result<()> {
        let (head, count) = self.read_long_header(first, place)?;
        let Head {
            op, flags, place, ..
        } = head;
        let operands = Span {
            start: self.operands_read,
            len: count as u32,
        };
        for (position, slot) in operands.range().zip(op.info().shape.slots()) {
            self.module.operands[position] = self.read_operand(slot)?;
        }
        let ty = if head.type_form == TypeForm::Stated
            && place == Place::Type
            && flags.has(Flags::FORWARD)
        {
            self.read_forward_pointee()?
        } else {
            if head.type_form == TypeForm::Stated {
                self.anchors.last_type = self.read_operand(Slot::Type)?;
            }
            self.result_type(head, Rule::of(op), &self.module.operands[operands.range()])?
        };
        let node = Node {
            op,
            flags,
            ty,
            operands,
        };
        if place != Place::Code || !Common::of(op).fits(&node) {
            check::well_shaped_node(&node, self.module.words(&node), place)?;
        }
        self.store(head, ty, count)
    }

    fn read_forward_pointee(&mut self) -> Result<Ref> {
        let known = core::mem::replace(
            &mut self.anchors[Anchor::FirstType].len,
            self.counts.types as u32,
        );
        let pointee = self.read_operand(Slot::Type);
        self.anchors[Anchor::FirstType].len = known;
        pointee
    }

    #[inline]
    fn read_long_header(&mut self, first: u8, place: Place) -> Result<(Head, usize)> {
        let header = u32::from(first) << 8 | u32::from(self.input.byte()?);
        let is_long_tail = OP.get(header) >= LONG_TAIL_TYPE;
        let code = if is_long_tail {
            u16::from_le_bytes([self.input.byte()?, self.input.byte()?])
        } else {
            OP.get(header) as u16
        };
        let op = Op::from_code(code);
        if !op.exists() || op.is_long_tail() != is_long_tail {
            bail!(Malformed, "unknown op code {code:#x}");
        }
        let is_type = OP.get(header) == LONG_TAIL_TYPE || op.info().kind == OpKind::Type;
        let place = if is_type && place == Place::Declaration {
            Place::Type
        } else {
            place
        };
        let more_flags = if MORE_FLAGS.get(header) == 1 {
            self.input.varint()?
        } else {
            0
        };
        if more_flags >= u32::from(Flags::GLOBAL.0) >> 1 {
            bail!(Malformed, "unknown flags {more_flags:#x}");
        }
        let flags = Flags((more_flags << 1 | RELAXED.get(header)) as u16) | place.flags();
        let shape = &op.info().shape;
        let count = shape.fixed().saturating_add(if shape.is_variadic() {
            self.input.varint()? as usize
        } else {
            0
        });
        if count > self.module.operands.len() - self.operands_read as usize {
            return Err(too_many_operands());
        }
        if !shape.allows(count) {
            bail!(Malformed, "`{op}` cannot have {count} operands");
        }
        Ok((
            Head {
                op,
                flags,
                place,
                type_form: TYPE_FORMS[TYPE_FORM.get(header) as usize],
                count: 0,
            },
            count,
        ))
    }
}

#[cold]
fn too_many_operands() -> Error {
    malformed("more operands than the blob's counts state")
}
