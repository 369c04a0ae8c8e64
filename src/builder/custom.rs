//! Users' own intrinsics: declaring and calling them.

use super::{Builder, to_operands};
use crate::error::{Result, bail};
use crate::ir::{CustomOp, Flags, Op, OpProperty, Operand, Type, TypePattern, Value};
use alloc::vec::Vec;

/// Users' own ops. They survive the blob and the text; export refuses them by name.
impl Builder<'_> {
    /// Declares an intrinsic: the types that its result and its sources may have, the names of its
    /// constant indices, and what passes may assume. Declaring it again in the same way does nothing.
    ///
    /// ```
    /// use nirpack::ir::{Builder, Module, OpProperty, TypePattern};
    ///
    /// let mut module = Module::new();
    /// let mut b = Builder::new(&mut module);
    /// let (uint, half) = (b.uint_type(32)?, b.float_type(16)?);
    /// b.declare_op(
    ///     "load_push_constant",
    ///     Some(TypePattern::AnyScalarOrVector),
    ///     &[TypePattern::Exactly(uint)],
    ///     &["base"],
    ///     &[OpProperty::CanRemove, OpProperty::CanReorder],
    /// )?;
    /// b.function("scale", half, &[uint], |b, offset| {
    ///     let scale = b.custom_with("load_push_constant", Some(half), offset, &[("base", 16)])?;
    ///     assert_eq!(b.module().custom_index(scale, "base"), Some(16));
    ///     assert!(b.module().can_reorder(scale));
    ///     b.return_value(scale)
    /// })?;
    /// # Ok::<(), nirpack::Error>(())
    /// ```
    pub fn declare_op(
        &mut self,
        name: &str,
        result: Option<TypePattern>,
        sources: &[TypePattern],
        indices: &[&str],
        properties: &[OpProperty],
    ) -> Result<()> {
        let properties = properties.iter().fold(0, |bits, each| bits | each.bit());
        let result = result.map_or(TypePattern::NO_RESULT.into(), TypePattern::operand);
        let mut operands = alloc::vec![properties.into(), result];
        operands.extend(sources.iter().map(|source| source.operand()));
        for index in indices {
            operands.push(self.module.add_string(index).into());
        }
        self.declare(Op::DeclareOp, name.as_bytes(), &operands)
    }

    /// Declares an intrinsic that has fixed types and no indices. It counts as convergent, and cannot
    /// be reordered. Declaring it again in the same way does nothing.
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
        let mut operands = to_operands(&[has_side_effects, result.is_some()].map(u32::from));
        operands.extend(result.iter().chain(params).map(|&ty| Operand::Type(ty)));
        self.declare(Op::DeclareCustom, name.as_bytes(), &operands)
    }

    /// Adds a declaration, given its operands after the name, unless the module has its like.
    pub(super) fn declare(&mut self, op: Op, name: &[u8], operands: &[Operand]) -> Result<()> {
        let as_type = |operand: &Operand| match *operand {
            Operand::Type(ty) => Some(ty),
            _ => None,
        };
        // The same types must do for a function.
        let (void, types): (_, Vec<Type>) = (
            self.void_type(),
            operands.iter().filter_map(as_type).collect(),
        );
        self.function_type(void, &types)?;

        let module = &mut *self.module;
        let head = module.add_string(name).into();
        let operands = [head].into_iter().chain(operands.iter().copied());
        let directive = module.make_node(op, Flags::NONE, None, operands);
        let Some(new) = module.declared_by(&directive) else {
            bail!(Invalid, "`{op}` lacks operands");
        };
        new.check()
            .map_err(|fault| fault.within(format_args!("the op {:?}", new.name)))?;
        match module.custom_op_named(name) {
            Some(known) if are_alike(&known, &new) => {}
            Some(known) => bail!(
                Invalid,
                "the op {:?} is already declared in another way",
                known.name
            ),
            None => {
                module.directives.push(directive);
                module.index_custom_op(directive);
            }
        }
        Ok(())
    }

    /// Calls a declared intrinsic that has no indices, and whose result's type follows from its
    /// declaration.
    pub fn custom(&mut self, name: &str, arguments: &[Value]) -> Result<Value> {
        self.custom_with(name, None, arguments, &[])
    }

    /// Calls a declared intrinsic. `indices` gives each of its constant indices by name, in any order.
    /// `result` may be `None` where the type follows from the declaration.
    pub fn custom_with(
        &mut self,
        name: &str,
        result: Option<Type>,
        arguments: &[Value],
        indices: &[(&str, u32)],
    ) -> Result<Value> {
        let Some(declared) = self.module.custom_op_named(name.as_bytes()) else {
            bail!(Invalid, "no op named {name:?} is declared");
        };
        let result = match (result, declared.result_pattern()) {
            (None, Some(TypePattern::Exactly(ty))) => Some(ty),
            (None, Some(TypePattern::LikeSource(position))) => arguments
                .get(usize::from(position))
                .map(|&source| self.result_of(source))
                .transpose()?,
            (None, Some(_)) => bail!(
                Invalid,
                "the op {name:?} has results of several types: state one with `custom_with`"
            ),
            _ => result,
        };
        let name = self.module.operands_of(declared.directive).take(1);
        let operands: Vec<Operand> = name
            .chain(arguments.iter().map(|&source| source.into()))
            .chain(declared.order_indices(indices)?)
            .collect();
        self.emit(Op::Custom, result, &operands)
    }
}

fn are_alike(one: &CustomOp<'_>, other: &CustomOp<'_>) -> bool {
    (one.properties, one.result_pattern()) == (other.properties, other.result_pattern())
        && one.source_patterns().eq(other.source_patterns())
        && one.indices().eq(other.indices())
}
