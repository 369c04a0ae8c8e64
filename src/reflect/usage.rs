//! Which global variables a call tree names, and what its code does to them.
//!
//! A *reference* is a value that leads to memory: a pointer, or a descriptor such as an image. What
//! is done through one flows back to the references that it was made from, and from a parameter to
//! its arguments. Each value gains at most four bits, so that takes linear time, recursion or not.
//!
//! Invariant: an access that can happen is never missed. A reference that is stored, returned or
//! given to an op not known here has *escaped*, and counts as whatever its declaration allows.

use super::reader::Reader;
use crate::Result;
use crate::analysis::Reach;
use crate::ir::grammar::Class;
use crate::ir::{Function, Mode, Module, Op, OpKind, Type, TypeKind, Value};
use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use hashbrown::HashMap;

/// A set of the four bits below.
pub(super) type Effects = u8;

pub(super) const READS: Effects = 1;
pub(super) const WRITES: Effects = 2;
pub(super) const ATOMIC: Effects = 4;
pub(super) const ESCAPES: Effects = 8;

/// Each variable that is named, in the module's order, with what is done to it.
pub(super) type Uses = BTreeMap<Value, Effects>;

pub(super) struct Usage<'a> {
    reach: Reach<'a>,
    /// By function: what its own code names. Its calls' effects on their arguments are included.
    own: Vec<Uses>,
}

impl<'a> Usage<'a> {
    pub(super) fn of(reader: &Reader<'a>) -> Self {
        let module = reader.module;
        let mut flow = Flow {
            reader,
            effects: alloc::vec![0; module.value_bound()],
        };
        flow.settle();
        let own = module
            .functions()
            .map(|function| flow.summary(function))
            .collect();
        Self {
            reach: Reach::new(module).only_variables(),
            own,
        }
    }

    /// The variables that the call tree of `root` names.
    pub(super) fn under(&self, reader: &Reader<'_>, root: Function) -> Result<Uses> {
        let (module, mut uses) = (reader.module, Uses::new());
        let mut add = |(global, effects)| {
            if module.op(global) == Op::DerefVar {
                *uses.entry(global).or_default() |= effects;
            }
        };
        for reached in self.reach.under(root, |steps| reader.spend_steps(steps))? {
            if let Some(function) = reached.to::<Function>() {
                self.own[function.index()]
                    .iter()
                    .for_each(|(&global, &effects)| add((global, effects)));
            } else if let Some(global) = reached.to() {
                // A variable whose address another starts with, or a constant is made from.
                reader.spend_steps(module.operands(global).len())?;
                module
                    .sources(global)
                    .for_each(|source| add((source, ESCAPES)));
            }
        }
        Ok(uses)
    }
}

struct Flow<'a> {
    reader: &'a Reader<'a>,
    /// What is done through each parameter and each instruction's result.
    effects: Vec<Effects>,
}

impl Flow<'_> {
    fn settle(&mut self) {
        let module = self.reader.module;
        let mut arguments: HashMap<Value, Vec<Value>> = HashMap::new();
        let mut waiting = Vec::new();
        for inst in module
            .functions()
            .flat_map(|function| module.code(function))
        {
            for (position, source) in self
                .references(inst)
                .filter(|&(_, source)| !module.is_global(source))
            {
                if let Some(param) = parameter(module, inst, position) {
                    arguments.entry(param).or_default().push(source);
                }
                waiting.push((source, self.effect(inst, position)));
            }
        }
        while let Some((value, effects)) = waiting.pop() {
            let known = &mut self.effects[value.index()];
            if effects & !*known == 0 || module.is_global(value) {
                continue;
            }
            *known |= effects;
            if self.passes_on(value) {
                waiting.extend(self.references(value).map(|(_, source)| (source, effects)));
            }
            waiting.extend(
                arguments
                    .get(&value)
                    .into_iter()
                    .flatten()
                    .map(|&argument| (argument, effects)),
            );
        }
    }

    fn summary(&self, function: Function) -> Uses {
        let (module, mut uses) = (self.reader.module, Uses::new());
        for inst in module
            .code(function)
            .filter(|&inst| !module.is_of_non_semantic_set(inst))
        {
            let is_variable = |&(_, source): &(usize, Value)| {
                module.is_global(source) && module.op(source) == Op::DerefVar
            };
            for (position, source) in self.references(inst).filter(is_variable) {
                *uses.entry(source).or_default() |= self.effect(inst, position);
            }
        }
        uses
    }

    /// The sources of `inst` that are references, each with its position among the sources.
    fn references(&self, inst: Value) -> impl Iterator<Item = (usize, Value)> {
        self.reader
            .module
            .sources(inst)
            .enumerate()
            .filter(|&(_, source)| is_reference(self.reader, source))
    }

    /// Whether the result of `inst` leads to the same memory as its sources.
    fn passes_on(&self, inst: Value) -> bool {
        let module = self.reader.module;
        match module.op(inst) {
            // A loaded descriptor stands for its variable. A loaded pointer leads elsewhere, and so
            // does a bindless image that a buffer holds.
            Op::LoadDeref => {
                let mode = module
                    .operands(inst)
                    .value(0)
                    .and_then(|from| module.mode(from));
                self.has_handle(module.type_of(inst))
                    && !matches!(mode, Some(Mode::Ubo | Mode::Ssbo))
            }
            Op::Call | Op::Custom | Op::DerefVar => false,
            op => !is_atomic(op) && is_reference(self.reader, inst),
        }
    }

    /// What `inst` does through its source at `position`, as far as is known yet.
    fn effect(&self, inst: Value, position: usize) -> Effects {
        let module = self.reader.module;
        if let Some(param) = parameter(module, inst, position) {
            return self.effects[param.index()];
        }
        if self.passes_on(inst) {
            return self.effects[inst.index()];
        }
        let copied = || module.pointee(module.type_of(module.operands(inst).value(1)?)?);
        match module.op(inst) {
            Op::CopyDeref if self.has_handle(copied()) => ESCAPES,
            op => direct_effect(op, position),
        }
    }

    fn has_handle(&self, ty: Option<Type>) -> bool {
        ty.is_some_and(|ty| self.reader.layouts.get(ty).has_handle)
    }
}

fn is_reference(reader: &Reader<'_>, value: Value) -> bool {
    let module = reader.module;
    let leads_to_memory = |ty| {
        matches!(module.type_kind(ty), TypeKind::Pointer { .. })
            || reader.layouts.get(ty).has_handle
    };
    module.type_of(value).is_some_and(leads_to_memory)
}

/// The parameter that takes the argument at `position`, if `inst` calls a function with a body.
fn parameter(module: &Module, inst: Value, position: usize) -> Option<Value> {
    let callee = module
        .callee(inst)
        .filter(|&callee| module.blocks(callee).next().is_some())?;
    let params = module.functions[callee.index()].params;
    params.indices().nth(position).map(Value)
}

fn is_atomic(op: Op) -> bool {
    op.row().is_some_and(|row| row.class == Class::Atomic)
}

fn direct_effect(op: Op, position: usize) -> Effects {
    match op {
        Op::StoreDeref if position == 1 => ESCAPES,
        Op::CopyDeref | Op::CopyMemorySized if position == 1 => READS,
        Op::LoadDeref
        | Op::ImageLoad
        | Op::TensorReadARM
        | Op::CooperativeMatrixLoadKHR
        | Op::CooperativeMatrixLoadNV
        | Op::CooperativeMatrixLoadTensorNV
        | Op::CooperativeVectorLoadNV
        | Op::CooperativeVectorMatrixMulNV
        | Op::CooperativeVectorMatrixMulAddNV => READS,
        Op::StoreDeref
        | Op::CopyDeref
        | Op::CopyMemorySized
        | Op::ImageStore
        | Op::ModfDeref
        | Op::FrexpDeref
        | Op::TensorWriteARM
        | Op::CooperativeMatrixStoreKHR
        | Op::CooperativeMatrixStoreNV
        | Op::CooperativeMatrixStoreTensorNV
        | Op::CooperativeVectorStoreNV => WRITES,
        Op::ArrayLength
        | Op::UntypedArrayLengthKHR
        | Op::PtrEqual
        | Op::PtrNotEqual
        | Op::PtrDiff
        | Op::QuerySize
        | Op::QueryLod
        | Op::QueryLevels
        | Op::QuerySamples
        | Op::TensorQuerySizeARM => 0,
        Op::AtomicLoad => ATOMIC | READS,
        Op::AtomicStore | Op::AtomicFlagClear => ATOMIC | WRITES,
        _ if is_atomic(op) => ATOMIC | READS | WRITES,
        _ if op.kind() == OpKind::Tex => READS,
        _ if op.is_non_semantic() => 0,
        _ => ESCAPES,
    }
}
