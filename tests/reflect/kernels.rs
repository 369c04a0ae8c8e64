use crate::{case, members, pointee, sample};
use nirpack::ir::{Capability, Dim, ImageAccess};
use nirpack::reflect::{AddressSpace, Argument, ArgumentKind, Device, IntExtension, Missing};

#[test]
fn sizes_and_alignments_are_the_compilers() {
    for (name, pointer_bytes) in [("arguments-32", 4), ("arguments-64", 8)] {
        let reflection = case(name);
        assert_eq!(reflection.entry_points.len(), 62);
        for kernel in &reflection.entry_points {
            let [size, alignment, _] = kernel
                .workgroup_size
                .unwrap()
                .size
                .map(|recorded| recorded.value);
            let argument = &kernel.arguments[0];
            let mut found = (argument.size, argument.alignment);
            if kernel.name.starts_with("pointee_") {
                assert_eq!(found, (Some(pointer_bytes), Some(pointer_bytes)));
                let held = &reflection.types[pointee(&reflection, argument.ty)];
                found = (held.size, held.alignment);
            }
            assert_eq!(found, (size, alignment), "{name}: {}", kernel.name);
        }
    }
}

#[test]
fn arguments_have_kinds_spaces_and_qualifiers() {
    use AddressSpace::{Constant, Global, Local, Private};
    use ArgumentKind::{Image, Pipe, Pointer, Queue, Sampler, Value};
    let reflection = case("kinds");
    let arguments = &reflection.entry_points[0].arguments;
    let kinds: Vec<_> = arguments
        .iter()
        .map(|it| {
            (
                it.name.as_deref().unwrap(),
                it.kind,
                it.address_space.unwrap(),
            )
        })
        .collect();
    let expected = [
        ("source", Pointer, Global),
        ("flags", Pointer, Global),
        ("scratch", Pointer, Local),
        ("table", Pointer, Constant),
        ("narrow", Value, Private),
        ("unsigned_narrow", Value, Private),
        ("vertex", Value, Private),
        ("layers", Image, Global),
        ("volume", Image, Global),
        ("filter", Sampler, Private),
        ("results", Pipe, Global),
        ("queue", Queue, Private),
    ];
    assert_eq!(kinds, expected);

    let those = |has: fn(&Argument) -> bool| -> Vec<_> {
        arguments
            .iter()
            .filter(|it| has(it))
            .map(|it| it.name.as_deref().unwrap())
            .collect()
    };
    assert_eq!(those(|it| it.is_const), ["source", "table"]);
    assert_eq!(those(|it| it.is_restrict), ["source"]);
    assert_eq!(those(|it| it.is_volatile), ["flags"]);
    assert_eq!(those(|it| it.is_by_value), ["vertex"]);
    assert_eq!(
        those(|it| it.extension == Some(IntExtension::Sign)),
        ["narrow"]
    );
    assert_eq!(
        those(|it| it.extension == Some(IntExtension::Zero)),
        ["unsigned_narrow"]
    );
    assert_eq!(
        those(|it| it.access == Some(ImageAccess::ReadOnly)),
        ["layers"]
    );
    assert_eq!(
        those(|it| it.access == Some(ImageAccess::WriteOnly)),
        ["volume", "results"]
    );
    assert_eq!(
        those(|it| it
            .image
            .is_some_and(|image| image.dim == Dim::D2 && image.arrayed)),
        ["layers"]
    );
}

#[test]
fn kernels_have_sizes_and_hints() {
    let settings = case("kinds").entry_points.into_iter().map(|kernel| {
        let [required, hinted] = [kernel.workgroup_size, kernel.workgroup_size_hint]
            .map(|size| Some(size?.size.map(|amount| amount.value.unwrap())));
        (
            required,
            hinted,
            kernel.vector_type_hint.unwrap().to_string(),
        )
    });
    let expected = [
        (None, Some([8, 4, 2]), "float4".into()),
        (Some([16, 2, 1]), None, "long".into()),
    ];
    assert_eq!(settings.collect::<Vec<_>>(), expected);
}

#[test]
fn types_that_form_a_graph_are_listed_once() {
    let reflection = case("graphs");
    let [tree, tower, vast] = &reflection.entry_points[0].arguments[..] else {
        panic!()
    };
    assert!(
        tree.is_const && tree.is_restrict && tree.is_volatile,
        "through a decoration group"
    );

    let node = members(&reflection, pointee(&reflection, tree.ty));
    assert_eq!((node[1].ty, node[1].offset), (tree.ty, Some(8)));
    assert_eq!((node[2].ty, node[2].offset), (tree.ty, Some(16)));

    assert_eq!((tower.size, tower.alignment), (Some(4 << 40), Some(4)));
    assert_eq!((vast.size, vast.alignment), (None, Some(4)));
    assert_eq!(members(&reflection, vast.ty)[1].offset, None);
    assert_eq!(reflection.types.len(), 45);
}

#[test]
fn opaque_types_have_a_name_and_no_size() {
    let reflection = sample("kernel");
    let handle =
        &reflection.types[pointee(&reflection, reflection.entry_points[0].arguments[5].ty)];
    assert_eq!(
        (handle.name.as_deref(), handle.size),
        (Some("struct.Handle"), None)
    );
}

#[test]
fn a_device_must_have_the_version_and_the_address_width() {
    let reflection = sample("kernel");
    let mut device = reflection.requirements.clone();
    assert_eq!(reflection.missing(&device), []);
    device.version = (1, 6);
    device
        .capabilities
        .retain(|&capability| capability != Capability::Kernel);
    assert_eq!(reflection.missing(&device), [], "`Pipes` implies `Kernel`");
    (device.version, device.address_bits) = ((1, 1), Some(32));
    assert_eq!(
        reflection.missing(&device),
        [Missing::Version(1, 2), Missing::AddressBits(64)]
    );
    assert!(
        reflection
            .missing(&Device::new(1, 2))
            .contains(&Missing::AddressBits(64))
    );
}
