//! Records of reflection, past their checksums, from Rust and from C.
#![no_main]

use libfuzzer_sys::fuzz_target;
use nirpack::reflect::{Reflection, to_record};
use nirpack_fuzz::errors::{BAD_INPUT, tolerate};
use nirpack_fuzz::{from_c, seeds};

fn plant() {
    let shaders = [seeds::blobs(), seeds::files("spv")].concat();
    let records = shaders.iter().filter_map(|shader| to_record(shader).ok());
    seeds::plant("record", records);
}

fuzz_target!(init: plant(), |record: &[u8]| {
    let reflection = tolerate(BAD_INPUT, Reflection::from_record(record));
    // C reads fewer tables, so it may take a record that Rust refuses.
    from_c::check(record, reflection.as_ref());
    let Some(reflection) = reflection else { return };
    // What a caller prints of one.
    std::hint::black_box(format!("{reflection:?}"));
    assert!(reflection.missing(&reflection.requirements).is_empty());
});
