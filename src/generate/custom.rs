//! What a back end adds: its own ops, and the results of its analyses.

use super::steps::Maker;
use super::values::NUMBERS;
use crate::Result;
use crate::ir::{OpProperty, Type, TypeKind, TypePattern, Value};
use alloc::vec::Vec;

const INDICES: [&str; 6] = ["base", "align_mul", "write_mask", "true", "_", "block"];
const PROPERTIES: [OpProperty; 4] = [
    OpProperty::CanRemove,
    OpProperty::CanReorder,
    OpProperty::IsConvergent,
    OpProperty::CanSpeculate,
];

impl Maker<'_, '_> {
    pub(super) fn custom_op(&mut self) -> Result<()> {
        let name = alloc::format!("{}{}", self.choices.name(), self.state.serial());
        // What makes values takes many choices, so these come first.
        let (has_patterns, has_result) = (self.choices.one_in(2), self.choices.one_in(2));
        let (bits, patterns, noise) = (
            self.choices.byte(),
            self.choices.byte(),
            self.choices.word(),
        );
        let (indices, calls) = (&INDICES[..self.choices.below(7)], 1 + self.choices.below(4));
        let count = self.choices.below(4);
        let result = has_result.then(|| self.any_numeric(&NUMBERS)).transpose()?;
        let mut sources = (0..count)
            .map(|_| self.any_value())
            .collect::<Result<Vec<_>>>()?;
        let types: Vec<Type> = sources.iter().map(|&source| self.type_of(source)).collect();
        if !has_patterns {
            self.b
                .declare_custom(&name, result, &types, bits & 1 == 1)?;
            let call = self.b.custom(&name, &sources)?;
            return result.map_or(Ok(()), |_| self.keep(call));
        }

        let pattern = |position: usize, ty| {
            self.pattern(ty, &types[..position], patterns >> (2 * position) & 3)
        };
        let result_pattern = result.map(|ty| pattern(count, ty));
        let source_patterns: Vec<_> = (0..count)
            .map(|position| pattern(position, types[position]))
            .collect();
        let properties: Vec<_> = (PROPERTIES.into_iter())
            .filter(|property| property.bit() & u32::from(bits) != 0)
            .collect();
        self.b.declare_op(
            &name,
            result_pattern,
            &source_patterns,
            indices,
            &properties,
        )?;
        for round in 0..calls as u32 {
            // From one call to the next, some indices stay and others change.
            let literal = |(index, &name): (u32, _)| {
                (name, noise.rotate_left(8 * index * round) >> (5 * index))
            };
            let literals: Vec<(&str, u32)> = (0..).zip(indices).map(literal).collect();
            let call = self.b.custom_with(&name, result, &sources, &literals)?;
            if let Some(position) = types.iter().position(|&ty| Some(ty) == result) {
                sources[position] = call;
            }
            result.map_or(Ok(()), |_| self.keep(call))?;
        }
        Ok(())
    }

    /// One of four patterns that admit `ty`, given the types of the sources before it.
    fn pattern(&self, ty: Type, earlier: &[Type], choice: u8) -> TypePattern {
        let module = self.b.module();
        let like = earlier.iter().position(|&other| other == ty);
        match (choice, like, module.type_kind(module.components(ty).0)) {
            (0, ..) => TypePattern::Exactly(ty),
            (1, Some(position), _) => TypePattern::LikeSource(position as u8),
            (1 | 2, _, TypeKind::Float { .. }) => TypePattern::AnyFloat,
            (1 | 2, _, TypeKind::Int { .. }) => TypePattern::AnyInt,
            (_, _, TypeKind::Int { .. } | TypeKind::Bool) => TypePattern::AnyScalarOrVector,
            (_, _, TypeKind::Pointer { .. }) => TypePattern::AnyPointer,
            _ => TypePattern::Any,
        }
    }

    /// Gives many of the values so far a byte of metadata under one name.
    pub(super) fn mark_values(&mut self) {
        let (name, kinds, gaps) = (
            self.choices.name(),
            self.choices.pick(&[1, 2, 5]),
            self.choices.word(),
        );
        let values: Vec<Value> = self
            .state
            .scope
            .values
            .iter()
            .rev()
            .take(32)
            .copied()
            .collect();
        for (index, value) in (0u8..)
            .zip(values)
            .filter(|(index, _)| gaps >> index & 1 == 0)
        {
            if !self.b.module().is_global(value) {
                self.b
                    .module_mut()
                    .set_metadata(value, name, Some(&[index % kinds]));
            }
        }
    }
}
