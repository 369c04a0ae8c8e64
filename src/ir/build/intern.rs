//! One handle for each type and each constant.
//!
//! Invariant: the table only suggests; a candidate is compared with the module as it is now. So
//! edits between two calls can cost a twin, which compaction merges, but never give a wrong handle.

use super::Builder;
use crate::ir::sparse::Key;
use crate::ir::{Flags, Module, Node, Op, Operand, Ref, Tag, Target, Type, Value, VarData, twin};
use core::hash::{BuildHasher, Hash, Hasher};
use hashbrown::{DefaultHashBuilder, HashTable};

#[derive(Default)]
pub(super) struct Interned {
    table: HashTable<(u64, Ref)>,
    hasher: DefaultHashBuilder,
    /// How many of the module's types and values were indexed.
    types: usize,
    values: usize,
}

/// A type, or with [`Flags::GLOBAL`] a constant.
struct Wanted<'a> {
    op: Op,
    flags: Flags,
    ty: Option<Type>,
    operands: &'a [Operand],
    data: VarData,
}

impl Interned {
    fn hash(&self, op: Op, ty: Option<Type>, operands: impl Iterator<Item = Operand>) -> u64 {
        let mut hasher = self.hasher.build_hasher();
        (op, ty).hash(&mut hasher);
        operands.for_each(|operand| operand.hash(&mut hasher));
        hasher.finish()
    }

    /// Indexes what was added to the module since the last call.
    fn catch_up(&mut self, module: &Module) {
        if module.types.len() < self.types || module.values.len() < self.values {
            *self = Self::default();
        }
        let types =
            (self.types..module.types.len()).map(|index| (Tag::Type, index, &module.types[index]));
        let values = (self.values..module.values.len())
            .map(|index| (Tag::Value, index, &module.values[index]));
        let constants = values.filter(|(.., node)| node.flags.has(Flags::GLOBAL));
        for (tag, index, node) in types
            .chain(constants)
            .filter(|(.., node)| twin::is_shared(node))
        {
            let hash = self.hash(node.op, node.ty(), module.operands_of(node));
            self.table
                .insert_unique(hash, (hash, Ref::new(tag, index as u32)), |&(hash, _)| hash);
        }
        (self.types, self.values) = (module.types.len(), module.values.len());
    }

    fn find(&mut self, module: &Module, wanted: &Wanted<'_>) -> Option<Ref> {
        self.catch_up(module);
        let hash = self.hash(wanted.op, wanted.ty, wanted.operands.iter().copied());
        // The earliest, so that the answer does not depend on the hasher's seed.
        self.table
            .iter_hash(hash)
            .map(|&(_, handle)| handle)
            .filter(|&handle| wanted.is(module, handle))
            .min()
    }
}

impl Wanted<'_> {
    fn is(&self, module: &Module, handle: Ref) -> bool {
        let arena = if handle.is(Tag::Type) {
            &module.types
        } else {
            &module.values
        };
        let node: &Node = &arena[handle.index()];
        let is_twin = (node.op, node.flags, node.ty()) == (self.op, self.flags, self.ty)
            && module.operands_of(node).eq(self.operands.iter().copied());
        // SPIR-V allows one `float`, however it is annotated, but arrays and pointers of any stride.
        let is_unique = handle.is(Tag::Type)
            && !matches!(
                self.op,
                Op::TypeArray | Op::TypeRuntimeArray | Op::TypePointer
            );
        let key = Key::whole(handle);
        is_twin
            && (is_unique
                || module.data(Target::from(key)) == self.data
                    && module.annotations.notes.get(key).is_empty())
    }
}

impl Builder<'_> {
    /// The caller has checked the parts.
    pub(crate) fn intern_type(
        &mut self,
        op: Op,
        inner: Option<Type>,
        operands: &[Operand],
        data: VarData,
    ) -> Type {
        let wanted = Wanted {
            op,
            flags: Flags::NONE,
            ty: inner,
            operands,
            data,
        };
        if let Some(twin) = self.interned.find(self.module, &wanted) {
            return Type(twin.payload());
        }
        let node = self
            .module
            .make_node(op, Flags::NONE, inner, operands.iter().copied());
        let ty = self.module.push_type(node);
        if !data.is_empty() {
            self.module.set_data(ty, data);
        }
        ty
    }

    /// The caller has checked the parts.
    pub(super) fn intern_constant(&mut self, op: Op, ty: Type, operands: &[Operand]) -> Value {
        let wanted = Wanted {
            op,
            flags: Flags::GLOBAL,
            ty: Some(ty),
            operands,
            data: VarData::new(),
        };
        if let Some(twin) = self.interned.find(self.module, &wanted) {
            return Value(twin.payload());
        }
        let node = self
            .module
            .make_node(op, Flags::GLOBAL, Some(ty), operands.iter().copied());
        self.module.push_value(node)
    }
}
