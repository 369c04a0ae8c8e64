//! A map from the handles of originals to those of their copies.

use crate::ir::Ref;
use alloc::vec::Vec;

/// How many neighbouring handles share a page.
const PAGE: usize = 128;

/// A table in pages, each made when it is first written. What is copied together lies together, so
/// this is as fast as a whole table, and costs little more than what is copied.
#[derive(Debug, Default)]
pub(crate) struct Copies {
    /// By tag, then by page: where the page ends in `slots`, or 0.
    pages: [Vec<u32>; 5],
    slots: Vec<Ref>,
}

impl Copies {
    #[inline]
    pub(crate) fn get(&self, original: Ref) -> Option<Ref> {
        let pages = self.pages.get(original.tag_index())?;
        let start = (*pages.get(original.index() / PAGE)? as usize).checked_sub(PAGE)?;
        Some(self.slots[start + original.index() % PAGE]).filter(|&copy| copy != Ref::NONE)
    }

    /// `original` is a handle, and no literal. [`Ref::NONE`] takes its copy away.
    #[inline]
    pub(crate) fn set(&mut self, original: Ref, copy: Ref) {
        let (pages, page) = (
            &mut self.pages[original.tag_index()],
            original.index() / PAGE,
        );
        if pages.get(page).is_none_or(|&end| end == 0) {
            self.slots.resize(self.slots.len() + PAGE, Ref::NONE);
            pages.resize(pages.len().max(page + 1), 0);
            pages[page] = self.slots.len() as u32;
        }
        self.slots[pages[page] as usize - PAGE + original.index() % PAGE] = copy;
    }
}
