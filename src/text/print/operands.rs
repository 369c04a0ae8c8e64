//! Writes ops with their operands, and constants in place.

use super::{Printer, join};
use crate::ir::grammar::{ENUMS, EnumInfo, Kind};
use crate::ir::labels::Label;
use crate::ir::shape::Slot;
use crate::ir::type_words::Scalar;
use crate::ir::{
    MemorySemantics, Node, Op, OpKind, Operand, Ref, Scope, Str, Tag, TexFlag, TexSrc, Value, tex,
};
use crate::text::enumerant::{self, Expected};
use crate::text::scalar::write_literal;
use crate::text::syntax::{operand_name, write_quoted};
use alloc::string::String;

impl Printer<'_> {
    /// Writes a use of anything but a literal.
    pub(super) fn mention(&self, out: &mut String, entity: impl Into<Ref>) {
        let entity = entity.into();
        match self.labels.get(entity) {
            Label::InPlace { .. } => self.mention_in_place(out, entity),
            Label::None if entity.is(Tag::Str) => match self.labels.bytes(Str(entity.payload())) {
                Some(bytes) => write_quoted(out, bytes),
                None => self.labels.write(out, entity),
            },
            _ => self.labels.write(out, entity),
        }
    }

    fn mention_in_place(&self, out: &mut String, entity: Ref) {
        if let Some(known) = self.spellings.borrow().get(entity) {
            return out.push_str(known);
        }
        let start = out.len();
        match entity.tag() {
            Tag::Type => self.type_definition(out, &self.module.types[entity.index()]),
            _ => self.constant(out, Value(entity.payload())),
        }
        self.spellings.borrow_mut().insert(entity, &out[start..]);
    }

    pub(super) fn operation(&self, out: &mut String, node: &Node) {
        match node.op.info().name {
            "" => put!(out, "{}", node.op),
            name => out.push_str(name),
        }
        if node.operands.len == 0 {
            return;
        }
        out.push(' ');
        let words = self.module.words(node);
        match node.op {
            // Most ops have only values, which need no explaining.
            op if (op.info().kind == OpKind::Alu
                || matches!(op, Op::LoadDeref | Op::StoreDeref))
                && words.iter().all(|word| word.is(Tag::Value)) =>
            {
                join(out, words, ", ", |out, &word| self.mention(out, word))
            }
            op if !op.info().shape.admits(words) => self.operand_list(out, node),
            Op::Const => self.scalar_operands(out, node),
            Op::Phi => join(out, words.chunks(2), ", ", |out, pair| {
                join(out, [pair[1], pair[0]], ": ", |out, word| {
                    self.mention(out, word)
                });
            }),
            Op::Switch | Op::Switch64 => self.switch(out, node),
            Op::Custom => match self.op_with_named_indices(node) {
                Some(declared) => self.custom_call(out, node, &declared),
                None => self.operand_list(out, node),
            },
            op if op.has_tex_sources() && tex::mask_fits(words[1].payload(), words.len() - 2) => {
                self.tex(out, words)
            }
            _ => self.operand_list(out, node),
        }
    }

    pub(super) fn operand_list(&self, out: &mut String, node: &Node) {
        let (op, words, mut expected) = (node.op, self.module.words(node), Expected::new(node.op));
        join(
            out,
            self.module.operands_of(node).enumerate(),
            ", ",
            |out, (index, operand)| {
                if let Some(name) = operand_name(op, index) {
                    put!(out, "{name}=");
                }
                let fixed = words[index]
                    .is_literal()
                    .then(|| enumerant::fixed(op, index));
                match (operand, expected.next(operand), fixed.flatten()) {
                    (Operand::Literal(number), ..) if op == Op::DeclareOp => {
                        Self::declared_literal(out, index, number)
                    }
                    (Operand::Literal(number), _, Some(info)) => {
                        enumerant::write_bare(out, info, number)
                    }
                    (Operand::Literal(number), Some(Kind::Enum(info)), _) => {
                        enumerant::write_qualified(out, &ENUMS[usize::from(info)], number);
                    }
                    (Operand::Literal(number), ..) => write_literal(out, number),
                    (Operand::Value(value), Some(Kind::Scope), _) => {
                        self.enumerant_value(out, value, Scope::info())
                    }
                    (Operand::Value(value), Some(Kind::Semantics), _) => {
                        self.enumerant_value(out, value, MemorySemantics::info())
                    }
                    (Operand::Block(block), ..)
                        if !op.info().shape.allows(words.len())
                            || op.info().shape.slot(index) != Slot::Block =>
                    {
                        out.push_str("block ");
                        self.mention(out, block);
                    }
                    _ => self.mention(out, words[index]),
                }
            },
        );
    }

    fn switch(&self, out: &mut String, node: &Node) {
        let (words, operands) = (self.module.words(node), self.module.operands_of(node));
        join(out, &words[..2], ", ", |out, &word| self.mention(out, word));
        let (mut selector, mut shift) = (0, 0);
        for (index, &word) in words.iter().enumerate().skip(2) {
            if let Some(literal) = operands.literal(index) {
                (selector, shift) = (selector | u64::from(literal) << shift, shift + 32);
                continue;
            }
            out.push_str(", ");
            write_literal(out, selector);
            out.push_str(": ");
            self.mention(out, word);
            (selector, shift) = (0, 0);
        }
    }

    fn tex(&self, out: &mut String, words: &[Ref]) {
        self.mention(out, words[0]);
        let mask = words[1].payload();
        for (role, &source) in TexSrc::ALL
            .iter()
            .filter(|role| mask & role.bit() != 0)
            .zip(&words[2..])
        {
            put!(out, ", {role}=");
            self.mention(out, source);
        }
        TexFlag::ALL
            .iter()
            .filter(|flag| mask & flag.bit() != 0)
            .for_each(|flag| put!(out, ", {flag}"));
    }

    fn spell_scalar(&self, node: &Node) -> Option<(Scalar, String)> {
        let scalar = self.scalar(node.ty()).filter(|_| node.op == Op::Const)?;
        let mut literals = self.module.operands_of(node).literals();
        let text = match [literals.next(), literals.next(), literals.next()] {
            [Some(only), None, _] => scalar.spell(&[only]),
            [Some(low), Some(high), None] => scalar.spell(&[low, high]),
            _ => None,
        };
        Some((scalar, text?))
    }

    /// The type and the text of a scalar constant that is spelled in place, and by value.
    pub(super) fn by_value(&self, value: Value) -> Option<(Scalar, String)> {
        self.spell_scalar(
            self.labels
                .node(value)
                .filter(|_| self.labels.is_in_place(value))?,
        )
    }

    fn scalar_operands(&self, out: &mut String, node: &Node) {
        if let Some((_, text)) = self.spell_scalar(node) {
            return out.push_str(&text);
        }
        out.push_str("bits ");
        join(
            out,
            self.module.operands_of(node).literals(),
            ", ",
            |out, word| put!(out, "{word:#x}"),
        );
    }

    /// Writes a scope or memory semantics, which SPIR-V passes as a constant.
    fn enumerant_value(&self, out: &mut String, value: Value, info: &'static EnumInfo) {
        let scalar = self.by_value(value).map(|(scalar, _)| scalar);
        let scalar = scalar.filter(|scalar| matches!(*scalar, Scalar::U32 | Scalar::I32));
        match scalar.and_then(|scalar| Some((scalar, self.module.operands(value).literal(0)?))) {
            Some((scalar, number)) => {
                put!(out, "{scalar}(");
                enumerant::write_qualified(out, info, number);
                out.push(')');
            }
            None => self.mention(out, value),
        }
    }

    fn constant(&self, out: &mut String, value: Value) {
        match self.by_value(value) {
            Some((Scalar::Bool, text)) => out.push_str(&text),
            Some((Scalar::F32, text)) if !text.ends_with(char::is_alphabetic) => {
                out.push_str(&text)
            }
            Some((Scalar::I32, text)) => out.extend([&text, "i"]),
            Some((Scalar::U32, text)) => out.extend([&text, "u"]),
            _ => self.constructor(out, &self.module.values[value.index()]),
        }
    }

    fn constructor(&self, out: &mut String, node: &Node) {
        self.mention(out, node.ty);
        out.push('(');
        match node.op {
            Op::Const => self.scalar_operands(out, node),
            Op::ConstNull => out.push_str("null"),
            Op::Undef => out.push_str("undef"),
            _ => join(
                out,
                self.module.operands_of(node).values(),
                ", ",
                |out, part| self.part(out, node, part),
            ),
        }
        out.push(')');
    }

    /// In a vector, a bare number has the component's type, so any other part states its own.
    fn part(&self, out: &mut String, composite: &Node, part: Value) {
        let is_vector = self
            .labels
            .node(composite.ty)
            .is_some_and(|ty| ty.op == Op::TypeVector);
        match self.by_value(part).filter(|_| is_vector) {
            Some((scalar, text)) if Some(scalar) == self.component(composite.ty()) => {
                out.push_str(&text)
            }
            Some((scalar, text)) => put!(out, "{scalar}({text})"),
            None => self.mention(out, part),
        }
    }
}
