//! Valid modules, through the blob, the text and SPIR-V.
#![no_main]

use libfuzzer_sys::arbitrary::{Arbitrary, Unstructured};
use libfuzzer_sys::fuzz_target;
use nirpack::generate::arbitrary_runnable;
use nirpack::ir::Op;
use nirpack::validate::{Env, validate};
use nirpack::{ErrorKind, Module, spirv};
use nirpack_fuzz::{promises, seeds};

fn assert_valid(module: &Module, env: Env) {
    let findings = validate(module, env);
    assert!(findings.is_empty(), "{findings:?} in:\n{module}");
}

/// Any bytes give a module, so the blobs serve only as varied ones.
fn plant() {
    seeds::plant("generated", seeds::blobs().into_iter().step_by(4));
}

fuzz_target!(init: plant(), |bytes: &[u8]| {
    let runnable = arbitrary_runnable(&mut Unstructured::new(bytes)).unwrap();
    assert_valid(&runnable, Env::Vulkan);
    assert_valid(&promises::reimport(&spirv::export(&runnable).unwrap(), &runnable), Env::Vulkan);

    let mut module = Module::arbitrary_take_rest(Unstructured::new(bytes)).unwrap();
    assert_valid(&module, Env::Universal);
    promises::check(&module);

    module.clear_metadata();
    let exported = spirv::export(&module);
    let mut code = module.functions().flat_map(|function| module.code(function));
    if module.is_unstructured() || code.any(|value| module.op(value) == Op::Custom) {
        return assert_eq!(exported.unwrap_err().kind(), ErrorKind::Unsupported);
    }
    assert_valid(&promises::reimport(&exported.unwrap(), &module), Env::Universal);
});
