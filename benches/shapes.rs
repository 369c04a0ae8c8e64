//! How much longer each reader and writer takes on ten times the module. About 10 is linear.

#[path = "../tests/limits/shapes.rs"]
mod shapes;

use std::time::Instant;

/// Ten times this still fits one SPIR-V instruction, as a phi's sources must.
const SMALL: usize = 3_000;
const REPEATS: usize = 7;

/// Each stage's name, and the least of its times.
fn times(source: &str) -> Vec<(&'static str, f64)> {
    let mut times = Vec::new();
    shapes::run_stages(source, |stage, work| {
        let time = |_| {
            let start = Instant::now();
            work();
            start.elapsed().as_secs_f64()
        };
        times.push((stage, (0..REPEATS).map(time).fold(f64::MAX, f64::min)));
    });
    times
}

fn main() {
    for (shape, source) in shapes::SHAPES {
        let [small, large] = [SMALL, 10 * SMALL].map(|count| times(&source(count)));
        print!("{shape:24}");
        for ((stage, small), (_, large)) in small.into_iter().zip(large) {
            print!(" {stage} {:4.1}", large / small);
        }
        println!();
    }
}
