//! Compressing an archive's contents and laying out its file.
//!
//! Invariant: each content is compressed on its own, and results keep their order, so the number of
//! threads changes no byte. With the same dictionary and level, an unchanged entry keeps its bytes.

use alloc::vec::Vec;

use rayon::prelude::*;
use zstd::dict::EncoderDictionary;

use super::EntryKind;
use super::content::{Content, Packer, cannot_compress};
use super::dictionary;
use super::header::{HEADER_LEN, Header};
use super::index::{self, Record};
use crate::error::{Result, error};

/// Each task makes one compressor, for this many contents.
const CONTENTS_PER_TASK: usize = 16;

/// Dictionaries are compared at no higher a level than this: the ranking hardly differs.
const TRIAL_LEVEL: u8 = 9;

/// An entry's stored id, its kind, and the place of its content in the list of contents.
pub(super) type Item<'a> = (&'a [u8], EntryKind, usize);

pub(super) struct Writer {
    level: u8,
    /// `None` works on the calling thread.
    pool: Option<rayon::ThreadPool>,
}

impl Writer {
    pub(super) fn new(level: u8, threads: usize) -> Result<Self> {
        let pool =
            (threads != 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(threads).build());
        let pool = pool
            .transpose()
            .map_err(|cause| error!(Io, "cannot start threads: {cause}"))?;
        Ok(Self { level, pool })
    }

    /// The dictionary that should give the smallest file, itself included. It may be empty.
    pub(super) fn train(&self, contents: &[&[u8]]) -> Result<Vec<u8>> {
        let sample = dictionary::sample(contents);
        let mut candidates = self.map(&dictionary::sizes(&sample), |&size| {
            dictionary::train(&sample, size)
        });
        candidates.insert(0, Vec::new());
        let level = self.level.min(TRIAL_LEVEL);
        let mut best = (u128::MAX, Vec::new());
        for candidate in candidates {
            // Both terms are scaled by the sample's size.
            let entries =
                total_len(&self.pack_all(&sample, level, &candidate)?) * total_len(contents);
            let own =
                Packer::new(level, None)?.pack(&candidate)?.len() as u128 * total_len(&sample);
            if entries + own < best.0 {
                best = (entries + own, candidate);
            }
        }
        Ok(best.1)
    }

    /// The pieces of the file, in order. `items` are sorted by id.
    pub(super) fn pieces(
        &self,
        items: &[Item<'_>],
        contents: &[&[u8]],
        dictionary: &[u8],
    ) -> Result<Vec<Vec<u8>>> {
        let mut stored = self.pack_all(contents, self.level, dictionary)?;
        stored.insert(0, Packer::new(self.level, None)?.pack(dictionary)?);
        let mut end = HEADER_LEN as u64;
        let plain = core::iter::once(&dictionary).chain(contents);
        let place = |(plain, stored): (&&[u8], &Vec<u8>)| {
            let content = Content::new(end, plain.len(), stored);
            end = content.end();
            content
        };
        let places: Vec<Content> = plain.zip(&stored).map(place).collect();
        let records = items.iter().map(|&(id, kind, number)| {
            (
                id,
                Record {
                    kind,
                    content: places[1 + number],
                },
            )
        });
        let index = index::write(&records.collect::<Vec<_>>());
        let header = Header {
            entries: (items.len() as u32).into(),
            index_start: end.into(),
            file_len: (end + index.len() as u64).into(),
            dictionary_len: places[0].len.into(),
            dictionary_stored_len: places[0].stored_len.into(),
            dictionary_checksum: places[0].checksum.into(),
        };
        Ok([header.to_bytes()]
            .into_iter()
            .chain(stored)
            .chain([index])
            .collect())
    }

    fn pack_all(&self, contents: &[&[u8]], level: u8, dictionary: &[u8]) -> Result<Vec<Vec<u8>>> {
        let prepared =
            (!dictionary.is_empty()).then(|| EncoderDictionary::try_copy(dictionary, level.into()));
        let prepared = prepared.transpose().map_err(cannot_compress)?;
        let tasks: Vec<_> = contents.chunks(CONTENTS_PER_TASK).collect();
        let packed = self.map(&tasks, |task| {
            let mut packer = Packer::new(
                level,
                prepared
                    .as_ref()
                    .map(|prepared| (prepared, dictionary.len())),
            )?;
            task.iter().map(|plain| packer.pack(plain)).collect()
        });
        Ok(packed
            .into_iter()
            .collect::<Result<Vec<Vec<_>>>>()?
            .into_iter()
            .flatten()
            .collect())
    }

    fn map<T: Sync, U: Send>(&self, inputs: &[T], work: impl Fn(&T) -> U + Send + Sync) -> Vec<U> {
        match &self.pool {
            Some(pool) => pool.install(|| inputs.par_iter().map(work).collect()),
            None => inputs.iter().map(work).collect(),
        }
    }
}

fn total_len(contents: &[impl AsRef<[u8]>]) -> u128 {
    contents
        .iter()
        .map(|content| content.as_ref().len() as u128)
        .sum()
}
