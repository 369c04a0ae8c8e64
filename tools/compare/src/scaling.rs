//! Shows how cost grows with a module's size. Where it is linear, a shape's lines are alike.

use anyhow::{Context, Result};
use nirpack::{Loader, Module, decode, encode, spirv};

use crate::generate::{self, Shape};
use crate::heap::Counter;
use crate::race::{median, seconds, succeeds};
use crate::table;

/// Much more code would pass the limit on ids, so export would refuse it.
const SIZES: [usize; 4] = [10_000, 100_000, 1_000_000, 4_000_000];

const SHAPES: [(&str, Shape, &[usize]); 5] = [
    ("Code", generate::code, &SIZES),
    ("Types", generate::types, SIZES.split_at(3).0),
    ("Names", generate::names, SIZES.split_at(3).0),
    ("Blocks", generate::blocks, SIZES.split_at(3).0),
    ("Phi sources", generate::phi_sources, SIZES.split_at(3).0),
];

/// Tells whether it succeeded.
type Step = fn(&Sample) -> bool;

/// In the order of the heap counter's peaks. Each starts with no buffers, as it does there.
const STEPS: [(&str, Step); 6] = [
    ("`to_blob`", |s| succeeds(spirv::to_blob(&s.spirv))),
    ("`Loader`", |s| succeeds(Loader::new().spirv(&s.exact_blob))),
    ("`import`", |s| succeeds(spirv::import(&s.spirv))),
    ("`encode`", |s| succeeds(encode(&s.module))),
    ("`decode`", |s| succeeds(decode(&s.ir_blob))),
    ("`export`", |s| succeeds(spirv::export(&s.module))),
];

struct Sample {
    shape: &'static str,
    instructions: usize,
    spirv: Vec<u8>,
    exact_blob: Vec<u8>,
    module: Module,
    ir_blob: Vec<u8>,
    peaks: [u64; STEPS.len()],
}

impl Sample {
    fn new(name: &'static str, shape: Shape, size: usize, counter: &Counter) -> Result<Self> {
        let (words, instructions) = generate::module(shape, size);
        let spirv = bytemuck::cast_slice(&words).to_vec();
        let module = spirv::import(&spirv)?;
        Ok(Self {
            shape: name,
            instructions,
            exact_blob: spirv::to_blob(&spirv)?,
            ir_blob: encode(&module)?,
            peaks: counter.count(&spirv)?.peaks,
            spirv,
            module,
        })
    }

    fn line(&self, costs: [f64; STEPS.len()]) -> String {
        let each = costs.map(|cost| format!("{:.1}", cost / self.instructions as f64));
        table::line(
            self.shape,
            [self.instructions.to_string()].into_iter().chain(each),
        )
    }
}

pub fn print(rounds: usize) -> Result<()> {
    let counter = Counter::build()?;
    let mut samples = Vec::new();
    for (name, shape, sizes) in SHAPES {
        for &size in sizes {
            let sample = Sample::new(name, shape, size, &counter);
            samples.push(sample.with_context(|| format!("{name}, {size} instructions"))?);
        }
    }
    let times = STEPS.map(|(_, step)| {
        let pass = |_| Vec::from_iter(samples.iter().map(|sample| seconds(|| step(sample))));
        let passes: Vec<_> = (0..rounds).map(pass).collect();
        move |sample: usize| 1e9 * median(passes.iter().map(|pass| pass[sample]))
    });

    let titles = || ["Instructions"].into_iter().chain(STEPS.map(|step| step.0));
    print!(
        "{}",
        table::heading("Nanoseconds per instruction", titles())
    );
    for (index, sample) in samples.iter().enumerate() {
        print!("{}", sample.line(times.each_ref().map(|time| time(index))));
    }
    print!(
        "\n{}",
        table::heading("Peak bytes per instruction", titles())
    );
    for sample in &samples {
        print!("{}", sample.line(sample.peaks.map(|peak| peak as f64)));
    }
    Ok(())
}
