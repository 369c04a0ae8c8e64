//! What the writer expects of each opcode: whether it has a result, and which words are ids.
//!
//! None of it has to be right. Any word can be stored as a literal, and any that equals an id can be
//! stored as that id, so a wrong guess only costs bytes. The reader needs no grammar at all.

use super::generated_outlines::KNOWN;
use crate::body::shape::Form;
use crate::spirv::codes::{CORE_BASE, LINKAGE_ATTRIBUTES, spv};

#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Outline {
    /// A bit for each operand that is no id. The top two stand for all later operands too.
    literals: u32,
    /// The index of the operand that is a string, or `u16::MAX` if none is.
    text: u16,
    /// Its code in the grammar, or 0 if it is stored plainly.
    pub(super) code: u16,
    pub(super) form: Form,
    pub(super) is_type: bool,
    /// Whether a cursor follows some of its operands.
    pub(super) has_roles: bool,
    /// Whether its shapes have more than one variant.
    pub(super) has_variants: bool,
}

/// Most instructions have an opcode below this, and are found by index. The rest are searched for.
const USUAL: usize = 512;

static OUTLINES: [Outline; USUAL] = {
    let (mut outlines, mut index) = ([Outline::PLAIN; _], 0);
    while (KNOWN[index].0 as usize) < USUAL {
        outlines[KNOWN[index].0 as usize] = Outline::new(index);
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
        has_roles: false,
        has_variants: false,
    };

    /// It is [`Self::PLAIN`] for an unknown opcode, and for an instruction that lacks its result.
    #[inline(always)]
    pub(super) fn of(instruction: &[u32]) -> Self {
        let outline = Self::of_opcode(instruction[0] as u16);
        // A type of 0 would be read as one to predict.
        let lacks_type = (outline.form == Form::Typed) & (instruction.get(1) == Some(&0));
        match lacks_type | (instruction.len() < outline.form.prefix()) {
            true => Self::PLAIN,
            false => outline,
        }
    }

    #[inline(always)]
    pub(super) fn of_opcode(opcode: u16) -> Self {
        match OUTLINES.get(usize::from(opcode)) {
            Some(&outline) => outline,
            None => Self::of_rare(opcode),
        }
    }

    fn of_rare(opcode: u16) -> Self {
        let index = KNOWN.binary_search_by_key(&opcode, |known| known.0);
        index.map_or(Self::PLAIN, Self::new)
    }

    const fn new(index: usize) -> Self {
        let (opcode, form, is_type, literals, text) = KNOWN[index];
        let code = CORE_BASE + opcode;
        Self {
            literals,
            text,
            code,
            form,
            is_type,
            has_roles: matches!(
                code,
                spv::Name..=spv::MemberName
                    | spv::EntryPoint..=spv::ExecutionMode
                    | spv::Function
                    | spv::Decorate..=spv::MemberDecorate
                    | spv::DecorateId
                    | spv::DecorateString..=spv::MemberDecorateString
            ),
            has_variants: matches!(
                code,
                spv::Variable
                    | spv::Constant
                    | spv::AccessChain
                    | spv::InBoundsAccessChain
                    | spv::CompositeExtract
            ),
        }
    }

    /// Where a string starts among these operands. It is past their end if there is none.
    #[inline(always)]
    pub(super) fn text_among(&self, operands: &[u32]) -> usize {
        match (self.code, operands) {
            (spv::Decorate, &[_, LINKAGE_ATTRIBUTES, _, _, ..]) => 2,
            _ => self.text.into(),
        }
    }

    pub(super) fn is_plain(&self) -> bool {
        self.code == Self::PLAIN.code
    }

    #[inline]
    pub(super) fn is_literal(&self, operand: usize) -> bool {
        // From the 32nd on, bits 30 and 31 take turns, as the literals and labels of a switch do.
        let bit = if operand < 32 {
            operand
        } else {
            30 + operand % 2
        };
        self.literals >> bit & 1 == 1
    }
}
