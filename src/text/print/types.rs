//! Writes types, in place and as statements.

use super::{INDENT, Printer, join};
use crate::ir::sparse::Key;
use crate::ir::type_words::{POINTER, Scalar, ShortName, TYPE_WORDS, image_words};
use crate::ir::{Dim, Mode, Node, Op, Tag, Type};
use crate::text::enumerant;
use alloc::collections::BTreeSet;
use alloc::string::String;

impl Printer<'_> {
    /// Writes a statement for each labelled type, and for each annotated member that no struct has.
    pub(super) fn types(&self, out: &mut String) {
        for ty in self
            .module
            .types()
            .filter(|&ty| !self.labels.is_in_place(ty))
        {
            self.type_statement(out, ty);
        }
        let is_stray =
            |key: &Key| key.entity.is(Tag::Type) && key.part != 0 && !self.is_listed_member(*key);
        for key in (self.module.annotations.keys())
            .filter(is_stray)
            .collect::<BTreeSet<_>>()
        {
            out.push_str("member ");
            self.mention(out, key.entity);
            put!(out, ", {}", key.part - 1);
            self.attributes(out, key);
            out.push('\n');
        }
    }

    /// Whether `key`, a member's, has a line in a `struct` statement.
    pub(super) fn is_listed_member(&self, key: Key) -> bool {
        self.labels
            .node(key.entity)
            .is_some_and(|node| node.op == Op::TypeStruct && key.part <= node.operands.len)
    }

    fn type_statement(&self, out: &mut String, ty: Type) {
        let node = &self.module.types[ty.index()];
        out.push_str(if node.op == Op::TypeStruct {
            "struct "
        } else {
            "type "
        });
        self.mention(out, ty);
        if node.op != Op::TypeStruct {
            out.push_str(" = ");
            self.type_definition(out, node);
            self.attributes(out, Key::whole(ty.into()));
            return out.push('\n');
        }
        self.attributes(out, Key::whole(ty.into()));
        out.push_str(" {\n");
        for (part, &member) in (1..).zip(self.module.words(node)) {
            let key = Key {
                entity: ty.into(),
                part,
            };
            out.push_str(INDENT);
            self.mention(out, member);
            if let Some(word) = self.labels.word(key) {
                out.extend([" ", &word]);
            }
            self.attributes(out, key);
            out.push('\n');
        }
        out.push_str("}\n");
    }

    /// The node of `ty`, if it is spelled in place.
    fn in_place(&self, ty: Option<Type>) -> Option<&Node> {
        self.labels
            .node(ty.filter(|&ty| self.labels.is_in_place(ty))?)
    }

    /// The scalar that `ty` is, if it is spelled in place.
    pub(super) fn scalar(&self, ty: Option<Type>) -> Option<Scalar> {
        let node = self.in_place(ty)?;
        Scalar::of(node.op, self.module.operands_of(node).literals())
    }

    /// The component of `ty`, if it is a vector that is spelled like `vec4`.
    pub(super) fn component(&self, ty: Option<Type>) -> Option<Scalar> {
        self.scalar(
            self.in_place(ty)
                .filter(|node| node.op == Op::TypeVector)?
                .ty(),
        )
    }

    fn short_name(&self, node: &Node) -> Option<ShortName> {
        let mut literals = self.module.operands_of(node).literals();
        let part = match node.op {
            Op::TypeVector => ShortName::new(self.scalar(node.ty())?),
            Op::TypeMatrix => self.short_name(
                self.in_place(node.ty())
                    .filter(|part| part.op == Op::TypeVector)?,
            )?,
            op => return Scalar::of(op, literals).map(ShortName::new),
        };
        part.repeated(node.op, literals.next()?)
    }

    pub(super) fn type_definition(&self, out: &mut String, node: &Node) {
        if let Some(name) = self.short_name(node) {
            return put!(out, "{name}");
        }
        if node.op == Op::TypePointer {
            return self.pointer(out, node);
        }
        match TYPE_WORDS
            .iter()
            .find(|(ty, inst, _)| [ty, inst].contains(&&node.op))
        {
            Some((ty, _, word)) if *ty == node.op => out.push_str(word),
            Some(_) => put!(out, "op_{:x}", node.op.code()),
            None => put!(out, "{}", node.op),
        }
        if node.ty().is_none() && node.operands.len == 0 {
            return;
        }
        out.push('<');
        if let Some(inner) = node.ty() {
            self.mention(out, inner);
            out.push_str(if node.operands.len == 0 { "" } else { ", " });
        }
        if self
            .image_words(out, node)
            .or_else(|| self.array_length(out, node))
            .is_none()
        {
            self.operand_list(out, node);
        }
        out.push('>');
    }

    fn pointer(&self, out: &mut String, node: &Node) {
        out.extend([POINTER, "<"]);
        let modes = self.module.operands_of(node).literals();
        join(out, modes, "|", |out, mode| put!(out, "{}", Mode(mode)));
        if let Some(pointee) = node.ty() {
            out.push_str(", ");
            self.mention(out, pointee);
        }
        out.push('>');
    }

    fn array_length(&self, out: &mut String, node: &Node) -> Option<()> {
        let length = self
            .module
            .operands_of(node)
            .value(0)
            .filter(|_| node.op == Op::TypeArray)?;
        let (_, text) = self
            .by_value(length)
            .filter(|(scalar, _)| *scalar == Scalar::U32)?;
        out.push_str(&text);
        Some(())
    }

    /// Writes an image's operands as words, if each has one.
    fn image_words(&self, out: &mut String, node: &Node) -> Option<()> {
        let operands = Some(self.module.operands_of(node)).filter(|_| node.op == Op::TypeImage)?;
        let words = image_words(operands.clone().literals())?;
        enumerant::write_bare(out, Dim::info(), operands.literal(0)?);
        words.iter().for_each(|word| put!(out, ", {word}"));
        Some(())
    }
}
