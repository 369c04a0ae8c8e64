//! Checking all of an archive.
//!
//! Invariant: each group is read once, however many entries share it, and only after the total size
//! was found to be within the archive's limit.

use alloc::vec;
use alloc::vec::Vec;

use super::entries::in_load_order;
use super::{Archive, ArchiveReader, Entry, EntryId, EntryKind};
use crate::error::{Error, Result, bail};
use crate::reflect::Reflection;
use nirpack_words::internal::record::{Parts, Record};

impl Archive<'_> {
    /// Checks every byte of the archive, that every shader gives whole SPIR-V, and that its record can be
    /// read. Gives an error for
    /// each fault, so none for a sound archive within its [size limit](Archive::set_size_limit).
    ///
    /// IR that decodes but has no form in SPIR-V, as with a compiler's own ops, is reported as
    /// [`Unsupported`](crate::ErrorKind::Unsupported).
    ///
    /// ```
    /// use nirpack::store::{Archive, ArchiveBuilder};
    ///
    /// let mut builder = ArchiveBuilder::new();
    /// builder.add_bytes("a", b"some bytes")?;
    /// let mut file = builder.to_bytes()?;
    /// assert!(Archive::from_bytes(&file)?.verify().is_empty());
    ///
    /// file[60] ^= 1;
    /// assert_eq!(Archive::from_bytes(&file)?.verify().len(), 1);
    /// # Ok::<(), nirpack::Error>(())
    /// ```
    #[must_use]
    pub fn verify(&self) -> Vec<Error> {
        let (mut entries, mut faults) = self.sound_entries();
        let listed = entries.clone();
        entries.dedup_by_key(|entry| entry.location);
        let outline = || {
            self.dictionary()?;
            if faults.is_empty() {
                self.check_arrangement(&entries)?;
            }
            self.check_size(entries.iter().map(|entry| entry.location))
        };
        if let Err(fault) = outline() {
            return vec![fault];
        }
        let damage = Vec::from_iter(self.index().record_faults());
        let checks_records = self.header.has_records() && damage.is_empty();
        faults.extend(damage);
        let mut reader = ArchiveReader::new();
        for equal in listed.chunk_by(|one, next| one.location == next.location) {
            let read = reader.read(self, &equal[0].id, equal[0].location, |plain| {
                match plain.kind {
                    EntryKind::Bytes => Ok(None),
                    _ => {
                        let words = plain.spirv()?;
                        nirpack_words::internal::check_is_whole(words).map(|()| Some(words))
                    }
                }
            });
            match read {
                Ok(Some(words)) if checks_records => {
                    let checked = equal
                        .iter()
                        .map(|entry| self.check_record(&entry.id, words));
                    faults.extend(checked.filter_map(Result::err));
                }
                other => faults.extend(other.err()),
            }
        }
        faults
    }

    /// A shader has a record that can be read, and whose words are inside the shader.
    fn check_record(&self, id: &EntryId<'_>, words: &[u32]) -> Result<()> {
        let record = self.get_record(id)?.unwrap_or_default();
        let check = || {
            Reflection::from_record(&record)?;
            match Record::new(Parts::of(&record)?)?.furthest_word() {
                Some(index) if index as usize >= words.len() => {
                    bail!(
                        Malformed,
                        "its record names word {index} of {}",
                        words.len()
                    )
                }
                _ => Ok(()),
            }
        };
        check().map_err(|fault| fault.within(format_args!("entry {id}")))
    }

    /// The entries that can be listed, in load order, and the faults that hide the others.
    pub(super) fn sound_entries(&self) -> (Vec<Entry>, Vec<Error>) {
        let mut faults = Vec::new();
        let sound = self
            .entries()
            .filter_map(|entry| entry.map_err(|fault| faults.push(fault)).ok());
        (in_load_order(sound.collect()), faults)
    }

    /// Every entry in load order, for a caller who will read each distinct one.
    pub(super) fn checked_entries(&self) -> Result<Vec<Entry>> {
        let entries = self.entries_in_load_order()?;
        self.check_arrangement(&entries)?;
        let runs = entries.chunk_by(|one, next| one.location == next.location);
        self.check_size(runs.map(|equal| equal[0].location))?;
        Ok(entries)
    }

    /// Ids ascend, and the groups of `entries`, which are in load order, fill their part of the file.
    /// So no byte escapes a checksum.
    fn check_arrangement(&self, entries: &[Entry]) -> Result<()> {
        let (mut last, mut count) = (None, 0);
        for entry in self.entries() {
            let id = entry?.id;
            if last.is_some_and(|last| last >= id) {
                bail!(Malformed, "entry {id} is out of order");
            }
            (last, count) = (Some(id), count + 1);
        }
        if count != self.len() {
            bail!(
                Malformed,
                "the archive has {count} entries, and its header says {}",
                self.len()
            );
        }
        // An update leaves the numbers of dropped groups empty, so some block may have no entries.
        (0..self.header.stated.groups.get())
            .try_for_each(|group| self.index().group(group).map(drop))?;
        let mut end = self.header.dictionary().end();
        let mut groups =
            entries.chunk_by(|one, next| one.location.content == next.location.content);
        let tiled = groups.all(|members| {
            let content = members[0].location.content;
            core::mem::replace(&mut end, content.end()) == content.offset
        });
        if !tiled || end != self.header.stated.index_start.get() || !self.index().is_tight()? {
            bail!(Malformed, "the archive's contents overlap or leave a gap");
        }
        Ok(())
    }
}
