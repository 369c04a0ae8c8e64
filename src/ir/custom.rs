//! Views of users' own intrinsics.

use super::{Module, Op, Operands, Type, Value};
use alloc::borrow::Cow;

/// An intrinsic that a user declared with [`Builder::declare_custom`](super::Builder::declare_custom).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CustomOp<'a> {
    /// Its name.
    pub name: Cow<'a, str>,
    /// The type of its result, if it has one.
    pub result: Option<Type>,
    /// The type of each source.
    pub params: Operands<'a>,
    /// Whether it must run even if nothing reads its result.
    pub has_side_effects: bool,
}

impl Module {
    /// The intrinsics that users declared.
    pub fn custom_ops(&self) -> impl Iterator<Item = CustomOp<'_>> + Clone {
        self.directives(Op::DeclareCustom)
            .filter_map(|operands| self.declared_op(operands))
    }

    pub(crate) fn declared_op<'a>(&'a self, operands: Operands<'a>) -> Option<CustomOp<'a>> {
        let has_result = operands.literal(2)? != 0;
        Some(CustomOp {
            name: self.string(operands.handle(0)?),
            result: operands.handle(3).filter(|_| has_result),
            params: operands.from(3 + usize::from(has_result)),
            has_side_effects: operands.literal(1)? != 0,
        })
    }

    /// The declaration of what `value` calls, if it is an [`Op::Custom`] that has one. Its
    /// arguments are its [sources](Module::sources).
    pub fn custom_op(&self, value: Value) -> Option<CustomOp<'_>> {
        let name = self.string(
            self.operands(value)
                .handle(0)
                .filter(|_| self.op(value) == Op::Custom)?,
        );
        self.custom_ops().find(|declared| declared.name == name)
    }

    /// Removes the declaration of a user's intrinsic, as a pass does once it has lowered its calls.
    pub fn remove_custom_op(&mut self, name: &str) {
        self.remove_directives(Op::DeclareCustom, |module, operands| {
            operands
                .handle(0)
                .is_some_and(|found| module.string(found) == name)
        });
    }
}
