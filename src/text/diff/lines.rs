//! The unified diff of two texts. Only the parts between their long common stretches are searched.

use super::{SEARCH_TIME, common_ends};
use alloc::string::String;
use similar::udiff::UnifiedHunkHeader;
use similar::{DiffOp, TextDiff};
use std::time::Instant;

/// How many common lines the search sees at each end. It shows three as context, and may slide a
/// change along the others to where it reads best.
const MARGIN: usize = 128;

/// Some whole lines of a text.
#[derive(Clone, Copy)]
struct Part<'a> {
    text: &'a str,
    lines_before: usize,
}

impl Part<'_> {
    fn split_at(self, at: usize) -> [Self; 2] {
        let (head, tail) = self.text.split_at(at);
        let lines_before = self.lines_before + count_lines(head);
        [
            Self { text: head, ..self },
            Self {
                text: tail,
                lines_before,
            },
        ]
    }
}

fn count_lines(text: &str) -> usize {
    // Sums that fit a byte are made many at a time.
    let in_chunk = |chunk: &[u8]| {
        chunk
            .iter()
            .map(|&byte| u8::from(byte == b'\n'))
            .sum::<u8>()
    };
    text.as_bytes()
        .chunks(128)
        .map(in_chunk)
        .map(usize::from)
        .sum()
}

/// Every line of both texts must end in `\n`.
pub(super) fn hunks(old: &str, new: &str) -> String {
    let (mut out, deadline) = (String::new(), Instant::now() + SEARCH_TIME);
    let whole = [old, new].map(|text| Part {
        text,
        lines_before: 0,
    });
    let mut waiting = alloc::vec![whole];
    while let Some([old, new]) = waiting.pop() {
        let [old, new] = without_common_ends(old, new);
        if let Some((old_cut, new_cut)) = common_cut(old.text, new.text) {
            let ([old_head, old_tail], [new_head, new_tail]) =
                (old.split_at(old_cut), new.split_at(new_cut));
            waiting.extend([[old_tail, new_tail], [old_head, new_head]]);
            continue;
        }
        let lines = (TextDiff::configure().deadline(deadline)).diff_lines(old.text, new.text);
        for steps in lines.grouped_ops(3) {
            put!(&mut out, "{}\n", header(&steps, old, new));
            for change in steps.iter().flat_map(|step| lines.iter_changes(step)) {
                put!(&mut out, "{}", change.tag());
                out.push_str(change.value());
            }
        }
    }
    out
}

/// It leaves a [`MARGIN`] of each.
fn without_common_ends<'a>(old: Part<'a>, new: Part<'a>) -> [Part<'a>; 2] {
    let bytes = old.text.as_bytes();
    let (start, end) = common_ends(bytes, new.text.as_bytes());
    let is_line_end = |&at: &usize| bytes[at] == b'\n';
    let last_skipped = (0..start).rev().filter(is_line_end).nth(MARGIN);
    let last_kept = (bytes.len() - end..bytes.len())
        .filter(is_line_end)
        .nth(MARGIN);
    let start = last_skipped.map_or(0, |at| at + 1);
    let end = last_kept.map_or(0, |at| bytes.len() - (at + 1));
    let skipped_lines = count_lines(&old.text[..start]);
    [old, new].map(|Part { text, lines_before }| Part {
        text: &text[start..text.len() - end],
        lines_before: lines_before + skipped_lines,
    })
}

/// A place in each text, near the middle of `old`, around which both have the same two [`MARGIN`]s of
/// lines. Lines that recur or have moved far could mislead the search, so they give none.
fn common_cut(old: &str, new: &str) -> Option<(usize, usize)> {
    let mut line_ends = (old.len() / 2..old.len()).filter(|&at| old.as_bytes()[at] == b'\n');
    let (start, cut) = (line_ends.next()?, line_ends.nth(MARGIN)?);
    let stretch = &old[start..=line_ends.nth(MARGIN)?];
    let reach = old.len().abs_diff(new.len()) + stretch.len();
    let only_place = |text: &str| {
        let from =
            (start.saturating_sub(reach)..text.len()).find(|&at| text.is_char_boundary(at))?;
        let to = (from..=start + stretch.len() + reach).rfind(|&at| text.is_char_boundary(at))?;
        let found = from + text[from..to].find(stretch)?;
        (!text[found + 1..to].contains(stretch)).then_some(found)
    };
    let new_start = only_place(old).and(only_place(new))?;
    Some((cut + 1, new_start + cut + 1 - start))
}

fn header(steps: &[DiffOp], old: Part<'_>, new: Part<'_>) -> UnifiedHunkHeader {
    UnifiedHunkHeader::new(&[DiffOp::Replace {
        old_index: old.lines_before + steps[0].old_range().start,
        old_len: steps.iter().map(|step| step.old_range().len()).sum(),
        new_index: new.lines_before + steps[0].new_range().start,
        new_len: steps.iter().map(|step| step.new_range().len()).sum(),
    }])
}

#[test]
fn skipping_common_stretches_changes_no_hunk() {
    let text = |changed: [usize; 2], change: &str| -> String {
        let line = |number| match changed.contains(&number) {
            true => change.into(),
            false => alloc::format!("é {number}\n"),
        };
        (0..1200).map(line).collect()
    };
    let old = text([1200; 2], "");
    for changed in [
        [0, 0],
        [129, 130],
        [200, 400],
        [5, 1100],
        [300, 1199],
        [1200, 1200],
    ] {
        for change in ["", "è 300\n", "one\ntwo\n"] {
            let new = text(changed, change);
            let whole = TextDiff::from_lines(&old, &new);
            assert_eq!(
                hunks(&old, &new),
                alloc::format!("{}", whole.unified_diff())
            );
        }
    }
}
