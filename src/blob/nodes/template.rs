//! One-byte headers.
//!
//! A template is a record with holes: its op, its flags, how its type is given, its number of
//! operands, and those operand codes that it holds itself. The tables are trained, then frozen.
//!
//! For example, a template for `store_deref` could hold the code for "the previous value" as its second
//! operand, and leave the first open. Such a store takes two bytes: the template's number, and the pointer.

use super::derive::Prediction;
use super::generated_tables::{CODE_TEMPLATES, DECLARATION_TEMPLATES};
use crate::ir::check::{self, Place};
use crate::ir::shape::Slot;
use crate::ir::{Flags, Node, Op, Ref, Span, tex};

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

impl Head {
    /// The node of a record whose operands are in the pool from `start` on.
    #[inline(always)]
    pub(super) fn node(self, ty: Ref, start: u32, count: usize) -> Node {
        Node {
            op: self.op,
            flags: self.flags,
            ty,
            operands: Span {
                start,
                len: count as u32,
            },
        }
    }
}

/// A row of a generated table: place, op, flags, the type's form and code, the operands' codes.
pub(super) type Row = (Place, u16, u16, TypeForm, u16, &'static [u16]);

#[derive(Clone, Copy)]
pub(super) struct Template {
    pub(super) head: Head,
    pub(super) rule: Prediction,
    /// Whether it has at most two operands, and holds each as a small literal.
    pub(super) holds_literals: bool,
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
        // So the op and the flags tell a template's place.
        assert!(!matches!(op, Op::Metadata) && !matches!(place, Place::GlobalInst));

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
            holds_literals: operands.len() <= 2,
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
                    template.holds_literals &= matches!(template.slots[field], Slot::Literal)
                        && operands[field] < super::literal::SMALL as u16;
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

const fn templates(rows: &[Row; TEMPLATES]) -> [Template; TEMPLATES] {
    let (mut templates, mut number) = ([Template::new(rows[0]); TEMPLATES], 0);
    while number < TEMPLATES {
        templates[number] = Template::new(rows[number]);
        number += 1;
    }
    templates
}

pub(super) static DECLARATIONS: [Template; TEMPLATES] = templates(&DECLARATION_TEMPLATES);
pub(super) static CODE: [Template; TEMPLATES] = templates(&CODE_TEMPLATES);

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
pub(super) fn table(place: Place) -> &'static [Template; TEMPLATES] {
    if place == Place::Code {
        &CODE
    } else {
        &DECLARATIONS
    }
}
