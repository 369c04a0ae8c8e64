//! What the writer expects of each opcode: whether it has a result, and which words are ids.
//!
//! None of it has to be right. Any word can be stored as a literal, and any that equals an id can be
//! stored as that id, so a wrong guess only costs bytes. The reader needs no grammar at all.

use super::generated_outlines::KNOWN;
use crate::body::shape::Form;
use crate::spirv::codes::{CORE_BASE, LINKAGE_ATTRIBUTES, spv};

/// What a result is, as far as that decides how operands name it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// No result: the word is a literal, or an id that is never defined.
    Literal,
    /// A type, a string or an instruction set. They are few, and stand early.
    Type,
    /// A block or a function.
    Label,
    /// A value at module level.
    Global,
    /// A parameter, or a variable in a function.
    Local,
    Value,
}

/// An opcode's form, together with what else the writer has to do for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Bare,
    /// Bare, with a target.
    Annotation,
    Named,
    Typed,
    // The rest are typed too.
    Variable,
    Constant,
    /// It selects a part of its first operand by the others.
    Selection,
    Function,
}

impl Style {
    pub(super) const COUNT: usize = Self::Function as usize + 1;

    const fn of(code: u16, form: Form) -> Self {
        match (code, form) {
            (spv::Function, _) => Self::Function,
            (
                spv::Name..=spv::MemberName
                | spv::EntryPoint..=spv::ExecutionMode
                | spv::Decorate..=spv::MemberDecorate
                | spv::DecorateId
                | spv::DecorateString..=spv::MemberDecorateString,
                _,
            ) => Self::Annotation,
            (spv::Variable, _) => Self::Variable,
            (spv::Constant, _) => Self::Constant,
            (spv::AccessChain | spv::InBoundsAccessChain | spv::CompositeExtract, _) => {
                Self::Selection
            }
            (_, Form::Typed) => Self::Typed,
            (_, Form::Named) => Self::Named,
            _ => Self::Bare,
        }
    }

    /// As [`Outline::form`], for where the style is a constant.
    pub(super) const fn form(self) -> Form {
        match self {
            Self::Bare | Self::Annotation => Form::Bare,
            Self::Named => Form::Named,
            _ => Form::Typed,
        }
    }

    /// Whether a cursor follows some of the operands.
    pub(super) const fn has_roles(self) -> bool {
        matches!(self, Self::Annotation | Self::Function)
    }
}

#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Outline {
    /// A bit for each operand that is no id. The top two stand for all later operands too.
    literals: u32,
    /// The index of the operand that is a string, or `u16::MAX` if none is.
    pub(super) text: u16,
    /// Its code in the grammar, or 0 if it is stored plainly.
    pub(super) code: u16,
    pub(super) form: Form,
    /// That of its result: before the first function, and from there on.
    pub(super) kinds: [Kind; 2],
    pub(super) is_type: bool,
    pub(super) style: Style,
    /// Whether it helps to tell SPIR-V that was cut short.
    pub(super) shows_cuts: bool,
}

/// Most instructions have an opcode below this, and are found by index. The rest are searched for.
const USUAL: usize = 512;

/// By opcode.
pub(super) static USUAL_OUTLINES: [Outline; USUAL] = {
    let (mut outlines, mut index) = ([Outline::PLAIN; _], 0);
    while index < FIRST_RARE {
        outlines[KNOWN[index].0 as usize] = Outline::new(index);
        index += 1;
    }
    outlines
};

const FIRST_RARE: usize = {
    let mut index = 0;
    while (KNOWN[index].0 as usize) < USUAL {
        index += 1;
    }
    index
};

static RARE_OUTLINES: [Outline; KNOWN.len() - FIRST_RARE] = {
    let (mut outlines, mut index) = ([Outline::PLAIN; _], FIRST_RARE);
    while index < KNOWN.len() {
        outlines[index - FIRST_RARE] = Outline::new(index);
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
        kinds: [Kind::Literal; 2],
        is_type: false,
        style: Style::Bare,
        shows_cuts: false,
    };

    /// It is [`Self::PLAIN`] for an unknown opcode, and for an instruction that lacks its result.
    #[inline(always)]
    pub(super) fn of(instruction: &[u32]) -> &'static Self {
        Self::of_opcode(instruction[0] as u16).fit_to(instruction)
    }

    #[inline(always)]
    pub(super) fn fit_to(&self, instruction: &[u32]) -> &Self {
        // A type of 0 would be read as one to predict. It is word 1 of a prefix of 3.
        let prefix = self.form.prefix();
        match instruction.len() >= prefix && instruction[prefix / 2] != 0 {
            true => self,
            false => self.fit_to_odd(instruction),
        }
    }

    #[cold]
    fn fit_to_odd(&self, instruction: &[u32]) -> &Self {
        match self.form == Form::Typed || instruction.len() < self.form.prefix() {
            true => &Self::PLAIN,
            false => self,
        }
    }

    #[inline(always)]
    pub(super) fn of_opcode(opcode: u16) -> &'static Self {
        match USUAL_OUTLINES.get(usize::from(opcode)) {
            Some(outline) => outline,
            None => Self::of_rare(opcode),
        }
    }

    #[cold]
    fn of_rare(opcode: u16) -> &'static Self {
        let index = RARE_OUTLINES.binary_search_by_key(&opcode, |rare| rare.code - CORE_BASE);
        index.map_or(&Self::PLAIN, |index| &RARE_OUTLINES[index])
    }

    const fn new(index: usize) -> Self {
        let (opcode, form, is_type, literals, text) = KNOWN[index];
        let code = CORE_BASE + opcode;
        Self {
            literals,
            text,
            code,
            form,
            kinds: match code {
                spv::Function => [Kind::Label; 2],
                spv::Label => [Kind::Global, Kind::Label],
                spv::Variable | spv::FunctionParameter => [Kind::Global, Kind::Local],
                _ if is_type || matches!(code, spv::String | spv::ExtInstImport) => {
                    [Kind::Type, Kind::Value]
                }
                _ => [Kind::Global, Kind::Value],
            },
            is_type,
            shows_cuts: shows_cuts(code),
            style: Style::of(code, form),
        }
    }

    /// Where a string starts among these operands. It is past their end if there is none.
    #[inline(always)]
    pub(super) fn text_among(&self, operands: &[u32]) -> usize {
        match operands {
            [_, LINKAGE_ATTRIBUTES, _, _, ..] if self.code == spv::Decorate => 2,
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

/// Whether [`cut_short`](super::cut_short) has a use for such instructions.
const fn shows_cuts(code: u16) -> bool {
    function_operand(code).is_some()
        || matches!(
            code,
            spv::Capability | spv::MemoryModel | spv::TypeVoid
                ..=spv::TypeForwardPointer
                    | spv::Decorate
                    | spv::Function
                    | spv::GraphARM
                    | spv::FunctionEnd
                    | spv::GraphEndARM
                    | spv::Variable
                    | spv::UntypedVariableKHR
                    | spv::DecorationGroup
                    | spv::CooperativeMatrixLoadTensorNV
        )
}

/// Which operand is a function or a graph, if that has a fixed place.
pub(super) const fn function_operand(code: u16) -> Option<usize> {
    Some(match code {
        spv::GraphEntryPointARM => 0,
        spv::EntryPoint => 1,
        spv::FunctionCall
        | spv::ConditionalEntryPointINTEL
        | spv::ConstantFunctionPointerINTEL
        | spv::GetKernelMaxNumSubgroups
        | spv::GetKernelPreferredWorkGroupSizeMultiple
        | spv::GetKernelWorkGroupSize
        | spv::TaskSequenceCreateALTERA => 2,
        spv::CooperativeMatrixPerElementOpEXT
        | spv::GetKernelLocalSizeForSubgroupCount
        | spv::GetKernelNDrangeMaxSubGroupSize
        | spv::GetKernelNDrangeSubGroupCount => 3,
        spv::CooperativeMatrixReduceEXT => 4,
        spv::EnqueueKernel => 8,
        _ => return None,
    })
}
