//! Valid modules, through the blob, the text and SPIR-V.
#![no_main]

use libfuzzer_sys::fuzz_target;
use nirpack::validate::{Env, validate};
use nirpack::{Module, spirv};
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
    let words = match spirv::export(&module) {
        Err(error) if error.to_string().contains("custom op") => return,
        exported => exported.unwrap(),
    };
    assert_valid(&promises::reimport(&words, &module));
});
