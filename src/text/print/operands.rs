//! Writes ops with their operands, and constants in place.

use super::{Printer, join};
use crate::ir::grammar::{ENUMS, EnumInfo, Kind};
use crate::ir::labels::Label;
use crate::ir::shape::Slot;
use crate::ir::type_words::Scalar;
use crate::ir::{MemorySemantics, Node, Op, Operand, Ref, Scope, Tag, TexFlag, TexSrc, Value, tex};
use crate::text::enumerant::{self, Expected};
use crate::text::scalar::write_literal;
use crate::text::syntax::{operand_name, write_quoted};
use alloc::string::String;
use alloc::vec::Vec;

impl Printer<'_> {
    /// Writes a use of anything but a literal.
    pub(super) fn mention(&self, out: &mut String, entity: impl Into<Ref>) {
        let entity = entity.into();
        let node = self.labels.node(entity);
        match (self.labels.get(entity), node) {
            (Label::InPlace { .. }, Some(node)) if entity.is(Tag::Type) => {
                self.type_definition(out, node)
            }
            (Label::InPlace { .. }, Some(_)) => self.constant(out, Value(entity.payload())),
            _ => match entity.to().and_then(|string| self.labels.bytes(string)) {
                Some(bytes) if !self.labels.has_label(entity) => write_quoted(out, bytes),
                _ => out.push_str(&self.labels.spelling(entity)),
            },
        }
    }

    pub(super) fn operation(&self, out: &mut String, node: &Node) {
        put!(out, "{}", node.op);
        if node.operands.len == 0 {
            return;
        }
        out.push(' ');
        let words = self.module.words(node);
        match node.op {
            op if !op.info().shape.admits(words) => self.operand_list(out, node),
            Op::Const => self.scalar_operands(out, node),
            Op::Phi => join(out, words.chunks(2), ", ", |out, pair| {
                join(out, [pair[1], pair[0]], ": ", |out, word| {
                    self.mention(out, word)
                });
            }),
            Op::Switch | Op::Switch64 => self.switch(out, node),
            op if op.has_tex_sources() && tex::mask_fits(words[1].payload(), words.len() - 2) => {
                self.tex(out, words)
            }
            _ => self.operand_list(out, node),
        }
    }

    pub(super) fn operand_list(&self, out: &mut String, node: &Node) {
        let (op, words, mut expected) = (node.op, self.module.words(node), Expected::new(node.op));
        let is_in_shape = op.info().shape.allows(words.len());
        join(
            out,
            self.module.operands_of(node).enumerate(),
            ", ",
            |out, (index, operand)| {
                if let Some(name) = operand_name(op, index) {
                    put!(out, "{name}=");
                }
                match (operand, expected.next(operand), enumerant::fixed(op, index)) {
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
                        if !is_in_shape || op.info().shape.slot(index) != Slot::Block =>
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
        let words: Vec<u32> = self.module.operands_of(node).literals().collect();
        Some((scalar, scalar.spell(&words)?))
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
            Some((Scalar::I32, text)) => put!(out, "{text}i"),
            Some((Scalar::U32, text)) => put!(out, "{text}u"),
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
