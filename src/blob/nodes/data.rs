//! Decorations: those that [`VarData`] holds, which are predicted, and the others, which are records.

use super::columns::Columns;
use super::counts::Counts;
use super::generated_tables::DATA_SHAPES;
use super::observer::Observer;
use super::target::Targets;
use super::{Reader, Writer};
use crate::blob::envelope::Version;
use crate::blob::field::Field;
use crate::error::{Result, bail};
use crate::ir::check::Place;
use crate::ir::data::{FIELDS, QUALIFIERS};
use crate::ir::sparse::Key;
use crate::ir::{Decoration, Qualifier, Ref, Tag, VarData, grammar};

// An entry's first byte.
const STEP: Field = Field::first(2);
/// Every stated field has the value that [`History`] expects, so none follows.
const AS_EXPECTED: Field = STEP.then(1);
/// Which qualifiers and fields it has: one of the two below, or one of the trained shapes.
const SHAPE: Field = AS_EXPECTED.then(5);
const SHAPE_FOLLOWS: u32 = 0;
const SHAPE_AS_LAST: u32 = 1;
const FIRST_TRAINED_SHAPE: u32 = 2;
const _: () = assert!(FIRST_TRAINED_SHAPE + DATA_SHAPES.len() as u32 == SHAPE.max() + 1);

const OFFSET: usize = position(Decoration::Offset);
/// The fields that usually go up by one.
const COUNTING: u32 = 1 << position(Decoration::Location)
    | 1 << position(Decoration::Binding)
    | 1 << position(Decoration::SpecId);

const fn position(decoration: Decoration) -> usize {
    let mut field = 0;
    while FIELDS[field].1.number() != decoration.number() {
        field += 1;
    }
    field
}

/// Predicts the next entry's fields. A location, a binding or a specialization id is expected to be one
/// more than the last, and any other field the same. An offset is expected to repeat the last step: after
/// members at 0 and 16 comes 32. A struct's first member, whose `key.part` is 1, is expected at 0.
#[derive(Default)]
struct History {
    /// The last entry's qualifiers and stated fields.
    shape: (u32, u32),
    last: [u32; FIELDS.len()],
    offset_step: u32,
}

impl History {
    /// What a field that is written out is relative to.
    #[inline]
    fn base(&self, field: usize, key: Key) -> u32 {
        if field == OFFSET && key.part > 1 {
            self.last[OFFSET]
        } else {
            0
        }
    }

    #[inline]
    fn expected(&self, field: usize, key: Key) -> u32 {
        match field {
            OFFSET if key.part > 1 => self.last[field].wrapping_add(self.offset_step),
            OFFSET => 0,
            _ => self.last[field].wrapping_add(COUNTING >> field & 1),
        }
    }

    #[inline]
    fn record(&mut self, field: usize, key: Key, value: u32) {
        if field == OFFSET && key.part > 1 {
            self.offset_step = value.wrapping_sub(self.last[OFFSET]);
        }
        self.last[field] = value;
    }
}

impl<O: Observer> Writer<'_, O> {
    pub(super) fn write_data(&mut self, counts: &Counts) {
        let mut targets = Targets::new(counts);
        let mut history = History::default();
        for &(key, ref data) in &self.module.annotations.data.sorted {
            let step = targets.step_to(key);
            let shape = (data.qualifiers, data.stated);
            let shape_code = match DATA_SHAPES.iter().position(|&trained| trained == shape) {
                Some(index) => FIRST_TRAINED_SHAPE + index as u32,
                None if shape == history.shape => SHAPE_AS_LAST,
                None => SHAPE_FOLLOWS,
            };
            let is_expected = data
                .stated_fields()
                .all(|(field, value)| value == history.expected(field, key));
            self.output.byte(
                (SHAPE.put(shape_code) | AS_EXPECTED.put(is_expected.into()) | STEP.put(step.kind))
                    as u8,
            );
            self.observer.form("data step", step.kind);
            self.observer
                .form("data shape", shape_code.min(FIRST_TRAINED_SHAPE));
            self.observer.form("data expected", is_expected.into());
            targets.write_rest(&step, &mut self.output);
            if shape_code == SHAPE_FOLLOWS {
                self.output.varint(data.qualifiers);
                self.output.varint(data.stated);
            }
            history.shape = shape;
            for (field, value) in data.stated_fields() {
                if !is_expected {
                    self.output
                        .varint(value.wrapping_sub(history.base(field, key)));
                }
                history.record(field, key, value);
            }
        }
    }

    pub(super) fn write_notes(&mut self, counts: &Counts, columns: Option<&Columns>) {
        let (module, mut targets) = (self.module, Targets::new(counts));
        if let Some(columns) = columns {
            self.output.count(counts.notes - columns.len());
        }
        let is_record = |note: &_| !columns.is_some_and(|columns| columns.hold(module, note));
        for (key, note) in module
            .annotations
            .notes
            .sorted
            .iter()
            .filter(|note| is_record(note))
        {
            let step = targets.step_to(*key);
            self.observer.form("note step", step.kind);
            self.output.byte(step.kind as u8);
            targets.write_rest(&step, &mut self.output);
            self.write_cold_record(note, Place::Note);
        }
    }
}

impl Reader<'_> {
    pub(super) fn read_data(&mut self, counts: &Counts) -> Result<()> {
        let mut targets = Targets::new(counts);
        let mut history = History::default();
        for _ in 0..counts.data {
            let header = u32::from(self.input.byte()?);
            let key = targets.read(STEP.get(header), &mut self.input, false)?;
            history.shape = match SHAPE.get(header) {
                SHAPE_FOLLOWS => (self.input.varint()?, self.input.varint()?),
                SHAPE_AS_LAST => history.shape,
                code => DATA_SHAPES[(code - FIRST_TRAINED_SHAPE) as usize],
            };
            let data = VarData {
                qualifiers: history.shape.0,
                stated: history.shape.1,
                ..VarData::new()
            };
            // A value holds relaxed precision in its node's flags, never here.
            let is_flag = key.entity.is(Tag::Value) && data.has(Qualifier::RelaxedPrecision);
            if data.qualifiers >> QUALIFIERS.len() != 0
                || data.stated >> FIELDS.len() != 0
                || data.is_empty()
                || is_flag
            {
                bail!(
                    Malformed,
                    "data cannot have qualifiers {:#x} and fields {:#x}",
                    data.qualifiers,
                    data.stated
                );
            }
            let entries = &mut self.module.annotations.data.sorted;
            let newest = entries.len();
            // Push a blank and fill it in place. Copying a finished entry would read back the narrow stores
            // that had just filled it, which stalls the processor.
            entries.push(const { (Key::whole(Ref::NONE), VarData::new()) });
            let (stored_key, stored) = &mut entries[newest];
            *stored_key = key;
            (stored.qualifiers, stored.stated) = history.shape;
            let fields = &mut stored.fields;
            for field in grammar::bit_positions(data.stated) {
                fields[field] = match AS_EXPECTED.get(header) {
                    1 => history.expected(field, key),
                    _ => self.input.varint()?.wrapping_add(history.base(field, key)),
                };
                history.record(field, key, fields[field]);
            }
        }
        Ok(())
    }

    pub(super) fn read_notes(&mut self, counts: &Counts) -> Result<()> {
        let mut targets = Targets::new(counts);
        let records = match self.version {
            Version::One | Version::Two => counts.notes,
            Version::Three => self.input.varint()? as usize,
        };
        if records > counts.notes {
            bail!(Malformed, "more notes than the blob's counts state");
        }
        for _ in 0..records {
            let step = u32::from(self.input.byte()?);
            if step > STEP.max() {
                bail!(Malformed, "unknown step {step}");
            }
            let key = targets.read(step, &mut self.input, true)?;
            let note = self.read_record(Place::Note)?;
            self.module.annotations.notes.sorted.push((key, note));
        }
        Ok(())
    }
}
