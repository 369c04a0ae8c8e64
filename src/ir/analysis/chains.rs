//! Walks along deref chains.

use crate::ir::{Module, Op, TypeKind, Value};
use alloc::vec::Vec;

/// How many elements a wildcard covers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Length {
    Fixed(u64),
    Specialized(Value),
    Unknown,
}

impl Module {
    /// The pointer that the chain of `pointer` starts from: a variable, a parameter, a load, a phi,
    /// or a cast of an address. Anything but a deref is its own root.
    pub fn deref_root(&self, pointer: Value) -> Value {
        self.towards_root(pointer).last().unwrap_or(pointer)
    }

    /// The chain of `pointer`: its [root](Module::deref_root), then each step, itself last.
    pub fn deref_path(&self, pointer: Value) -> Vec<Value> {
        let mut path: Vec<Value> = self.towards_root(pointer).collect();
        path.reverse();
        path
    }

    /// The length of each wildcard among `steps`.
    pub(crate) fn wildcard_lengths(&self, steps: impl Iterator<Item = Value>) -> Vec<Length> {
        let length = |wildcard| {
            let parent = self.deref(wildcard)?.parent()?;
            Some(match self.type_kind(self.pointee(self.type_of(parent)?)?) {
                TypeKind::Array {
                    length: Some(length),
                    ..
                } => self
                    .const_int(length)
                    .map_or(Length::Specialized(length), Length::Fixed),
                TypeKind::Matrix { count, .. } | TypeKind::Vector { count, .. } => {
                    Length::Fixed(count.into())
                }
                _ => return None,
            })
        };
        let wildcards = steps.filter(|&step| self.op(step) == Op::DerefArrayWildcard);
        wildcards
            .map(|wildcard| length(wildcard).unwrap_or(Length::Unknown))
            .collect()
    }

    /// `pointer`, then its ancestors. Bounded, for a module that is not compact may hold a cycle.
    pub(crate) fn towards_root(&self, pointer: Value) -> impl Iterator<Item = Value> + '_ {
        let is_pointer = |&value: &Value| {
            let ty = self.values.get(value.index()).and_then(|node| node.ty());
            ty.is_some_and(|ty| self.types[ty.index()].op == Op::TypePointer)
        };
        let parent = move |&step: &Value| self.deref(step)?.parent().filter(is_pointer);
        core::iter::successors(Some(pointer), parent).take(self.value_bound())
    }
}
