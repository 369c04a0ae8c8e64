//! Canonical form.
//!
//! Compaction copies what is live into a new module, checking every structural invariant on the
//! way. The copy depends only on the program, not on the order in which it was made:
//!
//! - Code is numbered in block order.
//! - Global variables and specialization constants keep their order, as one list: SPIRV-Cross
//!   hands out slots by it. Types and plain constants come in order of first use, and twins become
//!   one. Everything comes after what it is made of: its type, then its operands.
//! - So declarations are visited in this order: the plain constants that execution modes name (a
//!   work-group size must precede a cooperative matrix); the variables and specialization
//!   constants; what the functions, the global instructions and then the directives name; the
//!   unused constants and then types that have annotations, in list order; and last the arguments
//!   of decorations.
//! - SPIR-V wants a decoration's arguments before its target, and a forward pointer's pointee before
//!   any value of that pointer. They are placed so, unless that makes a cycle anywhere, or the
//!   decoration is marked as naming what comes later.
//! - Directives and annotations are sorted where their order means nothing.

mod code;
mod declarations;
mod layout;
mod tables;

use super::check::{self, TypeDepths};
use super::twin::Twins;
use super::{
    Block, Flags, Function, Module, Node, Operand, Ref, Span, Str, Tag, Type, Value, directive,
};
use crate::error::{Result, bail};
use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::hash::BuildHasher;
use core::ops::Range;
use hashbrown::{DefaultHashBuilder, HashTable};
use nirpack_words::internal::bytes::defaults;

pub(crate) use declarations::keeps_order;
pub(crate) use layout::TidyCode;
pub(crate) use tables::note_order;

/// What became of each handle when a module was compacted.
#[derive(Clone, Debug)]
pub struct Mapping {
    /// Where each tag's handles start in `slots`. Literals have none.
    starts: [usize; 9],
    slots: Vec<Ref>,
}

impl Mapping {
    fn new(module: &Module) -> Self {
        let counts = module.handle_counts();
        let mut starts = [0; 9];
        for tag in 0..8 {
            starts[tag + 1] = starts[tag] + counts.get(tag).unwrap_or(&0);
        }
        Self {
            starts,
            slots: alloc::vec![Ref::NONE; starts[8]],
        }
    }

    /// The position of a handle, if it is in range.
    #[inline]
    fn slot(&self, old: Ref) -> Option<usize> {
        let slot = self.starts[old.tag_index()] + old.index();
        (slot < self.starts[old.tag_index() + 1]).then_some(slot)
    }

    #[inline]
    pub(crate) fn get(&self, old: Ref) -> Ref {
        self.slot(old).map_or(Ref::NONE, |slot| self.slots[slot])
    }

    #[inline]
    fn has(&self, old: Ref) -> bool {
        self.get(old) != Ref::NONE
    }

    /// The new handles by old index.
    #[inline]
    fn values_and_types(&self) -> (&[Ref], &[Ref]) {
        self.slots[..self.starts[2]].split_at(self.starts[1])
    }

    /// As [`Self::get`], but a small literal is itself.
    #[inline(always)]
    fn get_usual(&self, old: Ref) -> Ref {
        match self.slots[..self.starts[1]].get(old.0 as usize) {
            Some(&value) => value,
            None if old.is(Tag::Literal) => old,
            None => self.get(old),
        }
    }

    #[inline]
    fn set(&mut self, old: Ref, new: Ref) {
        self.slots[self.starts[old.tag_index()] + old.index()] = new;
    }

    /// The new handle of a value; `None` if it was removed or unused.
    pub fn value(&self, old: Value) -> Option<Value> {
        self.get(old.into()).to()
    }

    /// The new handle of a type; `None` if it was unused.
    pub fn ty(&self, old: Type) -> Option<Type> {
        self.get(old.into()).to()
    }

    /// The new handle of a block; `None` if it was removed.
    pub fn block(&self, old: Block) -> Option<Block> {
        self.get(old.into()).to()
    }

    /// The new handle of a function; `None` if it was removed.
    pub fn function(&self, old: Function) -> Option<Function> {
        self.get(old.into()).to()
    }

    /// The new handle of a string; `None` if it was unused.
    pub fn string(&self, old: Str) -> Option<Str> {
        self.get(old.into()).to()
    }
}

impl Module {
    /// Puts the module in canonical form: drops what was removed or is unused, merges twin types
    /// and constants, and renumbers the rest. Earlier handles no longer apply; the mapping has the
    /// new ones. Encoding and export do this to a copy when the module was changed.
    ///
    /// ```
    /// let mut module = nirpack::Module::new();
    /// let (unused, file) = (module.add_string("unused"), module.add_string("a.frag"));
    /// let mut builder = nirpack::ir::Builder::new(&mut module);
    /// let void = builder.void_type();
    /// let main = builder.prototype("main", void, &[])?;
    /// module.set_function_location(main, Some(nirpack::ir::Location::new(file, 1, 0)));
    ///
    /// let mapping = module.compact()?;
    /// assert_eq!(mapping.string(unused), None);
    /// assert_eq!(module.string(mapping.string(file).unwrap()), "a.frag");
    /// # Ok::<(), nirpack::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the module breaks a structural invariant (a block with no jump, a use of a removed
    /// value, a cycle) or a limit. It is then unchanged.
    pub fn compact(&mut self) -> Result<Mapping> {
        let (module, mapping) = self.compacted()?;
        *self = module;
        Ok(mapping)
    }

    /// The module itself if it is compact, or else a compact copy.
    pub(crate) fn canonical(&self) -> Result<Cow<'_, Self>> {
        Ok(if self.is_compact {
            Cow::Borrowed(self)
        } else {
            Cow::Owned(self.compacted()?.0)
        })
    }

    /// As [`Self::canonical`], but it trusts only compaction: a blob that no encoder wrote may hold twins.
    pub(crate) fn without_twins(&self) -> Result<Cow<'_, Self>> {
        Ok(if self.is_compact && self.is_from_compaction {
            Cow::Borrowed(self)
        } else {
            Cow::Owned(self.compacted()?.0)
        })
    }

    pub(crate) fn compacted(&self) -> Result<(Self, Mapping)> {
        self.compacted_with(self.tidy_code())
    }

    /// What is known of the code of a module that is straight from compaction.
    pub(crate) fn tidy_code(&self) -> Option<TidyCode<'static>> {
        (self.is_compact && self.is_from_compaction).then_some(TidyCode { exceptions: &[] })
    }

    /// As [`Self::compacted`]. `tidy` only saves time, and is void once the order of code is edited.
    pub(crate) fn compacted_with(&self, tidy: Option<TidyCode<'_>>) -> Result<(Self, Mapping)> {
        let mut first = Compactor::run(self, tidy)?;
        if first.took_root_early {
            // A root named a later one, which now precedes it and so would be visited first.
            // A second pass settles the order, so that compacting is idempotent.
            let second = Compactor::run(&first.module, first.module.tidy_code())?;
            for slot in &mut first.mapping.slots {
                *slot = second.mapping.get(*slot);
            }
            first.module = second.module;
        }
        Ok((first.module, first.mapping))
    }

    /// The compact copy of a module that has just lost the names of `named`, if compacting it before
    /// that too is sure to have made no difference. It could have if one of those is unused, or if several
    /// declarations live only by their decorations, since those come in the order of the lists.
    #[cfg(feature = "spirv")]
    pub(crate) fn compacted_as_if_twice(
        &self,
        tidy: Option<TidyCode<'_>>,
        mut named: impl Iterator<Item = Ref>,
    ) -> Option<Self> {
        let done = Compactor::run(self, tidy).ok()?;
        let is_sure = done.annotated_roots <= 1
            && !done.took_root_early
            && named.all(|entity| done.mapping.has(entity));
        is_sure.then_some(done.module)
    }
}

/// What a node may name, by new handles.
struct Scope {
    /// The values below this are at module level.
    globals: u32,
    /// By tag: the first word of the others, and their number.
    ranges: [(u32, u32); 8],
}

impl Scope {
    /// For what may name declarations, but no global instruction.
    const DECLARATIONS: Self = Self::module_level(layout::PROVISIONAL as usize);

    const fn module_level(globals: usize) -> Self {
        Self::function(globals as u32, 0..0, 0..0)
    }

    const fn function(globals: u32, values: Range<u32>, blocks: Range<u32>) -> Self {
        const fn all(tag: Tag) -> (u32, u32) {
            (Ref::new(tag, 0).0, Ref::MAX_PAYLOAD + 1)
        }
        let values = (values.start, values.end - values.start);
        let blocks = (
            Ref::new(Tag::Block, blocks.start).0,
            blocks.end - blocks.start,
        );
        let (types, functions) = (all(Tag::Type), all(Tag::Function));
        Self {
            globals,
            ranges: [
                values,
                types,
                blocks,
                functions,
                all(Tag::Str),
                all(Tag::Literal),
                (0, 0),
                (0, 0),
            ],
        }
    }

    #[inline]
    fn admits(&self, new: Ref) -> bool {
        let (first, count) = self.ranges[new.tag_index()];
        (new.0 < self.globals) | (new.0.wrapping_sub(first) < count)
    }
}

/// What one pass gives.
struct Outcome {
    module: Module,
    mapping: Mapping,
    took_root_early: bool,
    #[cfg_attr(not(feature = "spirv"), allow(dead_code))]
    annotated_roots: usize,
}

struct Compactor<'a> {
    old: &'a Module,
    new: Module,
    mapping: Mapping,
    /// The old module's module-level values.
    globals: Vec<Value>,
    /// The global instructions, then each function's parameters and code, until the declarations
    /// before them are counted.
    code: Vec<Node>,
    /// Their operands, which so follow those of the declarations, as `encode` reads them.
    code_operands: Vec<Ref>,
    /// Whether a deref has a parent that does not precede it.
    has_late_parent: bool,
    /// By slot of the mapping: which annotations an entity has.
    marks: Vec<u8>,
    walk: declarations::Walk<'a>,
    twins: Twins,
    /// The declarations that are an op, a new type and one literal, which one number describes.
    simple_twins: HashTable<(u64, Ref)>,
    depths: TypeDepths,
    strings: HashTable<Str>,
    hasher: DefaultHashBuilder,
    took_root_early: bool,
    /// How many declarations were visited only for their annotations.
    annotated_roots: usize,
}

impl<'a> Compactor<'a> {
    fn run(old: &'a Module, tidy: Option<TidyCode<'_>>) -> Result<Outcome> {
        check::counts(old)?;
        let tidy = tidy.filter(|_| !old.order.is_edited());
        // The orders that SPIR-V wants may make a cycle of what is none. Then they are given up.
        let arguments = tables::decoration_arguments(old);
        let has_forward_pointer = || old.types.iter().any(|node| node.flags.has(Flags::FORWARD));
        let may_do_without = !arguments.is_empty();
        match Self::run_with(old, tidy, declarations::Walk::for_spirv(arguments)) {
            Err(_) if may_do_without || has_forward_pointer() => {
                Self::run_with(old, tidy, declarations::Walk::default())
            }
            outcome => outcome,
        }
    }

    fn run_with(
        old: &'a Module,
        tidy: Option<TidyCode<'_>>,
        walk: declarations::Walk<'a>,
    ) -> Result<Outcome> {
        let (mapping, globals) = (Mapping::new(old), layout::list_globals(old, tidy));
        let mut this = Self {
            old,
            new: Module {
                minor_version: old.minor_version,
                directives: Vec::with_capacity(old.directives.len()),
                types: Vec::with_capacity(old.types.len()),
                values: Vec::with_capacity(globals.len()),
                functions: Vec::with_capacity(old.functions.len()),
                blocks: Vec::with_capacity(old.blocks.len()),
                operands: Vec::with_capacity(3 * (old.types.len() + globals.len())),
                wide_literals: Vec::with_capacity(old.wide_literals.len()),
                strings: Vec::with_capacity(old.strings.len()),
                text: Vec::with_capacity(old.text.len()),
                ..Module::new()
            },
            marks: defaults(mapping.slots.len()),
            mapping,
            // These become the new arenas, so they have room for the declarations too.
            code: Vec::with_capacity(old.values.len()),
            code_operands: Vec::with_capacity(old.operands.len()),
            has_late_parent: false,
            walk,
            twins: Twins::with_capacity(8 + (old.types.len() + globals.len()) / 3),
            simple_twins: HashTable::with_capacity(globals.len() + old.types.len() / 2),
            depths: TypeDepths(Vec::with_capacity(old.types.len())),
            strings: HashTable::with_capacity(old.strings.len()),
            hasher: DefaultHashBuilder::default(),
            took_root_early: false,
            annotated_roots: 0,
            globals,
        };
        this.mark_annotated();
        let global_insts = this.lay_out_code(tidy)?;
        let directives = this.sorted_directives();
        this.declare_for_modes(&directives)?;
        this.declare_ordered()?;
        this.renumber_code(global_insts)?;
        directives
            .iter()
            .try_for_each(|node| this.declare_for(node))?;
        this.declare_annotated()?;
        this.declare_for_notes()?;
        this.close_forward_pointers();

        this.place_code()?;
        // Debug information comes last, so that its strings do.
        let (essential, debug) =
            directives.split_at(directives.partition_point(|node| !directive::is_debug(node)));
        this.copy_directives(essential)?;
        this.copy_decorations()?;
        this.copy_directives(debug)?;
        this.copy_names()?;
        this.copy_locations()?;
        check::counts(&this.new)?;
        check::repeated_strings(&this.new)?;
        this.new.index_custom_ops();
        this.new.is_compact = true;
        this.new.is_from_compaction = true;
        Ok(Outcome {
            module: this.new,
            mapping: this.mapping,
            took_root_early: this.took_root_early,
            annotated_roots: this.annotated_roots,
        })
    }

    /// Checks a node and copies its operands. Everything that it names has its new handle.
    #[inline(always)]
    fn copy(&mut self, node: &Node, place: check::Place, scope: &Scope) -> Result<Node> {
        let words = self.old.words(node);
        check::node(node, words, place)?;
        let start = self.new.operands.len();
        for &word in words {
            let new = self.copy_operand(node, word, scope)?;
            self.new.operands.push(new);
        }
        let operands = Span::between(start, self.new.operands.len());
        Ok(Node {
            ty: self.mapping.get(node.ty),
            operands,
            ..*node
        })
    }

    #[inline(always)]
    fn copy_operand(&mut self, user: &Node, old: Ref, scope: &Scope) -> Result<Ref> {
        match self.mapping.get_usual(old) {
            new if scope.admits(new) => Ok(new),
            _ => self.copy_unmapped(user, old),
        }
    }

    /// Copies an operand that the mapping does not answer for.
    fn copy_unmapped(&mut self, user: &Node, old: Ref) -> Result<Ref> {
        match old.unpack(&self.old.wide_literals) {
            Operand::Literal(literal) => Ok(Ref::literal(literal, &mut self.new.wide_literals)),
            Operand::Str(string) => Ok(self.copy_string(string)?.into()),
            _ => {
                let why = if self.mapping.get(old) == Ref::NONE {
                    "was removed"
                } else {
                    "is not visible from there"
                };
                bail!(
                    Invalid,
                    "`{}` names {}, which {why}",
                    user.op,
                    self.old.spell_as_it_stands(old)
                )
            }
        }
    }

    fn copy_string(&mut self, old: Str) -> Result<Str> {
        let Some(slot) = self.mapping.slot(old.into()) else {
            bail!(Invalid, "{old:?} is not a string of this module");
        };
        if let Some(new) = self.mapping.slots[slot].to() {
            return Ok(new);
        }
        let (bytes, new, hasher) = (self.old.bytes(old), &self.new, &self.hasher);
        let fresh = Str(new.strings.len() as u32);
        let is_equal = |&known: &Str| new.bytes(known) == bytes;
        let entry = self
            .strings
            .entry(hasher.hash_one(bytes), is_equal, |&known| {
                hasher.hash_one(new.bytes(known))
            });
        let string = *entry.or_insert(fresh).get();
        if string == fresh {
            self.new.add_string(bytes);
        }
        self.mapping.slots[slot] = string.into();
        Ok(string)
    }
}
