//! What decoding allocates.

use crate::checksum::reseal;
use allocation_counter::measure;

#[test]
fn a_warm_decoder_and_a_forged_count_allocate_nothing() {
    let mut blobs = Vec::new();
    for entry in std::fs::read_dir("samples").unwrap() {
        if let Ok(module) = nirpack::spirv::import(&std::fs::read(entry.unwrap().path()).unwrap()) {
            let blob = nirpack::encode(&module).unwrap();
            blobs.extend([nirpack::compress(&blob).unwrap(), blob]);
        }
    }
    assert!(blobs.len() > 60);
    let mut decoder = nirpack::Decoder::new();
    let mut pass = || {
        let load = |blob: &Vec<u8>| assert!(decoder.decode(blob).unwrap().value_bound() > 0);
        measure(|| blobs.iter().for_each(load)).count_total
    };
    assert!(pass() > 0);
    assert_eq!(pass(), 0);

    // 2^23 types, in a blob of a few hundred bytes.
    let forged = reseal([&blobs[1][..11], &[0x80, 0x80, 0x80, 0x04], &blobs[1][12..]].concat());
    let refusal = measure(|| assert!(nirpack::decode(&forged).is_err()));
    assert!(refusal.bytes_total < 1024, "only the error is allocated");
}
