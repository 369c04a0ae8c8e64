//! The unified diff of two texts. Only the part between their common start and end is searched.

use super::{SEARCH_TIME, common_ends};
use alloc::string::String;
use similar::udiff::UnifiedHunkHeader;
use similar::{DiffOp, TextDiff};

/// How many common lines the search sees at each end. It shows three as context, and may slide a
/// change along the others to where it reads best.
const MARGIN: usize = 128;

/// Every line of both texts must end in `\n`.
pub(super) fn hunks(old: &str, new: &str) -> String {
    let (start, end) = common_ends(old.as_bytes(), new.as_bytes());
    let is_line_end = |&at: &usize| old.as_bytes()[at] == b'\n';
    let last_skipped = (0..start).rev().filter(is_line_end).nth(MARGIN);
    let last_kept = (old.len() - end..old.len()).filter(is_line_end).nth(MARGIN);
    let start = last_skipped.map_or(0, |at| at + 1);
    let end = last_kept.map_or(0, |at| old.len() - (at + 1));
    let skipped_lines = old[..start].matches('\n').count();

    let [old, new] = [old, new].map(|text| &text[start..text.len() - end]);
    let lines = (TextDiff::configure().timeout(SEARCH_TIME)).diff_lines(old, new);
    let mut out = String::new();
    for steps in lines.grouped_ops(3) {
        put!(&mut out, "{}\n", header(&steps, skipped_lines));
        for change in steps.iter().flat_map(|step| lines.iter_changes(step)) {
            put!(&mut out, "{}", change.tag());
            out.push_str(change.value());
        }
    }
    out
}

fn header(steps: &[DiffOp], skipped_lines: usize) -> UnifiedHunkHeader {
    UnifiedHunkHeader::new(&[DiffOp::Replace {
        old_index: skipped_lines + steps[0].old_range().start,
        old_len: steps.iter().map(|step| step.old_range().len()).sum(),
        new_index: skipped_lines + steps[0].new_range().start,
        new_len: steps.iter().map(|step| step.new_range().len()).sum(),
    }])
}

#[test]
fn skipping_the_common_ends_changes_no_hunk() {
    let text = |changed: [usize; 2], change: &str| -> String {
        let line = |number| match changed.contains(&number) {
            true => change.into(),
            false => alloc::format!("é {number}\n"),
        };
        (0..600).map(line).collect()
    };
    let old = text([600; 2], "");
    for changed in [[0, 0], [129, 130], [200, 400], [300, 599], [600, 600]] {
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
