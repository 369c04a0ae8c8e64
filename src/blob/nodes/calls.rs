//! Calls of users' ops, from version 3 on. No trained template knows them, so a blob makes its own.
//!
//! A call that is written in full defines a *form*: its op, flags and type, and which of its operands are
//! literals. A later call of that form is a header of two bytes, and only those operands whose
//! [codes](super::operand) differ from those of the form's last call. So once `load_ubo @ubo, 0u, base=16`
//! has a form, the same load with `base=32` takes three bytes.
//!
//! The header holds a number. A form with `n` operands owns the next `2^n` numbers, and each says which
//! operands are written: after a form with two operands, one with three owns 4 to 11, and 4 + `0b100` says
//! that only its third follows.

use super::long_header::{self, CALL_NUMBERS};
use super::observer::Observer;
use super::record::too_many_operands;
use super::template::{Head, MAX_OPERANDS, TypeForm};
use super::{Reader, Writer};
use crate::blob::bytes::{Packet, malformed};
use crate::error::Result;
use crate::ir::check::Place;
use crate::ir::shape::Slot;
use crate::ir::{Flags, Node, Op, Ref, Tag};
use alloc::vec::Vec;
use hashbrown::HashMap;

/// What all calls of one form share.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Signature {
    name: Ref,
    ty: Ref,
    flags: Flags,
    /// How many operands follow the name.
    count: u8,
    /// A bit for each of those that is a literal. The others are values.
    literals: u8,
}

impl Signature {
    /// `None` if the call can have no form.
    fn of(call: &Node, words: &[Ref]) -> Option<Self> {
        let (&name, rest) = (words.split_first()).filter(|(_, rest)| rest.len() <= MAX_OPERANDS)?;
        let add = |literals: u8, word: &Ref| {
            (word.is_literal() || word.is(Tag::Value))
                .then_some(literals << 1 | u8::from(word.is_literal()))
        };
        Some(Self {
            name,
            ty: call.ty,
            flags: call.flags,
            count: rest.len() as u8,
            literals: rest.iter().rev().try_fold(0, add)?,
        })
    }

    #[inline]
    fn slot(self, field: usize) -> Slot {
        match self.literals >> field & 1 {
            0 => Slot::Value,
            _ => Slot::Literal,
        }
    }

    fn head(self) -> Head {
        Head {
            op: Op::Custom,
            flags: self.flags,
            place: Place::Code,
            type_form: TypeForm::Absent,
            count: 1 + self.count,
        }
    }
}

#[derive(Clone, Copy)]
struct Form {
    signature: Signature,
    first_number: u16,
    /// The codes of the last call that had a short header, and at first zeros.
    codes: [u8; 8],
}

/// The forms so far.
#[derive(Default)]
pub(super) struct Forms {
    all: Vec<Form>,
    /// By number: the index of the form that owns it.
    owners: Vec<u16>,
}

impl Forms {
    pub(super) fn clear(&mut self) {
        self.all.clear();
        self.owners.clear();
    }

    /// Gives the new form's index, if enough numbers are left for it.
    fn define(&mut self, signature: Signature) -> Option<usize> {
        let (index, first_number) = (self.all.len(), self.owners.len());
        let end = Some(first_number + (1 << signature.count)).filter(|&end| end <= CALL_NUMBERS)?;
        self.owners.resize(end, index as u16);
        self.all.push(Form {
            signature,
            first_number: first_number as u16,
            codes: [0; 8],
        });
        Some(index)
    }
}

/// The writer's forms, which it finds by their signatures.
#[derive(Default)]
pub(super) struct KnownForms {
    forms: Forms,
    by_signature: HashMap<Signature, usize>,
}

impl<O: Observer> Writer<'_, O> {
    /// Writes a call with a short header if it has a form, and gives its head. Otherwise the caller
    /// writes it in full.
    #[inline(never)]
    pub(super) fn write_known_call(&mut self, call: &Node, words: &[Ref]) -> Option<Head> {
        let known = self.calls.as_mut()?;
        let signature = Signature::of(call, words)?;
        let Some(&index) = known.by_signature.get(&signature) else {
            let index = known.forms.define(signature)?;
            known.by_signature.insert(signature, index);
            return None;
        };
        let mut form = known.forms.all[index];
        let (mut fields, mut written) = ([Packet::default(); MAX_OPERANDS], 0);
        for (field, &word) in words[1..].iter().enumerate() {
            let packet = self.encode_operand(signature.slot(field), word);
            let is_new =
                core::mem::replace(&mut form.codes[field], packet.first()) != packet.first();
            written |= u16::from(is_new) << field;
            fields[field] = if is_new { packet } else { packet.rest() };
        }
        self.calls.as_mut()?.forms.all[index] = form;
        let header = long_header::of_call(form.first_number + written);
        self.output
            .record(header, &fields[..words.len() - 1], None, 0);
        self.observer.form("known call", u32::from(written != 0));
        Some(signature.head())
    }
}

impl Reader<'_> {
    /// Learns of a call that was written in full.
    #[inline(never)]
    pub(super) fn define_form(&mut self, call: &Node) {
        if let Some(signature) = Signature::of(call, self.module.words(call)) {
            self.scratch.forms.define(signature);
        }
    }

    /// Reads the rest of a call whose header holds `number`.
    #[inline(never)]
    pub(super) fn read_known_call(&mut self, number: usize) -> Result<()> {
        let Some(&index) = self.scratch.forms.owners.get(number) else {
            return Err(malformed("no earlier call gave this header a meaning"));
        };
        let mut form = self.scratch.forms.all[usize::from(index)];
        let (signature, start) = (form.signature, self.operands_read as usize);
        let (count, written) = (
            usize::from(signature.count),
            number - usize::from(form.first_number),
        );
        if start + count >= self.module.operands.len() {
            return Err(too_many_operands());
        }
        self.module.operands[start] = signature.name;
        for (field, code) in form.codes.iter_mut().enumerate().take(count) {
            // Which codes are new is hard to guess, so this does not branch on it.
            let is_new = written >> field & 1 == 1;
            *code = core::hint::select_unpredictable(is_new, self.input.window() as u8, *code);
            self.input.position += usize::from(is_new);
            self.module.operands[start + 1 + field] =
                self.read_coded(signature.slot(field), *code)?;
        }
        self.scratch.forms.all[usize::from(index)].codes = form.codes;
        self.store(signature.head(), signature.ty, 1 + count)
    }
}
