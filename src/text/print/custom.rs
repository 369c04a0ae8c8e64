//! Writes the declarations of users' ops, and calls with their indices by name.

use super::{Printer, join};
use crate::ir::{CustomOp, Node, OpProperty, Operand, Ref, TypePattern};
use crate::text::scalar::write_literal;
use crate::text::syntax::{LIKE_SOURCE, NONE};
use alloc::string::String;

impl<'a> Printer<'a> {
    /// Writes the literal at `index` among the operands of a `declare_op`.
    pub(super) fn declared_literal(out: &mut String, index: usize, literal: u32) {
        let has = |row: &&(OpProperty, &str)| literal & row.0.bit() != 0;
        let properties = OpProperty::NAMED.iter().filter(has);
        let pattern = TypePattern::from_operand(Operand::Literal(literal));
        let named = TypePattern::NAMED.iter().find(|row| Some(row.0) == pattern);
        match (index, pattern, named) {
            (1 | 2, ..) if literal == 0 => out.push_str(NONE),
            (1, ..) if properties.clone().count() == literal.count_ones() as usize => {
                join(out, properties, "|", |out, row| out.push_str(row.1))
            }
            (2.., _, Some((_, word))) => out.push_str(word),
            (2.., Some(TypePattern::LikeSource(position)), _) => {
                put!(out, "{LIKE_SOURCE}({position})")
            }
            _ => write_literal(out, literal),
        }
    }

    /// The op that `call` calls, if the parser could find each of its indices by name. It knows a
    /// string that has a label only after the directives.
    pub(super) fn op_with_named_indices(&self, call: &Node) -> Option<CustomOp<'a>> {
        let (module, words) = (self.module, self.module.words(call));
        let declared = module.custom_op_named(module.custom_name(call)?)?;
        let has_label = |&name: &Ref| self.labels.has_label(name);
        let is_plain = declared.fits(words)
            && declared.check_indices().is_ok()
            && !declared
                .index_names
                .iter()
                .chain(&words[..1])
                .any(has_label);
        is_plain.then_some(declared)
    }

    pub(super) fn custom_call(&self, out: &mut String, call: &Node, declared: &CustomOp<'_>) {
        let (operands, first) = (self.module.operands_of(call), declared.first_index());
        join(out, &operands.words[..first], ", ", |out, &word| {
            self.mention(out, word)
        });
        for (name, literal) in declared.indices().zip(operands.from(first).literals()) {
            put!(out, ", {name}=");
            write_literal(out, literal);
        }
    }
}
