//! A record: one type, constant, variable, instruction, directive or decoration.
//!
//! It is a header, the operands, and the type if that is stated. The header is one byte if a
//! [template](super::template) fits, and otherwise a 16-bit bitfield that can say anything.

use super::bytes::{Packet, malformed};
use super::derive::{Known, Rule};
use super::operand::Anchor;
use super::stats::Observer;
use super::template::{self, Head, MAX_OPERANDS, TEMPLATES, TYPE_FIELD, Template, TypeForm};
use super::{Reader, Writer};
use crate::error::{Error, Result, bail, error};
use crate::ir::check::{self, Place};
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
            values: self.anchors[Anchor::Here].at as usize,
        };
        if node.ty == Ref::NONE {
            TypeForm::Absent
        } else if node.ty == self.derivation.result(Rule::of(node.op), words, known) {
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
        let (shape, mut fields, mut codes) = (&node.op.info().shape, [Packet::default(); 8], 0);
        for (index, (&word, field)) in words.iter().zip(&mut fields).enumerate() {
            *field = self.code_operand(shape.slot(index), word);
            codes |= u64::from(field.first()) << (8 * index);
        }
        if head.type_form == TypeForm::Stated {
            fields[TYPE_FIELD] = self.code_type(head, node.ty);
            codes |= u64::from(fields[TYPE_FIELD].first()) << (8 * TYPE_FIELD);
        }
        self.observer.fields(head, &fields);
        let held = match template::table(head.place).find(head, codes) {
            Some((number, held)) => {
                self.output.byte(number);
                held
            }
            None => {
                self.write_long_header(head, words.len());
                0
            }
        };
        for (index, &field) in fields.iter().take(words.len()).enumerate() {
            self.output.packet_if(field, held >> (8 * index) & 1 == 0);
        }
        if head.type_form == TypeForm::Stated {
            self.output
                .packet_if(fields[TYPE_FIELD], held >> (8 * TYPE_FIELD) == 0);
        }
        head
    }

    #[inline(never)]
    fn write_other_record(&mut self, node: &Node, words: &[Ref], place: Place) -> Head {
        if words.len() <= MAX_OPERANDS {
            return self.write_short_record(node, words, place);
        }
        let head = self.head(node, words, place);
        self.write_long_header(head, words.len());
        for (index, &word) in words.iter().enumerate() {
            self.write_operand(node.op.info().shape.slot(index), word);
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

/// Reads the rest of a record whose first byte was read, and stores it.
type Continuation = fn(&mut Reader<'_>) -> Result<()>;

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

fn continue_code<const FIRST: u8>(reader: &mut Reader<'_>) -> Result<()> {
    let node = match const { template::get(Place::Code, FIRST) } {
        Some(template) => reader.read_templated(&template)?,
        None => return reader.read_long_code(FIRST),
    };
    reader.add_code(node)
}

fn continue_declaration<const FIRST: u8>(reader: &mut Reader<'_>) -> Result<()> {
    match const { template::get(Place::Declaration, FIRST) } {
        Some(template) if template.head.place != Place::Directive => {
            let node = reader.read_templated(&template)?;
            reader.add_declaration(node, template.head.place)
        }
        Some(template) => Err(misplaced(template.head.op)),
        None => reader.read_long_declaration(FIRST),
    }
}

#[cold]
fn misplaced(op: Op) -> Error {
    error!(Malformed, "`{op}` cannot stand here")
}

impl Reader<'_> {
    /// Reads an instruction into its block.
    #[inline(always)]
    pub(super) fn read_code(&mut self) -> Result<()> {
        READ_CODE.as_flattened()[usize::from(self.input.byte()?)](self)
    }

    /// Reads a type, a constant or a global variable into its arena.
    #[inline(always)]
    pub(super) fn read_declaration(&mut self) -> Result<()> {
        READ_DECLARATION.as_flattened()[usize::from(self.input.byte()?)](self)
    }

    /// Reads a directive, a decoration or a global instruction.
    pub(super) fn read_record(&mut self, place: Place) -> Result<Node> {
        let first = self.input.byte()?;
        match template::table(place).templates.get(usize::from(first)) {
            Some(template) if template.head.place == place => self.read_templated(template),
            Some(template) => Err(misplaced(template.head.op)),
            None => Ok(self.read_long_record(first, place)?.0),
        }
    }

    #[inline(never)]
    fn read_long_code(&mut self, first: u8) -> Result<()> {
        let (node, _) = self.read_long_record(first, Place::Code)?;
        self.add_code(node)
    }

    #[inline(never)]
    fn read_long_declaration(&mut self, first: u8) -> Result<()> {
        let (node, place) = self.read_long_record(first, Place::Declaration)?;
        self.add_declaration(node, place)
    }

    // Without the optimizer nothing would be folded, and the copies would only slow the build.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read_templated(&mut self, template: &Template) -> Result<Node> {
        let Head {
            op,
            flags,
            type_form,
            count,
            ..
        } = template.head;
        let mut words = [Ref::NONE; MAX_OPERANDS];
        let words = &mut words[..count.into()];
        for (field, word) in words.iter_mut().enumerate() {
            *word = self.read_field(template, field)?;
        }
        let start = self.operands_read as usize;
        let operands = Span::between(start, start + words.len());
        self.module
            .operands
            .get_mut(operands.range())
            .ok_or_else(too_many_operands)?
            .copy_from_slice(words);
        self.operands_read += operands.len;
        let ty = match type_form {
            TypeForm::Absent => Ref::NONE,
            TypeForm::Derived => self.derived_type(template.rule, words)?,
            TypeForm::SameAsLast => self.last_type(op, operands)?,
            TypeForm::Stated => {
                self.anchors.last_type = self.read_field(template, TYPE_FIELD)?;
                self.last_type(op, operands)?
            }
        };
        Ok(Node {
            op,
            flags,
            ty,
            operands,
        })
    }

    #[inline(always)]
    fn read_field(&mut self, template: &Template, field: usize) -> Result<Ref> {
        let slot = template.slots[field];
        let code = if template.open[field] == 0 {
            template.codes[field]
        } else {
            self.input.byte()?
        };
        self.anchors
            .near(slot, code)
            .map_or_else(|| self.read_rest(slot, code), Ok)
    }

    #[inline(always)]
    fn derived_type(&self, rule: Rule, words: &[Ref]) -> Result<Ref> {
        let known = Known {
            module: &self.module,
            values: self.anchors[Anchor::Here].at as usize,
        };
        match self.scratch.derivation.result(rule, words, known) {
            Ref::NONE => Err(malformed(
                "the result's type does not follow from the sources",
            )),
            ty => Ok(ty),
        }
    }

    /// The type last written, for a record that does not derive its own.
    #[inline(always)]
    fn last_type(&mut self, op: Op, operands: Span) -> Result<Ref> {
        // A derived type proves that the parent came first. Without one, the chain may be a cycle.
        if op.info().kind == OpKind::Deref && op != Op::DerefVar {
            self.has_late_parent |=
                self.module.operands[operands.start as usize].0 >= self.anchors[Anchor::Here].at;
        }
        match self.anchors.last_type {
            Ref::NONE => Err(malformed("no earlier type to reuse")),
            ty => Ok(ty),
        }
    }

    #[inline(never)]
    fn read_long_record(&mut self, first: u8, place: Place) -> Result<(Node, Place)> {
        let (head, count) = self.read_long_header(first, place)?;
        let Head {
            op, flags, place, ..
        } = head;
        let operands = Span {
            start: self.operands_read,
            len: count as u32,
        };
        for (index, position) in operands.range().enumerate() {
            self.module.operands[position] = self.read_operand(op.info().shape.slot(index))?;
        }
        self.operands_read += operands.len;
        let ty = match head.type_form {
            TypeForm::Absent => Ref::NONE,
            TypeForm::Derived => {
                self.derived_type(Rule::of(op), &self.module.operands[operands.range()])?
            }
            TypeForm::SameAsLast => self.last_type(op, operands)?,
            TypeForm::Stated if place == Place::Type && flags.has(Flags::FORWARD) => {
                self.read_forward_pointee()?
            }
            TypeForm::Stated => {
                self.anchors.last_type = self.read_operand(Slot::Type)?;
                self.last_type(op, operands)?
            }
        };
        let node = Node {
            op,
            flags,
            ty,
            operands,
        };
        check::well_shaped_node(&node, self.module.words(&node), place)?;
        Ok((node, place))
    }

    fn read_forward_pointee(&mut self) -> Result<Ref> {
        let known = core::mem::replace(
            &mut self.anchors[Anchor::FirstType].len,
            self.module.types.len() as u32,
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
