//! Walks along deref chains.

use crate::ir::{Deref, Function, Mode, Module, Op, Type, Value};
use alloc::vec::Vec;
use hashbrown::HashMap;

/// Passes ask about every instruction, so no answer may cost more than a constant. A question looks
/// only this far up a chain.
pub(super) const MOST_STEPS: usize = 64;

/// How many elements a wildcard covers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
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

    /// How many elements `step` covers, if it is a wildcard.
    pub(crate) fn wildcard_length(&self, step: Value) -> Option<Length> {
        let Deref::ArrayWildcard { parent } = self.deref(step)? else {
            return None;
        };
        let whole = self.type_of(parent).and_then(|ty| self.pointee(ty));
        let length = |ty: Type| self.operands_of(&self.types[ty.index()]).value(0);
        let fixed = whole.and_then(|ty| self.part_count(ty)).map(Length::Fixed);
        Some(
            fixed
                .or(whole.and_then(length).map(Length::Specialized))
                .unwrap_or(Length::Unknown),
        )
    }

    /// Whether nothing may write where `pointer` leads.
    pub(crate) fn is_read_only(&self, pointer: Value) -> bool {
        use Mode as M;
        match self.mode(pointer) {
            // Old modules keep storage buffers in this mode too.
            Some(M::Ubo) => {
                let root = self.towards_root(pointer).take(MOST_STEPS).last();
                root.is_some_and(|root| self.op(root) == Op::DerefVar && self.is_ubo(root))
            }
            mode => matches!(
                mode,
                Some(
                    M::Uniform
                        | M::Constant
                        | M::ShaderIn
                        | M::PushConstant
                        | M::ShaderRecord
                        | M::ConstIn
                )
            ),
        }
    }

    /// Each `ptr_as_array` in `function` that needs another stride than its parent's type states, with the
    /// stride if there is one: that of a cast, or of the array that the parent is an element of.
    pub(crate) fn unstated_strides(&self, function: Function) -> Vec<(Value, Option<u32>)> {
        let stride_of = |ty: Option<Type>| self.data(ty?).array_stride();
        let has_layout = |step| {
            matches!(
                self.mode(step),
                Some(Mode::Ssbo | Mode::PhysicalSsbo | Mode::Ubo | Mode::PushConstant)
            )
        };
        let (mut passed_on, mut steps) = (HashMap::new(), Vec::new());
        for step in self
            .code(function)
            .filter(|&step| self.op(step) == Op::DerefPtrAsArray)
        {
            let Some(parent) = self.sources(step).next() else {
                continue;
            };
            let stated = stride_of(self.type_of(parent));
            let stride = match self.deref(parent) {
                Some(Deref::Cast {
                    ptr_stride: stride @ 1..,
                    ..
                }) => Some(stride),
                Some(Deref::Array { parent: array, .. })
                    if stated.is_none() && has_layout(step) =>
                {
                    stride_of(self.type_of(array).and_then(|ty| self.pointee(ty)))
                }
                _ => passed_on.get(&parent).copied(),
            };
            passed_on.extend(stride.map(|stride| (step, stride)));
            if stride.is_some() || stated.is_none() && has_layout(step) {
                steps.push((step, stride));
            }
        }
        steps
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
