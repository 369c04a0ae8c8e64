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
        core::iter::successors(Some(pointer), |&step| self.pointer_parent(step))
            .take(self.value_bound())
    }

    /// The [root](Module::deref_root) of every value, in linear time.
    pub(crate) fn deref_roots(&self) -> Vec<Value> {
        let mut roots = alloc::vec![None; self.value_bound()];
        let mut path = Vec::new();
        for value in (0..self.value_bound() as u32).map(Value) {
            let mut root = value;
            for step in self.towards_root(value) {
                if let Some(known) = roots[step.index()] {
                    root = known;
                    break;
                }
                path.push(step);
                root = step;
            }
            path.drain(..)
                .for_each(|step| roots[step.index()] = Some(root));
        }
        roots.into_iter().flatten().collect()
    }

    fn pointer_parent(&self, step: Value) -> Option<Value> {
        let parent = self.deref(step)?.parent()?;
        let ty = self.values.get(parent.index())?.ty()?;
        (self.types[ty.index()].op == Op::TypePointer).then_some(parent)
    }
}
