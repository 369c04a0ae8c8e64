//! The passes, in order.

mod dead_code;
mod inline;
mod promote;
mod returns;

use nirpack::ir::{Builder, Strip};
use nirpack::{Module, Result};

pub fn optimize(module: &mut Module) -> Result<()> {
    // Debug information would describe functions and variables that are gone.
    module.strip_with(Strip::KeepNames)?;
    let mut b = Builder::new(module);
    run(&mut b)?;
    b.finish()?;
    module.drop_unused_capabilities()
}

pub fn run(b: &mut Builder<'_>) -> Result<()> {
    inline::inline_calls(b)?;
    for function in b.module().functions().collect::<Vec<_>>() {
        promote::promote_locals(b, function)?;
    }
    dead_code::remove_dead_code(b.module_mut()).map(drop)
}
