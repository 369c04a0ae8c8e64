//! The text form.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use nirpack::{ErrorKind, text};
use nirpack_fuzz::errors::{BAD_INPUT, tolerate};
use nirpack_fuzz::{mutate, promises, seeds};

fn plant() {
    let printed = seeds::modules().into_iter();
    let printed = printed.map(|module| text::print(&module).into_bytes());
    seeds::plant("text", printed.chain(seeds::files("nir")));
}

fuzz_target!(init: plant(), |bytes: &[u8]| {
    // A text can spell a module that breaks a structural invariant, which is `Invalid`.
    let kinds = [BAD_INPUT, &[ErrorKind::Invalid]].concat();
    if let Some(module) = tolerate(&kinds, text::parse(&String::from_utf8_lossy(bytes))) {
        promises::check(&module);
    }
});

fuzz_mutator!(
    |buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
        mutate::text(buffer, size, max_size, seed)
    }
);
