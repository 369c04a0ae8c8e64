//! The walk over a compact module, which hands each thing to its rules.

use super::call_graph::CallGraph;
use super::checker::Checker;
use super::site::{Inst, Subject};
use super::stages::Limited;
use super::types::Ty;
use super::{
    alu, calls, constants, decorations, derefs, entry_points, image, jumps, long_tail, memory,
    model, needs, ssa, structure, type_rules, variables,
};
use crate::ir::{Flags, Function, Op, OpKind};

pub(super) fn check(checker: &Checker<'_>) {
    let module = checker.module;
    needs::check_declared(checker.at(Subject::Module));
    model::check(checker.at(Subject::Module));
    for ty in module.types() {
        type_rules::check(checker.at(Subject::Type(ty)), checker.ty(ty));
    }
    for value in module.globals() {
        check_value(&Inst::new(checker, value), None);
    }
    let (mut graph, mut limited) = (CallGraph::new(module), Limited::default());
    for function in module.functions() {
        calls::check_function(checker.at(Subject::Function(function)), function);
        module.code(function).for_each(|value| {
            let inst = &Inst::new(checker, value);
            check_value(inst, Some(function));
            if inst.op != Op::Call {
                limited.note(inst, function);
            } else if let Some(callee) = module.callee(value) {
                graph.add(function, value, callee);
            }
        });
        ssa::check(checker, function);
        derefs::check_wildcards(checker, function);
        structure::check(checker, function);
    }
    decorations::check(checker);
    let entries = entry_points::check(checker, &graph);
    limited.check(checker, &graph, &entries);
}

fn check_value(inst: &Inst<'_>, function: Option<Function>) {
    needs::check_op(inst, inst.op);
    decorations::check_flags(inst);
    if inst.op.is_long_tail() {
        return long_tail::check(inst);
    }
    if !matches!(inst.op, Op::Extended | Op::Custom) && !has_values_for_sources(inst) {
        return;
    }
    match (inst.kind(), function) {
        _ if inst.op == Op::DerefVar => variables::check(inst),
        _ if inst.op.has_tex_sources() => image::check_access(inst),
        (OpKind::Constant | OpKind::Undef, _) => constants::check(inst),
        (OpKind::Alu, _) => alu::check(inst),
        (OpKind::Deref, _) => derefs::check(inst),
        (OpKind::Call, _) => calls::check_call(inst),
        (OpKind::Phi, _) => ssa::check_phi_type(inst),
        (OpKind::Jump, Some(function)) => jumps::check(inst, function),
        _ if inst.op == Op::Custom => inst.customs.check(inst),
        _ => memory::check_intrinsic(inst),
    }
    if inst.node.flags.has(Flags::SPEC) {
        constants::check_sources(inst);
    }
}

fn has_values_for_sources(inst: &Inst<'_>) -> bool {
    // The memory operands of an access may name alias scopes, which have no type.
    let typed = match inst.op {
        Op::LoadDeref => 1,
        Op::StoreDeref | Op::CopyDeref => 2,
        _ => usize::MAX,
    };
    let is_valueless = |source: Ty<'_>| source.handle().is_none() || source.is(Op::TypeVoid);
    require!(
        inst,
        !inst.sources().take(typed).any(is_valueless),
        OperandValue,
        "an operand is an instruction that gives no value"
    )
}
