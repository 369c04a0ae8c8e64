//! One handle for each type and each constant.
//!
//! Invariant: the table only suggests; a candidate is compared with the module as it is now. So
//! edits between two calls can cost a twin, which compaction merges, but never give a wrong handle.

use super::Builder;
use crate::ir::sparse::Key;
use crate::ir::{Flags, Module, Op, Operand, Ref, Target, Type, Value, VarData, twin};
use alloc::vec::Vec;
use core::hash::{BuildHasher, Hash, Hasher};
use hashbrown::HashMap;

#[derive(Default)]
pub(super) struct Interned {
    /// One candidate for each hash of a [`Wanted`], the earliest, however many twins a module has.
    table: HashMap<u64, Ref>,
    /// How many of the module's types and values were indexed.
    types: usize,
    values: usize,
    /// Room for the operands of what is indexed, and of its candidate.
    buffers: [Vec<Operand>; 2],
}

/// A type, or with [`Flags::GLOBAL`] a constant.
#[derive(PartialEq, Eq)]
struct Wanted<'a> {
    op: Op,
    flags: Flags,
    ty: Option<Type>,
    operands: &'a [Operand],
    data: VarData,
}

impl Hash for Wanted<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.op, self.flags, self.ty, self.operands).hash(state);
        // It is long, and nearly always empty.
        if !self.data.is_empty() {
            self.data.hash(state);
        }
    }
}

impl Interned {
    /// Indexes what was added to the module since the last call.
    fn catch_up(&mut self, module: &Module) {
        if module.types.len() < self.types || module.values.len() < self.values {
            *self = Self::default();
        }
        let types = (self.types..module.types.len()).map(|index| Type(index as u32).into());
        let values = (self.values..module.values.len()).map(|index| Value(index as u32));
        let globals = values
            .filter(|&value| module.is_global(value))
            .map(Ref::from);
        let [operands, spare] = &mut self.buffers;
        for handle in types.chain(globals) {
            if let Some(found) = Wanted::of(module, handle, operands) {
                let hash = self.table.hasher().hash_one(&found);
                let candidate = self.table.entry(hash).or_insert(handle);
                if *candidate != handle && Wanted::of(module, *candidate, spare) != Some(found) {
                    *candidate = handle;
                }
            }
        }
        (self.types, self.values) = (module.types.len(), module.values.len());
    }

    fn find(&mut self, module: &Module, wanted: &Wanted<'_>) -> Option<Ref> {
        self.catch_up(module);
        let handle = *self.table.get(&self.table.hasher().hash_one(wanted))?;
        (Wanted::of(module, handle, &mut self.buffers[0])? == *wanted).then_some(handle)
    }
}

impl<'a> Wanted<'a> {
    /// The request that `handle` answers, if any.
    fn of(module: &Module, handle: Ref, operands: &'a mut Vec<Operand>) -> Option<Self> {
        let (ty, key) = (handle.to::<Type>(), Key::whole(handle));
        let node = match ty {
            Some(ty) => &module.types[ty.index()],
            None => &module.values[handle.index()],
        };
        let is_unique = ty.is_some() && twin::Identity::of(node) == twin::Identity::Parts;
        if !twin::is_shared(node) || !is_unique && !module.annotations.notes.get(key).is_empty() {
            return None;
        }
        operands.clear();
        operands.extend(module.operands_of(node));
        Some(Self {
            op: node.op,
            flags: node.flags,
            ty: node.ty(),
            operands,
            data: if is_unique {
                VarData::new()
            } else {
                module.data(Target::from(key))
            },
        })
    }
}

impl Builder<'_> {
    pub(super) fn find_type(
        &mut self,
        op: Op,
        ty: Option<Type>,
        operands: &[Operand],
        data: VarData,
    ) -> Option<Type> {
        let wanted = Wanted {
            op,
            flags: Flags::NONE,
            ty,
            operands,
            data,
        };
        self.interned.find(self.module, &wanted)?.to()
    }

    pub(super) fn find_constant(
        &mut self,
        op: Op,
        ty: Type,
        operands: &[Operand],
    ) -> Option<Value> {
        let wanted = Wanted {
            op,
            flags: Flags::GLOBAL,
            ty: Some(ty),
            operands,
            data: VarData::new(),
        };
        self.interned.find(self.module, &wanted)?.to()
    }

    /// For a type that the rules need not be asked about.
    pub(super) fn intern_type(
        &mut self,
        op: Op,
        inner: Option<Type>,
        operands: &[Operand],
        data: VarData,
    ) -> Type {
        self.find_type(op, inner, operands, data)
            .unwrap_or_else(|| {
                let node = self
                    .module
                    .make_node(op, Flags::NONE, inner, operands.iter().copied());
                let ty = self.module.push_type(node);
                if !data.is_empty() {
                    self.module.set_data(ty, data);
                }
                ty
            })
    }

    /// For a constant that the rules need not be asked about.
    pub(super) fn intern_constant(&mut self, op: Op, ty: Type, operands: &[Operand]) -> Value {
        self.find_constant(op, ty, operands).unwrap_or_else(|| {
            let node = self
                .module
                .make_node(op, Flags::GLOBAL, Some(ty), operands.iter().copied());
            self.module.push_value(node)
        })
    }
}
