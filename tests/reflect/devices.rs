use crate::{case, sample, text};
use nirpack::ir::Capability;
use nirpack::reflect::{Device, Missing, Reflection};

#[test]
fn a_device_lacks_implied_capabilities_too() {
    let missing = sample("hlsl").missing(&Device::new(1, 3));
    let expected = [
        Missing::Capability(Capability::Matrix),
        Missing::Capability(Capability::Shader),
        Missing::Extension("SPV_GOOGLE_hlsl_functionality1".into()),
    ];
    assert_eq!(missing, expected);
}

/// What a device lacks that has every version and extension, and these capabilities.
fn lacks(reflection: &Reflection, capabilities: &[Capability]) -> String {
    let mut device = reflection.requirements.clone();
    device.capabilities = capabilities.into();
    Vec::from_iter(reflection.missing(&device).iter().map(Missing::to_string)).join(", ")
}

#[test]
fn one_vulkan_feature_does_not_bring_another() {
    use Capability as C;
    for implying in [C::MultiViewport, C::GeometryPointSize, C::GeometryStreams] {
        assert_eq!(
            lacks(&case("plain"), &[C::Shader, implying]),
            "capability Geometry"
        );
    }
    assert_eq!(lacks(&case("plain"), &[C::Geometry]), "");
    assert_eq!(
        lacks(&text("capability Int64"), &[C::Int64Atomics]),
        "capability Int64"
    );
    assert_eq!(
        lacks(
            &text("capability GroupNonUniform"),
            &[C::GroupNonUniformBallot]
        ),
        ""
    );
}

#[test]
fn a_separate_feature_is_needed_only_if_it_is_declared_or_used() {
    use Capability as C;
    let culling = [C::RayQueryKHR, C::RayTraversalPrimitiveCullingKHR];
    assert_eq!(lacks(&case("ray-query-skip"), &culling), "");
    let lacks_beside = |declared: Capability, stage: &str, ty: &str| {
        let module = format!(
            "capability {declared}
            entry_point {stage}, @main, \"main\"
            decl_var private {ty} @0
            decl_function void @main() {{ \n return \n }}"
        );
        lacks(&text(&module), &[declared])
    };
    assert_eq!(lacks_beside(C::MultiViewport, "Fragment", "u32"), "");
    assert_eq!(
        lacks_beside(C::MultiViewport, "Geometry", "u32"),
        "capability Geometry"
    );
    assert_eq!(
        lacks_beside(C::Int64Atomics, "Fragment", "u64"),
        "capability Int64"
    );
    assert_eq!(
        lacks_beside(culling[1], "MissKHR", "u32"),
        "capability RayTracingKHR"
    );
    assert_eq!(
        lacks_beside(culling[1], "Fragment", "type_ray_query_khr"),
        "capability RayQueryKHR"
    );
}
