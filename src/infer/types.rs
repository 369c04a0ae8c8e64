//! What types, directives and annotations need.

use super::survey::Survey;
use crate::ir::annotations::FLAG_DECORATIONS;
use crate::ir::grammar::{enum_named, spv};
use crate::ir::{
    BuiltIn, Capability as C, Decoration, Deref, Dim, ExecutionMode, Flags, FloatEncoding,
    FunctionControl, Image, ImageAccess, ImageFormat, Mode, Op, Qualifier, Stage, Target, Type,
    TypeKind, Value,
};
use hashbrown::HashSet;

impl Survey<'_> {
    pub(super) fn visit_directives(&mut self) {
        let module = self.module;
        // SPIR-V allows a module without entry points only as a library.
        if module.entry_points().next().is_none() {
            self.capability(C::Linkage);
        }
        for node in &module.directives {
            match node.op {
                Op::Capability => {}
                Op::ExecutionMode if module.operands_of(node).values().next().is_some() => {
                    self.instruction(spv::ExecutionModeId)
                }
                _ => _ = self.visit_node(node),
            }
            if let (Op::ExecutionMode, Some(mode)) = (node.op, module.operands_of(node).literal(1))
            {
                self.enumerant(ExecutionMode::info(), mode);
            }
        }
        for function in module.functions() {
            let control = module.function_control(function);
            self.enumerant(FunctionControl::info(), control.number());
        }
    }

    pub(super) fn visit_annotations(&mut self) {
        let module = self.module;
        let (mut accessed, mut visited_kinds) = (None, [0; 2]);
        for (key, data) in module.annotations.data.iter() {
            let kinds = [
                visited_kinds[0] | data.qualifiers,
                visited_kinds[1] | data.stated,
            ];
            if core::mem::replace(&mut visited_kinds, kinds) != kinds {
                data.decorations()
                    .for_each(|decoration| self.enumerant(Decoration::info(), decoration.number()));
            }
            if let Some(built_in) = data.built_in() {
                let is_accessed = key.member().is_none()
                    || (accessed.get_or_insert_with(|| self.accessed_members()))
                        .contains(&Target::from(*key));
                self.visit_built_in(built_in, is_accessed);
            }
        }
        let notes = module.annotations.notes.iter().map(|(_, note)| note);
        for node in notes.filter(|node| node.op == Op::Decorate) {
            let operands = module.operands_of(node);
            // The grammar's first operand is the target, which a note does not hold.
            self.visit_operands(node.op.row().map_or(&[], |row| &row.params()[1..]), node);
            if node.flags.has(Flags::STRING_FORM) {
                self.instruction(spv::DecorateString);
            } else if operands.values().next().is_some() {
                self.instruction(spv::DecorateId);
            }
        }
        for (flag, decoration) in FLAG_DECORATIONS {
            if self.flags.has(flag) {
                self.enumerant(Decoration::info(), decoration.number());
            }
        }
    }

    /// The struct members that some deref selects.
    fn accessed_members(&self) -> HashSet<Target> {
        let module = self.module;
        let member = |value| match module.deref(value)? {
            Deref::Struct { parent, field } => Some(Target::Member(
                module.pointee(module.type_of(parent)?)?,
                field,
            )),
            _ => None,
        };
        (0..module.value_bound() as u32)
            .map(Value)
            .filter(|&value| module.op(value) == Op::DerefStruct)
            .filter_map(member)
            .collect()
    }

    fn visit_built_in(&mut self, built_in: BuiltIn, is_accessed: bool) {
        let has_stage = |stage| self.stages.contains(&stage);
        match built_in {
            // Every `gl_PerVertex` block has these, and they cost nothing until they are used.
            BuiltIn::PointSize | BuiltIn::ClipDistance | BuiltIn::CullDistance if !is_accessed => {
                return;
            }
            BuiltIn::PointSize if has_stage(Stage::Geometry) => {
                self.capability(C::GeometryPointSize)
            }
            BuiltIn::PointSize
                if has_stage(Stage::TessellationControl)
                    || has_stage(Stage::TessellationEvaluation) =>
            {
                self.capability(C::TessellationPointSize);
            }
            _ => self.visit_built_in_features(built_in),
        }
        self.enumerant(BuiltIn::info(), built_in.number());
    }

    pub(super) fn visit_type(&mut self, ty: Type) {
        let node = &self.module.types[ty.index()];
        match self.module.type_kind(ty) {
            TypeKind::Float {
                encoding: Some(encoding),
                ..
            } => self.enumerant(FloatEncoding::info(), encoding.number()),
            // What narrower numbers need depends on how they are used: see `narrow`.
            TypeKind::Int { bits: 64, .. } | TypeKind::Float { bits: 64, .. } => {
                self.arithmetic(ty)
            }
            TypeKind::Vector { count: 5.., .. } => self.capability(if self.is_kernel {
                C::Vector16
            } else {
                C::LongVectorEXT
            }),
            TypeKind::Image(image) => self.visit_image(image),
            TypeKind::Pointer { modes, pointee } => {
                if let (Some(mode), Some(classes)) =
                    (modes.storage_class(), enum_named("StorageClass"))
                    && (self.is_kernel || mode != Mode::Generic)
                {
                    self.enumerant(classes, mode.0);
                }
                match (modes.single(), pointee) {
                    (_, None) => self.instruction(spv::TypeUntypedPointerKHR),
                    (Some(mode), Some(pointee)) => self.visit_pointee(mode, pointee),
                    _ => {}
                }
            }
            TypeKind::Other { op, operands } => {
                self.visit_node(node);
                let component = operands
                    .types()
                    .next()
                    .filter(|_| op == Op::TypeCooperativeMatrixKHR);
                match component {
                    Some(ty)
                        if matches!(self.module.type_kind(ty), TypeKind::Float { bits: 8, .. }) =>
                    {
                        self.capability(C::Float8CooperativeMatrixEXT)
                    }
                    Some(ty) if self.is_encoded_float(ty) => {
                        self.capability(C::BFloat16CooperativeMatrixKHR)
                    }
                    _ => {}
                }
            }
            _ => self.instruction(node.op.info().spirv),
        }
    }

    /// Asks for what it takes to compute with `ty`, if that is a scalar.
    pub(super) fn arithmetic(&mut self, ty: Type) {
        if let Some(capability) = self.module.arithmetic_capability(ty) {
            self.capability(capability);
        }
    }

    /// Whether `ty` is a float that is not IEEE 754's, such as bfloat16.
    pub(super) fn is_encoded_float(&self, ty: Type) -> bool {
        matches!(self.module.type_kind(ty), TypeKind::Float { encoding, .. } if encoding.is_some())
    }

    fn visit_pointee(&mut self, mode: Mode, pointee: Type) {
        let is_block = |ty| {
            self.module.data(ty).has(Qualifier::Block)
                || self.module.data(ty).has(Qualifier::BufferBlock)
        };
        match self.module.type_kind(pointee) {
            TypeKind::Array {
                element,
                length: None,
            } if mode == Mode::Uniform || is_block(element) => {
                self.capability(C::RuntimeDescriptorArray);
            }
            _ if mode == Mode::Shared && is_block(pointee) => {
                self.capability(C::WorkgroupMemoryExplicitLayoutKHR)
            }
            _ => {}
        }
    }

    fn visit_image(&mut self, image: Image) {
        if self.is_kernel {
            self.capability(if image.access == Some(ImageAccess::ReadWrite) {
                C::ImageReadWrite
            } else {
                C::ImageBasic
            });
        }
        self.enumerant(Dim::info(), image.dim.number());
        self.enumerant(ImageFormat::info(), image.format.number());
        image
            .storage_capabilities()
            .for_each(|capability| self.capability(capability));
        if image.dim == Dim::Cube && image.arrayed {
            self.capability(C::SampledCubeArray);
        }
        if image.is_storage() && image.multisampled {
            self.capability(C::StorageImageMultisample);
        }
        if self.module.arithmetic_capability(image.sampled_type) == Some(C::Int64) {
            self.capability(C::Int64ImageEXT);
        }
    }
}
