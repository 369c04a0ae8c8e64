//! A block of the index that lists entries, sorted by id.
//!
//! An id leaves out the start that the one before it has, in the file and in memory too. From
//! version 2 on, each field is a column of its own and the block is compressed, so a numbered variant
//! takes about two bytes.

use alloc::vec::Vec;

use crate::error::Result;
use crate::limits::ENTRY_NAME_BYTES;
use crate::store::archive::EntryKind;
use crate::store::archive::content::{Content, ContentReader, check_lengths};
use nirpack_words::internal::fields::Fields;

/// How many entries a block may have.
#[cfg(feature = "archive")]
pub(super) const MOST: usize = 256;
/// How many all blocks of version 1 have, but the last.
pub(super) const IN_VERSION_1: usize = 32;

/// No block of either kind is shorter.
pub(super) const LEAST_LEN: u64 = 7;
/// Were blocks longer, each row of a forged table could have the whole index checksummed. It is
/// reached in version 1, by the longest ids with five numbers of ten bytes, a kind and a checksum.
pub(super) const MOST_LEN: usize = IN_VERSION_1 * (1 + ENTRY_NAME_BYTES.max + 55);
/// The most bytes that the ids of a block of version 2 spell out to.
pub(super) const MOST_SPELLED: usize = 1 << 14;

/// The kinds, at their stored codes.
const KINDS: [EntryKind; 3] = [EntryKind::Bytes, EntryKind::Module, EntryKind::RawSpirv];

#[derive(Clone, Copy)]
pub(in crate::store::archive) enum Whereabouts {
    /// As version 1 stores every entry.
    Alone(Content),
    Member {
        group: u32,
        member: u8,
    },
}

#[derive(Clone, Copy)]
pub(in crate::store::archive) struct Listed {
    pub(in crate::store::archive) kind: EntryKind,
    pub(in crate::store::archive) size: u32,
    pub(in crate::store::archive) place: Whereabouts,
}

/// A verified block. It is never empty, and its ids ascend.
#[derive(Clone, Default)]
pub(in crate::store::archive) struct EntryBlock {
    /// For each id: how much of the one before it shares, and the length of the rest.
    lengths: Vec<(u16, u16)>,
    rests: Vec<u8>,
    listed: Vec<Listed>,
}

/// The id that starts a block of either version. It is empty if the bytes are none.
pub(super) fn first_id(block: &[u8]) -> &[u8] {
    read_id(&mut Fields(block)).map_or(&[], |(_, id)| id)
}

fn read_id<'a>(fields: &mut Fields<'a>) -> Option<(usize, &'a [u8])> {
    let (shared, len) = (fields.number()?, fields.number()?);
    Some((shared, fields.bytes(len)?))
}

fn read_kind(fields: &mut Fields<'_>) -> Option<EntryKind> {
    KINDS.get(usize::from(fields.byte()?)).copied()
}

/// An entry's stored id, its kind, its size, and its group and its place in that.
#[cfg(feature = "archive")]
pub(super) type Item<'a> = (&'a [u8], EntryKind, u32, (u32, u8));

/// Between one and [`MOST`] entries, whose ids ascend.
#[cfg(feature = "archive")]
pub(super) fn write(
    entries: &[Item<'_>],
    pack: impl FnOnce(&[u8]) -> Result<Vec<u8>>,
) -> Result<Vec<u8>> {
    use nirpack_words::internal::fields::{write_number, write_step};

    let (mut start, mut columns) = (Vec::new(), [const { Vec::new() }; 5]);
    let [ids, kinds, groups, members, sizes] = &mut columns;
    let (mut last_id, mut last_group, mut last_size): (&[u8], _, _) = (&[], 0, 0);
    for &(id, kind, size, (group, member)) in entries {
        let out = if last_id.is_empty() {
            &mut start
        } else {
            &mut *ids
        };
        let shared = shared_len(id, last_id);
        write_number(out, shared as u64);
        write_number(out, (id.len() - shared) as u64);
        out.extend_from_slice(&id[shared..]);
        kinds.push(KINDS.iter().take_while(|&&other| other != kind).count() as u8);
        write_step(groups, last_group, group);
        members.push(member);
        write_step(sizes, last_size, size);
        (last_id, last_group, last_size) = (id, group, size);
    }
    let plain = columns.concat();
    start.push((entries.len() - 1) as u8);
    write_number(&mut start, plain.len() as u64);
    Ok([start, pack(&plain)?].concat())
}

fn shared_len(one: &[u8], other: &[u8]) -> usize {
    one.iter().zip(other).take_while(|(a, b)| a == b).count()
}

impl EntryBlock {
    pub(super) fn read(bytes: &[u8]) -> Result<Option<Self>> {
        let (mut block, mut fields, mut id) = (Self::default(), Fields(bytes), Vec::new());
        let mut start = || {
            block.add_id(&mut fields, &mut id)?;
            let (others, len) = (fields.byte()?, fields.number()?);
            // At least a byte for each entry, or a small file could list too many.
            (len <= MOST_LEN && fields.0.len() > others.into()).then_some((others, len))
        };
        let Some((others, len)) = start() else {
            return Ok(None);
        };
        check_lengths(len, fields.0.len(), 0)?;
        let mut unpacker = ContentReader::default();
        let columns = Fields(unpacker.unpack(fields.0, len, None)?);
        Ok(block.read_columns(columns, others.into(), id))
    }

    fn read_columns(
        mut self,
        mut fields: Fields<'_>,
        others: usize,
        mut id: Vec<u8>,
    ) -> Option<Self> {
        let mut spelled = id.len();
        for _ in 0..others {
            self.add_id(&mut fields, &mut id)?;
            spelled += id.len();
        }
        let (mut kinds, mut group, mut size) = (Fields(fields.bytes(others + 1)?), 0, 0);
        let groups = (0..=others).map(|_| fields.step(group).inspect(|&next| group = next));
        let groups: Vec<u32> = groups.collect::<Option<_>>()?;
        for (group, &member) in groups.into_iter().zip(fields.bytes(others + 1)?) {
            size = fields.step(size)?;
            self.listed.push(Listed {
                kind: read_kind(&mut kinds)?,
                size,
                place: Whereabouts::Member { group, member },
            });
        }
        (fields.0.is_empty() && spelled <= MOST_SPELLED).then_some(self)
    }

    /// `left` counts the entries of this block and of all later ones.
    pub(super) fn read_version_1(bytes: &[u8], left: usize) -> Option<Self> {
        let (mut block, mut fields) = (Self::default(), Fields(bytes));
        let (mut id, mut last_end) = (Vec::new(), 0);
        for _ in 0..left.min(IN_VERSION_1) {
            block.add_id(&mut fields, &mut id)?;
            let kind = read_kind(&mut fields)?;
            let content = Content {
                offset: fields.step(last_end)?,
                len: fields.number()?,
                stored_len: fields.number()?,
                checksum: fields.checksum()?,
            };
            last_end = content.end();
            block.listed.push(Listed {
                kind,
                size: content.len,
                place: Whereabouts::Alone(content),
            });
        }
        fields.0.is_empty().then_some(block)
    }

    /// Reads the id that follows `id`, and spells it there.
    fn add_id(&mut self, fields: &mut Fields<'_>, id: &mut Vec<u8>) -> Option<()> {
        let (shared, rest) = read_id(fields)?;
        let ascends = rest.first() > id.get(shared..)?.first();
        if !ascends || shared + rest.len() > 1 + ENTRY_NAME_BYTES.max {
            return None;
        }
        id.truncate(shared);
        id.extend_from_slice(rest);
        self.lengths.push((shared as u16, rest.len() as u16));
        self.rests.extend_from_slice(rest);
        Some(())
    }

    pub(super) fn first_id(&self) -> &[u8] {
        &self.rests[..self.lengths[0].1.into()]
    }

    /// For each entry: how much of the id before it its own shares, the rest, and what is listed.
    pub(in crate::store::archive) fn each(&self) -> impl Iterator<Item = (usize, &[u8], &Listed)> {
        let mut rests = &self.rests[..];
        let lengths = self.lengths.iter().zip(&self.listed);
        lengths.map_while(move |(&(shared, len), listed)| {
            Some((shared.into(), rests.split_off(..len.into())?, listed))
        })
    }

    /// Gives the position of `id` too. It spells no id out. While `abc` is sought, `aba` matches two bytes. An id that shares three
    /// with that cannot do better, and one that shares only one is past `abc`.
    pub(super) fn find(&self, id: &[u8]) -> Option<(usize, Listed)> {
        let mut matched = 0;
        for (position, (shared, rest, &listed)) in self.each().enumerate() {
            if shared < matched {
                break;
            } else if shared == matched {
                matched += shared_len(rest, &id[matched..]);
                if matched == id.len() && matched == shared + rest.len() {
                    return Some((position, listed));
                }
            }
        }
        None
    }
}
