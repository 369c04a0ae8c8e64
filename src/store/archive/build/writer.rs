//! From a builder's entries to the pieces of a file.

use alloc::vec::Vec;
use std::collections::HashMap;
use std::io::{self, BufWriter, Write};

use super::earlier::{Group, Packed, Parts};
use super::pool::Pool;
use super::spool::{Piece, Spool};
use super::{ArchiveBuilder, Dictionary, Digest, dictionary, grouping, homes, likeness};
use crate::error::Result;
use crate::limits::ARCHIVE_ENTRIES;
use crate::store::archive::content::{Compression, Content, Packer};
use crate::store::archive::header::{HEADER_LEN, Stated};
use crate::store::archive::index;
use crate::store::output::Contents;

/// A finished archive, which is mostly not in memory.
pub struct Built(Vec<Piece>);

impl Contents for Built {
    fn size(&self) -> u64 {
        self.0.iter().map(|piece| piece.len() as u64).sum()
    }

    fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        for piece in &self.0 {
            out.write_all(&piece.read().map_err(io::Error::other)?)?;
        }
        out.flush()
    }
}

impl core::fmt::Debug for Built {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Built").finish_non_exhaustive()
    }
}

/// Where a content was put.
#[derive(Clone, Copy)]
struct Placed {
    size: u32,
    group: u32,
    member: u8,
}

struct Writer<'a> {
    builder: &'a ArchiveBuilder,
    pool: Pool,
    spool: Spool,
    /// Each content that an entry has, and where it is once it has a place.
    places: HashMap<Digest, Option<Placed>>,
    /// By number. An update may leave some empty, as the index would change all over if they moved up.
    groups: Vec<Option<Packed>>,
}

pub(super) fn write(builder: &ArchiveBuilder) -> Result<Built> {
    ARCHIVE_ENTRIES.check(builder.len())?;
    let (mut places, level) = (HashMap::new(), builder.level);
    let digests = builder.entries.values().map(|&(_, digest)| digest);
    let mut new: Vec<Digest> = digests
        .filter(|&digest| places.insert(digest, None).is_none())
        .collect();
    let mut writer = Writer {
        builder,
        pool: Pool::new(builder.threads)?,
        spool: Spool::default(),
        places,
        groups: Vec::new(),
    };
    let (given, earlier) = match &builder.dictionary {
        Dictionary::Of(earlier) if level > 0 => {
            (Some(&earlier.dictionary[..]), earlier.parts.as_ref())
        }
        Dictionary::Chosen if level > 0 => (None, None),
        _ => (Some(&[][..]), None),
    };
    let kept = earlier.filter(|parts| parts.level == level);
    for group in kept.iter().flat_map(|parts| &parts.groups) {
        writer.keep(group.as_ref());
    }
    new.retain(|digest| writer.places[digest].is_none());
    let (order, contents) = writer.arrange(&new, earlier)?;
    let dictionary = match given {
        Some(given) => given.into(),
        None => dictionary::choose(&contents, level, &writer.pool)?,
    };
    writer.add_groups(&new, &order, &contents, &dictionary)?;
    let packed = match kept {
        Some(parts) => parts.dictionary.clone(),
        None => {
            let stored = Packer::default().pack(&dictionary, &Compression::new(level, &[])?, 0)?;
            writer.packed(&stored, dictionary.len())?
        }
    };
    writer.finish(packed)
}

impl Writer<'_> {
    /// Takes the next group of an earlier archive, if at least half of it is still wanted.
    fn keep(&mut self, group: Option<&Group>) {
        let is_wanted = |digest: &Digest| matches!(self.places.get(digest), Some(None));
        let group = group.filter(|group| {
            let wanted = group
                .members
                .iter()
                .filter(|member| member.digests.iter().any(is_wanted));
            // A member's line of the directory counts too, or tiny ones would never be kept.
            2 * wanted.map(|member| u64::from(member.size) + 2).sum::<u64>()
                >= group.packed.len.into()
        });
        for member in group.iter().flat_map(|group| &group.members) {
            for digest in &member.digests {
                if let Some(place @ None) = self.places.get_mut(digest) {
                    *place = Some(Placed {
                        size: member.size,
                        group: self.groups.len() as u32,
                        member: member.number,
                    });
                }
            }
        }
        self.groups.push(group.map(|group| group.packed.clone()));
    }

    /// Gives the numbers of the `new` contents in order of likeness, and their bytes in that order.
    fn arrange(&self, new: &[Digest], earlier: Option<&Parts>) -> Result<(Vec<usize>, Vec<Piece>)> {
        let write = |order: &[usize], with_homes| {
            self.pool.map(order.len(), |_, at| match &new[order[at]] {
                shader @ Digest::Words(_) => {
                    homes::rewrite(&self.builder.contents[shader], with_homes, &self.spool)
                }
                bytes => Ok(self.builder.contents[bytes].clone()),
            })
        };
        let by_id: Vec<usize> = (0..new.len()).collect();
        let plain = write(&by_id, false)?;
        if self.builder.level == 0 {
            return Ok((by_id, plain));
        }
        let order = likeness::order(&plain, &self.pool)?;
        let shaders = order
            .iter()
            .filter(|&&number| matches!(new[number], Digest::Words(_)));
        let with_homes = match earlier.and_then(|parts| parts.has_homes) {
            Some(as_before) => as_before,
            None => homes::pay(
                &shaders
                    .map(|&number| plain[number].clone())
                    .collect::<Vec<_>>(),
                &self.pool,
            )?,
        };
        write(&order, with_homes).map(|contents| (order, contents))
    }

    fn add_groups(
        &mut self,
        new: &[Digest],
        order: &[usize],
        contents: &[Piece],
        dictionary: &[u8],
    ) -> Result<()> {
        let mut groups = match self.builder.level {
            0 => (0..contents.len()).map(|at| at..at + 1).collect(),
            _ => grouping::cut(contents, dictionary, &self.pool)?,
        };
        // In the order of their first entries, the index can mostly count them off.
        groups.sort_by_cached_key(|group| order[group.clone()].iter().min());
        let how = Compression::new(
            self.builder.level,
            if groups.is_empty() { &[] } else { dictionary },
        )?;
        let packed = self.pool.map(groups.len(), |packer, number| {
            let (stored, len) = grouping::pack(&contents[groups[number].clone()], &how, packer)?;
            self.packed(&stored, len)
        })?;
        self.groups.resize(self.groups.len() + groups.len(), None);
        let free = self
            .groups
            .iter_mut()
            .zip(0..)
            .filter(|(slot, _)| slot.is_none());
        for ((members, packed), (slot, group)) in groups.into_iter().zip(packed).zip(free) {
            *slot = Some(packed);
            for (at, member) in members.zip(0..=u8::MAX) {
                let size = contents[at].len() as u32;
                self.places.insert(
                    new[order[at]],
                    Some(Placed {
                        size,
                        group,
                        member,
                    }),
                );
            }
        }
        while self.groups.pop_if(|last| last.is_none()).is_some() {}
        Ok(())
    }

    fn packed(&self, stored: &[u8], len: usize) -> Result<Packed> {
        Ok(Packed {
            stored: self.spool.keep(stored)?,
            len: len as u32,
            checksum: crc32fast::hash(stored),
        })
    }

    fn finish(self, dictionary: Packed) -> Result<Built> {
        let mut end = (HEADER_LEN + dictionary.stored.len()) as u64;
        let locate = |group: &Option<Packed>| {
            let content = group.as_ref().map_or(Content::default(), |group| Content {
                offset: 0,
                len: group.len,
                stored_len: group.stored.len() as u32,
                checksum: group.checksum,
            });
            let content = Content {
                offset: end,
                ..content
            };
            end = content.end();
            content
        };
        let groups: Vec<Content> = self.groups.iter().map(locate).collect();
        let items = self.builder.entries.iter().map(|(id, (kind, digest))| {
            let Placed {
                size,
                group,
                member,
            } = self.places[digest].expect("every content was placed");
            (id.as_slice(), *kind, size, (group, member))
        });
        let (index, entry_blocks) =
            index::write(&items.collect::<Vec<_>>(), &groups, self.builder.level)?;
        let header = Stated {
            entries: (self.builder.len() as u32).into(),
            index_start: end.into(),
            file_len: (end + index.len() as u64).into(),
            dictionary_len: dictionary.len.into(),
            dictionary_stored_len: (dictionary.stored.len() as u32).into(),
            dictionary_checksum: dictionary.checksum.into(),
            entry_blocks: entry_blocks.into(),
            groups: (groups.len() as u32).into(),
            level: self.builder.level,
        };
        let mut pieces = alloc::vec![self.spool.keep(&header.to_bytes())?, dictionary.stored];
        pieces.extend(self.groups.into_iter().flatten().map(|group| group.stored));
        for part in index.chunks(1 << 20) {
            pieces.push(self.spool.keep(part)?);
        }
        Ok(Built(pieces))
    }
}
