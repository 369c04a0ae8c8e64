//! Capabilities where SPIR-V takes any of several, and Vulkan has a feature for each.

use crate::common::*;
use nirpack::ir::{Capability as C, *};
use nirpack::{Module, Result};

const SUBGROUP: [C; 3] = [
    C::GroupNonUniformArithmetic,
    C::GroupNonUniformClustered,
    C::GroupNonUniformBallot,
];

fn clustered_without(doomed: &str) -> Module {
    let text = std::fs::read_to_string("tests/cases/building/clustered.nir").unwrap();
    text.replace(doomed, "").parse().unwrap()
}

#[test]
fn a_plain_reduction_needs_arithmetic_and_a_clustered_one_does_not() -> Result<()> {
    let mut module = case("clustered");
    module.drop_unused_capabilities()?;
    assert_eq!(SUBGROUP.map(|it| has(&module, it)), [true; 3]);

    let plain = all(&module, Op::GroupNonUniformIAdd)[0];
    let source = module.sources(plain).nth(1).unwrap();
    module.replace_all_uses(plain, source)?;
    module.remove(plain)?;
    module.drop_unused_capabilities()?;
    assert_eq!(
        SUBGROUP.map(|it| has(&exported(&module), it)),
        [false, true, true]
    );

    let mut module = clustered_without("capability GroupNonUniformArithmetic");
    module.infer_requirements()?;
    assert!(has(&module, C::GroupNonUniformArithmetic));
    Ok(())
}

#[test]
fn what_stands_in_for_arithmetic_stays() -> Result<()> {
    let mut module = clustered_without("capability GroupNonUniformArithmetic");
    let [plain, clustered] = all(&module, Op::GroupNonUniformIAdd)[..] else {
        panic!("two reductions")
    };
    module.replace_all_uses(clustered, plain)?;
    module.remove(clustered)?;
    module.drop_unused_capabilities()?;
    assert!(has(&exported(&module), C::GroupNonUniformClustered));
    Ok(())
}

#[test]
fn a_built_in_needs_the_capability_of_the_stage_that_uses_it() -> Result<()> {
    let cases = [
        (
            Stage::Vertex,
            Stage::MeshEXT,
            BuiltIn::DrawIndex,
            C::MeshShadingEXT,
            C::DrawParameters,
        ),
        (
            Stage::Vertex,
            Stage::MeshEXT,
            BuiltIn::ViewportIndex,
            C::ShaderLayer,
            C::ShaderViewportIndexLayerEXT,
        ),
        (
            Stage::Fragment,
            Stage::ClosestHitKHR,
            BuiltIn::PrimitiveId,
            C::RayTracingKHR,
            C::Geometry,
        ),
    ];
    for (stage, other, built_in, declared, wanted) in cases {
        for user in [stage, other] {
            let mut module = built(|b| {
                b.module_mut().add_capability(declared);
                let int = b.int_type(32)?;
                let variable = b.built_in(built_in, Mode::ShaderIn, int)?;
                [stage, other].into_iter().try_for_each(|each| {
                    let body = |b: &mut Builder<'_>| {
                        if each == user {
                            b.load(variable).map(drop)
                        } else {
                            Ok(())
                        }
                    };
                    b.entry_point("main", each, body).map(drop)
                })
            })?;
            module.drop_unused_capabilities()?;
            assert_eq!(has(&module, wanted), user == stage, "{built_in} in {user}");
        }
    }
    Ok(())
}

#[test]
fn operands_choose_among_the_capabilities_of_an_op() -> Result<()> {
    let cases = [
        (
            "f32 %x = f_dot2_mix_acc32_valve f16vec2(null), f16vec2(null), 0.0",
            C::DotProductFloat16AccFloat32VALVE,
        ),
        (
            "f32 %x = f_dot2_mix_acc32_valve $Pair(null), $Pair(null), 0.0",
            C::DotProductBFloat16AccVALVE,
        ),
        (
            "vec4 %x = image_gather_qcom 0u, 0u, 0u, 0u",
            C::ImageGatherLinearQCOM,
        ),
        (
            "vec4 %x = image_gather_qcom 0u, 0u, 0u, 2u",
            C::ImageGatherExtendedModesQCOM,
        ),
        (
            "f32 %x = hit_object_get_current_time_ext 0u",
            C::RayTracingMotionBlurNV,
        ),
        (
            "f32 %x = interpolate_at_vertex_amd 0u, 0u",
            C::InterpolationFunction,
        ),
    ];
    for (instruction, wanted) in cases {
        let text = format!(
            "type $Pair = vector<float<16, BFloat16KHR>, 2>\ndecl_function void @f() {{\n{instruction}\nreturn\n}}"
        );
        let mut module: Module = text.parse()?;
        module.infer_requirements()?;
        module.drop_unused_capabilities()?;
        assert!(has(&module, wanted), "{instruction}");
    }
    Ok(())
}
