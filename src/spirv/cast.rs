//! Which SPIR-V instruction a cast deref is.

use crate::ir::grammar::spv;
use crate::ir::{Mode, Module, Op, Type};

/// The instruction that casts a value of type `from` to the pointer type `to`, if one does it all.
pub(super) fn instruction(module: &Module, from: Type, to: Type) -> Option<u16> {
    match (module.pointer_mode(from), module.pointer_mode(to)) {
        _ if module.types[from.index()].op == Op::TypeInt => Some(spv::ConvertUToPtr),
        (Some(old), Some(new)) if old != new => match (old, new) {
            _ if module.pointee(from) != module.pointee(to) => None,
            (_, Mode::Generic) => Some(spv::PtrCastToGeneric),
            (Mode::Generic, _) => Some(spv::GenericCastToPtr),
            _ => None,
        },
        _ => Some(spv::Bitcast),
    }
}
