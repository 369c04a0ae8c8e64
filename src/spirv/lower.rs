//! Rewrites what SPIR-V lacks into what it has.

use crate::error::Result;
use crate::ir::Module;

pub(super) fn lower(module: &Module) -> Result<Module> {
    Ok(module.clone())
}
