//! Blobs, past the checksum.
#![no_main]

use libfuzzer_sys::fuzz_target;
use nirpack::{Decoder, Loader, compress, decode};
use nirpack_fuzz::errors::{BAD_INPUT, tolerate};
use nirpack_fuzz::{promises, seeds};
use std::sync::{LazyLock, Mutex};

/// Whatever earlier blobs left in its buffers must change nothing.
static REUSED: LazyLock<Mutex<Decoder>> = LazyLock::new(Mutex::default);

fn plant() {
    let mut blobs = seeds::blobs();
    blobs.extend(seeds::golden_blobs());
    blobs.extend(seeds::word_blobs().into_iter().step_by(4));
    let compressed = blobs.iter().step_by(20).map(|blob| compress(blob).unwrap());
    seeds::plant("decode", compressed.chain(blobs.iter().cloned()));
}

fuzz_target!(init: plant(), |blob: &[u8]| {
    let reused = REUSED.lock().unwrap().spirv(blob).map(<[u32]>::to_vec).ok();
    let exported = tolerate(BAD_INPUT, decode(blob)).and_then(|module| promises::check(&module));
    let loaded = tolerate(BAD_INPUT, Loader::new().spirv(blob).map(<[u32]>::to_vec));
    assert!(reused == loaded.or(exported));
});
