//! SPIR-V.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use nirpack::{ErrorKind, spirv};
use nirpack_fuzz::{mutate, promises, seeds, words};

/// The opcodes of the core instructions that compute or branch, sorted. None may come or go.
fn code(words: &[u32]) -> Vec<u32> {
    let mut opcodes = words::opcodes(words);
    opcodes.retain(|opcode| matches!(opcode, 54..=70 | 77..=255));
    opcodes.sort_unstable();
    opcodes
}

fuzz_target!(init: seeds::plant("import", seeds::files("spv")), |bytes: &[u8]| {
    let Ok(module) = spirv::import(bytes) else { return };
    let Some(words) = promises::check(&module) else {
        let error = spirv::export(&module).unwrap_err();
        return assert!(error.kind() == ErrorKind::Unsupported, "{error:?} for:\n{module}");
    };
    assert!(code(&words) == code(&words::of(bytes)), "other code comes out of:\n{module}");
    // A malformed instruction that import kept whole may be refused once its operands precede it.
    if !module.to_string().contains(" spirv_") {
        promises::reimport(&words, &module);
    }
});

fuzz_mutator!(
    |buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
        mutate::spirv(buffer, size, max_size, seed)
    }
);
