//! The loader, against the path through the IR and on blobs that are not for it.

use crate::checksum::reseal;
use crate::faults::assert_refused;
use crate::{pack, sample, samples, to_bytes, to_words};
use nirpack::{Decoder, ErrorKind, Loader, Module, compress, decode, encode, spirv};

const VERSION_AT: usize = 4;
const FLAGS_AT: usize = 9;

fn version_1_blob() -> Vec<u8> {
    std::fs::read("tests/golden/v1/debug-info.nirp").unwrap()
}

#[test]
fn every_way_to_load_agrees_with_the_path_through_the_ir() {
    let (mut loader, mut decoder) = (Loader::new(), Decoder::new());
    for (path, bytes) in samples() {
        let module = spirv::import(&bytes).unwrap();
        let mut stripped = module.clone();
        stripped.strip().unwrap();
        let through_ir = spirv::from_blob(&encode(&stripped).unwrap()).unwrap();
        for (blob, module, wanted) in [
            (spirv::to_blob(&bytes), module, to_words(&bytes)),
            (spirv::to_stripped_blob(&bytes), stripped, through_ir),
        ] {
            let blob = blob.unwrap();
            let sizes = Loader::sizes(&blob).unwrap();
            let (mut words, mut scratch) = (vec![!0; sizes.words], vec![!0; sizes.scratch]);
            let in_place = Loader::spirv_into(&blob, &mut words, &mut scratch).unwrap();
            assert!(in_place == wanted, "{path:?}");
            for blob in [compress(&blob).unwrap(), blob] {
                assert!(loader.spirv(&blob).unwrap() == wanted, "{path:?}");
                assert!(decoder.spirv(&blob).unwrap() == wanted, "{path:?}");
                assert!(spirv::from_blob(&blob).unwrap() == wanted, "{path:?}");
                assert!(*decoder.decode(&blob).unwrap() == module, "{path:?}");
            }
            // The decoder's buffers also serve blobs that hold IR.
            let exported = decoder.spirv(&encode(&module).unwrap()).unwrap();
            assert!(
                spirv::import(&to_bytes(exported)).unwrap() == module,
                "{path:?}"
            );
        }
    }
}

#[test]
fn a_short_buffer_is_refused_and_the_rest_of_a_long_one_is_left_alone() {
    let blob = spirv::to_blob(&sample("debug-info")).unwrap();
    let sizes = Loader::sizes(&blob).unwrap();
    let (mut words, mut scratch) = (vec![7; sizes.words + 40], vec![7; sizes.scratch]);
    for (few, little) in [
        (sizes.words - 1, sizes.scratch),
        (sizes.words, sizes.scratch - 1),
        (0, 0),
    ] {
        let error =
            Loader::spirv_into(&blob, &mut words[..few], &mut scratch[..little]).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Invalid);
        assert!(error.to_string().contains("Loader::sizes"), "{error}");
    }
    let loaded = Loader::spirv_into(&blob, &mut words, &mut scratch).unwrap();
    assert!(loaded == to_words(&sample("debug-info")));
    assert_eq!(words[sizes.words..], [7; 40]);

    let error = Loader::sizes(&compress(&blob).unwrap()).unwrap_err();
    assert!(error.to_string().contains("compressed"), "{error}");
}

#[test]
fn a_blob_that_holds_ir_is_sent_to_from_blob() {
    for plain in [pack(&sample("debug-info")), version_1_blob()] {
        for blob in [compress(&plain).unwrap(), plain] {
            assert_refused(
                Loader::new().spirv(&blob),
                ErrorKind::Unsupported,
                "from_blob",
            );
            let in_place = Loader::spirv_into(&blob, &mut [], &mut []).unwrap_err();
            assert_eq!(Loader::sizes(&blob), Err(in_place));
            assert_eq!(in_place.kind(), ErrorKind::Unsupported);
            assert!(in_place.to_string().contains("from_blob"), "{in_place}");
            spirv::from_blob(&blob).unwrap();
        }
    }
}

#[test]
fn every_cut_and_every_flipped_bit_is_refused() {
    let (bytes, mut loader) = (sample("debug-lines"), Loader::new());
    let plain = spirv::to_blob(&bytes).unwrap();
    for blob in [compress(&plain).unwrap(), plain] {
        for length in 0..blob.len() {
            assert!(loader.spirv(&blob[..length]).is_err(), "{length} bytes");
            if length > FLAGS_AT {
                let resealed = reseal(blob[..length].to_vec());
                assert!(loader.spirv(&resealed).is_err(), "{length} bytes, resealed");
            }
        }
        for bit in 0..8 * blob.len() {
            let mut flipped = blob.clone();
            flipped[bit / 8] ^= 1 << (bit % 8);
            assert!(loader.spirv(&flipped).is_err(), "bit {bit}");
        }
        assert!(loader.spirv(&blob).unwrap() == to_words(&bytes));
    }
}

fn as_version_1(mut blob: Vec<u8>) -> Vec<u8> {
    blob[VERSION_AT] = 1;
    reseal(blob)
}

#[test]
fn export_mends_a_blob_of_either_version() {
    let text = "capability Kernel\ncapability Addresses\nmemory_model Physical64, OpenCL
        decl_function f32 @root(f32 %x) {\n f32 %y = fsqrt %x\n return_value %y\n}";
    let blob = encode(&text.parse().unwrap()).unwrap();
    for blob in [as_version_1(blob.clone()), blob] {
        let bytes = to_bytes(&spirv::from_blob(&blob).unwrap());
        assert!(bytes.windows(10).any(|name| name == b"OpenCL.std"));
    }
}

#[test]
fn a_version_1_blob_cannot_hold_what_version_2_added() {
    let blob_of = |text: &str| encode(&text.parse::<Module>().unwrap()).unwrap();
    let old = blob_of("capability Linkage");
    assert_eq!(
        decode(&as_version_1(old.clone())).unwrap(),
        decode(&old).unwrap()
    );

    let case = |name: &str| {
        let bytes = std::fs::read(format!("tests/cases/round-trip/{name}.spv")).unwrap();
        let mut module = spirv::import(&bytes).unwrap();
        module.set_generator(0);
        module.to_string()
    };
    for (text, added) in [
        ("generator 7".into(), "generator"),
        ("loose_string \"x\"".into(), "loose_string"),
        ("debug_info_version 102".into(), "debug_info_version"),
        (case("no-first-chunk"), "source_continued"),
        (case("scope-before-param"), "leading"),
        (case("late-counter"), "decorate_forward"),
    ] {
        assert!(text.contains(added), "{text}");
        let blob = blob_of(&text);
        decode(&blob).unwrap();
        let error = decode(&as_version_1(blob)).expect_err(added);
        assert_eq!(error.kind(), ErrorKind::Malformed, "{error}");
    }

    let words = as_version_1(spirv::to_blob(&sample("tiny")).unwrap());
    assert_refused(decode(&words), ErrorKind::Malformed, "unknown flags 0x2");
}

#[test]
fn an_unknown_flag_is_refused() {
    for bit in 2..8 {
        let mut blob = spirv::to_blob(&sample("tiny")).unwrap();
        blob[FLAGS_AT] |= 1 << bit;
        let blob = reseal(blob);
        assert_refused(
            Loader::new().spirv(&blob),
            ErrorKind::Malformed,
            "unknown flags",
        );
        assert_refused(decode(&blob), ErrorKind::Malformed, "unknown flags");
    }
}

#[test]
fn compressing_keeps_the_version() {
    for (blob, version) in [(version_1_blob(), 1), (pack(&sample("debug-info")), 2)] {
        let small = compress(&blob).unwrap();
        assert!(small.len() < blob.len());
        assert_eq!(small[VERSION_AT], version);
        assert_eq!(reseal(small.clone()), small);
        assert_eq!(decode(&small).unwrap(), decode(&blob).unwrap());
    }
}
