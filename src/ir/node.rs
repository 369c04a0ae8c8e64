//! The 16-byte record that stores an instruction, a type or a directive.

use super::{Op, Ref, Type};
use core::ops::{BitOr, Range};

/// A run in one of the module's pools.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) start: u32,
    pub(crate) len: u32,
}

impl Span {
    #[inline]
    pub(crate) fn between(start: usize, end: usize) -> Self {
        Self {
            start: start as u32,
            len: (end - start) as u32,
        }
    }

    #[inline]
    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }

    #[inline]
    pub(crate) fn indices(self) -> Range<u32> {
        self.start..self.start + self.len
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    pub(crate) op: Op,
    pub(crate) flags: Flags,
    /// A value's type, or a type's inner type (component, column, element, pointee, result).
    /// [`Ref::NONE`] if it has none.
    pub(crate) ty: Ref,
    /// A run in `Module::operands`.
    pub(crate) operands: Span,
}

const _: () = assert!(size_of::<Node>() == 16);

impl Node {
    #[inline]
    pub(crate) fn ty(&self) -> Option<Type> {
        self.ty.to()
    }

    /// Its op and its flags, with no type or operands yet.
    pub(crate) fn blank(self) -> Self {
        Self {
            ty: Ref::NONE,
            operands: Span::default(),
            ..self
        }
    }
}

/// The bits of a [`Node`]. Blobs store those below [`Flags::GLOBAL`], so they never move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Flags(pub(crate) u16);

impl Flags {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const RELAXED: Self = Self(1 << 0);
    pub(crate) const NON_UNIFORM: Self = Self(1 << 1);
    pub(crate) const EXACT: Self = Self(1 << 2);
    pub(crate) const IN_BOUNDS: Self = Self(1 << 3);
    /// A deref that continues the SPIR-V access chain of its parent, or a `LEADING` instruction
    /// that a parameter follows.
    pub(crate) const JOINED: Self = Self(1 << 4);
    /// A module-level value that is only known once the module is specialized.
    pub(crate) const SPEC: Self = Self(1 << 5);
    /// A pointer type that may name a later pointee, or an intrinsic or a decoration that names
    /// later values.
    pub(crate) const FORWARD: Self = Self(1 << 6);
    pub(crate) const NO_SIGNED_WRAP: Self = Self(1 << 7);
    pub(crate) const NO_UNSIGNED_WRAP: Self = Self(1 << 8);
    /// A type that is never merged with its twins. Structs are so without it.
    pub(crate) const DISTINCT: Self = Self(1 << 9);
    /// A global instruction that SPIR-V has after the functions, or a debug instruction that it
    /// has after its block's jump.
    pub(crate) const TRAILING: Self = Self(1 << 10);
    /// A decoration that SPIR-V spells with `OpDecorateString`.
    pub(crate) const STRING_FORM: Self = Self(1 << 11);
    /// A debug instruction that SPIR-V has before its block's label, or a parameter that such an
    /// instruction precedes.
    pub(crate) const LEADING: Self = Self(1 << 12);
    /// A value at module level: a constant, a global variable or a global instruction.
    pub(crate) const GLOBAL: Self = Self(1 << 13);
    /// With `GLOBAL`: a global instruction, which keeps its place and lives even if unused.
    pub(crate) const ORDERED: Self = Self(1 << 14);
    /// A module-level value or a parameter that was removed.
    pub(crate) const REMOVED: Self = Self(1 << 15);

    /// The flags that are SPIR-V decorations of a result.
    pub(crate) const OF_RESULT: Self = Self::RELAXED
        .with(Self::NON_UNIFORM)
        .with(Self::EXACT)
        .with(Self::NO_SIGNED_WRAP)
        .with(Self::NO_UNSIGNED_WRAP);
    /// The flags that follow from where a value stands.
    pub(crate) const OF_PLACE: Self = Self::GLOBAL.with(Self::ORDERED);

    /// Whether any of `flags` is set.
    #[inline]
    pub(crate) const fn has(self, flags: Self) -> bool {
        self.0 & flags.0 != 0
    }

    #[inline]
    pub(crate) const fn with(self, flags: Self) -> Self {
        Self(self.0 | flags.0)
    }

    #[inline]
    pub(crate) const fn without(self, flags: Self) -> Self {
        Self(self.0 & !flags.0)
    }

    #[inline]
    pub(crate) const fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }

    pub(crate) fn set(&mut self, flags: Self, on: bool) {
        *self = self.without(flags).with(flags.when(on));
    }
}

impl BitOr for Flags {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.with(other)
    }
}

/// A property of an instruction's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Flag {
    /// It may be computed at medium precision.
    RelaxedPrecision,
    /// It may differ between invocations, even where a resource index is expected.
    NonUniform,
    /// It may not be fused with other arithmetic.
    Exact,
    /// It does not overflow as a signed integer.
    NoSignedWrap,
    /// It does not overflow as an unsigned integer.
    NoUnsignedWrap,
}

impl From<Flag> for Flags {
    fn from(flag: Flag) -> Self {
        match flag {
            Flag::RelaxedPrecision => Self::RELAXED,
            Flag::NonUniform => Self::NON_UNIFORM,
            Flag::Exact => Self::EXACT,
            Flag::NoSignedWrap => Self::NO_SIGNED_WRAP,
            Flag::NoUnsignedWrap => Self::NO_UNSIGNED_WRAP,
        }
    }
}
