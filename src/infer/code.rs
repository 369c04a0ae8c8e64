//! What instructions and constants need.

use super::survey::Survey;
use crate::ir::grammar::{Class, ENUMS, Kind, Param, enum_named, operand_kinds, spv};
use crate::ir::op::TABLE_CODES;
use crate::ir::{
    Capability as C, Flags, MemorySemantics, Mode, Node, Op, Operand, Ref, Scope, Tex, TexFlag,
    TexSrc, Type, TypeKind, Value,
};

/// How many of `params` come before the first that can bring a need. If none can, more than any node has.
fn plain_count(params: &[Param]) -> u32 {
    let is_telling = |(kind, _): &Param| !matches!(kind, Kind::Id | Kind::Number | Kind::Text);
    (params.iter().position(is_telling)).map_or(u32::MAX, |index| index as u32)
}

impl Survey<'_> {
    pub(super) fn visit_values(&mut self) {
        let module = self.module;
        // For each op of the table: how many of its operands are plain, and the others that it had last.
        let mut latest: [Option<(u32, &[Ref])>; _] = [None; TABLE_CODES + 1];
        for (value, node) in (0..).map(Value).zip(&module.values) {
            self.flags = self.flags | node.flags;
            if node.op.is_long_tail() || node.op == Op::Extended {
                self.visit_long_tail(value, node);
            } else {
                let latest = &mut latest[node.op.table_index()];
                let rest = |plain| module.words(node).get(plain as usize..).unwrap_or_default();
                let is_known =
                    |(plain, known)| node.operands.len <= plain || rest(plain).iter().eq(known);
                if !latest.is_some_and(is_known) {
                    self.visit_node(node);
                    let plain = plain_count(node.op.row().map_or(&[], |row| row.params()));
                    *latest = Some((plain, rest(plain)));
                }
            }
            if node.op.has_tex_sources()
                && let Some(tex) = module.tex(value)
            {
                self.visit_tex(node.op, &tex);
            }
            if node.flags.has(Flags::FORWARD) {
                self.instruction(spv::ExtInstWithForwardRefsKHR);
            }
            self.visit_typed_needs(value, node);
        }
    }

    fn visit_long_tail(&mut self, value: Value, node: &Node) {
        let module = self.module;
        let is_new = self.visit_node(node);
        self.visit_op_features(node);
        if (is_new || node.op == Op::Extended) && module.is_of_non_semantic_set(value) {
            self.extension(&["SPV_KHR_non_semantic_info"], Some(6));
        }
        if node.op.row().is_some_and(|row| row.class == Class::Atomic)
            && let Some(capability) = module.atomic_capability(value)
        {
            self.capability(capability);
        }
    }

    /// What the grammar says of a node's op and of the enumerants among its operands. Gives whether it
    /// is the first of its op.
    pub(super) fn visit_node(&mut self, node: &Node) -> bool {
        let is_new = self.visited_operands.insert((node.op, &[]));
        if let Some(row) = node.op.row() {
            if is_new {
                self.instruction(row.code);
            }
            self.visit_operands(row.params(), node);
        }
        is_new
    }

    /// What the enumerants, scopes and memory semantics among the operands need.
    pub(super) fn visit_operands(&mut self, params: &[Param], node: &Node) {
        let words = self.module.words(node);
        let telling = words
            .get(plain_count(params) as usize..)
            .unwrap_or_default();
        if telling.is_empty() || self.visited_operands.contains(&(node.op, telling)) {
            return;
        }
        let operands = self.module.operands_of(node);
        // Operands that do not fit the grammar are for the validator to report.
        let Ok(kinds) = operand_kinds(params, operands.clone()) else {
            return;
        };
        self.visited_operands.insert((node.op, telling));
        for (kind, operand) in kinds.into_iter().zip(operands) {
            let number = match operand {
                Operand::Literal(number) => Some(number),
                Operand::Value(value) => self.module.const_int(value).map(|number| number as u32),
                _ => None,
            };
            match (kind, number) {
                (Kind::Enum(table), Some(number)) => {
                    self.enumerant(&ENUMS[usize::from(table)], number)
                }
                (Kind::Semantics, Some(number)) => {
                    // GLSL's barriers name atomic counters even where there are none.
                    let counters = MemorySemantics::AtomicCounterMemory.number();
                    self.enumerant(MemorySemantics::info(), number & !counters);
                }
                (Kind::Scope, Some(number)) => {
                    self.uses_device_scope |= number == Scope::Device.number();
                    self.enumerant(Scope::info(), number);
                }
                _ => {}
            }
        }
    }

    /// Needs that depend on types, and that the specification states only in prose.
    fn visit_typed_needs(&mut self, value: Value, node: &Node) {
        let module = self.module;
        let kind_of = |value| module.type_of(value).map(|ty| module.type_kind(ty));
        let is_vector = |value| matches!(kind_of(value), Some(TypeKind::Vector { .. }));
        match node.op {
            // Before SPIR-V 1.4, a select takes no aggregate, and no scalar condition for vectors.
            Op::Bcsel => match kind_of(value) {
                Some(
                    TypeKind::Struct { .. } | TypeKind::Array { .. } | TypeKind::Matrix { .. },
                ) => self.version(4),
                Some(TypeKind::Vector { .. }) if !module.sources(value).all(is_vector) => {
                    self.version(4)
                }
                _ => self.visit_computed_pointer(value),
            },
            Op::Phi | Op::LoadDeref | Op::ConstNull | Op::DerefPtrAsArray => {
                self.visit_computed_pointer(value)
            }
            Op::Call => {
                for pointer in [value].into_iter().chain(module.sources(value)) {
                    self.visit_computed_pointer(pointer);
                }
            }
            Op::Bitcast if self.is_kernel => {
                let sides = || module.sources(value).chain([value]);
                if sides().any(is_vector) && sides().any(|side| module.mode(side).is_some()) {
                    self.version(5);
                }
            }
            Op::U2U if node.flags.has(Flags::SPEC) && !self.is_kernel => self.version(4),
            Op::PtrEqual | Op::PtrNotEqual | Op::PtrDiff => module
                .sources(value)
                .for_each(|pointer| self.visit_computed_pointer(pointer)),
            Op::SDot | Op::UDot | Op::SUDot | Op::SDotAccSat | Op::UDotAccSat | Op::SUDotAccSat => {
                let is_byte = |ty| matches!(module.type_kind(ty), TypeKind::Int { bits: 8, .. });
                self.capability(match module.sources(value).next().and_then(kind_of) {
                    Some(TypeKind::Vector {
                        component,
                        count: 4,
                    }) if is_byte(component) => C::DotProductInput4x8Bit,
                    Some(TypeKind::Vector { .. }) => C::DotProductInputAll,
                    _ => C::DotProductInput4x8BitPacked,
                });
            }
            Op::FDot if node.ty().is_some_and(|ty| self.is_encoded_float(ty)) => {
                self.capability(C::BFloat16DotProductKHR)
            }
            _ => {}
        }
    }

    /// A shader needs "variable pointers" to get a pointer to a buffer or to shared memory in any way but
    /// a plain deref chain, such as from a phi, a load or a call.
    fn visit_computed_pointer(&mut self, value: Value) {
        let module = self.module;
        let is_pointer = |ty: Type| module.types[ty.index()].op == Op::TypePointer;
        if !module.type_of(value).is_some_and(is_pointer)
            || !matches!(module.mode(value), Some(Mode::Ssbo | Mode::Shared))
            || !self.computed_pointers.insert(value)
        {
            return;
        }
        // `VariablePointersStorageBuffer` lets a pointer vary only within one buffer. A phi or a select
        // whose sources have two different roots needs the full `VariablePointers`.
        let may_change_buffer = || {
            let pointers = module.sources(value).filter(|&source| {
                module.mode(source).is_some() && module.op(source) != Op::ConstNull
            });
            let mut roots = pointers
                .map(|pointer| self.roots.get_or_init(|| module.deref_roots())[pointer.index()])
                .filter(|&root| root != value);
            matches!(module.op(value), Op::Bcsel | Op::Phi)
                && roots
                    .next()
                    .is_some_and(|first| roots.any(|root| root != first))
        };
        match module.mode(value) {
            Some(Mode::Ssbo) if may_change_buffer() => self.capability(C::VariablePointers),
            Some(Mode::Ssbo) => self.capability(C::VariablePointersStorageBuffer),
            Some(Mode::Shared) if !self.is_kernel => self.capability(C::VariablePointers),
            _ => {}
        }
    }

    fn visit_tex(&mut self, op: Op, tex: &Tex<'_>) {
        let has = |role| tex.src(role).is_some();
        let is_query = matches!(
            op,
            Op::QuerySize | Op::QueryLod | Op::QueryLevels | Op::QuerySamples
        );
        let is_image_access = matches!(op, Op::ImageLoad | Op::ImageStore);
        if is_query && !self.is_kernel {
            self.capability(C::ImageQuery);
        }
        if tex.has(TexFlag::Sparse) {
            self.capability(C::SparseResidency);
        }
        let image_type = self.module.type_of(tex.image());
        if let Some(TypeKind::Image(image)) = image_type.map(|ty| self.module.type_kind(ty))
            && let Some(capability) = image.formatless_capability(op).filter(|_| !self.is_kernel)
        {
            self.capability(capability);
        }
        if op == Op::Gather && (has(TexSrc::Bias) || has(TexSrc::Lod)) {
            self.capability(C::ImageGatherBiasLodAMD);
        }
        if is_image_access && has(TexSrc::Lod) && !self.is_kernel {
            self.capability(C::ImageReadWriteLodAMD);
        }
        for (number, _) in tex.image_operands() {
            enum_named("ImageOperands")
                .into_iter()
                .for_each(|table| self.enumerant(table, number));
        }
        let scopes = [TexSrc::AvailableScope, TexSrc::VisibleScope]
            .into_iter()
            .filter_map(|role| tex.src(role));
        self.uses_device_scope |= scopes
            .filter_map(|scope| self.module.const_int(scope))
            .any(|scope| scope == u64::from(Scope::Device.number()));
    }
}
