//! The walk over a compact module, and the tables that the rules share.
//!
//! Invariant: a rule files a bounded number of findings for each thing that it visits, and what
//! many sites may ask is worked out once. So time and output stay in proportion to the module.

use super::calls::Customs;
use super::needs::Declared;
use super::report::Fault;
use super::rule::Rule;
use super::site::{Inst, Site, Subject};
use super::stages::Reach;
use super::types::{Ty, TypeTable};
use super::{
    Env, alu, calls, declarations, decorations, flow, image, long_tail, memory, needs, stages,
};
use crate::Module;
use crate::ir::{Capability, Flags, Function, Op, OpKind, Ref, Type, Value};
use crate::limits::FINDINGS;
use alloc::string::String;
use alloc::vec::Vec;
use core::cell::{Cell, RefCell};
use core::fmt;

pub(super) struct Checker<'a> {
    pub(super) module: &'a Module,
    pub(super) env: Env,
    pub(super) types: TypeTable,
    pub(super) declared: Declared<'a>,
    pub(super) customs: Customs<'a>,
    pub(super) reach: Reach,
    speller: &'a dyn Fn(Ref) -> String,
    faults: RefCell<Vec<Fault>>,
    /// The faults past the limit.
    unlisted: Cell<u64>,
}

impl<'a> Checker<'a> {
    pub(super) fn new(module: &'a Module, env: Env, speller: &'a dyn Fn(Ref) -> String) -> Self {
        Self {
            module,
            env,
            types: TypeTable::new(module),
            declared: Declared::new(module),
            customs: Customs::new(module),
            reach: Reach::default(),
            speller,
            faults: RefCell::default(),
            unlisted: Cell::new(0),
        }
    }

    /// The faults up to the limit, and the number of the others.
    pub(super) fn run(self) -> (Vec<Fault>, u64) {
        let module = self.module;
        needs::check_module(self.at(Subject::Module));
        module
            .types()
            .for_each(|ty| declarations::check_type(self.at(Subject::Type(ty)), self.ty(ty)));
        module
            .globals()
            .for_each(|value| self.check_value(value, None));
        for function in module.functions() {
            calls::check_function(self.at(Subject::Function(function)), function);
            module
                .code(function)
                .for_each(|value| self.check_value(value, Some(function)));
            flow::check(&self, function);
        }
        decorations::check(&self);
        stages::check(&self);
        (self.faults.into_inner(), self.unlisted.get())
    }

    fn check_value(&self, value: Value, function: Option<Function>) {
        let inst = &Inst::new(self, value);
        needs::check_op(inst, inst.op);
        decorations::check_flags(inst);
        if let Some(function) = function {
            self.reach.note(inst, function);
        }
        if inst.op.is_long_tail() {
            return long_tail::check(inst);
        }
        if !matches!(inst.op, Op::Extended | Op::Custom) && !has_values_for_sources(inst) {
            return;
        }
        match (inst.kind(), function) {
            _ if inst.op == Op::DerefVar => declarations::check_variable(inst),
            _ if inst.op.has_tex_sources() => image::check_access(inst),
            (OpKind::Constant | OpKind::Undef, _) => declarations::check_constant(inst),
            (OpKind::Alu, _) => alu::check(inst),
            (OpKind::Deref, _) => memory::check_deref(inst),
            (OpKind::Call, _) => calls::check_call(inst),
            (OpKind::Phi, _) => flow::check_phi_type(inst),
            (OpKind::Jump, Some(function)) => flow::check_jump(inst, function),
            _ if inst.op == Op::Custom => self.customs.check(inst),
            _ => memory::check_intrinsic(inst),
        }
        if inst.node.flags.has(Flags::SPEC) {
            declarations::check_constant_sources(inst);
        }
    }

    pub(super) fn at(&self, subject: Subject) -> Site<'_> {
        Site {
            checker: self,
            subject,
        }
    }

    /// A type, a value or a block, as the text form spells it.
    pub(super) fn spell(&self, entity: impl Into<Ref>) -> String {
        (self.speller)(entity.into())
    }

    pub(super) fn record(&self, subject: Subject, rule: Rule, message: fmt::Arguments<'_>) {
        if self.faults.borrow().len() == FINDINGS {
            return self.unlisted.set(self.unlisted.get() + 1);
        }
        let message = alloc::fmt::format(message);
        self.faults.borrow_mut().push(Fault {
            subject,
            rule,
            message,
        });
    }

    #[inline]
    pub(super) fn ty(&self, ty: impl Into<Option<Type>>) -> Ty<'_> {
        Ty::new(self, ty.into())
    }

    #[inline]
    pub(super) fn type_of(&self, value: impl Into<Option<Value>>) -> Ty<'_> {
        self.ty(value.into().and_then(|value| self.module.type_of(value)))
    }

    /// Whether the module declares `capability`, or one that implies it.
    pub(super) fn has(&self, capability: Capability) -> bool {
        self.declared.has(capability.number())
    }

    /// Whether `value` is a constant or a specialization constant.
    pub(super) fn is_constant(&self, value: Value) -> bool {
        self.module.constant(value).is_some()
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
