//! SPIR-V and blobs, through reflection, its record, and the C interface.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use nirpack::Format;
use nirpack::reflect::{Reflection, reflect_shader, to_record};
use nirpack_fuzz::errors::{BAD_INPUT, tolerate};
use nirpack_fuzz::{from_c, mutate, seeds};

fn plant() {
    let blobs = seeds::blobs().into_iter();
    seeds::plant("reflect", blobs.chain(seeds::files("spv")));
}

fuzz_target!(init: plant(), |shader: &[u8]| {
    let reflection = tolerate(BAD_INPUT, reflect_shader(shader));
    let is_read = from_c::check(shader, reflection.as_ref());
    assert!(is_read == reflection.is_some() || Format::detect(shader) == Some(Format::Record));
    if let Some(reflection) = reflection {
        assert!(Reflection::from_record(&to_record(shader).unwrap()).unwrap() == reflection);
    }
});

fuzz_mutator!(
    |buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
        match Format::detect(&buffer[..size]) == Some(Format::Blob) {
            true => fuzzer_mutate(buffer, size, max_size),
            false => mutate::spirv(buffer, size, max_size, seed),
        }
    }
);
