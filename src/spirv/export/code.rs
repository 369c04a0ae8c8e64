//! Functions and instructions.

use super::Exporter;
use crate::error::{Result, bail};
use crate::ir::grammar::{self, CORE_BASE, Yields, spv};
use crate::ir::{Block, Flags, Function, Node, Op, Ref, Str, Tag, Value};
use crate::spirv::{cast, image::Form};
use core::ops::Range;

/// Whether `node` is an extended instruction that stands on this `side` of its block.
#[inline]
fn is_outside(node: &Node, side: Flags) -> bool {
    node.flags.has(side)
        && (node.op == Op::Extended || grammar::split_extended(node.op.code()).is_some())
}

impl Exporter<'_> {
    pub(super) fn write_functions(&mut self) -> Result<()> {
        let module = self.module;
        let has_lines =
            !module.locations.of_values.is_empty() || !module.locations.of_functions.is_empty();
        // SPIR-V wants prototypes before definitions.
        let all = (0..).map(Function).zip(&module.functions);
        let prototypes = all.clone().filter(|(_, data)| data.block_run().len == 0);
        for (function, data) in prototypes.chain(all.filter(|(_, data)| data.block_run().len != 0))
        {
            if has_lines {
                self.locate(module.function_location(function));
            }
            let header = [
                self.id(data.result),
                self.id(function),
                data.control,
                self.id(data.ty),
            ];
            self.emit(spv::Function, header);
            for (value, node) in data
                .params
                .indices()
                .zip(&module.values[data.params.range()])
            {
                let operands = [self.id(node.ty), self.id(Value(value))];
                self.decorate_flags(operands[1], node.flags);
                self.emit(spv::FunctionParameter, operands);
            }
            let mut position = data.params.range().end;
            for block in data.block_run().indices().map(Block) {
                let end = module.blocks[block.index()].last as usize + 1;
                self.write_block(block, position..end, has_lines)?;
                position = end;
            }
            self.emit(spv::FunctionEnd, []);
            self.location = None;
        }
        Ok(())
    }

    #[inline]
    fn write_block(&mut self, block: Block, values: Range<usize>, has_lines: bool) -> Result<()> {
        let module = self.module;
        let (mut position, mut has_trailing) = (values.start, false);
        while is_outside(&module.values[position], Flags::LEADING) {
            self.write_located(Value(position as u32))?;
            position += 1;
        }
        self.emit(spv::Label, [self.id(block)]);
        let inside = position..values.end;
        for (value, node) in (position as u32..)
            .map(Value)
            .zip(&module.values[inside.clone()])
        {
            if !has_lines && self.write_plain(value, node) {
                continue;
            }
            if is_outside(node, Flags::TRAILING) {
                has_trailing = true;
            } else {
                if has_lines {
                    self.locate(module.location(value));
                }
                match node.op {
                    Op::DerefStruct | Op::DerefArray | Op::DerefPtrAsArray => {
                        self.write_step(value, node)
                    }
                    _ => self.write_value(value, node)?,
                }
            }
        }
        self.location = None;
        if has_trailing {
            for position in
                inside.filter(|&position| is_outside(&module.values[position], Flags::TRAILING))
            {
                self.write_located(Value(position as u32))?;
            }
        }
        Ok(())
    }

    #[cold]
    fn write_located(&mut self, value: Value) -> Result<()> {
        self.locate(self.module.location(value));
        self.write_value(value, &self.module.values[value.index()])
    }

    #[inline(never)]
    pub(super) fn write_value(&mut self, value: Value, node: &Node) -> Result<()> {
        let (code, id, words) = (
            node.op.info().spirv,
            self.id(value),
            self.module.words(node),
        );
        if node.ty == Ref::NONE {
            if code < CORE_BASE || self.is_used(id) || node.flags.has(Flags::OF_RESULT) {
                return self.write_untyped(id, node);
            }
            let start = self.begin([]);
            self.put(words);
            return self.end(start, code);
        }
        self.decorate_flags(id, node.flags);
        let ty = self.id(node.ty);
        let start = self.begin([ty, id]);
        if code < CORE_BASE || node.op == Op::DerefVar {
            let code = self.put_special(node)?;
            return self.end(start, code);
        }
        self.put(words);
        self.end(start, code)
    }

    /// Writes an instruction that has no type, and is not a plain one.
    fn write_untyped(&mut self, id: u32, node: &Node) -> Result<()> {
        let has_id = node.op.is_long_tail()
            && node
                .op
                .row()
                .is_some_and(|row| row.yields == Yields::Untyped);
        if has_id {
            self.decorate_flags(id, node.flags);
        } else if self.is_used(id) || node.flags.has(Flags::OF_RESULT) {
            bail!(
                Unsupported,
                "`{}` has no result, so SPIR-V cannot use, name or decorate it",
                node.op
            );
        }
        let start = if has_id {
            self.begin([id])
        } else {
            self.begin([])
        };
        let code = self.put_special(node)?;
        self.end(start, code)
    }

    /// Writes the operands of an op that is no plain core instruction, and gives the instruction's code.
    pub(super) fn put_special(&mut self, node: &Node) -> Result<u16> {
        let (op, words) = (node.op, self.module.words(node));
        let extended = if node.flags.has(Flags::FORWARD) {
            spv::ExtInstWithForwardRefsKHR
        } else {
            spv::ExtInst
        };
        let code = if op.is_long_tail() {
            op.code()
        } else {
            op.info().spirv
        };
        match op {
            Op::DerefVar => self.put_variable(node),
            Op::DerefCast => self.put_cast(node),
            Op::Extended => {
                let set = self.string_id(Str(words[0].payload()), true);
                self.out.push(set);
                self.put(&words[1..]);
                Ok(extended)
            }
            Op::Custom => {
                let name = self.module.string(Str(words[0].payload()));
                bail!(Unsupported, "SPIR-V has no form for the custom op {name:?}")
            }
            _ if op.has_tex_sources() => self.put_image(op, words),
            _ => match grammar::split_extended(code) {
                Some((set, number)) if set < self.set_ids.len() && node.ty != Ref::NONE => {
                    if self.set_ids[set] == 0 {
                        self.set_ids[set] = self.fresh_id();
                    }
                    self.out.extend(&[self.set_ids[set], number]);
                    self.put(words);
                    Ok(extended)
                }
                _ if op.is_long_tail() => self.put_long_tail(node),
                _ => Err(self.lacks(format_args!("`{op}`"))),
            },
        }
    }

    pub(super) fn put_long_tail(&mut self, node: &Node) -> Result<u16> {
        let Some(row) = node.op.row() else {
            bail!(
                Unsupported,
                "`{}` is from a later SPIR-V grammar than this build has",
                node.op
            );
        };
        if (row.yields == Yields::Typed) != (node.ty != Ref::NONE) {
            bail!(
                Unsupported,
                "`{}` {} a type in SPIR-V",
                node.op,
                if node.ty == Ref::NONE {
                    "needs"
                } else {
                    "cannot have"
                }
            );
        }
        let words = self.module.words(node);
        if row.spells_strings() {
            self.put_spelled(words)?;
        } else {
            self.put(words);
        }
        Ok(row.code)
    }

    #[inline]
    fn put_variable(&mut self, node: &Node) -> Result<u16> {
        let (pointer, words) = (&self.module.types[node.ty.index()], self.module.words(node));
        if pointer.op != Op::TypePointer {
            bail!(Unsupported, "a variable's type is not a pointer");
        }
        // A mode that SPIR-V lacks is found when the type is written.
        self.put(&self.module.words(pointer)[..1]);
        self.put(words);
        let is_typed = pointer.ty != Ref::NONE;
        if words
            .first()
            .is_some_and(|first| first.is(Tag::Type) == is_typed)
        {
            bail!(
                Unsupported,
                "a variable states what it holds only if its pointer is untyped"
            );
        }
        Ok(if is_typed {
            spv::Variable
        } else {
            spv::UntypedVariableKHR
        })
    }

    fn put_cast(&mut self, node: &Node) -> Result<u16> {
        let words = self.module.words(node);
        if words[1..]
            .iter()
            .any(|&word| word != Ref::new(Tag::Literal, 0))
        {
            return Err(self.lacks(format_args!("a cast with a stride or an alignment")));
        }
        self.put(&words[..1]);
        Ok(
            match (self.module.values[words[0].index()].ty(), node.ty()) {
                (Some(from), Some(to)) if from != to && !node.flags.has(Flags::JOINED) => {
                    cast::instruction(self.module, from, to)
                        .ok_or_else(|| self.lacks(format_args!("a cast between these modes")))?
                }
                _ if node.flags.has(Flags::IN_BOUNDS) => spv::InBoundsAccessChain,
                _ => spv::AccessChain,
            },
        )
    }

    fn put_image(&mut self, op: Op, words: &[Ref]) -> Result<u16> {
        let Some((form, operands)) = Form::of_op(op, words[1].payload()) else {
            return Err(self.lacks(format_args!("`{op}` with these sources")));
        };
        let (fixed, optional) = words[2..].split_at(form.fixed_sources());
        self.put(&words[..1]);
        self.put(fixed);
        if operands != 0 || form.needs_operands() {
            self.out.push(operands);
        }
        self.put(optional);
        Ok(form.code)
    }

    fn is_used(&self, id: u32) -> bool {
        self.buffers.uses[(id - self.id(Value(0))) as usize] != 0
    }
}
