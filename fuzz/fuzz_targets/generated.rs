//! Valid modules, through the blob, the text and SPIR-V.
#![no_main]

use libfuzzer_sys::fuzz_target;
use nirpack::ir::Op;
use nirpack::validate::{Env, validate};
use nirpack::{ErrorKind, Module, spirv};
use nirpack_fuzz::{promises, seeds};

fn assert_valid(module: &Module) {
    let findings = validate(module, Env::Universal);
    assert!(findings.is_empty(), "{findings:?} in:\n{module}");
}

/// Any bytes give a module, so the blobs serve only as varied ones.
fn plant() {
    seeds::plant("generated", seeds::blobs().into_iter().step_by(4));
}

fuzz_target!(init: plant(), |module: Module| {
    let mut module = module;
    assert_valid(&module);
    promises::check(&module);

    module.clear_metadata();
    let exported = spirv::export(&module);
    let mut code = module.functions().flat_map(|function| module.code(function));
    if code.any(|value| module.op(value) == Op::Custom) {
        return assert_eq!(exported.unwrap_err().kind(), ErrorKind::Unsupported);
    }
    assert_valid(&promises::reimport(&exported.unwrap(), &module));
});
