//! Builds a textured fragment shader from nothing, and writes it as SPIR-V.
//!
//!     cargo run --example textured_fragment -- textured.spv

use nirpack::ir::{Builder, Dim, Image, Layout, Member, Mode, Op, Stage, TexSrc};
use nirpack::{Module, Result};

/// Tints a texel, and discards it where it is too transparent.
fn build() -> Result<Module> {
    let mut module = Module::new();
    let mut b = Builder::new(&mut module);

    let float = b.float_type(32)?;
    let vec2 = b.vector_type(float, 2)?;
    let vec4 = b.vector_type(float, 4)?;
    let image = b.image_type(Image::new(float, Dim::D2))?;
    let texture = b.sampled_image_type(image)?;
    let members = [Member::new("cutoff", float), Member::new("tint", vec4)];
    let block = b.buffer_type("Material", Layout::Std140, &members)?;

    let albedo = b.resource("albedo", Mode::Uniform, texture, 0, 0)?;
    let material = b.resource("material", Mode::Ubo, block, 0, 1)?;
    let uv = b.input("uv", vec2, 0)?;
    let color = b.output("color", vec4, 0)?;

    b.entry_point("main", Stage::Fragment, |b| {
        let (albedo, uv) = (b.load(albedo)?, b.load(uv)?);
        let texel = b.tex(Op::Tex, albedo, &[(TexSrc::Coord, uv)])?;

        let alpha = b.extract(texel, &[3])?;
        let cutoff = b.deref(material).member("cutoff").load()?;
        let is_cut = b.alu(Op::FLt, &[alpha, cutoff])?;
        b.discard_if(is_cut)?;

        let tint = b.deref(material).member("tint").load()?;
        let tinted = b.alu(Op::FMul, &[texel, tint])?;
        b.store(color, tinted)
    })?;
    b.finish()?;
    Ok(module)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os()
        .nth(1)
        .ok_or("usage: textured_fragment OUT.spv")?;
    let words = nirpack::spirv::export(&build()?)?;
    Ok(std::fs::write(path, bytemuck::cast_slice(&words))?)
}

#[test]
fn the_spirv_samples_a_texture_in_a_fragment_stage() -> Result<()> {
    let words = nirpack::spirv::export(&build()?)?;
    let module = nirpack::spirv::import(bytemuck::cast_slice(&words))?;
    let entry = module.entry_points().next().unwrap();
    assert_eq!(entry.stage, Stage::Fragment);
    let interface: Vec<_> = entry
        .interface
        .values()
        .filter_map(|variable| module.name(variable))
        .collect();
    assert_eq!(interface, ["uv", "color"]);
    assert!(
        module
            .code(entry.function)
            .any(|value| module.op(value) == Op::Tex)
    );
    Ok(())
}
