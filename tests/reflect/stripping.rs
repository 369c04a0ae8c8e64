use crate::{path, spirv_files};
use nirpack::ir::Strip;
use nirpack::reflect::reflect;
use nirpack::{Module, decode, spirv};
use std::path::Path;

fn with_names_kept(file: &Path) -> Module {
    let bytes = std::fs::read(file).unwrap();
    decode(&spirv::to_stripped_blob_with(&bytes, Strip::KeepNames).unwrap()).unwrap()
}

#[test]
fn keeping_names_keeps_the_reflection_and_nothing_but_names() {
    for file in spirv_files() {
        let mut original = spirv::import(&std::fs::read(&file).unwrap()).unwrap();
        let mut kept = with_names_kept(&file);
        let (mut expected, found) = (reflect(&original).unwrap(), reflect(&kept).unwrap());
        original.strip().unwrap();
        // The extensions that only debug instructions need go with them.
        expected.requirements = reflect(&original).unwrap().requirements;
        assert_eq!(found, expected, "{file:?}");

        let names = kept.to_string();
        assert!(
            !names.contains(" at=") && !names.contains("[at="),
            "{names}"
        );
        kept.strip().unwrap();
        assert_eq!(kept, original, "{file:?}");
    }
}

#[test]
fn inner_names_and_source_go() {
    let words = spirv::export(&with_names_kept(&path("samples/debug-info.spv"))).unwrap();
    let bytes = String::from_utf8_lossy(bytemuck::cast_slice(&words));
    assert!(!bytes.contains("#version") && !bytes.contains("debug-info.frag"));

    let mut module: Module = "
        struct $OuterPart { f32 outer_member }
        struct $OuterBlock { array<$OuterPart, 2> outer_parts }
        struct $InnerStruct { f32 inner_member }
        spec u32 @outer_constant = const 1 [spec_id=0]
        spec u32 @inner_sum = iadd @outer_constant, 1u
        decl_var ubo $OuterBlock @outer_buffer
        decl_var shared $InnerStruct @inner_shared
        decl_function void @inner_function(f32 %inner_parameter) {
            $OuterBlock %inner_value = load_deref @outer_buffer
            return
        }"
    .parse()
    .unwrap();
    let count = |module: &Module, word| module.to_string().to_lowercase().matches(word).count();
    let outer = count(&module, "outer");
    module.strip_with(Strip::KeepNames).unwrap();
    assert_eq!(
        [count(&module, "outer"), count(&module, "inner")],
        [outer, 0]
    );
}
