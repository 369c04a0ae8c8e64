//! The reader's fast path for code: a function for each first byte of a record. Declarations gain too
//! little from that, so one loop reads them.
//!
//! The first byte is usually a template's number. Each function is compiled with its template as a
//! constant, so the one for "`load_deref` of the previous value, type derived" reads no further byte and
//! has no loop. It handles operands of one byte, and leaves any other to the general reader in `record`.

use super::anchor::Anchors;
use super::record::misplaced;
use super::template::{self, MAX_OPERANDS, TYPE_FIELD, Template, TypeForm};
use super::{Reader, literal};
use crate::error::Result;
use crate::ir::check::Place;
use crate::ir::shape::Slot;
use crate::ir::{OpKind, Ref, Tag};

/// Reads the rest of a record whose first byte was read, and stores it. It is given the bytes that are left,
/// how many operands were read, and how many more records it may go on to read. The first two stand for the
/// reader's own fields, which are stale until the run ends. In registers they give the next jump sooner.
type Continuation = fn(&mut Reader<'_>, &[u8], u32, u32) -> Result<()>;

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

fn continue_code<const FIRST: u8>(
    reader: &mut Reader<'_>,
    rest: &[u8],
    start: u32,
    more: u32,
) -> Result<()> {
    match const { template::get(Place::Code, FIRST) } {
        Some(template) => reader.read_templated(rest, start, more, &template, FIRST),
        None => reader.continue_long(FIRST, rest.len(), start, more),
    }
}

/// Reads a field if its code is the whole operand. Otherwise it consumes nothing and moves no anchor.
#[inline(always)]
fn near_field(
    rest: &mut &[u8],
    anchors: &mut Anchors,
    template: &Template,
    field: usize,
) -> Option<Ref> {
    let (&code, after) = match template.open[field] {
        0 => (&template.codes[field], *rest),
        _ => rest.split_first()?,
    };
    let word = match template.slots[field] {
        Slot::Literal => (code < literal::SMALL).then_some(Ref::new(Tag::Literal, code.into()))?,
        slot => anchors.near(slot, code)?,
    };
    *rest = after;
    Some(word)
}

impl Reader<'_> {
    /// Reads at least one instruction, and none past the end of the block.
    #[inline(always)]
    pub(super) fn read_some_code(&mut self) -> Result<()> {
        self.input.peek()?;
        self.go_on(self.input.rest(), self.operands_read, MAX_RUN)
    }

    /// Reads `count` types, constants and global variables into their arenas.
    #[inline(never)]
    pub(super) fn read_declaration_records(&mut self, count: u32) -> Result<()> {
        let templates = template::table(Place::Declaration);
        for _ in 0..count {
            let first = self.input.byte()?;
            match templates.get(usize::from(first)) {
                Some(template) if template.head.place == Place::Type => {
                    self.read_from(template, 0, Place::Type)
                }
                Some(template) if template.head.place == Place::Declaration => {
                    self.read_from(template, 0, Place::Declaration)
                }
                Some(template) => Err(misplaced(template.head.op)),
                None => self.read_long_record(first, Place::Declaration),
            }?;
        }
        Ok(())
    }

    /// Brings the reader's own fields up to date.
    #[inline(always)]
    fn settle(&mut self, bytes_left: usize, operands_read: u32) {
        self.input.position = self.input.bytes.len() - bytes_left;
        self.operands_read = operands_read;
    }

    /// Reads the next record if the run may go on, and otherwise ends the run.
    #[inline(always)]
    fn go_on(&mut self, rest: &[u8], operands_read: u32, more: u32) -> Result<()> {
        match (rest.split_first(), more.checked_sub(1)) {
            (Some((&first, rest)), Some(more)) => {
                READ_CODE.as_flattened()[usize::from(first)](self, rest, operands_read, more)
            }
            _ => {
                self.settle(rest.len(), operands_read);
                Ok(())
            }
        }
    }

    /// As [`Self::go_on`], after a record that the general reader read.
    #[inline(always)]
    fn rejoin(&mut self, more: u32) -> Result<()> {
        match self.is_block_open {
            true => self.go_on(self.input.rest(), self.operands_read, more),
            false => Ok(()),
        }
    }

    #[inline(never)]
    fn continue_long(&mut self, first: u8, bytes_left: usize, start: u32, more: u32) -> Result<()> {
        self.settle(bytes_left, start);
        self.read_long_code(first)?;
        self.rejoin(more)
    }

    /// Hands a templated record to the general reader, from a field on. That also reports every fault.
    #[inline(never)]
    fn resume(
        &mut self,
        [number, field]: [u8; 2],
        bytes_left: usize,
        start: u32,
        more: u32,
    ) -> Result<()> {
        self.settle(bytes_left, start);
        let template = &template::table(Place::Code)[usize::from(number)];
        self.read_from(template, field.into(), Place::Code)?;
        self.rejoin(more)
    }

    /// Reads a record whose fields are all near codes, and leaves any other to [`Self::resume`]. It calls
    /// nothing that returns to it, so it saves few registers.
    // Without the optimizer nothing would be folded, and the copies would only slow the build.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read_templated(
        &mut self,
        mut rest: &[u8],
        start: u32,
        more: u32,
        template: &Template,
        number: u8,
    ) -> Result<()> {
        let (head, count) = (template.head, usize::from(template.head.count));
        let unread = 'fast: {
            let Some(pool) = self
                .module
                .operands
                .get_mut(start as usize..start as usize + count)
            else {
                break 'fast 0;
            };
            let mut words = [Ref::NONE; MAX_OPERANDS];
            for (field, stored) in pool.iter_mut().enumerate() {
                let Some(word) = near_field(&mut rest, &mut self.anchors, template, field) else {
                    break 'fast field;
                };
                (words[field], *stored) = (word, word);
            }
            if self.module.values.len() == self.module.values.capacity() {
                break 'fast count;
            }
            let ty = match head.type_form {
                TypeForm::Absent => Some(Ref::NONE),
                TypeForm::Stated => near_field(&mut rest, &mut self.anchors, template, TYPE_FIELD)
                    .inspect(|&ty| self.anchors.last_type = ty),
                TypeForm::SameAsLast => Some(self.anchors.last_type).filter(|&ty| ty != Ref::NONE),
                TypeForm::Derived => {
                    Some(self.derive(template.rule, &words[..count])).filter(|&ty| ty != Ref::NONE)
                }
            };
            let Some(ty) = ty else { break 'fast count };
            self.add_code(
                head.node(ty, start, count),
                head.type_form == TypeForm::Derived,
            )?;
            let is_last = head.op.info().kind == OpKind::Jump;
            return self.go_on(rest, start + count as u32, if is_last { 0 } else { more });
        };
        self.resume([number, unread as u8], rest.len(), start, more)
    }
}
