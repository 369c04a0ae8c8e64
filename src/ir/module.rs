//! The module: flat arenas that every handle indexes.
//!
//! Invariant: while `is_compact` is set, the module passes every structural check, and encode and
//! export read the arenas straight through. Compaction sets it, and leaves the canonical form. So does
//! the decoder, though a blob that no encoder wrote may hold twins or another order. A change clears
//! it, except that of the SPIR-V version or of a function's control, which the form does not rest on.

use super::annotations::Annotations;
use super::function::{BlockData, FunctionData};
use super::location::Locations;
use super::order::Order;
use super::use_lists::UseLists;
use super::{Flag, Flags, Node, Op, Operand, Operands, Ref, Span, Str, Tag, Type, Value};
use crate::error::{Result, bail};
use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

/// A shader, a kernel or a library of them.
///
/// Two modules are equal when their canonical forms are: handle numbers, the order in which
/// things were made and whatever nothing uses do not count. Equal modules encode to equal bytes.
///
/// ```
/// use nirpack::ir::Op;
///
/// let module = nirpack::spirv::import(&std::fs::read("samples/tiny.spv")?)?;
/// let main = module.entry_points().next().unwrap().function;
/// let load = module.code(main).find(|&value| module.op(value) == Op::LoadDeref).unwrap();
/// let input = module.sources(load).next().unwrap();
/// assert_eq!(module.name(input).as_deref(), Some("tint"));
/// assert_eq!(module.data(input).location(), Some(0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
///
/// A handle belongs to the module that gave it, until that module is compacted or stripped. Given
/// another's, a query may panic or describe something else.
#[derive(Clone, Default)]
pub struct Module {
    /// The minor number of the SPIR-V version.
    pub(crate) minor_version: u8,
    /// Capabilities, entry points, sources and the like.
    pub(crate) directives: Vec<Node>,
    pub(crate) types: Vec<Node>,
    /// When compact: declarations, global instructions, then each function's parameters and code.
    pub(crate) values: Vec<Node>,
    pub(crate) functions: Vec<FunctionData>,
    pub(crate) blocks: Vec<BlockData>,
    pub(crate) order: Order,
    pub(crate) operands: Vec<Ref>,
    pub(crate) wide_literals: Vec<u32>,
    /// Runs in `text`.
    pub(crate) strings: Vec<Span>,
    pub(crate) text: Vec<u8>,
    pub(crate) annotations: Annotations,
    pub(crate) locations: Locations,
    pub(crate) is_compact: bool,
    /// Whether compaction made the arenas, and not the decoder. It only counts while `is_compact` is set.
    pub(crate) is_from_compaction: bool,
    pub(crate) use_lists: Option<alloc::boxed::Box<UseLists>>,
    /// Finds users' ops by name, once one was declared.
    pub(crate) declarations: Option<alloc::boxed::Box<super::custom::Declarations>>,
    /// How often a type was changed in place, so that what was learned of types can be renewed.
    pub(crate) type_edits: u64,
}

impl Module {
    /// An empty module, for SPIR-V 1.0.
    pub fn new() -> Self {
        Self::default()
    }

    /// The SPIR-V version, major and minor, whose rules the module follows.
    pub fn version(&self) -> (u8, u8) {
        (1, self.minor_version)
    }

    /// Sets the SPIR-V version.
    ///
    /// # Errors
    ///
    /// If `major` is not 1.
    pub fn set_version(&mut self, major: u8, minor: u8) -> Result<()> {
        if major != 1 {
            bail!(
                Unsupported,
                "SPIR-V version {major}.{minor}; only 1.x exists here"
            );
        }
        self.minor_version = minor;
        Ok(())
    }

    /// What `value` does.
    #[inline]
    pub fn op(&self, value: Value) -> Op {
        self.values[value.index()].op
    }

    /// The type of `value`, or `None` for an instruction with no result.
    #[inline]
    pub fn type_of(&self, value: Value) -> Option<Type> {
        self.values[value.index()].ty()
    }

    /// All the operands of `value`.
    #[inline]
    pub fn operands(&self, value: Value) -> Operands<'_> {
        self.operands_of(&self.values[value.index()])
    }

    /// The values that `value` reads.
    pub fn sources(&self, value: Value) -> impl DoubleEndedIterator<Item = Value> + Clone + '_ {
        self.operands(value).values()
    }

    /// Whether the result of `value` has `flag`.
    pub fn has_flag(&self, value: Value, flag: Flag) -> bool {
        self.values[value.index()].flags.has(flag.into())
    }

    /// Sets or clears `flag` on the result of `value`.
    pub fn set_flag(&mut self, value: Value, flag: Flag, on: bool) {
        self.value_mut(value).flags.set(flag.into(), on);
    }

    /// Whether `value` stands at module level, not in a function.
    pub fn is_global(&self, value: Value) -> bool {
        self.values[value.index()].flags.has(Flags::GLOBAL)
    }

    /// The name of the extended instruction set that a long-tail `value` comes from.
    pub(crate) fn instruction_set(&self, value: Value) -> Option<&[u8]> {
        match self.op(value) {
            Op::Extended => Some(self.bytes(self.operands(value).handle(0)?)),
            op => op.set_name().map(str::as_bytes),
        }
    }

    /// Whether `value` needs `SPV_KHR_non_semantic_info`, as OpenCL's debug instructions do not.
    pub(crate) fn is_of_non_semantic_set(&self, value: Value) -> bool {
        self.instruction_set(value)
            .is_some_and(super::op::is_non_semantic_set)
    }

    /// The constants, global variables and global instructions.
    #[inline]
    pub fn globals(&self) -> impl Iterator<Item = Value> + Clone + '_ {
        let end = if self.is_compact {
            self.global_count()
        } else {
            self.values.len()
        };
        let is_live =
            |node: &Node| node.flags.has(Flags::GLOBAL) && !node.flags.has(Flags::REMOVED);
        let nodes = self.values[..end].iter().enumerate();
        nodes
            .filter(move |(_, node)| is_live(node))
            .map(|(index, _)| Value(index as u32))
    }

    /// The global variables.
    pub fn variables(&self) -> impl Iterator<Item = Value> + Clone + '_ {
        self.globals()
            .filter(|&value| self.op(value) == Op::DerefVar)
    }

    /// The instructions that stand at module level, in order. Most are debug information.
    pub fn global_insts(&self) -> impl Iterator<Item = Value> + Clone + '_ {
        self.globals()
            .filter(|value| self.values[value.index()].flags.has(Flags::ORDERED))
    }

    /// A number above the [`index`](Value::index) of every value.
    pub fn value_bound(&self) -> usize {
        self.values.len()
    }

    /// The bytes of a string.
    pub fn bytes(&self, string: Str) -> &[u8] {
        &self.text[self.strings[string.index()].range()]
    }

    /// A string as text, with U+FFFD for what is not UTF-8.
    pub fn string(&self, string: Str) -> Cow<'_, str> {
        String::from_utf8_lossy(self.bytes(string))
    }

    /// Adds a string to the pool.
    pub fn add_string(&mut self, bytes: impl AsRef<[u8]>) -> Str {
        self.is_compact = false;
        let start = self.text.len();
        self.text.extend_from_slice(bytes.as_ref());
        self.strings.push(Span::between(start, self.text.len()));
        Str(self.strings.len() as u32 - 1)
    }

    /// By tag: how many values, types, blocks, functions and strings the arenas hold.
    #[inline]
    pub(crate) fn handle_counts(&self) -> [usize; 5] {
        [
            self.values.len(),
            self.types.len(),
            self.blocks.len(),
            self.functions.len(),
            self.strings.len(),
        ]
    }

    /// The number of module-level values of a compact module, which come first.
    pub(crate) fn global_count(&self) -> usize {
        self.functions
            .first()
            .map_or(self.values.len(), |function| function.params.start as usize)
    }

    /// The number of constants and global variables of a compact module, which come before its
    /// global instructions.
    pub(crate) fn declaration_count(&self) -> usize {
        match &self.values[..self.global_count()] {
            globals @ [.., last] if last.flags.has(Flags::ORDERED) => {
                globals.partition_point(|node| !node.flags.has(Flags::ORDERED))
            }
            globals => globals.len(),
        }
    }

    /// One past the highest type that `node` names.
    #[inline]
    pub(crate) fn types_needed(&self, node: &Node) -> usize {
        let end = |word: &Ref| word.to::<Type>().map_or(0, |ty| ty.index() + 1);
        self.words(node)
            .iter()
            .map(end)
            .fold(end(&node.ty), usize::max)
    }

    #[inline]
    pub(crate) fn words(&self, node: &Node) -> &[Ref] {
        &self.operands[node.operands.range()]
    }

    #[inline]
    pub(crate) fn operands_of(&self, node: &Node) -> Operands<'_> {
        Operands {
            words: self.words(node),
            wide_literals: &self.wide_literals,
        }
    }

    /// The node of a type or a value. A broken module may name one that it lacks.
    pub(crate) fn node(&self, entity: Ref) -> Option<&Node> {
        match entity.tag() {
            Tag::Value => self.values.get(entity.index()),
            Tag::Type => self.types.get(entity.index()),
            _ => None,
        }
    }

    pub(crate) fn value_mut(&mut self, value: Value) -> &mut Node {
        self.is_compact = false;
        &mut self.values[value.index()]
    }

    /// Stores `operands`, and makes a node that no arena holds yet. Nothing is checked until the
    /// module is compacted.
    pub(crate) fn make_node(
        &mut self,
        op: Op,
        flags: Flags,
        ty: Option<Type>,
        operands: impl IntoIterator<Item = Operand>,
    ) -> Node {
        self.is_compact = false;
        let start = self.operands.len();
        let packed = operands
            .into_iter()
            .map(|operand| Ref::pack(operand, &mut self.wide_literals));
        self.operands.extend(packed);
        let operands = Span::between(start, self.operands.len());
        Node {
            op,
            flags,
            ty: ty.map_or(Ref::NONE, Ref::from),
            operands,
        }
    }

    /// Adds a type without looking for its twin.
    pub(crate) fn push_type(&mut self, node: Node) -> Type {
        self.is_compact = false;
        self.types.push(node);
        Type(self.types.len() as u32 - 1)
    }

    /// Adds a value that no block holds.
    #[inline(always)]
    pub(crate) fn push_value(&mut self, node: Node) -> Value {
        self.is_compact = false;
        self.values.push(node);
        Value(self.values.len() as u32 - 1)
    }

    /// Empties the module, and keeps its buffers.
    pub(crate) fn clear(&mut self) {
        self.is_compact = false;
        self.is_from_compaction = false;
        self.directives.clear();
        self.index_custom_ops();
        self.types.clear();
        self.values.clear();
        self.functions.clear();
        self.blocks.clear();
        (self.order, self.use_lists) = Default::default();
        self.operands.clear();
        self.wide_literals.clear();
        self.strings.clear();
        self.text.clear();
        self.annotations.clear();
        self.locations.clear();
    }

    pub(crate) fn has_same_arenas(&self, other: &Self) -> bool {
        self.minor_version == other.minor_version
            && self.directives == other.directives
            && self.types == other.types
            && self.values == other.values
            && self.functions == other.functions
            && self.blocks == other.blocks
            && self.order == other.order
            && self.operands == other.operands
            && self.wide_literals == other.wide_literals
            && self.strings == other.strings
            && self.text == other.text
            && self.annotations == other.annotations
            && self.locations == other.locations
    }
}

impl PartialEq for Module {
    fn eq(&self, other: &Self) -> bool {
        if self.has_same_arenas(other) {
            return true;
        }
        // `is_compact` alone is not trusted here: a blob that no encoder wrote may hold twins.
        let [ours, theirs] =
            [self, other].map(
                |module| match module.is_compact && module.is_from_compaction {
                    true => Ok(Cow::Borrowed(module)),
                    false => module.compacted().map(|(copy, _)| Cow::Owned(copy)),
                },
            );
        // A broken module has no canonical form, and equals only its exact copies.
        matches!((ours, theirs), (Ok(ours), Ok(theirs)) if ours.has_same_arenas(&theirs))
    }
}

impl Eq for Module {}

/// Gives a summary. With the `text` feature, `{:#?}` gives the text, as property tests then do.
impl fmt::Debug for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        #[cfg(feature = "text")]
        if f.alternate() {
            return fmt::Display::fmt(self, f);
        }
        f.debug_struct("Module")
            .field("version", &self.version())
            .field("types", &self.types.len())
            .field("values", &self.values.len())
            .field("functions", &self.functions.len())
            .finish_non_exhaustive()
    }
}
