//! Times a call as the least of several, since noise only ever adds time.

use std::hint::black_box;
use std::num::NonZeroU32;
use std::time::Instant;

#[derive(Clone, Copy)]
pub struct Timer {
    repeats: NonZeroU32,
}

impl Timer {
    pub fn new(repeats: NonZeroU32) -> Self {
        Self { repeats }
    }

    /// The nanoseconds that the fastest call takes, with dropping its result.
    pub fn best_ns<T>(self, work: impl Fn() -> T) -> u64 {
        let time_once = |_| {
            let start = Instant::now();
            drop(black_box(black_box(&work)()));
            start.elapsed().as_nanos() as u64
        };
        (0..self.repeats.get())
            .map(time_once)
            .fold(u64::MAX, u64::min)
    }
}
