//! What decoding, loading and building an archive allocate.

use crate::checksum::reseal;
use allocation_counter::measure;
use nirpack::store::{Archive, ArchiveBuilder};
use nirpack::{Decoder, Loader, spirv};

#[test]
fn a_warm_decoder_and_a_forged_count_allocate_nothing() {
    let mut blobs = Vec::new();
    for entry in std::fs::read_dir("samples").unwrap() {
        if let Ok(module) = spirv::import(&std::fs::read(entry.unwrap().path()).unwrap()) {
            let blob = nirpack::encode(&module).unwrap();
            blobs.extend([nirpack::compress(&blob).unwrap(), blob]);
        }
    }
    assert!(blobs.len() > 60);
    let mut decoder = Decoder::new();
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

/// Each sample's blob, exact and stripped.
fn word_blobs() -> Vec<Vec<u8>> {
    let files = std::fs::read_dir("samples").unwrap();
    let files = files.map(|entry| std::fs::read(entry.unwrap().path()).unwrap());
    let pack = |bytes: Vec<u8>| [spirv::to_blob(&bytes), spirv::to_stripped_blob(&bytes)];
    let blobs: Vec<_> = files.flat_map(pack).flatten().collect();
    assert!(blobs.len() > 60);
    blobs
}

#[test]
fn a_warm_loader_and_a_warm_decoder_give_spirv_without_allocating() {
    let both = |blob: Vec<u8>| [nirpack::compress(&blob).unwrap(), blob];
    let blobs: Vec<_> = word_blobs().into_iter().flat_map(both).collect();
    let (mut loader, mut decoder) = (Loader::new(), Decoder::new());
    let mut pass = || {
        let load =
            |blob: &Vec<u8>| assert!(loader.spirv(blob).unwrap() == decoder.spirv(blob).unwrap());
        measure(|| blobs.iter().for_each(load)).count_total
    };
    assert!(pass() > 0);
    assert_eq!(pass(), 0);
}

#[test]
fn loading_into_the_caller_s_buffers_never_allocates() {
    let (mut words, mut scratch) = (vec![0; 20_000], vec![0; 20_000]);
    for blob in word_blobs() {
        let cut = &blob[..blob.len() - 1];
        let resealed = reseal(cut.to_vec());
        let used = measure(|| {
            let count = Loader::sizes(&blob).unwrap().words;
            let mut load = |blob| {
                Loader::spirv_into(blob, &mut words, &mut scratch)
                    .map(<[u32]>::len)
                    .ok()
            };
            assert_eq!(
                [&blob, cut, &resealed, b"text"].map(&mut load),
                [Some(count), None, None, None]
            );
        });
        assert_eq!(used.count_total, 0);
    }
}

#[test]
fn a_huge_bound_and_a_huge_id_cost_no_memory() {
    let library = [
        0x0723_0203,
        0x1_0000,
        0,
        u32::MAX,
        0,
        2 << 16 | 17,
        5,
        3 << 16 | 14,
        0,
        1,
    ];
    let words = [&library[..], &[2 << 16 | 19, u32::MAX - 1]].concat();
    let used = measure(|| drop(spirv::to_blob(bytemuck::cast_slice(&words)).unwrap()));
    assert!(used.bytes_max < 100_000, "{used:?}");
}

#[test]
fn a_builders_memory_does_not_follow_its_contents() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["first", "merged"].map(|name| folder.path().join(name));
    let content = |number: usize| [number as u8, (number >> 8) as u8].repeat(1 << 17);
    let count = 400;
    let peak = measure(|| {
        let mut builder = ArchiveBuilder::new();
        for number in 0..count {
            builder
                .add_bytes(number.to_string(), &content(number))
                .unwrap();
        }
        builder.level(0).threads(1).save(&paths[0]).unwrap();
        builder = ArchiveBuilder::new();
        builder
            .add_archive(&Archive::open(&paths[0]).unwrap())
            .unwrap();
        builder.level(0).threads(1).save(&paths[1]).unwrap();
    });
    // 100 MiB pass through. Two buffers of 16 MiB may each have doubled.
    assert!(peak.bytes_max < 70 << 20, "{}", peak.bytes_max);
    let merged = Archive::open(&paths[1]).unwrap();
    assert!(
        (0..count).all(|number| merged.get(number.to_string()).unwrap() == Some(content(number)))
    );
}
