//! Finds the line of a structural fault, which compaction would report by handle.

use super::{Origin, Parser};
use crate::error::{Error, Result, error};
use crate::ir::check::{self, Place};
use crate::ir::{Flags, Node, Op, OpKind, Ref, Tag};
use crate::limits;
use crate::text::syntax::{ATTRIBUTE_FLAGS, FLAGS};
use alloc::vec::Vec;
use hashbrown::HashMap;

#[derive(Clone, Copy)]
enum Visit {
    Open,
    Closed { depth: usize },
}

impl Parser<'_> {
    /// Checks each node alone, even those that nothing uses.
    pub(super) fn check_nodes(&self) -> Result<()> {
        for origin in &self.origins {
            let (node, place) = (&origin.node, origin.place);
            if !place.admits(node.op, node.flags) {
                return Err(self.misplaced(origin));
            }
            check::node(node, self.module.words(node), place)
                .map_err(|fault| self.cursor.place(origin.at, fault))?;
        }
        Ok(())
    }

    /// Blames an attribute, if the node could stand in its place without it.
    #[cold]
    fn misplaced(&self, origin: &Origin) -> Error {
        let Origin {
            node, place, at, ..
        } = *origin;
        let bare = node.flags.without(ATTRIBUTE_FLAGS);
        let is_stray = |flag: Flags| node.flags.has(flag) && !place.admits(node.op, bare | flag);
        match FLAGS.iter().find(|(flag, _)| is_stray(*flag)) {
            Some((_, name)) if place.admits(node.op, bare) => self.stray_attribute(name, at),
            _ => {
                let fault = error!(Invalid, "`{}` cannot be {}", node.op, place.name());
                self.cursor.place(at, fault)
            }
        }
    }

    /// Looks for cycles, types that nest too deeply, and declarations that name instructions.
    pub(super) fn check_references(&self) -> Result<()> {
        let origins: HashMap<Ref, &Origin> = self
            .origins
            .iter()
            .map(|origin| (origin.entity, origin))
            .collect();
        let mut visits: HashMap<Ref, Visit> = HashMap::new();
        for root in self
            .origins
            .iter()
            .filter(|origin| origin.entity != Ref::NONE)
        {
            let mut stack = alloc::vec![(root, self.parts(root))];
            while let Some((origin, parts)) = stack.last_mut() {
                let origin = *origin;
                let fault = |fault: Error| self.cursor.place(origin.at, fault);
                visits.entry(origin.entity).or_insert(Visit::Open);
                let Some(part) = parts.pop() else {
                    let depth = limits::TYPE_DEPTH
                        .check(self.depth(origin, &visits))
                        .map_err(fault)?;
                    visits.insert(origin.entity, Visit::Closed { depth });
                    stack.pop();
                    continue;
                };
                match (origins.get(&part), visits.get(&part)) {
                    (inner, _)
                        if origin.place != Place::Code
                            && inner.is_none_or(|inner| inner.place > Place::Declaration) =>
                    {
                        return Err(fault(error!(
                            Invalid,
                            "a type, a constant or a variable cannot name an instruction or a block"
                        )));
                    }
                    (_, Some(Visit::Open)) if origin.place == Place::Code => {
                        return Err(fault(error!(Invalid, "the deref is its own ancestor")));
                    }
                    (_, Some(Visit::Open)) => {
                        return Err(fault(error!(
                            Invalid,
                            "this is made of itself, other than through a `forward` pointer"
                        )));
                    }
                    (Some(inner), None) => stack.push((inner, self.parts(inner))),
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// What must come before a node: a declaration's parts, or a deref's parent.
    fn parts(&self, origin: &Origin) -> Vec<Ref> {
        let Node { op, flags, ty, .. } = origin.node;
        let words = self.module.words(&origin.node);
        match origin.place {
            Place::Type | Place::Declaration => {
                let inner = (!flags.has(Flags::FORWARD)).then(|| self.symbols.meaning(ty));
                let is_part =
                    |word: &Ref| matches!(word.tag(), Tag::Value | Tag::Type | Tag::Block);
                words.iter().copied().chain(inner).filter(is_part).collect()
            }
            Place::Code if op.info().kind == OpKind::Deref && op != Op::DerefVar => {
                words[..1].to_vec()
            }
            _ => Vec::new(),
        }
    }

    /// How deeply a type nests, once its parts are measured; 0 for a value.
    fn depth(&self, origin: &Origin, visits: &HashMap<Ref, Visit>) -> usize {
        let depths = self
            .parts(origin)
            .into_iter()
            .map(|part| match visits.get(&part) {
                Some(Visit::Closed { depth }) => *depth,
                _ => 0,
            });
        if origin.place == Place::Type {
            1 + depths.max().unwrap_or(0)
        } else {
            0
        }
    }
}
