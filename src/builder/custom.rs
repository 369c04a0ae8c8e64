//! Users' own intrinsics: declaring and calling them.

use super::{Builder, to_operands};
use crate::error::{Result, bail};
use crate::ir::{Op, Type, Value};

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
        // The same types must do for a function.
        let void = self.void_type();
        self.function_type(void, &[result.as_slice(), params].concat())?;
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
        let result = self
            .module
            .custom_ops()
            .find(|declared| declared.name == name)
            .and_then(|declared| declared.result);
        let mut operands = to_operands(arguments);
        operands.insert(0, self.module.add_string(name).into());
        self.emit(Op::Custom, result, &operands)
    }
}
