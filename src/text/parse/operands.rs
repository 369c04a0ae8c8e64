//! Reads the operands of an op.

use super::{Parser, shown};
use crate::error::Result;
use crate::ir::grammar::{self, EnumInfo};
use crate::ir::shape::Slot;
use crate::ir::{Block, Op, Operand, Str, Tag, TexFlag, TexSrc, Type};
use crate::text::enumerant;
use crate::text::syntax::operand_name;
use alloc::vec;
use alloc::vec::Vec;

impl Parser<'_> {
    /// Reads items between brackets. A comma may follow the last.
    pub(super) fn bracketed(
        &mut self,
        open: char,
        close: char,
        mut item: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.cursor.open(open)?;
        while self.cursor.peek() != Some(close) {
            item(self)?;
            if !self.cursor.eat(',') {
                break;
            }
        }
        self.cursor.close(close)
    }

    /// Reads items with commas between them, if any is next.
    pub(super) fn list(
        &mut self,
        mut item: impl FnMut(&mut Self, &mut Vec<Operand>) -> Result<()>,
    ) -> Result<Vec<Operand>> {
        let mut operands = self.empty_operands();
        let mut has_more = !self.cursor.is_at_end();
        while has_more {
            item(self, &mut operands)?;
            has_more = self.cursor.eat(',');
        }
        Ok(operands)
    }

    pub(super) fn operands(&mut self, op: Op, ty: Option<Type>) -> Result<Vec<Operand>> {
        match op {
            Op::Const => self.scalar_operands(ty),
            Op::Phi => self.list(Self::phi_source),
            Op::Custom => self.custom_call(),
            _ if op.has_tex_sources() => self.tex(),
            _ => self.list(|this, operands| this.next_operand(op, operands)),
        }
    }

    pub(super) fn next_operand(&mut self, op: Op, operands: &mut Vec<Operand>) -> Result<()> {
        let (shape, index) = (op.info().shape, operands.len());
        if matches!(op, Op::Switch | Op::Switch64) && index >= 2 {
            return self.case(op, operands);
        }
        if operand_name(op, index).is_some_and(|name| self.cursor.eat_word(name)) {
            self.cursor.expect('=')?;
        }
        let slot = if index < shape.fixed() || shape.is_variadic() {
            shape.slot(index)
        } else {
            Slot::Any
        };
        let is_bare_name = |info: &&EnumInfo| {
            let word = self.cursor.word();
            slot == Slot::Literal
                || word.starts_with(char::is_uppercase)
                || info.item_named(word).is_some()
        };
        operands.push(
            match (enumerant::fixed(op, index).filter(is_bare_name), slot) {
                (Some(info), _) => self.enumerant(info)?.into(),
                _ if op == Op::DeclareOp && index > 0 => self.declared_operand(index)?,
                (_, Slot::Block) => self.block_use()?.into(),
                (_, Slot::Value) => self.value()?,
                _ => self.operand()?,
            },
        );
        Ok(())
    }

    /// Reads an operand of any kind, which its spelling tells.
    pub(super) fn operand(&mut self) -> Result<Operand> {
        Ok(match (self.cursor.peek(), self.cursor.word()) {
            (Some('%'), _) => self.local()?,
            (Some('@'), _) => self.use_label(Tag::Value)?.unpack(&[]),
            (Some('"' | '!'), _) => self.string()?.into(),
            _ if self.cursor.is_at_integer() => self.cursor.literal()?.into(),
            (Some('0'..='9' | '-' | '+' | '.'), _) | (_, "true" | "false") => {
                self.short_constant()?.into()
            }
            (_, word @ "block") => {
                self.cursor.take(word);
                self.block_use()?.into()
            }
            (next, "") if next != Some('$') => return Err(self.cursor.expected("an operand")),
            _ => match self.qualified_enumerant()? {
                Some(number) => number.into(),
                None => self.type_or_constant()?,
            },
        })
    }

    /// Reads an operand that should be a value.
    pub(super) fn value(&mut self) -> Result<Operand> {
        if self.cursor.peek() == Some('%') {
            return self.local();
        }
        if self.cursor.is_at_integer() {
            let number = shown(self.cursor.number());
            let advice = format_args!(
                "a constant needs a type: write `{number}u`, `{number}i` or `f32({number})`"
            );
            return Err(self.cursor.fault(self.cursor.at, advice));
        }
        self.operand()
    }

    fn local(&mut self) -> Result<Operand> {
        self.refuse_local()?;
        Ok(self.use_label(Tag::Value)?.unpack(&[]))
    }

    /// Types, constants and notes belong to the module, and those are what brackets hold.
    fn refuse_local(&self) -> Result<()> {
        if self.cursor.is_in_brackets() {
            return Err(self.cursor.fault(
                self.cursor.at,
                "a type, a constant or an attribute cannot name a part of a function",
            ));
        }
        Ok(())
    }

    pub(super) fn block_label(&self) -> Result<()> {
        let is_bare = !self.cursor.word().is_empty();
        if is_bare {
            Ok(())
        } else {
            Err(self.cursor.expected("a block's label"))
        }
    }

    fn block_use(&mut self) -> Result<Block> {
        self.refuse_local()?;
        self.block_label()?;
        Ok(Block(self.use_label(Tag::Block)?.payload()))
    }

    pub(super) fn string(&mut self) -> Result<Str> {
        if self.cursor.peek() == Some('!') {
            return Ok(Str(self.use_label(Tag::Str)?.payload()));
        }
        let mut bytes = Vec::new();
        self.cursor.quoted(&mut bytes)?;
        Ok(self.share_string(&bytes))
    }

    /// Reads a name or a number of this enumeration, or several of a mask.
    pub(super) fn enumerant(&mut self, info: &EnumInfo) -> Result<u32> {
        if let Some(number) = self.qualified_enumerant()? {
            return Ok(number);
        }
        self.bare_enumerant(info)
    }

    fn bare_enumerant(&mut self, info: &EnumInfo) -> Result<u32> {
        let mut number = 0;
        loop {
            number |= match self.cursor.is_at_integer() {
                true => self.cursor.literal()?,
                false => {
                    self.cursor
                        .known_word(format_args!("a known {}", info.name()), |name| {
                            info.item_named(name)
                        })?
                        .number
                }
            };
            if !(info.is_mask && self.cursor.eat('|')) {
                return Ok(number);
            }
        }
    }

    /// Reads an enumerant that names its enumeration, if one is next.
    pub(super) fn qualified_enumerant(&mut self) -> Result<Option<u32>> {
        let word = self.cursor.word();
        if !word.starts_with(char::is_uppercase) || self.cursor.after(word).peek() != Some('.') {
            return Ok(None);
        }
        let info = self
            .cursor
            .known_word("a known enumeration", grammar::enum_named)?;
        self.cursor.expect('.')?;
        self.bare_enumerant(info).map(Some)
    }

    fn phi_source(&mut self, operands: &mut Vec<Operand>) -> Result<()> {
        let block = self.block_use()?;
        self.cursor.expect(':')?;
        operands.extend([self.value()?, block.into()]);
        Ok(())
    }

    fn case(&mut self, op: Op, operands: &mut Vec<Operand>) -> Result<()> {
        let words = if op == Op::Switch64 { 2 } else { 1 };
        let selector = self.cursor.integer(32 * words)?;
        self.cursor.expect(':')?;
        operands.extend((0..words).map(|word| Operand::Literal((selector >> (32 * word)) as u32)));
        operands.push(self.block_use()?.into());
        Ok(())
    }

    /// Sources and flags may come in any order.
    fn tex(&mut self) -> Result<Vec<Operand>> {
        let (image, mut mask, mut sources) = (self.value()?, 0, Vec::new());
        let roles = TexSrc::ALL.iter().map(|role| (role.name(), role.bit()));
        let known = roles.chain(TexFlag::ALL.iter().map(|flag| (flag.name(), flag.bit())));
        while self.cursor.eat(',') {
            let (at, what) = (
                self.cursor.at,
                "a texture source such as `coord=`, or a texture flag",
            );
            let (name, bit) = self
                .cursor
                .known_word(what, |word| known.clone().find(|(name, _)| *name == word))?;
            if mask & bit != 0 {
                return Err(self
                    .cursor
                    .fault(at, format_args!("`{name}` is stated twice")));
            }
            mask |= bit;
            if bit & TexSrc::MASK != 0 {
                self.cursor.expect('=')?;
                sources.push((bit, self.value()?));
            }
        }
        crate::sort::by_number(&mut sources, |&(bit, _)| bit);
        let mut operands = vec![image, mask.into()];
        operands.extend(sources.into_iter().map(|(_, source)| source));
        Ok(operands)
    }
}
