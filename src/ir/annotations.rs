//! Names, typed data, other decorations and users' metadata, in sparse side tables.

use super::sparse::{Key, Sparse};
use super::volatility::Volatility;
use super::{
    Block, Decoration, Flags, Function, Module, Node, Op, Operand, Operands, Qualifier, Str, Type,
    Value, VarData,
};
use alloc::borrow::Cow;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Annotations {
    pub(crate) names: Sparse<Str>,
    /// At most one for each key, never empty. A value's relaxed precision is in its flags instead.
    pub(crate) data: Sparse<VarData>,
    /// [`Op::Decorate`] and [`Op::Metadata`] nodes.
    pub(crate) notes: Sparse<Node>,
    pub(crate) volatility: Volatility,
}

impl Annotations {
    /// The key of every annotation, with repeats.
    pub(crate) fn keys(&self) -> impl Iterator<Item = Key> {
        let keys = self.names.iter().map(|entry| entry.0);
        let keys = keys.chain(self.data.iter().map(|entry| entry.0));
        keys.chain(self.notes.iter().map(|entry| entry.0))
    }

    pub(crate) fn clear(&mut self) {
        self.names.clear();
        self.data.clear();
        self.notes.clear();
        self.volatility = Volatility::default();
    }
}

/// What can have a name, data, decorations and metadata. Every handle converts to one, and so does
/// a struct type paired with a member's number.
///
/// Annotating a type or a constant changes it for all its users.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// An instruction, a variable, a parameter or a constant.
    Value(Value),
    /// A type.
    Type(Type),
    /// A member of a struct.
    Member(Type, u32),
    /// A block.
    Block(Block),
    /// A function.
    Function(Function),
}

macro_rules! targets {
    ($($handle:ident),*) => {$(
        impl From<$handle> for Target {
            fn from(handle: $handle) -> Self {
                Self::$handle(handle)
            }
        }
    )*};
}

targets!(Value, Type, Block, Function);

impl From<(Type, u32)> for Target {
    fn from((ty, member): (Type, u32)) -> Self {
        Self::Member(ty, member)
    }
}

impl From<Target> for Key {
    fn from(target: Target) -> Self {
        match target {
            Target::Value(handle) => Self::whole(handle.into()),
            Target::Type(handle) => Self::whole(handle.into()),
            Target::Member(ty, member) => Self {
                entity: ty.into(),
                part: member.saturating_add(1),
            },
            Target::Block(handle) => Self::whole(handle.into()),
            Target::Function(handle) => Self::whole(handle.into()),
        }
    }
}

impl From<Key> for Target {
    fn from(key: Key) -> Self {
        match (key.entity.unpack(&[]), key.member()) {
            (Operand::Type(ty), Some(member)) => Self::Member(ty, member),
            (Operand::Type(ty), None) => Self::Type(ty),
            (Operand::Block(block), _) => Self::Block(block),
            (Operand::Function(function), _) => Self::Function(function),
            _ => Self::Value(Value(key.entity.payload())),
        }
    }
}

/// A decoration that is neither a [`Flag`](super::Flag) nor a part of [`VarData`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Decorated<'a> {
    /// Which decoration it is.
    pub kind: Decoration,
    /// Its arguments.
    pub arguments: Operands<'a>,
}

/// The flags of a value that SPIR-V spells as decorations.
pub(crate) const FLAG_DECORATIONS: [(Flags, Decoration); 5] = [
    (Flags::RELAXED, Decoration::RelaxedPrecision),
    (Flags::NON_UNIFORM, Decoration::NonUniform),
    (Flags::EXACT, Decoration::NoContraction),
    (Flags::NO_SIGNED_WRAP, Decoration::NoSignedWrap),
    (Flags::NO_UNSIGNED_WRAP, Decoration::NoUnsignedWrap),
];

pub(crate) fn flag_of(decoration: Decoration) -> Option<Flags> {
    FLAG_DECORATIONS
        .iter()
        .find(|(_, known)| *known == decoration)
        .map(|(flag, _)| *flag)
}

fn key(target: impl Into<Target>) -> Key {
    target.into().into()
}

impl Module {
    /// The first name of `target`.
    pub fn name(&self, target: impl Into<Target>) -> Option<Cow<'_, str>> {
        self.annotations
            .names
            .get(key(target))
            .first()
            .map(|&(_, name)| self.string(name))
    }

    /// Every name of `target`. Real modules have several, and empty ones.
    pub fn names(&self, target: impl Into<Target>) -> impl Iterator<Item = Str> + Clone {
        self.annotations
            .names
            .get(key(target))
            .iter()
            .map(|&(_, name)| name)
    }

    /// Makes `name` the only name of `target`.
    pub fn set_name(&mut self, target: impl Into<Target>, name: impl AsRef<[u8]>) {
        let (key, name) = (key(target), self.add_string(name));
        self.note_annotation(key);
        *self.annotations.names.edit(key) = alloc::vec![(key, name)];
    }

    /// The typed data of `target`.
    pub fn data(&self, target: impl Into<Target>) -> VarData {
        let key = key(target);
        let data = self
            .annotations
            .data
            .get(key)
            .first()
            .map_or_else(VarData::new, |&(_, data)| data);
        match key.entity.to::<Value>() {
            Some(value) if self.values[value.index()].flags.has(Flags::RELAXED) => {
                data.with(Qualifier::RelaxedPrecision)
            }
            _ => data,
        }
    }

    /// Replaces the typed data of `target`.
    pub fn set_data(&mut self, target: impl Into<Target>, mut data: VarData) {
        self.is_compact = false;
        let key = key(target);
        if let Some(value) = key.entity.to() {
            self.value_mut(value)
                .flags
                .set(Flags::RELAXED, data.has(Qualifier::RelaxedPrecision));
            data = data.without(Qualifier::RelaxedPrecision);
        }
        self.note_annotation(key);
        self.annotations.volatility.note(&data);
        *self.annotations.data.edit(key) = (!data.is_empty())
            .then_some((key, data))
            .into_iter()
            .collect();
    }

    /// The decorations of `target` that are neither flags nor typed data.
    pub fn decorations(
        &self,
        target: impl Into<Target>,
    ) -> impl Iterator<Item = Decorated<'_>> + Clone {
        self.notes(key(target), Op::Decorate)
            .filter_map(|operands| {
                let kind = Decoration::from_number(operands.literal(0)?);
                Some(Decorated {
                    kind,
                    arguments: operands.from(1),
                })
            })
    }

    /// The arguments of the first decoration of this `kind` in [`Module::decorations`].
    pub fn decoration(&self, target: impl Into<Target>, kind: Decoration) -> Option<Operands<'_>> {
        self.decorations(target)
            .find(|found| found.kind == kind)
            .map(|found| found.arguments)
    }

    /// Adds a decoration. One that is a flag or a part of the typed data is stored there.
    pub fn decorate(&mut self, target: impl Into<Target>, kind: Decoration, arguments: &[Operand]) {
        let key = key(target);
        let mut data = self.data(key);
        match (arguments, key.entity.to(), flag_of(kind)) {
            ([], Some(value), Some(flag)) => self.value_mut(value).flags.set(flag, true),
            ([], ..) if data.absorb(kind, None) => self.set_data(key, data),
            (&[Operand::Literal(word)], ..) if data.absorb(kind, Some(word)) => {
                self.set_data(key, data)
            }
            _ => {
                let is_text = matches!(kind, Decoration::UserSemantic | Decoration::UserTypeGOOGLE);
                let operands = [kind.into()].into_iter().chain(arguments.iter().copied());
                let node = self.make_node(
                    Op::Decorate,
                    Flags::STRING_FORM.when(is_text),
                    None,
                    operands,
                );
                self.list_holder(&node);
                self.note_annotation(key);
                self.annotations.notes.edit(key).push((key, node));
            }
        }
    }

    /// Removes every decoration of this `kind` from [`Module::decorations`].
    pub fn undecorate(&mut self, target: impl Into<Target>, kind: Decoration) {
        self.remove_notes(key(target), Op::Decorate, |_, operands| {
            operands.literal(0) == Some(kind.number())
        });
    }

    /// The HLSL semantic of a variable or a member.
    pub fn semantic(&self, target: impl Into<Target>) -> Option<Cow<'_, str>> {
        Some(
            self.string(
                self.decoration(target, Decoration::UserSemantic)?
                    .handle(0)?,
            ),
        )
    }

    /// Sets the HLSL semantic of a variable or a member.
    pub fn set_semantic(&mut self, target: impl Into<Target>, semantic: &str) {
        let (target, semantic) = (target.into(), self.add_string(semantic));
        self.undecorate(target, Decoration::UserSemantic);
        self.decorate(target, Decoration::UserSemantic, &[semantic.into()]);
    }

    /// The variable that counts the elements of an HLSL structured buffer.
    pub fn counter_buffer(&self, variable: Value) -> Option<Value> {
        self.decoration(variable, Decoration::CounterBuffer)?
            .value(0)
    }

    /// Sets the variable that counts the elements of an HLSL structured buffer.
    pub fn set_counter_buffer(&mut self, variable: Value, counter: Value) {
        self.undecorate(variable, Decoration::CounterBuffer);
        self.decorate(variable, Decoration::CounterBuffer, &[counter.into()]);
    }

    /// The bytes that a user attached to `target` under `name`.
    pub fn metadata(&self, target: impl Into<Target>, name: &str) -> Option<&[u8]> {
        self.find_metadata(self.notes(key(target), Op::Metadata), name)
    }

    /// Attaches bytes to `target` under `name` or, given `None`, removes them. They survive the
    /// blob, the text and stripping. SPIR-V has no place for them, so export refuses them by name.
    pub fn set_metadata(&mut self, target: impl Into<Target>, name: &str, bytes: Option<&[u8]>) {
        let key = key(target);
        self.remove_notes(key, Op::Metadata, |module, operands| {
            module.is_named(operands, name)
        });
        if let Some(bytes) = bytes {
            let node = self.make_metadata(name, bytes);
            self.annotations.notes.edit(key).push((key, node));
        }
    }

    /// Removes all metadata, the module's own too, as export requires.
    pub fn clear_metadata(&mut self) {
        (self.is_compact, self.journal) = (false, None);
        self.directives.retain(|node| node.op != Op::Metadata);
        let kept = self
            .annotations
            .notes
            .iter()
            .filter(|(_, node)| node.op != Op::Metadata);
        let mut kept: alloc::vec::Vec<_> = kept.copied().collect();
        crate::sort::by_number(&mut kept, |(key, _)| key.order());
        self.annotations.notes.clear();
        self.annotations.notes.sorted = kept;
    }

    pub(super) fn make_metadata(&mut self, name: &str, bytes: &[u8]) -> Node {
        let operands = [self.add_string(name).into(), self.add_string(bytes).into()];
        self.make_node(Op::Metadata, Flags::NONE, None, operands)
    }

    pub(super) fn find_metadata<'a>(
        &self,
        mut entries: impl Iterator<Item = Operands<'a>>,
        name: &str,
    ) -> Option<&[u8]> {
        Some(
            self.bytes(
                entries
                    .find(|operands| self.is_named(operands, name))?
                    .handle(1)?,
            ),
        )
    }

    /// Whether the first operand is the string `name`.
    pub(crate) fn is_named(&self, operands: &Operands<'_>, name: &str) -> bool {
        operands
            .handle(0)
            .is_some_and(|string| self.bytes(string) == name.as_bytes())
    }

    fn notes(&self, key: Key, op: Op) -> impl Iterator<Item = Operands<'_>> + Clone {
        let notes = self.annotations.notes.get(key).iter();
        notes
            .filter(move |(_, node)| node.op == op)
            .map(|(_, node)| self.operands_of(node))
    }

    fn remove_notes(&mut self, key: Key, op: Op, is_doomed: impl Fn(&Self, &Operands<'_>) -> bool) {
        self.is_compact = false;
        self.note_annotation(key);
        let mut notes = core::mem::take(self.annotations.notes.edit(key));
        notes.retain(|(_, node)| node.op != op || !is_doomed(self, &self.operands_of(node)));
        *self.annotations.notes.edit(key) = notes;
    }
}
