//! Compact copies to infer from and to check: of a whole module, or of what its journal lists.

use super::copies::Copies;
use super::transfer::Transfer;
use crate::error::Result;
use crate::ir::{
    Capability, Function, Mapping, Module, Node, Op, Ref, Tag, Value, check, directive,
};
use alloc::vec::Vec;

/// The operands of an entry point before its interface.
const ENTRY_POINT_HEAD: u32 = 3;

/// A compact copy of a module, or of an excerpt.
pub(crate) struct Snapshot {
    pub(crate) module: Module,
    mapping: Mapping,
    /// For an excerpt, the handles that it had before it was compacted.
    excerpted: Option<Copies>,
}

impl Snapshot {
    pub(crate) fn of(module: &Module) -> Result<Self> {
        let (module, mapping) = module.compacted()?;
        Ok(Self {
            module,
            mapping,
            excerpted: None,
        })
    }

    /// A copy of what changed or is new, with all that this names and the directives. Other functions
    /// lose their bodies, and their entry points lose their interfaces.
    ///
    /// `None` if the whole must be looked at instead: there is no journal, much has changed, or the
    /// changes fail the structural checks.
    pub(crate) fn of_changes(module: &Module) -> Option<Self> {
        let journal = module.journal()?;
        let (new_values, new_types) = (
            journal.counts[Tag::Value as usize],
            journal.counts[Tag::Type as usize],
        );
        let code = module
            .changed_functions()
            .map(|function| module.code(function).count());
        // With this capability, any global instruction may be an entry point.
        let has_hidden_entry_points = module
            .capabilities()
            .any(|it| it == Capability::SpecConditionalINTEL);
        if 2 * code.sum::<usize>() > module.values.len() || has_hidden_entry_points {
            return None;
        }
        check::counts(module).ok()?;

        let directives = module
            .directives
            .iter()
            .filter(|node| !directive::is_debug(node));
        let directives: Vec<Node> = directives
            .copied()
            .map(|mut node| {
                let function = module.operands_of(&node).handle(1);
                if node.op == Op::EntryPoint && !function.is_some_and(|it| journal.has_changed(it))
                {
                    node.operands.len = ENTRY_POINT_HEAD;
                }
                node
            })
            .collect();
        let values = (new_values as u32..module.values.len() as u32).map(Value);
        let mut roots: Vec<Ref> = values
            .filter(|&it| module.holds(it))
            .map(Ref::from)
            .collect();
        roots.extend(module.types().skip(new_types).map(Ref::from));
        roots.extend(module.changed_functions().map(Ref::from));
        roots.extend(directives.iter().flat_map(|node| module.words(node)));

        let (mut part, mut transfer) = (Module::new(), Transfer::new(module));
        let has_body = |entity: Ref| {
            entity
                .to()
                .is_some_and(|it: Function| journal.has_changed(it))
        };
        let needed = transfer.needed(roots, &mut |entity, _| has_body(entity));
        needed
            .iter()
            .for_each(|&entity| transfer.add_blank(&mut part, entity));
        needed
            .iter()
            .for_each(|&entity| transfer.fill(&mut part, entity));
        for function in module.changed_functions() {
            transfer.copies.get(function.into())?;
            transfer.copy_body(&mut part, function);
        }
        part.minor_version = module.minor_version;
        for node in &directives {
            let copy = transfer.copy_node(&mut part, node);
            part.directives.push(copy);
        }
        part.index_custom_ops();
        if part.operands.contains(&Ref::NONE) {
            return None;
        }
        Some(Self {
            excerpted: Some(transfer.copies),
            ..Self::of(&part).ok()?
        })
    }

    pub(crate) fn is_excerpt(&self) -> bool {
        self.excerpted.is_some()
    }

    /// The handle here of one of the original's.
    pub(crate) fn get(&self, original: Ref) -> Option<Ref> {
        let copy = (self.excerpted.as_ref()).map_or(Some(original), |copies| copies.get(original));
        Some(self.mapping.get(copy?)).filter(|&handle| handle != Ref::NONE)
    }
}
