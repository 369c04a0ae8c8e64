//! Tells an instruction's ids from its literals and strings, and appends them to the pool.

use super::{Fixup, Importer, Inst};
use crate::error::{Error, Result, bail, error};
use crate::ir::grammar::{self, Count, ENUMS, Item, Kind, Param, Row, Yields};
use crate::ir::op::Typing;
use crate::ir::shape::Slot;
use crate::ir::{Flags, Node, Op, Ref, Span, Str, Tag};

/// A bit for each tag that a handle has.
const HANDLE_TAGS: u8 = (1 << Tag::Literal as u8) - 1;

/// How many operands and strings the module had before an instruction.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) operands: usize,
    strings: usize,
}

/// Has its lowest bit in the first zero byte of `word`, and none if there is none. For the
/// bytes `a b 0 c` that is 0x0080_0000.
#[inline]
fn zero_bytes(word: u32) -> u32 {
    word.wrapping_sub(0x0101_0101) & !word & 0x8080_8080
}

pub(super) fn names_a_string() -> Error {
    error!(
        Unsupported,
        "an id names an OpString where the IR cannot tell that from text"
    )
}

impl Importer<'_> {
    #[inline(always)]
    pub(super) fn push_id(&mut self, id: u32) {
        self.push_tidy_id(id, HANDLE_TAGS);
    }

    /// The instruction is tidy only if the id has one of `tags`, which has a bit for each.
    #[inline(always)]
    pub(super) fn push_tidy_id(&mut self, id: u32, tags: u8) {
        let mut word = self.ids.get(id);
        if tags >> word.tag_index() & 1 == 0 {
            // Queries may see it before it is filled in, and must not take a set for a literal.
            word = Ref::NONE;
            self.defer(id, tags);
        }
        self.module.operands.push(word);
    }

    /// Leaves the next operand to be filled in once `id` is defined.
    #[inline(never)]
    fn defer(&mut self, id: u32, tidy_tags: u8) {
        self.fixups.push(Fixup {
            position: self.module.operands.len() as u32,
            id,
            offset: self.offset as u32,
            may_be_string: true,
            tidy_tags,
        });
    }

    #[inline]
    pub(super) fn push_ids(&mut self, ids: &[u32]) {
        ids.iter().for_each(|&id| self.push_id(id));
    }

    #[inline(always)]
    pub(super) fn push_literals(&mut self, literals: &[u32]) {
        for &literal in literals {
            let word = Ref::literal(literal, &mut self.module.wide_literals);
            self.module.operands.push(word);
        }
    }

    /// Takes a string from the front of `words`.
    pub(super) fn take_string(&mut self, words: &mut &[u32]) -> Result<Str> {
        let Some(last) = words.iter().position(|&word| zero_bytes(word) != 0) else {
            bail!(Malformed, "a string has no end");
        };
        let text = &mut self.module.text;
        let start = text.len();
        if cfg!(target_endian = "little") {
            text.extend_from_slice(bytemuck::cast_slice(&words[..=last]));
        } else {
            text.extend(words[..=last].iter().flat_map(|word| word.to_le_bytes()));
        }
        let tail = zero_bytes(words[last]).trailing_zeros() as usize / 8;
        text.truncate(start + 4 * last + tail);
        *words = &words[last + 1..];
        self.module.strings.push(Span::between(start, text.len()));
        Ok(Str(self.module.strings.len() as u32 - 1))
    }

    /// The string that is all of `words`.
    pub(super) fn only_string(&mut self, mut words: &[u32]) -> Result<Str> {
        let string = self.take_string(&mut words)?;
        if !words.is_empty() {
            bail!(
                Malformed,
                "{} words follow a string that ends the instruction",
                words.len()
            );
        }
        Ok(string)
    }

    /// Takes the operands that `params` describe from the front of `words`, as far as there are any.
    pub(super) fn push_params(&mut self, params: &[Param], words: &mut &[u32]) -> Result<()> {
        for &(kind, count) in params {
            while let Some(&word) = words.first() {
                if matches!(kind, Kind::Id | Kind::Scope | Kind::Semantics) {
                    self.push_id(word);
                    *words = &words[1..];
                } else {
                    self.push_param(kind, word, words)?;
                }
                if count != Count::Many {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Takes an operand that is no id, with any that it announces.
    #[inline(never)]
    fn push_param(&mut self, kind: Kind, word: u32, words: &mut &[u32]) -> Result<()> {
        if kind == Kind::Text {
            let string = self.take_string(words)?;
            self.module.operands.push(string.into());
            return Ok(());
        }
        *words = &words[1..];
        self.push_literals(&[word]);
        let (Kind::Enum(index), [_, ..]) = (kind, *words) else {
            return Ok(());
        };
        let info = &ENUMS[usize::from(index)];
        if !info.is_mask {
            return info
                .item(word)
                .map_or(Ok(()), |item| self.push_params(item.params(), words));
        }
        for bit in grammar::bits(word) {
            match info.item(bit) {
                Some(item) => self.push_params(item.params(), words)?,
                None if words.is_empty() => {}
                None => bail!(
                    Unsupported,
                    "unknown {} bit {bit:#x}, which may have operands",
                    info.name()
                ),
            }
        }
        Ok(())
    }

    pub(super) fn push_by_grammar(&mut self, row: &Row, mut words: &[u32]) -> Result<()> {
        self.push_params(row.params(), &mut words)?;
        if !words.is_empty() {
            bail!(
                Malformed,
                "{} words more than {} takes",
                words.len(),
                row.opname()
            );
        }
        Ok(())
    }

    /// Appends the operands of `op`, and gives it back. If they do not fit an op of the table, it
    /// gives the long tail's op for the same instruction.
    pub(super) fn push_operands(&mut self, op: Op, words: &[u32]) -> Result<Op> {
        let info = op.info();
        if !info.shape.allows(words.len()) {
            return self.push_long_tail(Op::from_code(info.spirv), words);
        }
        let start = self.module.operands.len();
        for (&word, slot) in words.iter().zip(info.shape.slots()) {
            match slot {
                Slot::Literal => self.push_literals(&[word]),
                Slot::Any => {
                    self.rewind(start);
                    return self.push_long_tail(op, words);
                }
                _ => self.push_id(word),
            }
        }
        Ok(op)
    }

    #[inline(never)]
    fn push_long_tail(&mut self, op: Op, words: &[u32]) -> Result<Op> {
        let (row, start) = (row_of(op)?, self.mark());
        self.push_by_grammar(row, words)?;
        if row.spells_strings() {
            self.refuse_string_ids(start)?;
        }
        Ok(op)
    }

    pub(super) fn mark(&self) -> Mark {
        Mark {
            operands: self.module.operands.len(),
            strings: self.module.strings.len(),
        }
    }

    /// Where export spells strings out, an id that names one would come back as its text.
    pub(super) fn refuse_string_ids(&mut self, start: Mark) -> Result<()> {
        let mut strings = self.module.operands[start.operands..]
            .iter()
            .filter_map(|word| word.to::<Str>());
        if strings.any(|string| string.index() < start.strings) {
            return Err(names_a_string());
        }
        for fixup in self.fixups_from(start.operands) {
            fixup.may_be_string = false;
        }
        Ok(())
    }

    /// The fixups of the operands from `start` on, last first.
    fn fixups_from(&mut self, start: usize) -> impl Iterator<Item = &mut Fixup> {
        let newest_first = self.fixups.iter_mut().rev();
        newest_first.take_while(move |fixup| fixup.position as usize >= start)
    }

    /// Takes the arguments that the grammar knows a decoration or an execution mode to have. Export
    /// chooses the `...Id` opcode if any is an id, and that would turn further words into ids too.
    pub(super) fn push_arguments(
        &mut self,
        kind: Option<&Item>,
        words: &mut &[u32],
        rest_are_ids: bool,
    ) -> Result<()> {
        let start = self.module.operands.len();
        self.push_params(kind.map_or(&[], |kind| kind.params()), words)?;
        // Elsewhere an id of 0 is kept as a literal. Here that would change the opcode.
        if self.fixups_from(start).any(|fixup| fixup.id == 0) || rest_are_ids && words.contains(&0)
        {
            bail!(Malformed, "an argument names %0, which is no id");
        }
        let is_id = |word: &Ref| !word.is_literal() && !word.is(Tag::Str);
        if !rest_are_ids && !words.is_empty() && self.module.operands[start..].iter().any(is_id) {
            bail!(
                Malformed,
                "{} words follow an id, and the opcode says that they are none",
                words.len()
            );
        }
        Ok(())
    }

    /// Takes back the operands from `start` on.
    pub(super) fn rewind(&mut self, start: usize) {
        self.module.operands.truncate(start);
        while self
            .fixups
            .pop_if(|fixup| fixup.position as usize >= start)
            .is_some()
        {}
    }

    /// A node whose operands are those appended since `start`.
    #[inline]
    pub(super) fn node_since(&self, start: usize, op: Op, ty: Ref) -> Node {
        Node {
            op,
            flags: Flags::NONE,
            ty,
            operands: Span::between(start, self.module.operands.len()),
        }
    }

    /// Reads an instruction whose operands are its op's, in order. Gives its result id too.
    pub(super) fn plain_node(&mut self, op: Op, inst: Inst<'_>) -> Result<(Node, Option<u32>)> {
        let yields = match op.info().typing {
            Typing::Optional => row_of(op)?.yields,
            Typing::NoResult => Yields::Nothing,
            _ => Yields::Typed,
        };
        let (ty, id, words) = match yields {
            Yields::Nothing => (Ref::NONE, None, inst.words),
            Yields::Untyped => inst
                .split()
                .map(|([id], words)| (Ref::NONE, Some(id), words))?,
            Yields::Typed => {
                let ([ty, id], words) = inst.split()?;
                (self.ids.ty(ty)?.into(), Some(id), words)
            }
        };
        let start = self.module.operands.len();
        let op = self.push_operands(op, words)?;
        Ok((self.node_since(start, op, ty), id))
    }
}

pub(super) fn row_of(op: Op) -> Result<&'static Row> {
    op.row()
        .ok_or_else(|| super::unknown_opcode(op.code().wrapping_sub(grammar::CORE_BASE).into()))
}
