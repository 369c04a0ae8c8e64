//! Result types that follow from an op and its sources, and so are not stored.
//!
//! This is part of the frozen format. It takes constant time, reads only earlier values, and need
//! not be right: the writer runs it too, and states the type when the answer differs.

use super::sections::make_room;
use crate::ir::function::FunctionData;
use crate::ir::op::TABLE_CODES;
use crate::ir::{Module, Node, Op, Ref, Tag};
use alloc::vec::Vec;

/// The longest path that an extract's type is derived through.
const MAX_PATH: usize = 4;
/// The modes numbered below this have a pointer slot each. The others share one.
const MODE_SLOTS: u32 = 13;
const SHARED_MODE_SLOT: u32 = 10;

/// The rule that predicts an op's result type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Prediction {
    Unknown,
    /// The type of the first source.
    First,
    /// What the first source points to.
    Load,
    /// The type of the second source.
    Second,
    /// A bool for each component of the first source.
    Compare,
    Bool,
    /// The scalar of the first source.
    Scalar,
    /// The column type of the first source.
    Column,
    Construct,
    Extract,
    Swizzle,
    Field,
    Element,
    Call,
    Texel,
}

impl Prediction {
    #[inline]
    pub(super) const fn of(op: Op) -> Self {
        static BY_CODE: [Prediction; TABLE_CODES + 1] = {
            let (mut rules, mut code) = ([Prediction::Unknown; _], 0);
            while code < TABLE_CODES {
                rules[code] = Prediction::of_code(code);
                code += 1;
            }
            rules
        };
        BY_CODE[op.table_index()]
    }

    /// By wire code. This list is frozen with the format, so a change to the op table cannot alter it.
    const fn of_code(code: usize) -> Self {
        match code {
            0x021 | 0x081 => Self::Construct,
            0x029 => Self::Field,
            0x02a | 0x02c => Self::Element,
            0x02b
            | 0x042
            | 0x052..=0x053
            | 0x080
            | 0x086
            | 0x091..=0x0ad
            | 0x0b2..=0x0b4
            | 0x0b6
            | 0x0b8
            | 0x0bc..=0x0c0
            | 0x0de..=0x120
            | 0x132..=0x133 => Self::First,
            0x043 => Self::Call,
            0x048 | 0x04f..=0x051 => Self::Load,
            0x04d | 0x060..=0x065 => Self::Texel,
            0x082 => Self::Extract,
            0x083 | 0x088 => Self::Second,
            0x084 => Self::Swizzle,
            0x085 | 0x0b9 | 0x121..=0x123 => Self::Scalar,
            0x0b5 => Self::Column,
            0x0ba..=0x0bb => Self::Bool,
            0x0c1..=0x0dd => Self::Compare,
            _ => Self::Unknown,
        }
    }
}

/// How many types are kept for each: the latest made from it. They are a pointer for each mode slot, then the vectors, or the
/// matrices, of 2, 3 and 4.
const RELATED: usize = MODE_SLOTS as usize + 3;

/// Finds a type from its parts with no search. A `deref_struct` of a `ptr<ubo, $S>` whose field is a `vec4`
/// has the type `ptr<ubo, vec4>`, which is in the slot for `ubo` among the types related to `vec4`.
pub(super) struct Derivation {
    /// [`RELATED`] for each type.
    related: Vec<Ref>,
    bool_type: Ref,
}

impl Default for Derivation {
    fn default() -> Self {
        Self {
            related: Vec::new(),
            bool_type: Ref::NONE,
        }
    }
}

/// The types and operands so far, and the values before the one being defined.
#[derive(Clone, Copy)]
pub(super) struct Defined<'a> {
    pub(super) types: &'a [Node],
    pub(super) values: &'a [Node],
    pub(super) operands: &'a [Ref],
    pub(super) functions: &'a [FunctionData],
}

impl<'a> Defined<'a> {
    #[inline(always)]
    pub(super) fn all(module: &'a Module) -> Self {
        Self {
            types: &module.types,
            values: &module.values,
            operands: &module.operands,
            functions: &module.functions,
        }
    }

    #[inline]
    fn type_of(self, value: Ref) -> Option<Ref> {
        Some(self.values.get(value.0 as usize)?.ty)
    }

    /// [`Ref::NONE`] has an index past every type.
    #[inline]
    fn node(self, ty: Ref) -> Option<&'a Node> {
        self.types.get(ty.index())
    }

    #[inline]
    fn word(self, node: &Node, index: usize) -> Option<Ref> {
        if index >= node.operands.len as usize {
            return None;
        }
        (self.operands.get(node.operands.start as usize + index)).copied()
    }

    /// The first operand of a type that always has one.
    #[inline]
    fn first_word(self, node: &Node) -> Option<Ref> {
        self.operands.get(node.operands.start as usize).copied()
    }

    #[inline]
    fn pointer(self, value: Ref) -> Option<&'a Node> {
        self.node(self.type_of(value)?)
            .filter(|node| node.op == Op::TypePointer)
    }

    /// A type's component and how many it has: itself and 1, unless it is a vector.
    #[inline(always)]
    fn components(self, ty: Ref) -> Option<(Ref, u32)> {
        let node = self.node(ty)?;
        Some(if node.op == Op::TypeVector {
            (node.ty, literal_value(self.first_word(node)?))
        } else {
            (ty, 1)
        })
    }

    /// Member `index` of a struct, or the element of a vector, a matrix or an array.
    #[inline(always)]
    fn part(self, ty: Ref, index: Ref) -> Option<Ref> {
        let node = self.node(ty)?;
        match node.op {
            Op::TypeStruct => self.word(node, literal_value(index) as usize),
            Op::TypeVector | Op::TypeMatrix | Op::TypeArray | Op::TypeRuntimeArray => Some(node.ty),
            _ => None,
        }
    }
}

/// A literal's value, or for a wide one or a handle some number of at least 2^29.
#[inline]
fn literal_value(word: Ref) -> u32 {
    word.0.wrapping_sub(Ref::new(Tag::Literal, 0).0)
}

#[inline]
fn mode_slot(mode: Ref) -> usize {
    (if literal_value(mode) < MODE_SLOTS {
        literal_value(mode)
    } else {
        SHARED_MODE_SLOT
    }) as usize
}

#[inline]
fn count_slot(count: u32) -> Option<usize> {
    (2..=4)
        .contains(&count)
        .then(|| (MODE_SLOTS + count - 2) as usize)
}

impl Derivation {
    pub(super) fn reset(&mut self, types: usize) {
        make_room(&mut self.related, types * RELATED).resize(types * RELATED, Ref::NONE);
        self.bool_type = Ref::NONE;
    }

    /// Learns of a type as it is defined.
    #[inline(always)]
    pub(super) fn add(&mut self, ty: Ref, node: &Node, words: &[Ref]) {
        let slot = match (node.op, words) {
            (Op::TypePointer, &[mode]) => Some(mode_slot(mode)),
            (Op::TypeVector | Op::TypeMatrix, &[count]) => count_slot(literal_value(count)),
            (Op::TypeBool, _) => return self.bool_type = ty,
            _ => None,
        };
        if let (Some(slot), Some(related)) = (
            slot,
            self.related
                .as_chunks_mut::<RELATED>()
                .0
                .get_mut(node.ty.index()),
        ) {
            related[slot] = ty;
        }
    }

    #[inline]
    fn vector(&self, component: Ref, count: u32) -> Option<Ref> {
        self.related(component, count_slot(count)?)
    }

    #[inline]
    fn related(&self, ty: Ref, slot: usize) -> Option<Ref> {
        self.related
            .get(ty.index().checked_mul(RELATED)? + slot)
            .copied()
    }

    /// The type of a result with these operands, or [`Ref::NONE`].
    #[inline(always)]
    pub(super) fn result(&self, rule: Prediction, words: &[Ref], defined: Defined<'_>) -> Ref {
        self.find(rule, words, defined).unwrap_or(Ref::NONE)
    }

    #[inline(always)]
    fn find(&self, rule: Prediction, words: &[Ref], defined: Defined<'_>) -> Option<Ref> {
        let &first = words.first()?;
        match rule {
            Prediction::Unknown => None,
            Prediction::First => defined.type_of(first),
            Prediction::Second => defined.type_of(*words.get(1)?),
            Prediction::Load => Some(defined.pointer(first)?.ty),
            Prediction::Field | Prediction::Element => {
                let pointer = defined.pointer(first)?;
                let index = if rule == Prediction::Field {
                    *words.get(1)?
                } else {
                    Ref::NONE
                };
                let part = defined.part(pointer.ty, index)?;
                self.related(part, mode_slot(defined.first_word(pointer)?))
            }
            Prediction::Compare => match defined.components(defined.type_of(first)?)? {
                (_, 1) => Some(self.bool_type),
                (_, count) => self.vector(self.bool_type, count),
            },
            Prediction::Bool => Some(self.bool_type),
            Prediction::Scalar => Some(defined.components(defined.type_of(first)?)?.0),
            Prediction::Column => defined.part(defined.type_of(first)?, Ref::NONE),
            Prediction::Extract if words.len() > 1 + MAX_PATH => None,
            Prediction::Extract => words[1..]
                .iter()
                .try_fold(defined.type_of(first)?, |ty, &index| {
                    defined.part(ty, index)
                }),
            Prediction::Swizzle => self.vector(
                defined.components(defined.type_of(first)?)?.0,
                (words.len() as u32).wrapping_sub(2),
            ),
            Prediction::Construct => self.construct(words, defined),
            Prediction::Call => Some(defined.functions.get(first.index())?.result.into()),
            Prediction::Texel => {
                let image = defined.node(defined.type_of(first)?)?;
                let image = if image.op == Op::TypeSampledImage {
                    defined.node(image.ty)?
                } else {
                    image
                };
                self.vector(image.ty, 4)
                    .filter(|_| image.op == Op::TypeImage)
            }
        }
    }

    /// A vector of all the sources' components if they fit one, or else a matrix of the sources.
    #[inline(always)]
    fn construct(&self, words: &[Ref], defined: Defined<'_>) -> Option<Ref> {
        let first = defined.type_of(words[0]).filter(|_| words.len() <= 4)?;
        let mut total = 0u32;
        for &word in words {
            total = total.saturating_add(defined.components(defined.type_of(word)?)?.1);
        }
        if total <= 4 {
            self.vector(defined.components(first)?.0, total)
        } else {
            self.vector(first, words.len() as u32)
        }
    }
}
