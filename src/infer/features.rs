//! Where the grammar takes any one of several capabilities, and a device does not.
//!
//! Vulkan has a feature for each capability. Which one an op or a built-in needs follows from its
//! operands or its stage.

use super::needs::Survey;
use crate::analysis::Reach;
use crate::ir::{
    BuiltIn, Capability as C, GroupOperation, Module, Node, Op, Stage, TypeKind, Value,
};
use hashbrown::HashSet;

/// The mode of `OpImageGatherQCOM` that has a capability to itself.
const GATHER_4X1: u64 = 0;

/// What a built-in needs in some stages: any of the capabilities, and the first by choice.
const BY_STAGE: [(BuiltIn, &[Stage], &[C]); 8] = {
    const BEFORE_GEOMETRY: &[Stage] = &[Stage::Vertex, Stage::TessellationEvaluation];
    const BEFORE_RASTERIZING: &[Stage] = &[
        Stage::Vertex,
        Stage::TessellationControl,
        Stage::TessellationEvaluation,
        Stage::Geometry,
    ];
    [
        (BuiltIn::DrawIndex, &[Stage::Vertex], &[C::DrawParameters]),
        (
            BuiltIn::Layer,
            BEFORE_GEOMETRY,
            &[C::ShaderViewportIndexLayerEXT, C::ShaderLayer],
        ),
        (
            BuiltIn::ViewportIndex,
            BEFORE_GEOMETRY,
            &[C::ShaderViewportIndexLayerEXT, C::ShaderViewportIndex],
        ),
        (
            BuiltIn::ViewportIndex,
            &[Stage::Geometry],
            &[C::MultiViewport, C::ShaderViewportIndex],
        ),
        (
            BuiltIn::PrimitiveId,
            &[Stage::Fragment],
            &[
                C::Geometry,
                C::Tessellation,
                C::MeshShadingEXT,
                C::MeshShadingNV,
            ],
        ),
        (
            BuiltIn::ViewportMaskNV,
            BEFORE_RASTERIZING,
            &[C::ShaderViewportMaskNV],
        ),
        (
            BuiltIn::PositionPerViewNV,
            BEFORE_RASTERIZING,
            &[C::PerViewAttributesNV],
        ),
        (
            BuiltIn::ViewportMaskPerViewNV,
            BEFORE_RASTERIZING,
            &[C::PerViewAttributesNV],
        ),
    ]
};

impl Survey<'_> {
    pub(super) fn visit_op_features(&mut self, node: &Node) {
        let (module, operands) = (self.module, self.module.operands_of(node));
        let Some(listed) = node.op.row().map(|row| row.needs.any_capability()) else {
            return;
        };
        let lists = |capability| listed.clone().any(|found| found == capability);
        let takes_bfloat16 = || {
            let first = operands.value(0).and_then(|source| module.type_of(source));
            let component = first.map(|ty| module.type_kind(module.components(ty).0));
            matches!(
                component,
                Some(TypeKind::Float {
                    encoding: Some(_),
                    ..
                })
            )
        };
        let needed = match node.op {
            Op::FDot2MixAcc16VALVE | Op::FDot2MixAcc32VALVE if takes_bfloat16() => {
                C::DotProductBFloat16AccVALVE
            }
            Op::FDot2MixAcc16VALVE => C::DotProductFloat16AccFloat16VALVE,
            Op::FDot2MixAcc32VALVE => C::DotProductFloat16AccFloat32VALVE,
            Op::ImageGatherQCOM => {
                match operands.value(3).and_then(|mode| module.const_int(mode)) {
                    Some(GATHER_4X1) => C::ImageGatherLinearQCOM,
                    Some(_) => C::ImageGatherExtendedModesQCOM,
                    None => return,
                }
            }
            // Only the text of its extension says so.
            Op::InterpolateAtVertexAMD => C::InterpolationFunction,
            // These ops join two features, and need both.
            _ if lists(C::RayTracingMotionBlurNV) || lists(C::SubgroupAvcMotionEstimationINTEL) => {
                return listed.for_each(|capability| self.capability(capability));
            }
            // A clustered or a partitioned operation brings its own capability.
            _ if lists(C::GroupNonUniformArithmetic) => {
                match operands.literal(1).map(GroupOperation::from_number) {
                    Some(
                        GroupOperation::Reduce
                        | GroupOperation::InclusiveScan
                        | GroupOperation::ExclusiveScan,
                    ) => C::GroupNonUniformArithmetic,
                    _ => return,
                }
            }
            _ => return,
        };
        self.capability(needed);
    }

    pub(super) fn visit_built_in_features(&mut self, built_in: BuiltIn) {
        for (_, stages, any_of) in BY_STAGE.into_iter().filter(|row| row.0 == built_in) {
            if !any_of.iter().any(|&capability| self.has(capability))
                && stages.iter().any(|&stage| self.is_used_in(built_in, stage))
            {
                self.capability(any_of[0]);
            }
        }
    }

    fn is_used_in(&mut self, built_in: BuiltIn, stage: Stage) -> bool {
        let module = self.module;
        self.stages.contains(&stage)
            && (self.stages.len() == 1
                || (self.built_ins_by_stage.entry(stage))
                    .or_insert_with(|| built_ins_of(module, stage))
                    .contains(&built_in))
    }
}

/// The built-ins in the variables that the entry points of `stage` list or reach.
fn built_ins_of(module: &Module, stage: Stage) -> HashSet<BuiltIn> {
    let entries = || module.entry_points().filter(|entry| entry.stage == stage);
    let reached = Reach::new(module).by(entries().map(|entry| (entry.function, ())));
    let variables: HashSet<Value> = (module.variables())
        .filter(|&variable| reached(variable.into()).is_some())
        .chain(entries().flat_map(|entry| entry.interface.values()))
        .collect();
    let blocks: HashSet<_> = (variables.iter())
        .filter_map(|&variable| module.pointee(module.type_of(variable)?))
        .map(|ty| module.element_type(ty).unwrap_or(ty))
        .collect();
    let members = blocks.into_iter().flat_map(|block| {
        (0..).map_while(move |index| {
            Some(module.data((block, index))).filter(|_| module.member_type(block, index).is_some())
        })
    });
    (variables.iter().map(|&variable| module.data(variable)))
        .chain(members)
        .filter_map(|data| data.built_in())
        .collect()
}
