//! The difference of two modules. The second is printed with the labels of the first, wherever their
//! statements correspond. The printer numbers in order, so without that one inserted instruction would change every later line.
//!
//! Invariant: only the numbers in labels change, one to one within a scope, so the text still
//! spells the same module. A poor match makes a longer diff, never a wrong one.

use super::Printer;
use crate::Module;
use crate::ir::{Function, Ref, Tag, labels};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use hashbrown::{HashMap, HashSet};
use similar::{Algorithm, DiffOp, TextDiff};
use std::time::{Duration, Instant};

/// After this, each of the two searches settles for a result that is right but not the shortest.
const SEARCH_TIME: Duration = Duration::from_secs(2);

/// The hunks of a unified diff between the texts of two modules, as from before and after a pass. It is
/// empty if they are equal. An inserted instruction is one line, since the labels after it stay.
///
/// ```
/// let old = "capability Shader".parse()?;
/// let new = "capability Shader\ncapability Int64".parse()?;
/// assert!(nirpack::text::diff(&old, &new)?.contains("\n+capability Int64\n"));
/// # Ok::<(), nirpack::Error>(())
/// ```
///
/// # Errors
///
/// As [`Module::compact`].
pub fn diff(old: &Module, new: &Module) -> crate::Result<String> {
    if old == new {
        return Ok(String::new());
    }
    let new_text = print_like(old, new, Instant::now() + SEARCH_TIME)?;
    let old_text = super::print(old);
    let lines = TextDiff::configure()
        .timeout(SEARCH_TIME)
        .diff_lines(&old_text, &new_text);
    Ok(format!("{}", lines.unified_diff()))
}

/// The function that a label belongs to. `None` is the module.
type Scope = Option<Function>;

/// What defines one thing.
struct Statement {
    scope: Scope,
    /// The thing itself, then all that it names.
    entities: Vec<Ref>,
    /// All of it but the numbers in its labels.
    outline: String,
}

/// A label without its number: `%` of `%5`, and `%x` of `%x#2`.
fn stem(label: &str) -> &str {
    if label[1..].starts_with(|first: char| first.is_ascii_digit()) {
        &label[..1]
    } else {
        label.split('#').next().unwrap_or(label)
    }
}

fn statements(module: &Module, printer: &Printer<'_>) -> Vec<Statement> {
    let labels = &printer.labels;
    let declared = module
        .types()
        .map(Ref::from)
        .chain(module.globals().map(Ref::from));
    let declared = labels::strings(module)
        .map(Ref::from)
        .chain(declared)
        .filter(|&entity| labels.has_label(entity));
    let mut all: Vec<(Scope, Ref)> = declared.map(|entity| (None, entity)).collect();
    for function in module.functions() {
        let blocks = module.blocks(function).flat_map(|block| {
            let values = module.insts(block).chain(module.merge_value(block));
            [block.into()].into_iter().chain(values.map(Ref::from))
        });
        all.push((None, function.into()));
        all.extend(
            module
                .params(function)
                .map(Ref::from)
                .chain(blocks)
                .map(|entity| (Some(function), entity)),
        );
    }
    let statement = |(scope, entity): (Scope, Ref)| {
        let (node, mut entities) = (labels.node(entity), alloc::vec![entity]);
        entities.extend(
            node.iter()
                .flat_map(|node| module.words(node).iter().chain([&node.ty])),
        );
        let mut outline = format!(
            "{:?}{:?}",
            node.map(|node| node.op),
            entity.to().map(|string| module.bytes(string))
        );
        for &part in &entities {
            match part {
                _ if labels.has_label(part) => {
                    put!(&mut outline, " {}", stem(&labels.spelling(part)))
                }
                _ if part.is_literal() => {
                    put!(&mut outline, " {:?}", part.unpack(&module.wide_literals))
                }
                _ if labels.is_in_place(part) || part.is(Tag::Str) => {
                    put!(&mut outline, " {}", printer.name(part))
                }
                _ => {}
            }
        }
        Statement {
            scope,
            entities,
            outline,
        }
    };
    all.into_iter().map(statement).collect()
}

/// The statements with equal outlines, and whether each pair is sure. It is not in a run of like
/// statements that grew or shrank, where a neighbour matches as well.
fn matches(old: &[Statement], new: &[Statement], deadline: Instant) -> Vec<(usize, usize, bool)> {
    let [old, new] = [old, new].map(|all| {
        all.iter()
            .map(|statement| &*statement.outline)
            .collect::<Vec<_>>()
    });
    let [old_runs, new_runs] = [&old, &new].map(|outlines| {
        let runs = outlines.chunk_by(PartialEq::eq);
        runs.flat_map(|run| run.iter().map(|_| run.len()))
            .collect::<Vec<_>>()
    });
    let steps =
        similar::capture_diff_slices_deadline(Algorithm::Patience, &old, &new, Some(deadline));
    let equal = steps
        .iter()
        .filter(|step| matches!(step, DiffOp::Equal { .. }));
    let pairs = equal.flat_map(|step| step.old_range().zip(step.new_range()));
    pairs
        .map(|(old, new)| (old, new, old_runs[old] == new_runs[new]))
        .collect()
}

#[derive(Default)]
struct Renaming {
    labels: HashMap<Ref, String>,
    taken: HashSet<(Scope, String)>,
}

impl Renaming {
    /// Does nothing if `entity` has its label, or another has this one. Gives whether it has one now.
    fn offer(&mut self, scope: Scope, entity: Ref, label: String) -> bool {
        let scope = scope.filter(|_| label.starts_with(['%', 'b']));
        if !self.labels.contains_key(&entity) && self.taken.insert((scope, label.clone())) {
            self.labels.insert(entity, label);
        }
        self.labels.contains_key(&entity)
    }
}

/// The text of `new`, with the labels that `print` gives `old`. At `deadline` it settles for a poor match.
fn print_like(old: &Module, new: &Module, deadline: Instant) -> crate::Result<String> {
    let (old, new) = (old.compacted()?.0, new.compacted()?.0);
    let (theirs, mut ours) = (Printer::new(&old), Printer::new(&new));
    let (old, new) = (statements(&old, &theirs), statements(&new, &ours));
    let (matches, mut renaming) = (matches(&old, &new, deadline), Renaming::default());
    // Definitions first, since a use may be the very thing that changed.
    for (wants_sure, count) in [(true, 1), (true, usize::MAX), (false, usize::MAX)] {
        for &(from, to, _) in matches
            .iter()
            .filter(|&&(.., is_sure)| is_sure == wants_sure)
        {
            for (&was, &is) in old[from].entities.iter().zip(&new[to].entities).take(count) {
                let labels = [theirs.labels.spelling(was), ours.labels.spelling(is)];
                if theirs.labels.has_label(was)
                    && ours.labels.has_label(is)
                    && stem(&labels[0]) == stem(&labels[1])
                {
                    renaming.offer(new[to].scope, is, labels[0].clone());
                }
            }
        }
    }
    // What matched nothing keeps its label, or else takes the first that is free.
    let mut next_free = HashMap::<(Scope, String), usize>::new();
    for statement in new
        .iter()
        .filter(|statement| ours.labels.has_label(statement.entities[0]))
    {
        let (scope, entity) = (statement.scope, statement.entities[0]);
        let mut label = ours.labels.spelling(entity);
        let stem = String::from(stem(&label));
        while !renaming.offer(scope, entity, label) {
            let number = next_free.entry((scope, stem.clone())).or_insert(1);
            *number += 1;
            label = format!("{stem}{}{number}", if stem.len() == 1 { "" } else { "#" });
        }
    }
    renaming
        .labels
        .iter()
        .for_each(|(&entity, label)| ours.labels.give(entity, label));
    Ok(ours.module(None))
}
