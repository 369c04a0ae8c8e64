//! The decorations that come with a body.

use super::Copier;
use crate::ir::annotations::FLAG_DECORATIONS;
use crate::ir::sparse::Key;
use crate::ir::{Decoration, Module, Ref, Value};
use hashbrown::HashSet;

impl Copier<'_> {
    /// Gives a prototype or its parameter the decorations of `original`, which its new body relies on.
    pub(super) fn adopt_decorations(&self, target: &mut Module, original: Ref) {
        let source = self.transfer.source;
        let (old, new) = (Key::whole(original), Key::whole(self.transfer.of(original)));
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
            self.transfer.add_note(target, new, note);
        }
    }
}
