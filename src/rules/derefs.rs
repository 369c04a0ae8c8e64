//! Deref chains: each step, and where a chain with a wildcard may go.

use super::checker::Checker;
use super::site::Inst;
use super::types::Scalar::Int;
use crate::analysis::Length;
use crate::ir::{Deref, Flags, Function, Op, Value};
use hashbrown::HashMap;

pub(crate) fn check(inst: &Inst<'_>) {
    let Some(step) = inst.module.deref(inst.value) else {
        return;
    };
    let (parent, result) = (inst.source(0), inst.result);
    if !require!(
        inst,
        result.is(Op::TypePointer),
        DerefType,
        "a deref gives a pointer, not {result}"
    ) {
        return;
    }
    if let Deref::Cast {
        align_mul,
        align_offset,
        ..
    } = step
    {
        return check_cast(inst, align_mul, align_offset);
    }
    let whole = parent.pointee();
    if !require!(
        inst,
        whole.handle().is_some(),
        DerefParent,
        "the parent must be a typed pointer, not {parent}"
    ) {
        return;
    }
    let keeps_modes = result.has_modes_of(parent) && parent.has_modes_of(result);
    check!(
        inst,
        keeps_modes,
        DerefMode,
        "{result} has other modes than its parent, {parent}"
    );
    if let Deref::Array { index, .. } | Deref::PtrAsArray { index, .. } = step {
        let index = inst.type_of(index);
        check!(
            inst,
            index.is_scalar(Int),
            DerefIndex,
            "an index must be an integer scalar, not {index}"
        );
    }
    let (part, wanted) = match step {
        Deref::Struct { field, .. }
            if whole.is(Op::TypeStruct) && whole.member(field).handle().is_none() =>
        {
            return report!(inst, DerefIndex, "{whole} has no field {field}");
        }
        Deref::Struct { field, .. } => (whole.member(field), "a struct"),
        Deref::Array { .. } => (whole.element(), "an array, a matrix or a vector"),
        Deref::ArrayWildcard { .. } if whole.is(Op::TypeArray) || whole.is_matrix() => {
            (whole.element(), "")
        }
        Deref::ArrayWildcard { .. } => (inst.ty(None), "a sized array or a matrix"),
        _ => (whole, ""),
    };
    if require!(
        inst,
        part.handle().is_some(),
        DerefParent,
        "the parent must point to {wanted}, not to {whole}"
    ) {
        check!(
            inst,
            result.pointee() == part,
            DerefType,
            "the step leads to {part}, but its type is {result}"
        );
    }
}

fn check_cast(inst: &Inst<'_>, align_mul: u32, align_offset: u32) {
    let source = inst.source(0);
    let is_address = source.is(Op::TypePointer) || source.is_of(Int);
    // That is an access chain with no index.
    let is_step = inst.node.flags.has(Flags::JOINED);
    check!(
        inst,
        !is_step
            || source.mode() == inst.result.mode() && source.pointee() == inst.result.pointee()
            || source == inst.result,
        DerefType,
        "a step with no index keeps its parent's type, {source}"
    );
    check!(
        inst,
        is_address,
        DerefCast,
        "a cast takes a pointer or an address, not {source}"
    );
    check!(
        inst,
        align_mul == 0 || align_mul.is_power_of_two(),
        DerefCast,
        "the alignment {align_mul} is no power of two"
    );
    check!(
        inst,
        align_offset < align_mul.max(1),
        DerefCast,
        "the offset {align_offset} is not below the alignment {align_mul}"
    );
}

pub(crate) fn check_wildcards(checker: &Checker<'_>, function: Function) {
    let code = checker.module.code(function);
    if code
        .clone()
        .any(|value| checker.module.op(value) == Op::DerefArrayWildcard)
    {
        let mut wildcards = Wildcards::default();
        code.for_each(|value| wildcards.check(&Inst::new(checker, value)));
    }
}

/// In memory with a layout, a shader's `ptr_as_array` must know how far to step.
pub(crate) fn check_strides(checker: &Checker<'_>, function: Function) {
    for (step, stride) in checker.module.unstated_strides(function) {
        check!(
            Inst::new(checker, step),
            stride.is_some(),
            DerefParent,
            "the parent needs a stride: its type's, a cast's, or that of the array that it is in"
        );
    }
}

/// The wildcards of one function's chains.
///
/// A chain with a wildcard stands for many pointers, so only a further step or a copy may use it,
/// and both sides of a copy must run over the same number of elements at each level.
#[derive(Default)]
struct Wildcards {
    /// For each such chain, a number for its list of lengths.
    shapes: HashMap<Value, usize>,
    /// The number of each list: an earlier list, and one more length.
    lists: HashMap<(Option<usize>, Option<Length>), usize>,
}

impl Wildcards {
    /// Takes the instructions in an order in which parents come first.
    fn check(&mut self, inst: &Inst<'_>) {
        let shape_of = |index| self.shapes.get(&inst.operands.value(index)?).copied();
        let mut shape = shape_of(0);
        match inst.op {
            Op::DerefArrayWildcard => {
                let (length, fresh) = (inst.module.wildcard_length(inst.value), self.lists.len());
                shape = Some(*self.lists.entry((shape, length)).or_insert(fresh));
            }
            Op::DerefStruct | Op::DerefArray => {}
            Op::CopyDeref => {
                return check!(
                    inst,
                    shape == shape_of(1),
                    DerefWildcard,
                    "the wildcards of the two sides differ in number or length"
                );
            }
            _ => {
                let uses_one = inst
                    .operands
                    .clone()
                    .values()
                    .any(|source| self.shapes.contains_key(&source));
                return check!(
                    inst,
                    !uses_one,
                    DerefWildcard,
                    "only a copy may use a chain with a wildcard"
                );
            }
        }
        self.shapes.extend(shape.map(|shape| (inst.value, shape)));
    }
}
