//! Users' own intrinsics: declaring, calling and querying them.

use super::{Builder, to_operands};
use crate::error::{Result, bail};
use crate::ir::{Flags, Module, Op, Operand, Operands, Type, Value};
use alloc::borrow::Cow;
use alloc::vec::Vec;

/// An intrinsic that a user declared with [`Builder::declare_custom`].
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
        self.directives(Op::DeclareCustom).filter_map(|operands| {
            let has_result = operands.literal(2)? != 0;
            Some(CustomOp {
                name: self.string(operands.handle(0)?),
                result: operands.handle(3).filter(|_| has_result),
                params: operands.from(3 + usize::from(has_result)),
                has_side_effects: operands.literal(1)? != 0,
            })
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

/// Users' own ops. They survive the blob and the text; export refuses them by name.
impl Builder<'_> {
    /// Declares an intrinsic. Declaring it again in the same way does nothing.
    ///
    /// ```
    /// use nirpack::ir::{Builder, Module};
    ///
    /// let mut module = Module::new();
    /// let mut b = Builder::new(&mut module);
    /// let uint = b.uint_type(32)?;
    /// b.declare_custom("lane_mask", Some(uint), &[uint], false)?;
    /// b.function("mask_of", uint, &[uint], |b, lane| {
    ///     let mask = b.custom("lane_mask", lane)?;
    ///     assert!(!b.module().has_side_effects(mask));
    ///     b.return_value(mask)
    /// })?;
    /// # Ok::<(), nirpack::Error>(())
    /// ```
    pub fn declare_custom(
        &mut self,
        name: &str,
        result: Option<Type>,
        params: &[Type],
        has_side_effects: bool,
    ) -> Result<()> {
        result
            .iter()
            .chain(params)
            .try_for_each(|&ty| self.check_storable("an op's source or result", ty))?;
        if let Some(known) = self.module.custom_ops().find(|known| known.name == name) {
            let is_same = (known.result, known.has_side_effects) == (result, has_side_effects);
            if !is_same || !known.params.types().eq(params.iter().copied()) {
                bail!(
                    Invalid,
                    "the op {name:?} is already declared in another way"
                );
            }
            return Ok(());
        }
        let name = self.module.add_string(name);
        let head = [
            name.into(),
            u32::from(has_side_effects).into(),
            u32::from(result.is_some()).into(),
        ];
        self.module.add_directive(
            Op::DeclareCustom,
            head.into_iter()
                .chain(result.iter().chain(params).map(|&ty| ty.into())),
        );
        Ok(())
    }

    /// Calls a declared intrinsic.
    pub fn custom(&mut self, name: &str, arguments: &[Value]) -> Result<Value> {
        let Some(declared) = self
            .module
            .custom_ops()
            .find(|declared| declared.name == name)
        else {
            bail!(Invalid, "no op named {name:?} is declared");
        };
        let (result, params) = (declared.result, declared.params.types().collect::<Vec<_>>());
        self.check_arguments(&params, arguments)
            .map_err(|error| error.within(format_args!("the op {name:?}")))?;
        let mut operands: Vec<Operand> = to_operands(arguments);
        operands.insert(0, self.module.add_string(name).into());
        self.emit(Op::Custom, Flags::NONE, result, &operands)
    }
}
