//! Writing a record, row by row.

use super::Parts;
use super::schema::{Amount, Column, Table, Word};
use crate::blob::fields::{write_number, write_piece};
use crate::blob::varint;
use crate::error::Result;
use crate::limits::RECORD_ROWS;
use alloc::vec::Vec;

/// What a row has in one column.
#[derive(Clone, Copy)]
pub enum Cell<'a> {
    Absent,
    Number(u64),
    Text(&'a str),
}

macro_rules! cells_of_numbers {
    ($($number:ty),*) => {
        $(impl From<$number> for Cell<'_> {
            fn from(number: $number) -> Self {
                Self::Number(number as u64)
            }
        })*
    };
}

cells_of_numbers!(u8, u32, u64, usize);

/// A flag is present only if it is set.
impl From<bool> for Cell<'_> {
    fn from(flag: bool) -> Self {
        flag.then_some(1u8).into()
    }
}

impl<'a> From<&'a str> for Cell<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

impl<T: Into<Self>> From<Option<T>> for Cell<'_> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Absent, Into::into)
    }
}

#[derive(Default)]
struct TableWriter {
    rows: usize,
    text_columns: u32,
    numbers: Vec<u8>,
    text: Vec<u8>,
}

/// Gathers the cells of a row with [`set`](Self::set), until [`end_row`](Self::end_row).
pub struct RecordWriter<'a> {
    tables: [TableWriter; Table::COUNT],
    row: [Cell<'a>; Column::MOST],
    present: u32,
    words: Vec<u8>,
    last_word: u32,
    used: Vec<u8>,
}

impl Default for RecordWriter<'_> {
    fn default() -> Self {
        Self {
            tables: Default::default(),
            row: [Cell::Absent; Column::MOST],
            present: 0,
            words: Vec::new(),
            last_word: 0,
            used: Vec::new(),
        }
    }
}

impl<'a> RecordWriter<'a> {
    pub fn set(&mut self, Column(column): Column, cell: impl Into<Cell<'a>>) -> &mut Self {
        let cell = cell.into();
        self.present |= u32::from(!matches!(cell, Cell::Absent)) << column;
        self.row[usize::from(column)] = cell;
        self
    }

    /// Leaves out a number that is 0.
    pub fn set_count(&mut self, column: Column, count: usize) -> &mut Self {
        self.set(column, (count > 0).then_some(count))
    }

    /// Takes `column` for the value, and the next for where it comes from.
    pub fn set_amount(&mut self, column: Column, amount: Option<Amount>) -> &mut Self {
        let source = |amount: Amount| match amount.spec_id {
            Some(id) => 2 + u64::from(id),
            None => amount.is_specialized.into(),
        };
        self.set(column, amount.and_then(|amount| amount.value))
            .set(column.after(1), amount.map(source))
    }

    pub fn end_row(&mut self, table: Table) {
        let (table, mut present) = (&mut self.tables[table as usize], self.present);
        table.rows += 1;
        write_number(&mut table.numbers, present.into());
        while present != 0 {
            let column = present.trailing_zeros();
            match self.row[column as usize] {
                Cell::Absent => {}
                Cell::Number(number) => write_number(&mut table.numbers, number),
                Cell::Text(text) => {
                    table.text_columns |= 1 << column;
                    write_number(&mut table.numbers, text.len() as u64);
                    table.text.extend_from_slice(text.as_bytes());
                    table.text.push(0);
                }
            }
            present &= present - 1;
        }
        self.present = 0;
    }

    /// Adds to the own part's list of words.
    pub fn word(&mut self, word: Option<Word>) -> &mut Self {
        let code = word.map_or(0, |Word { index, is_shared }| {
            let last = core::mem::replace(&mut self.last_word, index);
            1 + (varint::zigzag(i64::from(index) - i64::from(last)) << 1 | u64::from(is_shared))
        });
        write_number(&mut self.words, code);
        self
    }

    /// Puts their number in `column`, and the flags in the own part.
    pub fn set_used(&mut self, column: Column, members: &[bool]) -> &mut Self {
        let byte =
            |flags: &[bool]| (flags.iter()).rfold(0, |byte, &flag| byte << 1 | u8::from(flag));
        self.used.extend(members.chunks(8).map(byte));
        self.set_count(column, members.len())
    }

    pub fn finish(&self) -> Result<Vec<u8>> {
        let (mut description, mut own) = (Vec::new(), Vec::new());
        let last = self.tables.iter().rposition(|table| table.rows > 0);
        for table in &self.tables[..last.map_or(0, |last| last + 1)] {
            write_number(&mut description, RECORD_ROWS.check(table.rows)? as u64);
            if table.rows > 0 {
                write_number(&mut description, table.text_columns.into());
                write_piece(&mut description, &table.numbers);
                write_piece(&mut description, &table.text);
            }
        }
        write_piece(&mut own, &self.words);
        write_piece(&mut own, &self.used);
        let (description, own) = (&description[..], &own[..]);
        Parts { description, own }.to_record()
    }
}
