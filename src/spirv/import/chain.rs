//! An access chain becomes a deref for each index.

use super::{Importer, Inst};
use crate::error::Result;
use crate::ir::grammar::spv;
use crate::ir::{Flags, Node, Op, Ref, Tag, Type, Value};

impl Importer<'_> {
    /// Reads an access chain, unless its types do not allow that. Gives whether it did.
    #[inline(never)]
    pub(super) fn read_access_chain(&mut self, inst: Inst<'_>) -> Result<bool> {
        let ([result, id, base], mut indices) = inst.split()?;
        let (result, Some((mut parent, base_type))) =
            (self.ids.ty(result)?, self.typed_value(base))
        else {
            return Ok(false);
        };
        let Some(mut pointee) = self.module.pointee(base_type) else {
            return Ok(false);
        };
        let mut is_ptr = matches!(inst.code, spv::PtrAccessChain | spv::InBoundsPtrAccessChain);
        let mut flags = Flags::IN_BOUNDS.when(matches!(
            inst.code,
            spv::InBoundsAccessChain | spv::InBoundsPtrAccessChain
        ));
        if indices.is_empty() && !is_ptr {
            self.push_cast(parent, result, flags | Flags::JOINED, id)?;
            return Ok(true);
        }
        let (first_value, first_operand) = (self.module.values.len(), self.module.operands.len());
        while let Some(&index) = indices.split_off_first() {
            let start = self.module.operands.len();
            self.module.operands.push(parent.into());
            let Some(op) = self.push_index(&mut pointee, index, is_ptr) else {
                break;
            };
            let node = Node {
                flags,
                ..self.node_since(start, op, result.into())
            };
            if indices.is_empty() {
                return self.push_inst(node, Some(id)).map(|_| true);
            }
            let ty = match is_ptr {
                true => base_type.into(),
                false => self.pointer_like(base_type, pointee).into(),
            };
            parent = self.push_inst(Node { ty, ..node }, None)?;
            (is_ptr, flags) = (false, flags | Flags::JOINED);
        }
        self.module.values.truncate(first_value);
        self.module.locations.of_values.truncate(first_value);
        self.rewind(first_operand);
        Ok(false)
    }

    /// Appends the second operand of a step, gives its op, and moves `pointee` on to the part that it
    /// selects. `None` if there is no such part.
    #[inline(always)]
    fn push_index(&mut self, pointee: &mut Type, index: u32, is_ptr: bool) -> Option<Op> {
        let op = if is_ptr {
            Op::DerefPtrAsArray
        } else if self.module.types[pointee.index()].op != Op::TypeStruct {
            *pointee = self.module.element_type(*pointee)?;
            Op::DerefArray
        } else {
            let field = self.field_number(self.ids.get(index).to()?)?;
            *pointee = self.module.member_type(*pointee, field)?;
            self.push_literals(&[field]);
            return Some(Op::DerefStruct);
        };
        self.push_tidy_id(index, 1 << Tag::Value as u8);
        Some(op)
    }

    #[inline(always)]
    fn field_number(&self, constant: Value) -> Option<u32> {
        let (module, node) = (&self.module, &self.module.values[constant.index()]);
        let is_int32 = |ty: &Node| {
            ty.op == Op::TypeInt && module.words(ty).first() == Some(&Ref::new(Tag::Literal, 32))
        };
        // Only invalid SPIR-V has anything but the first kind.
        match module.words(node) {
            [word]
                if (node.op, node.flags) == (Op::Const, Flags::GLOBAL)
                    && word.is(Tag::Literal)
                    && is_int32(&module.types[node.ty.index()]) =>
            {
                Some(word.payload())
            }
            _ => u32::try_from(module.const_int(constant)?).ok(),
        }
    }

    /// A pointer to `pointee` with the mode of `pointer`. It shares that operand, so that none comes
    /// between those of the code.
    #[inline(never)]
    fn pointer_like(&mut self, pointer: Type, pointee: Type) -> Type {
        let node = Node {
            flags: Flags::NONE,
            ty: pointee.into(),
            ..self.module.types[pointer.index()]
        };
        let mode = self.module.words(&node)[0];
        if self.pointers.is_empty() {
            self.pointers.reserve(14);
        }
        *(self.pointers.entry((mode, pointee))).or_insert_with(|| self.module.push_type(node))
    }
}
