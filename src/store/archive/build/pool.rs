//! The threads that build an archive.
//!
//! Invariant: results keep the order of their inputs, so the number of threads changes no byte.

use alloc::vec::Vec;

use rayon::prelude::*;

use crate::error::{Result, error};
use crate::store::archive::content::ContentWriter;

/// `None` works on the calling thread.
pub(super) struct Pool(Option<rayon::ThreadPool>);

impl Pool {
    pub(super) fn new(threads: usize) -> Result<Self> {
        let pool =
            (threads != 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build());
        let started = pool.transpose().map(Self);
        started.map_err(|cause| error!(Io, "cannot start threads: {cause}"))
    }

    /// Does `work` for each number below `count`, and lends it a packer.
    pub(super) fn map<T: Send>(
        &self,
        count: usize,
        work: impl Fn(&mut ContentWriter, usize) -> Result<T> + Send + Sync,
    ) -> Result<Vec<T>> {
        let Some(pool) = &self.0 else {
            let mut packer = ContentWriter::default();
            return (0..count).map(|number| work(&mut packer, number)).collect();
        };
        pool.install(|| {
            (0..count)
                .into_par_iter()
                .map_init(ContentWriter::default, work)
                .collect()
        })
    }
}
