//! Which operands an op takes.

use super::{Ref, Tag};
use core::fmt;

/// The kind of operand at one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Slot {
    Value,
    Type,
    Block,
    Function,
    Str,
    Literal,
    Any,
}

impl Slot {
    pub(crate) const ALL: [Self; 7] = [
        Self::Value,
        Self::Type,
        Self::Block,
        Self::Function,
        Self::Str,
        Self::Literal,
        Self::Any,
    ];

    const fn from_letter(letter: u8) -> Self {
        match letter {
            b'v' => Self::Value,
            b't' => Self::Type,
            b'b' => Self::Block,
            b'f' => Self::Function,
            b's' => Self::Str,
            b'l' => Self::Literal,
            b'a' => Self::Any,
            _ => panic!("unknown letter in a shape"),
        }
    }

    #[inline]
    pub(crate) fn admits(self, word: Ref) -> bool {
        // By slot: a bit for each tag.
        const TAGS: u64 = u64::from_le_bytes([1, 2, 4, 8, 16, 3 << Tag::Literal as u8, 0xff, 0]);
        TAGS >> (8 * self as usize + word.tag_index()) & 1 == 1
    }
}

/// Operands that an op always has, then a group that it has any number of times (`*`) or at most
/// once (`?`). It is written with a letter for each [`Slot`]: `"vb(lb)*"` is a value, a block,
/// and pairs of a literal and a block.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    /// The slots of the first operands, the group repeated to fill it.
    leading: [Slot; Self::LEADING],
    fixed: u8,
    group: u8,
    repeats: bool,
}

impl Shape {
    pub(crate) const LEADING: usize = 8;
    /// The shape of every op in the long tail.
    pub(crate) const ANY: Self = Self::parse("(a)*");

    pub(crate) const fn parse(text: &str) -> Self {
        let mut shape = Self {
            leading: [Slot::Any; Self::LEADING],
            fixed: 0,
            group: 0,
            repeats: false,
        };
        let (text, mut at, mut filled, mut in_group) = (text.as_bytes(), 0, 0, false);
        while at < text.len() {
            match text[at] {
                b'(' => in_group = true,
                b')' | b'?' => {}
                b'*' => shape.repeats = true,
                letter => {
                    shape.leading[filled] = Slot::from_letter(letter);
                    filled += 1;
                    if in_group {
                        shape.group += 1
                    } else {
                        shape.fixed += 1
                    }
                }
            }
            at += 1;
        }
        while shape.repeats && filled < Self::LEADING {
            shape.leading[filled] = shape.leading[filled - shape.group as usize];
            filled += 1;
        }
        shape
    }

    #[inline]
    pub(crate) const fn fixed(&self) -> usize {
        self.fixed as usize
    }

    #[inline]
    pub(crate) const fn is_variadic(&self) -> bool {
        self.group != 0
    }

    #[inline]
    pub(crate) const fn allows(&self, count: usize) -> bool {
        let group = self.group as usize;
        match count.checked_sub(self.fixed()) {
            None => false,
            Some(0) => true,
            Some(extra) if self.repeats => {
                group == 1 || (extra as u32).is_multiple_of(group as u32)
            }
            Some(extra) => extra == group,
        }
    }

    /// The slot at `index`, which must be below a count that the shape allows.
    #[inline]
    pub(crate) const fn slot(&self, index: usize) -> Slot {
        if index < Self::LEADING {
            return self.leading[index];
        }
        self.leading[self.fixed() + (index - self.fixed()) % self.group as usize]
    }

    /// How many of the [`Self::LEADING`] slots come before the first that may hold a string.
    pub(crate) const fn plain_slots(&self) -> usize {
        let mut count = 0;
        while count < Self::LEADING && !matches!(self.leading[count], Slot::Any | Slot::Str) {
            count += 1;
        }
        count
    }

    /// The slot of each operand in turn, without end.
    #[inline]
    pub(crate) fn slots(&self) -> impl Iterator<Item = Slot> + '_ {
        let (mut next, end) = (0, self.fixed() + usize::from(self.group));
        core::iter::repeat_with(move || {
            let slot = self.leading[next % Self::LEADING];
            next = if next + 1 == end {
                self.fixed()
            } else {
                next + 1
            };
            slot
        })
    }

    #[inline(always)]
    pub(crate) fn admits(&self, words: &[Ref]) -> bool {
        if (self.fixed, self.group, self.repeats) == (0, 1, true) {
            return words.iter().all(|&word| self.leading[0].admits(word));
        }
        self.allows(words.len())
            && words
                .iter()
                .zip(self.slots())
                .all(|(&word, slot)| slot.admits(word))
    }
}

/// Spells the shape out, for error messages.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const WORDS: [&str; 7] = [
            "value", "type", "block", "function", "string", "literal", "operand",
        ];
        f.write_str("(")?;
        for index in 0..self.fixed() + usize::from(self.group) {
            let comma = if index == 0 { "" } else { ", " };
            let bracket = if index == self.fixed() { "[" } else { "" };
            write!(f, "{comma}{bracket}{}", WORDS[self.leading[index] as usize])?;
        }
        f.write_str(match (self.is_variadic(), self.repeats) {
            (false, _) => ")",
            (true, false) => "])",
            (true, true) => "]...)",
        })
    }
}
