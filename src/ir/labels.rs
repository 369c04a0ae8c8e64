//! Decides what is spelled in place at each use, and gives everything else a label.
//!
//! Invariant: whatever is in place is small, has no cycle, and is the same thing as any twin of it.
//! So a use costs a bounded number of bytes, and spelling it recurses a bounded number of times.

use crate::ir::annotations::Annotations;
use crate::ir::sparse::Key;
use crate::ir::{Flags, Module, Node, Op, Ref, Str, Tag, twin};
use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use hashbrown::HashMap;

/// About the number of words that may be spelled in place.
const MAX_WEIGHT: usize = 16;
const MAX_LABEL_BYTES: usize = 64;
/// A longer string gets a label, and stands at the end of the text.
pub(crate) const MAX_INLINE_BYTES: usize = 256;

#[derive(Clone, Copy, Default)]
pub(crate) enum Label {
    /// Not decided yet; afterwards, what nothing names or no list holds.
    #[default]
    None,
    /// Being weighed.
    Open,
    /// It will get a number or a word.
    Wanted,
    InPlace {
        weight: u8,
    },
    Number(u32),
    /// An index into [`Labels::words`], and which use of that word it is: `x`, then `x#2`.
    Word {
        word: u32,
        number: u32,
    },
    /// By the writer of a text. An index into [`Labels::words`], which has the sigil too.
    #[cfg_attr(not(feature = "validate"), allow(dead_code))]
    Given(u32),
}

#[derive(Clone, Copy, Default)]
struct Entry {
    label: Label,
    /// These two count its members too. They spare the search of a side table.
    is_named: bool,
    has_data_or_notes: bool,
    is_used: bool,
}

pub(crate) struct Labels<'a> {
    module: &'a Module,
    /// By tag, then by handle.
    entries: [Vec<Entry>; 5],
    words: Vec<Cow<'a, str>>,
}

/// The labels that one sigil has given out, in the module or in one function.
#[derive(Default)]
struct Scope<'a> {
    numbers: u32,
    words: HashMap<Cow<'a, str>, u32>,
}

impl Scope<'_> {
    fn next_number(&mut self) -> Label {
        self.numbers += 1;
        Label::Number(self.numbers - 1)
    }
}

/// The label that resembles a name. A mangled function name is cut before its parameters.
pub(crate) fn word_for(name: &[u8]) -> Option<Cow<'_, str>> {
    let stays = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_');
    let name = &name[..name.len().min(MAX_LABEL_BYTES)];
    let plain = name.iter().take_while(|byte| stays(byte)).count();
    let rest = name[plain..].iter().take_while(|&&byte| byte != b'(');
    let mut word = Cow::from(str::from_utf8(&name[..plain]).ok()?);
    for byte in rest {
        word.to_mut()
            .push(if stays(byte) { char::from(*byte) } else { '_' });
    }
    let starts_well = word.starts_with(|first: char| !first.is_ascii_digit() && first != '.');
    (starts_well && word.bytes().any(|byte| byte.is_ascii_alphabetic())).then_some(word)
}

/// Appends a number, several times faster than `write!` does.
#[inline]
pub(crate) fn write_decimal(out: &mut String, number: u32) {
    if number >= 100 {
        write_decimal(out, number / 100);
    }
    if number >= 10 {
        out.push(char::from(b'0' + (number / 10 % 10) as u8));
    }
    out.push(char::from(b'0' + (number % 10) as u8));
}

impl<'a> Labels<'a> {
    pub(crate) fn new(module: &'a Module) -> Self {
        let counts = module.handle_counts();
        let mut this = Self {
            module,
            entries: counts.map(|count| alloc::vec![Entry::default(); count]),
            words: Vec::new(),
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

    #[inline]
    pub(crate) fn get(&self, entity: Ref) -> Label {
        self.entry(entity).map_or(Label::None, |entry| entry.label)
    }

    #[inline]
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
        let mut out = String::new();
        self.write(&mut out, entity);
        out
    }

    /// Appends the [`spelling`](Self::spelling).
    #[inline]
    pub(crate) fn write(&self, out: &mut String, entity: Ref) {
        let label = self.get(entity);
        if let Label::Given(word) = label {
            return out.push_str(&self.words[word as usize]);
        }
        out.push(self.sigil(entity));
        match label {
            Label::Number(number) => write_decimal(out, number),
            Label::Word { word, number } => self.write_word(out, word, number),
            _ => {
                out.push('?');
                write_decimal(out, entity.payload());
            }
        }
    }

    /// Appends a [`Label::Word`], without a sigil.
    pub(crate) fn write_word(&self, out: &mut String, word: u32, number: u32) {
        out.push_str(&self.words[word as usize]);
        if number != 1 {
            out.push('#');
            write_decimal(out, number);
        }
    }

    /// Has `entity` spelled as `label`, sigil included, unless it is spelled in place.
    #[cfg(feature = "validate")]
    pub(crate) fn give(&mut self, entity: Ref, label: &'a str) {
        if self.has_label(entity) {
            self.set(entity, Label::Given(self.words.len() as u32));
            self.words.push(label.into());
        }
    }

    /// The word in a label: `x` of `%x#2`.
    #[cfg(feature = "diff")]
    pub(crate) fn stem(&self, entity: Ref) -> Option<&str> {
        match self.get(entity) {
            Label::Word { word, .. } => Some(&self.words[word as usize]),
            _ => None,
        }
    }

    /// The number in a label: 5 of `%5`, 2 of `%x#2`, and 1 of `%x`.
    #[cfg(feature = "diff")]
    pub(crate) fn number(&self, entity: Ref) -> Option<u32> {
        match self.get(entity) {
            Label::Number(number) | Label::Word { number, .. } => Some(number),
            _ => None,
        }
    }

    #[cfg(feature = "diff")]
    pub(crate) fn renumber(&mut self, entity: Ref, new: u32) {
        self.update(entity, |entry| {
            if let Label::Number(number) | Label::Word { number, .. } = &mut entry.label {
                *number = new;
            }
        });
    }

    pub(crate) fn is_in_place(&self, entity: impl Into<Ref>) -> bool {
        matches!(self.get(entity.into()), Label::InPlace { .. })
    }

    #[cfg(feature = "text")]
    pub(crate) fn has_label(&self, entity: impl Into<Ref>) -> bool {
        matches!(
            self.get(entity.into()),
            Label::Number(_) | Label::Word { .. } | Label::Given(_)
        )
    }

    /// Whether the entity or one of its members is.
    pub(crate) fn is_annotated(&self, entity: Ref) -> bool {
        self.entry(entity)
            .is_some_and(|entry| entry.is_named || entry.has_data_or_notes)
    }

    #[cfg(feature = "text")]
    pub(crate) fn has_data_or_notes(&self, entity: Ref) -> bool {
        self.entry(entity)
            .is_some_and(|entry| entry.has_data_or_notes)
    }

    pub(crate) fn node(&self, entity: impl Into<Ref>) -> Option<&'a Node> {
        self.module.node(entity.into())
    }

    pub(crate) fn bytes(&self, string: Str) -> Option<&'a [u8]> {
        (string.index() < self.module.strings.len()).then(|| self.module.bytes(string))
    }

    /// The label that resembles the first name of `key`.
    #[inline]
    pub(crate) fn word(&self, key: Key) -> Option<Cow<'a, str>> {
        word_for(self.bytes(self.names(key).first()?.1)?)
    }

    #[inline]
    pub(crate) fn names(&self, key: Key) -> &'a [(Key, Str)] {
        match self.entry(key.entity) {
            Some(entry) if entry.is_named => self.module.annotations.names.get(key),
            _ => &[],
        }
    }

    #[inline]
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
        let Annotations {
            names, data, notes, ..
        } = &module.annotations;
        (names.iter()).for_each(|(key, _)| self.update(key.entity, |entry| entry.is_named = true));
        let keys = (data.iter().map(|(key, _)| key)).chain(notes.iter().map(|(key, _)| key));
        keys.for_each(|key| self.update(key.entity, |entry| entry.has_data_or_notes = true));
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
            Label::InPlace { weight } => return weight.into(),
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
                    self.set(
                        entity,
                        Label::InPlace {
                            weight: weight as u8,
                        },
                    );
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

    fn assign(&mut self, entity: Ref, scope: &mut Scope<'a>) {
        let Some(text) = self.word(Key::whole(entity)) else {
            return self.set(entity, scope.next_number());
        };
        let uses = scope.words.entry(text.clone()).or_default();
        *uses += 1;
        let (word, number) = (self.words.len() as u32, *uses);
        self.words.push(text);
        self.set(entity, Label::Word { word, number });
    }

    /// An instruction with no result needs a label only if something names it.
    fn assign_if_named(&mut self, value: Ref, scope: &mut Scope<'a>) {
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
                self.set(string, of_strings.next_number());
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
