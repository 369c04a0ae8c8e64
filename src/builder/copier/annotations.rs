//! Copying names, data and decorations.

use super::{Copier, key};
use crate::ir::annotations::FLAG_DECORATIONS;
use crate::ir::sparse::Key;
use crate::ir::{Decoration, Module, Node, Ref, Str, Value};
use hashbrown::HashSet;

impl Copier<'_> {
    /// Gives a prototype or its parameter the decorations of `original`, which its new body relies on.
    pub(super) fn adopt_decorations(&self, target: &mut Module, original: Ref) {
        let source = self.source;
        let (old, new) = (Key::whole(original), Key::whole(self.of(original)));
        if !source.data(old).is_empty() {
            target.set_data(new, source.data(old));
        }
        if let Some((old, new)) = original.to::<Value>().zip(new.entity.to()) {
            let flags = source.values[old.index()].flags;
            for (flag, _) in FLAG_DECORATIONS
                .into_iter()
                .filter(|&(flag, _)| flags.has(flag))
            {
                target.value_mut(new).flags.set(flag, true);
            }
        }
        let kinds = source
            .decorations_but_linkage(old)
            .filter_map(|note| source.operands_of(note).literal(0));
        for kind in kinds.collect::<HashSet<u32>>() {
            target.undecorate(new, Decoration::from_number(kind));
        }
        for note in source.decorations_but_linkage(old) {
            self.add_note(target, new, note);
        }
    }

    pub(super) fn annotate(&self, target: &mut Module, entity: Ref) {
        let source = self.source;
        for member in self.keys(entity).filter(|_| entity.to::<Str>().is_none()) {
            let (old, new) = (key(entity, member), key(self.of(entity), member));
            for &(_, name) in source.annotations.names.get(old) {
                let name = target.add_string(source.bytes(name));
                target.annotations.names.edit(new).push((new, name));
            }
            for &(_, data) in source.annotations.data.get(old) {
                target.annotations.volatility.note(&data);
                target.annotations.data.edit(new).push((new, data));
            }
            for (_, note) in source.annotations.notes.get(old) {
                self.add_note(target, new, note);
            }
        }
    }

    fn add_note(&self, target: &mut Module, key: Key, note: &Node) {
        let note = target.make_node(note.op, note.flags, None, self.parts(note).1);
        target.list_holder(&note);
        target.annotations.notes.edit(key).push((key, note));
    }
}
