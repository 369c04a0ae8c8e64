//! Decides what is spelled in place at each use, and gives everything else a label.
//!
//! Invariant: whatever is in place is small, has no cycle, and is the same thing as any twin of it.
//! So a use costs a bounded number of bytes, and spelling it recurses a bounded number of times.

use crate::ir::sparse::Key;
use crate::ir::{Flags, Module, Node, Op, Ref, Str, Tag, twin};
use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use hashbrown::HashMap;

/// About the number of words that may be spelled in place.
const MAX_WEIGHT: usize = 16;
const MAX_LABEL_BYTES: usize = 64;
/// A longer string gets a label, and stands at the end of the text.
pub(crate) const MAX_INLINE_BYTES: usize = 256;

#[derive(Clone, Default)]
pub(crate) enum Label {
    /// Not decided yet; afterwards, what nothing names or no list holds.
    #[default]
    None,
    /// Being weighed.
    Open,
    /// It will get a number or a word.
    Wanted,
    InPlace {
        weight: usize,
    },
    Number(u32),
    Word(Box<str>),
    #[cfg_attr(not(feature = "validate"), allow(dead_code))]
    /// By the writer of a text, or to match another module.
    Given(Box<str>),
}

#[derive(Clone, Default)]
struct Entry {
    label: Label,
    is_annotated: bool,
    is_used: bool,
}

pub(crate) struct Labels<'a> {
    module: &'a Module,
    /// By tag, then by handle.
    entries: [Vec<Entry>; 5],
}

/// The labels that one sigil has given out, in the module or in one function.
#[derive(Default)]
struct Scope {
    numbers: u32,
    words: HashMap<String, u32>,
}

impl Scope {
    fn label(&mut self, word: Option<String>) -> Label {
        let Some(word) = word else {
            self.numbers += 1;
            return Label::Number(self.numbers - 1);
        };
        let count = self.words.entry_ref(word.as_str()).or_default();
        *count += 1;
        Label::Word(
            if *count == 1 {
                word
            } else {
                format!("{word}#{count}")
            }
            .into(),
        )
    }
}

/// The label that resembles a name. A mangled function name is cut before its parameters.
fn word_for(name: &[u8]) -> Option<String> {
    let kept = name
        .iter()
        .take(MAX_LABEL_BYTES)
        .take_while(|&&byte| byte != b'(');
    let word: String = kept
        .map(|&byte| {
            if byte.is_ascii_alphanumeric() || byte == b'.' {
                byte.into()
            } else {
                '_'
            }
        })
        .collect();
    let starts_well = word.starts_with(|first: char| !first.is_ascii_digit() && first != '.');
    (starts_well && word.contains(char::is_alphabetic)).then_some(word)
}

impl<'a> Labels<'a> {
    pub(crate) fn new(module: &'a Module) -> Self {
        let counts = module.handle_counts();
        let mut this = Self {
            module,
            entries: counts.map(|count| alloc::vec![Entry::default(); count]),
        };
        this.mark();
        for declaration in module
            .types()
            .map(Ref::from)
            .chain(module.globals().map(Ref::from))
        {
            this.weigh(declaration, 0);
        }
        this.label_module();
        this.label_code();
        this
    }

    pub(crate) fn get(&self, entity: Ref) -> &Label {
        self.entry(entity)
            .map_or(&Label::None, |entry| &entry.label)
    }

    pub(crate) fn sigil(&self, entity: Ref) -> char {
        match entity.tag() {
            Tag::Value
                if !self
                    .node(entity)
                    .is_some_and(|node| node.flags.has(Flags::GLOBAL)) =>
            {
                '%'
            }
            Tag::Type => '$',
            Tag::Block => 'b',
            Tag::Str => '!',
            _ => '@',
        }
    }

    /// The label with its sigil. What has none, as what was removed, goes by its handle.
    pub(crate) fn spelling(&self, entity: Ref) -> String {
        let sigil = self.sigil(entity);
        match self.get(entity) {
            Label::Number(number) => format!("{sigil}{number}"),
            Label::Word(word) => format!("{sigil}{word}"),
            Label::Given(label) => label.as_ref().into(),
            _ => format!("{sigil}?{}", entity.payload()),
        }
    }

    /// Has `entity` spelled as `label`, sigil included, unless it is spelled in place.
    #[cfg(any(feature = "validate", feature = "diff"))]
    pub(crate) fn give(&mut self, entity: Ref, label: &str) {
        if self.has_label(entity) {
            self.set(entity, Label::Given(label.into()));
        }
    }

    pub(crate) fn is_in_place(&self, entity: impl Into<Ref>) -> bool {
        matches!(self.get(entity.into()), Label::InPlace { .. })
    }

    #[cfg(feature = "text")]
    pub(crate) fn has_label(&self, entity: impl Into<Ref>) -> bool {
        matches!(
            self.get(entity.into()),
            Label::Number(_) | Label::Word(_) | Label::Given(_)
        )
    }

    /// Whether the entity or one of its members is.
    pub(crate) fn is_annotated(&self, entity: Ref) -> bool {
        self.entry(entity).is_some_and(|entry| entry.is_annotated)
    }

    pub(crate) fn node(&self, entity: impl Into<Ref>) -> Option<&'a Node> {
        self.module.node(entity.into())
    }

    pub(crate) fn bytes(&self, string: Str) -> Option<&'a [u8]> {
        (string.index() < self.module.strings.len()).then(|| self.module.bytes(string))
    }

    /// The label that resembles the first name of `key`.
    pub(crate) fn word(&self, key: Key) -> Option<String> {
        let names = self
            .is_annotated(key.entity)
            .then(|| self.module.annotations.names.get(key))?;
        word_for(self.bytes(names.first()?.1)?)
    }

    fn entry(&self, entity: Ref) -> Option<&Entry> {
        self.entries.get(entity.tag_index())?.get(entity.index())
    }

    fn update(&mut self, entity: Ref, change: impl FnOnce(&mut Entry)) {
        if let Some(entry) = self
            .entries
            .get_mut(entity.tag_index())
            .and_then(|list| list.get_mut(entity.index()))
        {
            change(entry);
        }
    }

    fn set(&mut self, entity: Ref, label: Label) {
        self.update(entity, |entry| entry.label = label);
    }

    fn mark(&mut self) {
        let module = self.module;
        for key in module.annotations.keys() {
            self.update(key.entity, |entry| entry.is_annotated = true);
        }
        for &word in &module.operands {
            self.update(word, |entry| entry.is_used = true);
        }
        for place in &module.locations.places {
            self.set(place.file.into(), Label::Wanted);
        }
        for string in
            strings(module).filter(|&string| module.bytes(string).len() > MAX_INLINE_BYTES)
        {
            self.set(string.into(), Label::Wanted);
        }
    }

    /// What a mention of `entity` weighs, deciding first whether it is spelled in place.
    fn weigh(&mut self, entity: Ref, depth: usize) -> usize {
        let Some(node) = self.node(entity) else {
            return entity
                .to()
                .and_then(|string| self.bytes(string))
                .map_or(0, |bytes| bytes.len() / 8);
        };
        match self.get(entity) {
            Label::InPlace { weight } => return *weight,
            Label::None if depth < MAX_WEIGHT && self.may_be_in_place(entity, node) => {
                self.set(entity, Label::Open);
                let words = self.module.words(node);
                let parts: usize = words
                    .iter()
                    .chain([&node.ty])
                    .map(|&part| self.weigh(part, depth + 1))
                    .sum();
                // These spell their literals as names, which may be long.
                let is_wordy = node.op.is_long_tail() || node.op == Op::TypePointer;
                let weight = 1 + words.len() / if is_wordy { 1 } else { 4 } + parts;
                // A cycle that came back here has asked for a label.
                if weight <= MAX_WEIGHT && matches!(self.get(entity), Label::Open) {
                    self.set(entity, Label::InPlace { weight });
                    return weight;
                }
            }
            _ => {}
        }
        self.set(entity, Label::Wanted);
        1
    }

    fn may_be_in_place(&self, entity: Ref, node: &Node) -> bool {
        let has_short_form = match node.op {
            _ if entity.is(Tag::Type) => node.flags == Flags::NONE,
            _ if node.flags != Flags::GLOBAL || node.ty().is_none() => false,
            // With one part, it could be taken for a scalar.
            Op::ConstComposite => node.operands.len > 1,
            op => matches!(op, Op::Const | Op::ConstNull | Op::Undef),
        };
        has_short_form && twin::is_shared(node) && !self.is_annotated(entity)
    }

    fn assign(&mut self, entity: Ref, scope: &mut Scope) {
        let label = scope.label(self.word(Key::whole(entity)));
        self.set(entity, label);
    }

    /// An instruction with no result needs a label only if something names it.
    fn assign_if_named(&mut self, value: Ref, scope: &mut Scope) {
        let is_used = self.entry(value).is_some_and(|entry| entry.is_used);
        if is_used || self.node(value).is_some_and(|node| node.ty().is_some()) {
            self.assign(value, scope);
        } else {
            self.set(value, Label::None);
        }
    }

    fn label_module(&mut self) {
        let module = self.module;
        let [mut of_types, mut of_globals, mut of_strings] =
            core::array::from_fn(|_| Scope::default());
        for ty in module.types() {
            if !self.is_in_place(ty) {
                self.assign(ty.into(), &mut of_types);
            }
        }
        for function in module.functions() {
            self.assign(function.into(), &mut of_globals);
        }
        for value in module.globals() {
            if !self.is_in_place(value) {
                self.assign_if_named(value.into(), &mut of_globals);
            }
        }
        for string in strings(module).map(Ref::from) {
            if matches!(self.get(string), Label::Wanted) {
                self.set(string, of_strings.label(None));
            }
        }
    }

    fn label_code(&mut self) {
        let module = self.module;
        for function in module.functions() {
            let mut scope = Scope::default();
            module
                .params(function)
                .for_each(|param| self.assign(param.into(), &mut scope));
            for (number, block) in (0..).zip(module.blocks(function)) {
                self.set(block.into(), Label::Number(number));
                for value in module.insts(block).chain(module.merge_value(block)) {
                    self.assign_if_named(value.into(), &mut scope);
                }
            }
        }
    }
}

pub(crate) fn strings(module: &Module) -> impl Iterator<Item = Str> + use<> {
    (0..module.strings.len() as u32).map(Str)
}
