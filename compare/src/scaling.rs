//! Shows how cost grows with a module's size. Where it is linear, a shape's lines are alike.

use std::array;

use anyhow::{Context, Result};
use nirpack::{decode, encode, spirv};

use crate::generate::{self, Shape};
use crate::heap::Counter;
use crate::table;
use crate::timer::Timer;

const SIZES: [usize; 4] = [10_000, 100_000, 1_000_000, 10_000_000];

const SHAPES: [(&str, Shape, &[usize]); 5] = [
    ("Code", generate::code, &SIZES),
    ("Types", generate::types, SIZES.split_at(3).0),
    ("Names", generate::names, SIZES.split_at(3).0),
    ("Blocks", generate::blocks, SIZES.split_at(3).0),
    ("Phi sources", generate::phi_sources, SIZES.split_at(3).0),
];

const TITLES: [&str; 10] = [
    "Shape",
    "Instructions",
    "Import ns",
    "Import bytes",
    "Encode ns",
    "Encode bytes",
    "Decode ns",
    "Decode bytes",
    "Export ns",
    "Export bytes",
];

pub fn print(timer: Timer) -> Result<()> {
    let counter = Counter::build()?;
    print!("{}", table::heading(TITLES));
    for (name, shape, sizes) in SHAPES {
        for &size in sizes {
            let (words, instructions) = generate::module(shape, size);
            let costs = costs(bytemuck::cast_slice(&words), timer, &counter)
                .with_context(|| format!("{name}, {instructions} instructions"))?;
            let per_instruction = |&cost| format!("{:.1}", cost as f64 / instructions as f64);
            let each = costs.as_flattened().iter().map(per_instruction);
            let labels = [name.to_owned(), instructions.to_string()];
            print!("{}", table::line(labels.into_iter().chain(each)));
        }
    }
    println!(
        "\nTime and peak heap for each instruction. The heap counts the result, not the input."
    );
    Ok(())
}

/// Nanoseconds and peak bytes of each step, in the order of [`TITLES`].
fn costs(spv: &[u8], timer: Timer, counter: &Counter) -> Result<[[u64; 2]; 4]> {
    // Counting also shows that every step succeeds.
    let peaks = counter.count(spv)?.peaks;
    let module = spirv::import(spv)?;
    let blob = encode(&module)?;
    let times = [
        timer.best_ns(|| spirv::import(spv)),
        timer.best_ns(|| encode(&module)),
        timer.best_ns(|| decode(&blob)),
        timer.best_ns(|| spirv::export(&module)),
    ];
    Ok(array::from_fn(|step| [times[step], peaks[step]]))
}
