//! Each conversion, over the samples or the folder that `NIRPACK_BENCH_DIR` names. An iteration takes
//! each file once in turn, and throughput is in bytes of SPIR-V. The `compare` package gives ratios
//! to other serializers.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use nirpack::{Loader, spirv};
use std::hint::black_box;

fn read_inputs() -> Vec<Vec<u8>> {
    let samples = concat!(env!("CARGO_MANIFEST_DIR"), "/samples");
    let folder = std::env::var_os("NIRPACK_BENCH_DIR").unwrap_or(samples.into());
    let entries = walkdir::WalkDir::new(&folder)
        .sort_by_file_name()
        .into_iter();
    let paths = entries.map(|entry| entry.expect("the folder is readable").into_path());
    let paths = paths.filter(|path| path.extension().is_some_and(|extension| extension == "spv"));
    let inputs: Vec<_> = paths
        .map(|path| std::fs::read(path).expect("the file is readable"))
        .collect();
    assert!(!inputs.is_empty(), "{folder:?} holds no .spv file");
    inputs
}

fn conversions(criterion: &mut Criterion) {
    let inputs = read_inputs();
    let modules: Vec<_> = inputs
        .iter()
        .map(|bytes| spirv::import(bytes).unwrap())
        .collect();
    let ir_blobs: Vec<_> = modules
        .iter()
        .map(|module| nirpack::encode(module).unwrap())
        .collect();
    let exact_blobs: Vec<_> = inputs
        .iter()
        .map(|bytes| spirv::to_blob(bytes).unwrap())
        .collect();
    let mut loader = Loader::new();

    let mut group = criterion.benchmark_group("codec");
    group.throughput(Throughput::Bytes(
        inputs.iter().map(|bytes| bytes.len() as u64).sum(),
    ));
    let mut measure = |name: &str, convert: &mut dyn FnMut(usize)| {
        group.bench_function(name, |bencher| {
            bencher.iter(|| (0..inputs.len()).for_each(&mut *convert))
        });
    };
    measure("import", &mut |index| {
        drop(black_box(spirv::import(&inputs[index]).unwrap()))
    });
    measure("export", &mut |index| {
        drop(black_box(spirv::export(&modules[index]).unwrap()))
    });
    measure("encode", &mut |index| {
        drop(black_box(nirpack::encode(&modules[index]).unwrap()))
    });
    measure("decode", &mut |index| {
        drop(black_box(nirpack::decode(&ir_blobs[index]).unwrap()))
    });
    measure("to_blob", &mut |index| {
        drop(black_box(spirv::to_blob(&inputs[index]).unwrap()))
    });
    measure("to_stripped_blob", &mut |index| {
        drop(black_box(spirv::to_stripped_blob(&inputs[index]).unwrap()))
    });
    measure("from_blob", &mut |index| {
        drop(black_box(spirv::from_blob(&exact_blobs[index]).unwrap()))
    });
    measure("reused loader", &mut |index| {
        _ = black_box(loader.spirv(&exact_blobs[index]).unwrap())
    });
    group.finish();
}

criterion_group!(benches, conversions);
criterion_main!(benches);
