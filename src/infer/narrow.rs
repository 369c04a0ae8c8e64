//! What 8- and 16-bit scalars need. Many devices can store them in buffers but cannot compute
//! with them, so the two capabilities are asked for apart.
//!
//! For example, a shader that loads an `f16` from a storage buffer and at once converts it to `f32`
//! needs only `StorageBuffer16BitAccess`. If it adds two of them, or keeps one in a local variable, it
//! needs `Float16` too.

use super::survey::Survey;
use crate::analysis::capabilities::for_storage;
use crate::ir::sparse::{Cursor, Key};
use crate::ir::{Capability as C, Mode, Module, Op, Type, TypeKind, Value};
use alloc::vec::Vec;
use hashbrown::HashSet;

// A set of narrow scalars is a mask of these.
const INT8: u8 = 1;
const INT16: u8 = 2;
const FLOAT16: u8 = 4;
// Floats such as bfloat16, whose encodings bring their own capabilities for arithmetic.
const ENCODED8: u8 = 8;
const ENCODED16: u8 = 16;

/// For each type, the narrow scalars in it, not counting those behind pointers.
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
        let module = self.module;
        let contents = contents(module);
        let present = contents.iter().fold(0, |all, held| all | held);
        if present == 0 {
            return;
        }
        // Old modules keep storage buffers in the same mode as uniform buffers.
        let ubos = module
            .variables()
            .filter(|&variable| module.is_ubo(variable));
        let in_ubos = ubos
            .filter_map(|ubo| module.variable_type(ubo))
            .fold(0, |all, ty| all | contents[ty.index()]);
        let has_half_buffers = module.capabilities().any(|it| it == C::Float16Buffer);
        // The scalars that a capability for storage covers, and those that need arithmetic.
        let (mut stored, mut computed) = (0, 0);
        let of_variables: HashSet<Type> = (module.variables())
            .filter_map(|it| module.type_of(it))
            .collect();
        let mut stored_in_variables = 0;
        for ty in module.types() {
            if let (Some(mode), Some(pointee)) = (module.pointer_mode(ty), module.pointee(ty)) {
                let held = contents[pointee.index()];
                let covered = match self.is_kernel {
                    true if has_half_buffers => FLOAT16,
                    true => 0,
                    false => self.visit_storage(mode, held, held & in_ubos != 0),
                };
                stored |= covered;
                if covered != 0 && of_variables.contains(&ty) {
                    stored_in_variables |= covered;
                }
                computed |= held & !covered;
            }
        }
        // Storage alone allows loading, storing, copying and converting scalars and vectors. Any other
        // op that takes or gives a narrow scalar counts as arithmetic.
        let is_plain = |ty: Type| {
            matches!(
                module.types[ty.index()].op,
                Op::TypeInt | Op::TypeFloat | Op::TypeVector
            )
        };
        let mut names = Cursor::default();
        for (value, node) in (0..).map(Value).zip(&module.values) {
            if present & stored & !computed == 0 {
                break;
            }
            let only_moves = matches!(
                node.op,
                Op::LoadDeref | Op::StoreDeref | Op::Mov | Op::F2F | Op::I2I | Op::U2U
            );
            // A specialization constant is a constant, even if it only converts.
            let only_moves = only_moves && !module.is_global(value);
            // To `spirv-val`, even a name is a use that takes arithmetic.
            let only_moves = only_moves
                && (module.annotations.names)
                    .get_next(Key::whole(value.into()), &mut names)
                    .is_empty();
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
        // A scalar that is not stored needs arithmetic even to be declared.
        let needed = computed | !stored;
        for ty in module.types() {
            if contents[ty.index()] & needed != 0 {
                self.arithmetic(ty);
            } else if contents[ty.index()] & !stored_in_variables != 0 {
                self.spared_by_code.extend(module.arithmetic_capability(ty));
            }
        }
    }

    /// Asks for what it takes to keep the scalars `held` in `mode`. Gives those that this covers.
    fn visit_storage(&mut self, mode: Mode, held: u8, is_in_ubo: bool) -> u8 {
        let mut covered = 0;
        for (bits, scalars) in [(8, INT8 | ENCODED8), (16, INT16 | FLOAT16 | ENCODED16)] {
            let capability = match mode {
                // Its capabilities for storage cover only blocks with an explicit layout.
                Mode::Shared => None,
                Mode::Ubo if bits == 16 && !is_in_ubo => for_storage(Mode::Ssbo, bits),
                _ => for_storage(mode, bits),
            };
            if let Some(capability) = capability.filter(|_| held & scalars != 0) {
                self.capability(capability);
                covered |= scalars;
            }
        }
        covered
    }
}
