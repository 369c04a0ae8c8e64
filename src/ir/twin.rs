//! When two types, or two constants, are the same.
//!
//! *Twins* have the same op, flags, parts and annotations, and compaction merges them. [`Twins`] finds
//! them among many, and [`Module::is_same_type`] asks about one pair. Three users need a looser
//! relation, and build it from the rules here:
//!
//! | User | Leaves aside | Because |
//! |---|---|---|
//! | `builder/intern.rs` | Names, and all annotations of a type that is [`Identity::Parts`] | It must not declare such a type twice |
//! | `rules/types.rs` | Whatever [`Identity`] does | SPIR-V's typing rules do |
//! | `builder/copier/agreement.rs` | Names, and that each struct is a type of its own | Two modules share no struct |

use super::sparse::Key;
use super::{Flags, Module, Node, Op, Ref, Span, Tag, Type};
use alloc::vec::Vec;
use core::hash::BuildHasher;
use hashbrown::DefaultHashBuilder;
use hashbrown::hash_table::{Entry, HashTable};

/// What tells one type from another in SPIR-V.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Identity {
    /// Each declaration is a type of its own: a struct, an array or a forward pointer.
    Declaration,
    /// Any other pointer.
    PartsAndStride,
    /// A module may declare it only once, however it is annotated.
    Parts,
}

impl Identity {
    #[inline]
    pub(crate) fn of(ty: &Node) -> Self {
        match ty.op {
            _ if ty.flags.has(Flags::FORWARD) => Self::Declaration,
            Op::TypeStruct | Op::TypeArray | Op::TypeRuntimeArray => Self::Declaration,
            Op::TypePointer => Self::PartsAndStride,
            _ => Self::Parts,
        }
    }
}

/// The parts of two nodes side by side, their types first. `None` if they differ in op or in length.
pub(crate) fn paired_parts<'a>(
    (ours, one): (&'a Module, &Node),
    (theirs, other): (&'a Module, &Node),
) -> Option<impl Iterator<Item = (Ref, Ref)> + use<'a>> {
    let operands = core::iter::zip(ours.words(one), theirs.words(other)).map(|(&a, &b)| (a, b));
    ((one.op, one.operands.len) == (other.op, other.operands.len))
        .then(|| core::iter::once((one.ty, other.ty)).chain(operands))
}

/// Whether a declaration is the same thing as any twin of it. Structs and forward pointers are
/// not: `copy_logical` goes between twin structs, and a cycle has no finite key. Nor are variables and
/// pipe storage, of which each is an object with contents of its own.
#[inline]
pub(crate) fn is_shared(node: &Node) -> bool {
    let own = Flags::FORWARD | Flags::DISTINCT | Flags::SPEC | Flags::ORDERED;
    !node.flags.has(own)
        && !matches!(
            node.op,
            Op::TypeStruct | Op::DerefVar | Op::ConstantPipeStorage
        )
}

impl Module {
    /// Whether two types are one, or are twins that compaction will make one. Edits can leave those:
    /// replace the length of `[f32; n]` with 4, and it is a twin of `[f32; 4]`.
    pub(crate) fn is_same_type(&self, one: Option<Type>, other: Option<Type>) -> bool {
        /// Types share their parts, so a full comparison could take exponential time.
        const MOST_PAIRS: usize = 1 << 12;
        let (Some(one), Some(other)) = (one, other) else {
            return false;
        };
        if one == other || self.is_compact {
            return one == other;
        }
        let annotations = |entity: Ref| {
            let mut twins = Twins::default();
            twins
                .describe_annotations(self, entity)
                .then_some(twins.words)
        };
        let mut pairs = alloc::vec![(Ref::from(one), Ref::from(other))];
        let mut done = 0;
        while let Some(&(one, other)) = pairs.get(done) {
            done += 1;
            if one.unpack(&self.wide_literals) == other.unpack(&self.wide_literals) {
                continue;
            }
            let (Some(a), Some(b)) = (self.node(one), self.node(other)) else {
                return false;
            };
            let is_alike = a.flags == b.flags
                && pairs.len() + a.operands.len as usize <= MOST_PAIRS
                && is_shared(a)
                && annotations(one).is_some_and(|ours| Some(ours) == annotations(other));
            match paired_parts((self, a), (self, b)) {
                Some(parts) if is_alike => pairs.extend(parts),
                _ => return false,
            }
        }
        true
    }
}

/// A table from the description of a type or a constant to its handle. A description is built up
/// with `describe*`, and spent by [`Twins::intern`].
#[derive(Clone, Default)]
pub(crate) struct Twins {
    table: HashTable<(Span, Ref)>,
    hasher: DefaultHashBuilder,
    /// Every stored description, then the one being built.
    words: Vec<u32>,
    stored: usize,
}

impl Twins {
    pub(crate) fn with_capacity(count: usize) -> Self {
        Self {
            table: HashTable::with_capacity(count),
            words: Vec::with_capacity(count * 5),
            ..Self::default()
        }
    }

    /// Describes a node whose operands are in `module`.
    #[inline]
    pub(crate) fn describe(&mut self, module: &Module, node: &Node) {
        self.words.extend([
            u32::from(node.op.code()) << 16 | u32::from(node.flags.0),
            node.ty.0,
        ]);
        for &word in module.words(node) {
            match word.to() {
                Some(string) => self.describe_bytes(module.bytes(string)),
                None if word.is(Tag::Wide) => self
                    .words
                    .extend([Ref::new(Tag::Wide, 0).0, module.wide_literals[word.index()]]),
                None => self.words.push(word.0),
            }
        }
    }

    /// Adds the annotations of `entity`, which are part of its identity. False, with the
    /// description dropped, if one of them names another entity: then it has no twins.
    pub(crate) fn describe_annotations(&mut self, module: &Module, entity: Ref) -> bool {
        let (key, tables) = (Key::whole(entity), &module.annotations);
        for &(_, name) in tables.names.get(key) {
            self.words.push(Ref::NONE.0);
            self.describe_bytes(module.bytes(name));
        }
        for (_, data) in tables.data.get(key) {
            self.words
                .extend([Ref::NONE.0 - 1, data.qualifiers, data.stated]);
            self.words
                .extend(data.stated_fields().map(|(_, value)| value));
        }
        let mut notes: Vec<&Node> = tables.notes.get(key).iter().map(|(_, note)| note).collect();
        crate::sort::by_key(&mut notes, |note| super::compact::note_order(module, note));
        for note in notes {
            if module
                .words(note)
                .iter()
                .any(|word| !word.is_literal() && !word.is(Tag::Str))
            {
                self.words.truncate(self.stored);
                return false;
            }
            self.words.push(Ref::NONE.0 - 2);
            self.describe(module, note);
        }
        true
    }

    fn describe_bytes(&mut self, bytes: &[u8]) {
        self.words.push(Ref::new(Tag::Str, bytes.len() as u32).0);
        self.words.extend(bytes.chunks(4).map(|chunk| {
            chunk
                .iter()
                .fold(0, |word, &byte| word << 8 | u32::from(byte))
        }));
    }

    /// The handle of what was described, if it is known. Otherwise `fresh` becomes its handle.
    #[inline]
    pub(crate) fn intern(&mut self, fresh: Ref) -> Option<Ref> {
        let (words, hasher) = (&self.words, &self.hasher);
        let description = &words[self.stored..];
        let entry = self.table.entry(
            hasher.hash_one(description),
            |(span, _)| words[span.range()] == *description,
            |(span, _)| hasher.hash_one(&words[span.range()]),
        );
        match entry {
            Entry::Occupied(twin) => {
                let twin = twin.get().1;
                self.words.truncate(self.stored);
                Some(twin)
            }
            Entry::Vacant(slot) => {
                slot.insert((Span::between(self.stored, words.len()), fresh));
                self.stored = words.len();
                None
            }
        }
    }
}
