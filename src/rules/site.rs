//! A place in the module, at which rules are checked and findings are filed.

use super::checker::Checker;
use super::rule::Rule;
use super::types::Ty;
use crate::ir::{Function, Node, Op, OpKind, Operands, Type, Value};
use core::fmt;
use core::ops::Deref;

/// Files a finding at a site unless a condition holds, and gives the condition.
macro_rules! require {
    ($site:expr, $holds:expr, $rule:ident, $($message:tt)+) => {
        $holds || {
            report!($site, $rule, $($message)+);
            false
        }
    };
}

/// As `require!`, where nothing further depends on the outcome.
macro_rules! check {
    ($site:expr, $holds:expr, $rule:ident, $($message:tt)+) => {{
        let holds: bool = $holds;
        if !holds {
            report!($site, $rule, $($message)+);
        }
    }};
}

macro_rules! report {
    ($site:expr, $rule:ident, $($message:tt)+) => {
        $site.file($crate::rules::rule::Rule::$rule, format_args!($($message)+))
    };
}

/// What a finding is about.
#[derive(Clone, Copy)]
pub(crate) enum Subject {
    Module,
    Type(Type),
    Function(Function),
    Value(Value),
}

#[derive(Clone, Copy)]
pub(crate) struct Site<'a> {
    pub(crate) checker: &'a Checker<'a>,
    pub(crate) subject: Subject,
}

impl Site<'_> {
    #[cold]
    pub(crate) fn file(&self, rule: Rule, message: fmt::Arguments<'_>) {
        self.checker.record(self.subject, rule, message);
    }
}

impl<'a> Deref for Site<'a> {
    type Target = Checker<'a>;

    fn deref(&self) -> &Checker<'a> {
        self.checker
    }
}

/// The site of a value.
pub(crate) struct Inst<'a> {
    site: Site<'a>,
    pub(crate) value: Value,
    pub(crate) node: &'a Node,
    pub(crate) op: Op,
    pub(crate) operands: Operands<'a>,
    pub(crate) result: Ty<'a>,
}

impl<'a> Inst<'a> {
    #[inline]
    pub(crate) fn new(checker: &'a Checker<'a>, value: Value) -> Self {
        let node = &checker.module.values[value.index()];
        let (operands, result) = (checker.module.operands_of(node), checker.ty(node.ty()));
        Self {
            site: checker.at(Subject::Value(value)),
            value,
            node,
            op: node.op,
            operands,
            result,
        }
    }

    /// The type of the operand at `index`, if that is a value.
    #[inline]
    pub(crate) fn source(&self, index: usize) -> Ty<'a> {
        self.checker.type_of(self.operands.value(index))
    }

    /// The types of the operands that are values.
    pub(crate) fn sources(&self) -> impl Iterator<Item = Ty<'a>> + use<'a> {
        let checker = self.checker;
        self.operands
            .clone()
            .values()
            .map(move |source| checker.type_of(source))
    }

    /// Checks that the result is `wanted`, which describes a kind of type.
    pub(crate) fn expect_result(&self, holds: bool, wanted: impl fmt::Display) -> bool {
        require!(
            self,
            holds,
            ResultType,
            "the result must be {wanted}, not {}",
            self.result
        )
    }

    /// Checks that the operand at `index` is `wanted`, which describes a kind of type.
    pub(crate) fn expect_source(
        &self,
        index: usize,
        holds: impl FnOnce(Ty<'a>) -> bool,
        wanted: impl fmt::Display,
    ) -> bool {
        let found = self.source(index);
        require!(
            self,
            holds(found),
            OperandType,
            "operand {index} must be {wanted}, not {found}"
        )
    }

    pub(crate) fn expect_result_is(&self, wanted: Ty<'a>) -> bool {
        self.expect_result(self.result == wanted, wanted)
    }

    pub(crate) fn expect_source_is(&self, index: usize, wanted: Ty<'a>) -> bool {
        self.expect_source(index, |found| found == wanted, wanted)
    }

    pub(crate) fn kind(&self) -> OpKind {
        self.op.info().kind
    }
}

impl<'a> Deref for Inst<'a> {
    type Target = Site<'a>;

    fn deref(&self) -> &Site<'a> {
        &self.site
    }
}
