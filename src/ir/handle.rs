//! Typed 32-bit handles, and the operands that name them.

use alloc::vec::Vec;
use core::fmt;

macro_rules! handles {
    ($($(#[$doc:meta])* $name:ident $prefix:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(crate) u32);

        impl $name {
            /// A small number, unique among the module's handles of this type, to index tables by.
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, concat!($prefix, "{}"), self.0)
            }
        }

        impl From<$name> for Operand {
            fn from(handle: $name) -> Self {
                Self::$name(handle)
            }
        }

        impl From<$name> for Ref {
            #[inline]
            fn from(handle: $name) -> Self {
                Self::new(Tag::$name, handle.0)
            }
        }

        impl TryFrom<Ref> for $name {
            type Error = ();

            #[inline]
            fn try_from(word: Ref) -> Result<Self, ()> {
                if word.is(Tag::$name) { Ok(Self(word.payload())) } else { Err(()) }
            }
        }
    )*};
}

handles! {
    /// An instruction and the SSA value that it defines, if any. Constants, variables and
    /// parameters are values too.
    Value "%";
    /// A type.
    Type "type";
    /// A basic block.
    Block "b";
    /// A function.
    Function "fn";
    /// A string in the module's pool. It holds bytes, which real modules do not always make UTF-8.
    Str "str";
}

/// One operand of an instruction, a type, a decoration or an execution mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Operand {
    /// An SSA source.
    Value(Value),
    /// A type.
    Type(Type),
    /// A block of the same function.
    Block(Block),
    /// A function.
    Function(Function),
    /// A string.
    Str(Str),
    /// A number, a mask or an enumerant.
    Literal(u32),
}

impl From<u32> for Operand {
    fn from(literal: u32) -> Self {
        Self::Literal(literal)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tag {
    Value,
    Type,
    Block,
    Function,
    Str,
    Literal,
    /// A literal too large for the payload, which indexes `Module::wide_literals`.
    Wide,
    None,
}

/// An [`Operand`] in one word: a [`Tag`] over a payload. A value's word is its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Ref(pub(crate) u32);

impl Ref {
    const PAYLOAD_BITS: u32 = 29;
    pub(crate) const MAX_PAYLOAD: u32 = (1 << Self::PAYLOAD_BITS) - 1;
    pub(crate) const NONE: Self = Self(u32::MAX);

    /// The limits keep every index far below [`Self::MAX_PAYLOAD`].
    #[inline]
    pub(crate) const fn new(tag: Tag, payload: u32) -> Self {
        Self((tag as u32) << Self::PAYLOAD_BITS | payload)
    }

    #[inline]
    pub(crate) const fn tag_index(self) -> usize {
        (self.0 >> Self::PAYLOAD_BITS) as usize
    }

    #[inline]
    pub(crate) const fn tag(self) -> Tag {
        match self.tag_index() {
            0 => Tag::Value,
            1 => Tag::Type,
            2 => Tag::Block,
            3 => Tag::Function,
            4 => Tag::Str,
            5 => Tag::Literal,
            6 => Tag::Wide,
            _ => Tag::None,
        }
    }

    #[inline]
    pub(crate) const fn is(self, tag: Tag) -> bool {
        self.tag_index() == tag as usize
    }

    #[inline]
    pub(crate) const fn is_literal(self) -> bool {
        self.is(Tag::Literal) || self.is(Tag::Wide)
    }

    #[inline]
    pub(crate) const fn payload(self) -> u32 {
        self.0 & Self::MAX_PAYLOAD
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.payload() as usize
    }

    /// The handle of type `H`, if that is what this names.
    #[inline]
    pub(crate) fn to<H: TryFrom<Self>>(self) -> Option<H> {
        H::try_from(self).ok()
    }

    #[inline]
    pub(crate) fn literal(literal: u32, wide_literals: &mut Vec<u32>) -> Self {
        if literal <= Self::MAX_PAYLOAD {
            return Self::new(Tag::Literal, literal);
        }
        wide_literals.push(literal);
        Self::new(Tag::Wide, wide_literals.len() as u32 - 1)
    }

    pub(crate) fn pack(operand: Operand, wide_literals: &mut Vec<u32>) -> Self {
        match operand {
            Operand::Value(handle) => handle.into(),
            Operand::Type(handle) => handle.into(),
            Operand::Block(handle) => handle.into(),
            Operand::Function(handle) => handle.into(),
            Operand::Str(handle) => handle.into(),
            Operand::Literal(literal) => Self::literal(literal, wide_literals),
        }
    }

    #[inline]
    pub(crate) fn unpack(self, wide_literals: &[u32]) -> Operand {
        let payload = self.payload();
        match self.tag() {
            Tag::Value => Operand::Value(Value(payload)),
            Tag::Type => Operand::Type(Type(payload)),
            Tag::Block => Operand::Block(Block(payload)),
            Tag::Function => Operand::Function(Function(payload)),
            Tag::Str => Operand::Str(Str(payload)),
            Tag::Wide => Operand::Literal(wide_literals[self.index()]),
            Tag::Literal | Tag::None => Operand::Literal(payload),
        }
    }
}

/// A run of operands, in order.
#[derive(Clone)]
pub struct Operands<'a> {
    pub(crate) words: &'a [Ref],
    pub(crate) wide_literals: &'a [u32],
}

impl<'a> Operands<'a> {
    /// The operand at `index`, counted from the next that the iterator would give.
    pub fn get(&self, index: usize) -> Option<Operand> {
        Some(self.words.get(index)?.unpack(self.wide_literals))
    }

    /// The operand at `index`, if it is a value.
    pub fn value(&self, index: usize) -> Option<Value> {
        self.handle(index)
    }

    /// The operand at `index`, if it is a literal.
    #[inline]
    pub fn literal(&self, index: usize) -> Option<u32> {
        let word = *self.words.get(index)?;
        match word.is(Tag::Wide) {
            true => Some(self.wide_literals[word.index()]),
            false => word.is(Tag::Literal).then_some(word.payload()),
        }
    }

    /// The operands that are values.
    pub fn values(self) -> impl DoubleEndedIterator<Item = Value> + Clone + 'a {
        self.handles()
    }

    /// The operands that are types.
    pub fn types(self) -> impl DoubleEndedIterator<Item = Type> + Clone + 'a {
        self.handles()
    }

    /// The operands that are literals.
    pub fn literals(self) -> impl Iterator<Item = u32> + Clone + 'a {
        (0..self.words.len()).filter_map(move |index| self.literal(index))
    }

    pub(crate) fn handle<H: TryFrom<Ref>>(&self, index: usize) -> Option<H> {
        self.words.get(index)?.to()
    }

    pub(crate) fn handles<H: TryFrom<Ref>>(
        self,
    ) -> impl DoubleEndedIterator<Item = H> + Clone + use<'a, H> {
        self.words.iter().filter_map(|word| word.to())
    }

    /// The operands from `index` on.
    pub(crate) fn from(&self, index: usize) -> Self {
        let words = self.words.get(index..).unwrap_or_default();
        Self {
            words,
            wide_literals: self.wide_literals,
        }
    }
}

impl Iterator for Operands<'_> {
    type Item = Operand;

    fn next(&mut self) -> Option<Operand> {
        Some(self.words.split_off_first()?.unpack(self.wide_literals))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.words.len(), Some(self.words.len()))
    }
}

impl ExactSizeIterator for Operands<'_> {}

impl fmt::Debug for Operands<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
