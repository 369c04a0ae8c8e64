//! Hands each thing to its rules.

use super::checker::{Checker, Fault};
use super::site::{Inst, Subject};
use super::stages::Demands;
use super::types::Ty;
use super::{
    alu, calls, constants, custom, decorations, derefs, entry_points, image, jumps, long_tail,
    memory, model, needs, ssa, structure, type_rules, variables,
};
use crate::analysis::Reach;
use crate::ir::{Flags, Function, Op, OpKind};
use alloc::vec::Vec;

impl Checker<'_> {
    /// The faults of a compact module up to the limit, and the number of the others.
    pub(crate) fn check_module(self) -> (Vec<Fault>, u64) {
        let (checker, module) = (&self, self.module);
        needs::check_declared(self.at(Subject::Module));
        model::check(self.at(Subject::Module));
        custom::check_declarations(self.at(Subject::Module));
        for ty in module.types() {
            type_rules::check(self.at(Subject::Type(ty)), self.ty(ty));
        }
        // A bit for each op that is known to be available.
        let mut available = [0u64; (1 << u16::BITS) / 64];
        let mut check = |inst: &Inst<'_>, function| {
            let (word, bit) = (
                &mut available[usize::from(inst.op.code()) / 64],
                1 << (inst.op.code() % 64),
            );
            if *word & bit == 0 && needs::check_op(inst, inst.op) {
                *word |= bit;
            }
            check_value(inst, function);
        };
        module
            .globals()
            .for_each(|value| check(&Inst::new(checker, value), None));
        let mut demands = Demands::default();
        for function in module.functions() {
            calls::check_function(self.at(Subject::Function(function)), function);
            module.code(function).for_each(|value| {
                let inst = &Inst::new(checker, value);
                check(inst, Some(function));
                demands.note(inst, function);
            });
            ssa::check(checker, function);
            derefs::check_wildcards(checker, function);
            derefs::check_strides(checker, function);
            structure::check(checker, function);
        }
        decorations::check(checker);
        let reach = Reach::new(module);
        demands.check(checker, &reach, &entry_points::check(checker, &reach));
        self.finish()
    }

    /// The first fault of one new type or value, as far as it can be told while the module is being
    /// built. `function` is the one that a value is for.
    pub(crate) fn check_new(
        mut self,
        subject: Subject,
        function: Option<Function>,
    ) -> Option<Fault> {
        self.is_unfinished = true;
        match subject {
            Subject::Type(ty) => type_rules::check(self.at(subject), self.ty(ty)),
            Subject::Value(value) => check_value(&Inst::new(&self, value), function),
            Subject::Module | Subject::Function(_) => {}
        }
        self.finish().0.into_iter().next()
    }
}

fn check_value(inst: &Inst<'_>, function: Option<Function>) {
    decorations::check_flags(inst);
    if inst.node.flags.has(Flags::SPEC) {
        constants::check_specialized(inst);
    }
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
        _ if inst.op == Op::Custom => custom::check(inst),
        _ => memory::check_intrinsic(inst),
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
