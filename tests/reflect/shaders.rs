use crate::{case, members, pointee, sample, text};
use nirpack::ir::{BuiltIn, DepthLayout, Dim, ImageFormat, Qualifier};
use nirpack::reflect::{
    Access, Amount, Binding, DescriptorType, InterfaceVariable, Interpolation, Scalar, Slot,
    WorkgroupSizeSource, reflect,
};
use std::collections::HashSet;

fn named<'a>(bindings: &'a [Binding], name: &str) -> &'a Binding {
    bindings
        .iter()
        .find(|binding| binding.name.as_deref() == Some(name))
        .expect(name)
}

fn variable<'a>(variables: &'a [InterfaceVariable], name: &str) -> &'a InterfaceVariable {
    variables
        .iter()
        .find(|variable| variable.slot.name.as_deref() == Some(name))
        .expect(name)
}

fn letters(access: Access) -> &'static str {
    ["", "r", "w", "rw"][usize::from(access.reads) + 2 * usize::from(access.writes)]
}

fn parts(amount: Amount) -> (u64, bool, Option<u32>) {
    (amount.value.unwrap(), amount.is_specialized, amount.spec_id)
}

#[test]
fn bindings_have_a_type_and_two_kinds_of_access() {
    use DescriptorType::*;
    let reflection = case("bindings");
    let row = |it: &Binding| {
        (
            it.set.unwrap(),
            it.binding.unwrap(),
            it.descriptor_type,
            letters(it.declared_access),
            letters(it.used_access),
        )
    };
    let expected = [
        (0, 0, Sampler, "r", "r"),
        (0, 1, CombinedImageSampler, "r", "r"),
        (0, 2, SampledImage, "r", "r"),
        (0, 3, SampledImage, "r", "r"),
        (0, 4, UniformTexelBuffer, "r", "r"),
        (0, 5, StorageTexelBuffer, "rw", "rw"),
        (0, 6, SampledImage, "r", "r"),
        (0, 7, SampledImage, "r", ""),
        (1, 0, StorageImage, "rw", "r"),
        (1, 1, StorageImage, "rw", "w"),
        (1, 2, StorageImage, "w", ""),
        (2, 0, UniformBuffer, "r", "r"),
        (2, 1, StorageBuffer, "r", "r"),
        (2, 2, StorageBuffer, "rw", "w"),
        (2, 3, StorageBuffer, "rw", ""),
    ];
    let bindings = &reflection.entry_points[0].bindings;
    assert_eq!(bindings.iter().map(row).collect::<Vec<_>>(), expected);
    assert_eq!(
        reflection
            .unused_bindings
            .iter()
            .map(row)
            .collect::<Vec<_>>(),
        [(3, 0, StorageBuffer, "rw", "")]
    );

    let atomic: Vec<_> = bindings
        .iter()
        .filter(|binding| binding.uses_atomics)
        .collect();
    assert_eq!(atomic, [named(bindings, "tallies")]);
    let image = atomic[0].image.unwrap();
    assert_eq!((image.dim, image.format), (Dim::Buffer, ImageFormat::R32ui));
    assert_eq!(
        named(bindings, "source").qualifiers,
        [Qualifier::NonWritable, Qualifier::Restrict]
    );
}

#[test]
fn counts_cover_every_dimension_and_follow_specialization() {
    let reflection = case("bindings");
    let count = |name| {
        named(&reflection.entry_points[0].bindings, name)
            .count
            .map(parts)
    };
    assert_eq!(count("lookup"), Some((1, false, None)));
    assert_eq!(count("filters"), Some((6, false, None)));
    assert_eq!(count("shadows"), Some((3, true, Some(0))));
    assert_eq!(count("mips"), Some((16, true, None)));
    assert_eq!(count("skies"), None);
}

#[test]
fn blocks_have_offsets_sizes_and_ranges() {
    let reflection = case("bindings");
    let entry = &reflection.entry_points[0];
    let layout = |name| {
        let block = named(&entry.bindings, name).element_type.unwrap();
        let places: Vec<_> = members(&reflection, block)
            .iter()
            .map(|it| (it.offset.unwrap(), it.size))
            .collect();
        (
            reflection.types[block].size.unwrap(),
            reflection.types[block].is_specialized,
            places,
        )
    };
    assert_eq!(
        layout("frame"),
        (
            144,
            true,
            vec![
                (0, Some(48)),
                (48, Some(32)),
                (80, Some(12)),
                (96, Some(48))
            ]
        )
    );
    assert_eq!(
        layout("source"),
        (16, false, vec![(0, Some(4)), (16, None)])
    );
    assert_eq!(
        (entry.push_constants[0].offset, entry.push_constants[0].size),
        (Some(16), Some(20))
    );
}

#[test]
fn buffer_references_lead_back_to_their_struct() {
    let reflection = sample("buffer-reference");
    let roots = members(
        &reflection,
        reflection.entry_points[0].push_constants[0].ty.unwrap(),
    );
    let head = members(&reflection, pointee(&reflection, roots[0].ty))[0].ty;
    let node = members(&reflection, pointee(&reflection, head));
    assert_eq!(
        [(node[1].ty, node[1].size), (node[2].ty, node[2].size)],
        [(head, Some(8)), (roots[0].ty, Some(8))]
    );
}

#[test]
fn access_follows_selects_recursion_and_escapes_for_each_entry_point() {
    let uses = case("entries").entry_points.into_iter().map(|entry| {
        let uses = entry
            .bindings
            .iter()
            .map(|it| format!("{}:{}", it.name.as_ref().unwrap(), letters(it.used_access)));
        uses.collect::<Vec<_>>().join(" ")
    });
    assert_eq!(
        uses.collect::<Vec<_>>(),
        ["a:w b:w c:r", "b:rw c:r", "a:r b:r"]
    );
}

#[test]
fn work_group_sizes_have_three_spellings() {
    let entries = [case("entries").entry_points, case("bindings").entry_points].concat();
    let sizes: Vec<_> = entries
        .iter()
        .map(|entry| {
            entry
                .workgroup_size
                .map(|it| (it.source, it.size.map(parts)))
        })
        .collect();
    let fixed = |value| (value, false, None);
    let expected = [
        Some((
            WorkgroupSizeSource::Literals,
            [fixed(2), fixed(3), fixed(4)],
        )),
        Some((
            WorkgroupSizeSource::Constants,
            [(6, true, Some(5)), (24, true, None), fixed(1)],
        )),
        None,
        Some((
            WorkgroupSizeSource::BuiltIn,
            [(1, true, Some(7)), fixed(4), fixed(1)],
        )),
    ];
    assert_eq!(sizes, expected);
}

/// As `spirv-link` joins shaders: each has a `LocalSize`, and a constant with a width and perhaps an id.
fn linked(shaders: &[(u32, u32, Option<u32>)]) -> nirpack::Module {
    let shaders = shaders.iter().enumerate().map(|(n, (local, width, id))| {
        let (spec, id) = id.map_or(("", String::new()), |id| {
            ("spec", format!("[spec_id={id}]"))
        });
        format!(
            "entry_point GLCompute, @main{n}, \"{n}\"
            execution_mode @main{n}, LocalSize, {local}, 1, 1
            {spec} u32 @x{n} = const {width} {id}
            {spec} uvec3 @size{n} = const_composite @x{n}, 1u, 1u [built_in=WorkgroupSize]
            decl_function void @main{n}() {{ \n return \n }}\n"
        )
    });
    shaders.collect::<String>().parse().unwrap()
}

fn linked_widths(shaders: &[(u32, u32, Option<u32>)]) -> Vec<Option<(u64, bool, Option<u32>)>> {
    widths(&linked(shaders))
}

fn widths(module: &nirpack::Module) -> Vec<Option<(u64, bool, Option<u32>)>> {
    let entries = reflect(module).unwrap().entry_points.into_iter();
    entries
        .map(|entry| Some(parts(entry.workgroup_size?.size[0])))
        .collect()
}

#[test]
fn linked_shaders_have_their_own_work_group_size_or_none() {
    let fixed = |width| Some((width, false, None));
    assert_eq!(
        linked_widths(&[(8, 8, None), (16, 16, None)]),
        [fixed(8), fixed(16)]
    );
    assert_eq!(linked_widths(&[(1, 8, None), (1, 8, None)]), [fixed(8); 2]);
    assert_eq!(
        linked_widths(&[(1, 8, None), (16, 16, Some(3))]),
        [None, Some((16, true, Some(3)))]
    );
    assert_eq!(
        linked_widths(&[(8, 8, Some(0)), (8, 8, Some(1))]),
        [None; 2]
    );
}

#[test]
fn linked_shaders_keep_their_own_work_group_size_when_it_is_specialized() {
    let specialized = |shaders, values: &[(u32, u64)]| {
        let mut module = linked(shaders);
        let values = Vec::from_iter(values.iter().map(|&(id, width)| (id, Scalar::Uint(width))));
        module.specialize(&values).map(|()| widths(&module))
    };
    let fixed = |width| Some((width, false, None));
    let apart = &[(8, 8, Some(0)), (16, 16, Some(1))];
    assert_eq!(
        specialized(apart, &[(0, 16), (1, 8)]).unwrap(),
        [fixed(16), fixed(8)]
    );
    assert_eq!(
        specialized(apart, &[(0, 4)]).unwrap(),
        [fixed(4), Some((16, true, Some(1)))]
    );
    assert_eq!(
        specialized(apart, &[(0, 16)]).unwrap(),
        [Some((16, true, None)); 2]
    );

    let alike = &[(8, 8, Some(0)), (8, 8, Some(1))];
    assert_eq!(
        specialized(alike, &[(0, 4), (1, 4)]).unwrap(),
        [fixed(4); 2]
    );
    assert_eq!(specialized(alike, &[(0, 4), (1, 2)]).unwrap(), [None; 2]);
    let error = specialized(alike, &[(0, 4)]).unwrap_err().to_string();
    assert!(error.contains("several WorkgroupSize constants"), "{error}");
}

#[test]
fn a_member_offset_moves_push_constants() {
    let moved = "decorate(MemberOffsetNV, 64)";
    for (on_block, on_variable) in [("relaxed", moved), (moved, "relaxed")] {
        let reflection = text(&format!(
            "entry_point GLCompute, @main, \"main\", @p
            struct $P [block, {on_block}] {{ u32 x [offset=4], u32 y [offset=8] }}
            decl_var push_constant $P @p [{on_variable}]
            decl_function void @main() {{ \n return \n }}"
        ));
        let block = &reflection.entry_points[0].push_constants[0];
        assert_eq!((block.offset, block.size), (Some(68), Some(8)));
        let offsets = members(&reflection, block.ty.unwrap())
            .iter()
            .map(|member| member.offset);
        assert_eq!(Vec::from_iter(offsets), [Some(68), Some(72)]);
        let layout = nirpack::reflect::PipelineLayout::merge(&reflection.entry_points).unwrap();
        assert_eq!(
            layout
                .push_constants
                .map(|range| (range.offset, range.size)),
            Some((68, 8))
        );
    }
}

#[test]
fn constants_give_offsets_and_strides() {
    let reflection = text(
        "spec u32 @start = const 32 [spec_id=0]
        type $Row = array<f32, 2> [decorate(ArrayStrideIdEXT, 16u)]
        struct $B [block] { $Row row [decorate(OffsetIdEXT, @start)] }
        decl_var ssbo $B @b [descriptor_set=0, binding=0]",
    );
    let row = &members(&reflection, reflection.unused_bindings[0].ty.unwrap())[0];
    assert_eq!((row.offset, row.size), (Some(32), Some(32)));
}

#[test]
fn what_the_interface_lists_is_used_though_the_code_never_touches_it() {
    let reflection = case("static-use");
    let entry = &reflection.entry_points[0];
    let row = |it: &Binding| (it.binding.unwrap(), letters(it.used_access));
    assert_eq!(
        Vec::from_iter(entry.bindings.iter().map(row)),
        [(2, "w"), (7, "")]
    );
    assert_eq!(
        Vec::from_iter(entry.push_constants.iter().map(|it| it.size)),
        [Some(4)]
    );
    assert_eq!(reflection.unused_bindings, []);
}

#[test]
fn specialization_constants_have_ids_and_defaults() {
    let constants = case("bindings").spec_constants.into_iter();
    let found: Vec<_> = constants
        .map(|it| {
            (
                it.id,
                it.size.unwrap(),
                it.default.unwrap(),
                it.default_bits.unwrap(),
            )
        })
        .collect();
    let expected = [
        (0, 4, Scalar::Int(3), 3),
        (1, 4, Scalar::Int(-2), 0xffff_fffe),
        (2, 4, Scalar::Float(0.25), 0x3e80_0000),
        (3, 4, Scalar::Bool(true), 1),
        (4, 8, Scalar::Float(1e300), 1e300f64.to_bits()),
        (7, 4, Scalar::Uint(1), 1),
    ];
    assert_eq!(found, expected);
}

#[test]
fn locations_skip_per_vertex_arrays_and_run_through_members() {
    let entry = case("interface").entry_points.remove(0);
    let span = |slot: &Slot| (slot.location.unwrap(), slot.location_count.unwrap());
    let spans =
        |variable: &InterfaceVariable| variable.members.iter().map(span).collect::<Vec<_>>();

    let corners = variable(&entry.inputs, "corners");
    assert_eq!((corners.is_arrayed, span(&corners.slot)), (true, (0, 8)));
    assert_eq!(spans(corners), [(0, 1), (1, 2), (3, 3), (6, 2)]);
    assert_eq!(variable(&entry.inputs, "upper").slot.component, Some(2));
    let ignored = variable(&entry.inputs, "ignored");
    assert_eq!(
        (corners.is_used, ignored.is_used, span(&ignored.slot)),
        (true, false, (10, 3))
    );
    assert_eq!(
        variable(&entry.inputs, "gl_in").members[0].built_in,
        Some(BuiltIn::Position)
    );

    let scattered = variable(&entry.outputs, "scattered");
    assert_eq!(
        (scattered.slot.location, spans(scattered)),
        (None, vec![(7, 1), (2, 1)])
    );
    let interpolations: Vec<_> = scattered
        .members
        .iter()
        .map(|member| member.interpolation)
        .collect();
    assert_eq!(
        interpolations,
        [Interpolation::Flat, Interpolation::NoPerspective]
    );
    let planes = variable(&entry.outputs, "planes");
    assert_eq!((planes.is_arrayed, span(&planes.slot)), (false, (12, 4)));
}

#[test]
fn members_inherit_their_feedback_buffer() {
    let outputs = sample("feedback").entry_points.remove(0).outputs;
    let feedback = |slot: &Slot| {
        [
            slot.stream,
            slot.xfb_buffer,
            slot.xfb_offset,
            slot.xfb_stride,
        ]
        .map(Option::unwrap)
    };
    assert_eq!(
        feedback(&variable(&outputs, "particle").members[1]),
        [0, 0, 16, 32]
    );
    assert_eq!(feedback(&variable(&outputs, "area").slot), [1, 1, 4, 8]);
}

#[test]
fn opengl_has_plain_uniforms_and_blend_indices() {
    let entry = case("opengl").entry_points.remove(0);
    let mut uniforms: Vec<_> = entry
        .uniforms
        .iter()
        .map(|it| (it.location, it.binding, it.offset, it.is_atomic_counter))
        .collect();
    uniforms.sort();
    assert_eq!(
        uniforms,
        [
            (None, Some(0), Some(8), true),
            (Some(3), None, None, false),
            (Some(5), Some(1), None, false)
        ]
    );
    assert_eq!(variable(&entry.outputs, "coverage").slot.index, Some(1));
    assert_eq!(entry.depth_layout, DepthLayout::Greater);
}

#[test]
fn hlsl_has_semantics_and_counter_buffers() {
    let entry = sample("hlsl").entry_points.remove(0);
    let counter = named(&entry.bindings, "visits")
        .counter_buffer
        .as_ref()
        .unwrap();
    assert_eq!(counter.name.as_deref(), Some("visits@count"));
    assert_eq!(
        variable(&entry.inputs, "pixel.uv").slot.semantic.as_deref(),
        Some("TEXCOORD0")
    );
}

#[test]
fn rarer_resources_are_found() {
    let entry = |name| sample(name).entry_points.remove(0);
    let rays = entry("ray-gen");
    assert_eq!(
        named(&rays.bindings, "world").descriptor_type,
        DescriptorType::AccelerationStructure
    );
    assert_eq!(rays.shader_records[0].size, Some(24));
    let untyped = entry("untyped-pointers").bindings.remove(0);
    assert_eq!(
        (letters(untyped.used_access), untyped.uses_atomics),
        ("rw", true)
    );
    assert_eq!(entry("descriptor-heap").descriptor_heaps.len(), 2);
    let attachment = entry("textures")
        .bindings
        .into_iter()
        .find(|it| it.input_attachment.is_some())
        .unwrap();
    assert_eq!(attachment.descriptor_type, DescriptorType::InputAttachment);
}

#[test]
fn defaults_compare_by_their_bits() {
    let default = |number: &str| {
        let text = format!("spec f32 @x = const {number} [spec_id=0]");
        reflect(&text.parse().unwrap()).unwrap().spec_constants[0].default
    };
    assert!(matches!(default("nan"), Some(Scalar::Float(nan)) if nan.is_nan()));
    let distinct = HashSet::from(["nan", "bits 0xffc00001", "0.0", "-0.0", "0.0"].map(default));
    assert_eq!(distinct.len(), 3);
}

#[test]
fn no_text_holds_a_nul() {
    let reflection = text(
        r#"extension "e\x00"
        entry_point Vertex, @main, "m\x00n"
        decl_var uniform sampler @0 [binding=0, name="\x00s"]
        decl_function void @main() {
            return
        }"#,
    );
    assert_eq!(reflection.requirements.extensions, ["e\u{fffd}"]);
    assert_eq!(reflection.entry_points[0].name, "m\u{fffd}n");
    named(&reflection.unused_bindings, "\u{fffd}s");
}
