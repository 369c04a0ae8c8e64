//! What an archive of variants costs to build and to read.

use allocation_counter::measure;
use nirpack::spirv;
use nirpack::store::{Archive, ArchiveBuilder, ArchiveReader};

use crate::on_a_small_stack;
use crate::shapes::shader;

fn variant(number: usize) -> Vec<u32> {
    let text = shader("", &format!("u32 %sum = iadd {number}u, 1u\n"));
    spirv::export(&text.parse().unwrap()).unwrap()
}

/// The peak memory of each job on `count` variants.
fn peaks(count: usize) -> [(&'static str, u64); 5] {
    let shaders = Vec::from_iter((0..count).map(variant));
    let builder = || {
        let mut builder = ArchiveBuilder::new();
        builder.level(3).threads(1);
        builder
    };
    let build = || {
        let mut builder = builder();
        for (number, words) in shaders.iter().enumerate() {
            let bytes = bytemuck::cast_slice(words);
            builder.add_spirv(number.to_string(), bytes).unwrap();
        }
        builder.to_bytes().unwrap()
    };
    let file = build();
    let open = || Archive::from_bytes(&file[..]).unwrap();
    let load = || {
        let (archive, mut reader) = (open(), ArchiveReader::new());
        for (number, wanted) in shaders.iter().enumerate() {
            let words = reader.spirv(&archive, number.to_string()).unwrap();
            assert!(words.unwrap() == wanted);
        }
    };
    let jobs: [(_, &dyn Fn()); 5] = [
        ("build", &|| drop(build())),
        ("list", &|| drop(open().entries_in_load_order().unwrap())),
        ("verify", &|| assert!(open().verify().is_empty())),
        ("merge", &|| drop(builder().add_archive(&open()).unwrap())),
        ("load", &load),
    ];
    jobs.map(|(name, job)| (name, measure(job).bytes_max))
}

#[test]
fn ten_times_the_entries_take_about_ten_times_the_memory() {
    on_a_small_stack(|| {
        for ((job, small), (_, large)) in peaks(60).into_iter().zip(peaks(600)) {
            println!("{job}: {small}, then {large}");
            assert!(large <= 20 * small, "{job}: {small}, then {large}");
        }
    });
}
