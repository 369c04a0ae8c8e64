//! How error messages spell types. The text form is behind a feature, and spells them whole.

use super::Builder;
use crate::ir::{Type, TypeKind};
use alloc::format;
use alloc::string::String;

impl Builder<'_> {
    pub(super) fn spell(&self, ty: Type) -> String {
        self.spell_within(ty, 4)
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
            .module
            .data(ty)
            .array_stride()
            .map(|stride| format!(" with stride {stride}"));
        let plain = match self.module.type_kind(ty) {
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
            TypeKind::Struct { .. } => match self.module.name(ty) {
                Some(name) => format!("struct {name:?} ({ty:?})"),
                None => format!("struct {ty:?}"),
            },
            TypeKind::Pointer { modes, pointee } => {
                format!(
                    "a pointer to {} in {modes:?}",
                    pointee.map_or("anything".into(), inner)
                )
            }
            _ => format!("{}", self.module.types[ty.index()].op),
        };
        plain + stride.as_deref().unwrap_or("")
    }
}
