//! Which SPIR-V instruction a cast deref is.

use crate::ir::grammar::spv;
use crate::ir::{Mode, Module, Op, Type};

/// The instruction that casts a value of type `from` to the pointer type `to`.
pub(super) fn instruction(module: &Module, from: Type, to: Type) -> u16 {
    let is_generic = |ty| module.pointer_mode(ty) == Some(Mode::Generic);
    match module.types[from.index()].op {
        Op::TypeInt => spv::ConvertUToPtr,
        Op::TypePointer if !is_generic(from) && is_generic(to) => spv::PtrCastToGeneric,
        Op::TypePointer if is_generic(from) && !is_generic(to) => spv::GenericCastToPtr,
        _ => spv::Bitcast,
    }
}
