//! Types that follow from an instruction's operands, and so are not stored.
//!
//! The predictor knows nothing of SPIR-V's types. It is a cache of the last type seen in each
//! situation, and a situation is a class of ops, the type of one operand, and perhaps one more
//! word. After `%7 = OpFOrdLessThan %bool %a %b` with a float `%a`, every comparison of floats is
//! predicted to give `%bool`. After one access chain to member 2 of a block, so is that pointer's.
//!
//! An empty entry predicts the operand's own type, which is right for arithmetic. Declarations of
//! types teach it more: `OpTypePointer` fills the entry that a load through that pointer will read.
//!
//! It need not be right. The writer runs it too, and states the type when the answer differs.

use super::page::Page;
use super::shape::{ANY_OPCODE, Form, Shape};
use crate::spirv::codes::{CORE_BASE, spv};
use core::hint::select_unpredictable;

pub(crate) const ENTRIES: usize = 1 << 9;
const SHIFT: u32 = 32 - ENTRIES.ilog2();
pub(crate) type Cache = [u32; ENTRIES];

/// Which of a record's operands make its situation. The result of a `Named` record is operand 0.
/// An operand that does not count is read all the same, and then masked or multiplied away.
#[derive(Clone, Copy)]
pub(crate) struct Situation {
    typed_mask: u32,
    word_factor: u32,
    pub(crate) stated_mask: u32,
    class: u32,
    /// The operand whose type counts.
    pub(crate) typed: u8,
    /// The operand whose word counts.
    pub(crate) word: u8,
    /// The operand that states the type, unless it is 0.
    pub(crate) stated: u8,
}

const NO: usize = usize::MAX;

impl Situation {
    pub(crate) const fn of(shape: Shape) -> Self {
        let (shown, variant) = (shape.shown(), shape.variant() as usize);
        let own = shape.opcode().wrapping_add(CORE_BASE);
        let (class, typed, word, stated) = match (shape.form(), own) {
            (Form::Typed, _) if shape.opcode() == ANY_OPCODE => (own, 0, shown, shown + 1),
            (Form::Typed, _) => {
                let (class, typed, word) = match own {
                    spv::FOrdEqual..=spv::FUnordGreaterThanEqual
                    | spv::IEqual..=spv::SLessThanEqual => (spv::IEqual, 0, NO),
                    spv::Select | spv::CompositeInsert | spv::Function => (own, 1, NO),
                    spv::ExtInst => (own, 2, 1),
                    spv::SpecConstantOp => (own, 1, 0),
                    spv::Variable => (own, NO, 0),
                    spv::Constant | spv::SpecConstant => (own + 0x100 * variant as u16, NO, NO),
                    spv::ConstantComposite | spv::CompositeConstruct => {
                        (spv::CompositeConstruct + 0x100 * shown as u16, 0, NO)
                    }
                    // The variant is the last index that selects a member, or 0.
                    spv::CompositeExtract | spv::AccessChain..=spv::InBoundsPtrAccessChain => {
                        let member = if variant == 0 { NO } else { variant };
                        (own + 0x100 * shown as u16, 0, member)
                    }
                    spv::VectorShuffle => (own + 0x100 * shown as u16, 0, NO),
                    _ => (own, 0, NO),
                };
                (class, typed, if word < shown { word } else { NO }, shown)
            }
            (Form::Named, spv::TypePointer) => (spv::Load, NO, 0, 2),
            (Form::Named, spv::TypeVector | spv::TypeMatrix | spv::TypeArray) => {
                (spv::CompositeExtract + 0x200, NO, 0, 1)
            }
            (Form::Named, spv::TypeFunction) => (own, NO, 0, 1),
            _ => (0, NO, NO, NO),
        };
        let is_id = typed < shown && !matches!(shape.page(typed), Page::Literal);
        let typed = match shape.form() {
            Form::Typed if !is_id => NO,
            _ => typed,
        };
        let count = shape.count() + matches!(shape.form(), Form::Named) as usize;
        let (has_typed, has_word, has_stated) = (typed < count, word < count, stated < count);
        Self {
            typed_mask: if has_typed { u32::MAX } else { 0 },
            word_factor: match shape.form() {
                _ if !has_word => 0,
                // A type's own id then counts just as it will when it is an operand's type.
                Form::Named => 1 << SHIFT,
                _ => 0x2f0b_4c47,
            },
            stated_mask: if has_stated { u32::MAX } else { 0 },
            class: (class as u32).wrapping_mul(0x9e37_79b1),
            typed: if has_typed { typed as u8 } else { 0 },
            word: if has_word { word as u8 } else { 0 },
            stated: if has_stated { stated as u8 } else { 0 },
        }
    }

    /// Gives a record's type, and remembers it. The arguments belong to the three operands above.
    #[inline(always)]
    pub(crate) fn settle(&self, cache: &mut Cache, typed: u32, word: u32, stated: u32) -> u32 {
        let (typed, stated) = (typed & self.typed_mask, stated & self.stated_mask);
        let entry = &mut cache[self.entry(typed, word)];
        let otherwise = select_unpredictable(*entry == 0, typed, *entry);
        *entry = select_unpredictable(stated == 0, otherwise, stated);
        *entry
    }

    /// Remembers a `stated` type as [`Self::settle`] does, and gives what that would have predicted.
    #[cfg(feature = "pack")]
    #[inline(always)]
    pub(crate) fn replace(&self, cache: &mut Cache, typed: u32, word: u32, stated: u32) -> u32 {
        let typed = typed & self.typed_mask;
        let entry = core::mem::replace(&mut cache[self.entry(typed, word)], stated);
        select_unpredictable(entry == 0, typed, entry)
    }

    #[inline(always)]
    fn entry(&self, typed: u32, word: u32) -> usize {
        // The operand's type is often the last to be known, so it is only added.
        let start = word.wrapping_mul(self.word_factor).wrapping_add(self.class) >> SHIFT;
        start.wrapping_add(typed) as usize % ENTRIES
    }
}
