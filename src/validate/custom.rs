//! Users' own ops, held against their declarations.

use super::report::clip;
use super::site::Inst;
use crate::Module;
use crate::ir::{Op, Operand, Operands};
use hashbrown::HashMap;

/// The declarations of users' own ops.
pub(super) struct Customs<'a> {
    /// By the name's text, since a blob may hold one text twice.
    declarations: HashMap<&'a [u8], Operands<'a>>,
}

impl<'a> Customs<'a> {
    pub(super) fn new(module: &'a Module) -> Self {
        let declared = module.directives(Op::DeclareCustom);
        let by_name = |operands: Operands<'a>| Some((module.bytes(operands.handle(0)?), operands));
        Self {
            declarations: declared.filter_map(by_name).collect(),
        }
    }

    pub(super) fn check(&self, inst: &Inst<'_>) {
        let Some(name) = inst.operands.handle(0).map(|name| inst.module.bytes(name)) else {
            return;
        };
        let Some(declaration) = self.declarations.get(name) else {
            return report!(inst, CustomOp, "no op named {:?} is declared", clip(name));
        };
        let has_result = declaration.literal(2) != Some(0);
        let result = inst.ty(declaration.handle(3).filter(|_| has_result));
        let gives_it = if has_result {
            inst.result == result
        } else {
            inst.result.handle().is_none()
        };
        check!(
            inst,
            gives_it,
            CustomOp,
            "the op is declared to give {result}, not {}",
            inst.result
        );
        let params = declaration.from(3 + usize::from(has_result));
        let (wanted, given) = (params.len(), inst.sources().count());
        let _is_valid = require!(
            inst,
            wanted == given,
            CustomOp,
            "the number of sources must be {wanted}, not {given}"
        ) && (0..).zip(params).zip(inst.sources()).all(
            |((index, param), source)| {
                let Operand::Type(param) = param else {
                    return true;
                };
                let param = inst.ty(param);
                require!(
                    inst,
                    source == param,
                    CustomOp,
                    "source {index} is declared as {param}, not {source}"
                )
            },
        );
    }
}
