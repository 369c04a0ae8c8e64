//! Blobs, past the checksum, through every way to SPIR-V.
#![no_main]

use libfuzzer_sys::fuzz_target;
use nirpack::{Decoder, ErrorKind, LoadError, Loader, compress, decode, spirv};
use nirpack_fuzz::errors::BAD_INPUT;
use nirpack_fuzz::{promises, seeds, words};
use std::sync::{LazyLock, Mutex};

const FLAGS_AT: usize = 9;
const IS_COMPRESSED: u8 = 1;

/// Whatever earlier blobs left in their buffers must change nothing.
static REUSED: LazyLock<Mutex<(Loader, Decoder)>> = LazyLock::new(Mutex::default);

fn plant() {
    let mut blobs = seeds::word_blobs();
    blobs.extend(seeds::golden_blobs());
    let compressed = blobs.iter().step_by(20).map(|blob| compress(blob).unwrap());
    seeds::plant("load", compressed.chain(blobs.iter().cloned()));
}

/// Loads into buffers of just the stated sizes, which hold junk.
fn load_into(blob: &[u8]) -> Result<Vec<u32>, LoadError> {
    let sizes = Loader::sizes(blob)?;
    let junk = (blob.len() as u32).wrapping_mul(0x9e37_79b1);
    let (mut words, mut scratch) = (vec![junk; sizes.words], vec![!junk; sizes.scratch]);
    assert!(Loader::spirv_into(blob, &mut words, &mut scratch)?.len() == sizes.words);
    Ok(words)
}

fn outcome(loaded: nirpack::Result<impl Into<Vec<u32>>>) -> Result<Vec<u32>, ErrorKind> {
    loaded.map(Into::into).map_err(|error| error.kind())
}

fuzz_target!(init: plant(), |blob: &[u8]| {
    let (loader, decoder) = &mut *REUSED.lock().unwrap();
    let fresh = outcome(Loader::new().spirv(blob));
    assert!(fresh.as_ref().err().is_none_or(|kind| BAD_INPUT.contains(kind)));
    assert!(outcome(loader.spirv(blob)) == fresh);

    let in_place = load_into(blob).map_err(|error| error.kind());
    match blob.get(FLAGS_AT) {
        Some(flags) if flags & IS_COMPRESSED != 0 => assert!(in_place.is_err()),
        _ => assert!(in_place == fresh),
    }

    let of_any_blob = outcome(spirv::from_blob(blob));
    assert!(outcome(decoder.spirv(blob)) == of_any_blob);
    // A blob that holds IR is for the others alone.
    assert!(of_any_blob == fresh || fresh == Err(ErrorKind::Unsupported));
    if let Ok(words) = &of_any_blob {
        words::opcodes(words);
    }

    match fresh {
        Ok(words) => promises::assert_agree(decode(blob), spirv::import(bytemuck::cast_slice(&words))),
        Err(ErrorKind::Unsupported) => {}
        Err(kind) => assert!(decode(blob).is_err_and(|error| error.kind() == kind)),
    }
});
