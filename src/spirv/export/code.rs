//! Functions and instructions.

use super::ids::Word::{Literal, Use};
use super::{Exporter, chain};
use crate::error::{Result, bail};
use crate::ir::grammar::{self, CORE_BASE, Yields, spv};
use crate::ir::{Block, Flags, Function, Node, Op, Ref, Str, Tag, Value};
use crate::spirv::{cast, image::Form};
use core::ops::Range;

/// Whether `node` is an extended instruction that stands on this `side` of its block.
fn is_outside(node: &Node, side: Flags) -> bool {
    node.flags.has(side)
        && (node.op == Op::Extended || grammar::split_extended(node.op.code()).is_some())
}

/// Whether SPIR-V allows nothing, not even an `OpLine`, between this op and the jump after it.
fn leads_to_jump(op: Op) -> bool {
    matches!(
        op,
        Op::SelectionMerge | Op::LoopMerge | Op::LoopControlINTEL
    )
}

impl Exporter<'_> {
    pub(super) fn write_functions(&mut self) -> Result<()> {
        let module = self.module;
        let has_body = |function: &Function| module.blocks(*function).next().is_some();
        // SPIR-V wants prototypes before definitions. `spirv-val` takes an `OpLine` after the first
        // prototype for the start of the definitions, so the later ones go without.
        let prototypes = module.functions().filter(|function| !has_body(function));
        for (index, function) in prototypes.enumerate() {
            if index == 0 {
                self.locate(module.function_location(function));
            }
            self.write_function(function)?;
        }
        for function in module.functions().filter(has_body) {
            self.locate(module.function_location(function));
            self.write_function(function)?;
        }
        Ok(())
    }

    fn write_function(&mut self, function: Function) -> Result<()> {
        let module = self.module;
        let data = &module.functions[function.index()];
        let header = [
            self.id(data.result),
            self.result(function),
            Literal(data.control),
            self.id(data.ty),
        ];
        self.emit(spv::Function, header);
        let mut position = data.params.indices().end;
        for param in module.params(function) {
            let node = &module.values[param.index()];
            // The `leading` instructions up to the next `joined` one stand before such a parameter.
            let mut is_preceded = node.flags.has(Flags::LEADING) && data.block_run().len != 0;
            while is_preceded && is_outside(&module.values[position as usize], Flags::LEADING) {
                self.write_located(Value(position))?;
                is_preceded = !module.values[position as usize].flags.has(Flags::JOINED);
                position += 1;
            }
            self.emit(
                spv::FunctionParameter,
                [self.id(node.ty), self.result(param)],
            );
        }
        for block in module.blocks(function) {
            let end = module.blocks[block.index()].last + 1;
            self.write_block(block, position..end)?;
            position = end;
        }
        self.emit(spv::FunctionEnd, []);
        self.location = None;
        Ok(())
    }

    fn write_block(&mut self, block: Block, mut values: Range<u32>) -> Result<()> {
        let module = self.module;
        let stands = |value: Value, side| is_outside(&module.values[value.index()], side);
        while stands(Value(values.start), Flags::LEADING) {
            self.write_located(Value(values.start))?;
            values.start += 1;
        }
        self.emit(spv::Label, [self.result(block)]);
        let nodes = &module.values[values.start as usize..values.end as usize];
        let has_locations = !module.locations.places.is_empty();
        if !has_locations && !nodes.iter().any(|node| node.flags.has(Flags::TRAILING)) {
            return values.try_for_each(|value| self.write_inst(Value(value)));
        }
        let (values, jump) = (values.clone().map(Value), Value(values.end - 1));
        let mut inside = (values.clone())
            .filter(|&value| !stands(value, Flags::TRAILING))
            .peekable();
        let mut previous = Op::Nop;
        while let Some(value) = inside.next() {
            let op = module.op(value);
            if leads_to_jump(op) && inside.peek() == Some(&jump) {
                self.locate(module.location(jump).or(module.location(value)));
            } else if !(leads_to_jump(previous) && value == jump)
                && op != Op::CompositeConstructContinuedINTEL
            {
                self.locate(module.location(value));
            }
            self.write_inst(value)?;
            previous = op;
        }
        self.location = None;
        values
            .filter(|&value| stands(value, Flags::TRAILING))
            .try_for_each(|value| self.write_located(value))
    }

    /// Writes an instruction in a block. An access chain is written at its last step.
    #[inline(always)]
    fn write_inst(&mut self, value: Value) -> Result<()> {
        if !chain::is_step(self.module.op(value)) {
            self.write_value_inline(value)
        } else if self.survey.is_inner_step(value) {
            Ok(())
        } else {
            self.write_chain(value)
        }
    }

    pub(super) fn write_located(&mut self, value: Value) -> Result<()> {
        self.locate(self.module.location(value));
        self.write_value(value)
    }

    #[inline(never)]
    pub(super) fn write_value(&mut self, value: Value) -> Result<()> {
        self.write_value_inline(value)
    }

    #[inline(always)]
    fn write_value_inline(&mut self, value: Value) -> Result<()> {
        let node = &self.module.values[value.index()];
        let has_untyped_result = node.op.is_long_tail()
            && (node.op.row()).is_some_and(|row| row.yields == Yields::Untyped);
        let start = if node.ty != Ref::NONE {
            self.begin([self.id(node.ty), self.result(value)])
        } else if has_untyped_result {
            self.begin([self.result(value)])
        } else if self.survey.is_used(value) || node.flags.has(Flags::OF_RESULT) {
            bail!(
                Unsupported,
                "`{}` has no result, so SPIR-V cannot use, name or decorate it",
                node.op
            );
        } else {
            self.begin([])
        };
        let mut code = node.op.info().spirv;
        if code < CORE_BASE || node.op == Op::DerefVar {
            code = self.put_special(node)?;
        } else {
            self.put(self.module.words(node));
        }
        self.end(start, code)
    }

    /// Writes the operands of an op that is no plain core instruction, and gives the instruction's code.
    #[inline(never)]
    fn put_special(&mut self, node: &Node) -> Result<u16> {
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
                let set = self.named_set_id(Str(words[0].payload()));
                self.out.push(Use(set));
                self.put(&words[1..]);
                Ok(extended)
            }
            Op::Custom => {
                let name = self.module.string(Str(words[0].payload()));
                bail!(Unsupported, "SPIR-V has no form for the custom op {name:?}")
            }
            _ if op.has_tex_sources() => self.put_image(op, words),
            _ => match grammar::split_extended(code) {
                Some((set, number)) if set < grammar::SETS.len() && node.ty != Ref::NONE => {
                    let set = self.known_set_id(set);
                    self.out.extend([Use(set), Literal(number)]);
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

    fn put_variable(&mut self, node: &Node) -> Result<u16> {
        let (pointer, words) = (&self.module.types[node.ty.index()], self.module.words(node));
        if pointer.op != Op::TypePointer {
            bail!(Unsupported, "a variable's type is not a pointer");
        }
        // A mode that SPIR-V lacks is found when the type is written.
        self.put(&self.module.words(pointer)[..1]);
        self.put(words);
        if self.module.misstates_its_type(node) {
            bail!(
                Unsupported,
                "a variable states what it holds only if its pointer is untyped"
            );
        }
        Ok(if pointer.ty != Ref::NONE {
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
            self.out.push(Literal(operands));
        }
        self.put(optional);
        Ok(form.code)
    }
}
