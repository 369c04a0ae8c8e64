//! What an update takes from an earlier archive.
//!
//! A group that changes in one member compresses to wholly other bytes. So an update keeps the group
//! as it is, with the member that is now unused, and puts the new content elsewhere.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::spool::Piece;
use super::{ArchiveBuilder, Digest, homes};
use crate::error::Result;
use crate::store::archive::content::Content;
use crate::store::archive::{Archive, ArchiveReader, EntryKind};

/// A dictionary or a group, as it is written.
#[derive(Clone)]
pub(super) struct Packed {
    pub(super) stored: Piece,
    pub(super) len: u32,
    pub(super) checksum: u32,
}

pub(super) struct Earlier {
    pub(super) dictionary: Vec<u8>,
    /// Nothing of version 1, whose level is not known and whose entries are no groups.
    pub(super) parts: Option<Parts>,
}

pub(super) struct Parts {
    pub(super) level: u8,
    pub(super) dictionary: Packed,
    /// By number. Some may be unused.
    pub(super) groups: Vec<Option<Group>>,
    /// `None` if it has no shaders.
    pub(super) has_homes: Option<bool>,
}

pub(super) struct Group {
    pub(super) packed: Packed,
    pub(super) members: Vec<Member>,
}

pub(super) struct Member {
    pub(super) number: u8,
    pub(super) size: u32,
    /// That of its bytes; and of its words, if it is a shader.
    pub(super) digests: Vec<Digest>,
}

impl ArchiveBuilder {
    /// It also notes each shader as known, so that adding it again packs nothing.
    pub(super) fn read_earlier(&mut self, archive: &Archive<'_>) -> Result<Earlier> {
        archive.dictionary()?;
        let (dictionary, stated) = (archive.dictionary_bytes()?, archive.header.stated);
        if archive.header.is_version_1 {
            return Ok(Earlier {
                dictionary,
                parts: None,
            });
        }
        let mut entries = archive.checked_entries()?;
        entries.dedup_by_key(|entry| entry.record);
        let (mut reader, mut has_homes) = (ArchiveReader::new(), None);
        let mut members = BTreeMap::<Content, Vec<Member>>::new();
        for entry in entries {
            let record = entry.record;
            let digests = reader.read(archive, &entry.id, record, |plain| {
                let mut digests = alloc::vec![Digest::of_bytes(plain.bytes)];
                if plain.kind == EntryKind::Module
                    && crate::blob::apart::split(plain.bytes).is_some()
                {
                    let digest = Digest::of_words(plain.decoder.loader.spirv(plain.bytes)?);
                    self.keep(digest, plain.bytes)?;
                    digests.push(digest);
                    has_homes = has_homes.max(Some(homes::has_homes(plain.bytes)));
                }
                Ok(digests)
            })?;
            members.entry(record.content).or_default().push(Member {
                number: record.member.unwrap_or(0),
                size: record.size,
                digests,
            });
        }
        let copy = |content: Content| -> Result<Packed> {
            Ok(Packed {
                stored: self.spool.keep(&archive.stored(content)?)?,
                len: content.len,
                checksum: content.checksum,
            })
        };
        let groups = (0..stated.groups.get()).map(|number| {
            let content = archive.index().group(number)?;
            let used = members.remove(&content);
            used.map(|members| {
                Ok(Group {
                    packed: copy(content)?,
                    members,
                })
            })
            .transpose()
        });
        let parts = Parts {
            level: stated.level,
            groups: groups.collect::<Result<_>>()?,
            dictionary: copy(archive.header.dictionary())?,
            has_homes,
        };
        Ok(Earlier {
            dictionary,
            parts: Some(parts),
        })
    }
}
