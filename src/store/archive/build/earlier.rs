//! What an update knows of an earlier archive.

use alloc::vec::Vec;

use hashbrown::HashMap;

use super::spool::Packed;
use super::{ArchiveBuilder, Digest, stable_ids};
use crate::error::Result;
use crate::store::archive::content::Content;
use crate::store::archive::{Archive, ArchiveReader, EntryKind};

pub(super) struct Earlier {
    pub(super) file_len: u64,
    /// The stored length of all its groups.
    pub(super) groups_len: u64,
    pub(super) level: u8,
    pub(super) dictionary: Vec<u8>,
    pub(super) packed_dictionary: Packed,
    /// By number. `None` for a free number, and for a group with a member that no entry has.
    pub(super) groups: Vec<Option<Group>>,
    pub(super) has_stable_ids: bool,
}

pub(super) struct Group {
    pub(super) packed: Packed,
    pub(super) members: Vec<Member>,
}

pub(super) struct Member {
    pub(super) size: u32,
    /// That of its bytes; and of its words, if it is a shader.
    pub(super) digests: Vec<Digest>,
}

impl ArchiveBuilder {
    /// It also notes each shader as known, so that adding it again packs nothing. An archive of
    /// version 1 has no groups to copy, and gives `None`.
    pub(super) fn read_earlier(&mut self, archive: &Archive<'_>) -> Result<Option<Earlier>> {
        if archive.header.version == 1 {
            return Ok(None);
        }
        archive.dictionary()?;
        let mut entries = archive.checked_entries()?;
        entries.dedup_by_key(|entry| entry.location);
        let (mut reader, mut has_stable_ids) = (ArchiveReader::new(), false);
        // For each group, what stands at each number of its directory.
        let mut directories = HashMap::<Content, Vec<Option<Member>>>::new();
        for entry in entries {
            let location = entry.location;
            let digests = reader.read(archive, &entry.id, location, |plain| {
                let mut digests = alloc::vec![Digest::of_bytes(plain.bytes)];
                if plain.kind == EntryKind::Module
                    && nirpack_words::internal::apart::split(plain.bytes).is_some()
                {
                    let digest = Digest::of_words(plain.decoder.load(plain.bytes)?);
                    self.keep(digest, plain.bytes)?;
                    digests.push(digest);
                    has_stable_ids |= stable_ids::has_stable_ids(plain.bytes);
                }
                Ok(digests)
            })?;
            let directory = directories.entry(location.content).or_default();
            directory.resize_with(reader.last_member_count(), || None);
            let size = location.size;
            directory[usize::from(location.member.unwrap_or(0))] = Some(Member { size, digests });
        }
        let copy = |content: Content| {
            self.spool
                .packed(&archive.stored(content, Vec::new())?, content.len as usize)
        };
        let stated = archive.header.stated;
        let groups = (0..stated.groups.get()).map(|number| {
            let content = archive.index().group(number)?;
            let directory = directories.remove(&content);
            let Some(members) = directory.and_then(|listed| listed.into_iter().collect()) else {
                return Ok(None);
            };
            copy(content).map(|packed| Some(Group { packed, members }))
        });
        Ok(Some(Earlier {
            file_len: stated.file_len.get(),
            groups_len: stated.index_start.get() - archive.header.dictionary().end(),
            level: stated.level,
            groups: groups.collect::<Result<_>>()?,
            dictionary: archive.dictionary_bytes()?,
            packed_dictionary: copy(archive.header.dictionary())?,
            has_stable_ids,
        }))
    }
}
