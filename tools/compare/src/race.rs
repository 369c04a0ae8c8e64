//! Measures nirpack and one peer on the same shaders.
//!
//! Invariant: a side goes through all the shaders before it sees one again. Repeating a call on one
//! file would teach the processor that file's branches, which no program that loads shaders enjoys.

use std::hint::black_box;
use std::time::Instant;

use crate::shader::Shader;

/// What every race runs on. The shaders are grouped by set.
#[derive(Clone, Copy)]
pub struct Course<'a> {
    pub shaders: &'a [Shader],
    pub rounds: usize,
}

/// A shader, and the peer's form of it.
type Entry<'a, Form> = (&'a Shader, Form);

pub struct Race<'a, Form> {
    entries: Vec<Entry<'a, Form>>,
    rounds: usize,
    pub report: Report,
}

pub struct Report {
    pub peer: &'static str,
    pub shaders: usize,
    pub sets: Vec<String>,
    pub measures: Vec<Measure>,
}

pub struct Measure {
    pub name: &'static str,
    pub unit: Unit,
    /// Each side's total. This and the ratios are medians over the rounds.
    pub totals: [f64; 2],
    /// nirpack's total over the peer's.
    pub ratio: f64,
    /// The same for each of the report's sets.
    pub set_ratios: Vec<f64>,
}

#[derive(Clone, Copy)]
pub enum Unit {
    Bytes,
    Seconds,
}

impl<'a, Form> Race<'a, Form> {
    /// Takes the shaders of which `prepare` gives the peer's form, if there are any.
    pub fn new(
        peer: &'static str,
        course: Course<'a>,
        mut prepare: impl FnMut(&Shader) -> Option<Form>,
    ) -> Option<Self> {
        let enter = |shader| Some((shader, prepare(shader)?));
        let entries: Vec<_> = course.shaders.iter().filter_map(enter).collect();
        let report = Report {
            peer,
            shaders: entries.len(),
            sets: sets(&entries).map(|set| set[0].0.set.clone()).collect(),
            measures: Vec::new(),
        };
        (!entries.is_empty()).then_some(Self {
            entries,
            rounds: course.rounds,
            report,
        })
    }

    pub fn size(
        &mut self,
        name: &'static str,
        ours: impl Fn(&Shader) -> usize,
        theirs: impl Fn(&Shader, &Form) -> usize,
    ) {
        let round = [
            self.sums(|shader, _| ours(shader) as f64),
            self.sums(|shader, form| theirs(shader, form) as f64),
        ];
        self.record(name, Unit::Bytes, &[round]);
    }

    /// Times two calls, each of which tells whether it succeeded.
    pub fn time(
        &mut self,
        name: &'static str,
        ours: impl FnMut(&Shader) -> bool,
        mut theirs: impl FnMut(&Shader, &Form) -> bool,
    ) {
        self.take_turns(name, ours, |race, round| race.pass(round, &mut theirs));
    }

    /// Times a call against the seconds that another program reported.
    pub fn time_against_figure(
        &mut self,
        name: &'static str,
        ours: impl FnMut(&Shader) -> bool,
        theirs: impl Fn(&Form) -> f64,
    ) {
        self.take_turns(name, ours, |race, _| race.sums(|_, form| theirs(form)));
    }

    fn take_turns(
        &mut self,
        name: &'static str,
        mut ours: impl FnMut(&Shader) -> bool,
        mut theirs: impl FnMut(&Self, usize) -> Vec<f64>,
    ) {
        let round = |at| [self.pass(at, |shader, _| ours(shader)), theirs(self, at)];
        let rounds: Vec<_> = (0..=self.rounds).map(round).collect();
        // The first round only grows the buffers.
        self.record(name, Unit::Seconds, &rounds[1..]);
    }

    /// The seconds that each set takes, in one pass over all of them. The set that comes first meets
    /// cold code, so each round starts at the next.
    fn pass(&self, round: usize, mut work: impl FnMut(&Shader, &Form) -> bool) -> Vec<f64> {
        let mut sets: Vec<_> = sets(&self.entries).collect();
        let first = round % sets.len();
        sets.rotate_left(first);
        let mut run = |(shader, form): &Entry<Form>| work(black_box(shader), form);
        let mut times = Vec::from_iter(sets.iter().map(|set| seconds(|| set.iter().all(&mut run))));
        times.rotate_right(first);
        times
    }

    fn sums(&self, figure: impl Fn(&Shader, &Form) -> f64) -> Vec<f64> {
        let sum = |set: &[Entry<Form>]| set.iter().map(|entry| figure(entry.0, &entry.1)).sum();
        sets(&self.entries).map(sum).collect()
    }

    /// A round has each side's cost for each set.
    fn record(&mut self, name: &'static str, unit: Unit, rounds: &[[Vec<f64>; 2]]) {
        let total = |costs: &[f64]| costs.iter().sum::<f64>();
        let set_ratio = |set| median(rounds.iter().map(|[ours, theirs]| ours[set] / theirs[set]));
        self.report.measures.push(Measure {
            name,
            unit,
            totals: [0, 1].map(|side| median(rounds.iter().map(|round| total(&round[side])))),
            ratio: median(
                rounds
                    .iter()
                    .map(|[ours, theirs]| total(ours) / total(theirs)),
            ),
            set_ratios: (0..self.report.sets.len()).map(set_ratio).collect(),
        });
    }
}

fn sets<'a, Form>(entries: &'a [Entry<'a, Form>]) -> impl Iterator<Item = &'a [Entry<'a, Form>]> {
    entries.chunk_by(|a, b| a.0.set == b.0.set)
}

/// Drops a result in such a way that the compiler cannot skip making it.
pub fn succeeds<T, E>(result: Result<T, E>) -> bool {
    black_box(result).is_ok()
}

/// Times work that tells whether it succeeded, so that no error path passes for speed.
pub fn seconds(work: impl FnOnce() -> bool) -> f64 {
    let start = Instant::now();
    assert!(work(), "a timed call failed");
    start.elapsed().as_secs_f64()
}

pub fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    fn with_race(test: impl FnOnce(Race<()>)) {
        let shaders = ["a", "b"].map(|set| Shader {
            set: set.into(),
            ..Shader::default()
        });
        let course = Course {
            shaders: &shaders,
            rounds: 1,
        };
        test(Race::new("peer", course, |_| Some(())).unwrap());
    }

    #[test]
    fn the_sides_take_turns_at_whole_passes() {
        let calls = RefCell::new(Vec::new());
        let call = |side, shader: &Shader| {
            calls.borrow_mut().push(format!("{side} {}", shader.set));
            true
        };
        with_race(|mut race| race.time("", |s| call("ours", s), |s, _| call("theirs", s)));
        let warm_up = ["ours a", "ours b", "theirs a", "theirs b"];
        let round = ["ours b", "ours a", "theirs b", "theirs a"];
        assert_eq!(calls.into_inner(), [warm_up, round].concat());
    }

    #[test]
    fn a_ratio_is_the_median_of_the_rounds_ratios() {
        with_race(|mut race| {
            let rounds = [
                [vec![1.0, 3.0], vec![4.0, 4.0]],
                [vec![4.0, 6.0], vec![8.0, 32.0]],
                [vec![90.0, 6.0], vec![4.0, 4.0]],
            ];
            race.record("", Unit::Seconds, &rounds);
            let measure = &race.report.measures[0];
            assert_eq!((measure.totals, measure.ratio), ([10.0, 8.0], 0.5));
            assert_eq!(measure.set_ratios, [0.5, 0.75]);
        });
    }
}
