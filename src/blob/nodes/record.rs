//! A record: one type, constant, variable, instruction, directive or decoration.
//!
//! It is a header, the operands, and the type if that is stated. The header is one byte if a
//! [template](super::template) fits, and otherwise [long](super::long_header).

use super::anchor::Anchor;
use super::derive::{Defined, Prediction};
use super::observer::Observer;
use super::template::{self, Head, MAX_OPERANDS, TYPE_FIELD, Template, TypeForm};
use super::{Reader, Writer, long_header};
use crate::blob::bytes::{Packet, malformed};
use crate::blob::envelope::Version;
use crate::error::{Error, Result, error};
use crate::ir::check::{self, Place};
use crate::ir::common::Common;
use crate::ir::shape::Slot;
use crate::ir::{Flags, Node, Op, Ref, Span};
use core::hint::select_unpredictable;

impl<O: Observer> Writer<'_, O> {
    #[inline(always)]
    pub(super) fn write_record(&mut self, node: &Node, place: Place) {
        let start = self.output.position;
        let words = self.module.words(node);
        // Every arm does the same, and exists for speed. `write_short_record` is inlined into each, where
        // a constant op folds its table lookups away, and a constant number of operands unrolls its loops.
        let is = |op| place == Place::Code && node.op == op;
        let with_op = |op| Node { op, ..*node };
        let head = match *words {
            [a] if is(Op::LoadDeref) => {
                self.write_short_record(&with_op(Op::LoadDeref), &[a], place)
            }
            [a, b] if is(Op::StoreDeref) => {
                self.write_short_record(&with_op(Op::StoreDeref), &[a, b], place)
            }
            [a] if is(Op::Br) => self.write_short_record(&with_op(Op::Br), &[a], place),
            [a, b] if is(Op::DerefStruct) => {
                self.write_short_record(&with_op(Op::DerefStruct), &[a, b], place)
            }
            [a, b] if is(Op::DerefArray) => {
                self.write_short_record(&with_op(Op::DerefArray), &[a, b], place)
            }
            [a, b] if is(Op::Extract) => {
                self.write_short_record(&with_op(Op::Extract), &[a, b], place)
            }
            [] if is(Op::DerefVar) => self.write_short_record(&with_op(Op::DerefVar), &[], place),
            _ if is(Op::Custom) => self.write_other_record(node, words, place),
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
        let defined = Defined {
            module: self.module,
            values: self
                .module
                .values
                .get(..self.anchors[Anchor::Here].at as usize)
                .unwrap_or_default(),
        };
        let derived = self.derivation.result_of(node.op, words, defined);
        let stated = select_unpredictable(
            node.ty == self.anchors.last_type,
            TypeForm::SameAsLast,
            TypeForm::Stated,
        );
        let present = select_unpredictable(node.ty == derived, TypeForm::Derived, stated);
        select_unpredictable(node.ty == Ref::NONE, TypeForm::Absent, present)
    }

    /// Writes a record of at most [`MAX_OPERANDS`]. It encodes every field before it writes any, since the
    /// choice of template depends on their codes, and those that the template holds are left out.
    #[inline(always)]
    fn write_short_record(&mut self, node: &Node, words: &[Ref], place: Place) -> Head {
        let head = self.head(node, words, place);
        let shape = &node.op.info().shape;
        let mut fields = [Packet::default(); 8];
        for (index, (&word, field)) in words.iter().zip(&mut fields).enumerate() {
            *field = self.encode_operand(shape.slot(index), word);
        }
        if head.type_form == TypeForm::Stated {
            fields[TYPE_FIELD] = self.encode_type(head, node.ty);
        }
        let ty = (head.type_form == TypeForm::Stated).then_some(fields[TYPE_FIELD]);
        let fields = &fields[..words.len()];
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
        if (node.op, place) == (Op::Custom, Place::Code)
            && let Some(head) = self.write_known_call(node, words)
        {
            return head;
        }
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
            let packet = self.encode_type(head, node.ty);
            self.output.packet(packet);
        }
        head
    }

    #[inline]
    fn encode_type(&mut self, head: Head, ty: Ref) -> Packet {
        // A forward pointer's pointee may be a later type, which nothing else can have yet.
        if head.place != Place::Type || !head.flags.has(Flags::FORWARD) {
            self.anchors.last_type = ty;
        }
        self.encode_operand(Slot::Type, ty)
    }
}

#[cold]
pub(super) fn misplaced(op: Op) -> Error {
    error!(Malformed, "`{op}` cannot stand here")
}

impl Reader<'_> {
    /// Reads a directive, a decoration or a global instruction, which the caller stores.
    pub(super) fn read_record(&mut self, place: Place) -> Result<Node> {
        let first = self.input.byte()?;
        match template::table(place).templates.get(usize::from(first)) {
            Some(template) if template.head.place == place => self.resume(place, first, 0),
            Some(template) => Err(misplaced(template.head.op)),
            None => self.read_long_record(first, place),
        }?;
        Ok(self.pending_record)
    }

    /// Reads a templated record from `first_field` on. The fast reader hands over here in the middle of a
    /// record, with the earlier fields already in the pool.
    #[inline(never)]
    pub(super) fn resume(&mut self, place: Place, number: u8, first_field: usize) -> Result<()> {
        self.read_from(
            &template::table(place).templates[usize::from(number)],
            first_field,
        )
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn read_from(&mut self, template: &Template, first_field: usize) -> Result<()> {
        let head = template.head;
        let start = self.operands_read as usize;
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
    pub(super) fn result_type(&self, head: Head, rule: Prediction, words: &[Ref]) -> Result<Ref> {
        let defined = Defined {
            module: &self.module,
            values: &self.module.values,
        };
        let (ty, complaint) = match head.type_form {
            TypeForm::Absent => return Ok(Ref::NONE),
            TypeForm::Derived => (
                self.scratch.derivation.result(rule, words, defined),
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
    pub(super) fn store(&mut self, head: Head, ty: Ref, count: usize) -> Result<()> {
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
                self.pending_record = node;
                Ok(())
            }
        }
    }

    #[inline(never)]
    pub(super) fn read_long_record(&mut self, first: u8, place: Place) -> Result<()> {
        let header = u32::from(first) << 8 | u32::from(self.input.byte()?);
        let has_forms = place == Place::Code && self.version == Version::Three;
        if let Some(number) = long_header::call_number(header).filter(|_| has_forms) {
            return self.read_known_call(number);
        }
        let (head, count) = self.read_long_header(header, place)?;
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
            self.result_type(
                head,
                Prediction::of(op),
                &self.module.operands[operands.range()],
            )?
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
        if op == Op::Custom && has_forms {
            self.define_form(&node);
        }
        self.store(head, ty, count)
    }

    /// A forward pointer may name a type that comes later, so every type is in range for this one operand.
    fn read_forward_pointee(&mut self) -> Result<Ref> {
        let range = core::mem::replace(
            &mut self.anchors[Anchor::FirstType].len,
            self.counts.types as u32,
        );
        let pointee = self.read_operand(Slot::Type);
        self.anchors[Anchor::FirstType].len = range;
        pointee
    }
}

#[cold]
pub(super) fn too_many_operands() -> Error {
    malformed("more operands than the blob's counts state")
}
