//! One-byte headers.
//!
//! A template is a record with holes: its op, its flags, how its type is given, its number of
//! operands, and those operand codes that it holds itself. The tables are trained, then frozen.

use super::derive::Rule;
use super::generated_tables::{CODE_TEMPLATES, DECLARATION_TEMPLATES};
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
    /// With the flags of its place.
    pub(super) flags: Flags,
    pub(super) place: Place,
    pub(super) type_form: TypeForm,
    /// The number of operands, if it is at most [`MAX_OPERANDS`].
    pub(super) count: u8,
}

impl Head {
    #[inline]
    const fn key(self) -> u64 {
        let small = (self.place as u64) << 16 | (self.type_form as u64) << 8 | self.count as u64;
        small << 32 | (self.flags.0 as u64) << 16 | self.op.code() as u64
    }
}

/// A row of a generated table: place, op, flags, the type's form and code, the operands' codes.
pub(super) type Row = (Place, u16, u16, TypeForm, u16, &'static [u16]);

#[derive(Clone, Copy)]
pub(super) struct Template {
    pub(super) head: Head,
    pub(super) rule: Rule,
    pub(super) slots: [Slot; 8],
    /// The codes that it holds; 0 where `open` is all ones.
    pub(super) codes: [u8; 8],
    pub(super) open: [u8; 8],
}

const _: () = assert!(size_of::<Template>() <= 40);

impl Template {
    /// Fails to compile unless every record of the template passes [`check::node`], which the
    /// reader therefore skips.
    const fn new((place, op, flags, type_form, type_code, operands): Row) -> Self {
        let (op, flags) = (Op::from_code(op), Flags(flags).with(place.flags()));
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
            rule: Rule::of(op),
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

/// What the writer compares a record with.
#[derive(Clone, Copy)]
struct Pattern {
    held: u64,
    codes: u64,
    head: u64,
    number: u8,
}

/// The writer looks only at the templates of one op and precision. The long tail is as one op.
const GROUPS: usize = 2 * (TABLE_CODES + 1);

#[inline]
const fn group(head: Head) -> usize {
    2 * head.op.table_index() + head.flags.has(Flags::RELAXED) as usize
}

pub(super) struct Table {
    pub(super) templates: [Template; TEMPLATES],
    /// By group, then by number.
    patterns: [Pattern; TEMPLATES],
    starts: [u8; GROUPS + 1],
}

impl Table {
    const fn new(rows: &[Row; TEMPLATES]) -> Self {
        let mut table = Self {
            templates: [Template::new(rows[0]); TEMPLATES],
            patterns: [Pattern {
                held: 0,
                codes: 0,
                head: 0,
                number: 0,
            }; TEMPLATES],
            starts: [0; _],
        };
        // A counting sort: `starts` holds each group's size, then its end, then its start.
        let mut index = 0;
        while index < TEMPLATES {
            table.templates[index] = Template::new(rows[index]);
            table.starts[group(table.templates[index].head)] += 1;
            index += 1;
        }
        index = 0;
        while index < GROUPS {
            table.starts[index + 1] += table.starts[index];
            index += 1;
        }
        let mut number = TEMPLATES as u8;
        while number > 0 {
            number -= 1;
            let Template {
                head, open, codes, ..
            } = table.templates[number as usize];
            let (held, codes) = (!u64::from_le_bytes(open), u64::from_le_bytes(codes));
            table.starts[group(head)] -= 1;
            table.patterns[table.starts[group(head)] as usize] = Pattern {
                held,
                codes,
                head: head.key(),
                number,
            };
        }
        table
    }

    /// The first template that fits a record with these operand codes, and which fields it holds.
    #[inline(always)]
    pub(super) fn find(&self, head: Head, codes: u64) -> Option<(u8, u64)> {
        let group = group(head);
        for pattern in self
            .patterns
            .get(self.starts[group].into()..self.starts[group + 1].into())?
        {
            if codes & pattern.held == pattern.codes && pattern.head == head.key() {
                return Some((pattern.number, pattern.held));
            }
        }
        None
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
