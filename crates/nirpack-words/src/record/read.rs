//! Reading a record, table by table.
//!
//! Invariant: a getter of [`Row`] never fails. One that meets a fault notes it and gives a harmless
//! value, and [`Record::each`] then ends with an error.

use super::Parts;
use super::schema::{Amount, Column, Table, Word};
use crate::blob::fields::Fields;
use crate::blob::varint;
use crate::error::{Error, Result, error};
use crate::limits::RECORD_ROWS;
use alloc::vec::Vec;

#[derive(Clone, Copy, Default)]
struct StoredTable<'a> {
    rows: usize,
    text_columns: u64,
    numbers: &'a [u8],
    text: &'a [u8],
}

/// A record whose tables were found. Read those that you need in the order that they are stored,
/// since the own part's lists are taken from the front.
pub struct Record<'a> {
    tables: [StoredTable<'a>; Table::COUNT],
    row: Row<'a>,
}

/// The row that is being read, and what is left of the own part.
#[derive(Default)]
pub struct Row<'a> {
    present: u64,
    /// For text: its start in the high half, and its length in the low half.
    values: [u64; Column::MOST],
    text: &'a str,
    is_faulty: bool,
    words: Fields<'a>,
    last_word: u32,
    used: Fields<'a>,
}

#[inline(never)]
fn read_table<'a>(fields: &mut Fields<'a>) -> Option<StoredTable<'a>> {
    let rows = fields.number()?;
    if rows == 0 {
        return Some(StoredTable::default());
    }
    let table = StoredTable {
        rows,
        text_columns: fields.number()?,
        numbers: fields.piece()?,
        text: fields.piece()?,
    };
    (rows <= table.numbers.len()).then_some(table)
}

impl<'a> Record<'a> {
    pub fn new(parts: Parts<'a>) -> Result<Self> {
        let (mut description, mut own) = (Fields(parts.description), Fields(parts.own));
        let (Some(words), Some(used)) = (own.piece(), own.piece()) else {
            return Err(error!(Malformed, "the record ends inside its own part"));
        };
        let mut tables = [StoredTable::default(); Table::COUNT];
        for (number, table) in tables.iter_mut().enumerate() {
            if description.0.is_empty() {
                break;
            }
            *table = read_table(&mut description)
                .ok_or_else(|| error!(Malformed, "table {number} of the record is cut short"))?;
            RECORD_ROWS.check(table.rows)?;
        }
        let row = Row {
            words: Fields(words),
            used: Fields(used),
            ..Row::default()
        };
        Ok(Self { tables, row })
    }

    #[inline]
    pub fn rows(&self, table: Table) -> usize {
        self.tables[table as usize].rows
    }

    /// How many flags [`Row::used`] can still give.
    #[inline]
    pub fn most_used(&self) -> usize {
        8 * self.row.used.0.len()
    }

    /// The highest index among the own part's words.
    pub fn furthest_word(mut self) -> Option<u32> {
        let mut furthest = None;
        while !self.row.words.0.is_empty() && !self.row.is_faulty {
            furthest = furthest.max(self.row.word().map(|word| word.index));
        }
        furthest
    }

    /// What `read` makes of each row.
    #[inline]
    pub fn list<T>(
        &mut self,
        table: Table,
        mut read: impl FnMut(&mut Row<'a>) -> T,
    ) -> Result<Vec<T>> {
        let mut items = Vec::with_capacity(self.rows(table));
        self.each(table, |row| items.push(read(row)))
            .map(|()| items)
    }

    /// Calls `read` on each row.
    #[inline]
    pub fn each(&mut self, table: Table, mut read: impl FnMut(&mut Row<'a>)) -> Result<()> {
        self.walk(table, &mut read)
    }

    /// One copy for all tables, since the C runtime has a budget of bytes. The longer getters of a row stay
    /// out of line for the same reason.
    #[inline(never)]
    fn walk(&mut self, table: Table, read: &mut dyn FnMut(&mut Row<'a>)) -> Result<()> {
        let (stored, row) = (self.tables[table as usize], &mut self.row);
        if stored.rows == 0 {
            return Ok(());
        }
        row.text = str::from_utf8(stored.text).map_err(|_| faulty(table, 0))?;
        let (mut numbers, mut text_end) = (Fields(stored.numbers), 0);
        for number in 0..stored.rows {
            if row
                .load(&mut numbers, stored.text_columns, &mut text_end)
                .is_some()
            {
                read(row);
                if !row.is_faulty {
                    continue;
                }
            }
            return Err(faulty(table, number));
        }
        Ok(())
    }
}

#[cold]
fn faulty(table: Table, row: usize) -> Error {
    error!(
        Malformed,
        "row {row} of the record's {table:?} is not well formed"
    )
}

impl<'a> Row<'a> {
    fn load(&mut self, from: &mut Fields<'_>, text_columns: u64, text_end: &mut u32) -> Option<()> {
        // A copy stays in registers.
        let mut numbers = Fields(from.0);
        self.present = numbers.number()?;
        let mut left = self.present;
        while left != 0 {
            let (column, mut value) = (left.trailing_zeros(), numbers.number::<u64>()?);
            if text_columns >> column & 1 != 0 {
                let start = *text_end;
                *text_end = start.checked_add(value.try_into().ok()?)?.checked_add(1)?;
                value |= u64::from(start) << 32;
            }
            if let Some(slot) = self.values.get_mut(column as usize) {
                *slot = value;
            }
            left &= left - 1;
        }
        *from = numbers;
        Some(())
    }

    /// Notes a fault if `value` is `None`, and passes it on.
    #[inline]
    pub fn check<T>(&mut self, value: Option<T>) -> Option<T> {
        self.is_faulty |= value.is_none();
        value
    }

    #[inline]
    pub fn flag(&self, Column(column): Column) -> bool {
        self.present >> column & 1 != 0
    }

    #[inline]
    pub fn wide(&self, column: Column) -> Option<u64> {
        (self.flag(column)).then(|| self.values[usize::from(column.0) % Column::MOST])
    }

    #[inline(never)]
    pub fn number(&mut self, column: Column) -> Option<u32> {
        let number = self.wide(column)?;
        self.check(number.try_into().ok())
    }

    /// `u32::MAX` stands for a number that is absent or does not fit.
    #[inline(never)]
    pub fn saturated(&self, column: Column) -> u32 {
        (self.wide(column).and_then(|number| number.try_into().ok())).unwrap_or(u32::MAX)
    }

    /// A number that counts as 0 if it is absent.
    #[inline(never)]
    pub fn count(&mut self, column: Column) -> u32 {
        self.number(column).unwrap_or(0)
    }

    /// A number that must be below `bound`.
    #[inline(never)]
    pub fn index(&mut self, column: Column, bound: usize) -> Option<usize> {
        let index = self.number(column)? as usize;
        self.check((index < bound).then_some(index))
    }

    /// An [index](Self::index) that must be present.
    #[inline(never)]
    pub fn needed_index(&mut self, column: Column, bound: usize) -> Option<usize> {
        let index = self.index(column, bound);
        self.check(index)
    }

    /// In the record's bytes, a NUL follows it.
    #[inline(never)]
    pub fn text(&mut self, column: Column) -> Option<&'a str> {
        let place = self.wide(column)?;
        let rest = self.text.get((place >> 32) as usize..);
        let split = rest.and_then(|rest| rest.split_at_checked(place as u32 as usize));
        let (text, _) = self.check(split.filter(|(_, after)| after.starts_with('\0')))?;
        Some(text)
    }

    #[inline(never)]
    pub fn amount(&mut self, column: Column) -> Option<Amount> {
        let source = self.wide(column.after(1))?;
        Some(Amount {
            value: self.wide(column),
            is_specialized: source > 0,
            spec_id: (source.checked_sub(2)).and_then(|id| self.check(id.try_into().ok())),
        })
    }

    /// The next of the own part's words.
    #[inline(never)]
    pub fn word(&mut self) -> Option<Word> {
        let code = self.words.number::<u64>();
        let code = self.check(code)?.checked_sub(1)?;
        let index = i64::from(self.last_word) + varint::unzigzag(code >> 1);
        self.last_word = self.check(index.try_into().ok())?;
        Some(Word {
            index: self.last_word,
            is_shared: code & 1 != 0,
        })
    }

    /// For as many members as `column` counts, whether each is used.
    #[inline]
    pub fn used(&mut self, column: Column) -> impl ExactSizeIterator<Item = bool> + use<'a> {
        let count = self.count(column) as usize;
        let bytes = self.used.bytes(count.div_ceil(8));
        let bytes = self.check(bytes).unwrap_or_default();
        (0..count.min(8 * bytes.len())).map(|member| bytes[member / 8] >> (member % 8) & 1 != 0)
    }
}
