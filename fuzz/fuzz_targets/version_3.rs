//! Bodies of nodes in version 3: users' ops, known calls and columns of metadata.
#![no_main]

use libfuzzer_sys::fuzz_target;
use nirpack::decode;
use nirpack_fuzz::errors::{BAD_INPUT, tolerate};
use nirpack_fuzz::{promises, seeds};

const HEADER: &[u8] = b"\x89NIR\x03\0\0\0\0\0";

fn plant() {
    let blobs = [seeds::blobs(), seeds::golden_blobs()].concat();
    let bodies = blobs.iter().filter_map(|blob| blob.strip_prefix(HEADER));
    seeds::plant("version_3", bodies.map(<[u8]>::to_vec));
}

fuzz_target!(init: plant(), |body: &[u8]| {
    let Some(mut module) = tolerate(BAD_INPUT, decode(&[HEADER, body].concat())) else { return };
    // A valid column is hard to reach by mutation, so the bytes also choose one to add.
    let values = Vec::from_iter(module.functions().flat_map(|function| module.code(function)));
    let gap = 1 + body.len() % 40;
    for (&value, byte) in values.iter().step_by(gap).zip(body.iter().rev()) {
        module.set_metadata(value, "added", Some(&[byte % 5]));
    }
    promises::check(&module);
});
