//! Reads the declarations of users' ops, and calls with their indices by name.

use super::{Parser, shown};
use crate::error::Result;
use crate::ir::{Op, OpProperty, Operand, TypePattern};
use crate::text::syntax::{LIKE_SOURCE, NONE};
use alloc::vec::Vec;

impl Parser<'_> {
    /// Reads the operand at `index` of a `declare_op`, past its name.
    pub(super) fn declared_operand(&mut self, index: usize) -> Result<Operand> {
        if index <= 2 && self.cursor.eat_word(NONE) {
            return Ok(0.into());
        }
        if index == 1 && !self.cursor.is_at_integer() {
            return self.properties().map(Operand::Literal);
        }
        if self.cursor.eat_word(LIKE_SOURCE) {
            self.cursor.open('(')?;
            let position = self.cursor.integer(u8::BITS)?;
            self.cursor.close(')')?;
            return Ok(TypePattern::LikeSource(position as u8).operand());
        }
        match (TypePattern::NAMED.iter()).find(|(_, word)| self.cursor.eat_word(word)) {
            Some((pattern, _)) => Ok(pattern.operand()),
            None => self.operand(),
        }
    }

    fn properties(&mut self) -> Result<u32> {
        let find = |word: &str| OpProperty::NAMED.iter().find(|row| row.1 == word);
        let mut bits = 0;
        loop {
            let what = "`none`, or a property such as `can_remove`";
            bits |= self.cursor.known_word(what, find)?.0.bit();
            if !self.cursor.eat('|') {
                return Ok(bits);
            }
        }
    }

    /// Indices that have their names may come in any order, after all else.
    pub(super) fn custom_call(&mut self) -> Result<Vec<Operand>> {
        let (start, mut indices) = (self.cursor.at, Vec::new());
        let mut operands = self.list(|this, operands| {
            let word = this.cursor.word();
            if !word.is_empty() && this.cursor.after(word).peek() == Some('=') {
                this.cursor.take(word);
                this.cursor.expect('=')?;
                indices.push((word, this.cursor.literal()?));
                Ok(())
            } else if indices.is_empty() {
                this.next_operand(Op::Custom, operands)
            } else {
                Err(this
                    .cursor
                    .expected("an index with its name, as in `base=16`"))
            }
        })?;
        if let Some((first, _)) = indices.first() {
            let name = match operands.first() {
                Some(&Operand::Str(name)) => self.module.text_of(name.into()),
                _ => None,
            };
            let Some(declared) = name.and_then(|name| self.module.custom_op_named(name)) else {
                let first = shown(first);
                let message = format_args!("`{first}=` needs the op's `declare_op` above it");
                return Err(self.cursor.fault(start, message));
            };
            let literals = declared.order_indices(&indices);
            operands.extend(literals.map_err(|fault| self.cursor.place(start, fault))?);
        }
        Ok(operands)
    }
}
