//! What an instruction does.

use super::grammar::{self, Class, Row};
use super::op_table::OP_INFOS;
use super::shape::Shape;
use core::fmt;

/// What an instruction does. The constants can be matched on.
///
/// Each constant says what its operands are, where that is not plain. An op from a later SPIR-V
/// grammar than this release knows still survives the blob and the text.
///
/// ```
/// use nirpack::ir::{Op, OpKind};
///
/// assert_eq!(Op::FAdd.to_string(), "fadd");
/// assert_eq!(Op::from_name("control_barrier"), Some(Op::ControlBarrier));
/// assert_eq!(Op::Txl.kind(), OpKind::Tex);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Op(u16);

/// The family of an [`Op`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OpKind {
    /// Computes a value from its sources. Derivatives also read those of the neighbouring invocations.
    Alu,
    /// A step of a path into memory; see [`Deref`](super::Deref).
    Deref,
    /// Samples or queries an image; see [`Tex`](super::Tex).
    Tex,
    /// Loads, stores, atomics, barriers, the long tail and users' own ops.
    Intrinsic,
    /// Calls a function.
    Call,
    /// Picks a value by the block that control came from.
    Phi,
    /// An unspecified value.
    Undef,
    /// Ends a block.
    Jump,
    /// A constant; see [`Constant`](super::Constant).
    Constant,
    /// A function's parameter.
    Param,
    /// Declares a type; see [`TypeKind::Other`](super::TypeKind::Other).
    Type,
    /// A block's [`Merge`](super::Merge). No block lists one among its instructions.
    Merge,
    /// A statement of the text about the whole module, such as `capability`. No value has one.
    Directive,
}

/// How an op's result and sources are typed. "Like" means with as many components.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Typing {
    NoResult,
    /// A result whose type does not follow from the sources.
    Stated,
    /// As `Stated`, or no result.
    Optional,
    /// The first source's type.
    First,
    /// The second source's type.
    Second,
    /// The sources and the result are of one float type.
    Float,
    /// The sources and the result are integers of one shape, whatever their signedness.
    Int,
    /// The sources and the result are of one bool type.
    Bool,
    /// An integer, and an amount like it of any width.
    Shift,
    /// Integers of the result's type, then a scalar offset and a scalar count.
    BitField,
    /// An integer like its source, of any width.
    Count,
    /// Bools like the float sources.
    FloatCompare,
    /// Bools like the integer sources.
    IntCompare,
    /// A bool from a vector of bools.
    AnyAll,
    /// A condition, then two values of the result's type.
    Select,
    FloatToInt,
    IntToFloat,
    IntToInt,
    FloatToFloat,
    /// A float vector or matrix, and a scalar.
    Scale,
    VecTimesMat,
    MatTimesVec,
    MatTimesMat,
    OuterProduct,
    Transpose,
    /// The scalar of its float sources.
    Reduce,
    /// A struct of two members, the first of the sources' type.
    Pair,
    /// A 32-bit integer from this many 32-bit floats.
    Pack(u8),
    /// This many 32-bit floats from a 32-bit integer.
    Unpack(u8),
    PackDouble,
    UnpackDouble,
    /// A composite of the sources.
    Construct,
    /// The part of the first source that the literals lead to.
    Extract,
    /// A component of the first source.
    Component,
    /// A vector with a component for each literal.
    Swizzle,
    /// What the first source points to.
    Load,
    /// A pointer to a field of what the first source points to.
    Field,
    /// A pointer to an element of what the first source points to.
    Element,
    /// What the callee returns.
    Call,
    /// What the image's texels are read as.
    Texel,
}

/// A row of the op table.
pub(crate) struct OpInfo {
    /// Empty where no op has the code.
    pub(crate) name: &'static str,
    pub(crate) kind: OpKind,
    pub(crate) shape: Shape,
    pub(crate) typing: Typing,
    /// The grammar's code for the SPIR-V instruction with the same operands, or [`NONE`].
    pub(crate) spirv: u16,
}

pub(crate) const NONE: u16 = 0;
/// The op table's codes are below this, and the long tail's are far above.
pub(crate) const TABLE_CODES: usize = 0x200;

pub(super) const LONG_TAIL: OpInfo = OpInfo {
    name: "",
    kind: OpKind::Intrinsic,
    shape: Shape::ANY,
    typing: Typing::Optional,
    spirv: NONE,
};

/// Whether the set with this name needs `SPV_KHR_non_semantic_info`.
pub(crate) const fn is_non_semantic_set(name: &[u8]) -> bool {
    starts_with(name, b"NonSemantic.")
}

/// Whether the instructions of the set with this name are debug information.
pub(crate) const fn is_debug_set(mut name: &[u8]) -> bool {
    while let [_, rest @ ..] = name {
        if starts_with(name, b"DebugInfo") {
            return true;
        }
        name = rest;
    }
    false
}

/// The standard one is not `const`.
const fn starts_with(mut text: &[u8], mut prefix: &[u8]) -> bool {
    while let ([one, rest @ ..], [other, wanted @ ..]) = (text, prefix)
        && *one == *other
    {
        (text, prefix) = (rest, wanted);
    }
    prefix.is_empty()
}

impl Op {
    /// In an [`Op::Swizzle`], a lane whose value does not matter.
    pub const UNDEFINED_LANE: u32 = u32::MAX;

    pub(crate) const fn from_code(code: u16) -> Self {
        Self(code)
    }

    #[inline]
    pub(crate) const fn code(self) -> u16 {
        self.0
    }

    #[inline]
    pub(crate) const fn is_long_tail(self) -> bool {
        self.0 >= grammar::SET_BASE
    }

    /// Whether the code is a row of the op table, or lies in the long tail.
    pub(crate) const fn exists(self) -> bool {
        self.is_long_tail() || !self.info().name.is_empty()
    }

    /// The first version of the blob and of the text that can hold the op.
    pub(crate) const fn first_version(self) -> u8 {
        match self {
            Self::Generator
            | Self::LooseString
            | Self::DebugInfoVersion
            | Self::SourceContinued => 2,
            Self::DeclareOp | Self::Unstructured => 3,
            _ => 1,
        }
    }

    /// The op's row. The whole long tail shares one, which admits any operands.
    #[inline]
    pub(crate) const fn info(self) -> &'static OpInfo {
        &OP_INFOS[self.table_index()]
    }

    /// An index into tables that have a row for each code of the op table, and one for all others.
    #[inline]
    pub(crate) const fn table_index(self) -> usize {
        if (self.0 as usize) < TABLE_CODES {
            self.0 as usize
        } else {
            TABLE_CODES
        }
    }

    /// The grammar's row for this op, or for the SPIR-V instruction with the same operands.
    pub(crate) fn row(self) -> Option<&'static Row> {
        grammar::find_row(if self.is_long_tail() {
            self.0
        } else {
            self.info().spirv
        })
    }

    /// Whether the operands are laid out as [`Tex`](super::Tex) reads them.
    #[inline]
    pub(crate) const fn has_tex_sources(self) -> bool {
        matches!(self.info().kind, OpKind::Tex)
            || matches!(self, Self::ImageLoad | Self::ImageStore)
    }

    /// Whether its image comes with a sampler.
    pub(crate) const fn filters(self) -> bool {
        matches!(
            self,
            Self::Tex | Self::Txb | Self::Txl | Self::Txd | Self::Gather | Self::QueryLod
        )
    }

    /// Whether it is the long tail's form of an instruction that the op table models. Import keeps
    /// what does not fit the model so.
    pub(crate) fn is_fallback(self) -> bool {
        self.is_long_tail()
            && self
                .row()
                .is_some_and(|row| row.name().starts_with("spirv_"))
    }

    /// Whether it is a deref whose first operand is its parent.
    #[inline]
    pub(crate) const fn has_parent(self) -> bool {
        Self::DerefStruct.0 <= self.0 && self.0 <= Self::DerefCast.0
    }

    #[inline]
    pub(crate) const fn is_jump_or_merge(self) -> bool {
        Self::Br.0 <= self.0 && self.0 <= Self::LoopMerge.0
    }

    /// The name of the extended instruction set that has this op of the long tail.
    #[inline]
    pub(crate) fn set_name(self) -> Option<&'static str> {
        grammar::SETS
            .get(grammar::split_extended(self.0)?.0)
            .copied()
    }

    /// Whether it is debug information or the like, which may stand anywhere and name anything.
    #[inline]
    pub(crate) fn is_non_semantic(self) -> bool {
        /// By index into the grammar's `SETS`.
        const IS_NON_SEMANTIC: [bool; grammar::SETS.len()] = {
            let (mut sets, mut set) = ([false; _], 0);
            while set < sets.len() {
                let name = grammar::SETS[set].as_bytes();
                sets[set] = is_non_semantic_set(name) || is_debug_set(name);
                set += 1;
            }
            sets
        };
        let set = grammar::split_extended(self.0).and_then(|(set, _)| IS_NON_SEMANTIC.get(set));
        self == Self::Extended || set == Some(&true)
    }

    /// The op's family.
    pub fn kind(self) -> OpKind {
        if !self.is_long_tail() {
            return self.info().kind;
        }
        match self.row().map(|row| row.class) {
            Some(Class::Type) => OpKind::Type,
            Some(Class::Constant | Class::SpecConstant) => OpKind::Constant,
            _ => OpKind::Intrinsic,
        }
    }

    /// The op that the text spells as `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        if let Some(op) = super::op_names::find(name) {
            return Some(op);
        }
        let code = u16::from_str_radix(name.strip_prefix("op_")?, 16).ok()?;
        Some(Self(code)).filter(|op| op.is_long_tail())
    }
}

/// Prints the op's name in the text form.
impl fmt::Display for Op {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_long_tail() && self.exists() {
            return f.write_str(self.info().name);
        }
        match self.row() {
            Some(row) => f.write_str(row.name()),
            None => write!(f, "op_{:x}", self.0),
        }
    }
}

impl fmt::Debug for Op {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Expands the op table to constants and to `OP_INFOS`, which is indexed by code.
macro_rules! ops {
    ($($kind:ident {$(
        $(#[$doc:meta])*
        $name:ident = $code:literal, $text:literal, $shape:literal,
        $typing:ident $(($argument:literal))?, $spirv:expr
        $(, $($trait:ident $(($value:expr))?)+)?;
    )*})*) => {
        #[allow(non_upper_case_globals)]
        impl super::Op {$($(
            ops!(@constant $kind $(#[$doc])* #[doc = concat!("\n\n`", $text, "` in the text.")] $name $code);
        )*)*}

        pub(super) static OP_INFOS: [super::op::OpInfo; super::op::TABLE_CODES + 1] = {
            let mut infos = [super::op::LONG_TAIL; super::op::TABLE_CODES + 1];
            $($(
                assert!(infos[$code].name.is_empty(), "two ops have one code");
                infos[$code] = super::op::OpInfo {
                    name: $text,
                    kind: super::OpKind::$kind,
                    shape: super::shape::Shape::parse($shape),
                    typing: super::op::Typing::$typing $(($argument))?,
                    spirv: $spirv,
                };
            )*)*
            infos
        };

        /// Apart from the rows, which the decoder wants small.
        pub(super) static OP_TRAITS: [super::traits::Traits; super::op::TABLE_CODES + 1] = {
            let mut traits = [super::traits::Traits::NONE; super::op::TABLE_CODES + 1];
            $($($(traits[$code] = traits[$code]$(.$trait($($value)?))+;)?)*)*
            traits
        };
    };
    // Users meet types, merges and directives through typed views, never as ops.
    (@constant Directive $($row:tt)*) => { ops!(@item pub(crate), $($row)*); };
    (@constant Type $($row:tt)*) => { ops!(@item pub(crate), $($row)*); };
    (@constant Merge $($row:tt)*) => { ops!(@item pub(crate), $($row)*); };
    (@constant $kind:ident $($row:tt)*) => { ops!(@item pub, $($row)*); };
    (@item $visibility:vis, $(#[$doc:meta])* $name:ident $code:literal) => {
        $(#[$doc])*
        $visibility const $name: Self = Self::from_code($code);
    };
}

pub(super) use ops;

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::string::ToString;

    #[test]
    fn the_ranges_of_codes_match_the_table() {
        for op in (0..TABLE_CODES as u16).map(Op).filter(|op| op.exists()) {
            assert_eq!(
                op.has_parent(),
                op.kind() == OpKind::Deref && op != Op::DerefVar
            );
            assert_eq!(
                op.is_jump_or_merge(),
                matches!(op.kind(), OpKind::Jump | OpKind::Merge)
            );
        }
    }

    #[test]
    fn every_op_is_found_by_its_name() {
        let table = (0..TABLE_CODES as u16).map(Op).filter(|op| op.exists());
        let long_tail = grammar::ROWS.iter().map(|row| Op(row.code));
        for op in table.chain(long_tail).chain([Op(0xfffe)]) {
            assert_eq!(
                Op::from_name(&op.to_string()).map(Op::code),
                Some(op.0),
                "{op}"
            );
        }
    }
}
