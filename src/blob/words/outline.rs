//! What the writer expects of each opcode: whether it has a result, and which words are ids.
//!
//! None of it has to be right. Any word can be stored as a literal, and any that equals an id can be
//! stored as that id, so a wrong guess only costs bytes. The reader needs no grammar at all.

use super::shape::Form;
use crate::ir::grammar::{self, CORE_BASE, Class, Count, ENUMS, Kind, ROWS, Row, Yields, spv};

#[derive(Clone, Copy)]
pub(super) struct Outline {
    /// A bit for each operand that is no id. The top two stand for all later operands too.
    literals: u32,
    /// The operand that is a string, or else one that no instruction has.
    pub(super) text: u16,
    /// Its code in the grammar, or 0 if it is stored plainly.
    pub(super) code: u16,
    pub(super) form: Form,
    pub(super) is_type: bool,
}

/// Most instructions have an opcode below this.
const USUAL: usize = 512;

static OUTLINES: [Outline; USUAL] = {
    let (mut outlines, mut index) = ([Outline::PLAIN; _], 0);
    while index < ROWS.len() {
        if let Some(opcode) = ROWS[index].code.checked_sub(CORE_BASE)
            && (opcode as usize) < USUAL
        {
            outlines[opcode as usize] = Outline::new(&ROWS[index]);
        }
        index += 1;
    }
    outlines
};

impl Outline {
    /// Every word is a literal.
    pub(super) const PLAIN: Self = Self {
        literals: u32::MAX,
        text: u16::MAX,
        code: 0,
        form: Form::Bare,
        is_type: false,
    };

    /// It is [`Self::PLAIN`] for an unknown opcode, and for an instruction that lacks its result.
    #[inline(always)]
    pub(super) fn of(instruction: &[u32]) -> Self {
        let opcode = instruction[0] as u16;
        let outline = match OUTLINES.get(usize::from(opcode)) {
            Some(&outline) => outline,
            None => Self::of_rare(opcode),
        };
        // A type of 0 would be read as one to predict.
        let lacks_type = (outline.form == Form::Typed) & (instruction.get(1) == Some(&0));
        match lacks_type | (instruction.len() < outline.form.prefix()) {
            true => Self::PLAIN,
            false => outline,
        }
    }

    fn of_rare(opcode: u16) -> Self {
        let row = CORE_BASE.checked_add(opcode).and_then(grammar::find_row);
        row.map_or(Self::PLAIN, Self::new)
    }

    const fn new(row: &Row) -> Self {
        let (mut literals, mut text, mut operand) = (0, u16::MAX, 0);
        while operand < row.params.len() {
            let (kind, count) = row.params[operand];
            let this_and_later = u32::MAX.unbounded_shl(operand as u32);
            literals &= !this_and_later;
            literals |= match kind {
                Kind::Id | Kind::Scope | Kind::Semantics => 0,
                Kind::Enum(index) if takes_ids(index) => this_and_later & !(this_and_later << 1),
                _ => this_and_later,
            };
            if matches!(kind, Kind::Text) && !matches!(count, Count::Many) && text == u16::MAX {
                text = operand as u16;
            }
            operand += 1;
        }
        // The grammar leaves these to the specification's prose.
        match row.code {
            spv::SpecConstantOp => literals = 0b1,
            spv::DecorateId | spv::ExecutionModeId => literals = 0b10,
            spv::Switch => literals = 0x5555_5554,
            spv::DecorateString => text = 2,
            spv::MemberDecorateString => text = 3,
            _ => {}
        }
        Self {
            literals,
            text,
            code: row.code,
            form: match row.yields {
                Yields::Typed => Form::Typed,
                Yields::Untyped => Form::Named,
                Yields::Nothing => Form::Bare,
            },
            is_type: matches!(row.class, Class::Type),
        }
    }

    pub(super) fn is_plain(&self) -> bool {
        self.code == Self::PLAIN.code
    }

    #[inline]
    pub(super) fn is_literal(&self, operand: usize) -> bool {
        // A switch's cases go on in pairs.
        let bit = if operand < 32 {
            operand
        } else {
            30 + operand % 2
        };
        self.literals >> bit & 1 == 1
    }
}

/// Whether the first of an enumeration's items that has an argument takes an id, as the image
/// operands do.
const fn takes_ids(enumeration: u8) -> bool {
    let mut items = ENUMS[enumeration as usize].items;
    while let [item, others @ ..] = items {
        if let [(kind, _), ..] = item.params {
            return matches!(kind, Kind::Id);
        }
        items = others;
    }
    false
}
