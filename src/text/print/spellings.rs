//! Remembers how types and constants are spelled in place, since most are used many times.

use crate::ir::{Module, Ref, Span};
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

/// The default remembers nothing.
#[derive(Default)]
pub(super) struct Spellings {
    text: String,
    /// Runs in `text`, for values and then types, by handle. Empty if not spelled yet.
    runs: [Vec<Span>; 2],
}

impl Spellings {
    pub(super) fn new(module: &Module) -> Self {
        let values = module.globals().last().map_or(0, |last| last.index() + 1);
        Self {
            text: String::with_capacity(16 * module.types.len()),
            runs: [values, module.types.len()].map(|count| vec![Span::default(); count]),
        }
    }

    #[inline]
    pub(super) fn get(&self, entity: Ref) -> Option<&str> {
        let run = self.runs.get(entity.tag_index())?.get(entity.index())?;
        (run.len != 0).then(|| &self.text[run.range()])
    }

    pub(super) fn insert(&mut self, entity: Ref, spelling: &str) {
        let (start, end) = (self.text.len(), self.text.len() + spelling.len());
        let runs = self.runs.get_mut(entity.tag_index());
        if let Some(run) = runs.and_then(|runs| runs.get_mut(entity.index()))
            && u32::try_from(end).is_ok()
        {
            *run = Span::between(start, end);
            self.text.push_str(spelling);
        }
    }
}
