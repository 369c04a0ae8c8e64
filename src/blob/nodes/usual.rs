//! The writer's fast path: code of its own for each usual kind of record.
//!
//! A kind is the slots of the operands and the rule for the type, so `fadd` and `imul` are of one kind. Every
//! arm does what the general path in `record` does. It only has those two as constants, which unrolls the loops
//! and folds the choices away.

use super::Writer;
use super::derive::Prediction::{self, Compare, Element, Extract, Field, First, Load, Unknown};
use super::observer::Observer;
use crate::ir::check::Place;
use crate::ir::op::TABLE_CODES;
use crate::ir::shape::Slot::{self, Block, Literal, Value};
use crate::ir::{Node, Op};

/// The numbers of operands that are told apart. No kind has the last, which stands for all the higher ones.
const COUNTS: usize = 8;

/// By op and number of operands: the number of its kind, or 0.
const fn numbers(kinds: &[(u8, Prediction, &[Slot])]) -> [[u8; COUNTS]; TABLE_CODES + 1] {
    let (mut numbers, mut code) = ([[0; _]; _], 0);
    while code < TABLE_CODES {
        let (op, mut rest) = (Op::from_code(code as u16), kinds);
        while let [(number, rule, slots), others @ ..] = rest {
            let (shape, mut field) = (&op.info().shape, 0);
            let mut fits = *rule as u8 == Prediction::of(op) as u8 && shape.allows(slots.len());
            while fits && field < slots.len() {
                fits = shape.slot(field) as u8 == slots[field] as u8;
                field += 1;
            }
            if fits {
                numbers[code][slots.len()] = *number;
            }
            rest = others;
        }
        code += 1;
    }
    numbers
}

/// Makes a method that writes a record, faster if it is of one of these kinds.
macro_rules! writer_of {
    ($name:ident: $($number:literal: $rule:ident [$($field:literal: $slot:ident),*];)*) => {
        #[cfg_attr(not(debug_assertions), inline(always))]
        pub(super) fn $name(&mut self, node: &Node, place: Place) {
            static NUMBERS: [[u8; COUNTS]; TABLE_CODES + 1] = numbers(&[$(($number, $rule, &[$($slot),*])),*]);
            let start = node.operands.start as usize;
            match NUMBERS[node.op.table_index()][(COUNTS - 1).min(node.operands.len as usize)] {
                $($number => {
                    let words = &self.defined.operands[start..start + <[Slot]>::len(&[$($slot),*])];
                    #[allow(unused_mut)]
                    let mut draft = self.draft(node, words, $rule, place);
                    let fields = [$(self.encode_field(&mut draft, $field, $slot, words[$field])),*];
                    self.write_draft(draft, &fields, node, place);
                })*
                _ => self.write_any_record(node, place),
            }
        }
    };
}

impl<O: Observer> Writer<'_, O> {
    writer_of! { write_usual_code:
        1: Unknown [];
        2: Load [0: Value];
        3: First [0: Value];
        4: Unknown [0: Value];
        5: Unknown [0: Block];
        6: Unknown [0: Value, 1: Value];
        7: First [0: Value, 1: Value];
        8: Compare [0: Value, 1: Value];
        9: Element [0: Value, 1: Value];
        10: Field [0: Value, 1: Literal];
        11: Extract [0: Value, 1: Literal];
        12: Unknown [0: Block, 1: Literal];
        13: Unknown [0: Value, 1: Block, 2: Block];
        14: First [0: Value, 1: Value, 2: Value];
        15: First [0: Value, 1: Block, 2: Value, 3: Block];
    }

    writer_of! { write_usual_outside_code:
        1: Unknown [];
        2: Unknown [0: Literal];
        3: Unknown [0: Literal, 1: Literal];
    }
}
