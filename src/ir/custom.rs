//! Users' own intrinsics: their declarations, and the constant indices of a call.
//!
//! A call is an [`Op::Custom`] whose operands are its op's name, its sources, and then a literal for each
//! index. Either of two directives declares it: [`Op::DeclareOp`], or [`Op::DeclareCustom`], which has
//! only fixed types and which every format version can hold.

use super::{Module, Node, Op, Operand, Operands, Ref, Str, Tag, Type, Value};
use crate::error::{Result, bail};
use crate::limits;
use alloc::borrow::Cow;
use alloc::string::String;
use core::hash::BuildHasher;
use hashbrown::{DefaultHashBuilder, HashTable};

/// The types that a source or the result of a user's op may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TypePattern {
    /// This type alone.
    Exactly(Type),
    /// The type that the call's source at this position has.
    LikeSource(u8),
    /// A float, or a vector of floats, of any width.
    AnyFloat,
    /// An integer, or a vector of integers, of any width.
    AnyInt,
    /// Either of those, or a bool or a vector of bools.
    AnyScalarOrVector,
    /// Any pointer.
    AnyPointer,
    /// Any type that a value can have.
    Any,
}

impl TypePattern {
    /// The literal that stands where a declaration has no result.
    pub(crate) const NO_RESULT: u32 = 0;
    /// The patterns that are stored as the literals from 1 on, with their words in the text.
    pub(crate) const NAMED: [(Self, &str); 5] = [
        (Self::AnyFloat, "any_float"),
        (Self::AnyInt, "any_int"),
        (Self::AnyScalarOrVector, "any_scalar_or_vector"),
        (Self::AnyPointer, "any_pointer"),
        (Self::Any, "any_type"),
    ];
    /// [`Self::LikeSource`] is stored as this plus the position.
    const FIRST_LIKE_SOURCE: u32 = 16;

    pub(crate) fn from_operand(operand: Operand) -> Option<Self> {
        match operand {
            Operand::Type(ty) => Some(Self::Exactly(ty)),
            Operand::Literal(code) => match code.checked_sub(Self::FIRST_LIKE_SOURCE) {
                Some(position) => position.try_into().ok().map(Self::LikeSource),
                None => Some(Self::NAMED.get(code.checked_sub(1)? as usize)?.0),
            },
            _ => None,
        }
    }

    pub(crate) fn operand(self) -> Operand {
        match self {
            Self::Exactly(ty) => ty.into(),
            Self::LikeSource(position) => (Self::FIRST_LIKE_SOURCE + u32::from(position)).into(),
            _ => (1 + Self::NAMED.iter().take_while(|row| row.0 != self).count() as u32).into(),
        }
    }
}

/// What passes may assume of a user's op. An op with none of these stays as and where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OpProperty {
    /// A call whose result nothing reads may be removed.
    CanRemove,
    /// Its result depends only on its sources and indices, and on memory that cannot change.
    CanReorder,
    /// Its result may depend on which other invocations run it.
    IsConvergent,
    /// It is harmless with any sources, so it may run where the program would not have reached it.
    CanSpeculate,
}

impl OpProperty {
    /// Each with its word in the text.
    #[cfg(feature = "text")]
    pub(crate) const NAMED: [(Self, &str); 4] = [
        (Self::CanRemove, "can_remove"),
        (Self::CanReorder, "can_reorder"),
        (Self::IsConvergent, "is_convergent"),
        (Self::CanSpeculate, "can_speculate"),
    ];
    /// The bits of all properties.
    const KNOWN: u32 = 0xf;

    /// Its bit in a declaration. Blobs store it.
    pub(crate) const fn bit(self) -> u32 {
        1 << self as u32
    }

    /// The properties of an op of [`Op::DeclareCustom`], which says only whether it has side effects.
    pub(crate) fn implied_by(has_side_effects: bool) -> u32 {
        Self::IsConvergent.bit()
            | if has_side_effects {
                0
            } else {
                Self::CanRemove.bit()
            }
    }
}

/// An intrinsic that a user declared with [`Builder::declare_op`](super::Builder::declare_op) or
/// [`Builder::declare_custom`](super::Builder::declare_custom).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CustomOp<'a> {
    /// Its name.
    pub name: Cow<'a, str>,
    /// The type of its result, if that is one fixed type.
    pub result: Option<Type>,
    /// An operand for each source: its type, if that is fixed.
    pub params: Operands<'a>,
    /// Whether it must run even if nothing reads its result.
    pub has_side_effects: bool,
    module: &'a Module,
    pub(crate) directive: &'a Node,
    pub(crate) properties: u32,
    result_operand: Option<Operand>,
    pub(crate) index_names: &'a [Ref],
}

impl<'a> CustomOp<'a> {
    /// Whether it was declared with `property`.
    pub fn has(&self, property: OpProperty) -> bool {
        self.properties & property.bit() != 0
    }

    /// The types that its result may have, or `None` if it has no result.
    pub fn result_pattern(&self) -> Option<TypePattern> {
        TypePattern::from_operand(self.result_operand?)
    }

    /// The types that each source may have.
    pub fn source_patterns(&self) -> impl Iterator<Item = TypePattern> + Clone + use<'a> {
        self.params.clone().filter_map(TypePattern::from_operand)
    }

    /// The names of its constant indices, in order.
    pub fn indices(&self) -> impl Iterator<Item = Cow<'a, str>> + Clone + use<'a> {
        self.index_bytes().map(String::from_utf8_lossy)
    }

    fn index_bytes(&self) -> impl Iterator<Item = &'a [u8]> + Clone + use<'a> {
        let module = self.module;
        (self.index_names.iter()).map(|&name| module.text_of(name).unwrap_or_default())
    }

    /// Which of its indices has this name.
    pub(crate) fn index_named(&self, name: &str) -> Option<usize> {
        let mut names = self.index_bytes().take(limits::CUSTOM_INDICES.max);
        names.position(|found| found == name.as_bytes())
    }

    /// The position of the first index among a call's operands.
    pub(crate) fn first_index(&self) -> usize {
        1 + self.params.len()
    }

    /// Whether a call has a value for each source, and then a literal for each index.
    pub(crate) fn fits(&self, call: &[Ref]) -> bool {
        let (sources, indices) = call[1..].split_at(self.params.len().min(call.len() - 1));
        call.len() == self.first_index() + self.index_names.len()
            && sources.iter().all(|word| word.is(Tag::Value))
            && indices.iter().all(|word| word.is_literal())
    }

    /// The literals of a call that gives these indices by name.
    pub(crate) fn order_indices(&self, given: &[(&str, u32)]) -> Result<alloc::vec::Vec<Operand>> {
        self.check_indices()?;
        let mut literals = alloc::vec![None; self.index_names.len()];
        for &(name, literal) in given {
            let Some(index) = self.index_named(name) else {
                bail!(Invalid, "the op {:?} has no index {name:?}", self.name);
            };
            if literals[index].replace(literal.into()).is_some() {
                bail!(Invalid, "the index {name:?} is given twice");
            }
        }
        if let Some((name, _)) = self.indices().zip(&literals).find(|pair| pair.1.is_none()) {
            bail!(Invalid, "the op {:?} needs the index {name:?}", self.name);
        }
        Ok(literals.into_iter().flatten().collect())
    }

    /// Checks that the text can give each index by its name.
    pub(crate) fn check_indices(&self) -> Result<()> {
        limits::CUSTOM_INDICES.check(self.index_names.len())?;
        for (index, name) in self.index_bytes().enumerate() {
            let is_word = (1..=limits::FREE_REPEAT_BYTES).contains(&name.len())
                && !name[0].is_ascii_digit()
                && (name.iter()).all(|&byte| byte.is_ascii_alphanumeric() || byte == b'_');
            if !is_word {
                bail!(
                    Invalid,
                    "the name of index {index} must be up to {} letters, digits and `_`, and start with no digit",
                    limits::FREE_REPEAT_BYTES
                );
            }
            if self.index_bytes().take(index).any(|other| other == name) {
                bail!(Invalid, "index {index} has the name of an earlier one");
            }
        }
        Ok(())
    }

    /// Checks that the declaration has a meaning.
    pub(crate) fn check(&self) -> Result<()> {
        if self.properties & !OpProperty::KNOWN != 0 {
            bail!(Invalid, "it has properties that are not known");
        }
        for operand in self.params.clone().chain(self.result_operand) {
            match TypePattern::from_operand(operand) {
                None => bail!(
                    Invalid,
                    "each source and the result need a type or a pattern"
                ),
                Some(TypePattern::LikeSource(position))
                    if usize::from(position) >= self.params.len() =>
                {
                    bail!(Invalid, "it has no source {position} to be like")
                }
                Some(_) => {}
            }
        }
        self.check_indices()
    }
}

/// The first declaration of each name. It holds the directives themselves, whose positions change.
#[derive(Clone, Default)]
pub(crate) struct Declarations {
    by_name: HashTable<Node>,
    hasher: DefaultHashBuilder,
}

impl Op {
    pub(crate) fn declares_custom_op(self) -> bool {
        matches!(self, Self::DeclareCustom | Self::DeclareOp)
    }
}

impl Module {
    /// The intrinsics that users declared.
    pub fn custom_ops(&self) -> impl Iterator<Item = CustomOp<'_>> + Clone {
        let directives = self.directives.iter();
        directives.filter_map(|directive| self.declared_by(directive))
    }

    /// The declaration of what `value` calls, if it is an [`Op::Custom`] that has one. Its
    /// arguments are its [sources](Module::sources). It takes constant time.
    pub fn custom_op(&self, value: Value) -> Option<CustomOp<'_>> {
        let call = &self.values[value.index()];
        self.custom_op_named(self.custom_name(call).filter(|_| call.op == Op::Custom)?)
    }

    /// The constant index `name` of `value`, if that calls a user's op that has such an index.
    pub fn custom_index(&self, value: Value, name: &str) -> Option<u32> {
        let position = self.custom_index_position(value, name)?;
        self.operands(value).literal(position)
    }

    /// Sets the constant index `name` of a call of a user's op.
    ///
    /// # Errors
    ///
    /// If `value` was removed, or has no such index.
    pub fn set_custom_index(&mut self, value: Value, name: &str, index: u32) -> Result<()> {
        self.check_value(value)?;
        match self.custom_index_position(value, name) {
            Some(position) => self.set_operand(value, position, index),
            None => bail!(Invalid, "{} has no index {name:?}", self.spell(value)),
        }
    }

    /// Removes the declaration of a user's intrinsic, as a pass does once it has lowered its calls.
    pub fn remove_custom_op(&mut self, name: &str) {
        for op in [Op::DeclareCustom, Op::DeclareOp] {
            self.remove_directives(op, |module, operands| {
                operands
                    .handle(0)
                    .is_some_and(|found| module.string(found) == name)
            });
        }
        self.index_custom_ops();
    }

    fn custom_index_position(&self, value: Value, name: &str) -> Option<usize> {
        let declared = self.custom_op(value)?;
        Some(declared.first_index() + declared.index_named(name)?)
    }

    /// The text of a string. While a text is parsed, a string may be named before it exists.
    pub(crate) fn text_of(&self, word: Ref) -> Option<&[u8]> {
        let string: Str = word.to()?;
        (string.index() < self.strings.len()).then(|| self.bytes(string))
    }

    /// The name in a call or a declaration.
    pub(crate) fn custom_name(&self, node: &Node) -> Option<&[u8]> {
        self.text_of(*self.words(node).first()?)
    }

    pub(crate) fn custom_op_named(&self, name: &[u8]) -> Option<CustomOp<'_>> {
        let Declarations { by_name, hasher } = self.declarations.as_deref()?;
        let has_name = |directive: &Node| self.custom_name(directive) == Some(name);
        self.declared_by(by_name.find(hasher.hash_one(Some(name)), has_name)?)
    }

    pub(crate) fn declared_by<'a>(&'a self, directive: &'a Node) -> Option<CustomOp<'a>> {
        let operands = self.operands_of(directive);
        let (properties, result_operand, rest) = match directive.op {
            Op::DeclareCustom => {
                let has_result = operands.literal(2)? != 0;
                (
                    OpProperty::implied_by(operands.literal(1)? != 0),
                    operands.get(3).filter(|_| has_result),
                    operands.from(3 + usize::from(has_result)),
                )
            }
            Op::DeclareOp => (
                operands.literal(1)?,
                Some(operands.get(2)?).filter(|&result| result != TypePattern::NO_RESULT.into()),
                operands.from(3),
            ),
            _ => return None,
        };
        let sources = rest.words.partition_point(|word| !word.is(Tag::Str));
        let (words, index_names) = rest.words.split_at(sources);
        Some(CustomOp {
            name: String::from_utf8_lossy(self.custom_name(directive)?),
            result: match result_operand {
                Some(Operand::Type(ty)) => Some(ty),
                _ => None,
            },
            params: Operands { words, ..rest },
            has_side_effects: properties & OpProperty::CanRemove.bit() == 0,
            module: self,
            directive,
            properties,
            result_operand,
            index_names,
        })
    }

    /// Lets [`Self::custom_op_named`] find a new declaration.
    #[inline(never)]
    pub(crate) fn index_custom_op(&mut self, directive: Node) {
        let mut declarations = self.declarations.take().unwrap_or_default();
        let Declarations { by_name, hasher } = &mut *declarations;
        let hash = |directive: &Node| hasher.hash_one(self.custom_name(directive));
        let is_namesake = |other: &Node| self.custom_name(other) == self.custom_name(&directive);
        by_name
            .entry(hash(&directive), is_namesake, hash)
            .or_insert(directive);
        self.declarations = Some(declarations);
    }

    /// Indexes all declarations anew. Whatever fills or shortens the list of directives calls it.
    #[inline]
    pub(crate) fn index_custom_ops(&mut self) {
        if let Some(declarations) = &mut self.declarations {
            declarations.by_name.clear();
        }
        for index in 0..self.directives.len() {
            if self.directives[index].op.declares_custom_op() {
                self.index_custom_op(self.directives[index]);
            }
        }
    }
}
