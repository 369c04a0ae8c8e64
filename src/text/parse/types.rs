//! Reads types, in place and as statements.

use super::{Attributes, Draft, LabelToken, Parser, Statement};
use crate::error::Result;
use crate::ir::check::{self, Place};
use crate::ir::sparse::Key;
use crate::ir::type_words::{
    IMAGE_ACCESS, IMAGE_FORMAT, IMAGE_WORDS, POINTER, Scalar, ShortName, TYPE_WORDS,
};
use crate::ir::{Dim, ImageAccess, ImageFormat, Op, OpKind, Operand, Tag, Type};
use alloc::vec::Vec;

pub(super) fn is_short_name(word: &str) -> bool {
    ShortName::parse(word).is_some()
}

fn scalar_draft(scalar: Scalar) -> Draft {
    let (op, literals) = scalar.parts();
    Draft::new(op, None, literals)
}

/// The operand of an image type that a word sets, and its value.
fn image_word(word: &str) -> Option<(usize, u32)> {
    let own = IMAGE_WORDS
        .iter()
        .find(|row| row.2 == word)
        .map(|row| (row.0, row.1));
    let format = || ImageFormat::from_name(word).map(|format| (IMAGE_FORMAT, format.number()));
    own.or_else(format)
        .or_else(|| ImageAccess::from_name(word).map(|access| (IMAGE_ACCESS, access.number())))
}

impl<'a> Parser<'a> {
    pub(super) fn ty(&mut self) -> Result<Type> {
        if self.cursor.peek() == Some('$') {
            return Ok(Type(self.use_label(Tag::Type)?.payload()));
        }
        let (at, word) = (self.cursor.at, self.cursor.word());
        if let Some(&known) = self.short_types.get(word) {
            self.cursor.take(word);
            return Ok(known);
        }
        let draft = self.type_definition("a type")?;
        let ty = self.share_type(draft, at);
        if is_short_name(word) {
            self.short_types.insert(word, ty);
        }
        Ok(ty)
    }

    pub(super) fn scalar_type(&mut self, scalar: Scalar, at: usize) -> Type {
        self.share_type(scalar_draft(scalar), at)
    }

    fn type_definition(&mut self, what: &str) -> Result<Draft> {
        let (start, word) = (self.cursor, self.cursor.word());
        if let Some(ShortName {
            scalar,
            rows,
            columns,
        }) = ShortName::parse(word)
        {
            self.cursor.take(word);
            let mut draft = scalar_draft(scalar);
            for (op, count) in [(Op::TypeVector, rows), (Op::TypeMatrix, columns)] {
                if count.is_some() {
                    draft = Draft::new(op, Some(self.share_type(draft, start.at)), count);
                }
            }
            return Ok(draft);
        }
        if self.cursor.eat_word(POINTER) {
            return self.pointer();
        }
        if let Some((op, ..)) = TYPE_WORDS.iter().find(|row| row.2 == word) {
            self.cursor.take(word);
            return self.type_arguments(*op);
        }
        match self.op(what)? {
            Op::TypeStruct => Err(self.cursor.fault(
                start.at,
                "a struct has a statement of its own: `struct $Name { ... }`",
            )),
            Op::TypePointer => self.pointer(),
            op if op.info().kind == OpKind::Type || op.is_long_tail() => self.type_arguments(op),
            _ => Err(start.expected(what)),
        }
    }

    fn pointer(&mut self) -> Result<Draft> {
        self.cursor.open('<')?;
        let mut modes = self.empty_operands();
        modes.push(self.mode()?.into());
        while self.cursor.eat('|') {
            modes.push(self.mode()?.into());
        }
        let pointee = self.cursor.eat(',').then(|| self.ty()).transpose()?;
        self.cursor.close('>')?;
        Ok(Draft {
            op: Op::TypePointer,
            ty: pointee,
            operands: modes,
        })
    }

    fn type_arguments(&mut self, op: Op) -> Result<Draft> {
        let mut draft = Draft {
            op,
            ty: None,
            operands: Vec::new(),
        };
        if self.cursor.peek() != Some('<') {
            return Ok(draft);
        }
        self.bracketed('<', '>', |this| {
            let is_number = this.cursor.is_at_integer();
            match op {
                _ if draft.ty.is_none() && !check::admits_type(op, false) => {
                    draft.ty = Some(this.ty()?)
                }
                Op::TypeImage if draft.operands.is_empty() => draft.operands = this.image()?,
                Op::TypeArray if is_number => {
                    let length_type = this.scalar_type(Scalar::U32, this.cursor.at);
                    draft.operands.push(this.bare_constant(Some(length_type))?);
                }
                _ => this.next_operand(op, &mut draft.operands)?,
            }
            Ok(())
        })?;
        Ok(draft)
    }

    /// Reads the dimension, then words in any order or every operand as a number.
    fn image(&mut self) -> Result<Vec<Operand>> {
        let mut literals = [None; IMAGE_ACCESS + 1];
        let dim = self.enumerant(Dim::info())?;
        if self.cursor.peek() == Some(',') && self.cursor.after(",").is_at_integer() {
            return Ok(alloc::vec![dim.into()]);
        }
        literals[0] = Some(dim);
        while self.cursor.eat(',') {
            let at = self.cursor.at;
            let (index, value) = self
                .cursor
                .known_word("a property or a format of an image", image_word)?;
            if literals[index].replace(value).is_some() {
                return Err(self
                    .cursor
                    .fault(at, "this property of the image is stated twice"));
            }
        }
        let required = literals[..IMAGE_ACCESS]
            .iter()
            .map(|literal| literal.unwrap_or(0));
        Ok(required
            .chain(literals[IMAGE_ACCESS])
            .map(Operand::from)
            .collect())
    }

    fn add_type(
        &mut self,
        label: LabelToken<'a>,
        draft: Draft,
        attributes: Attributes,
    ) -> Result<()> {
        let statement = &mut Statement {
            at: label.at,
            label: Some(label),
            draft,
            attributes,
        };
        self.add(statement, Place::Type).map(drop)
    }

    pub(super) fn type_statement(&mut self) -> Result<()> {
        let label = self.new_label('$')?;
        self.cursor.expect('=')?;
        let draft = self.type_definition("a type that is spelled out")?;
        let attributes = self.attributes()?;
        self.add_type(label, draft, attributes)
    }

    pub(super) fn struct_statement(&mut self) -> Result<()> {
        let (label, attributes) = (self.new_label('$')?, self.attributes()?);
        self.cursor.skip_lines();
        self.cursor.expect('{')?;
        let entity = self.symbols.get(label.text, label.at, Tag::Type);
        let mut members = Vec::new();
        while !self.cursor.eat_below('}') {
            self.cursor.skip_lines();
            let at = self.cursor.at;
            members.push(self.ty()?);
            let name = if self.cursor.word().is_empty() {
                ""
            } else {
                self.cursor.take(self.cursor.label())
            };
            let mut attributes = self.attributes()?;
            self.name_after(name, &mut attributes);
            self.annotate(
                Key {
                    entity,
                    part: members.len() as u32,
                },
                attributes,
                at,
            )?;
            if !self.cursor.eat(',') {
                self.cursor.end_statement()?;
            }
        }
        let draft = Draft::new(Op::TypeStruct, None, members);
        self.add_type(label, draft, attributes)
    }

    /// Reads the annotations of a member that no `struct` statement lists.
    pub(super) fn member_statement(&mut self) -> Result<()> {
        let label = self.new_label('$')?;
        let entity = self.symbols.get(label.text, label.at, Tag::Type);
        self.cursor.expect(',')?;
        let start = self.cursor;
        let part = self
            .cursor
            .literal()?
            .checked_add(1)
            .ok_or_else(|| start.expected("a member's number"))?;
        let attributes = self.attributes()?;
        self.annotate(Key { entity, part }, attributes, label.at)
    }
}
