//! The zstd dictionary that an archive's entries share.

use alloc::vec::Vec;

use zstd::zstd_safe::DDict;

use crate::error::{Result, error};

/// Training reads at most about this many bytes, spread evenly over the contents.
const SAMPLE_BYTES: usize = 8 << 20;

/// Only the start of a larger content is sampled, so that it cannot crowd the others out.
const BYTES_PER_SAMPLE: usize = 128 << 10;

/// The sizes tried. A larger dictionary would slow an archive's first lookup.
const SIZES: [usize; 5] = [1 << 10, 4 << 10, 16 << 10, 64 << 10, 256 << 10];

/// A dictionary ready for decompressing, or the lack of one.
pub(super) struct Dictionary(Option<DDict<'static>>);

impl Dictionary {
    pub(super) fn load(bytes: &[u8]) -> Result<Self> {
        let refused = || error!(Malformed, "zstd refuses the dictionary");
        let prepare = || DDict::try_create(bytes).ok_or_else(refused);
        (!bytes.is_empty()).then(prepare).transpose().map(Self)
    }

    pub(super) fn prepared(&self) -> Option<&DDict<'static>> {
        self.0.as_ref()
    }
}

/// The part of `contents` to train on.
pub(super) fn sample<'a>(contents: &[&'a [u8]]) -> Vec<&'a [u8]> {
    let starts = contents
        .iter()
        .map(|content| &content[..content.len().min(BYTES_PER_SAMPLE)]);
    let total: usize = starts.clone().map(<[u8]>::len).sum();
    starts
        .step_by(total.div_ceil(SAMPLE_BYTES).max(1))
        .collect()
}

/// The sizes worth trying on `sample`.
pub(super) fn sizes(sample: &[&[u8]]) -> Vec<usize> {
    let total: usize = sample.iter().map(|content| content.len()).sum();
    SIZES.into_iter().filter(|&size| size < total).collect()
}

/// Empty if zstd finds too little to learn from.
pub(super) fn train(sample: &[&[u8]], size: usize) -> Vec<u8> {
    zstd::dict::from_samples(sample, size).unwrap_or_default()
}
