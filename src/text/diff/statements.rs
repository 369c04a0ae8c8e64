//! Finds the statements of two modules that correspond, by their outlines.
//!
//! An outline is a hash of all of a statement but the numbers in its labels: `%5 = fadd %3, %x#2`
//! has that of `% = fadd %, %x`. A collision only makes a poor match.

use super::common_ends;
use crate::Module;
use crate::ir::{Function, Ref, Tag, labels};
use crate::text::Printer;
use alloc::vec::Vec;
use similar::{Algorithm, DiffOp};
use std::time::Instant;
use xxhash_rust::xxh64::xxh64;

/// How many common statements the search sees at each end. Those next to a change may match better
/// elsewhere, as when inserted code ends like the code before it.
const MARGIN: usize = 512;

/// The function that a label belongs to. `None` is the module.
pub(super) type Scope = Option<Function>;

/// The statements of a compact module that define something.
pub(super) struct Statements<'a> {
    pub(super) module: &'a Module,
    pub(super) printer: Printer<'a>,
    /// What each defines, in order.
    pub(super) defined: Vec<(Scope, Ref)>,
    /// The outline of a use, by tag and then by handle.
    uses: [Vec<u64>; 5],
}

pub(super) struct Match {
    pub(super) old: Ref,
    pub(super) new: Ref,
    pub(super) scope: Scope,
    /// It is not in a run of like statements that grew or shrank, where a neighbour matches as well.
    pub(super) is_sure: bool,
}

fn mix(hash: u64, part: u64) -> u64 {
    (hash.rotate_left(23) ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

fn defined(module: &Module, labels: &labels::Labels<'_>) -> Vec<(Scope, Ref)> {
    let declared = (labels::strings(module).map(Ref::from))
        .chain(module.types().map(Ref::from))
        .chain(module.globals().map(Ref::from))
        .filter(|&entity| labels.has_label(entity));
    let mut all: Vec<(Scope, Ref)> = declared.map(|entity| (None, entity)).collect();
    for function in module.functions() {
        all.push((None, function.into()));
        let mut add = |entity: Ref| all.push((Some(function), entity));
        module.params(function).for_each(|param| add(param.into()));
        for block in module.blocks(function) {
            add(block.into());
            let values = module.insts(block).chain(module.merge_value(block));
            values.for_each(|value| add(value.into()));
        }
    }
    all
}

fn outline_of_use(printer: &Printer<'_>, entity: Ref) -> u64 {
    let labels = &printer.labels;
    if labels.has_label(entity) {
        let sigil = labels.sigil(entity).into();
        (labels.stem(entity)).map_or(sigil, |word| xxh64(word.as_bytes(), sigil))
    } else if labels.is_in_place(entity) {
        xxh64(printer.name(entity).as_bytes(), 0)
    } else {
        let bytes = entity.to().and_then(|string| labels.bytes(string));
        bytes.map_or(0, |bytes| xxh64(bytes, 1))
    }
}

impl<'a> Statements<'a> {
    pub(super) fn new(module: &'a Module) -> Self {
        let printer = Printer::new(module);
        let tags = [Tag::Value, Tag::Type, Tag::Block, Tag::Function, Tag::Str];
        let uses = tags.map(|tag| {
            let handles = 0..module.handle_counts()[tag as usize] as u32;
            let outlines = handles.map(|handle| outline_of_use(&printer, Ref::new(tag, handle)));
            outlines.collect()
        });
        Self {
            module,
            defined: defined(module, &printer.labels),
            printer,
            uses,
        }
    }

    /// The operands of what defines `entity`, and its type.
    pub(super) fn parts(&self, entity: Ref) -> (&'a [Ref], Ref) {
        let node = self.module.node(entity);
        node.map_or((&[], Ref::NONE), |node| (self.module.words(node), node.ty))
    }

    /// The outline of an operand. Labels that differ only in their numbers have the same.
    pub(super) fn outline_of(&self, operand: Ref) -> u64 {
        match self.uses.get(operand.tag_index()) {
            Some(outlines) => outlines[operand.index()],
            None if operand.is(Tag::Wide) => {
                mix(1, self.module.wide_literals[operand.index()].into())
            }
            None => mix(2, operand.0.into()),
        }
    }

    fn outline(&self, entity: Ref) -> u64 {
        let head = match (self.module.node(entity), entity.to()) {
            (Some(node), _) => node.op.code().into(),
            (_, Some(string)) => xxh64(self.module.bytes(string), 0),
            _ => u64::MAX,
        };
        let (words, ty) = self.parts(entity);
        let parts = words.iter().copied().chain([ty, entity]);
        parts.fold(head, |hash, part| mix(hash, self.outline_of(part)))
    }

    fn outlines(&self) -> Vec<u64> {
        let entities = self.defined.iter();
        entities.map(|&(_, entity)| self.outline(entity)).collect()
    }
}

/// For each outline, how many equal ones stand together there.
fn run_lengths(outlines: &[u64]) -> Vec<usize> {
    let mut lengths = Vec::with_capacity(outlines.len());
    for run in outlines.chunk_by(PartialEq::eq) {
        lengths.resize(lengths.len() + run.len(), run.len());
    }
    lengths
}

/// The statements with equal outlines, in order. At `deadline` it settles for a poor match.
pub(super) fn matches(old: &Statements<'_>, new: &Statements<'_>, deadline: Instant) -> Vec<Match> {
    let (theirs, ours) = (old.outlines(), new.outlines());
    let (start, end) = common_ends(&theirs, &ours);
    let (start, end) = (start.saturating_sub(MARGIN), end.saturating_sub(MARGIN));
    let (their_end, our_end) = (theirs.len() - end, ours.len() - end);
    let steps = similar::capture_diff_deadline(
        Algorithm::Patience,
        &theirs[..],
        start..their_end,
        &ours[..],
        start..our_end,
        Some(deadline),
    );
    let equal = (steps.iter())
        .filter(|step| matches!(step, DiffOp::Equal { .. }))
        .map(|step| (step.old_range(), step.new_range()));
    let runs = [(0..start, 0..start)].into_iter().chain(equal);
    let runs = runs.chain([(their_end..theirs.len(), our_end..ours.len())]);

    let (their_runs, our_runs) = (run_lengths(&theirs), run_lengths(&ours));
    let mut matches = Vec::with_capacity(ours.len());
    for (from, to) in runs {
        matches.extend(from.zip(to).map(|(from, to)| Match {
            old: old.defined[from].1,
            new: new.defined[to].1,
            scope: new.defined[to].0,
            is_sure: their_runs[from] == our_runs[to],
        }));
    }
    matches
}
