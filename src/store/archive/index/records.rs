//! A block of the index that holds parts of [records](nirpack_words::internal::record). It is a list of
//! pieces, compressed as a whole.
//!
//! A block of descriptions has those that entries share. Beside each block of entries there is one with a
//! piece for each of them: where its description is, and its own part.

use alloc::vec::Vec;

use crate::error::Result;
use crate::limits::RECORD_BYTES;
use crate::store::archive::content::{ContentReader, check_lengths};
use nirpack_words::internal::fields::Fields;

/// A verified block.
#[derive(Clone)]
pub(super) struct Pieces {
    plain: Vec<u8>,
    /// Where each piece's length stands.
    starts: Vec<u32>,
}

impl Pieces {
    pub(super) fn read(bytes: &[u8]) -> Result<Option<Self>> {
        let (mut stored, mut unpacker) = (Fields(bytes), ContentReader::default());
        let Some(len) = stored.number() else {
            return Ok(None);
        };
        check_lengths(RECORD_BYTES.check(len)?, stored.0.len(), 0)?;
        let (mut rest, mut starts) = (Fields(unpacker.unpack(stored.0, len, None)?), Vec::new());
        while !rest.0.is_empty() {
            starts.push((len - rest.0.len()) as u32);
            // At least a byte for each piece, or a small file could list too many.
            if rest.piece().is_none() || starts.len() > stored.0.len() {
                return Ok(None);
            }
        }
        let plain = unpacker.into_plain();
        Ok(Some(Self { plain, starts }))
    }

    pub(super) fn get(&self, number: usize) -> Option<&[u8]> {
        Fields(&self.plain[*self.starts.get(number)? as usize..]).piece()
    }

    #[cfg(feature = "archive")]
    pub(super) fn len(&self) -> usize {
        self.starts.len()
    }
}

#[cfg(feature = "archive")]
pub(in crate::store::archive) fn write(
    pieces: &[impl AsRef<[u8]>],
    packer: &mut crate::store::archive::content::ContentWriter,
    how: &crate::store::archive::content::Compression,
) -> Result<Vec<u8>> {
    use nirpack_words::internal::fields::{write_number, write_piece};

    let (mut plain, mut block) = (Vec::new(), Vec::new());
    (pieces.iter()).for_each(|piece| write_piece(&mut plain, piece.as_ref()));
    write_number(&mut block, RECORD_BYTES.check(plain.len())? as u64);
    block.extend(packer.pack(&plain, how, pieces.len())?);
    Ok(block)
}
