//! How errors name things. Values, blocks and functions have the labels that `print` gives them.
//! That takes time in proportion to the module.

use super::labels::{Label, Labels};
use super::{Module, Ref, Tag, Type, TypeKind};
use alloc::format;
use alloc::string::String;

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

    fn spell_within(&self, ty: Type, depth: u32) -> String {
        let inner = |ty| {
            if depth == 0 {
                "...".into()
            } else {
                self.spell_within(ty, depth - 1)
            }
        };
        let stride = self
            .data(ty)
            .array_stride()
            .map(|stride| format!(" with stride {stride}"));
        let plain = match self.type_kind(ty) {
            TypeKind::Int { bits, signed } => format!("{}{bits}", if signed { 'i' } else { 'u' }),
            TypeKind::Float {
                bits,
                encoding: None,
            } => format!("f{bits}"),
            TypeKind::Float {
                encoding: Some(encoding),
                ..
            } => format!("{encoding}"),
            TypeKind::Vector { component, count } => format!("vec{count}<{}>", inner(component)),
            TypeKind::Matrix { column, count } => format!("mat{count}<{}>", inner(column)),
            TypeKind::Array { element, .. } => match self.part_count(ty) {
                Some(length) => format!("[{}; {length}]", inner(element)),
                None => format!("[{}]", inner(element)),
            },
            TypeKind::Struct { .. } => format!("struct {}", Labels::new(self).spelling(ty.into())),
            TypeKind::Pointer { modes, pointee } => {
                format!(
                    "a pointer to {} in {modes:?}",
                    pointee.map_or("anything".into(), inner)
                )
            }
            _ => format!("{}", self.types[ty.index()].op),
        };
        plain + stride.as_deref().unwrap_or("")
    }
}
