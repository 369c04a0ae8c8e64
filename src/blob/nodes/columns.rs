//! Metadata that many values have under one name, from version 3 on: the result of an analysis.
//!
//! A column is the name, its distinct texts, a bitmap of the values that have it, and for each of those
//! the number of its text, in as few bits as the texts need. So `uniform` with one text takes a bit for
//! each value, and `divergent` with two takes two.

use super::counts::Counts;
use super::observer::Observer;
use super::record::too_many_operands;
use super::{Reader, Writer};
use crate::blob::bytes::{Input, malformed};
use crate::error::Result;
use crate::ir::shape::Slot;
use crate::ir::sparse::Key;
use crate::ir::{Flags, Module, Node, Op, Ref, Span, Tag};
use alloc::vec::Vec;

/// Fewer marks than this stay records, and so need no version 3.
const FEWEST_MARKS: usize = 4;
/// So do marks that are further apart than this on average. A record takes about seven bytes.
const WIDEST_GAP: usize = 32;

/// A value's metadata under one name.
#[derive(Clone, Copy)]
struct Mark {
    name: Ref,
    value: u32,
    text: Ref,
}

impl Mark {
    fn of(module: &Module, (key, note): &(Key, Node)) -> Option<Self> {
        match *module.words(note) {
            [name, text] if note.op == Op::Metadata && key.entity.is(Tag::Value) => Some(Self {
                name,
                value: key.entity.payload(),
                text,
            }),
            _ => None,
        }
    }
}

/// The notes that are written as columns, sorted by name and then by value.
#[derive(Default)]
pub(super) struct Columns(Vec<Mark>);

impl Columns {
    pub(super) fn choose(module: &Module) -> Self {
        let notes = module.annotations.notes.sorted.iter();
        let flagged = |note| Some((Mark::of(module, note)?, note.1.flags));
        let mut marks: Vec<(Mark, Flags)> = notes.filter_map(flagged).collect();
        crate::sort::by_number(&mut marks, |(mark, _)| mark.name.0);
        let suits_column = |marks: &&[(Mark, Flags)]| {
            let span = marks[marks.len() - 1].0.value - marks[0].0.value;
            marks.len() >= FEWEST_MARKS.max(span as usize / WIDEST_GAP)
                && marks.iter().all(|&(_, flags)| flags == Flags::NONE)
                && marks.is_sorted_by(|one, next| one.0.value < next.0.value)
        };
        let by_name = marks.chunk_by(|one, other| one.0.name == other.0.name);
        Self(
            by_name
                .filter(suits_column)
                .flatten()
                .map(|row| row.0)
                .collect(),
        )
    }

    /// How many notes they hold.
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn hold(&self, module: &Module, note: &(Key, Node)) -> bool {
        Mark::of(module, note).is_some_and(|mark| {
            self.0
                .binary_search_by_key(&mark.name, |held| held.name)
                .is_ok()
        })
    }
}

/// The bits that tell so many texts apart: none for one, and 2 for three or four.
fn bits_for(texts: usize) -> usize {
    texts.next_power_of_two().trailing_zeros() as usize
}

impl<O: Observer> Writer<'_, O> {
    pub(super) fn write_columns(&mut self, columns: &Columns) {
        for marks in columns.0.chunk_by(|one, other| one.name == other.name) {
            let mut texts: Vec<Ref> = marks.iter().map(|mark| mark.text).collect();
            texts.dedup();
            crate::sort::by_number(&mut texts, |text| text.0);
            texts.dedup();
            self.write_operand(Slot::Str, marks[0].name);
            self.output.count(texts.len());
            (texts.iter()).for_each(|&text| self.write_operand(Slot::Str, text));

            let (first, width) = (marks[0].value, bits_for(texts.len()));
            let bitmap_bytes = (marks[marks.len() - 1].value - first) as usize / 8 + 1;
            let mut bytes = alloc::vec![0u8; bitmap_bytes + (marks.len() * width).div_ceil(8)];
            let mut set = |bit: usize, is_on: bool| bytes[bit / 8] |= u8::from(is_on) << (bit % 8);
            for (index, mark) in marks.iter().enumerate() {
                set((mark.value - first) as usize, true);
                let (number, start) = (
                    texts.partition_point(|&text| text < mark.text),
                    8 * bitmap_bytes + index * width,
                );
                (0..width).for_each(|bit| set(start + bit, number >> bit & 1 == 1));
            }
            self.output.varint(first);
            self.output.count(bitmap_bytes);
            self.output.bytes(&bytes);
            self.observer.form("column texts", (width > 0).into());
        }
    }
}

impl Reader<'_> {
    /// Reads columns until the module has all its notes, and sorts those.
    pub(super) fn read_columns(&mut self, counts: &Counts) -> Result<()> {
        let mut is_sorted = true;
        while let read = self.module.annotations.notes.sorted.len()
            && read < counts.notes
        {
            self.read_column(counts)?;
            let notes = &self.module.annotations.notes.sorted;
            is_sorted &= read == 0 || notes[read - 1].0 <= notes[read].0;
        }
        if !is_sorted {
            crate::sort::by_number(&mut self.module.annotations.notes.sorted, |note| {
                note.0.order()
            });
        }
        Ok(())
    }

    fn read_column(&mut self, counts: &Counts) -> Result<()> {
        let name = self.read_operand(Slot::Str)?;
        self.scratch.texts.clear();
        for _ in 0..self.input.varint()? {
            let text = self.read_operand(Slot::Str)?;
            self.scratch.texts.push(text);
        }
        let (first, bitmap_bytes) = (self.input.varint()?, self.input.varint()?);
        let bitmap = self.input.take(bitmap_bytes as usize)?;
        // The last byte has the last value, which makes one check of the range enough.
        let Some(last) = bitmap.last().and_then(|byte| byte.checked_ilog2()) else {
            return Err(malformed("a column's bitmap does not end with a value"));
        };
        let last = u64::from(first) + 8 * u64::from(bitmap_bytes - 1) + u64::from(last);
        let window = |bytes, position| Input::<crate::Error>::at(bytes, position).window();
        let words = (0..bitmap.len())
            .step_by(8)
            .map(|position| window(bitmap, position));
        let (notes, texts) = (
            &mut self.module.annotations.notes.sorted,
            &self.scratch.texts,
        );
        let marks = words
            .clone()
            .map(|word| u64::from(word.count_ones()))
            .sum::<u64>();
        if last >= counts.values() as u64 || marks > (counts.notes - notes.len()) as u64 {
            return Err(malformed(
                "a column has more values than the blob's counts state",
            ));
        }
        let (marks, width) = (marks as usize, bits_for(texts.len()));
        let numbers = self.input.take((marks * width).div_ceil(8))?;
        let start = self.operands_read as usize;
        let Some(pool) = self.module.operands[start..].get_mut(..2 * marks) else {
            return Err(too_many_operands());
        };

        for (index, pair) in pool.as_chunks_mut().0.iter_mut().enumerate() {
            let bit = index * width;
            let number = match width {
                0 => 0,
                _ => window(numbers, bit / 8) >> (bit % 8) & ((1 << width) - 1),
            };
            let Some(&text) = texts.get(number as usize) else {
                return Err(malformed("a column names a text that it lacks"));
            };
            *pair = [name, text];
        }
        for (index, mut word) in words.enumerate() {
            let (base, start) = (first + 64 * index as u32, self.operands_read);
            self.operands_read += 2 * word.count_ones();
            notes.extend((0..word.count_ones()).map(move |mark| {
                let value = base + word.trailing_zeros();
                word &= word - 1;
                let note = Node {
                    op: Op::Metadata,
                    flags: Flags::NONE,
                    ty: Ref::NONE,
                    operands: Span {
                        start: start + 2 * mark,
                        len: 2,
                    },
                };
                (Key::whole(Ref(value)), note)
            }));
        }
        Ok(())
    }
}
