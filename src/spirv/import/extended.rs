//! Extended instruction sets, and their instructions.

use super::ids::Other;
use super::{Importer, Inst, Leading, op_of};
use crate::error::{Result, bail};
use crate::ir::directive::{DEBUG_INFO_SET, FIRST_DEBUG_INFO_VERSION};
use crate::ir::grammar::{self, SET_BASE, SET_SIZE, SETS, spv};
use crate::ir::location::NOWHERE;
use crate::ir::op::is_non_semantic_set;
use crate::ir::{Flags, Function, Node, Op, OpKind, Str, Value};

/// The index of GLSL.std.450 in [`SETS`].
const GLSL_SET: u32 = 0;

/// The version in the name of a set of shaders' debug instructions, if export would spell it so.
fn debug_info_version(name: &[u8]) -> Option<u32> {
    let digits = str::from_utf8(name.strip_prefix(DEBUG_INFO_SET.as_bytes())?).ok()?;
    let version = digits.parse().ok()?;
    (version >= FIRST_DEBUG_INFO_VERSION && !digits.starts_with(['0', '+'])).then_some(version)
}

/// The code of an instruction of one of the [`SETS`], if this build's grammar has it.
fn known_code(set: usize, number: u32) -> Option<u16> {
    let code = (number < SET_SIZE.into()).then(|| SET_BASE + set as u16 * SET_SIZE + number as u16);
    code.filter(|&code| !op_of(code).is_long_tail() || grammar::find_row(code).is_some())
}

impl Importer<'_> {
    pub(super) fn read_import(&mut self, inst: Inst<'_>) -> Result<()> {
        let ([id], words) = inst.split()?;
        let name = self.only_string(words)?;
        // The capabilities come before the imports.
        self.lacks_glsl
            .get_or_insert_with(|| self.module.lacks_glsl());
        let bytes = self.module.bytes(name);
        let other = match SETS.iter().position(|set| set.as_bytes() == bytes) {
            Some(set) if debug_info_version(bytes).is_none() => Other::KnownSet(set as u32),
            _ => Other::NamedSet(name),
        };
        self.ids.define_other(id, other)
    }

    /// The index in [`SETS`] of the table for a version of the shaders' debug instructions. A module
    /// states one version, the first that it uses. Any other is held like an unknown set.
    fn debug_info_set(&mut self, name: Str) -> Option<usize> {
        let version = debug_info_version(self.module.bytes(name))?;
        let stated = *self.debug_info_version.get_or_insert_with(|| {
            self.module
                .add_directive(Op::DebugInfoVersion, [version.into()]);
            version
        });
        let set = SETS.iter().position(|set| set.starts_with(DEBUG_INFO_SET));
        set.filter(|_| stated == version)
    }

    /// Reads a usual call of a GLSL function that the op table has. Gives whether it was one.
    #[inline(never)]
    pub(super) fn read_modelled_glsl(&mut self, inst: Inst<'_>) -> Result<bool> {
        let &[ty, id, set, number, ref words @ ..] = inst.words else {
            return Ok(false);
        };
        let is_glsl = matches!(self.ids.other(set), Some(Other::KnownSet(GLSL_SET)));
        if !is_glsl || self.block.is_none() || self.lacks_glsl == Some(true) {
            return Ok(false);
        }
        let code = SET_BASE + number.min((SET_SIZE - 1).into()) as u16;
        self.push_common_result(op_of(code), [ty, id], words)
    }

    #[inline(never)]
    pub(super) fn read_extended(&mut self, inst: Inst<'_>) -> Result<()> {
        let ([ty, id, set, number], words) = inst.split()?;
        let (known, name) = match self.ids.other(set) {
            Some(Other::KnownSet(set)) => (Some(set as usize), None),
            Some(Other::NamedSet(name)) => (self.debug_info_set(name), Some(name)),
            _ => bail!(
                Malformed,
                "%{set} is not an instruction set that was imported before"
            ),
        };
        let start = self.module.operands.len();
        let op = match known.and_then(|set| Some((set, known_code(set, number)?))) {
            Some((set, code)) => self.push_extended(set, code, words)?,
            None => {
                let of_known = || self.module.add_string(known.map_or("", |set| SETS[set]));
                let name = name.unwrap_or_else(of_known);
                self.push_non_semantic(name, number, words)?
            }
        };
        let flags = Flags::FORWARD.when(inst.code == spv::ExtInstWithForwardRefsKHR);
        let node = Node {
            flags,
            ..self.node_since(start, op, self.ids.ty(ty)?.into())
        };
        match (self.function, self.block) {
            (Some(function), None) if op.info().kind == OpKind::Intrinsic => {
                self.push_between_blocks(function, node, id)
            }
            _ => self.push_anywhere(node, Some(id)),
        }
    }

    /// Optimizers leave debug instructions after a jump, or before a function's first label. The
    /// IR keeps them inside the block, with a flag.
    #[cold]
    fn push_between_blocks(&mut self, function: Function, mut node: Node, id: u32) -> Result<()> {
        self.is_untidy = true;
        let Some(block) = self.module.blocks(function).next_back() else {
            node.flags.set(Flags::LEADING, true);
            let place = self.place;
            self.leading.push(Leading { node, id, place });
            return Ok(());
        };
        let data = &mut self.module.blocks[block.index()];
        let jump = Value(data.last);
        let (jump_node, place) = (self.module.values[jump.index()], self.place);
        self.module.value_mut(jump).flags = Flags::GLOBAL | Flags::REMOVED;
        self.block = Some(block);
        node.flags.set(Flags::TRAILING, true);
        self.push_inst(node, Some(id))?;
        self.place = self
            .module
            .locations
            .of_values
            .get(jump.index())
            .copied()
            .unwrap_or(NOWHERE);
        self.push_inst(jump_node, None)?;
        self.place = place;
        Ok(())
    }

    fn push_extended(&mut self, set: usize, code: u16, words: &[u32]) -> Result<Op> {
        if is_non_semantic_set(SETS[set].as_bytes()) {
            // Later revisions of these sets add operands, and all are ids.
            self.push_ids(words);
            Ok(Op::from_code(code))
        // Export would give a kernel OpenCL's op for the modelled one.
        } else if self.function.is_some()
            && !(self.lacks_glsl == Some(true) && op_of(code).traits().in_kernels.is_some())
        {
            self.push_operands(op_of(code), words)
        } else {
            self.push_operands(Op::from_code(code), words)
        }
    }

    fn push_non_semantic(&mut self, set: Str, number: u32, words: &[u32]) -> Result<Op> {
        if !is_non_semantic_set(self.module.bytes(set)) {
            let set = self.module.string(set);
            bail!(
                Unsupported,
                "unknown instruction {number} of {set:?}: its ids cannot be told from its literals"
            );
        }
        self.module.operands.push(set.into());
        self.push_literals(&[number]);
        self.push_ids(words);
        Ok(Op::Extended)
    }
}
