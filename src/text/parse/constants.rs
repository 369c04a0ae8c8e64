//! Reads constants that are spelled in place.

use super::{Draft, Parser};
use crate::error::Result;
use crate::ir::check::Place;
use crate::ir::type_words::Scalar;
use crate::ir::{Node, Op, Operand, Type, Value};
use alloc::vec::Vec;

impl Parser<'_> {
    /// Reads `true`, `1.5`, `2u` or `-3i`.
    pub(super) fn short_constant(&mut self) -> Result<Value> {
        let (at, token) = (self.cursor.at, self.cursor.number());
        if let Some(&known) = self.short_constants.get(token) {
            self.cursor.take(token);
            return Ok(known);
        }
        let (scalar, text) = match (token.strip_suffix(['u', 'U']), token.strip_suffix('i')) {
            (Some(digits), _) => (Scalar::U32, digits),
            (_, Some(digits)) => (Scalar::I32, digits),
            _ if matches!(token, "true" | "false") => (Scalar::Bool, token),
            _ => (Scalar::F32, token),
        };
        let words = self.scalar_words(scalar, text)?;
        let ty = self.scalar_type(scalar, at);
        let constant = self.share_constant(Draft::new(Op::Const, Some(ty), words), at);
        self.short_constants.insert(token, constant);
        Ok(constant)
    }

    /// Passes a number, whose `text` is without its suffix.
    fn scalar_words(&mut self, scalar: Scalar, text: &str) -> Result<Vec<u32>> {
        let words = scalar.read(text).ok_or_else(|| {
            self.cursor
                .expected(format_args!("a value that {scalar} can hold"))
        })?;
        self.cursor.take(self.cursor.number());
        Ok(words)
    }

    fn share_constant(&mut self, draft: Draft, at: usize) -> Value {
        Value(self.share(draft, Place::Declaration, at).payload())
    }

    /// The node of `ty`, if the text has defined it by now.
    fn known_type(&self, ty: Option<Type>) -> Option<&Node> {
        self.module
            .types
            .get(self.symbols.meaning(ty?.into()).index())
    }

    fn known_scalar(&self, ty: Option<Type>) -> Option<Scalar> {
        let node = self.known_type(ty)?;
        Scalar::of(node.op, self.module.operands_of(node).literals())
    }

    /// Reads the words of a `const`: `bits` and the words, or a value of its type.
    pub(super) fn scalar_operands(&mut self, ty: Option<Type>) -> Result<Vec<Operand>> {
        if self.cursor.eat_word("bits") {
            return self
                .list(|this, words| this.cursor.literal().map(|word| words.push(word.into())));
        }
        let Some(scalar) = self.known_scalar(ty) else {
            return Err(self
                .cursor
                .expected("`bits`, since the type is not a plain scalar that is defined above"));
        };
        if matches!(scalar, Scalar::U32 | Scalar::I32)
            && let Some(number) = self.qualified_enumerant()?
        {
            return Ok(alloc::vec![number.into()]);
        }
        Ok(self
            .scalar_words(scalar, self.cursor.number())?
            .into_iter()
            .map(Operand::from)
            .collect())
    }

    /// Reads a value of the scalar type `ty`.
    pub(super) fn bare_constant(&mut self, ty: Option<Type>) -> Result<Operand> {
        let at = self.cursor.at;
        let operands = self.scalar_operands(ty)?;
        Ok(self
            .share_constant(
                Draft {
                    op: Op::Const,
                    ty,
                    operands,
                },
                at,
            )
            .into())
    }

    /// Reads a type, and a constant of it if brackets follow.
    pub(super) fn type_or_constant(&mut self) -> Result<Operand> {
        let (at, ty) = (self.cursor.at, self.ty()?);
        if self.cursor.peek() != Some('(') {
            return Ok(ty.into());
        }
        self.cursor.open('(')?;
        let ty = Some(ty);
        let (op, operands) = if self.cursor.eat_word("null") {
            (Op::ConstNull, Vec::new())
        } else if self.cursor.eat_word("undef") {
            (Op::Undef, Vec::new())
        } else if self.is_at_scalar(ty) {
            (Op::Const, self.scalar_operands(ty)?)
        } else {
            let component = self
                .known_type(ty)
                .filter(|node| node.op == Op::TypeVector)
                .and_then(Node::ty);
            (
                Op::ConstComposite,
                self.list(|this, parts| this.part(component).map(|part| parts.push(part)))?,
            )
        };
        self.cursor.close(')')?;
        Ok(self.share_constant(Draft { op, ty, operands }, at).into())
    }

    /// Whether the brackets hold `bits`, or one number where `ty` is not known to have parts.
    fn is_at_scalar(&self, ty: Option<Type>) -> bool {
        let is_scalar = |node: &Node| matches!(node.op, Op::TypeBool | Op::TypeInt | Op::TypeFloat);
        let is_alone = matches!(
            self.cursor.after(self.cursor.number()).peek(),
            Some(')' | '|')
        );
        let is_number = !self.cursor.number().is_empty() && is_alone;
        self.cursor.word() == "bits" || is_number && self.known_type(ty).is_none_or(is_scalar)
    }

    /// In a vector, a number with no suffix has the component's type.
    fn part(&mut self, component: Option<Type>) -> Result<Operand> {
        let token = self.cursor.number();
        let is_number = token.starts_with(|first: char| !first.is_alphabetic())
            || matches!(token, "inf" | "nan");
        if is_number && !token.ends_with(['u', 'U', 'i']) && self.known_scalar(component).is_some()
        {
            return self.bare_constant(component);
        }
        self.value()
    }
}
