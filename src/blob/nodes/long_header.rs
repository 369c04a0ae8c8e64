//! The header of a record that fits no template: 16 bits, followed by the op, the flags and the number
//! of operands where those do not fit in it.

use super::observer::Observer;
use super::template::{Head, TEMPLATES, TypeForm};
use super::{Reader, Writer, version};
use crate::blob::bytes::Packet;
use crate::blob::field::Field;
use crate::error::{Result, bail};
use crate::ir::check::{self, Place};
use crate::ir::op::TABLE_CODES;
use crate::ir::{Flags, Node, Op, OpKind, Ref};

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

/// The two bytes of a header with these fields.
fn bytes(fields: u32) -> [u8; 2] {
    ((MARK.put(MARK.max()) | fields) as u16).to_be_bytes()
}

/// The header of a known call.
pub(super) fn of_call(number: u16) -> [u8; 2] {
    let number = u32::from(number);
    bytes(OP.put(FIRST_CALL + number / 16) | CALL_LOW_BITS.put(number % 16))
}

/// The number that a known call's header holds. `None` for any other header.
#[inline]
pub(super) fn call_number(header: u32) -> Option<usize> {
    let number = 16 * OP.get(header).checked_sub(FIRST_CALL)? + CALL_LOW_BITS.get(header);
    Some(number as usize).filter(|&number| number < CALL_NUMBERS)
}

impl<O: Observer> Writer<'_, O> {
    /// Writes a long header but for its last byte, which it gives. That then stands where a template's number would.
    #[inline(never)]
    pub(super) fn long_header(&mut self, node: &Node, form: TypeForm, place: Place) -> u8 {
        let more_flags = node.flags.without(Flags::RELAXED | Flags::OF_PLACE);
        let op = match (node.op.is_long_tail(), place) {
            (true, Place::Type) => LONG_TAIL_TYPE,
            (true, _) => LONG_TAIL,
            (false, _) => node.op.code().into(),
        };
        let header = bytes(
            TYPE_FORM.put(form as u32)
                | MORE_FLAGS.put((more_flags != Flags::NONE).into())
                | RELAXED.put(node.flags.has(Flags::RELAXED).into())
                | OP.put(op),
        );
        self.output.packet(Packet::byte(header[1]).after(header[0]));
        if node.op.is_long_tail() {
            self.output.packet(Packet::new(node.op.code().into(), 2));
        }
        if more_flags != Flags::NONE {
            self.output.varint(u32::from(more_flags.0) >> 1);
        }
        let shape = &node.op.info().shape;
        if shape.is_variadic() {
            self.output.varint(node.operands.len - shape.fixed() as u32);
        }
        self.observer.long_header();
        self.output.take_back()
    }
}

/// Whether every record with this head passes [`check::well_shaped_node`]. It errs towards false.
#[inline(always)]
pub(super) fn is_plain(head: Head) -> bool {
    const fn bit(place: Place, has_type: bool) -> u16 {
        1 << (2 * place as usize + has_type as usize)
    }
    /// By op: a [`bit`] for each way in which it may stand with no flags.
    static WAYS: [u16; TABLE_CODES + 1] = {
        let (mut ways, mut code) = ([0; _], 0);
        while code < TABLE_CODES {
            let op = Op::from_code(code as u16);
            let mut places: &[Place] = &[
                Place::Directive,
                Place::Note,
                Place::Type,
                Place::Declaration,
                Place::Code,
            ];
            while let [place, rest @ ..] = places {
                if place.admits(op, place.flags())
                    && !op.has_tex_sources()
                    && !matches!(op, Op::DerefVar)
                {
                    ways[code] |= (bit(*place, true) * check::admits_type(op, true) as u16)
                        | (bit(*place, false) * check::admits_type(op, false) as u16);
                }
                places = rest;
            }
            code += 1;
        }
        ways
    };
    // In code, no flag changes which ops may stand there.
    let free = head.place.optional_flags().when(head.place == Place::Code);
    head.flags.without(free) == head.place.flags()
        && WAYS[head.op.table_index()] & bit(head.place, head.type_form != TypeForm::Absent) != 0
}

impl Reader<'_> {
    #[inline(always)]
    pub(super) fn read_long_header(&mut self, header: u32, place: Place) -> Result<(Head, usize)> {
        let is_long_tail = OP.get(header) >= LONG_TAIL_TYPE;
        let code = if is_long_tail {
            u16::from_le_bytes([self.input.byte()?, self.input.byte()?])
        } else {
            OP.get(header) as u16
        };
        let op = Op::from_code(code);
        if !version::has_op(self.version, op) || op.is_long_tail() != is_long_tail {
            bail!(Malformed, "unknown op code {code:#x}");
        }
        let is_type = OP.get(header) == LONG_TAIL_TYPE || op.info().kind == OpKind::Type;
        let place = if is_type && place == Place::Declaration {
            Place::Type
        } else {
            place
        };
        let mut flags = Flags(RELAXED.get(header) as u16) | place.flags();
        if MORE_FLAGS.get(header) == 1 {
            let more_flags = self.input.varint()?;
            flags = flags | Flags((more_flags << 1) as u16);
            if more_flags >= u32::from(Flags::GLOBAL.0) >> 1
                || flags.has(version::lacking_flags(self.version, place))
            {
                bail!(Malformed, "unknown flags {more_flags:#x}");
            }
        }
        let shape = &op.info().shape;
        let count = match shape.is_variadic() {
            true => shape.fixed() + self.input.varint()?.min(Ref::MAX_PAYLOAD) as usize,
            false => shape.fixed(),
        };
        if count != shape.fixed() && !shape.allows(count) {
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
