//! The body of a blob that was packed from SPIR-V: its instructions, in the file's own order.
//!
//! Invariant: the reader gives the very words that the writer took, and needs no grammar for it.
//!
//! An instruction is one or more [records](shape). Results are numbered by their order, and their
//! [`ids`] are stored apart. An operand is a one-byte code on a [`page`], mostly a distance from a
//! [`cursor`]. Most types are left out, since both sides [`predict`] them. A record's usual codes are
//! part of its [`template`], and one byte stands for up to three templates.
//!
//! | Part | Writer | Reader |
//! |---|---|---|
//! | Header and streams, ids, strings | [`layout`], [`ids`], [`text`] | The same files |
//! | Homes, for likeness between variants | `housing`, [`homes`] | [`homes`] |
//! | Symbols and templates | `choose` | The first two loops of [`read`] |
//! | Operands | `operand` | The third loop |
//! | Types | `records` | The fourth loop |
//! | Instructions | `outline`, `slots`, `split` | The fifth loop |

#[cfg(feature = "spirv")]
mod choose;
mod cursor;
#[rustfmt::skip]
mod generated_tables;
mod homes;
#[cfg(feature = "spirv")]
mod housing;
mod ids;
mod layout;
#[cfg(feature = "spirv")]
mod operand;
#[cfg(feature = "spirv")]
mod outline;
mod page;
mod predict;
mod read;
#[cfg(feature = "spirv")]
mod records;
mod shape;
#[cfg(feature = "spirv")]
mod slots;
#[cfg(feature = "spirv")]
mod split;
mod template;
#[cfg(all(test, feature = "spirv"))]
mod tests;
mod text;
#[cfg(feature = "__tables")]
pub mod training;
#[cfg(feature = "spirv")]
mod write;

#[cfg(feature = "archive-reader")]
pub(super) use layout::HEADER_NUMBERS;
#[cfg(feature = "archive")]
pub(super) use layout::HOMES_LENGTH;
pub(super) use read::{SLACK, prepare};
#[cfg(feature = "spirv")]
pub(crate) use write::{Care, measure, write};

use super::fault::{Fault, LoadError};
use layout::{Header, Parts};

type Input<'a> = super::bytes::Input<'a, Fault>;

/// A body whose header was read.
pub(super) struct Body<'a> {
    header: Header,
    streams: Parts<Input<'a>>,
}

impl<'a> Body<'a> {
    pub(super) fn open(mut input: Input<'a>) -> Result<Self, LoadError> {
        let (header, streams) =
            Header::read(&mut input).map_err(|fault| fault.at(input.position))?;
        Ok(Self { header, streams })
    }

    pub(super) fn words(&self) -> usize {
        self.header.words
    }

    pub(super) fn scratch_words(&self) -> usize {
        read::scratch_len(&self.header)
    }

    /// Writes the words at the start of `out`, and may spoil the rest. `scratch` was [prepared](prepare).
    pub(super) fn read<'b>(
        &self,
        out: &'b mut [u32],
        scratch: &mut [u32],
    ) -> Result<&'b [u32], LoadError> {
        if out.len() < self.words() || scratch.len() < self.scratch_words() {
            return Err(Fault::SmallBuffer.into());
        }
        let end = out.len().min(self.words() + SLACK);
        let (out, scratch) = (&mut out[..end], &mut scratch[..self.scratch_words()]);
        // A fault is placed at the batch of symbols in which it shows.
        let mut streams = self.streams;
        match read::read(&self.header, &mut streams, out, scratch) {
            Ok(()) => Ok(&out[..self.words()]),
            Err(fault) => Err(fault.at(streams.symbols.position)),
        }
    }
}
