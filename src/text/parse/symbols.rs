//! Labels, which may be used before they are defined.
//!
//! Invariant: a thing gets its handle where it is defined, so handles are in the text's order. An
//! earlier use holds a stand-in, above every real handle, until [`Symbols::resolve`] replaces it.

use super::cursor::{Cursor, shown};
use crate::error::Result;
use crate::ir::{Module, Ref, Str, Tag, Type};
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

#[derive(Default)]
pub(super) struct Symbols<'a> {
    all: Vec<Symbol<'a>>,
    of_module: HashMap<&'a str, usize>,
    of_function: HashMap<&'a str, usize>,
}

impl<'a> Symbols<'a> {
    fn find(&mut self, label: &'a str, at: usize) -> usize {
        let scope = if label.starts_with(['@', '$', '!']) {
            &mut self.of_module
        } else {
            &mut self.of_function
        };
        *scope.entry(label).or_insert_with(|| {
            self.all.push(Symbol {
                label,
                at,
                meaning: None,
            });
            self.all.len() - 1
        })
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
