//! One-byte headers.
//!
//! A template is a record with holes: its op, its flags, how its type is given, its number of
//! operands, and those operand codes that it holds itself. The tables are trained, then frozen.
//!
//! For example, a template for `store_deref` could hold the code for "the previous value" as its second
//! operand, and leave the first open. Such a store takes two bytes: the template's number, and the pointer.

use super::derive::Prediction;
use super::generated_tables::{CODE_TEMPLATES, DECLARATION_TEMPLATES};
use crate::blob::bytes::Packet;
use crate::ir::check::{self, Place};
use crate::ir::op::TABLE_CODES;
use crate::ir::shape::Slot;
use crate::ir::{Flags, Op, tex};

/// A record's first byte is a template's number if it is below this.
pub(super) const TEMPLATES: usize = 0xe0;
pub(super) const MAX_OPERANDS: usize = 7;
/// The position of the type's code, after the operands'.
pub(super) const TYPE_FIELD: usize = MAX_OPERANDS;
/// In a generated row: the code follows the header.
pub(super) const OPEN: u16 = 0x100;

/// How a record gives its type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum TypeForm {
    Absent,
    Derived,
    SameAsLast,
    Stated,
}

/// What a record's header says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Head {
    pub(super) op: Op,
    /// These include the flags that `place` implies.
    pub(super) flags: Flags,
    pub(super) place: Place,
    pub(super) type_form: TypeForm,
    /// The number of operands, if it is at most [`MAX_OPERANDS`].
    pub(super) count: u8,
}

/// A row of a generated table: place, op, flags, the type's form and code, the operands' codes.
pub(super) type Row = (Place, u16, u16, TypeForm, u16, &'static [u16]);

#[derive(Clone, Copy)]
pub(super) struct Template {
    pub(super) head: Head,
    pub(super) rule: Prediction,
    pub(super) slots: [Slot; 8],
    /// For each field, the code that the template holds, or 0 if the field is open.
    pub(super) codes: [u8; 8],
    /// For each field, 0xff if its code follows the header, and otherwise 0.
    pub(super) open: [u8; 8],
}

const _: () = assert!(size_of::<Template>() <= 40);

impl Template {
    /// Fails to compile unless every record of the template passes [`check::node`], which the
    /// reader therefore skips.
    const fn new((place, op, flags, type_form, type_code, operands): Row) -> Self {
        let op = Op::from_code(op);
        let flags = Flags(flags).with(place.flags());
        let has_type = !matches!(type_form, TypeForm::Absent);
        assert!(
            place.admits(op, flags)
                && !flags.has(Flags::FORWARD)
                && check::admits_type(op, has_type)
        );
        assert!(!(matches!(place, Place::Type) && op.is_long_tail() && has_type));
        assert!(op.info().shape.allows(operands.len()) && operands.len() <= MAX_OPERANDS);
        assert!(
            !op.has_tex_sources()
                || operands[1] < super::literal::SMALL as u16
                    && tex::mask_fits(operands[1] as u32, operands.len() - 2)
        );
        assert!(!matches!(op, Op::DerefVar) || operands.is_empty());

        let head = Head {
            op,
            flags,
            place,
            type_form,
            count: operands.len() as u8,
        };
        let mut template = Self {
            head,
            rule: Prediction::of(op),
            slots: [Slot::Type; 8],
            codes: [0; 8],
            open: [0xff; 8],
        };
        let mut field = 0;
        while field <= TYPE_FIELD {
            let code = match field {
                TYPE_FIELD => type_code,
                _ if field < operands.len() => {
                    template.slots[field] = op.info().shape.slot(field);
                    operands[field]
                }
                _ => OPEN,
            };
            if code != OPEN {
                (template.codes[field], template.open[field]) = (code as u8, 0);
            }
            field += 1;
        }
        template
    }
}

/// A bit for each template, padded so that eight bytes can be read from any position.
type TemplateSet = [u8; TEMPLATES / 8 + 8];
/// The most templates that one op may have. A read of 64 bits starts at a byte, up to 7 bits too early.
const WINDOW: usize = 57;
/// The ways that a type's form and a number of operands combine.
const FORMS_AND_COUNTS: usize = 4 * (MAX_OPERANDS + 1);

/// The templates, and an index that gives the writer those that fit a record as the intersection
/// of a few sets, with no search.
///
/// For an `fadd` with a derived type and the codes 0 and 5, it intersects three sets: the templates with
/// a derived type and two operands, those whose first field is 0 or open, and those whose second is 5 or
/// open. Templates are sorted by op, so one `u64` of each set covers all those of `fadd`.
pub(super) struct Table {
    pub(super) templates: [Template; TEMPLATES],
    /// Where each op's templates start. The long tail's come last, together.
    starts: [u8; TABLE_CODES + 2],
    by_form_and_count: [TemplateSet; FORMS_AND_COUNTS],
    /// For each field and code, the index in `by_code` of the templates that hold that code or leave the
    /// field open. The codes that no template holds share one set.
    set_of_code: [[u8; 256]; 8],
    by_code: [TemplateSet; 256],
}

const fn form_and_count(head: Head) -> usize {
    (head.type_form as usize * (MAX_OPERANDS + 1) + head.count as usize) % FORMS_AND_COUNTS
}

const fn insert(set: &mut TemplateSet, number: usize) {
    set[number / 8] |= 1 << (number % 8);
}

impl Table {
    /// `rows` are sorted by op.
    const fn new(rows: &[Row; TEMPLATES]) -> Self {
        let mut table = Self {
            templates: [Template::new(rows[0]); TEMPLATES],
            starts: [TEMPLATES as u8; _],
            by_form_and_count: [[0; _]; _],
            set_of_code: [[0; _]; _],
            by_code: [[0; _]; _],
        };
        let (mut number, mut next_op) = (0, 0);
        while number < TEMPLATES {
            let template = Template::new(rows[number]);
            let op = template.head.op.table_index();
            assert!(op + 1 >= next_op, "the rows are not sorted");
            while next_op <= op {
                table.starts[next_op] = number as u8;
                next_op += 1;
            }
            assert!(number - (table.starts[op] as usize) < WINDOW);
            insert(
                &mut table.by_form_and_count[form_and_count(template.head)],
                number,
            );
            table.templates[number] = template;
            number += 1;
        }
        let (mut field, mut next_set) = (0, 0);
        while field <= TYPE_FIELD {
            next_set = table.index_field(field, next_set);
            field += 1;
        }
        table
    }

    /// Fills the sets of one field, from `by_code[first]` on, and gives the next free index.
    const fn index_field(&mut self, field: usize, first: usize) -> usize {
        let mut number = 0;
        while number < TEMPLATES {
            if self.templates[number].open[field] != 0 {
                insert(&mut self.by_code[first], number);
            }
            number += 1;
        }
        self.set_of_code[field] = [first as u8; 256];
        let mut next = first + 1;
        while number > 0 {
            number -= 1;
            let Template { open, codes, .. } = self.templates[number];
            let set = &mut self.set_of_code[field][codes[field] as usize];
            if open[field] == 0 {
                if *set as usize == first {
                    (*set, self.by_code[next]) = (next as u8, self.by_code[first]);
                    next += 1;
                }
                insert(&mut self.by_code[*set as usize], number);
            }
        }
        next
    }

    /// The first template that fits a record with these operands and type, and a mask with a byte of
    /// ones for each field that it holds.
    #[inline(always)]
    pub(super) fn find(
        &self,
        head: Head,
        operands: &[Packet],
        ty: Option<Packet>,
    ) -> Option<(u8, u64)> {
        let op = head.op.table_index();
        let first = usize::from(self.starts[op]).min(TEMPLATES);
        let end = usize::from(self.starts[op + 1]);
        let window = |set: &TemplateSet| {
            set[first / 8..]
                .first_chunk()
                .map_or(0, |&bytes| u64::from_le_bytes(bytes))
        };
        let with_code = |field: usize, packet: &Packet| {
            window(&self.by_code[usize::from(self.set_of_code[field][usize::from(packet.first())])])
        };
        let mut fitting = window(&self.by_form_and_count[form_and_count(head)]);
        for (field, packet) in operands.iter().enumerate() {
            fitting &= with_code(field, packet);
        }
        if let Some(packet) = ty {
            fitting &= with_code(TYPE_FIELD, &packet);
        }
        // The sets know nothing of flags or places, nor of which long-tail op it is, so check each candidate.
        fitting >>= first % 8;
        loop {
            let number = first + fitting.trailing_zeros() as usize;
            let template = self.templates.get(number).filter(|_| number < end)?;
            if (template.head.op, template.head.flags, template.head.place)
                == (head.op, head.flags, head.place)
            {
                return Some((number as u8, !u64::from_le_bytes(template.open)));
            }
            fitting &= fitting - 1;
        }
    }
}

static DECLARATIONS: Table = Table::new(&DECLARATION_TEMPLATES);
static CODE: Table = Table::new(&CODE_TEMPLATES);

/// The template that a record's first byte stands for, for use in constants.
pub(super) const fn get(place: Place, first: u8) -> Option<Template> {
    let rows = if matches!(place, Place::Code) {
        &CODE_TEMPLATES
    } else {
        &DECLARATION_TEMPLATES
    };
    if (first as usize) < TEMPLATES {
        Some(Template::new(rows[first as usize]))
    } else {
        None
    }
}

#[inline]
pub(super) fn table(place: Place) -> &'static Table {
    if place == Place::Code {
        &CODE
    } else {
        &DECLARATIONS
    }
}
