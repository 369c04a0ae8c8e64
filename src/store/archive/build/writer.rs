//! From a builder's entries to the pieces of a file.

use alloc::vec::Vec;
use core::ops::Range;
use std::io::{self, BufWriter, Write};

use hashbrown::HashMap;

use super::dictionary::{Plan, after_zeros};
use super::earlier::Group;
use super::pool::Pool;
use super::records::Records;
use super::spool::{Packed, Piece, Spool};
use super::{ArchiveBuilder, Dictionary, Digest, grouping, likeness, stable_ids};
use crate::blob::envelope::{HEADER_BYTES, is_compressed_blob};
use crate::error::Result;
use crate::limits::{DICTIONARY_BYTES, ENTRY_RATIO};
use crate::store::archive::content::{Compression, Content, ContentWriter};
use crate::store::archive::header::{Header, Stated};
use crate::store::archive::{index, size_limit};
use crate::store::output::Contents;
use nirpack_words::internal::format::ARCHIVE_MAGIC;

/// The dictionary is lengthened only if that saves one part in so many of the file.
const LEAST_GAIN_PARTS: u64 = 8;

/// A finished archive, which is mostly not in memory.
pub(super) struct Built(Vec<Piece>);

impl Contents for Built {
    fn size(&self) -> u64 {
        self.0.iter().map(|piece| piece.len() as u64).sum()
    }

    fn start(&self) -> &[u8] {
        &ARCHIVE_MAGIC
    }

    fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        for piece in &self.0 {
            out.write_all(&piece.read().map_err(io::Error::other)?)?;
        }
        out.flush()
    }
}

/// Where a content was put.
#[derive(Clone, Copy)]
struct Placed {
    size: u32,
    group: u32,
    member: u8,
}

/// The contents that have no place yet, in order of likeness.
pub(super) struct Arranged {
    digests: Vec<Digest>,
    pub(super) contents: Vec<Piece>,
    /// Where each stood in the order of the entries' ids.
    ranks: Vec<usize>,
}

pub(super) struct Writer<'a> {
    pub(super) builder: &'a ArchiveBuilder,
    pub(super) pool: &'a Pool,
    pub(super) records: &'a Records,
    spool: Spool,
    /// Each content that an entry has, once, in the order of the entries' ids.
    wanted: Vec<Digest>,
    /// Where each of those is, once it has a place.
    places: HashMap<Digest, Option<Placed>>,
    /// By number. An update may leave some empty, as the index would change all over if they moved up.
    groups: Vec<Option<Packed>>,
}

impl<'a> Writer<'a> {
    pub(super) fn new(builder: &'a ArchiveBuilder, pool: &'a Pool, records: &'a Records) -> Self {
        let mut places = HashMap::new();
        let digests = builder.entries.values().map(|&(_, digest)| digest);
        Self {
            builder,
            pool,
            records,
            spool: Spool::default(),
            wanted: digests
                .filter(|&digest| places.insert(digest, None).is_none())
                .collect(),
            places,
            groups: Vec::new(),
        }
    }

    /// The archive that takes nothing from an earlier one.
    pub(super) fn write_fresh(mut self) -> Result<Built> {
        let arranged = self.arrange(None)?;
        let plan = match (&self.builder.dictionary, self.builder.level) {
            (Dictionary::None, _) | (_, 0) => Plan::none(&arranged.contents),
            (_, level) => Plan::choose(&arranged.contents, level, self.pool)?,
        };
        self.add_groups(&arranged, &plan)?;
        let built = self.finish(&plan.bytes, None)?;
        // Near copies can shrink further than readers allow, and then their groups are padded. A longer
        // dictionary allows more, but slows the first lookup.
        let least_gain = built.size() / LEAST_GAIN_PARTS;
        if self.padded_groups_len() > least_gain
            && let Some(plan) = plan.lengthened()
        {
            let mut writer = Self::new(self.builder, self.pool, self.records);
            writer.add_groups(&arranged, &plan)?;
            let other = writer.finish(&plan.bytes, None)?;
            if other.size() + least_gain < built.size() {
                return Ok(other);
            }
        }
        Ok(built)
    }

    /// The stored length of the groups that may be padded: those that shrank by half the readers' ratio or more.
    fn padded_groups_len(&self) -> u64 {
        let groups = self.groups.iter().flatten();
        let lens = groups.map(|group| (group.stored.len() as u64, u64::from(group.len)));
        let padded = lens.filter(|(stored, plain)| stored * ENTRY_RATIO.max as u64 <= 2 * plain);
        padded.map(|(stored, _)| stored).sum()
    }

    fn is_unplaced(&self, digest: &Digest) -> bool {
        matches!(self.places.get(digest), Some(None))
    }

    pub(super) fn unplaced(&self) -> Vec<Digest> {
        let wanted = self.wanted.iter().copied();
        wanted.filter(|digest| self.is_unplaced(digest)).collect()
    }

    /// Whether each member of an earlier archive's group is a content that has no place yet.
    pub(super) fn wants_all_of(&self, group: &Group) -> bool {
        let mut digests = group.members.iter().map(|member| &member.digests);
        digests.all(|digests| digests.iter().any(|digest| self.is_unplaced(digest)))
    }

    /// Gives the next number to a group of an earlier archive, or leaves it free.
    pub(super) fn copy_group(&mut self, group: Option<&Group>) {
        let members = group.iter().flat_map(|group| &group.members);
        for (member, number) in members.zip(0..=u8::MAX) {
            for digest in &member.digests {
                if let Some(place @ None) = self.places.get_mut(digest) {
                    *place = Some(Placed {
                        size: member.size,
                        group: self.groups.len() as u32,
                        member: number,
                    });
                }
            }
        }
        self.groups.push(group.map(|group| group.packed.clone()));
    }

    /// The bytes that are stored for `digests`.
    pub(super) fn contents(&self, digests: &[Digest], with_stable_ids: bool) -> Result<Vec<Piece>> {
        self.pool.map(digests.len(), |_, at| {
            let content = &self.builder.contents[&digests[at]];
            match digests[at] {
                Digest::Words(_) => stable_ids::rewrite(content, with_stable_ids, &self.spool),
                Digest::Bytes(_) => Ok(content.clone()),
            }
        })
    }

    /// A trial decides whether shaders get stable ids, unless `with_stable_ids` does.
    pub(super) fn arrange(&self, with_stable_ids: Option<bool>) -> Result<Arranged> {
        let unplaced = self.unplaced();
        let plain = self.contents(&unplaced, false)?;
        if self.builder.level == 0 {
            return Ok(Arranged {
                ranks: (0..unplaced.len()).collect(),
                digests: unplaced,
                contents: plain,
            });
        }
        let ranks = likeness::order(&plain, self.pool)?;
        let trial = || {
            let shaders = ranks
                .iter()
                .filter(|&&rank| matches!(unplaced[rank], Digest::Words(_)));
            let shaders: Vec<_> = shaders.map(|&rank| plain[rank].clone()).collect();
            stable_ids::are_worth_it(&shaders, self.pool)
        };
        let with_stable_ids = with_stable_ids.map_or_else(trial, Ok)?;
        let digests: Vec<_> = ranks.iter().map(|&rank| unplaced[rank]).collect();
        Ok(Arranged {
            contents: self.contents(&digests, with_stable_ids)?,
            digests,
            ranks,
        })
    }

    pub(super) fn add_groups(&mut self, arranged: &Arranged, plan: &Plan) -> Result<()> {
        let Arranged {
            digests,
            contents,
            ranks,
        } = arranged;
        let mut groups = match self.builder.level {
            0 => (0..contents.len()).map(|at| at..at + 1).collect(),
            _ => grouping::cut(contents, plan.common(), self.pool)?,
        };
        // In the order of their first entries, the index can mostly count them off.
        crate::sort::by_key(&mut groups, |group| ranks[group.clone()].iter().min());
        let packed = self.pack_groups(&groups, contents, plan)?;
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
                    digests[at],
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

    /// Those that use the bases are packed apart from the others, so that zstd holds the tables of one
    /// dictionary at a time.
    fn pack_groups(
        &self,
        groups: &[Range<usize>],
        contents: &[Piece],
        plan: &Plan,
    ) -> Result<Vec<Packed>> {
        let mut packed = Vec::new();
        for uses_bases in [false, true] {
            let numbers = Vec::from_iter((0..groups.len()).filter(|&number| {
                plan.uses_bases[groups[number].clone()].contains(&true) == uses_bases
            }));
            if numbers.is_empty() {
                continue;
            }
            let how = plan.compression(uses_bases, self.builder.level)?;
            packed.extend(self.pool.map(numbers.len(), |packer, at| {
                let members = &contents[groups[numbers[at]].clone()];
                let (stored, len) = grouping::pack(members, &how, packer)?;
                Ok((numbers[at], self.spool.packed(&stored, len)?))
            })?);
        }
        crate::sort::by_number(&mut packed, |&(number, _)| number as u64);
        Ok(packed.into_iter().map(|(_, group)| group).collect())
    }

    /// `packed` is the dictionary as an earlier archive stored it.
    pub(super) fn finish(&self, dictionary: &[u8], packed: Option<&Packed>) -> Result<Built> {
        let how = Compression::new(self.builder.level, &[])?;
        let pack = |plain: &[u8], least| {
            let stored = ContentWriter::default().pack(plain, &how, least)?;
            self.spool.packed(&stored, plain.len())
        };
        let packed = packed.cloned().map_or_else(|| pack(dictionary, 0), Ok)?;
        let built = self.assemble(&packed)?;
        let Some(lacking @ 1..) = self.least_file_len()?.checked_sub(built.size()) else {
            return Ok(built);
        };
        // Readers would refuse so small a file for so much, so the dictionary is padded.
        let least = usize::try_from(lacking).map_or(usize::MAX, |lacking| {
            lacking.saturating_add(packed.stored.len())
        });
        let len = DICTIONARY_BYTES
            .check(least.max(dictionary.len()))
            .map_err(|fault| {
                fault.within("too many large entries are equal or nearly so; split the archive")
            })?;
        let padded = after_zeros(dictionary, len);
        self.assemble(&pack(&padded, least)?)
    }

    /// The shortest that the file may be, for its entries to be within the default size limit.
    fn least_file_len(&self) -> Result<u64> {
        let sizes = self.builder.entries.values().map(|(_, digest)| {
            let start = self.builder.contents[digest].cut_to(HEADER_BYTES).read()?;
            Ok(size_limit::counted(
                self.place(digest).size,
                is_compressed_blob(&start),
            ))
        });
        let mut sizes = sizes.collect::<Result<Vec<_>>>()?;
        let records = (self.builder.entries.values()).map(|entry| self.records.get(entry).1 as u64);
        sizes.extend(records.filter(|&len| len > 0));
        Ok(size_limit::least_file_len(&sizes))
    }

    fn place(&self, digest: &Digest) -> Placed {
        self.places[digest].expect("every content was placed")
    }

    fn assemble(&self, dictionary: &Packed) -> Result<Built> {
        let mut header = Header::new(self.records.blocks.len());
        let mut end = header.dictionary().offset + dictionary.stored.len() as u64;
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
            } = self.place(digest);
            (id.as_slice(), *kind, size, (group, member))
        });
        let own_parts = (self.builder.entries.values()).map(|entry| self.records.get(entry).0);
        let (items, own_parts) = (Vec::from_iter(items), Vec::from_iter(own_parts));
        let records = (&own_parts[..], &self.records.blocks[..]);
        let (index, entry_blocks) = index::write(&items, &groups, records, self.builder.level)?;
        header.stated = Stated {
            entries: (self.builder.len() as u32).into(),
            index_start: end.into(),
            file_len: (end + index.len() as u64).into(),
            dictionary_len: dictionary.len.into(),
            dictionary_stored_len: (dictionary.stored.len() as u32).into(),
            dictionary_checksum: dictionary.checksum.into(),
            entry_blocks: entry_blocks.into(),
            groups: (groups.len() as u32).into(),
            level: self.builder.level,
            ..header.stated
        };
        let mut pieces = alloc::vec![
            self.spool.keep(&header.to_bytes())?,
            dictionary.stored.clone()
        ];
        pieces.extend(
            self.groups
                .iter()
                .flatten()
                .map(|group| group.stored.clone()),
        );
        for part in index.chunks(1 << 20) {
            pieces.push(self.spool.keep(part)?);
        }
        Ok(Built(pieces))
    }
}
