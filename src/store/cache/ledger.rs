//! Running totals that all the processes of a cache share, so that a put need not list the cache.
//!
//! Invariant: the ledger is only a hint. It is updated without a lock, so a race or a crash can
//! leave a total wrong; a shard's total is counted afresh before anything in it is evicted.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use zerocopy::IntoBytes;
use zerocopy::little_endian::U64;

use super::layout::{Folder, Naming, PLACES, SHARDS, Shard};
use crate::store::file::{not_regular, open_regular};

const SLOTS: usize = SHARDS + 2;

/// One number in the ledger.
#[derive(Clone, Copy)]
pub(super) enum Slot {
    /// The disk bytes of a shard's folder and entries.
    Shard(Shard),
    /// The disk bytes written in this generation.
    GenerationBytes,
    /// When this generation began, in nanoseconds since 1970.
    GenerationStart,
}

impl Slot {
    fn position(self) -> SeekFrom {
        let index = match self {
            Self::Shard(shard) => usize::from(shard),
            Self::GenerationBytes => SHARDS,
            Self::GenerationStart => SHARDS + 1,
        };
        SeekFrom::Start((index * size_of::<U64>()) as u64)
    }
}

/// Opened for each operation, so no file position is shared between threads or across `fork`.
pub(super) struct Ledger(File);

impl Ledger {
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        // Writing through a link would change a file that is not the cache's.
        if path.is_symlink() {
            return Err(not_regular());
        }
        let mut options = File::options();
        options.read(true).write(true).create(true).truncate(false);
        open_regular(path, &mut options).map(|(file, _)| Self(file))
    }

    /// Opens the ledger, or starts anew in place of one that will not open, such as another user's.
    pub(super) fn open_or_replace(layout: &Folder) -> io::Result<Self> {
        let [usual, spare] = PLACES.map(|place| layout.ledger(place));
        Self::open(&usual).or_else(|cause| {
            let _ = fs::remove_file(&usual);
            let opened = Self::open(&usual).or_else(|_| Self::open(&spare));
            opened.map_err(|_| cause)
        })
    }

    pub(super) fn open_to_read(layout: &Folder) -> io::Result<Self> {
        let open = |place| open_regular(&layout.ledger(place), File::options().read(true));
        let (file, _) = open(Naming::Usual).or_else(|_| open(Naming::Spare))?;
        Ok(Self(file))
    }

    /// The sum over all shards, or `None` if the ledger is new, cut short or plainly garbage.
    pub(super) fn total(&mut self) -> Option<u64> {
        let mut slots = [U64::ZERO; SLOTS];
        self.0.rewind().ok()?;
        self.0.read_exact(slots.as_mut_bytes()).ok()?;
        let mut shards = slots[..SHARDS].iter();
        shards.try_fold(0, |sum: u64, slot| sum.checked_add(slot.get()))
    }

    /// A slot that cannot be read counts as zero.
    pub(super) fn get(&mut self, slot: Slot) -> u64 {
        let mut value = U64::ZERO;
        let sought = self.0.seek(slot.position());
        let read = sought.and_then(|_| self.0.read_exact(value.as_mut_bytes()));
        read.map_or(0, |()| value.get())
    }

    pub(super) fn set(&mut self, slot: Slot, value: u64) -> io::Result<()> {
        self.0.seek(slot.position())?;
        self.0.write_all(&value.to_le_bytes())
    }

    pub(super) fn adjust(&mut self, slot: Slot, added: u64, removed: u64) -> io::Result<()> {
        let value = self.get(slot).saturating_add(added).saturating_sub(removed);
        self.set(slot, value)
    }
}
