//! The table of names. An entry is a [target](super::target) and a string.

use super::band::FRESH_STRING;
use super::counts::Counts;
use super::observer::Observer;
use super::operand::read_wide;
use super::target::{LastTarget, Targets};
use super::{Reader, Writer};
use crate::blob::field::Field;
use crate::error::{Result, bail};
use crate::ir::Str;
use crate::ir::shape::Slot;

// An entry's first byte.
const STEP: Field = Field::first(2);
/// The name is the first string that has not been used yet. Otherwise its index follows.
const FRESH: Field = STEP.then(1);
const UNUSED: Field = FRESH.then(5);

impl<O: Observer> Writer<'_, O> {
    pub(super) fn write_names(&mut self, counts: &Counts) {
        let mut targets = Targets::new(counts);
        for &(key, name) in &self.module.annotations.names.sorted {
            let step = targets.step_to(key);
            let is_fresh = self.anchors.note_string_use(name.into());
            self.output
                .byte((FRESH.put(is_fresh.into()) | STEP.put(step.kind)) as u8);
            self.observer.form("name step", step.kind);
            self.observer.form("name fresh", is_fresh.into());
            self.observer
                .form("name target", key.entity.tag_index() as u32);
            targets.write_rest(&step, &mut self.output);
            if !is_fresh {
                self.output.varint(name.0);
            }
        }
    }
}

impl Reader<'_> {
    pub(super) fn read_names(&mut self, counts: &Counts) -> Result<()> {
        let mut targets = LastTarget::new(counts);
        for _ in 0..counts.names {
            let header = u32::from(self.input.byte()?);
            if UNUSED.get(header) != 0 {
                bail!(Malformed, "unknown bits in a name's header {header:#x}");
            }
            let key = targets.read(STEP.get(header), &mut self.input, counts, true)?;
            let name = match FRESH.get(header) {
                1 => (self.operand_reader().0).read_coded(Slot::Str, FRESH_STRING.first)?,
                _ => read_wide(&mut self.input, &mut self.anchors, Slot::Str)?,
            };
            self.module
                .annotations
                .names
                .sorted
                .push((key, Str(name.payload())));
        }
        Ok(())
    }
}
