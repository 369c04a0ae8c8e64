//! SPIR-V.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use nirpack::spirv;
use nirpack_fuzz::{mutate, promises, seeds};

fuzz_target!(init: seeds::plant("import", seeds::files("spv")), |bytes: &[u8]| {
    let Ok(module) = spirv::import(bytes) else { return };
    match promises::check(&module) {
        Some(words) => {
            let back = promises::import_words(&words);
            let back = back.unwrap_or_else(|error| panic!("{error} in the export of:\n{module}"));
            promises::assert_same(&back, &module);
        }
        None => promises::assert_excusable(&spirv::export(&module).unwrap_err()),
    }
});

fuzz_mutator!(
    |buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
        mutate::spirv(buffer, size, max_size, seed)
    }
);
