//! The reader's fast path for code: a function for each first byte of a record. Declarations gain too
//! little from that, so one loop reads them.
//!
//! The first byte is usually a template's number. Each function is compiled with its template as a
//! constant, so the one for "`load_deref` of the previous value, type derived" reads no further byte and
//! has no loop. It handles operands of one byte, and leaves any other to the general reader in `record`.

use super::Reader;
use super::anchor::Anchors;
use super::record::{misplaced, too_many_operands};
use super::template::{self, MAX_OPERANDS, TYPE_FIELD, Template, TypeForm};
use crate::blob::bytes::Input;
use crate::error::Result;
use crate::ir::check::Place;
use crate::ir::{OpKind, Ref};

/// Reads the rest of a record whose first byte was read, and stores it. It may go on to read as
/// many more records as its second argument says.
type Continuation = fn(&mut Reader<'_>, u32) -> Result<()>;

/// The most records that are read before control returns to the caller's loop. Each function ends by
/// calling the next record's, which the optimizer makes a jump, so the processor predicts what follows
/// each template apart. Without the optimizer those stay calls, and this bounds the stack.
const MAX_RUN: u32 = 32;

/// For each first byte, `$read` with that byte as a constant. The compiler then folds the template
/// into straight code, and a record costs one unpredictable jump.
macro_rules! by_first_byte {
    ($read:ident) => {
        by_first_byte!($read: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($read:ident: $($high:literal)*) => {
        [$(by_first_byte!($read, $high: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)),*]
    };
    ($read:ident, $high:literal: $($low:literal)*) => {
        [$($read::<{ $high * 16 + $low }>),*]
    };
}

static READ_CODE: [[Continuation; 16]; 16] = by_first_byte!(continue_code);

fn continue_code<const FIRST: u8>(reader: &mut Reader<'_>, more: u32) -> Result<()> {
    match const { template::get(Place::Code, FIRST) } {
        Some(template) => reader.read_templated(&template, FIRST, more),
        None => reader.read_long_record(FIRST, Place::Code),
    }
}

/// Reads a field if its code is the whole operand. Otherwise it consumes nothing and moves no anchor.
#[inline(always)]
fn near_field(
    input: &mut Input<'_>,
    anchors: &mut Anchors,
    template: &Template,
    field: usize,
) -> Option<Ref> {
    let (slot, is_open) = (template.slots[field], template.open[field] != 0);
    let code = if is_open {
        *input.bytes.get(input.position)?
    } else {
        template.codes[field]
    };
    let word = anchors.near(slot, code)?;
    input.position += usize::from(is_open);
    Some(word)
}

impl Reader<'_> {
    /// Reads at least one instruction, and none past the end of the block.
    #[inline(always)]
    pub(super) fn read_some_code(&mut self) -> Result<()> {
        self.dispatch(MAX_RUN - 1)
    }

    /// Reads `count` types, constants and global variables into their arenas.
    pub(super) fn read_declaration_records(&mut self, count: u32) -> Result<()> {
        let templates = &template::table(Place::Declaration).templates;
        for _ in 0..count {
            let first = self.input.byte()?;
            match templates.get(usize::from(first)) {
                Some(template)
                    if matches!(template.head.place, Place::Type | Place::Declaration) =>
                {
                    self.read_from(template, 0)
                }
                Some(template) => Err(misplaced(template.head.op)),
                None => self.read_long_record(first, Place::Declaration),
            }?;
        }
        Ok(())
    }

    #[inline(always)]
    fn dispatch(&mut self, more: u32) -> Result<()> {
        READ_CODE.as_flattened()[usize::from(self.input.byte()?)](self, more)
    }

    /// Reads the fields that are near codes, and leaves the rest of the record to [`Self::resume`]
    /// at the first that is not. It calls nothing that returns to it, so it saves no registers.
    // Without the optimizer nothing would be folded, and the copies would only slow the build.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read_templated(&mut self, template: &Template, number: u8, more: u32) -> Result<()> {
        let head = template.head;
        let start = self.operands_read as usize;
        let Some(pool) = self
            .module
            .operands
            .get_mut(start..start + usize::from(head.count))
        else {
            return Err(too_many_operands());
        };
        let mut words = [Ref::NONE; MAX_OPERANDS];
        for (field, stored) in pool.iter_mut().enumerate() {
            let Some(word) = near_field(&mut self.input, &mut self.anchors, template, field) else {
                return self.resume(head.place, number, field);
            };
            (words[field], *stored) = (word, word);
        }
        if head.type_form == TypeForm::Stated {
            let Some(ty) = near_field(&mut self.input, &mut self.anchors, template, TYPE_FIELD)
            else {
                return self.resume(head.place, number, TYPE_FIELD);
            };
            self.anchors.last_type = ty;
        }
        let words = &words[..head.count.into()];
        let ty = self.result_type(head, template.rule, words)?;
        self.store(head, ty, words.len())?;
        if more == 0 || head.op.info().kind == OpKind::Jump {
            return Ok(());
        }
        self.dispatch(more - 1)
    }
}
