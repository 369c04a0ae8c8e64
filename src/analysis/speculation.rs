//! Which instructions may run where the program would not have run them.
//!
//! A result that is undefined does no harm while nothing reads it. So the question is only whether
//! SPIR-V makes the *behaviour* undefined for some sources, and whether these could be such.

use super::chains::MOST_STEPS;
use crate::ir::constant::signed;
use crate::ir::{
    Constant, Decoration, Deref, Flags, Mode, Module, Op, OpKind, OpProperty, Type, Value,
};

/// The most components of a divisor that are looked at.
const MOST_LANES: usize = 16;

impl Module {
    /// Whether `value` [can be reordered](Module::can_reorder), and does no harm where the program
    /// would not have run it. Only then may it leave a branch, or a loop that may not run at all.
    ///
    /// It errs towards false. These may be undefined behaviour, so it is false of them:
    ///
    /// - an integer division, unless its divisor is a constant other than 0 and, if signed, -1;
    /// - an index into a vector or an array, unless it is a constant within bounds;
    /// - a conversion from a float to an integer that does not saturate, and a promise not to wrap;
    /// - a read of an image or of memory, but for inputs, push constants and constant tables;
    /// - an op of your own, unless it was [declared](OpProperty::CanSpeculate) harmless.
    ///
    /// ```
    /// let module: nirpack::Module = "decl_function u32 @f(u32 %x, u32 %y) {
    ///     u32 %half = udiv %x, 2u
    ///     u32 %share = udiv %half, %y
    ///     return_value %share
    /// }".parse()?;
    /// let code = module.code(module.functions().next().unwrap());
    /// assert!(code.map(|value| module.can_speculate(value)).eq([true, false, false]));
    /// # Ok::<(), nirpack::Error>(())
    /// ```
    pub fn can_speculate(&self, value: Value) -> bool {
        let (node, operands) = (&self.values[value.index()], self.operands(value));
        if !self.can_reorder(value)
            || (node.flags).has(Flags::NO_SIGNED_WRAP | Flags::NO_UNSIGNED_WRAP)
        {
            return false;
        }
        let holds_of =
            |index, test: &dyn Fn(Value) -> bool| operands.value(index).is_some_and(test);
        let indexes_first =
            |index| holds_of(0, &|vector| self.is_within(index, self.type_of(vector)));
        match node.op {
            Op::UDiv | Op::UMod => holds_of(1, &|divisor| self.is_never(divisor, &[0])),
            Op::IDiv | Op::IRem | Op::IMod => {
                holds_of(1, &|divisor| self.is_never(divisor, &[0, -1]))
            }
            Op::ExtractDynamic => indexes_first(operands.value(1)),
            Op::InsertDynamic => indexes_first(operands.value(2)),
            Op::F2I | Op::F2U => {
                (self.decoration(value, Decoration::SaturatedConversion)).is_some()
            }
            Op::LoadDeref => holds_of(0, &|pointer| self.is_always_readable(pointer)),
            Op::Custom => self.is_declared(value, OpProperty::CanSpeculate),
            op => match op.kind() {
                OpKind::Alu | OpKind::Constant | OpKind::Undef => true,
                // An in-bounds chain also promises that its base points to an object.
                OpKind::Deref => !node.flags.has(Flags::IN_BOUNDS) && self.stays_within(value),
                _ => op.is_of_math_set(),
            },
        }
    }

    /// Whether `value` is an integer constant, and none of its components is among `numbers`.
    fn is_never(&self, value: Value, numbers: &[i64]) -> bool {
        let is_other = |scalar| {
            let number = self.fixed_integer(scalar);
            number.is_some_and(|number| !numbers.contains(&number))
        };
        match self.constant(value) {
            Some(Constant::Composite(parts)) => {
                parts.len() <= MOST_LANES && parts.values().all(is_other)
            }
            _ => is_other(value),
        }
    }

    /// Whether `index` is a constant that selects a part of `whole`.
    fn is_within(&self, index: Option<Value>, whole: Option<Type>) -> bool {
        let index = index.and_then(|index| u64::try_from(self.fixed_integer(index)?).ok());
        let count = whole.and_then(|ty| self.part_count(ty));
        index.zip(count).is_some_and(|(index, count)| index < count)
    }

    /// An integer that specialization cannot change, read as signed.
    fn fixed_integer(&self, value: Value) -> Option<i64> {
        let bits = self.scalar_bits(self.type_of(value)?)?;
        let number = self.const_int(value).filter(|_| (1..=64).contains(&bits))?;
        Some(signed(number, bits))
    }

    /// Whether `step` is a deref that points into what its parent points to.
    fn stays_within(&self, step: Value) -> bool {
        match self.deref(step) {
            Some(Deref::Struct { .. }) => true,
            Some(Deref::Array { parent, index, .. }) => self.is_within(
                Some(index),
                self.type_of(parent).and_then(|ty| self.pointee(ty)),
            ),
            _ => false,
        }
    }

    /// A descriptor may be unbound, or its buffer short, as long as nothing reads it.
    fn is_always_readable(&self, pointer: Value) -> bool {
        let mut chain = self.towards_root(pointer).take(MOST_STEPS);
        chain
            .find(|&step| !self.stays_within(step))
            .is_some_and(|root| {
                self.op(root) == Op::DerefVar
                    && (matches!(self.mode(root), Some(Mode::ShaderIn | Mode::PushConstant))
                        || self.initializer(root).is_some())
            })
    }
}
