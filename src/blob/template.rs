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

impl Pattern {
    const fn admits_first(&self, code: u8) -> bool {
        code & self.held as u8 == self.codes as u8
    }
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
    groups: [Group; GROUPS + 1],
    /// For a large group, by the first operand's code: how many of its patterns cannot fit.
    skips: [[u8; 256]; LARGE_GROUPS + 1],
}

#[derive(Clone, Copy)]
struct Group {
    /// Its first pattern.
    start: u8,
    /// Its row of skips. Row 0 skips nothing.
    skips: u8,
}

/// A group of at least this many patterns has a row of skips, while there are rows.
const LARGE: u8 = 6;
const LARGE_GROUPS: usize = 15;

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
            groups: [Group { start: 0, skips: 0 }; _],
            skips: [[0; _]; _],
        };
        // A counting sort: `start` holds each group's size, then its end, then its start.
        let mut index = 0;
        while index < TEMPLATES {
            table.templates[index] = Template::new(rows[index]);
            table.groups[group(table.templates[index].head)].start += 1;
            index += 1;
        }
        index = 0;
        while index < GROUPS {
            table.groups[index + 1].start += table.groups[index].start;
            index += 1;
        }
        let mut number = TEMPLATES as u8;
        while number > 0 {
            number -= 1;
            let Template {
                head, open, codes, ..
            } = table.templates[number as usize];
            let (held, codes) = (!u64::from_le_bytes(open), u64::from_le_bytes(codes));
            table.groups[group(head)].start -= 1;
            table.patterns[table.groups[group(head)].start as usize] = Pattern {
                held,
                codes,
                head: head.key(),
                number,
            };
        }
        table.add_skips();
        table
    }

    const fn add_skips(&mut self) {
        let (mut group, mut row) = (0, 0);
        while group < GROUPS && row < LARGE_GROUPS {
            let (start, end) = (self.groups[group].start, self.groups[group + 1].start);
            if end - start >= LARGE {
                row += 1;
                self.groups[group].skips = row as u8;
                let mut code = 0;
                while code < 256 {
                    let mut first = start;
                    while first < end && !self.patterns[first as usize].admits_first(code as u8) {
                        first += 1;
                    }
                    self.skips[row][code] = first - start;
                    code += 1;
                }
            }
            group += 1;
        }
    }

    /// The first template that fits a record with these operand codes, and which fields it holds.
    #[inline(always)]
    pub(super) fn find(&self, head: Head, codes: u64) -> Option<(u8, u64)> {
        let (group, next) = (self.groups[group(head)], self.groups[group(head) + 1]);
        let skip =
            self.skips[usize::from(group.skips) % (LARGE_GROUPS + 1)][usize::from(codes as u8)];
        for pattern in self
            .patterns
            .get(usize::from(group.start + skip)..next.start.into())?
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
