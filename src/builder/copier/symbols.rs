//! The functions and variables that a module imports and exports.

use crate::ir::sparse::Key;
use crate::ir::{Decoration, Function, Linkage, Module, Node, Op, Operands, Ref, Type, Value};
use hashbrown::HashMap;

/// A function or a variable that has linkage.
#[derive(Clone, Copy)]
pub(super) struct Symbol<'m> {
    pub(super) entity: Ref,
    pub(super) name: &'m [u8],
    pub(super) linkage: Linkage,
}

/// What a module defines under one name.
#[derive(Clone, Copy)]
pub(super) struct Export {
    pub(super) first: Ref,
    pub(super) count: usize,
    /// Whether each is an inline definition, of which any one will do.
    pub(super) may_repeat: bool,
}

impl Module {
    /// `entity` as a symbol. As for inference, a function with no body is imported by its name.
    pub(super) fn symbol(&self, entity: Ref) -> Option<Symbol<'_>> {
        match entity.to() {
            Some(function) if self.is_bare_prototype(function) => Some(Symbol {
                entity,
                name: self.bytes(self.names(function).next()?),
                linkage: Linkage::Import,
            }),
            _ => {
                self.symbol_type(entity)?;
                let arguments =
                    self.decoration(Key::whole(entity), Decoration::LinkageAttributes)?;
                self.stated_symbol(entity, &arguments)
            }
        }
    }

    /// The type of `entity`, if it is a function or a global variable, and was not removed.
    pub(super) fn symbol_type(&self, entity: Ref) -> Option<Type> {
        if let Some(function) = entity.to::<Function>() {
            let data = &self.functions[function.index()];
            return (!data.is_removed).then_some(data.ty);
        }
        let value = entity.to::<Value>()?;
        let is_variable = self.op(value) == Op::DerefVar && self.is_global(value);
        self.type_of(value)
            .filter(|_| is_variable && self.holds(value))
    }

    pub(super) fn imports(&self) -> impl Iterator<Item = Symbol<'_>> {
        let entities = (self.functions().map(Ref::from)).chain(self.variables().map(Ref::from));
        (entities.filter_map(|entity| self.symbol(entity)))
            .filter(|symbol| symbol.linkage == Linkage::Import)
    }

    pub(super) fn exports(&self) -> HashMap<&[u8], Export> {
        let mut exports = HashMap::with_capacity(self.functions.len());
        let export = |&(key, ref note): &(Key, Node)| {
            let operands = self.operands_of(note);
            let is_export = operands.literal(0) == Some(Decoration::LinkageAttributes.number())
                && self.symbol_type(key.entity).is_some()
                && (key.entity.to()).is_none_or(|function| self.blocks(function).next().is_some());
            let symbol = is_export.then(|| self.stated_symbol(key.entity, &operands.from(1)))??;
            (symbol.linkage != Linkage::Import).then_some(symbol)
        };
        for symbol in self.annotations.notes.iter().filter_map(export) {
            let export = exports.entry(symbol.name).or_insert(Export {
                first: symbol.entity,
                count: 0,
                may_repeat: true,
            });
            export.count += 1;
            export.may_repeat &= symbol.linkage == Linkage::LinkOnceODR;
        }
        exports
    }

    fn stated_symbol(&self, entity: Ref, arguments: &Operands<'_>) -> Option<Symbol<'_>> {
        Some(Symbol {
            entity,
            name: self.bytes(arguments.handle(0)?),
            linkage: Linkage::from_number(arguments.literal(1)?),
        })
    }
}
