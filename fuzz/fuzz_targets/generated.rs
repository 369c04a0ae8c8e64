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
    // The first export lowers what SPIR-V lacks; after that nothing changes.
    let imported = promises::import_words(&words).unwrap();
    assert_valid(&imported);
    let again = promises::import_words(&spirv::export(&imported).unwrap()).unwrap();
    promises::assert_same(&again, &imported);
});
