//! The body of a blob that was packed from SPIR-V: its instructions, in the file's own order.
//!
//! Invariant: the reader gives the very words that the writer took, and needs no grammar for it.
//!
//! An instruction is one or more [records](shape). Results are numbered by their order, and their
//! [`ids`] are stored apart. An operand is a one-byte code on a [`page`], mostly a distance from a
//! [`cursor`]. Most types are left out, since both sides [`predict`] them. A record's usual codes are
//! part of its [`template`], and one byte stands for up to three templates.
//!
//! These files define the format, and [`read`] reads it. The writer is in `crate::pack`, apart from the
//! three streams that need no knowledge of SPIR-V: [`ids`], [`text`] and [`stable_ids`].

#[allow(missing_docs)]
pub mod apart;
pub(crate) mod cursor;
#[rustfmt::skip]
pub(crate) mod generated_tables;
pub(crate) mod ids;
pub(crate) mod layout;
pub(crate) mod page;
pub(crate) mod predict;
mod read;
pub(crate) mod shape;
pub(crate) mod stable_ids;
pub(crate) mod template;
#[cfg(all(test, feature = "pack"))]
pub(crate) mod tests;
pub(crate) mod text;

pub(crate) use read::prepare;

use crate::blob::envelope;
use crate::blob::fault::{BlobFault, LoadError, into_error};
use alloc::vec::Vec;
use layout::{Header, Parts};
use read::SLACK;

type Input<'a> = crate::blob::bytes::Input<'a, BlobFault>;

/// A body whose header was read.
pub(crate) struct Body<'a> {
    header: Header,
    streams: Parts<Input<'a>>,
}

impl<'a> Body<'a> {
    pub(crate) fn open(mut input: Input<'a>) -> Result<Self, LoadError> {
        let (header, streams) =
            Header::read(&mut input).map_err(|fault| fault.at(input.position))?;
        Ok(Self { header, streams })
    }

    pub(crate) fn words(&self) -> usize {
        self.header.words
    }

    pub(crate) fn scratch_words(&self) -> usize {
        read::scratch_len(&self.header)
    }

    /// Writes the words at the start of `out`, and may spoil the rest. `scratch` was [prepared](prepare).
    pub(crate) fn read<'b>(
        &self,
        out: &'b mut [u32],
        scratch: &mut [u32],
    ) -> Result<&'b mut [u32], LoadError> {
        if out.len() < self.words() || scratch.len() < self.scratch_words() {
            return Err(BlobFault::SmallBuffer.into());
        }
        let end = out.len().min(self.words() + SLACK);
        let (out, scratch) = (&mut out[..end], &mut scratch[..self.scratch_words()]);
        // A fault is placed at the batch of symbols in which it shows.
        let mut streams = self.streams;
        match read::read(&self.header, &mut streams, out, scratch) {
            Ok(()) => Ok(&mut out[..self.words()]),
            Err(fault) => Err(fault.at(streams.symbols.position)),
        }
    }
}

/// The memory in which bodies are read. It grows to the largest, and is then used again.
#[derive(Debug, Default)]
pub struct WordBuffers {
    /// The last body's words, and after them junk.
    pub words: Vec<u32>,
    /// It is prepared, unless it is empty.
    scratch: Vec<u32>,
}

impl WordBuffers {
    /// The words of a blob that was checked, holds SPIR-V and is not compressed.
    pub fn load(&mut self, blob: &[u8]) -> crate::Result<&mut [u32]> {
        let body = Body::open(envelope::body(blob)).map_err(into_error)?;
        // New vectors, since growing the old ones would copy their junk.
        if self.words.len() < body.words() + SLACK {
            self.words = alloc::vec![0; (body.words() + SLACK).max(2 * self.words.len())];
        }
        if self.scratch.len() < body.scratch_words() {
            self.scratch = alloc::vec![0; body.scratch_words().max(2 * self.scratch.len())];
            prepare(&mut self.scratch);
        }
        body.read(&mut self.words, &mut self.scratch)
            .map_err(into_error)
    }
}
