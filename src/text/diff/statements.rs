//! Finds the statements of two modules that correspond, by their outlines.
//!
//! An outline is a hash of all of a statement but the numbers in its labels: `%5 = fadd %3, %x#2`
//! has that of `% = fadd %, %x`. A collision only makes a poor match.

use super::common_ends;
use crate::Module;
use crate::ir::labels::{self, Labels};
use crate::ir::{Function, Ref, Tag};
use crate::text::Printer;
use alloc::vec::Vec;
use core::iter;
use hashbrown::HashMap;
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
    outlines: Vec<u64>,
    /// The outline of a use, by tag and then by handle.
    uses: [Vec<u64>; 5],
    /// The outline of each function with all its statements.
    pub(super) function_outlines: Vec<u64>,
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

/// What the statements of `function` define, in order.
pub(super) fn body(module: &Module, function: Function) -> impl Iterator<Item = Ref> {
    let code = module.blocks(function).flat_map(|block| {
        let values = module.insts(block).chain(module.merge_value(block));
        iter::once(block.into()).chain(values.map(Ref::from))
    });
    module.params(function).map(Ref::from).chain(code)
}

fn outline_of_use(labels: &Labels<'_>, module: &Module, entity: Ref) -> u64 {
    if labels.has_label(entity) {
        let sigil = labels.sigil(entity).into();
        (labels.stem(entity)).map_or(sigil, |word| xxh64(word.as_bytes(), sigil))
    } else if let Some(node) = module.node(entity).filter(|_| labels.is_in_place(entity)) {
        let parts = module.words(node).iter().chain([&node.ty]);
        let parts = parts.map(|&part| outline_of_use(labels, module, part));
        parts.fold(node.op.code().into(), mix)
    } else if let Some(string) = entity.to() {
        xxh64(module.bytes(string), 1)
    } else {
        outline_of_literal(module, entity)
    }
}

fn outline_of_literal(module: &Module, operand: Ref) -> u64 {
    match operand.tag() {
        Tag::Wide => mix(1, module.wide_literals[operand.index()].into()),
        // An instruction that has no label.
        Tag::Value => 0,
        _ => mix(2, operand.0.into()),
    }
}

impl<'a> Statements<'a> {
    /// A function that has the same outlines in both modules counts as one statement, since its own
    /// labels agree already. Most do, so the search and the renumbering have little left.
    pub(super) fn of_both(modules: [&'a Module; 2]) -> [Self; 2] {
        let mut both = modules.map(Self::new);
        let mut surplus = HashMap::<u64, isize>::new();
        for (side, count) in both.iter().zip([1, -1]) {
            for &outline in &side.function_outlines {
                *surplus.entry(outline).or_default() += count;
            }
        }
        for side in &mut both {
            side.list(|outline| surplus[&outline] == 0);
        }
        both
    }

    fn new(module: &'a Module) -> Self {
        let printer = Printer::new(module);
        let tags = [Tag::Value, Tag::Type, Tag::Block, Tag::Function, Tag::Str];
        let uses = tags.map(|tag| {
            let handles = 0..module.handle_counts()[tag as usize] as u32;
            let outline = |handle| outline_of_use(&printer.labels, module, Ref::new(tag, handle));
            handles.map(outline).collect()
        });
        let mut this = Self {
            module,
            printer,
            defined: Vec::new(),
            outlines: Vec::new(),
            uses,
            function_outlines: Vec::new(),
        };
        let with_body = |function: Function| {
            let outlines = body(module, function).map(|entity| this.outline(entity));
            outlines.fold(this.outline(function.into()), mix)
        };
        this.function_outlines = module.functions().map(with_body).collect();
        this
    }

    fn list(&mut self, is_shared: impl Fn(u64) -> bool) {
        let module = self.module;
        let declared = (labels::strings(module).map(Ref::from))
            .chain(module.types().map(Ref::from))
            .chain(module.globals().map(Ref::from));
        for entity in declared {
            if self.printer.labels.has_label(entity) {
                self.add(None, entity, self.outline(entity));
            }
        }
        for function in module.functions() {
            let whole = self.function_outlines[function.index()];
            if is_shared(whole) {
                self.add(None, function.into(), whole);
                continue;
            }
            self.add(None, function.into(), self.outline(function.into()));
            for entity in body(module, function) {
                self.add(Some(function), entity, self.outline(entity));
            }
        }
    }

    fn add(&mut self, scope: Scope, entity: Ref, outline: u64) {
        self.defined.push((scope, entity));
        self.outlines.push(outline);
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
            None => outline_of_literal(self.module, operand),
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
    let (theirs, ours) = (&old.outlines, &new.outlines);
    let (start, end) = common_ends(theirs, ours);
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

    let (their_runs, our_runs) = (run_lengths(theirs), run_lengths(ours));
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
