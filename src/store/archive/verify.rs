//! Checking all of an archive.
//!
//! Invariant: each distinct content is read once, however many entries share it, and only after
//! their total size was found to be within the archive's limit.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use super::content::Content;
use super::{Archive, Entry, EntryId, EntryKind};
use crate::error::{Error, Result, bail};

impl Archive<'_> {
    /// Checks every byte of the archive, and decodes every module. Gives an error for each fault,
    /// so none for a sound archive within its [size limit](Archive::set_size_limit).
    ///
    /// ```
    /// use nirpack::store::{Archive, ArchiveBuilder};
    ///
    /// let mut builder = ArchiveBuilder::new();
    /// builder.add_bytes("a", b"some bytes")?;
    /// let mut file = builder.to_bytes()?;
    /// assert!(Archive::from_bytes(&file)?.verify().is_empty());
    ///
    /// file[50] ^= 1;
    /// assert_eq!(Archive::from_bytes(&file)?.verify().len(), 1);
    /// # Ok::<(), nirpack::Error>(())
    /// ```
    #[must_use]
    pub fn verify(&self) -> Vec<Error> {
        let mut faults: Vec<Error> = self.entries().filter_map(Result::err).collect();
        let outline = || {
            self.dictionary()?;
            if faults.is_empty() {
                self.check_arrangement()?;
            }
            self.check_distinct_size()
        };
        if let Err(fault) = outline() {
            return vec![fault];
        }
        let mut seen = BTreeSet::new();
        for entry in self.entries().flatten() {
            if seen.insert((entry.kind(), entry.record.content)) {
                faults.extend(self.check_entry(&entry).err());
            }
        }
        faults
    }

    /// The index is sound, ids ascend, and the distinct contents fill their part of the file. So no
    /// byte escapes a checksum.
    pub(super) fn check_arrangement(&self) -> Result<()> {
        let (mut contents, mut last) = (BTreeSet::new(), None::<EntryId<'_>>);
        for entry in self.entries() {
            let Entry { id, record } = entry?;
            if last.is_some_and(|last| last >= id) {
                bail!(Malformed, "entry {id} is out of order");
            }
            contents.insert(record.content);
            last = Some(id);
        }
        let mut end = self.header.dictionary().end();
        let tiled = contents
            .iter()
            .all(|content| core::mem::replace(&mut end, content.end()) == content.offset);
        if !tiled || end != self.header.index_start.get() || !self.index().is_tight()? {
            bail!(Malformed, "the archive's contents overlap or leave a gap");
        }
        Ok(())
    }

    /// Holds the distinct contents to the size limit.
    pub(super) fn check_distinct_size(&self) -> Result<()> {
        let contents = self.entries().flatten().map(|entry| entry.record.content);
        self.check_size(contents.collect::<BTreeSet<_>>())
    }

    /// Holds `contents` to the size limit.
    pub(super) fn check_size(&self, contents: impl IntoIterator<Item = Content>) -> Result<()> {
        let sizes = contents
            .into_iter()
            .map(|content| content.unpacked_size(&self.source));
        let (total, limit) = (sizes.fold(0, u64::saturating_add), self.size_limit);
        if total > limit {
            bail!(
                Limit,
                "the entries would unpack to {total} bytes; the archive's size limit is {limit}"
            );
        }
        Ok(())
    }

    fn check_entry(&self, entry: &Entry) -> Result<()> {
        self.read(&entry.id, entry.record, |plain| match plain.kind {
            EntryKind::Bytes => Ok(()),
            EntryKind::Module => plain.decoder.check(plain.bytes),
            EntryKind::RawSpirv => crate::spirv::whole_words(plain.bytes).map(drop),
        })
    }
}
