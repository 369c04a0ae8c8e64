//! The structural invariants, which compaction and the decoder both enforce. With them, every
//! query on a module is safe; whether it is well typed is for the validator.
//!
//! 1. Each op stands in a [`Place`] that admits it, with flags and operands that fit ([`node`]).
//! 2. Every handle is in range and live. Code names only its own function's values and blocks, and
//!    module-level values; everything else names no code.
//! 3. A block ends in its only jump, and has at most one merge.
//! 4. Types and declarations form no cycle, except through a forward pointer's pointee, and name
//!    no global instruction. Deref parents form no cycle ([`deref_parents`]).
//! 5. The limits hold ([`counts`], [`repeated_strings`], [`TypeDepths`]).

use super::data::{FIELDS, QUALIFIERS};
use super::op::Typing;
use super::{Flags, Module, Node, Op, OpKind, Ref, Span, Str, Tag, tex};
use crate::error::{Result, bail};
use crate::limits;
use alloc::vec::Vec;
use core::ops::Range;

/// Where a node stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Place {
    Directive,
    /// On a target: a decoration or metadata.
    Note,
    Type,
    /// A constant or a global variable.
    Declaration,
    GlobalInst,
    Param,
    Code,
}

impl Place {
    /// The flags that every node here has.
    pub(crate) const fn flags(self) -> Flags {
        match self {
            Self::Declaration => Flags::GLOBAL,
            Self::GlobalInst => Flags::OF_PLACE,
            _ => Flags::NONE,
        }
    }

    #[inline]
    pub(crate) const fn optional_flags(self) -> Flags {
        match self {
            Self::Directive => Flags::NONE,
            Self::Note => Flags::STRING_FORM.with(Flags::FORWARD),
            Self::Type => Flags::FORWARD.with(Flags::DISTINCT),
            Self::Declaration => Flags::OF_RESULT.with(Flags::SPEC),
            Self::GlobalInst => Flags::OF_RESULT.with(Flags::FORWARD).with(Flags::TRAILING),
            Self::Param => Flags::OF_RESULT.with(Flags::LEADING),
            Self::Code => Flags::OF_RESULT
                .with(Flags::FORWARD)
                .with(Flags::IN_BOUNDS)
                .with(Flags::JOINED)
                .with(Flags::LEADING)
                .with(Flags::TRAILING),
        }
    }

    #[inline]
    pub(crate) const fn admits(self, op: Op, flags: Flags) -> bool {
        use OpKind::{
            Alu, Call, Constant, Deref, Directive, Intrinsic, Jump, Merge, Phi, Tex, Type, Undef,
        };
        let kind = op.info().kind;
        let admits_op = match self {
            Self::Code => {
                matches!(
                    kind,
                    Alu | Call | Deref | Intrinsic | Jump | Merge | Phi | Tex
                ) && op.exists()
            }
            Self::Directive => matches!(kind, Directive) && !matches!(op, Op::Decorate),
            Self::Note if flags.has(Flags::FORWARD) => {
                matches!(op, Op::Decorate) && !flags.has(Flags::STRING_FORM)
            }
            Self::Note => matches!(op, Op::Decorate | Op::Metadata),
            Self::Type if flags.has(Flags::FORWARD) => matches!(op, Op::TypePointer),
            Self::Type => matches!(kind, Type) || op.is_long_tail(),
            Self::Declaration if flags.has(Flags::SPEC) => {
                matches!(kind, Constant | Alu) || op.is_long_tail()
            }
            Self::Declaration => {
                matches!(kind, Constant | Undef) || matches!(op, Op::DerefVar) || op.is_long_tail()
            }
            Self::GlobalInst => matches!(op, Op::Extended | Op::Custom) || op.is_long_tail(),
            Self::Param => matches!(op, Op::Param),
        };
        admits_op && flags.without(self.optional_flags()).0 == self.flags().0
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Directive => "a directive",
            Self::Note => "an annotation",
            Self::Type => "a type",
            Self::Declaration => "a constant or a global variable",
            Self::GlobalInst => "a global instruction",
            Self::Param => "a parameter",
            Self::Code => "an instruction in a block",
        }
    }
}

/// Whether a node with this op may have a type, or may lack one.
#[inline]
pub(crate) const fn admits_type(op: Op, has_type: bool) -> bool {
    match op.info().typing {
        Typing::Optional => true,
        Typing::NoResult => !has_type,
        _ => has_type,
    }
}

/// Checks what can be told from one node and its operands alone.
#[inline(always)]
pub(crate) fn node(node: &Node, words: &[Ref], place: Place) -> Result<()> {
    let (op, shape) = (node.op, &node.op.info().shape);
    if !shape.admits(words) {
        bail!(
            Invalid,
            "`{op}` takes {shape}, which its {} operands are not",
            words.len()
        );
    }
    well_shaped_node(node, words, place)
}

/// As [`node`], for operands that are known to fit the op's shape.
#[inline(always)]
pub(crate) fn well_shaped_node(node: &Node, words: &[Ref], place: Place) -> Result<()> {
    let (op, has_type) = (node.op, node.ty != Ref::NONE);
    if !place.admits(op, node.flags) {
        bail!(
            Invalid,
            "`{op}` with flags {:#x} cannot be {}",
            node.flags.0,
            place.name()
        );
    }
    // Only what the IR models has an inner type; a long-tail type has all its parts as operands.
    let is_bare = place == Place::Type && op.is_long_tail();
    if !admits_type(op, has_type) || has_type && (is_bare || !node.ty.is(Tag::Type)) {
        bail!(
            Invalid,
            "`{op}` {} a type",
            if has_type { "cannot have" } else { "needs" }
        );
    }
    if op.has_tex_sources()
        && !(words[1].is(Tag::Literal) && tex::mask_fits(words[1].payload(), words.len() - 2))
    {
        bail!(Invalid, "`{op}` has other sources than its mask announces");
    }
    let is_variable_shaped = || match words {
        [only] => only.is(Tag::Type) || only.is(Tag::Value),
        [ty, initializer] => ty.is(Tag::Type) && initializer.is(Tag::Value),
        _ => words.is_empty(),
    };
    if op == Op::DerefVar && !is_variable_shaped() {
        bail!(Invalid, "a variable takes ([type], [initializer])");
    }
    Ok(())
}

/// Checks that no deref among one function's `values` is its own ancestor. Only a function in
/// which a parent does not precede its deref needs this.
pub(crate) fn deref_parents(module: &Module, values: Range<usize>) -> Result<()> {
    let parent = |index: usize| {
        let node = &module.values[index];
        node.op
            .has_parent()
            .then(|| module.words(node)[0].index())
            .filter(|parent| values.contains(parent))
    };
    // Each walk leaves its number, and stops at the trail of any walk. Its own is a cycle.
    let mut trails = alloc::vec![0; values.len()];
    for (walk, start) in (1u32..).zip(values.clone()) {
        let mut upcoming = Some(start);
        while let Some(index) = upcoming {
            match trails[index - values.start] {
                0 => (trails[index - values.start], upcoming) = (walk, parent(index)),
                trail if trail == walk => bail!(Invalid, "a deref chain is its own parent"),
                _ => break,
            }
        }
    }
    Ok(())
}

/// How deeply each type so far nests.
#[derive(Default)]
pub(crate) struct TypeDepths(pub(crate) Vec<u16>);

impl TypeDepths {
    /// Measures the next type. A forward pointer's pointee does not count.
    #[inline(always)]
    pub(crate) fn push(&mut self, node: &Node, words: &[Ref]) -> Result<()> {
        let depth = |word: Ref| {
            self.0
                .get(word.index())
                .copied()
                .filter(|_| word.is(Tag::Type))
                .unwrap_or(0)
        };
        let inner = if node.flags.has(Flags::FORWARD) {
            0
        } else {
            depth(node.ty)
        };
        let depth = 1 + words
            .iter()
            .fold(inner, |deepest, &word| deepest.max(depth(word)));
        limits::TYPE_DEPTH.check(depth.into())?;
        self.0.push(depth);
        Ok(())
    }
}

/// Checks the size of each arena.
pub(crate) fn counts(module: &Module) -> Result<()> {
    let tables = &module.annotations;
    limits::VALUES.check(module.values.len())?;
    limits::TYPES.check(module.types.len())?;
    limits::BLOCKS.check(module.blocks.len())?;
    limits::FUNCTIONS.check(module.functions.len())?;
    limits::OPERANDS.check(module.operands.len())?;
    limits::STRING_BYTES.check(module.text.len())?;
    limits::STRINGS.check(module.strings.len())?;
    if tables.data.sorted.len() > limits::DATA_PARTS.max / (QUALIFIERS.len() + FIELDS.len()) {
        let parts = tables.data.sorted.iter().map(|(_, data)| data.part_count());
        limits::DATA_PARTS.check(parts.fold(0, usize::saturating_add))?;
    }
    let lists = [
        module.directives.len(),
        tables.names.sorted.len(),
        tables.notes.sorted.len(),
    ];
    lists
        .into_iter()
        .try_for_each(|count| limits::ANNOTATIONS.check(count).map(drop))
}

/// Checks that spelling every string at each use stays within bounds, in a module with no edits.
/// Readers call it before they compact, since that compares strings at each use too.
pub(crate) fn repeated_strings(module: &Module) -> Result<()> {
    let charge = |span: &Span| (span.len as usize).saturating_sub(limits::FREE_REPEAT_BYTES);
    let first_uses: usize = module.strings.iter().map(charge).sum();
    if first_uses == 0 {
        return Ok(());
    }
    let names = module
        .annotations
        .names
        .sorted
        .iter()
        .map(|&(_, name)| name);
    let uses = module
        .operands
        .iter()
        .filter_map(|word| word.to::<Str>())
        .chain(names);
    let all_uses = uses.fold(0usize, |sum, string| {
        sum.saturating_add(charge(&module.strings[string.index()]))
    });
    limits::REPEATED_BYTES
        .check(all_uses.saturating_sub(first_uses))
        .map(drop)
}
