//! Joins deref steps into access chains again.

use super::Exporter;
use crate::ir::grammar::spv;
use crate::ir::{Flags, Node, Op, Ref, Value};
use crate::spirv::first_word;

/// The words of an access chain with one index.
const SHORTEST: usize = 5;
/// SPIR-V's universal limit is 255 indices.
const LONGEST: usize = SHORTEST + 254;

impl Exporter<'_> {
    /// Writes a struct, array or pointer step: as one more index of the last chain, or as a new one.
    #[inline(always)]
    pub(super) fn write_step(&mut self, value: Value, node: &Node) {
        let (ty, id) = (self.id(node.ty), self.id(value));
        let operands = &self.buffers.operands[node.operands.start as usize..][..2];
        let (parent, index) = (operands[0], operands[1]);
        let index = if node.op == Op::DerefStruct {
            self.field_id(index)
        } else {
            index
        };
        self.decorate_flags(id, node.flags);
        if node.flags.has(Flags::JOINED) && self.continues_chain(value, node) {
            let chain = &mut self.out[self.chain_start..][..3];
            chain.copy_from_slice(&[chain[0] + (1 << 16), ty, id]);
            return self.out.push(index);
        }
        let code = match (
            node.op == Op::DerefPtrAsArray,
            node.flags.has(Flags::IN_BOUNDS),
        ) {
            (false, false) => spv::AccessChain,
            (false, true) => spv::InBoundsAccessChain,
            (true, false) => spv::PtrAccessChain,
            (true, true) => spv::InBoundsPtrAccessChain,
        };
        self.chain_start = self.out.len();
        self.out
            .extend(&[first_word(code, SHORTEST), ty, id, parent, index]);
    }

    /// Whether the step's parent is the chain just written, and nothing is lost if it has no id.
    #[inline]
    fn continues_chain(&self, value: Value, node: &Node) -> bool {
        let previous = Value(value.0.wrapping_sub(1));
        let Some(parent) = self.module.values.get(previous.index()) else {
            return false;
        };
        let length = self.out.len() - self.chain_start;
        self.module.operands[node.operands.start as usize] == Ref::from(previous)
            && matches!(parent.op, Op::DerefStruct | Op::DerefArray | Op::DerefPtrAsArray)
            && node.op != Op::DerefPtrAsArray
            && self.buffers.uses[previous.index()] == 1
            && !parent.flags.has(Flags::OF_RESULT)
            && parent.flags.has(Flags::IN_BOUNDS) == node.flags.has(Flags::IN_BOUNDS)
            // A change of location would stand between them.
            && (self.out[self.chain_start] >> 16) as usize == length
            && length < LONGEST
    }

    /// The id of a constant that holds a field's number.
    #[inline]
    fn field_id(&mut self, number: u32) -> u32 {
        match self.field_ids.get(number as usize) {
            Some(&known @ 1..) => known,
            _ => self.make_field_constant(number),
        }
    }

    #[inline(never)]
    fn make_field_constant(&mut self, number: u32) -> u32 {
        let id = self.fresh_id();
        self.buffers.field_constants.push((id, number));
        if let Some(slot) = self.field_ids.get_mut(number as usize) {
            *slot = id;
        }
        id
    }
}
