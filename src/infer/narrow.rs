//! What 8- and 16-bit scalars need. Many devices can store them in buffers but cannot compute
//! with them, so the two capabilities are asked for apart.

use super::needs::Survey;
use crate::ir::{Capability as C, Mode, Module, Op, Type, TypeKind, Value};
use alloc::vec::Vec;

const INT8: u8 = 1;
const INT16: u8 = 2;
const FLOAT16: u8 = 4;
/// Their encodings bring their own capabilities for arithmetic.
const ENCODED8: u8 = 8;
const ENCODED16: u8 = 16;

/// By type: the narrow scalars in it, not counting those behind pointers.
fn contents(module: &Module) -> Vec<u8> {
    let mut contents: Vec<u8> = Vec::with_capacity(module.types.len());
    for (ty, node) in module.types().zip(&module.types) {
        let parts = node
            .ty()
            .into_iter()
            .chain(module.operands_of(node).types());
        contents.push(match module.type_kind(ty) {
            TypeKind::Int { bits: 8, .. } => INT8,
            TypeKind::Int { bits: 16, .. } => INT16,
            TypeKind::Float { bits: 16, encoding } => encoding.map_or(FLOAT16, |_| ENCODED16),
            TypeKind::Float { bits: 8, .. } => ENCODED8,
            TypeKind::Pointer { .. } => 0,
            _ => parts
                .filter_map(|part| contents.get(part.index()))
                .fold(0, |all, part| all | part),
        });
    }
    contents
}

impl Survey<'_> {
    pub(super) fn visit_narrow_scalars(&mut self) {
        let (module, contents) = (self.module, contents(self.module));
        // Old modules keep storage buffers in the same mode as uniform buffers.
        let ubos = module
            .variables()
            .filter(|&variable| module.is_ubo(variable));
        let in_ubos = ubos
            .filter_map(|ubo| module.variable_type(ubo))
            .fold(0, |all, ty| all | contents[ty.index()]);
        let (mut stored, mut computed) = (0, 0);
        for ty in module.types() {
            if let (Some(mode), Some(pointee)) = (module.pointer_mode(ty), module.pointee(ty)) {
                let held = contents[pointee.index()];
                let covered = self.visit_storage(mode, held, held & in_ubos != 0);
                (stored, computed) = (stored | covered, computed | held & !covered);
            }
        }
        let is_plain = |ty: Type| {
            matches!(
                module.types[ty.index()].op,
                Op::TypeInt | Op::TypeFloat | Op::TypeVector
            )
        };
        for (value, node) in (0..).map(Value).zip(&module.values) {
            let only_moves = matches!(
                node.op,
                Op::LoadDeref | Op::StoreDeref | Op::Mov | Op::F2F | Op::I2I | Op::U2U
            );
            // A specialization constant is a constant, even if it only converts.
            let only_moves = only_moves && !module.is_global(value);
            // To `spirv-val`, even a name is a use that takes arithmetic.
            let only_moves = only_moves && module.names(value).next().is_none();
            let types = module
                .sources(value)
                .filter_map(|source| module.type_of(source))
                .chain(node.ty());
            let is_copy = node.op == Op::CopyDeref;
            let types = types.map(|ty| module.pointee(ty).filter(|_| is_copy).unwrap_or(ty));
            let computed_types =
                types.filter(|&ty| self.is_kernel || !(only_moves && is_plain(ty)));
            computed = computed_types.fold(computed, |all, ty| all | contents[ty.index()]);
        }
        let needed = computed | contents.iter().fold(0, |all, held| all | held) & !stored;
        for (scalar, capability) in [(INT8, C::Int8), (INT16, C::Int16), (FLOAT16, C::Float16)] {
            if needed & scalar != 0 {
                self.capability(capability);
            }
        }
    }

    /// Asks for what it takes to keep the scalars `held` in `mode`. Gives those that need no more.
    fn visit_storage(&mut self, mode: Mode, held: u8, is_in_ubo: bool) -> u8 {
        let by_width = match mode {
            _ if self.is_kernel => {
                return if self.has(C::Float16Buffer) {
                    FLOAT16
                } else {
                    0
                };
            }
            Mode::Ssbo | Mode::PhysicalSsbo => [
                Some(C::StorageBuffer8BitAccess),
                Some(C::StorageBuffer16BitAccess),
            ],
            Mode::Ubo if !is_in_ubo => [
                Some(C::UniformAndStorageBuffer8BitAccess),
                Some(C::StorageBuffer16BitAccess),
            ],
            Mode::Ubo => [
                Some(C::UniformAndStorageBuffer8BitAccess),
                Some(C::UniformAndStorageBuffer16BitAccess),
            ],
            Mode::PushConstant => [
                Some(C::StoragePushConstant8),
                Some(C::StoragePushConstant16),
            ],
            Mode::ShaderIn | Mode::ShaderOut => [None, Some(C::StorageInputOutput16)],
            _ => [None, None],
        };
        let mut covered = 0;
        for (scalars, capability) in [INT8 | ENCODED8, INT16 | FLOAT16 | ENCODED16]
            .into_iter()
            .zip(by_width)
        {
            if let Some(capability) = capability.filter(|_| held & scalars != 0) {
                self.capability(capability);
                covered |= scalars;
            }
        }
        covered
    }
}
