//! Each misuse of the builder is an error that names its cause.

use crate::common::*;
use nirpack::ir::*;
use nirpack::{ErrorKind, Module, Result};

/// Things to misuse, inside a fragment shader.
#[derive(Clone, Copy)]
struct Kit {
    float: Type,
    half: Value,
    one: Value,
    yes: Value,
    array: Value,
    input: Value,
    texture: Value,
}

fn kit(b: &mut Builder<'_>) -> Result<Kit> {
    let float = floats(b, 1)?;
    let (array, image) = (
        b.array_type(float, 2)?,
        b.image_type(Image::new(float, Dim::D2))?,
    );
    let texture = b.sampled_image_type(image)?;
    let texture = b.resource("", Mode::Uniform, texture, 0, 0)?;
    Ok(Kit {
        float,
        half: halves(b, 1)?,
        one: b.const_u32(1),
        yes: b.const_bool(true),
        array: b.local("", array)?,
        input: b.input("", float, 0)?,
        texture: b.load(texture)?,
    })
}

#[track_caller]
fn refuses<T>(cause: &str, misuse: impl FnOnce(&mut Builder<'_>, Kit) -> Result<T>) {
    let outcome = shader(Stage::Fragment, |b| {
        let kit = kit(b)?;
        misuse(b, kit).map(drop)
    });
    assert_eq!(
        outcome.as_ref().err().map(|error| error.kind()),
        Some(ErrorKind::Invalid)
    );
    assert_fails(outcome, cause);
}

#[test]
fn of_types_and_constants() {
    refuses("i24: an integer has 8, 16", |b, _| b.int_type(24));
    refuses("vec5: a vector has 2, 3", |b, k| b.vector_type(k.float, 5));
    refuses("at least 1", |b, k| b.array_type(k.float, 0));
    refuses("length must be an integer constant", |b, k| {
        b.array_type_sized_by(k.float, k.half)
    });
    refuses("256 does not fit in u8", |b, _| {
        b.uint_type(8).and_then(|byte| b.const_int(byte, 256))
    });
    refuses("part 1 must be f32, not u32", |b, k| {
        floats(b, 2).and_then(|ty| b.const_composite(ty, &[k.half, k.one]))
    });
    refuses("member \"flag\": a buffer cannot hold bool", |b, _| {
        let flag = Member::new("flag", b.bool_type());
        b.buffer_type("", Layout::Std140, &[flag])
    });
    refuses("`fsqrt` cannot be part of a specialization", |b, k| {
        b.specialized(|b| b.alu(Op::FSqrt, &[k.half]))
    });
    refuses("only kernels allow `fneg`", |b, k| {
        b.specialized(|b| b.alu(Op::FNeg, &[k.half]))
    });
}

#[test]
fn of_instructions() {
    refuses(
        "function \"main\": `fadd`: operand 1 must be f32, not u32",
        |b, k| b.alu(Op::FAdd, &[k.half, k.one]),
    );
    refuses("which its 1 operands are not", |b, k| {
        b.alu(Op::FAdd, &[k.half])
    });
    refuses("must be stated", |b, k| b.alu(Op::F2F, &[k.half]));
    refuses("has no part 2", |b, k| b.deref(k.array).element(2).load());
    refuses("has no member named \"x\"", |b, k| {
        b.deref(k.array).member("x").element(0).load()
    });
    refuses("not a typed pointer", |b, k| b.load(k.half));
    refuses("shader_in cannot be written", |b, k| {
        b.store(k.input, k.half)
    });
    refuses("only a copy may use", |b, k| {
        b.deref(k.array).wildcard().load()
    });
    refuses("differ in number or length", |b, k| {
        b.deref(k.array)
            .wildcard()
            .pointer()
            .and_then(|to| b.copy(to, k.input))
    });
    refuses("`txl` needs the source lod", |b, k| {
        b.tex(Op::Txl, k.texture, &[(TexSrc::Coord, k.half)])
    });
    refuses("the coordinate needs 2 components", |b, k| {
        b.tex(Op::Tex, k.texture, &[(TexSrc::Coord, k.half)])
    });
    refuses(
        "`control_barrier`: the number of operands must be 3",
        |b, _| b.intrinsic(Op::ControlBarrier, None, &[Scope::Device.into()]),
    );
    refuses("at most 32 bits wide, not f64", |b, _| {
        let wide = b
            .float_type(64)
            .and_then(|double| b.const_float(double, 1.0))?;
        b.alu(Op::FSin, &[wide])
    });
    refuses("must be 32-bit floats, not dvec2", |b, k| {
        let wide = b
            .float_type(64)
            .and_then(|double| b.vector_type(double, 2))?;
        let coordinate = b.const_null(wide)?;
        b.tex(Op::Tex, k.texture, &[(TexSrc::Coord, coordinate)])
    });
    refuses("no op named \"x\"", |b, _| b.custom("x", &[]));
}

#[test]
fn of_control_flow() {
    refuses("outside any loop", |b, _| b.break_loop());
    refuses("the condition must be a bool, not u32", |b, k| {
        b.if_then(k.one, |_| Ok(()))
    });
    refuses("cannot follow the `return`", |b, k| {
        b.return_void().and_then(|()| b.load(k.input))
    });
    refuses("cannot leave the continuing part", |b, _| {
        b.repeat_with(|_| Ok(()), |b, ()| b.break_loop())
    });
    refuses("must reach its back edge", |b, k| {
        b.repeat_with(|_| Ok(()), |b, ()| b.if_then(k.yes, |b| b.return_void()))
    });
    refuses("two cases have the value 1", |b, k| {
        b.switch(k.one, &[1, 1], |_, _| Ok(()))
    });
    refuses("without returning f32", |b, k| {
        b.function("f", k.float, &[], |_, _| Ok(()))
    });
    refuses("does not end in a jump", |b, _| b.block());
    refuses("predecessors once", |b, k| {
        b.if_then(k.yes, |b| b.phi(k.float, &[]).map(drop))
    });
    refuses("is not defined on every path", |b, k| {
        let mut escaped = k.half;
        b.if_then(k.yes, |b| b.load(k.input).map(|value| escaped = value))?;
        b.alu(Op::FNeg, &[escaped])
    });
    assert_fails(
        built(|b| halves(b, 1).and_then(|half| b.alu(Op::FNeg, &[half]).map(drop))),
        "no position",
    );
}

#[test]
fn of_handles() {
    let other: Module = sample("lighting");
    let (value, ty, function) = (
        *code(&other).last().unwrap(),
        other.types().last().unwrap(),
        other.functions().last().unwrap(),
    );
    refuses("is not of this module", |b, _| b.alu(Op::FNeg, &[value]));
    refuses("is not of this module", |b, _| {
        b.deref(value).member("x").load()
    });
    refuses("is not of this module", |b, _| b.local("", ty));
    refuses("is not of this module", |b, _| b.call(function, &[]));
    refuses("is not of this module", |b, _| {
        b.br(other.block_of(value).unwrap())
    });
    refuses("belongs to another function", |b, k| {
        b.function("f", k.float, &[], |b, _| b.load(k.array).map(drop))
    });
    refuses("was removed", |b, k| {
        b.module_mut()
            .remove(k.array)
            .and_then(|()| b.load(k.array))
    });
}
