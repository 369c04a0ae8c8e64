//! A record: one type, constant, variable, instruction, directive or decoration.
//!
//! It is a header, the operands, and the type if that is stated. The header is one byte if a
//! [template](super::template) fits, and otherwise [long](super::long_header).

use super::anchor::Anchor;
use super::derive::{Defined, Prediction};
use super::observer::Observer;
use super::operand::OperandReader;
use super::sieve::{self, Candidates};
use super::template::{self, Head, MAX_OPERANDS, TYPE_FIELD, Template, TypeForm};
use super::{Reader, Writer, long_header};
use crate::blob::bytes::{Packet, malformed};
use crate::blob::envelope::Version;
use crate::error::{Error, Result, error};
use crate::ir::check::{self, Place};
use crate::ir::shape::Slot;
use crate::ir::{Flags, Node, Op, Ref, Span, Tag};
use core::hint::select_unpredictable;

/// A record of at most [`MAX_OPERANDS`] whose fields are being encoded. All are encoded before any is written,
/// since the choice of template depends on their codes, and those that the template holds are left out.
pub(super) struct Draft {
    type_form: TypeForm,
    candidates: Candidates,
}

impl<O: Observer> Writer<'_, O> {
    #[inline(always)]
    pub(super) fn write_record(&mut self, node: &Node, place: Place) {
        let start = self.output.position;
        match place {
            Place::Code => self.write_usual_code(node, place),
            _ => self.write_usual_outside_code(node, place),
        };
        self.observer
            .record(node, place, self.output.position - start);
    }

    #[inline(always)]
    fn type_form(&mut self, node: &Node, words: &[Ref], rule: Prediction) -> TypeForm {
        let here = self.anchors[Anchor::Here].at as usize;
        let earlier = Defined {
            values: &self.defined.values[..here],
            ..self.defined
        };
        let form = if node.ty == Ref::NONE {
            TypeForm::Absent
        } else if node.ty == self.derivation.result(rule, words, earlier) {
            TypeForm::Derived
        } else if node.ty == self.anchors.last_type {
            TypeForm::SameAsLast
        } else {
            TypeForm::Stated
        };
        self.observer.type_form(form);
        form
    }

    // Unoptimized, the copies of these three in `usual` would pass WebAssembly's limit of 50,000 locals.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn draft(
        &mut self,
        node: &Node,
        words: &[Ref],
        rule: Prediction,
        place: Place,
    ) -> Draft {
        let type_form = self.type_form(node, words, rule);
        Draft {
            type_form,
            candidates: sieve::of(place).start(node.op, type_form, words.len()),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn encode_field(
        &mut self,
        draft: &mut Draft,
        field: usize,
        slot: Slot,
        word: Ref,
    ) -> Packet {
        let packet = self.encode_operand(slot, word);
        draft.candidates.narrow(field, packet.first());
        packet
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn write_draft(
        &mut self,
        mut draft: Draft,
        fields: &[Packet],
        node: &Node,
        place: Place,
    ) {
        if draft.type_form != TypeForm::Stated {
            return self.write_fields(draft, fields, None, node, place);
        }
        let ty = self.encode_type(node, place);
        draft.candidates.narrow(TYPE_FIELD, ty.first());
        self.write_fields(draft, fields, Some(ty), node, place);
    }

    #[inline(always)]
    fn write_fields(
        &mut self,
        draft: Draft,
        fields: &[Packet],
        ty: Option<Packet>,
        node: &Node,
        place: Place,
    ) {
        match draft.candidates.first(node.op, node.flags) {
            Some((number, open)) => self.output.record(number, fields, ty, open),
            None => {
                let last = self.long_header(node, draft.type_form, place);
                self.output.record(last, fields, ty, u64::MAX);
            }
        }
    }

    /// The general path.
    #[inline(never)]
    pub(super) fn write_any_record(&mut self, node: &Node, place: Place) {
        let words = &self.defined.operands[node.operands.range()];
        if (node.op, place) == (Op::Custom, Place::Code)
            && self.write_known_call(node, words).is_some()
        {
            return;
        }
        let mut draft = self.draft(node, words, Prediction::of(node.op), place);
        let (shape, mut fields) = (&node.op.info().shape, [Packet::default(); MAX_OPERANDS]);
        let Some(fields) = fields.get_mut(..words.len()) else {
            return self.write_long_record(node, words, draft.type_form, place);
        };
        for (field, packet) in fields.iter_mut().enumerate() {
            *packet = self.encode_field(&mut draft, field, shape.slot(field), words[field]);
        }
        self.write_draft(draft, fields, node, place);
    }

    #[inline(never)]
    fn write_long_record(&mut self, node: &Node, words: &[Ref], type_form: TypeForm, place: Place) {
        let last = self.long_header(node, type_form, place);
        self.output.byte(last);
        for (&word, slot) in words.iter().zip(node.op.info().shape.slots()) {
            self.write_operand(slot, word);
        }
        if type_form == TypeForm::Stated {
            let packet = self.encode_type(node, place);
            self.output.packet(packet);
        }
    }

    #[inline(always)]
    fn encode_type(&mut self, node: &Node, place: Place) -> Packet {
        // A forward pointer's pointee may be a later type, which nothing else can have yet.
        if place != Place::Type || !node.flags.has(Flags::FORWARD) {
            self.anchors.last_type = node.ty;
        }
        self.encode_operand(Slot::Type, node.ty)
    }
}

#[cold]
pub(super) fn misplaced(op: Op) -> Error {
    error!(Malformed, "`{op}` cannot stand here")
}

impl Reader<'_> {
    /// Reads and stores a directive or a global instruction. A note is left among the directives, for the
    /// caller to take.
    #[inline(never)]
    pub(super) fn read_record(&mut self, place: Place) -> Result<()> {
        let first = self.input.byte()?;
        match template::table(place).get(usize::from(first)) {
            // No global instruction has a template.
            Some(template) if template.head.place == place => {
                self.read_from(template, 0, Place::Directive)
            }
            Some(template) => Err(misplaced(template.head.op)),
            None => self.read_long_record(first, place),
        }
    }

    /// Reads a templated record from `first_field` on. The fast reader hands over here in the middle of a
    /// record, with the earlier fields already in the pool.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn read_from(
        &mut self,
        template: &Template,
        first_field: usize,
        place: Place,
    ) -> Result<()> {
        let (head, start) = (
            Head {
                place,
                ..template.head
            },
            self.operands_read as usize,
        );
        let count = usize::from(head.count) % 8;
        let (mut reader, pool) = self.operand_reader();
        if place != Place::Code
            && template.holds_literals
            && let Some(words) = pool.get_mut(start..start + 2)
        {
            // Writing both takes no loop. What is too much is overwritten by the next record.
            words[0] = Ref::new(Tag::Literal, template.codes[0].into());
            words[1] = Ref::new(Tag::Literal, template.codes[1].into());
        } else {
            let Some(words) = pool.get_mut(start..start + count) else {
                return Err(too_many_operands());
            };
            #[expect(clippy::needless_range_loop, reason = "the index serves three lists")]
            for field in first_field..count {
                words[field] = reader.read_field(template, field, template.slots[field])?;
            }
        }
        if head.type_form == TypeForm::Stated {
            reader.anchors.last_type = reader.read_field(template, TYPE_FIELD, Slot::Type)?;
        }
        let ty = self.result_type(head, template.rule, count)?;
        self.store(head, ty, count)
    }

    /// The type of a record whose fields were read.
    #[inline(always)]
    fn result_type(&self, head: Head, rule: Prediction, count: usize) -> Result<Ref> {
        let has_type = head.type_form != TypeForm::Absent;
        let ty = match head.type_form {
            TypeForm::Derived => self.derived_type(rule, count),
            _ => select_unpredictable(has_type, self.anchors.last_type, Ref::NONE),
        };
        if has_type & (ty == Ref::NONE) {
            return Err(lacks_type(head.type_form));
        }
        Ok(ty)
    }

    #[inline(never)]
    fn derived_type(&self, rule: Prediction, count: usize) -> Ref {
        let words = &self.module.operands[self.operands_read as usize..][..count];
        self.derive(rule, words)
    }

    #[inline(always)]
    pub(super) fn derive(&self, rule: Prediction, words: &[Ref]) -> Ref {
        (self.scratch.derivation).result(rule, words, Defined::all(&self.module))
    }

    /// Stores a record whose `count` operands are in the pool.
    #[inline(always)]
    pub(super) fn store(&mut self, head: Head, ty: Ref, count: usize) -> Result<()> {
        let node = head.node(ty, self.operands_read, count);
        self.operands_read += count as u32;
        match head.place {
            Place::Code | Place::Param => self.add_code(node, head.type_form == TypeForm::Derived),
            Place::Declaration => self.add_declaration(node),
            Place::Type => self.add_type(node),
            Place::GlobalInst => self.push_value(node),
            Place::Directive | Place::Note => {
                self.module.directives.push(node);
                Ok(())
            }
        }
    }

    /// Reads a record that has a long header, outside code.
    #[inline(never)]
    pub(super) fn read_long_record(&mut self, first: u8, place: Place) -> Result<()> {
        let header = u32::from(first) << 8 | u32::from(self.input.byte()?);
        let (head, count) = self.read_long_header(header, place)?;
        let ty = self.read_long_fields(head, count)?;
        self.store(head, ty, count)
    }

    #[inline(always)]
    pub(super) fn read_long_code(&mut self, first: u8) -> Result<()> {
        let header = u32::from(first) << 8 | u32::from(self.input.byte()?);
        let has_forms = self.version == Version::Three;
        if has_forms && let Some(number) = long_header::call_number(header) {
            return self.read_known_call(number);
        }
        let (head, count) = self.read_long_header(header, Place::Code)?;
        let ty = self.read_long_fields(head, count)?;
        self.store(head, ty, count)?;
        if head.op == Op::Custom && has_forms {
            self.define_form();
        }
        Ok(())
    }

    /// Reads the operands into the pool, checks the record, and gives its type.
    #[inline(always)]
    fn read_long_fields(&mut self, head: Head, count: usize) -> Result<Ref> {
        let Head {
            op, flags, place, ..
        } = head;
        let operands = Span {
            start: self.operands_read,
            len: count as u32,
        };
        let (mut reader, pool) = self.operand_reader();
        let Some(words) = pool.get_mut(operands.range()) else {
            return Err(too_many_operands());
        };
        for (word, slot) in words.iter_mut().zip(op.info().shape.slots()) {
            *word = reader.read(slot)?;
        }
        let is_stated = head.type_form == TypeForm::Stated;
        let ty = if is_stated && place == Place::Type && flags.has(Flags::FORWARD) {
            self.read_forward_pointee()?
        } else {
            if is_stated {
                self.anchors.last_type = self.read_operand(Slot::Type)?;
            }
            self.result_type(head, Prediction::of(op), count)?
        };
        if !long_header::is_plain(head) {
            self.check_node(&head.node(ty, operands.start, count), place)?;
        }
        Ok(ty)
    }

    #[inline(never)]
    fn check_node(&self, node: &Node, place: Place) -> Result<()> {
        check::well_shaped_node(node, self.module.words(node), place)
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

#[cold]
fn lacks_type(form: TypeForm) -> Error {
    malformed(match form {
        TypeForm::Derived => "the result's type does not follow from the sources",
        _ => "no earlier type to reuse",
    })
}

impl OperandReader<'_, '_> {
    /// Which fields are open is hard to guess, so this does not branch on it.
    #[inline(always)]
    fn read_field(&mut self, template: &Template, field: usize, slot: Slot) -> Result<Ref> {
        // A record is never the last thing in a blob, so there is a byte even if the field is not open.
        let code = self.input.peek()? & template.open[field] | template.codes[field];
        self.input.position += usize::from(template.open[field] & 1);
        self.read_coded(slot, code)
    }
}
