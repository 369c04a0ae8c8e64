//! Where a builder keeps bytes until it writes them: in memory at first, and then in a temporary file
//! that has no name. So its memory follows the number of entries, and not their size.

use alloc::sync::Arc;
use alloc::vec::Vec;
use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::sync::{PoisonError, RwLock};

use crate::error::{Error, Result};
use crate::store::file::read_exact_at;

const MEMORY_BYTES: usize = 16 << 20;

/// It only grows, so clones can share it.
#[derive(Clone, Default)]
pub(super) struct Spool(Arc<RwLock<Stored>>);

#[derive(Default)]
struct Stored {
    memory: Vec<u8>,
    file: Option<File>,
    file_len: u64,
}

/// Some bytes in a spool.
#[derive(Clone)]
pub(super) struct Piece {
    spool: Spool,
    start: u64,
    len: u32,
    is_in_file: bool,
}

/// A dictionary or a group, as it is written.
#[derive(Clone)]
pub(super) struct Packed {
    pub(super) stored: Piece,
    /// Before compression.
    pub(super) len: u32,
    pub(super) checksum: u32,
}

fn cannot_keep(cause: io::Error) -> Error {
    let folder = std::env::temp_dir();
    Error::io(format_args!("cannot keep entries in {folder:?}"), cause)
}

impl Stored {
    /// Gives where they start.
    fn append_to_file(&mut self, bytes: &[u8]) -> io::Result<u64> {
        let file = match &mut self.file {
            Some(file) => file,
            none => none.insert(tempfile::tempfile()?),
        };
        let start = self.file_len;
        file.seek(SeekFrom::Start(start))?;
        file.write_all(bytes)?;
        self.file_len += bytes.len() as u64;
        Ok(start)
    }
}

impl Spool {
    /// Keeps the `stored` bytes of a content that has `len` plain ones.
    pub(super) fn packed(&self, stored: &[u8], len: usize) -> Result<Packed> {
        Ok(Packed {
            stored: self.keep(stored)?,
            len: len as u32,
            checksum: crc32fast::hash(stored),
        })
    }

    /// The limits keep `bytes` within 32 bits.
    pub(super) fn keep(&self, bytes: &[u8]) -> Result<Piece> {
        let mut stored = self.0.write().unwrap_or_else(PoisonError::into_inner);
        let is_in_file = stored.memory.len() + bytes.len() > MEMORY_BYTES;
        let start = if is_in_file {
            stored.append_to_file(bytes).map_err(cannot_keep)?
        } else {
            stored.memory.extend_from_slice(bytes);
            (stored.memory.len() - bytes.len()) as u64
        };
        Ok(Piece {
            spool: self.clone(),
            start,
            len: bytes.len() as u32,
            is_in_file,
        })
    }
}

impl Piece {
    pub(super) fn len(&self) -> usize {
        self.len as usize
    }

    /// Its first `len` bytes, or all of them.
    pub(super) fn cut_to(&self, len: usize) -> Self {
        Self {
            len: self.len().min(len) as u32,
            ..self.clone()
        }
    }

    pub(super) fn read(&self) -> Result<Vec<u8>> {
        let stored = self.spool.0.read().unwrap_or_else(PoisonError::into_inner);
        let Some(file) = stored.file.as_ref().filter(|_| self.is_in_file) else {
            return Ok(stored.memory[self.start as usize..][..self.len()].into());
        };
        let mut bytes = alloc::vec![0; self.len()];
        read_exact_at(file, &mut bytes, self.start).map_err(cannot_keep)?;
        Ok(bytes)
    }
}
