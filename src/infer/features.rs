//! Picks the right capability where the grammar lists several as if any would do.
//!
//! Vulkan has a separate feature for each capability, so on a device the choice matters. For example,
//! the grammar lets `Layer` have `Geometry`, but a vertex shader that writes it needs `ShaderLayer` or
//! its extension. The right one follows from an op's operands, or from the stage that uses a built-in.

use super::survey::Survey;
use crate::analysis::Reach;
use crate::ir::{BuiltIn, Capability as C, GroupOperation, Module, Node, Op, Stage, Value};
use hashbrown::HashSet;

/// The mode of `OpImageGatherQCOM` that has a capability to itself.
const GATHER_4X1: u64 = 0;

/// What a built-in needs when one of `stages` uses it.
struct StageNeed {
    stages: &'static [Stage],
    /// Any one will do. The first is declared if the module has none.
    any_of: &'static [C],
}

fn stage_needs(built_in: BuiltIn) -> &'static [StageNeed] {
    const BEFORE_GEOMETRY: &[Stage] = &[Stage::Vertex, Stage::TessellationEvaluation];
    const BEFORE_RASTERIZING: &[Stage] = &[
        Stage::Vertex,
        Stage::TessellationControl,
        Stage::TessellationEvaluation,
        Stage::Geometry,
    ];
    match built_in {
        BuiltIn::DrawIndex => &[StageNeed {
            stages: &[Stage::Vertex],
            any_of: &[C::DrawParameters],
        }],
        BuiltIn::Layer => &[StageNeed {
            stages: BEFORE_GEOMETRY,
            any_of: &[C::ShaderViewportIndexLayerEXT, C::ShaderLayer],
        }],
        BuiltIn::ViewportIndex => &[
            StageNeed {
                stages: BEFORE_GEOMETRY,
                any_of: &[C::ShaderViewportIndexLayerEXT, C::ShaderViewportIndex],
            },
            StageNeed {
                stages: &[Stage::Geometry],
                any_of: &[C::MultiViewport, C::ShaderViewportIndex],
            },
        ],
        BuiltIn::PrimitiveId => &[StageNeed {
            stages: &[Stage::Fragment],
            any_of: &[
                C::Geometry,
                C::Tessellation,
                C::MeshShadingEXT,
                C::MeshShadingNV,
            ],
        }],
        BuiltIn::ViewportMaskNV => &[StageNeed {
            stages: BEFORE_RASTERIZING,
            any_of: &[C::ShaderViewportMaskNV],
        }],
        BuiltIn::PositionPerViewNV | BuiltIn::ViewportMaskPerViewNV => &[StageNeed {
            stages: BEFORE_RASTERIZING,
            any_of: &[C::PerViewAttributesNV],
        }],
        _ => &[],
    }
}

impl Survey<'_> {
    pub(super) fn visit_op_features(&mut self, node: &Node) {
        let operands = self.module.operands_of(node);
        let Some(listed) = node.op.row().map(|row| row.needs().any_capability()) else {
            return;
        };
        let is_listed = |capability| listed.clone().any(|found| found == capability);
        let takes_bfloat16 = || {
            let first = operands
                .value(0)
                .and_then(|source| self.module.type_of(source));
            first.is_some_and(|ty| self.is_encoded_float(self.module.components(ty).0))
        };
        let needed = match node.op {
            Op::FDot2MixAcc16VALVE | Op::FDot2MixAcc32VALVE if takes_bfloat16() => {
                C::DotProductBFloat16AccVALVE
            }
            Op::FDot2MixAcc16VALVE => C::DotProductFloat16AccFloat16VALVE,
            Op::FDot2MixAcc32VALVE => C::DotProductFloat16AccFloat32VALVE,
            Op::ImageGatherQCOM => {
                match operands
                    .value(3)
                    .and_then(|mode| self.module.const_int(mode))
                {
                    Some(GATHER_4X1) => C::ImageGatherLinearQCOM,
                    Some(_) => C::ImageGatherExtendedModesQCOM,
                    None => return,
                }
            }
            // The grammar omits this need, which the extension's specification states.
            Op::InterpolateAtVertexAMD => C::InterpolationFunction,
            // These ops join two features, and need both.
            _ if is_listed(C::RayTracingMotionBlurNV)
                || is_listed(C::SubgroupAvcMotionEstimationINTEL) =>
            {
                return listed.for_each(|capability| self.capability(capability));
            }
            // A clustered or a partitioned operation brings its own capability.
            _ if is_listed(C::GroupNonUniformArithmetic) => {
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
        for StageNeed { stages, any_of } in stage_needs(built_in) {
            if stages.iter().any(|&stage| self.is_used_in(built_in, stage)) {
                self.capability_or(any_of[0], &any_of[1..]);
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
