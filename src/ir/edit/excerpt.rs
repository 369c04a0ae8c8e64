//! Compact copies to infer from and to check: of a whole module, or of what its journal lists.

use super::copies::Copies;
use super::transfer::Transfer;
use crate::error::Result;
use crate::ir::journal::Journal;
use crate::ir::{Capability, Mapping, Module, Node, Op, Ref, Value, check, directive};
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
        let size = |function| module.code(function).count();
        let is_much = 2 * module.changed_functions().map(size).sum::<usize>() > module.values.len();
        // With this capability, any global instruction may be an entry point.
        let hides_entry_points = |capability| capability == Capability::SpecConditionalINTEL;
        if is_much || module.capabilities().any(hides_entry_points) {
            return None;
        }
        check::counts(module).ok()?;
        let (part, copies) = excerpt(module, journal)?;
        Some(Self {
            excerpted: Some(copies),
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

/// The excerpt before it is compacted. `None` if it names what the module does not hold.
fn excerpt(module: &Module, journal: &Journal) -> Option<(Module, Copies)> {
    let has_body = |entity: Ref| entity.to().is_some_and(|it| journal.has_changed(it));
    let mut directives = module.directives.clone();
    directives.retain(|node| !directive::is_debug(node));
    let is_idle = |node: &&mut Node| node.op == Op::EntryPoint && !has_body(module.words(node)[1]);
    for entry_point in directives.iter_mut().filter(is_idle) {
        entry_point.operands.len = ENTRY_POINT_HEAD;
    }

    let [old_values, old_types, ..] = journal.counts;
    let values = (old_values as u32..module.values.len() as u32).map(Value);
    let mut roots = Vec::from_iter(values.filter(|&it| module.holds(it)).map(Ref::from));
    roots.extend(module.types().skip(old_types).map(Ref::from));
    roots.extend(module.changed_functions().map(Ref::from));
    roots.extend(directives.iter().flat_map(|node| module.words(node)));

    let (mut part, mut transfer) = (Module::new(), Transfer::new(module));
    let needed = transfer.needed(roots, &mut |entity, _| has_body(entity));
    for &entity in &needed {
        transfer.add_blank(&mut part, entity);
    }
    for &entity in &needed {
        transfer.fill(&mut part, entity);
    }
    for function in module.changed_functions() {
        transfer.copies.get(function.into())?;
        transfer.copy_body(&mut part, function);
    }
    for node in &directives {
        let copy = transfer.copy_node(&mut part, node);
        part.directives.push(copy);
    }
    part.index_custom_ops();
    part.minor_version = module.minor_version;
    (!part.operands.contains(&Ref::NONE)).then_some((part, transfer.copies))
}
