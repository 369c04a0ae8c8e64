//! Users' own ops, held against their declarations.

use super::checker::clip;
use super::site::{Inst, Site};
use super::types::Scalar::{Bool, Float, Int};
use super::types::Ty;
use crate::ir::{Op, TypePattern};
use core::fmt;

pub(crate) fn check_declarations(site: Site<'_>) {
    for declared in site.module.custom_ops() {
        let name = site.module.custom_name(declared.directive);
        let name = name.unwrap_or_default();
        if let Err(fault) = declared.check() {
            report!(site, CustomOp, "the op {:?}: {fault}", clip(name));
        }
        let first = site.module.custom_op_named(name);
        check!(
            site,
            first.is_some_and(|first| first.directive == declared.directive),
            CustomOp,
            "the op {:?} is declared twice",
            clip(name)
        );
    }
}

pub(crate) fn check(inst: &Inst<'_>) {
    let Some(declared) = inst.module.custom_op(inst.value) else {
        let name = inst.module.custom_name(inst.node).unwrap_or_default();
        return report!(inst, CustomOp, "no op named {:?} is declared", clip(name));
    };
    let result = Wanted(inst, declared.result_pattern());
    check!(
        inst,
        result.admits(inst.result),
        CustomOp,
        "the op is declared to give {result}, not {}",
        inst.result
    );
    let (sources, given) = (declared.params.len(), inst.sources().count());
    let _is_valid = require!(
        inst,
        sources == given,
        CustomOp,
        "the number of arguments must be {sources}, not {given}"
    ) && require!(
        inst,
        declared.fits(inst.operands.words),
        CustomOp,
        "the arguments must be followed by {} constant indices, and nothing else",
        declared.index_names.len()
    ) && (declared.params.map(TypePattern::from_operand))
        .zip(inst.sources())
        .enumerate()
        .all(|(index, (pattern, argument))| {
            let wanted = Wanted(inst, pattern);
            require!(
                inst,
                wanted.admits(argument) || wanted.only().takes(argument),
                CustomOp,
                "argument {index} must be {wanted}, not {argument}"
            )
        });
}

/// A pattern in one call. `None` stands for no type.
struct Wanted<'a>(&'a Inst<'a>, Option<TypePattern>);

impl<'a> Wanted<'a> {
    /// The one type that it admits here, if it is no wider.
    fn only(&self) -> Ty<'a> {
        let inst = self.0;
        match self.1 {
            Some(TypePattern::Exactly(ty)) => inst.checker.ty(ty),
            Some(TypePattern::LikeSource(position)) => inst.source(1 + usize::from(position)),
            _ => inst.checker.ty(None),
        }
    }

    fn admits(&self, ty: Ty<'a>) -> bool {
        let is_of = |scalar| ty.is_of(scalar) && (ty.is_scalar(scalar) || ty.is_vector());
        match self.1 {
            None => ty.handle().is_none(),
            Some(TypePattern::Exactly(_) | TypePattern::LikeSource(_)) => ty == self.only(),
            Some(TypePattern::AnyFloat) => is_of(Float),
            Some(TypePattern::AnyInt) => is_of(Int),
            Some(TypePattern::AnyScalarOrVector) => [Float, Int, Bool].into_iter().any(is_of),
            Some(TypePattern::AnyPointer) => ty.is(Op::TypePointer),
            Some(TypePattern::Any) => ty.handle().is_some() && ty.is_data(),
        }
    }
}

impl fmt::Display for Wanted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match TypePattern::NAMED.iter().find(|row| Some(row.0) == self.1) {
            Some((_, word)) => f.write_str(word),
            None => self.only().fmt(f),
        }
    }
}
