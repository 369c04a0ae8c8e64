//! How errors name things. Values, blocks and functions have the labels that `print` gives them.
//! That takes time in proportion to the module.

use super::labels::{Label, Labels};
use super::{Module, Op, Ref, Tag, Type, type_words};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

impl Module {
    pub(crate) fn spell(&self, entity: impl Into<Ref>) -> String {
        let entity = entity.into();
        // `print` compacts a module if it can, which renumbers only what is at module level.
        let is_global =
            entity.is(Tag::Function) || entity.to().is_some_and(|value| self.is_global(value));
        match is_global.then(|| self.compacted()) {
            Some(Ok((compact, mapping))) if mapping.get(entity) != Ref::NONE => {
                compact.spell_as_it_stands(mapping.get(entity))
            }
            _ => self.spell_as_it_stands(entity),
        }
    }

    pub(crate) fn describe(&self, function: super::Function) -> String {
        match self.name(function) {
            Some(name) => format!("function {name:?}"),
            None => format!("function {}", self.spell(function)),
        }
    }

    /// For a module that is compact, or cannot be made so.
    pub(crate) fn spell_as_it_stands(&self, entity: impl Into<Ref>) -> String {
        let entity = entity.into();
        if let Some(ty) = entity
            .to::<Type>()
            .filter(|ty| ty.index() < self.types.len())
        {
            return self.spell_within(ty, 4);
        }
        let labels = Labels::new(self);
        match (labels.get(entity), labels.node(entity)) {
            (Label::InPlace { .. }, _) => "a constant".into(),
            (Label::None, Some(node)) if node.ty().is_none() => format!("a `{}`", node.op),
            _ => labels.spelling(entity),
        }
    }

    /// Spells `depth` levels of the types that `ty` is made from, and the rest as `...`.
    fn spell_within(&self, ty: Type, depth: u32) -> String {
        let node = &self.types[ty.index()];
        if node.op == Op::TypeStruct {
            return format!("struct {}", Labels::new(self).spelling(ty.into()));
        }
        if node.op == Op::TypeFunction || node.op.is_long_tail() {
            return node.op.to_string();
        }
        let inner = node.ty().map(|inner| match depth {
            0 => "...".into(),
            _ => self.spell_within(inner, depth - 1),
        });
        let literals: Vec<u32> = self.operands_of(node).literals().collect();
        let length = || {
            self.part_count(ty)
                .map_or("?".into(), |length| length.to_string())
        };
        let length = (node.op == Op::TypeArray).then(length);
        let stride = self.data(ty).array_stride().map(u64::from);
        type_words::with_stride(type_words::spell(node.op, inner, &literals, length), stride)
    }
}
