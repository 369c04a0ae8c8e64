//! From a location of the index to the entry's bytes.
//!
//! Invariant: compression never nests, or the two ratios would multiply. A blob that is compressed
//! itself is given only from the end of plain content, where the size limit looks for it.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::fmt;

use super::content::{Content, ContentReader};
use super::group::{self, Member};
use super::index::Location;
use super::{Archive, EntryId, EntryKind};
#[cfg(feature = "spirv")]
use crate::Decoder;
// Without export no entry is read as IR, and a program need not hold the IR's buffers.
#[cfg(not(feature = "spirv"))]
use crate::Loader as Decoder;
use crate::blob::envelope::is_compressed_blob;
use crate::error::{Result, bail, error};
use crate::limits::{ENTRY_BYTES, GROUP_BYTES};
use nirpack_words::internal::apart;

/// Looks entries up with buffers of its own, and lends the results. It needs no `std`, and allocates
/// only for what is larger than before, and for a part of the index that the archive has not read yet.
///
/// It keeps the last group that it unpacked, so entries come fastest
/// [in load order](Archive::entries_in_load_order). One reader can serve several archives.
///
/// ```
/// use nirpack::store::{Archive, ArchiveReader};
///
/// # let mut builder = nirpack::store::ArchiveBuilder::new();
/// # builder.add_spirv("tiny", &std::fs::read("samples/tiny.spv")?)?;
/// # let bytes = builder.to_bytes()?;
/// let (archive, mut reader) = (Archive::from_bytes(&bytes)?, ArchiveReader::new());
/// for entry in archive.entries_in_load_order()? {
///     let words: &[u32] = reader.spirv(&archive, entry.id())?.expect("it is listed");
///     assert_eq!(words[0], 0x0723_0203);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct ArchiveReader {
    unpacker: ContentReader,
    /// The archive's serial number and the content that `unpacker` holds, and its members.
    held: Option<(usize, Content)>,
    members: Vec<Member>,
    id: Vec<u8>,
    stored: Vec<u8>,
    blob: Vec<u8>,
    decoder: Decoder,
}

/// An entry's verified, decompressed bytes, and a decoder to read them with.
pub(super) struct Plain<'a> {
    pub(super) kind: EntryKind,
    pub(super) bytes: &'a [u8],
    pub(super) decoder: &'a mut Decoder,
}

impl<'a> Plain<'a> {
    pub(super) fn spirv(self) -> Result<&'a mut [u32]> {
        match self.kind {
            #[cfg(feature = "spirv")]
            EntryKind::RawSpirv => {
                let words = &mut self.decoder.buffers.words;
                *words = nirpack_words::internal::whole_words(self.bytes)?.into();
                Ok(words)
            }
            #[cfg(not(feature = "spirv"))]
            EntryKind::RawSpirv => bail!(Unsupported, "raw SPIR-V needs the feature `spirv`"),
            _ => self.decoder.spirv_mut(self.bytes),
        }
    }
}

impl ArchiveReader {
    /// A reader with empty buffers.
    pub fn new() -> Self {
        Self::default()
    }

    /// The bytes of the entry with a key or name. Those of a module are its blob.
    ///
    /// # Errors
    ///
    /// If the entry's group, its part of the index or the dictionary is damaged.
    pub fn get<'i>(
        &mut self,
        archive: &Archive<'_>,
        id: impl Into<EntryId<'i>>,
    ) -> Result<Option<&[u8]>> {
        self.look_up(archive, &id.into(), |plain| Ok(plain.bytes))
    }

    /// The shader with a key or name, as the words that `vkCreateShaderModule` takes.
    ///
    /// # Errors
    ///
    /// As for [`ArchiveReader::get`]; or the entry is not a shader, was cut short, or has ops that
    /// SPIR-V lacks. An entry that holds IR, as all shaders of version 1 do, needs the feature `spirv`.
    pub fn spirv<'i>(
        &mut self,
        archive: &Archive<'_>,
        id: impl Into<EntryId<'i>>,
    ) -> Result<Option<&[u32]>> {
        Ok(self.spirv_mut(archive, id)?.map(|words| &*words))
    }

    /// As [`spirv`](Self::spirv), but you may change the words, as at the
    /// offsets that reflection gives. The next lookup is not affected.
    ///
    /// # Errors
    ///
    /// As for [`ArchiveReader::spirv`].
    pub fn spirv_mut<'i>(
        &mut self,
        archive: &Archive<'_>,
        id: impl Into<EntryId<'i>>,
    ) -> Result<Option<&mut [u32]>> {
        self.look_up(archive, &id.into(), Plain::spirv)
    }

    pub(super) fn look_up<'s, T>(
        &'s mut self,
        archive: &Archive<'_>,
        id: &EntryId<'_>,
        convert: impl FnOnce(Plain<'s>) -> Result<T>,
    ) -> Result<Option<T>> {
        id.write_stored(&mut self.id);
        let location = archive.index().find(&self.id)?;
        (location.map(|location| self.read(archive, id, location, convert))).transpose()
    }

    pub(super) fn read<'s, T>(
        &'s mut self,
        archive: &Archive<'_>,
        id: &EntryId<'_>,
        location: Location,
        convert: impl FnOnce(Plain<'s>) -> Result<T>,
    ) -> Result<T> {
        let plain = self.plain(archive, location);
        (plain.and_then(convert)).map_err(|fault| fault.within(format_args!("entry {id}")))
    }

    /// How many bytes it last unpacked.
    #[cfg(feature = "std")]
    pub(super) fn last_len(&self) -> usize {
        self.unpacker.plain().len()
    }

    /// How many members the group has that it last unpacked.
    #[cfg(feature = "archive")]
    pub(super) fn last_member_count(&self) -> usize {
        self.members.len()
    }

    fn plain(&mut self, archive: &Archive<'_>, location: Location) -> Result<Plain<'_>> {
        let (content, size) = (location.content, ENTRY_BYTES.check(location.size as usize)?);
        GROUP_BYTES.check((content.len as usize).saturating_sub(size))?;
        let at = |fault: crate::Error| fault.at(content.offset as usize);
        if self.held != Some((archive.serial, content)) {
            self.held = None;
            self.unpack(archive, location).map_err(at)?;
            self.held = Some((archive.serial, content));
        }
        let member = self.members.get(usize::from(location.member.unwrap_or(0)));
        let member = member.ok_or_else(|| at(error!(Malformed, "its group lacks it")))?;
        let mut bytes = &self.unpacker.plain()[member.body.clone()];
        if let Some(numbers) = &member.numbers {
            self.blob = apart::join(numbers, bytes, core::mem::take(&mut self.blob))?;
            bytes = &self.blob;
        }
        if bytes.len() != size {
            let found = bytes.len();
            return Err(at(error!(
                Malformed,
                "it has {found} bytes, not the stated {size}"
            )));
        }
        let is_last = member.body.end == content.len as usize;
        if is_compressed_blob(bytes) && (content.is_compressed() || !is_last) {
            return Err(at(error!(Malformed, "its group holds a compressed blob")));
        }
        Ok(Plain {
            kind: location.kind,
            bytes,
            decoder: &mut self.decoder,
        })
    }

    fn unpack(
        &mut self,
        archive: &Archive<'_>,
        Location {
            content, member, ..
        }: Location,
    ) -> Result<()> {
        let stored = archive.stored(content, core::mem::take(&mut self.stored))?;
        let dictionary = match content.is_compressed() {
            true => archive.dictionary()?,
            false => None,
        };
        let plain = self
            .unpacker
            .unpack(&stored, content.len as usize, dictionary)?;
        if let Cow::Owned(buffer) = stored {
            self.stored = buffer;
        }
        if member.is_none() {
            self.members.clear();
            self.members.push(Member {
                numbers: None,
                body: 0..plain.len(),
            });
        } else if group::read(plain, &mut self.members).is_none() {
            bail!(Malformed, "its group is not well formed");
        }
        Ok(())
    }
}

impl fmt::Debug for ArchiveReader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ArchiveReader").finish_non_exhaustive()
    }
}
