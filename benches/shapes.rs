//! How much longer each reader and writer takes on ten times the module. About 10 is linear.

#[path = "../tests/support/shapes.rs"]
mod shapes;

use std::time::Instant;

/// Ten times this still fits one SPIR-V instruction, as a phi's sources must.
const SMALL: usize = 3_000;
const ROUNDS: usize = 5;

/// Each stage's name, and the seconds that one call takes.
fn times(source: &str) -> Vec<(&'static str, f64)> {
    let mut times = Vec::new();
    shapes::run_stages(source, |stage, work| {
        let start = Instant::now();
        work();
        times.push((stage, start.elapsed().as_secs_f64()));
    });
    times
}

fn main() {
    for (shape, source) in shapes::SHAPES {
        let sources = [SMALL, 10 * SMALL].map(source);
        let rounds = [(); ROUNDS].map(|()| sources.each_ref().map(|source| times(source)));
        print!("{shape:24}");
        for (at, (stage, _)) in rounds[0][0].iter().enumerate() {
            let mut ratios = (rounds.each_ref()).map(|[small, large]| large[at].1 / small[at].1);
            ratios.sort_by(f64::total_cmp);
            print!(" {stage} {:4.1}", ratios[ROUNDS / 2]);
        }
        println!();
    }
}
