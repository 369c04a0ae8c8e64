//! A small optimizer on the public API: it inlines calls, promotes variables and removes dead code.
//!
//!     cargo run --example optimize IN.spv OUT.spv

mod passes;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let paths: Vec<_> = std::env::args_os().skip(1).collect();
    let [input, output] = &paths[..] else {
        return Err("usage: optimize IN.spv OUT.spv".into());
    };
    let mut module = nirpack::spirv::import(&std::fs::read(input)?)?;
    passes::optimize(&mut module)?;
    std::fs::write(
        output,
        bytemuck::cast_slice(&nirpack::spirv::export(&module)?),
    )?;
    Ok(())
}
