//! A growing list of words that can be written past its end.

use alloc::vec::Vec;

/// `buffer` is longer than what was written, and the rest is scratch. So a fixed window can be
/// filled whole, and only the part that is wanted kept.
#[derive(Default)]
pub(super) struct Words {
    buffer: Vec<u32>,
    len: usize,
}

impl Words {
    pub(super) fn restart(&mut self, expected: usize) {
        if self.buffer.len() < expected {
            self.buffer = alloc::vec![0; expected];
        }
        self.len = 0;
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// The next `count` words. [`Self::keep`] makes them part of the list.
    #[inline(always)]
    pub(super) fn window(&mut self, count: usize) -> &mut [u32] {
        if self.len + count > self.buffer.len() {
            self.grow(count);
        }
        &mut self.buffer[self.len..][..count]
    }

    #[inline]
    pub(super) fn keep(&mut self, count: usize) {
        self.len += count;
    }

    #[inline(always)]
    pub(super) fn extend(&mut self, words: &[u32]) {
        self.window(words.len()).copy_from_slice(words);
        self.keep(words.len());
    }

    #[inline(always)]
    pub(super) fn push(&mut self, word: u32) {
        self.extend(&[word]);
    }

    #[cold]
    fn grow(&mut self, count: usize) {
        self.buffer.resize(2 * (self.len + count), 0);
    }
}

impl<I: core::slice::SliceIndex<[u32]>> core::ops::Index<I> for Words {
    type Output = I::Output;

    #[inline]
    fn index(&self, index: I) -> &I::Output {
        &self.buffer[index]
    }
}

impl<I: core::slice::SliceIndex<[u32]>> core::ops::IndexMut<I> for Words {
    #[inline]
    fn index_mut(&mut self, index: I) -> &mut I::Output {
        &mut self.buffer[index]
    }
}
