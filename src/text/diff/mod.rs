//! The difference of two modules. The second is printed with the labels of the first, wherever their
//! statements correspond. The printer numbers in order, so without that one inserted instruction would change every later line.
//!
//! Invariant: only the numbers in labels change, one to one within a scope, so the text still
//! spells the same module. A poor match makes a longer diff, never a wrong one.

mod lines;
mod renumbering;
mod statements;

use crate::Module;
use alloc::string::String;
use statements::Statements;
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
    let (old, new) = match (old.without_twins(), new.without_twins()) {
        (Ok(old), Ok(new)) if old.has_same_arenas(&new) => return Ok(String::new()),
        (Ok(old), Ok(new)) => (old, new),
        _ if old == new => return Ok(String::new()),
        (Err(fault), _) | (_, Err(fault)) => return Err(fault),
    };
    let [old, mut new] = Statements::of_both([&old, &new]);
    let matches = statements::matches(&old, &new, Instant::now() + SEARCH_TIME);
    for (entity, number) in renumbering::numbers(&old, &new, &matches) {
        new.printer.labels.renumber(entity, number);
    }
    Ok(lines::hunks(
        &old.printer.module(None),
        &new.printer.module(None),
    ))
}

/// How many items two lists share at their start, and how many others at their end.
fn common_ends<T: PartialEq>(old: &[T], new: &[T]) -> (usize, usize) {
    /// Whole chunks compare many times faster than their items do.
    const CHUNK: usize = 256;
    fn shared<I: Iterator<Item: PartialEq>>(old: I, new: I) -> usize {
        old.zip(new).take_while(|(old, new)| old == new).count()
    }
    let start = CHUNK * shared(old.chunks_exact(CHUNK), new.chunks_exact(CHUNK));
    let start = start + shared(old[start..].iter(), new[start..].iter());
    let (old, new) = (&old[start..], &new[start..]);
    let end = CHUNK * shared(old.rchunks_exact(CHUNK), new.rchunks_exact(CHUNK));
    let [old, new] = [old, new].map(|items| items[..items.len() - end].iter().rev());
    (start, end + shared(old, new))
}

#[test]
fn a_path_through_a_named_variable_is_no_change() {
    let module = |op: &str| -> Module {
        let text = alloc::format!(
            "decl_function f32 @f() {{
                decl_var function vec4 %color
                ptr<function, f32> %0 = deref_array %color, 0u
                f32 %1 = load_deref %0
                f32 %2 = {op} %1
                return_value %2
            }}"
        );
        text.parse().unwrap()
    };
    let hunks = diff(&module("fneg"), &module("fabs")).unwrap();
    let mut added = hunks.lines().filter(|line| line.starts_with('+'));
    assert!(added.all(|line| line.contains("fabs")), "{hunks}");
}

#[test]
fn an_unchanged_function_tells_like_variables_apart() {
    let module = |unused: &str| -> Module {
        let text = alloc::format!(
            "{unused}
            decl_var private f32 @1
            decl_function f32 @f() {{
                f32 %0 = load_deref @1
                return_value %0
            }}"
        );
        text.parse().unwrap()
    };
    let hunks = diff(&module(""), &module("decl_var private f32 @0")).unwrap();
    let changes = hunks.lines().filter(|line| line.starts_with(['+', '-']));
    assert_eq!(changes.count(), 1, "{hunks}");
}
