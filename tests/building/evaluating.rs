//! The evaluator, folding and specialization.

use crate::common::*;
use nirpack::ir::*;
use nirpack::{Module, Result};

#[test]
fn instructions_on_constants_fold() -> Result<()> {
    use Scalar::*;
    let cases = [
        ("f32", "fdiv 1.0, 3.0", Some(Float((1f32 / 3.0).into()))),
        ("f32", "fdiv 1.0, 0.0", None),
        ("f32", "fsin 1.0", None),
        ("i32", "f2i -2.75", Some(Int(-2))),
        ("u32", "f2u -2.75", None),
        ("f32", "u2f 16777217u", Some(Float(16777216.0))),
        ("u32", "bitcast 1.0", Some(Uint(0x3f80_0000))),
        ("bool", "fltu f32(bits 0x7fc00000), 1.0", Some(Bool(true))),
        ("bool", "flt f32(bits 0x7fc00000), 1.0", Some(Bool(false))),
        ("i16", "i2i -32769i", Some(Int(32767))),
        (
            "vec2",
            "vec_times_scalar vec2(1.0, 2.0), 3.0",
            Some(Float(6.0)),
        ),
        (
            "vec2",
            "swizzle vec2(1.0, 2.0), vec2(3.0, 4.0), 0, 2",
            Some(Float(3.0)),
        ),
        ("vec2", "insert 5.0, vec2(1.0, 2.0), 0", Some(Float(2.0))),
        ("vec3", "vec 1.0, vec2(7.0, 8.0)", Some(Float(7.0))),
        (
            "vec2",
            "bcsel false, vec2(1.0, 2.0), vec2(3.0, 4.0)",
            Some(Float(4.0)),
        ),
    ];
    for (ty, operation, wanted) in cases {
        let mut module: Module =
            format!("decl_function void @f() {{\n{ty} %x = {operation}\nreturn\n}}").parse()?;
        let value = code(&module)[0];
        let folded = Builder::new(&mut module).fold(value)?;
        let path: &[u32] = if ty.starts_with("vec") { &[1] } else { &[] };
        assert_eq!(
            folded.and_then(|constant| Evaluator::new(&module).scalar(constant, path)),
            wanted,
            "{operation}"
        );
    }
    Ok(())
}

/// An array of `width * 2`, a work group of `width` by `height`, and code that reads both.
fn tiled() -> Result<Module> {
    shader(Stage::GLCompute, |b| {
        let (uint, one, two) = (b.uint_type(32)?, b.const_u32(1), b.const_u32(2));
        let (width, height) = (
            b.spec_constant("width", 0, one)?,
            b.spec_constant("height", 1, one)?,
        );
        let size = b.specialized(|b| b.alu(Op::Vec, &[width, height, one]))?;
        b.module_mut()
            .set_data(size, VarData::new().with_built_in(BuiltIn::WorkgroupSize));
        let length = b.specialized(|b| {
            b.extract(size, &[0])
                .and_then(|x| b.alu(Op::IMul, &[x, two]))
        })?;
        let tile = b.array_type_sized_by(uint, length)?;
        let tile = b.variable("tile", Mode::Shared, tile, VarData::new())?;
        let (last, area) = (
            b.alu(Op::ISub, &[length, one])?,
            b.alu(Op::IMul, &[width, height])?,
        );
        b.deref(tile).index(last).store(area)
    })
}

#[test]
fn specializing_folds_lengths_sizes_and_code_and_leaves_the_rest_open() -> Result<()> {
    let mut module = tiled()?;
    let open = |module: &Module| {
        module
            .globals()
            .filter(|&value| module.is_specialized(value))
            .count()
    };
    module.specialize(&[(0, Scalar::Uint(8))])?;
    let mut module = exported(&module);
    assert!(module.to_string().contains("array<u32, 16>"), "{module}");
    assert_eq!(
        module.const_int(
            module
                .sources(all(&module, Op::DerefArray)[0])
                .nth(1)
                .unwrap()
        ),
        Some(15)
    );
    assert_eq!((open(&module), all(&module, Op::IMul).len()), (2, 1));

    module.specialize(&[(1, Scalar::Int(4))])?;
    let module = exported(&module);
    assert_eq!(
        module.const_int(
            module
                .sources(all(&module, Op::StoreDeref)[0])
                .nth(1)
                .unwrap()
        ),
        Some(32)
    );
    assert_eq!(open(&module), 0);
    Ok(())
}

#[test]
fn a_value_that_does_not_fit_changes_nothing() -> Result<()> {
    let mut module = tiled()?;
    for (id, value, cause) in [
        (
            9,
            Scalar::Uint(1),
            "no specialization constant has the id 9",
        ),
        (0, Scalar::Uint(1 << 32), "does not fit in u32"),
        (0, Scalar::Float(1.5), "cannot be written as u32"),
        (0, Scalar::Uint(1 << 31), "would be below 1"),
        (1, Scalar::Uint(0), "a work-group size would be 0"),
    ] {
        assert_fails(module.specialize(&[(id, value)]), cause);
        assert_eq!(module, tiled()?);
    }
    Ok(())
}
