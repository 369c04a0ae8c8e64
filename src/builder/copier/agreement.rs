//! What two modules must agree on before code can move between them. These are `spirv-link`'s
//! conditions.

use super::Copier;
use crate::error::{Result, bail};
use crate::ir::edit::transfer::keys;
use crate::ir::sparse::Key;
use crate::ir::{Decoration, Module, Node, Op, Operand, Ref, Type, twin};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use hashbrown::{HashMap, HashSet};

impl Copier<'_> {
    /// Before the first copy, checks that the modules agree, and declares what the source does.
    pub(super) fn begin(&mut self, target: &mut Module) -> Result<()> {
        if self.has_begun {
            return Ok(());
        }
        let source = self.transfer.source;
        check_modules(source, target)?;
        self.has_begun = true;
        target.minor_version = target.minor_version.max(source.minor_version);
        source
            .capabilities()
            .for_each(|capability| target.add_capability(capability));
        source
            .extensions()
            .for_each(|extension| target.add_extension(&extension));
        for op in [Op::MemoryModel, Op::DebugInfoVersion] {
            let is_stated = target.directives(op).next().is_some();
            if let Some(operands) = source.directives(op).next().filter(|_| !is_stated) {
                target.add_directive(op, operands);
            }
        }
        Ok(())
    }

    /// If `original` and `existing` both have linkage, checks that they can be one symbol.
    pub(super) fn check_symbols(
        &self,
        target: &Module,
        original: Ref,
        existing: Ref,
        types: Option<(Type, Type)>,
    ) -> Result<()> {
        let (source, old, new) = (
            self.transfer.source,
            Key::whole(original),
            Key::whole(existing),
        );
        let linkage = source.decoration(old, Decoration::LinkageAttributes);
        let name = linkage.and_then(|arguments| arguments.handle(0));
        let other_linkage = target.decoration(new, Decoration::LinkageAttributes);
        let Some(name) = name.filter(|_| other_linkage.is_some()) else {
            return Ok(());
        };
        self.check_symbol_types(target, source.bytes(name), types)?;
        if !self.are_decorated_alike(target, old, new) {
            let name = source.string(name);
            bail!(
                Invalid,
                "the symbol {name:?} has other decorations in each module"
            );
        }
        Ok(())
    }

    /// Checks the types that the symbol `name` has in the source and in the target.
    pub(super) fn check_symbol_types(
        &self,
        target: &Module,
        name: &[u8],
        types: Option<(Type, Type)>,
    ) -> Result<()> {
        if types.is_some_and(|(old, new)| !self.are_alike(target, old, new)) {
            let name = String::from_utf8_lossy(name);
            bail!(
                Invalid,
                "the symbol {name:?} has another type in each module"
            );
        }
        Ok(())
    }

    /// Whether two types are made of the same parts with the same decorations, whatever their names.
    pub(super) fn are_alike(&self, target: &Module, original: Type, existing: Type) -> bool {
        let source = self.transfer.source;
        let mut waiting = alloc::vec![(Ref::from(original), Ref::from(existing))];
        let mut assumed = Equivalences::default();
        while let Some((old, new)) = waiting.pop() {
            let Some((ours, theirs)) = source.node(old).zip(target.node(new)) else {
                if Word::of(source, old) != Word::of(target, new) {
                    return false;
                }
                continue;
            };
            if self.transfer.of(old) == new || !assumed.join(old, new) {
                continue;
            }
            let is_alike = |key| self.are_decorated_alike(target, key, Key { entity: new, ..key });
            match twin::paired_parts((source, ours), (target, theirs)) {
                Some(parts) if keys(source, old).all(is_alike) => waiting.extend(parts),
                _ => return false,
            }
        }
        true
    }

    fn are_decorated_alike(&self, target: &Module, old: Key, new: Key) -> bool {
        self.transfer.source.data(old) == target.data(new)
            && decorations(self.transfer.source, old) == decorations(target, new)
    }
}

/// The classes of types and constants that were compared with each other. Types share parts and form
/// cycles, and comparing only across classes keeps the work linear.
#[derive(Default)]
struct Equivalences {
    /// Each entity has whether it is the target's. The root of a class has no entry.
    parents: HashMap<(Ref, bool), (Ref, bool)>,
}

impl Equivalences {
    /// False if the source's `old` and the target's `new` were in one class already.
    fn join(&mut self, old: Ref, new: Ref) -> bool {
        let (one, other) = (self.root((old, false)), self.root((new, true)));
        one != other && self.parents.insert(one, other).is_none()
    }

    fn root(&mut self, entity: (Ref, bool)) -> (Ref, bool) {
        let mut path: Vec<_> =
            core::iter::successors(Some(entity), |step| self.parents.get(step).copied()).collect();
        let root = path.pop().unwrap_or(entity);
        self.parents
            .extend(path.into_iter().map(|step| (step, root)));
        root
    }
}

fn check_modules(source: &Module, target: &Module) -> Result<()> {
    let kinds = source.stated_kernel().zip(target.stated_kernel());
    if kinds.is_some_and(|(one, other)| one != other) {
        bail!(
            Invalid,
            "a function cannot be copied between a kernel and a shader"
        );
    }
    let Some((from, to)) = source.memory_model().zip(target.memory_model()) else {
        return Ok(());
    };
    let (old, new) = (source.minor_version, target.minor_version);
    let change = if from.0 != to.0 {
        format!("the addressing model {} to {}", from.0, to.0)
    } else if from.1 != to.1 {
        format!("the memory model {} to {}", from.1, to.1)
    } else if old != new {
        format!("SPIR-V 1.{old} to 1.{new}; give both modules one version with `set_version`")
    } else {
        return Ok(());
    };
    bail!(Invalid, "a function cannot be copied from {change}")
}

/// An operand, as it can be compared between modules.
#[derive(PartialEq, Eq, Hash)]
enum Word<'a> {
    Nothing,
    Literal(u32),
    Text(&'a [u8]),
    /// With its bits, if it is a plain scalar constant.
    Handle(Option<u64>),
}

impl<'a> Word<'a> {
    fn of(module: &'a Module, word: Ref) -> Self {
        if word == Ref::NONE {
            return Self::Nothing;
        }
        match word.unpack(&module.wide_literals) {
            Operand::Literal(number) => Self::Literal(number),
            Operand::Str(text) => Self::Text(module.bytes(text)),
            Operand::Value(value) => Self::Handle(module.fixed_bits(value)),
            _ => Self::Handle(None),
        }
    }
}

fn decorations(module: &Module, key: Key) -> HashSet<Vec<Word<'_>>> {
    let words = |note| module.words(note).iter().map(|&it| Word::of(module, it));
    let notes = module.decorations_but_linkage(key);
    notes.map(|note| words(note).collect()).collect()
}

impl Module {
    pub(super) fn decorations_but_linkage(&self, key: Key) -> impl Iterator<Item = &Node> {
        let notes = self.annotations.notes.get(key).iter().map(|(_, note)| note);
        notes.filter(|note| {
            note.op == Op::Decorate
                && self.operands_of(note).literal(0) != Some(Decoration::LinkageAttributes.number())
        })
    }
}
