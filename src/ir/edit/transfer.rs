//! The steps of copying parts of one module into another, node for node.
//!
//! [`Transfer::needed`] lists what is to be copied. Each of those first gets a blank, so that cycles need
//! no order, and is filled once all have one. Nothing is checked here: where the source names what it
//! does not hold, the copy has [`Ref::NONE`].

use super::copies::Copies;
use crate::ir::sparse::{Cursor, Key};
use crate::ir::{Function, Location, Module, Node, Op, Ref, Span, Str, Tag, Type, Value};
use alloc::vec::Vec;

#[derive(Debug)]
pub(crate) struct Transfer<'s> {
    pub(crate) source: &'s Module,
    pub(crate) copies: Copies,
    /// By tag: in the source's names, data and notes.
    cursors: [[Cursor; 3]; 5],
}

impl<'s> Transfer<'s> {
    pub(crate) fn new(source: &'s Module) -> Self {
        Self {
            source,
            copies: Copies::default(),
            cursors: Default::default(),
        }
    }

    /// The types, functions, strings and module-level values that `roots` lead to and that have no copy
    /// yet, in the source's order. `enter` meets each, may add more roots, and says whether a function's
    /// body counts.
    pub(crate) fn needed(
        &mut self,
        mut roots: Vec<Ref>,
        enter: &mut dyn FnMut(Ref, &mut Vec<Ref>) -> bool,
    ) -> Vec<Ref> {
        let (source, counts) = (self.source, self.source.handle_counts());
        let (mut needed, mut seen) = (Vec::new(), Copies::default());
        while let Some(entity) = roots.pop() {
            let is_in_range = (counts.get(entity.tag_index())).is_some_and(|&n| entity.index() < n);
            let is_wanted = is_in_range
                && seen.get(entity).is_none()
                && self.copies.get(entity).is_none()
                && match entity.tag() {
                    Tag::Value => source.is_global(Value(entity.payload())),
                    Tag::Function => !source.functions[entity.index()].is_removed,
                    tag => tag != Tag::Block,
                };
            if is_wanted {
                seen.set(entity, entity);
                needed.push(entity);
                self.push_named(entity, &mut roots);
                if let (true, Some(function)) = (enter(entity, &mut roots), entity.to()) {
                    self.push_named_in_body(function, &mut roots);
                }
            }
        }
        // The order of variables, and of debug information, is part of a module.
        crate::sort::by_number(&mut needed, |entity| entity.0);
        needed
    }

    /// Adds what `entity` names, but for a function's body.
    fn push_named(&mut self, entity: Ref, named: &mut Vec<Ref>) {
        let source = self.source;
        if let Some(function) = entity.to() {
            named.extend(
                [source.function_type(function), source.result_type(function)].map(Ref::from),
            );
            (source.params(function)).for_each(|param| self.push_named(param.into(), named));
        }
        if let Some(value) = entity.to() {
            if source.op(value) == Op::Custom
                && let Some(declared) = source.custom_op(value)
            {
                named.extend(source.words(declared.directive));
            }
            named.extend(source.location(value).map(|place| Ref::from(place.file)));
        }
        let mut push_parts = |node: &Node| {
            named.extend_from_slice(source.words(node));
            named.push(node.ty);
        };
        let [.., cursor] = &mut self.cursors[entity.tag_index()];
        for key in keys(source, entity) {
            let notes = source.annotations.notes.get_next(key, cursor);
            notes.iter().for_each(|(_, note)| push_parts(note));
        }
        source.node(entity).map(push_parts);
    }

    pub(crate) fn push_named_in_body(&mut self, function: Function, named: &mut Vec<Ref>) {
        let source = self.source;
        named.extend((source.function_location(function)).map(|place| Ref::from(place.file)));
        (source.body_parts(function)).for_each(|(part, _)| self.push_named(part, named));
    }

    /// Gives `entity` a copy that names nothing yet. A function's parameters get theirs too.
    pub(crate) fn add_blank(&mut self, target: &mut Module, entity: Ref) {
        let source = self.source;
        let copy = match (entity.tag(), source.node(entity)) {
            (Tag::Value, Some(&node)) => target.push_value(node.blank()).into(),
            (_, Some(&node)) => target.push_type(node.blank()).into(),
            (Tag::Function, _) => {
                let first = target.values.len();
                for param in source.params(Function(entity.payload())) {
                    self.add_blank(target, param.into());
                }
                let params = Span::between(first, target.values.len());
                target.push_function(Type(0), Type(0), params).into()
            }
            _ => entity.to().map_or(Ref::NONE, |string| {
                target.add_string(source.bytes(string)).into()
            }),
        };
        self.copies.set(entity, copy);
    }

    /// Completes the blank of `entity`, but for a function's body.
    pub(crate) fn fill(&mut self, target: &mut Module, entity: Ref) {
        let (source, copy) = (self.source, self.of(entity));
        match entity.tag() {
            Tag::Value => {
                let node = self.copy_node(target, &source.values[entity.index()]);
                let location = self.located(source.location(Value(entity.payload())));
                target.fill_blank(Value(copy.payload()), node, location);
            }
            Tag::Type => {
                target.types[copy.index()] = self.copy_node(target, &source.types[entity.index()]);
            }
            Tag::Function => {
                let (old, new) = (
                    &source.functions[entity.index()],
                    &mut target.functions[copy.index()],
                );
                [new.ty, new.result] = [old.ty, old.result].map(|ty| Type(self.of(ty).payload()));
                new.control = old.control;
                for param in source.params(Function(entity.payload())) {
                    self.fill(target, param.into());
                }
            }
            _ => {}
        }
        self.annotate(target, entity);
    }

    /// Gives the copy of `function` its blocks and its code.
    pub(crate) fn copy_body(&mut self, target: &mut Module, function: Function) {
        let (source, copy) = (self.source, Function(self.of(function).payload()));
        target.set_function_location(copy, self.located(source.function_location(function)));
        let parts: Vec<_> = source.body_parts(function).collect();
        target.add_blank_body(copy, &parts, &mut self.copies);
        parts
            .into_iter()
            .for_each(|(part, _)| self.fill(target, part));
    }

    /// Copies the names, data and notes of `entity` and of its members.
    pub(crate) fn annotate(&mut self, target: &mut Module, entity: Ref) {
        let (source, tables) = (self.source, &self.source.annotations);
        let [mut names, mut data, mut notes] = self.cursors[entity.tag_index()];
        for old in keys(source, entity) {
            let new = Key {
                entity: self.of(entity),
                ..old
            };
            for &(_, name) in tables.names.get_next(old, &mut names) {
                let name = target.add_string(source.bytes(name));
                target.annotations.names.edit(new).push((new, name));
            }
            for &(_, data) in tables.data.get_next(old, &mut data) {
                target.annotations.volatility.note(&data);
                target.annotations.data.edit(new).push((new, data));
            }
            for (_, note) in tables.notes.get_next(old, &mut notes) {
                self.add_note(target, new, note);
            }
        }
        self.cursors[entity.tag_index()] = [names, data, notes];
    }

    /// Whether `entity` itself has a name, data and notes.
    pub(crate) fn annotations_of(&mut self, entity: Ref) -> [bool; 3] {
        let (tables, key) = (&self.source.annotations, Key::whole(entity));
        let [names, data, notes] = &mut self.cursors[entity.tag_index()];
        [
            !tables.names.get_next(key, names).is_empty(),
            !tables.data.get_next(key, data).is_empty(),
            !tables.notes.get_next(key, notes).is_empty(),
        ]
    }

    pub(crate) fn add_note(&self, target: &mut Module, key: Key, note: &Node) {
        let note = self.copy_node(target, note);
        target.list_holder(&note);
        target.annotations.notes.edit(key).push((key, note));
    }

    /// `node`, with the copies of its type and its operands.
    pub(crate) fn copy_node(&self, target: &mut Module, node: &Node) -> Node {
        let (source, start) = (self.source, target.operands.len());
        let copy_of = |&word: &Ref| match word.tag() {
            Tag::Literal => word,
            Tag::Wide => Ref::literal(
                source.wide_literals[word.index()],
                &mut target.wide_literals,
            ),
            _ => self.of(word),
        };
        target
            .operands
            .extend(source.words(node).iter().map(copy_of));
        target.is_compact = false;
        Node {
            ty: self.of(node.ty),
            operands: Span::between(start, target.operands.len()),
            ..*node
        }
    }

    #[inline]
    pub(crate) fn of(&self, original: impl Into<Ref>) -> Ref {
        self.copies.get(original.into()).unwrap_or(Ref::NONE)
    }

    /// A file with no copy stays out of range.
    fn located(&self, location: Option<Location>) -> Option<Location> {
        location.map(|place| Location {
            file: Str(self.of(place.file).payload()),
            ..place
        })
    }
}

/// `entity` itself, and each of its members.
pub(crate) fn keys(module: &Module, entity: Ref) -> impl Iterator<Item = Key> + use<> {
    let members = (module.node(entity))
        .filter(|node| node.op == Op::TypeStruct)
        .map_or(0, |node| node.operands.len);
    (0..members + 1).map(move |part| Key { entity, part })
}
