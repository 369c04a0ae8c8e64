//! Directives, types, constants and global instructions.

use super::ids::Other;
use super::operands::row_of;
use super::{Importer, Inst, NumberWord, op_of, unknown_opcode};
use crate::error::{Result, bail};
use crate::ir::grammar::{CORE_BASE, Class, Yields, spv};
use crate::ir::location::Location;
use crate::ir::op::Typing;
use crate::ir::{ExecutionMode, Flags, Mode, Node, Op, OpKind, Ref, Tag, directive};

impl Importer<'_> {
    #[inline(never)]
    pub(super) fn read_module_level(&mut self, inst: Inst<'_>) -> Result<()> {
        let continuable = self.continuable.take();
        match inst.code {
            spv::String => {
                let ([id], words) = inst.split()?;
                let string = self.only_string(words)?;
                self.strings.push(string);
                self.ids.define(id, string)
            }
            spv::ExtInstImport => self.read_import(inst),
            spv::DecorationGroup => self
                .ids
                .define_other(inst.exactly::<1>()?[0], Other::DecorationGroup),
            spv::ExecutionMode | spv::ExecutionModeId => self.read_execution_mode(inst),
            spv::SourceContinued => self.continue_source(inst),
            spv::TypeForwardPointer => self.promise_pointer(inst),
            spv::Undef | spv::PoisonKHR | spv::ConstantTrue..=spv::SpecConstantOp => {
                self.read_constant(inst)
            }
            spv::TypeStructContinuedINTEL..=spv::SpecConstantCompositeContinuedINTEL => {
                self.continue_composite(continuable, inst)
            }
            code => match op_of(code).kind() {
                OpKind::Directive => self.read_directive(inst),
                OpKind::Type => self.read_type(inst),
                OpKind::Constant => self.read_constant(inst),
                _ if op_of(code).is_long_tail() && !is_code_only(code) => {
                    let (node, id) = self.plain_node(op_of(code), inst)?;
                    self.push_global_inst(node, id)
                }
                _ => bail!(Malformed, "it stands outside any function"),
            },
        }
    }

    #[inline(never)]
    pub(super) fn read_line(&mut self, inst: Inst<'_>) -> Result<()> {
        let [id, line, column] = inst.exactly()?;
        let Some(file) = self.ids.get(id).to() else {
            bail!(Malformed, "its file %{id} is not an earlier OpString");
        };
        self.place = self
            .module
            .locations
            .add(Some(Location { file, line, column }));
        Ok(())
    }

    /// Adds a directive for each `OpString` that no operand and no `OpLine` names.
    pub(super) fn keep_loose_strings(&mut self) {
        if self.strings.is_empty() {
            return;
        }
        let module = &mut self.module;
        let mut is_named = alloc::vec![false; module.strings.len()];
        let files = module.locations.places.iter().map(|place| place.file);
        let operands = module.operands.iter().filter_map(|word| word.to());
        (files.chain(operands)).for_each(|string| is_named[string.index()] = true);
        for &string in self
            .strings
            .iter()
            .filter(|string| !is_named[string.index()])
        {
            module.add_directive(Op::LooseString, [string.into()]);
        }
    }

    /// Puts it before the debug information, so that the directives of most modules need no sorting.
    pub(super) fn add_generator(&mut self) {
        let start = self.module.operands.len();
        self.push_literals(&[self.words[2]]);
        let node = self.node_since(start, Op::Generator, Ref::NONE);
        let directives = &mut self.module.directives;
        let first_debug = directives.iter().position(directive::is_debug);
        directives.insert(first_debug.unwrap_or(directives.len()), node);
    }

    fn read_directive(&mut self, inst: Inst<'_>) -> Result<()> {
        let (op, start) = (op_of(inst.code), self.module.operands.len());
        self.push_by_grammar(row_of(op)?, inst.words)?;
        let node = self.node_since(start, op, Ref::NONE);
        if !op.info().shape.allows(node.operands.len as usize) {
            bail!(Malformed, "{} operands are too few", inst.words.len());
        }
        self.module.directives.push(node);
        Ok(())
    }

    fn read_execution_mode(&mut self, inst: Inst<'_>) -> Result<()> {
        let ([function, mode], mut words) = inst.split()?;
        let start = self.module.operands.len();
        self.push_id(function);
        self.push_literals(&[mode]);
        let rest_are_ids = inst.code == spv::ExecutionModeId;
        self.push_arguments(ExecutionMode::info().item(mode), &mut words, rest_are_ids)?;
        // The opcode says what the arguments of an unknown mode are.
        if rest_are_ids {
            self.push_ids(words)
        } else {
            self.push_literals(words)
        }
        self.module
            .directives
            .push(self.node_since(start, Op::ExecutionMode, Ref::NONE));
        Ok(())
    }

    fn continue_source(&mut self, inst: Inst<'_>) -> Result<()> {
        let chunk = self.only_string(inst.words)?;
        let end = self.module.operands.len();
        match self.module.directives.last_mut() {
            Some(source)
                if source.op == Op::Source
                    && source.operands.len > 3
                    && source.operands.range().end == end =>
            {
                source.operands.len += 1;
                self.module.operands.push(chunk.into());
            }
            _ => self
                .module
                .add_directive(Op::SourceContinued, [chunk.into()]),
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn read_type(&mut self, inst: Inst<'_>) -> Result<()> {
        let op = op_of(inst.code);
        let ([id], mut words) = inst.split()?;
        let mut inner = Ref::NONE;
        if op.info().typing == Typing::Stated {
            let ([_, inner_id], rest) = inst.split()?;
            (inner, words) = (self.ids.ty(inner_id)?.into(), rest);
        }
        if !op.info().shape.allows(words.len()) {
            bail!(Malformed, "it cannot have {} operands", inst.words.len());
        }
        let start = self.module.operands.len();
        match op {
            Op::TypeStruct | Op::TypeFunction => self.push_ids(words),
            _ => _ = self.push_operands(op, words)?,
        }
        let ty = self.module.push_type(self.node_since(start, op, inner));
        self.continuable = Some(ty.into()).filter(|_| op == Op::TypeStruct);
        self.ids.define(id, ty)
    }

    fn pointer_node(&mut self, class: u32, pointee: Ref) -> Result<Node> {
        if !Mode(class).is_storage_class() {
            bail!(Unsupported, "unknown storage class {class}");
        }
        let start = self.module.operands.len();
        self.push_literals(&[class]);
        Ok(self.node_since(start, Op::TypePointer, pointee))
    }

    fn promise_pointer(&mut self, inst: Inst<'_>) -> Result<()> {
        let [id, class] = inst.exactly()?;
        if self.ids.get(id).is(Tag::Type) {
            return Ok(());
        }
        let node = Node {
            flags: Flags::FORWARD,
            ..self.pointer_node(class, Ref::NONE)?
        };
        let ty = self.module.push_type(node);
        self.promised.insert(id, ty);
        self.ids.define(id, ty)
    }

    #[inline(never)]
    pub(super) fn read_pointer(&mut self, inst: Inst<'_>) -> Result<()> {
        self.continuable = None;
        let (id, class, pointee) = if inst.code == spv::TypePointer {
            let [id, class, pointee] = inst.exactly()?;
            (id, class, self.ids.ty(pointee)?.into())
        } else {
            let [id, class] = inst.exactly()?;
            (id, class, Ref::NONE)
        };
        let node = self.pointer_node(class, pointee)?;
        if !self.promised.is_empty()
            && let Some(ty) = self.promised.remove(&id)
        {
            self.module.types[ty.index()] = Node {
                flags: Flags::FORWARD,
                ..node
            };
            return Ok(());
        }
        let ty = self.module.push_type(node);
        self.ids.define(id, ty)
    }

    /// Reads an `OpConstant` in few steps if it has one word. Gives whether it did.
    #[inline(always)]
    pub(super) fn read_number(&mut self, inst: Inst<'_>) -> Result<bool> {
        let &[ty, id, number] = inst.words else {
            return Ok(false);
        };
        let ty = self.ids.ty(ty)?;
        if self.module.types[ty.index()].op == Op::TypeBool {
            return Ok(false);
        }
        let start = self.module.operands.len();
        self.push_literals(&[number]);
        let value = self.module.push_value(Node {
            flags: Flags::GLOBAL,
            ..self.node_since(start, Op::Const, ty.into())
        });
        self.continuable = None;
        self.ids.define(id, value).map(|()| true)
    }

    #[inline(never)]
    pub(super) fn read_constant(&mut self, inst: Inst<'_>) -> Result<()> {
        let ([ty, id], words) = inst.split()?;
        let ty = self.ids.ty(ty)?;
        let is_bool = self.module.types[ty.index()].op == Op::TypeBool;
        let start = self.module.operands.len();
        let op = match inst.code {
            spv::Constant | spv::SpecConstant if !is_bool && !words.is_empty() => {
                self.push_literals(words);
                Op::Const
            }
            spv::ConstantTrue | spv::SpecConstantTrue if is_bool && words.is_empty() => {
                self.push_operands(Op::Const, &[1])?
            }
            spv::ConstantFalse | spv::SpecConstantFalse if is_bool && words.is_empty() => {
                self.push_operands(Op::Const, &[0])?
            }
            spv::ConstantComposite | spv::SpecConstantComposite => {
                self.push_ids(words);
                Op::ConstComposite
            }
            spv::Undef | spv::ConstantNull => self.push_operands(op_of(inst.code), words)?,
            spv::SpecConstantOp => {
                let ([_, _, opcode], words) = inst.split()?;
                self.push_operands(specialized_op(opcode)?, words)?
            }
            code => self.push_operands(Op::from_code(code), words)?,
        };
        let is_specialized = match inst.code {
            spv::SpecConstantTrue..=spv::SpecConstantOp => true,
            _ => op.is_long_tail() && row_of(op)?.class == Class::SpecConstant,
        };
        let flags = Flags::GLOBAL | Flags::SPEC.when(is_specialized);
        let value = self.module.push_value(Node {
            flags,
            ..self.node_since(start, op, ty.into())
        });
        if let (Some(words), Op::Const) = (&mut self.number_words, op) {
            words.extend(NumberWord::of_constant(value, inst));
        }
        self.continuable = Some(value.into()).filter(|_| op == Op::ConstComposite);
        self.ids.define(id, value)
    }

    /// These have no type, but are constants all the same: a type's decoration may name one.
    #[cold]
    pub(super) fn read_constant_string(&mut self, inst: Inst<'_>) -> Result<()> {
        let ([id], _) = inst.split()?;
        let (node, _) = self.plain_node(Op::from_code(inst.code), inst)?;
        let flags = Flags::GLOBAL | Flags::SPEC.when(inst.code == spv::SpecConstantStringAMDX);
        let value = self.module.push_value(Node { flags, ..node });
        self.ids.define(id, value)
    }

    /// A struct or a composite too long for one instruction is one node in the IR.
    fn continue_composite(&mut self, continued: Option<Ref>, inst: Inst<'_>) -> Result<()> {
        let is_struct = inst.code == spv::TypeStructContinuedINTEL;
        let arena = if is_struct {
            &mut self.module.types
        } else {
            &mut self.module.values
        };
        let node = continued
            .filter(|word| word.is(Tag::Type) == is_struct)
            .map(|word| &mut arena[word.index()]);
        let Some(node) =
            node.filter(|node| node.operands.range().end == self.module.operands.len())
        else {
            bail!(Malformed, "it does not follow what it continues");
        };
        node.operands.len += inst.words.len() as u32;
        self.push_ids(inst.words);
        self.continuable = continued;
        Ok(())
    }

    pub(super) fn push_global_inst(&mut self, mut node: Node, id: Option<u32>) -> Result<()> {
        // One that stood after a function moves before them all, unless it names one or is a graph.
        let names_function = self
            .module
            .words(&node)
            .iter()
            .any(|word| word.is(Tag::Function));
        self.is_trailing |= names_function || crate::spirv::is_of_graph(node.op);
        node.flags = node.flags | Flags::OF_PLACE | Flags::TRAILING.when(self.is_trailing);
        self.push_located(node, id).map(drop)
    }
}

/// Whether the long tail's op for `code` only stands in for a malformed instruction in a block.
fn is_code_only(code: u16) -> bool {
    matches!(
        code,
        spv::AccessChain..=spv::PtrAccessChain | spv::InBoundsPtrAccessChain
    ) || crate::spirv::image::Form::of_code(code).is_some()
}

/// The op inside an `OpSpecConstantOp`.
fn specialized_op(opcode: u32) -> Result<Op> {
    let code = u16::try_from(opcode)
        .ok()
        .and_then(|opcode| CORE_BASE.checked_add(opcode));
    let code = code.ok_or_else(|| unknown_opcode(opcode))?;
    if op_of(code).kind() == OpKind::Alu {
        return Ok(op_of(code));
    }
    let row = row_of(Op::from_code(code))?;
    if row.yields != Yields::Typed || matches!(row.class, Class::Constant | Class::SpecConstant) {
        bail!(
            Malformed,
            "{} cannot compute a specialization constant",
            row.opname()
        );
    }
    Ok(Op::from_code(code))
}
