//! Source locations. Each run of values with the same location is one entry. Functions follow in the same way.

use super::observer::Observer;
use super::{Reader, Writer};
use crate::blob::field::Field;
use crate::error::{Result, bail};
use crate::ir::Str;
use crate::ir::location::{Location, Locations, PlaceId};
use crate::ir::shape::Slot;
use alloc::vec::Vec;
use nirpack_words::internal::varint::{unzigzag, zigzag};

// A run's header, a varint. A header of 0 ends the table.
const CHANGE: Field = Field::first(2);
const LENGTH: Field = CHANGE.then(30);

// What follows the header: nothing for a run with no location; the step to the new line; that and the
// column; or those and the file.
const NOWHERE: u32 = 0;
const LINE: u32 = 1;
const COLUMN: u32 = 2;
const FILE: u32 = 3;

impl<O: Observer> Writer<'_, O> {
    pub(super) fn write_lines(&mut self, table: &[PlaceId]) {
        let mut last: Option<Location> = None;
        for run in table.chunk_by(|a, b| a == b) {
            let location = self.module.locations.get(run, 0);
            let change = match (location, last) {
                (None, _) => NOWHERE,
                (Some(new), Some(old)) if new.file == old.file => {
                    if new.column == old.column {
                        LINE
                    } else {
                        COLUMN
                    }
                }
                _ => FILE,
            };
            self.output
                .varint(LENGTH.put(run.len() as u32) | CHANGE.put(change));
            self.observer.form("line change", change);
            let Some(location) = location else { continue };
            let step = location.line.wrapping_sub(last.map_or(0, |last| last.line));
            self.output.varint(zigzag(step.cast_signed().into()) as u32);
            if change >= COLUMN {
                self.output.varint(location.column);
            }
            if change == FILE {
                self.write_operand(Slot::Str, location.file);
            }
            last = Some(location);
        }
        self.output.byte(0);
    }
}

impl Reader<'_> {
    /// Fills one of the two tables, which may have `limit` entries.
    pub(super) fn read_lines(
        &mut self,
        table: fn(&mut Locations) -> &mut Vec<PlaceId>,
        limit: usize,
    ) -> Result<()> {
        let mut last: Option<Location> = None;
        while let header @ 1.. = self.input.varint()? {
            let change = CHANGE.get(header);
            let start = table(&mut self.module.locations).len();
            let end = start + LENGTH.get(header) as usize;
            if end > limit || end == start {
                bail!(
                    Malformed,
                    "a run of locations is empty, or passes what there is to locate"
                );
            }
            if change != NOWHERE {
                let line = last
                    .map_or(0, |last| last.line)
                    .wrapping_add(unzigzag(self.input.varint()?.into()) as u32);
                let column = if change >= COLUMN {
                    self.input.varint()?
                } else {
                    last.map_or(0, |last| last.column)
                };
                let file = match last {
                    _ if change == FILE => Str(self.read_operand(Slot::Str)?.payload()),
                    Some(last) => last.file,
                    None => bail!(Malformed, "the first location has no file"),
                };
                last = Some(Location { file, line, column });
            }
            let place = self
                .module
                .locations
                .add(last.filter(|_| change != NOWHERE));
            let table = table(&mut self.module.locations);
            table.reserve_exact(limit - start);
            table.resize(end, place);
        }
        Ok(())
    }
}
