//! SPIR-V and blobs, through the C interface's reflection. `capi/walk.c` reads the result.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use nirpack::reflect::{EntryPoint, reflect};
use nirpack::{Format, decode, spirv};
use nirpack_fuzz::errors::{BAD_INPUT, tolerate};
use nirpack_fuzz::{mutate, seeds};
use nirpack_fuzz_capi as _;
use std::ffi::{CStr, c_char};

/// The name, set and binding of each entry point and each of its bindings.
type Heard = Vec<(String, u32, u32)>;
type Listener = unsafe extern "C" fn(&mut Heard, *const c_char, u32, u32);

// SAFETY: this matches `walk.c`, which only hands the list on.
#[allow(improper_ctypes)]
unsafe extern "C" {
    fn walk_reflection(shader: *const u8, size: usize, hear: Listener, heard: &mut Heard) -> bool;
}

unsafe extern "C" fn hear(heard: &mut Heard, name: *const c_char, set: u32, binding: u32) {
    // SAFETY: the header promises a string. A crash here is a finding.
    let name = unsafe { CStr::from_ptr(name) };
    heard.push((name.to_str().unwrap().into(), set, binding));
}

fn expected(entry: &EntryPoint) -> impl Iterator<Item = (String, u32, u32)> {
    let bindings = (entry.bindings.iter()).map(|it| (it.name.as_deref(), it.set, it.binding));
    let all = [(Some(&*entry.name), None, None)]
        .into_iter()
        .chain(bindings);
    all.map(|(name, set, binding)| {
        let name = name.unwrap_or_default().replace('\0', "\u{fffd}");
        (name, set.unwrap_or(u32::MAX), binding.unwrap_or(u32::MAX))
    })
}

fn is_blob(bytes: &[u8]) -> bool {
    Format::detect(bytes) == Some(Format::Blob)
}

fn plant() {
    let blobs = seeds::blobs().into_iter();
    seeds::plant("reflect", blobs.chain(seeds::files("spv")));
}

fuzz_target!(init: plant(), |shader: &[u8]| {
    let mut heard = Heard::new();
    // SAFETY: the pointer and the size are of one slice.
    let is_reflected = unsafe { walk_reflection(shader.as_ptr(), shader.len(), hear, &mut heard) };

    let module = if is_blob(shader) { decode(shader) } else { spirv::import(shader) };
    let reflection = tolerate(BAD_INPUT, module.and_then(|module| reflect(&module)));
    let wanted = reflection.map(|it| it.entry_points.iter().flat_map(expected).collect());
    assert_eq!(is_reflected.then_some(heard), wanted);
});

fuzz_mutator!(
    |buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
        match is_blob(&buffer[..size]) {
            true => fuzzer_mutate(buffer, size, max_size),
            false => mutate::spirv(buffer, size, max_size, seed),
        }
    }
);
