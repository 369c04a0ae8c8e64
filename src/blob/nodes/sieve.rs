//! Finds the first template that fits a record, as the intersection of a few sets and with no search.
//!
//! For an `fadd` with a derived type and the codes 0 and 5, it intersects four sets: the templates of `fadd`,
//! those with a derived type and two operands, those whose first field is 0 or open, and those whose second is
//! 5 or open. The templates are cut into pages that no op straddles, so each set is one `u64`.

use super::template::{self, MAX_OPERANDS, TEMPLATES, TYPE_FIELD, Template, TypeForm};
use crate::ir::check::Place;
use crate::ir::op::TABLE_CODES;
use crate::ir::{Flags, Op};

const PAGES: usize = 4;
/// The ways that a type's form and a number of operands combine.
const FORMS_AND_COUNTS: usize = 4 * (MAX_OPERANDS + 1);

/// The sets of up to 64 consecutive templates.
#[derive(Clone, Copy)]
struct Page {
    /// By the index that [`Sieve::set_of_code`] gives.
    by_code: [u64; 256],
    by_form_and_count: [u64; FORMS_AND_COUNTS],
    /// By bit: the [`key`] of the template, and 0xff for each field that is open.
    keys: [u32; 64],
    open: [u64; 64],
    first: u8,
}

pub(super) struct Sieve {
    pages: [Page; PAGES],
    /// By op: its page, and its templates there. The long tail's come last, together.
    page_of_op: [u8; TABLE_CODES + 1],
    of_op: [u64; TABLE_CODES + 1],
    /// For each field and code, the index of the set of templates that hold that code or leave the field
    /// open. The codes that no template holds share one set.
    set_of_code: [[u8; 256]; 8],
}

const fn form_and_count(form: TypeForm, count: usize) -> usize {
    (form as usize * (MAX_OPERANDS + 1) + count) % FORMS_AND_COUNTS
}

/// What the sets do not tell: the flags, and which op of the long tail it is.
#[inline(always)]
const fn key(op: Op, flags: Flags) -> u32 {
    op.code() as u32 | (flags.0 as u32) << 16
}

impl Sieve {
    /// `templates` are sorted by op.
    const fn new(templates: &[Template; TEMPLATES]) -> Self {
        let page = Page {
            by_code: [0; _],
            by_form_and_count: [0; _],
            keys: [0; _],
            open: [0; _],
            first: 0,
        };
        let mut sieve = Self {
            pages: [page; _],
            page_of_op: [0; _],
            of_op: [0; _],
            set_of_code: sets_of_codes(templates),
        };
        let (mut number, mut page) = (0, 0);
        while number < TEMPLATES {
            let (op, mut end) = (templates[number].head.op.table_index(), number);
            while end < TEMPLATES && templates[end].head.op.table_index() == op {
                end += 1;
            }
            assert!(sieve.of_op[op] == 0, "the templates are not sorted");
            if end > sieve.pages[page].first as usize + 64 {
                page += 1;
                sieve.pages[page].first = number as u8;
            }
            sieve.page_of_op[op] = page as u8;
            while number < end {
                let bit = number - sieve.pages[page].first as usize;
                sieve.of_op[op] |= 1 << bit;
                sieve.pages[page].add(bit, &templates[number], &sieve.set_of_code);
                number += 1;
            }
        }
        page = 0;
        while page < PAGES {
            sieve.pages[page].add_open_fields(&sieve.set_of_code);
            page += 1;
        }
        sieve
    }

    /// The templates that fit a record, as far as these tell.
    #[inline(always)]
    pub(super) fn start(&'static self, op: Op, form: TypeForm, count: usize) -> Candidates {
        let op = op.table_index();
        let page = &self.pages[usize::from(self.page_of_op[op]) % PAGES];
        let of_form = page.by_form_and_count[form_and_count(form, count)];
        Candidates {
            sieve: self,
            page,
            bits: self.of_op[op] & of_form,
        }
    }
}

/// Numbers the sets: for each field, one for the codes that no template holds, and then one for each other.
const fn sets_of_codes(templates: &[Template; TEMPLATES]) -> [[u8; 256]; 8] {
    let (mut sets, mut next, mut field) = ([[0; 256]; 8], 0u8, 0);
    while field <= TYPE_FIELD {
        let (unheld, mut number) = (next, 0);
        sets[field] = [unheld; 256];
        while number < TEMPLATES {
            let set = &mut sets[field][templates[number].codes[field] as usize];
            if templates[number].open[field] == 0 && *set == unheld {
                next += 1;
                *set = next;
            }
            number += 1;
        }
        (next, field) = (next + 1, field + 1);
    }
    sets
}

impl Page {
    const fn add(&mut self, bit: usize, template: &Template, set_of_code: &[[u8; 256]; 8]) {
        let head = template.head;
        self.keys[bit] = key(head.op, head.flags);
        self.open[bit] = u64::from_le_bytes(template.open);
        self.by_form_and_count[form_and_count(head.type_form, head.count as usize)] |= 1 << bit;
        let mut field = 0;
        while field <= TYPE_FIELD {
            if template.open[field] == 0 {
                let set = set_of_code[field][template.codes[field] as usize];
                self.by_code[set as usize] |= 1 << bit;
            }
            field += 1;
        }
    }

    /// An open field admits every code. Adding those for each template would slow each build by seconds.
    const fn add_open_fields(&mut self, set_of_code: &[[u8; 256]; 8]) {
        let mut field = 0;
        while field <= TYPE_FIELD {
            let (mut open, mut bit, mut code) = (0, 0, 0);
            while bit < 64 {
                open |= (self.open[bit] >> (8 * field) & 1) << bit;
                bit += 1;
            }
            while code < 256 {
                self.by_code[set_of_code[field][code] as usize] |= open;
                code += 1;
            }
            field += 1;
        }
    }
}

pub(super) struct Candidates {
    sieve: &'static Sieve,
    page: &'static Page,
    bits: u64,
}

impl Candidates {
    /// Keeps those that admit `code` in `field`.
    #[inline(always)]
    pub(super) fn narrow(&mut self, field: usize, code: u8) {
        let set = self.sieve.set_of_code[field % 8][usize::from(code)];
        self.bits &= self.page.by_code[usize::from(set)];
    }

    /// The number of the first that has this op and these flags, and 0xff for each field that is open.
    #[inline(always)]
    pub(super) fn first(mut self, op: Op, flags: Flags) -> Option<(u8, u64)> {
        while self.bits != 0 {
            let bit = self.bits.trailing_zeros() as usize;
            if self.page.keys[bit] == key(op, flags) {
                return Some((self.page.first + bit as u8, self.page.open[bit]));
            }
            self.bits &= self.bits - 1;
        }
        None
    }
}

#[inline(always)]
pub(super) fn of(place: Place) -> &'static Sieve {
    static DECLARATIONS: Sieve = Sieve::new(&template::DECLARATIONS);
    static CODE: Sieve = Sieve::new(&template::CODE);
    if place == Place::Code {
        &CODE
    } else {
        &DECLARATIONS
    }
}
