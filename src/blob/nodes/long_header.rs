//! The header of a record that fits no template: 16 bits, followed by the op, the flags and the number
//! of operands where those do not fit in it.

use super::observer::Observer;
use super::record::too_many_operands;
use super::template::{Head, TEMPLATES, TypeForm};
use super::{Reader, Writer};
use crate::blob::bytes::Packet;
use crate::blob::field::Field;
use crate::error::{Result, bail};
use crate::ir::check::Place;
use crate::ir::{Flags, Op, OpKind};

// It is stored high byte first. `MARK` is all ones, so that byte is at least `TEMPLATES`, and cannot be
// taken for a template's number.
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
/// From here up to those, the header holds the number of a [known call](super::calls), and no op.
const FIRST_CALL: u32 = 0x140;
/// The low bits of that number take the place of the flags and the type's form.
const CALL_LOW_BITS: Field = OP.then(4);
pub(super) const CALL_NUMBERS: usize = 16 * (LONG_TAIL_TYPE - FIRST_CALL) as usize;
const TYPE_FORMS: [TypeForm; 4] = [
    TypeForm::Absent,
    TypeForm::Derived,
    TypeForm::SameAsLast,
    TypeForm::Stated,
];

fn packet(header: u32) -> Packet {
    Packet::byte(header as u8).after(((MARK.put(MARK.max()) | header) >> 8) as u8)
}

/// The header of a known call.
pub(super) fn of_call(number: u16) -> Packet {
    let number = u32::from(number);
    packet(OP.put(FIRST_CALL + number / 16) | CALL_LOW_BITS.put(number % 16))
}

/// The number that a known call's header holds. `None` for any other header.
#[inline]
pub(super) fn call_number(header: u32) -> Option<usize> {
    let number = 16 * OP.get(header).checked_sub(FIRST_CALL)? + CALL_LOW_BITS.get(header);
    Some(number as usize).filter(|&number| number < CALL_NUMBERS)
}

impl<O: Observer> Writer<'_, O> {
    #[inline(never)]
    pub(super) fn write_long_header(&mut self, head: Head, count: usize) {
        let more_flags = head.flags.without(Flags::RELAXED | Flags::OF_PLACE);
        let op = match (head.op.is_long_tail(), head.place) {
            (true, Place::Type) => LONG_TAIL_TYPE,
            (true, _) => LONG_TAIL,
            (false, _) => head.op.code().into(),
        };
        let header = TYPE_FORM.put(head.type_form as u32)
            | MORE_FLAGS.put((more_flags != Flags::NONE).into())
            | RELAXED.put(head.flags.has(Flags::RELAXED).into())
            | OP.put(op);
        self.output.packet(packet(header));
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

impl Reader<'_> {
    #[inline]
    pub(super) fn read_long_header(&mut self, header: u32, place: Place) -> Result<(Head, usize)> {
        let is_long_tail = OP.get(header) >= LONG_TAIL_TYPE;
        let code = if is_long_tail {
            u16::from_le_bytes([self.input.byte()?, self.input.byte()?])
        } else {
            OP.get(header) as u16
        };
        let op = Op::from_code(code);
        if !super::version::has_op(self.version, op) || op.is_long_tail() != is_long_tail {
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
        if flags.has(super::version::lacking_flags(self.version, place)) {
            bail!(Malformed, "unknown flags {more_flags:#x}");
        }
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
