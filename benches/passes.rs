//! What a compiler calls between passes, on a generated library. Divide by `decode` to compare hosts.

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use nirpack::ir::{Builder, Copier, Decoration, Function, Linkage, Op, Position};
use nirpack::{Module, Result};

/// With these, the library has about as many instructions as libclc.
const FUNCTIONS: u32 = 2_000;
const STEPS: u32 = 16;
/// Each function calls the one before it, in runs of this many.
const RUN: u32 = 12;

fn library() -> Result<Module> {
    let mut module = Module::new();
    let mut b = Builder::new(&mut module);
    let (float, mut previous) = (b.float_type(32)?, None);
    for index in 0..FUNCTIONS {
        let callee = previous.filter(|_| index % RUN != 0);
        let function = b.function("", float, &[float], |b, x| {
            let (local, mut sum) = (b.local("", float)?, x[0]);
            for step in 0..STEPS {
                let factor = b.const_f32((index % 100 * STEPS + step) as f32);
                b.store(local, sum)?;
                let loaded = b.load(local)?;
                sum = b.alu(Op::FFma, &[loaded, factor, sum])?;
            }
            let result = callee.map_or(Ok(sum), |callee| b.call(callee, &[sum]))?;
            b.return_value(result)
        })?;
        let name = b.module_mut().add_string(format!("f{index}"));
        let linkage = [name.into(), Linkage::Export.into()];
        (b.module_mut()).decorate(function, Decoration::LinkageAttributes, &linkage);
        previous = Some(function);
    }
    b.finish().map(|()| module)
}

/// Adds one instruction to `function`, if one is given, and finishes.
fn pass(module: &mut Module, function: Option<Function>) -> Result<()> {
    let mut b = Builder::new(module);
    if let Some(entry) = function.and_then(|function| b.module().blocks(function).next()) {
        b.set_position(Position::End(entry))?;
        let one = b.const_f32(1.0);
        let sum = b.alu(Op::FAdd, &[one, one])?;
        // So that the function does not grow from one iteration to the next.
        b.module_mut().remove(sum)?;
    }
    b.finish()
}

/// The last function of each of five runs.
fn five() -> impl Iterator<Item = u32> {
    (1..=5).map(|run| run * RUN - 1)
}

fn copy(library: &Module) -> Result<Module> {
    let mut module = Module::new();
    let (mut b, mut copier) = (Builder::new(&mut module), Copier::new(library)?);
    for function in five().filter_map(|index| library.functions().nth(index as usize)) {
        copier.function(&mut b, function)?;
    }
    b.finish().map(|()| module)
}

fn link(library: &Module) -> Result<Module> {
    let mut module = Module::new();
    let mut b = Builder::new(&mut module);
    let float = b.float_type(32)?;
    for index in five() {
        b.prototype(&format!("f{index}"), float, &[float])?;
    }
    assert!(b.link(library)?.is_empty());
    b.finish().map(|()| module)
}

fn passes(criterion: &mut Criterion) {
    let blob = nirpack::encode(&library().unwrap()).unwrap();
    let decode = || nirpack::decode(&blob).unwrap();
    let library = decode();

    let mut group = criterion.benchmark_group("passes");
    group.bench_function("decode", |bencher| bencher.iter(decode));
    for (edits, function) in [("no edit", None), ("one edit", library.functions().next())] {
        let run = |module: &mut Module| pass(module, function).unwrap();
        let finished = || {
            let mut module = decode();
            run(&mut module);
            module
        };
        group.bench_function(format!("first finish, {edits}"), |bencher| {
            bencher.iter_batched_ref(decode, run, BatchSize::PerIteration)
        });
        group.bench_function(format!("later finish, {edits}"), |bencher| {
            let mut module = finished();
            bencher.iter(|| run(&mut module))
        });
    }
    group.bench_function("copy five", |bencher| {
        bencher.iter(|| copy(&library).unwrap())
    });
    group.bench_function("link five", |bencher| {
        bencher.iter(|| link(&library).unwrap())
    });
    group.finish();
}

criterion_group!(benches, passes);
criterion_main!(benches);
