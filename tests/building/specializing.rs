//! Specializing from a pipeline's data, and what a new length may break.

use crate::common::*;
use nirpack::ir::*;
use nirpack::{Module, Result};

fn stored(module: &Module) -> Vec<Option<Scalar>> {
    let stores = all(module, Op::StoreDeref).into_iter();
    Vec::from_iter(stores.map(|store| module.const_scalar(module.sources(store).nth(1).unwrap())))
}

fn entry(id: u32, offset: u32, size: usize) -> MapEntry {
    MapEntry { id, offset, size }
}

#[test]
fn a_saturated_conversion_is_specialized_in_code_and_in_constants() -> Result<()> {
    let conversion = "u32 %1 = u2u @1 [decorate(SaturatedConversion)]";
    let in_code = std::fs::read_to_string("tests/cases/building/saturated.nir").unwrap();
    let constant = format!("spec {}\ndecl_function", conversion.replace("%1", "@2"));
    let in_constant =
        (in_code.replace(conversion, "").replace("%1", "@2")).replace("decl_function", &constant);
    for text in [in_code, in_constant] {
        let mut module: Module = text.parse()?;
        module.specialize(&[(0, Scalar::Uint(4294967301))])?;
        let module = exported(&module);
        assert_eq!(stored(&module), [Some(Scalar::Uint(0xffff_ffff))]);
        assert!(!module.to_string().contains("Saturated"), "{module}");
    }
    Ok(())
}

#[test]
fn each_constant_reads_the_bytes_as_its_own_type() -> Result<()> {
    let data = [[0xff; 4], 1.5f32.to_ne_bytes()].concat();
    let mut module = case("one_id_two_types");
    module.specialize_with(&Specialization::from_map(
        &[entry(7, 0, 3), entry(0, 4, 4)],
        &data,
    )?)?;
    assert_eq!(
        stored(&exported(&module)),
        [Scalar::Int(0x3fc0_0000), Scalar::Float(1.5)].map(Some)
    );

    let mut module: Module =
        "spec bool @on = const false [spec_id=0]\nspec i16 @low = const 0 [spec_id=1]".parse()?;
    let constants = Vec::from_iter(module.globals());
    module.specialize_with(&Specialization::from_map(
        &[entry(0, 4, 4), entry(1, 1, 2)],
        &data,
    )?)?;
    let found = constants
        .iter()
        .map(|&constant| module.const_scalar(constant).unwrap());
    assert_eq!(Vec::from_iter(found), [Scalar::Bool(true), Scalar::Int(-1)]);
    Ok(())
}

#[test]
fn a_map_that_vulkan_forbids_is_an_error() -> Result<()> {
    let map = |entries: &[MapEntry]| Specialization::from_map(entries, &[0; 8]);
    assert_fails(
        map(&[entry(3, 6, 4)]),
        "id 3 takes 4 bytes at offset 6, and the data has 8",
    );
    assert_fails(map(&[entry(3, u32::MAX, usize::MAX)]), "the data has 8");
    assert_fails(
        map(&[entry(3, 0, 4), entry(3, 4, 4)]),
        "two map entries have the id 3",
    );
    let mut module = case("one_id_two_types");
    assert_fails(
        module.specialize_with(&map(&[entry(0, 0, 8)])?),
        "i32 takes 4 bytes, and its map entry has 8",
    );
    assert_eq!(module, case("one_id_two_types"));
    Ok(())
}

#[test]
fn a_value_goes_where_it_fits_and_the_rest_stay_open_or_freeze() -> Result<()> {
    let values = Specialization::new().with_value(0, Scalar::Float(0.5));
    for (freezes, integer) in [(false, None), (true, Some(Scalar::Int(1)))] {
        let mut module = case("one_id_two_types");
        let taken = module.specialize_with(&values.clone().freezing_rest(freezes))?;
        values.check_taken(&[taken])?;
        assert_eq!(
            stored(&exported(&module)),
            [integer, Some(Scalar::Float(0.5))]
        );
    }
    for (id, value, cause) in [
        (
            1,
            Scalar::Uint(1),
            "no specialization constant has the id 1",
        ),
        (0, Scalar::Bool(true), "true cannot be written as"),
        (0, Scalar::Float(1e40), "1e40 cannot be written as"),
    ] {
        let values = Specialization::new().with_value(id, value);
        let taken = case("one_id_two_types").specialize_with(&values)?;
        assert_fails(values.check_taken(&[taken]), cause);
    }
    Ok(())
}

#[test]
fn every_sample_can_be_frozen() -> Result<()> {
    for (name, mut module) in samples() {
        module.specialize_with(&Specialization::new().freezing_rest(true))?;
        let module = exported(&module);
        assert!(
            module
                .globals()
                .all(|value| module.data(value).spec_id().is_none()),
            "{name}"
        );
    }
    Ok(())
}

#[test]
fn an_array_may_not_grow_into_the_next_member() -> Result<()> {
    let mut module = case("array_overlap");
    assert_fails(
        module.specialize(&[(0, Scalar::Uint(9))]),
        "member \"taps\" of struct $Kernel would end at byte 36 and overlap member \"gain\" of struct $Kernel, which starts at byte 8",
    );
    assert_eq!(module, case("array_overlap"));
    module.specialize(&[(0, Scalar::Uint(1)), (1, Scalar::Uint(900))])
}

#[test]
fn a_length_fits_its_place_exactly_and_no_further() -> Result<()> {
    const BUFFER: &str = "decl_var ssbo $B @b";
    const ROW: &str = "type $Row = array<f32, @n> [array_stride=4]";
    let stage = |stage: &str, variables: &str| {
        format!(
            "entry_point {stage}, @main, \"main\", @a, @b\n{variables}\ndecl_function void @main() {{\nreturn\n}}"
        )
    };
    // In each, a length of 3 fits and one of 4 does not.
    let cases = [
        (
            format!("{ROW}\nstruct $B {{ f32 [offset=12], $Row [offset=0] }}\n{BUFFER}"),
            "overlap member 0",
        ),
        (
            format!(
                "{ROW}\nstruct $In {{ $Row [offset=4] }}\nstruct $B {{ $In [offset=0], f32 [offset=16] }}\n{BUFFER}"
            ),
            "end at byte 20",
        ),
        (
            format!("{ROW}\ntype $B = array<$Row, 2> [array_stride=12]\n{BUFFER}"),
            "their stride is 12",
        ),
        (
            format!(
                "{ROW}\nstruct $In {{ $Row [offset=0] }}\ntype $B = runtime_array<$In> [array_stride=12]\n{BUFFER}"
            ),
            "their stride is 12",
        ),
        (
            format!(
                "{ROW}\ntype $P = ptr<physical_ssbo, $Row> [array_stride=12]\nstruct $B {{ $P [offset=0] }}\n{BUFFER}"
            ),
            "their stride is 12",
        ),
        (
            format!(
                "{ROW}\nstruct $B {{ $Row [offset=0], f32 [decorate(OffsetIdEXT, 12u)] }}\n{BUFFER}"
            ),
            "starts at byte 12",
        ),
        // HLSL packs a member into the padding of the last element.
        (
            format!(
                "type $A = array<f32, @n> [array_stride=16]\nstruct $B {{ $A [offset=0], f32 [offset=36] }}\n{BUFFER}"
            ),
            "end at byte 52",
        ),
        (
            format!(
                "type $A = array<mat2, @n> [array_stride=32]\nstruct $B {{ $A [offset=0, matrix_stride=16], f32 [offset=112] }}\n{BUFFER}"
            ),
            "end at byte 120",
        ),
        (
            format!(
                "type $A = array<mat2, @n> [array_stride=32]\ntype $B = array<$A, 2> [array_stride=96]\n{BUFFER}"
            ),
            "their stride is 96",
        ),
        (
            stage(
                "Vertex",
                "decl_var shader_out array<vec2, @n> @a [location=1]\ndecl_var shader_out f32 @b [location=4, component=1]",
            ),
            "starts at location 4",
        ),
        (
            stage(
                "Geometry",
                "decl_var shader_in array<array<f32, @n>, 3> @a [location=0]\ndecl_var shader_in array<f32, 3> @b [location=3]",
            ),
            "starts at location 3",
        ),
        (
            stage(
                "Vertex",
                "struct $V [block] { array<f32, @n> [location=0] }\ndecl_var shader_out $V @a\ndecl_var shader_out f32 @b [location=3]",
            ),
            "starts at location 3",
        ),
        (
            "decl_function void @f() {\narray<u32, @n> %all = vec 1u, 2u, 3u\nreturn\n}".into(),
            "once specialized",
        ),
    ];
    for (text, cause) in cases {
        let module: Module = format!("spec u32 @n = const 2 [spec_id=0]\n{text}").parse()?;
        module
            .clone()
            .specialize(&[(0, Scalar::Uint(3))])
            .unwrap_or_else(|error| panic!("{error} in {text}"));
        assert_fails(module.clone().specialize(&[(0, Scalar::Uint(4))]), cause);
    }
    let beside = stage(
        "Vertex",
        "decl_var shader_out array<vec2, @n> @a [location=0]\ndecl_var shader_out f32 @b [location=1, component=2]",
    );
    let mut module: Module = format!("spec u32 @n = const 1 [spec_id=0]\n{beside}").parse()?;
    module.specialize(&[(0, Scalar::Uint(4))])
}

#[test]
fn an_overlap_at_the_defaults_counts_once_its_length_is_fixed() -> Result<()> {
    let text = std::fs::read_to_string("tests/cases/building/array_overlap.nir").unwrap();
    let mut module: Module = text.replace("@TAPS = const 2", "@TAPS = const 3").parse()?;
    module.specialize(&[(1, Scalar::Uint(5))])?;
    assert_fails(
        module.specialize_with(&Specialization::new().freezing_rest(true)),
        "overlap",
    );
    Ok(())
}
