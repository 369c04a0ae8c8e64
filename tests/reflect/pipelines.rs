use crate::{case, sample, text};
use nirpack::reflect::{DescriptorType, EntryPoint, PipelineLayout};
use nirpack::{ErrorKind, Result};

/// An entry point that uses `@it`.
fn stage(stage: &str, declarations: &str) -> EntryPoint {
    let module = format!(
        "entry_point {stage}, @main, \"main\", @it
        {declarations}
        decl_function void @main() {{ \n return \n }}"
    );
    text(&module).entry_points.remove(0)
}

/// Merges a vertex and a fragment shader that each have a handle of some type at one binding.
fn sharing(vertex: &str, fragment: &str) -> Result<PipelineLayout> {
    let bound = |ty| {
        format!(
            "spec u32 @n = const 3 [spec_id=0]\n decl_var uniform {ty} @it [descriptor_set=1, binding=2]"
        )
    };
    PipelineLayout::merge(&[
        stage("Vertex", &bound(vertex)),
        stage("Fragment", &bound(fragment)),
    ])
}

#[test]
fn a_shared_binding_has_both_stages_and_the_larger_count() {
    let merged = |vertex, fragment| {
        let [it] = &sharing(vertex, fragment).unwrap().bindings[..] else {
            panic!("not one binding");
        };
        assert_eq!((it.set, it.binding, it.stages), (1, 2, 0x11));
        (
            it.descriptor_type,
            it.count,
            it.is_runtime_array,
            it.is_specialized,
        )
    };
    use DescriptorType::{CombinedImageSampler, Sampler};
    assert_eq!(
        merged("array<sampler, 4>", "array<sampler, @n>"),
        (Sampler, 4, false, true)
    );
    assert_eq!(
        merged("runtime_array<sampler>", "array<sampler, 2>"),
        (Sampler, 2, true, false)
    );
    assert_eq!(
        merged("runtime_array<sampler>", "runtime_array<sampler>"),
        (Sampler, 0, true, false)
    );
    assert_eq!(
        merged("sampler", "image<f32, 2D, sampled>"),
        (CombinedImageSampler, 1, false, false)
    );
}

#[test]
fn other_types_at_one_binding_make_a_mutable_descriptor() {
    use DescriptorType::*;
    let types = |layout: PipelineLayout| {
        let bindings = layout.bindings.into_iter();
        Vec::from_iter(bindings.map(|it| (it.descriptor_type, it.mutable_types)))
    };
    assert_eq!(
        types(PipelineLayout::merge(&case("mutable").entry_points).unwrap()),
        [
            (Mutable, vec![SampledImage, StorageBuffer]),
            (Sampler, vec![])
        ]
    );
    assert_eq!(Mutable.to_vulkan(), 1_000_351_000);

    let bound =
        |ty| format!("decl_var uniform runtime_array<{ty}> @it [descriptor_set=0, binding=0]");
    let mut stages = [
        "sampler",
        "image<f32, 2D, storage>",
        "image<f32, 2D, sampled>",
    ]
    .map(|ty| stage("Fragment", &bound(ty)));
    for _ in 0..stages.len() {
        stages.rotate_left(1);
        assert_eq!(
            types(PipelineLayout::merge(&stages).unwrap()),
            [(Mutable, vec![CombinedImageSampler, StorageImage])]
        );
    }
}

#[test]
fn push_constants_make_one_range_of_whole_words() {
    let block = |member| format!("struct $0 {{ {member} }}\n decl_var push_constant $0 @it");
    let stages = [
        stage("MeshEXT", &block("u8 [offset=21]")),
        stage("TaskEXT", &block("u16 [offset=6]")),
        stage("Fragment", &block("")),
    ];
    let range = PipelineLayout::merge(&stages)
        .unwrap()
        .push_constants
        .unwrap();
    assert_eq!((range.stages, range.offset, range.size), (0xc0, 4, 20));
}

#[test]
fn every_conflict_is_named() {
    let heap = sharing(
        "runtime_array<sampler>",
        "runtime_array<type_tensor_arm<f32>>",
    );
    assert!(heap.unwrap_err().to_string().contains("the tensor"));
    let error = sharing("sampler", "image<f32, 2D, storage>").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Invalid);
    let both = r#"set 1 binding 2 is both the sampler "it" of the Vertex entry point "main" and the storage_image "it" of the Fragment"#;
    assert!(error.to_string().contains(both), "{error}");

    let stages = [
        sample("kernel").entry_points.remove(0),
        stage("Vertex", "decl_var uniform sampler @it [binding=0]"),
        stage(
            "Vertex",
            "decl_var uniform array<sampler, u64(4294967296)> @it [descriptor_set=0, binding=0]",
        ),
        stage(
            "Vertex",
            "struct $0 { u32 [offset=4294967292] }\n decl_var push_constant $0 @it",
        ),
    ];
    let message = PipelineLayout::merge(&stages).unwrap_err().to_string();
    let expected = ["4 conflicts", "no stage", "no set", "no count", "no range"];
    assert_eq!(message.lines().count(), expected.len());
    assert!(
        message
            .lines()
            .zip(expected)
            .all(|(line, part)| line.contains(part)),
        "{message}"
    );
}
