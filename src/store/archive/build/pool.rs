//! The threads that build an archive.
//!
//! Invariant: results keep the order of their inputs, so the number of threads changes no byte.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::OnceLock;
use std::{panic, thread};

use crate::error::{Error, Result};
use crate::store::archive::content::ContentWriter;

type Work<'a> = dyn Fn(&mut ContentWriter, usize) -> Result<()> + Sync + 'a;

pub(super) struct Pool {
    /// The calling thread is one of them.
    threads: usize,
}

impl Pool {
    /// 0 asks for one thread on each core.
    pub(super) fn new(threads: usize) -> Self {
        let threads = match threads {
            0 => thread::available_parallelism().map_or(1, usize::from),
            _ => threads,
        };
        Self { threads }
    }

    /// Does `work` for each number below `count`, and lends it a packer.
    pub(super) fn map<T: Send + Sync>(
        &self,
        count: usize,
        work: impl Fn(&mut ContentWriter, usize) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let results = Vec::from_iter((0..count).map(|_| OnceLock::new()));
        self.for_each(count, &|packer, number| {
            work(packer, number).map(|result| drop(results[number].set(result)))
        })?;
        Ok(Vec::from_iter(
            results.into_iter().filter_map(OnceLock::into_inner),
        ))
    }

    /// As [`Self::map`], with no results. It is not generic, so a program holds it once.
    pub(super) fn for_each(&self, count: usize, work: &Work<'_>) -> Result<()> {
        let next = AtomicUsize::new(0);
        let take_turns = || {
            let mut packer = ContentWriter::default();
            let numbers = core::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            (numbers.take_while(|&number| number < count))
                .try_for_each(|number| work(&mut packer, number))
                .inspect_err(|_| next.store(count, Relaxed))
        };
        thread::scope(|scope| {
            let start = |_| thread::Builder::new().spawn_scoped(scope, take_turns);
            let helpers: Result<Vec<_>, _> = (1..self.threads.min(count)).map(start).collect();
            let helpers = helpers.map_err(|cause| Error::io("cannot start threads", cause))?;
            helpers.into_iter().fold(take_turns(), |outcome, helper| {
                outcome.and((helper.join()).unwrap_or_else(|cause| panic::resume_unwind(cause)))
            })
        })
    }
}
