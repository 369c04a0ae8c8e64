//! The fast path for most instructions: a table gives the words before the operands, and those
//! are copied as one window, with no loop.

use super::Exporter;
use crate::ir::grammar::{CORE_BASE, SET_BASE, spv};
use crate::ir::op::{TABLE_CODES, Typing};
use crate::ir::shape::Shape;
use crate::ir::{Flags, Node, Op, Tag, Value};
use crate::spirv::first_word;

pub(super) const WINDOW: usize = Shape::LEADING;
const GLSL_SET: usize = 0;

#[derive(Clone, Copy)]
struct Form {
    /// The first word, if there were no operands.
    first: u32,
    /// The number of a GLSL.std.450 instruction.
    number: u16,
    /// How many words precede the operands.
    prefix: u8,
    /// The op is plain while it has fewer operands than this: later ones may be strings.
    limit: u8,
}

const NO_RESULT: u8 = 1;
const CORE: u8 = 3;
const VARIABLE: u8 = 4;
const EXTENDED: u8 = 5;

static FORMS: [Form; TABLE_CODES + 1] = {
    let (mut forms, mut index) = (
        [Form {
            first: 0,
            number: 0,
            prefix: 0,
            limit: 0,
        }; _],
        0,
    );
    while index < TABLE_CODES {
        let op = Op::from_code(index as u16);
        let info = op.info();
        let (code, number, prefix) = match (op, info.spirv, info.typing) {
            (Op::DerefVar, ..) => (spv::Variable, 0, VARIABLE),
            (_, code @ CORE_BASE.., Typing::NoResult) => (code, 0, NO_RESULT),
            (_, code @ CORE_BASE.., _) => (code, 0, CORE),
            (_, code @ SET_BASE.., _) => (spv::ExtInst, code - SET_BASE, EXTENDED),
            _ => (spv::Nop, 0, 0),
        };
        if prefix != 0 {
            forms[index] = Form {
                first: first_word(code, prefix as usize),
                number,
                prefix,
                limit: info.shape.plain_slots() as u8 + 1,
            };
        }
        index += 1;
    }
    forms
};

impl Exporter<'_> {
    /// Writes `value` as [`Self::write_value`] would, if it is plain, and gives whether it was.
    #[inline(always)]
    pub(super) fn write_plain(&mut self, value: Value, node: &Node) -> bool {
        let (form, id) = (
            &FORMS[node.op.table_index()],
            value.0 + self.offsets[Tag::Value as usize],
        );
        let mut set_or_class = self.set_ids[GLSL_SET];
        // One branch for all that is rare, so that the kind of op is none.
        let is_rare = (node.operands.len >= form.limit.into())
            | (node.flags.without(Flags::RELAXED | Flags::GLOBAL) != Flags::NONE)
            | (form.prefix == NO_RESULT)
                & (self.buffers.uses[value.index()] | u32::from(node.flags.0) != 0)
            | (form.prefix == EXTENDED) & (set_or_class == 0);
        if is_rare {
            return false;
        }
        if form.prefix == VARIABLE {
            let pointer = &self.module.types[node.ty.index()];
            if pointer.op != Op::TypePointer || pointer.ty().is_none() {
                return false;
            }
            set_or_class = self.buffers.operands[pointer.operands.start as usize];
        }
        let (first, ty) = (
            form.first + (node.operands.len << 16),
            node.ty.0.wrapping_add(self.offsets[Tag::Type as usize]),
        );
        let window = self.out.window(2 * WINDOW);
        window[..5].copy_from_slice(&[first, ty, id, set_or_class, form.number.into()]);
        let operands = &self.buffers.operands[node.operands.start as usize..][..WINDOW];
        let room = &mut window[usize::from(form.prefix) % WINDOW..][..WINDOW];
        room[..WINDOW / 2].copy_from_slice(&operands[..WINDOW / 2]);
        if node.operands.len as usize > WINDOW / 2 {
            room[WINDOW / 2..].copy_from_slice(&operands[WINDOW / 2..]);
        }
        self.out.keep((first >> 16) as usize);
        if node.flags.has(Flags::RELAXED) {
            self.decorate_flags(id, Flags::RELAXED);
        }
        true
    }
}
