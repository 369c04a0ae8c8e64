//! What the usual instruction in a block looks like, as one row for each op.
//!
//! Import and compaction test a node against its row in a few steps, and take their general path
//! if it does not fit. Whatever fits also passes [`check::node`].

use super::check::{self, Place};
use super::op::TABLE_CODES;
use super::shape::Shape;
use super::{Flags, Node, Op, Ref, Tag};
use core::num::NonZeroU8;

#[derive(Clone, Copy)]
pub(crate) struct Common {
    /// A byte for each operand, with a bit for each tag that it may have.
    pub(crate) tags: u64,
    /// A bit for each usual number of operands: those that leave no operand's kind open.
    counts: u16,
    /// For a load or a store: its number of operands with a mask and an alignment, as kernels have them.
    aligned_count: Option<NonZeroU8>,
    pub(crate) has_type: bool,
}

static ROWS: [Common; TABLE_CODES + 1] = {
    let (mut rows, mut code) = (
        [Common {
            tags: 0,
            counts: 0,
            aligned_count: None,
            has_type: false,
        }; _],
        0,
    );
    while code < TABLE_CODES {
        let (op, row) = (Op::from_code(code as u16), &mut rows[code]);
        row.has_type = check::admits_type(op, true);
        let (shape, mut count) = (&op.info().shape, 0);
        let is_usual = Place::Code.admits(op, Flags::NONE) && !op.has_tex_sources();
        while is_usual && count <= shape.plain_slots() {
            row.counts |= (shape.allows(count) as u16) << count;
            if count < shape.plain_slots() {
                row.tags |= 1 << (8 * count + shape.slot(count) as usize);
            }
            count += 1;
        }
        if matches!(op, Op::LoadDeref | Op::StoreDeref) {
            let literal = 1 << Tag::Literal as u64;
            row.tags |= (literal << 8 | literal) << (8 * shape.plain_slots());
            row.aligned_count = NonZeroU8::new(shape.plain_slots() as u8 + 2);
        }
        code += 1;
    }
    rows
};

impl Common {
    #[inline]
    pub(crate) fn of(op: Op) -> &'static Self {
        &ROWS[op.table_index()]
    }

    #[inline]
    pub(crate) fn allows(&self, count: usize) -> bool {
        count <= Shape::LEADING && self.counts >> count & 1 == 1
    }

    #[inline]
    pub(crate) fn is_aligned_count(&self, count: usize) -> bool {
        self.aligned_count
            .is_some_and(|aligned| usize::from(aligned.get()) == count)
    }

    #[inline]
    pub(crate) fn admits(&self, node: &Node, words: &[Ref]) -> bool {
        let mut with_tags = words.iter().zip(self.tags.to_le_bytes());
        self.fits(node) && with_tags.all(|(word, tags)| tags >> word.tag_index() & 1 == 1)
    }

    /// Whether the node fits but for its operands' tags.
    #[inline]
    pub(crate) fn fits(&self, node: &Node) -> bool {
        let count = node.operands.len as usize;
        (self.allows(count) || self.is_aligned_count(count))
            && node.flags.without(Place::Code.optional_flags()) == Flags::NONE
            && if self.has_type {
                node.ty.is(Tag::Type)
            } else {
                node.ty == Ref::NONE
            }
    }
}

#[test]
fn what_fits_a_row_passes_the_general_check() {
    let mut fitting = 0;
    for op in (0..=TABLE_CODES as u16).map(Op::from_code) {
        let row = Common::of(op);
        for count in
            (0..=Shape::LEADING).filter(|&count| row.allows(count) || row.is_aligned_count(count))
        {
            let word = |index: usize| Ref(((row.tags >> (8 * index)) as u8).trailing_zeros() << 29);
            let words: alloc::vec::Vec<Ref> = (0..count).map(word).collect();
            let ty = if row.has_type {
                Ref::new(Tag::Type, 0)
            } else {
                Ref::NONE
            };
            let node = Node {
                op,
                flags: Flags::NONE,
                ty,
                operands: super::Span::between(0, count),
            };
            assert!(row.admits(&node, &words));
            check::node(&node, &words, Place::Code).unwrap();
            fitting += 1;
        }
    }
    assert!(fitting > 200);
}
