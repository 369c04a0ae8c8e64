//! Labels, which may be used before they are defined.
//!
//! Invariant: a thing gets its handle where it is defined, so handles are in the text's order. An
//! earlier use holds a stand-in, above every real handle, until [`Symbols::resolve`] replaces it.

use super::TABLE_ROOM;
use super::cursor::{Cursor, shown};
use crate::error::Result;
use crate::ir::{Module, Ref, Str, Tag, Type};
use crate::text::syntax::BYTES_PER_NODE;
use alloc::vec::Vec;
use hashbrown::HashMap;

/// The limit on the input keeps both the handles and the number of labels below this.
const STAND_IN: u32 = 1 << 28;

struct Symbol<'a> {
    label: &'a str,
    /// Where it is defined; until then, where it is first used.
    at: usize,
    meaning: Option<Ref>,
}

pub(super) struct Symbols<'a> {
    all: Vec<Symbol<'a>>,
    of_module: HashMap<&'a str, usize>,
    of_function: HashMap<&'a str, usize>,
    /// By [`numbered_slot`], in place of `of_function`: an index into `all`, plus one.
    numbered: Vec<u32>,
    /// Higher slots go to `of_function`, so that memory stays in proportion to the text.
    slot_limit: usize,
    /// How many symbols came before this function. A slot that names one of those is stale.
    function_start: usize,
}

/// The slot of a label as the printer numbers them: 14 for `%7`, and 15 for `b7`. `%07` is another
/// label, and has none.
fn numbered_slot(label: &str) -> Option<usize> {
    let [sigil @ (b'%' | b'b'), digits @ ..] = label.as_bytes() else {
        return None;
    };
    if matches!(digits, [] | [b'0', _, ..]) || digits.len() > 8 {
        return None;
    }
    let number = digits.iter().try_fold(0, |number, digit| {
        digit
            .is_ascii_digit()
            .then(|| 10 * number + usize::from(digit - b'0'))
    })?;
    Some(2 * number + usize::from(*sigil == b'b'))
}

impl<'a> Symbols<'a> {
    pub(super) fn new(text: &str) -> Self {
        Self {
            all: Vec::with_capacity(text.len() / BYTES_PER_NODE),
            of_module: HashMap::with_capacity(TABLE_ROOM),
            of_function: HashMap::new(),
            numbered: Vec::new(),
            slot_limit: text.len() / 8,
            function_start: 0,
        }
    }

    fn find(&mut self, label: &'a str, at: usize) -> usize {
        let mut add = || {
            self.all.push(Symbol {
                label,
                at,
                meaning: None,
            });
            self.all.len() - 1
        };
        if let Some(slot) = numbered_slot(label).filter(|&slot| slot < self.slot_limit) {
            if slot >= self.numbered.len() {
                self.numbered.resize((slot + 1).next_multiple_of(64), 0);
            }
            let entry = &mut self.numbered[slot];
            if *entry as usize <= self.function_start {
                *entry = add() as u32 + 1;
            }
            return *entry as usize - 1;
        }
        let scope = if label.starts_with(['@', '$', '!']) {
            &mut self.of_module
        } else {
            &mut self.of_function
        };
        *scope.entry(label).or_insert_with(add)
    }

    /// What `label` means, or a stand-in with this tag.
    pub(super) fn get(&mut self, label: &'a str, at: usize, tag: Tag) -> Ref {
        let index = self.find(label, at);
        self.all[index]
            .meaning
            .unwrap_or(Ref::new(tag, STAND_IN + index as u32))
    }

    /// False if the label has a meaning already.
    pub(super) fn define(&mut self, label: &'a str, at: usize, meaning: Ref) -> bool {
        let index = self.find(label, at);
        self.all[index].at = at;
        self.all[index].meaning.replace(meaning).is_none()
    }

    /// Each label's meaning, its text, and where it is defined.
    #[cfg(feature = "validate")]
    pub(super) fn defined(&self) -> impl Iterator<Item = (Ref, &'a str, usize)> {
        self.all
            .iter()
            .filter_map(|symbol| Some((symbol.meaning?, symbol.label, symbol.at)))
    }

    pub(super) fn leave_function(&mut self) {
        self.of_function = HashMap::new();
        self.function_start = self.all.len();
    }

    /// What a handle or a stand-in means, as far as is known.
    pub(super) fn meaning(&self, word: Ref) -> Ref {
        let is_handle = !word.is_literal() && word != Ref::NONE;
        let index = word.payload().checked_sub(STAND_IN).filter(|_| is_handle);
        index
            .and_then(|index| self.all[index as usize].meaning)
            .unwrap_or(word)
    }

    /// Replaces every stand-in in `module`, but for those in the keys of annotations.
    pub(super) fn resolve(&self, module: &mut Module, cursor: &Cursor<'_>) -> Result<()> {
        if let Some(Symbol { label, at, .. }) =
            self.all.iter().find(|symbol| symbol.meaning.is_none())
        {
            let scope = if label.starts_with(['@', '$', '!']) {
                ""
            } else {
                " in this function"
            };
            return Err(cursor.fault(
                *at,
                format_args!("`{}` is not defined{scope}", shown(label)),
            ));
        }
        let types = module
            .types
            .iter_mut()
            .chain(&mut module.values)
            .map(|node| &mut node.ty);
        types
            .chain(&mut module.operands)
            .for_each(|word| *word = self.meaning(*word));
        for ty in module
            .functions
            .iter_mut()
            .flat_map(|function| [&mut function.ty, &mut function.result])
        {
            *ty = Type(self.meaning((*ty).into()).payload());
        }
        let names = module
            .annotations
            .names
            .sorted
            .iter_mut()
            .map(|(_, name)| name);
        for string in names.chain(
            module
                .locations
                .places
                .iter_mut()
                .map(|place| &mut place.file),
        ) {
            *string = Str(self.meaning((*string).into()).payload());
        }
        Ok(())
    }
}
