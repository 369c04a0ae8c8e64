//! Gives one printed module the labels of another, wherever their lines correspond. The printer
//! numbers in order, so without this one inserted instruction would change every later line.
//!
//! Invariant: only the numbers in labels change, one to one within a scope, so the text still
//! spells the same module. A poor match makes a longer diff, never a wrong one.

use similar::{Algorithm, DiffOp};
use std::collections::{HashMap, HashSet};
use std::time::Instant;

/// A label, and the function that it belongs to, counted from 1; 0 is the module.
type Scoped<'a> = (usize, &'a str);

/// A line, cut at its labels: `between` has one more item than `labels`.
struct Line<'a> {
    between: Vec<&'a str>,
    labels: Vec<Scoped<'a>>,
}

impl<'a> Line<'a> {
    fn new(text: &'a str, function: usize) -> Self {
        let (mut between, mut labels, mut start, mut at) = (Vec::new(), Vec::new(), 0, 0);
        // Above the functions, and in a path, `b1` is the name of a member.
        let is_about_blocks = function > 0 && !text.contains("// &");
        while at < text.len() {
            let token = token(&text[at..]);
            let is_block = token.strip_prefix('b').is_some_and(is_number) && is_about_blocks;
            if is_block || token.starts_with(['%', '@', '$', '!']) {
                between.push(&text[start..at]);
                labels.push((
                    if is_block || token.starts_with('%') {
                        function
                    } else {
                        0
                    },
                    token,
                ));
                start = at + token.len();
            }
            at += token.len();
        }
        between.push(&text[start..]);
        Self { between, labels }
    }

    /// All of the line but the numbers in its labels.
    fn outline(&self) -> Vec<&'a str> {
        self.between
            .iter()
            .copied()
            .chain(self.labels.iter().map(|(_, label)| stem(label)))
            .collect()
    }

    fn defines(&self, index: usize) -> bool {
        self.between[index + 1].starts_with(" =") || self.between[index] == "  block "
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The string, the label, the word or else the character that `text` starts with.
fn token(text: &str) -> &str {
    let is_in_word = |next: char| next.is_ascii_alphanumeric() || matches!(next, '_' | '.' | '#');
    let first = text.chars().next().unwrap_or_default();
    let (mut rest, mut is_escaped) = (text.char_indices().skip(1), false);
    let end = match first {
        '"' => rest
            .find(|&(_, next)| {
                let is_end = next == '"' && !is_escaped;
                is_escaped = next == '\\' && !is_escaped;
                is_end
            })
            .and_then(|_| rest.next()),
        '%' | '@' | '$' | '!' => {
            rest.find(|&(_, next)| !is_in_word(next) || next == '.' && is_number_label(text))
        }
        _ if is_in_word(first) => rest.find(|&(_, next)| !is_in_word(next)),
        _ => rest.next(),
    };
    &text[..end.map_or(text.len(), |(at, _)| at)]
}

fn is_number_label(label: &str) -> bool {
    label[1..].starts_with(|first: char| first.is_ascii_digit())
}

/// A label without its number: `%` of `%5`, and `%x` of `%x#2`.
fn stem(label: &str) -> &str {
    if is_number_label(label) {
        &label[..1]
    } else {
        label.split('#').next().unwrap_or(label)
    }
}

fn lines(text: &str) -> Vec<Line<'_>> {
    let mut function = 0;
    let lines = text.split_inclusive('\n').map(|line| {
        function += usize::from(line.starts_with("decl_function"));
        Line::new(line, function)
    });
    lines.collect()
}

/// Two lines that are equal but for the numbers in their labels.
struct Match {
    old: usize,
    new: usize,
    /// False in a run of like lines that grew or shrank, where a neighbour matches as well.
    is_sure: bool,
}

fn matches(old: &[Line<'_>], new: &[Line<'_>]) -> Vec<Match> {
    let [old, new] = [old, new].map(|lines| {
        lines
            .iter()
            .map(|line| line.outline().join("\n"))
            .collect::<Vec<_>>()
    });
    let [old_runs, new_runs] = [&old, &new].map(|outlines| {
        let runs = outlines.chunk_by(PartialEq::eq);
        runs.flat_map(|run| run.iter().map(|_| run.len()))
            .collect::<Vec<_>>()
    });
    let deadline = Some(Instant::now() + super::SEARCH_TIME);
    let steps = similar::capture_diff_slices_deadline(Algorithm::Patience, &old, &new, deadline);
    let equal = steps
        .iter()
        .filter(|step| matches!(step, DiffOp::Equal { .. }));
    let pairs = equal.flat_map(|step| step.old_range().zip(step.new_range()));
    pairs
        .map(|(old, new)| Match {
            old,
            new,
            is_sure: old_runs[old] == new_runs[new],
        })
        .collect()
}

#[derive(Default)]
struct Renaming<'a> {
    labels: HashMap<Scoped<'a>, String>,
    taken: HashSet<(usize, String)>,
    /// For each stem, a number below which none is free.
    next_free: HashMap<Scoped<'a>, usize>,
}

impl<'a> Renaming<'a> {
    /// Does nothing if the label has its new spelling, or another has this one.
    fn offer(&mut self, label: Scoped<'a>, spelling: &str) {
        if !self.labels.contains_key(&label) && self.taken.insert((label.0, spelling.to_owned())) {
            self.labels.insert(label, spelling.to_owned());
        }
    }

    /// A label that matched none keeps its spelling, or else takes the first that is free.
    fn spelling(&mut self, label: Scoped<'a>) -> &str {
        self.offer(label, label.1);
        while !self.labels.contains_key(&label) {
            let stem = stem(label.1);
            let number = self.next_free.entry((label.0, stem)).or_insert(1);
            *number += 1;
            let spelling = format!(
                "{stem}{}{number}",
                if is_number_label(label.1) { "" } else { "#" }
            );
            self.offer(label, &spelling);
        }
        &self.labels[&label]
    }
}

/// The text `new`, with the labels of `old` where their lines correspond.
pub fn like(old: &str, new: &str) -> String {
    let (old, new) = (lines(old), lines(new));
    let (matches, mut renaming) = (matches(&old, &new), Renaming::default());
    // Definitions first, since a use may be the very thing that changed.
    for (is_sure, takes_uses) in [(true, false), (true, true), (false, true)] {
        for found in matches.iter().filter(|found| found.is_sure == is_sure) {
            let (old, new) = (&old[found.old], &new[found.new]);
            for (index, (theirs, ours)) in old.labels.iter().zip(&new.labels).enumerate() {
                if takes_uses || new.defines(index) {
                    renaming.offer(*ours, theirs.1);
                }
            }
        }
    }
    let mut text = String::new();
    for line in &new {
        for (index, between) in line.between.iter().enumerate() {
            text.push_str(between);
            text.push_str(
                line.labels
                    .get(index)
                    .map_or("", |&label| renaming.spelling(label)),
            );
        }
    }
    text
}
