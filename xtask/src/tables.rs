//! Trains the blob's static tables: record templates, shapes of typed data and common strings.
//!
//! Each folder is a set. Every set weighs the same, whatever its size. A template or a string must be in
//! several sets, so the tables hold what shaders have in common, not what one program repeats.

use anyhow::{Result, ensure};
use nirpack::__tables::{self as blob, Record};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};
use std::fmt::Write;
use std::path::Path;

const MIN_SETS: usize = 2;
/// Higher than for the rest, so that no one's own names get in.
const MIN_SETS_FOR_STRINGS: usize = 3;
/// What the records of one set weigh together.
const SET_WEIGHT: u64 = 1 << 40;

#[derive(Clone, Default)]
struct Tally {
    weight: u64,
    sets: BTreeSet<usize>,
}

type Tallies<T> = BTreeMap<T, Tally>;

#[derive(Default)]
struct Statistics {
    /// The bytes of all the blobs, with the tables that are checked in.
    blob_bytes: u64,
    /// What one record weighs in the last set.
    record_weight: u64,
    records: Tallies<Record>,
    data_shapes: Tallies<(u32, u32)>,
    strings: Tallies<Vec<u8>>,
}

fn tally<T: Ord>(tallies: &mut Tallies<T>, items: Vec<T>, set: usize, weight: u64) {
    for item in items {
        let tally = tallies.entry(item).or_default();
        tally.weight += weight;
        tally.sets.insert(set);
    }
}

fn gather(sets: &[&str]) -> Result<Statistics> {
    let mut statistics = Statistics::default();
    for (set, folder) in sets.iter().enumerate() {
        let mut samples = Vec::new();
        for entry in walkdir::WalkDir::new(Path::new(folder)) {
            let path = entry?.into_path();
            if path.extension().is_some_and(|extension| extension == "spv") {
                let module = nirpack::spirv::import(&std::fs::read(path)?)?;
                statistics.blob_bytes += nirpack::encode(&module)?.len() as u64;
                samples.push(blob::sample(&module)?);
            }
        }
        ensure!(!samples.is_empty(), "{folder} holds no .spv file");
        let weight = SET_WEIGHT
            / samples
                .iter()
                .map(|sample| sample.records.len() as u64)
                .sum::<u64>();
        statistics.record_weight = weight;
        for sample in samples {
            tally(&mut statistics.records, sample.records, set, weight);
            tally(&mut statistics.data_shapes, sample.data_shapes, set, weight);
            tally(&mut statistics.strings, sample.strings, set, weight);
        }
    }
    Ok(statistics)
}

fn held(template: &Record) -> usize {
    template.codes.iter().flatten().count()
}

/// The bytes that `template` saves a record that it fits.
fn saving(template: &Record) -> usize {
    template.header_bytes - 1 + held(template)
}

/// Every template that fits `record`: one for each choice of the codes to hold.
fn fitting(record: &Record) -> impl Iterator<Item = Record> {
    let holdable = record
        .codes
        .iter()
        .rev()
        .fold(0u32, |mask, code| mask << 1 | u32::from(code.is_some()));
    let required = record.required.map_or(0, |field| 1 << field);
    (0..=holdable)
        .filter(move |choice| choice & !holdable == 0 && choice & required == required)
        .map(|choice| {
            let codes = (0..)
                .zip(&record.codes)
                .map(|(field, code)| code.filter(|_| choice >> field & 1 == 1));
            Record {
                codes: codes.collect(),
                ..record.clone()
            }
        })
}

/// Picks, one at a time, the template that saves most on top of those already picked. Gains only
/// fall as others are picked, so a stale one is an upper bound and is refreshed when it leads.
fn choose_templates(statistics: &Statistics, is_code: bool) -> Vec<Record> {
    let records: Vec<_> = statistics
        .records
        .iter()
        .filter(|(record, _)| (record.place == "Code") == is_code)
        .collect();
    let mut users: BTreeMap<Record, Vec<usize>> = BTreeMap::new();
    for (index, (record, _)) in records.iter().enumerate() {
        fitting(record).for_each(|template| users.entry(template).or_default().push(index));
    }
    users.retain(|_, users| {
        users
            .iter()
            .flat_map(|&user| &records[user].1.sets)
            .collect::<BTreeSet<_>>()
            .len()
            >= MIN_SETS
    });
    let mut saved = vec![0; records.len()];
    let mut queue: BinaryHeap<(u64, Reverse<&Record>)> = users
        .keys()
        .map(|template| (u64::MAX, Reverse(template)))
        .collect();
    let mut chosen = Vec::new();
    while let Some((bound, Reverse(template))) =
        queue.pop().filter(|_| chosen.len() < blob::TEMPLATES)
    {
        let gains = users[template].iter().map(|&user| {
            records[user].1.weight * saving(template).saturating_sub(saved[user]) as u64
        });
        let gain = gains.sum();
        if gain < bound {
            queue.push((gain, Reverse(template)));
            continue;
        }
        users[template]
            .iter()
            .for_each(|&user| saved[user] = saved[user].max(saving(template)));
        chosen.push(template.clone());
    }
    // The writer takes the first of an op's templates that fits.
    chosen.sort_by_key(|template| (template.op, Reverse(held(template))));
    chosen
}

fn render_templates(
    text: &mut String,
    name: &str,
    statistics: &Statistics,
    is_code: bool,
) -> Result<()> {
    let templates = choose_templates(statistics, is_code);
    ensure!(
        templates.len() == blob::TEMPLATES,
        "the sets are too few to fill {name}"
    );
    writeln!(
        text,
        "\n/// Place, op, flags, the type's form and code, the operands' codes."
    )?;
    writeln!(
        text,
        "pub(super) const {name}: [Row; {}] = [",
        templates.len()
    )?;
    for (
        number,
        Record {
            op,
            name,
            place,
            flags,
            type_form,
            codes,
            ..
        },
    ) in templates.iter().enumerate()
    {
        let mut codes: Vec<_> = codes
            .iter()
            .map(|code| code.map_or("OPEN".into(), |code| format!("{code:#04x}")))
            .collect();
        let (ty, operands) = (codes.pop().unwrap_or_default(), codes.join(", "));
        writeln!(
            text,
            "    ({place}, {op:#05x}, {flags:#04x}, {type_form}, {ty}, &[{operands}]), // {number:#04x} {name}"
        )?;
    }
    Ok(writeln!(text, "];")?)
}

/// The `count` entries of several sets that `score` rates highest, the heaviest first.
fn best<T: Ord>(
    tallies: &Tallies<T>,
    min_sets: usize,
    count: usize,
    score: impl Fn(&T, u64) -> u64,
) -> Result<Vec<&T>> {
    let mut shared: Vec<_> = tallies
        .iter()
        .filter(|(item, tally)| tally.sets.len() >= min_sets && score(item, tally.weight) > 0)
        .collect();
    ensure!(
        shared.len() >= count,
        "the sets share only {} of {count} entries",
        shared.len()
    );
    shared.sort_by_key(|(item, tally)| Reverse(score(item, tally.weight)));
    shared.truncate(count);
    shared.sort_by_key(|(_, tally)| Reverse(tally.weight));
    Ok(shared.into_iter().map(|(item, _)| item).collect())
}

/// Gives the text of `src/blob/generated_tables.rs`.
pub fn render(sets: &[&str]) -> Result<String> {
    let statistics = gather(sets)?;
    let mut text = String::from(
        "// This file is generated: `cargo xtask tables SET...` made it. It is part of format version 1\n\
         // and never changes; a later version gets tables of its own.\n\
         use super::template::{OPEN, Row, TypeForm::*};\nuse crate::ir::check::Place::*;\n",
    );
    render_templates(&mut text, "CODE_TEMPLATES", &statistics, true)?;
    render_templates(&mut text, "DECLARATION_TEMPLATES", &statistics, false)?;

    writeln!(
        text,
        "\n/// Qualifiers and stated fields.\npub(super) const DATA_SHAPES: [(u32, u32); {}] = [",
        blob::DATA_SHAPES
    )?;
    for (qualifiers, stated) in best(
        &statistics.data_shapes,
        MIN_SETS,
        blob::DATA_SHAPES,
        |_, weight| weight,
    )? {
        writeln!(text, "    ({qualifiers:#06x}, {stated:#06x}),")?;
    }
    writeln!(
        text,
        "];\n\npub(super) static COMMON_STRINGS: [&str; {}] = [",
        blob::COMMON_STRINGS
    )?;
    let is_name = |bytes: &[u8]| {
        (2..=blob::MAX_COMMON_BYTES).contains(&bytes.len())
            && bytes.iter().all(u8::is_ascii_graphic)
    };
    let score = |bytes: &Vec<u8>, weight| {
        if is_name(bytes) {
            weight * (bytes.len() as u64 - 1)
        } else {
            0
        }
    };
    for bytes in best(
        &statistics.strings,
        MIN_SETS_FOR_STRINGS,
        blob::COMMON_STRINGS,
        score,
    )? {
        writeln!(text, "    {:?},", String::from_utf8_lossy(bytes))?;
    }
    Ok(text + "];\n")
}

/// Prints how much larger each set's blobs are with templates that were trained without it. The sets
/// are dealt into folds, and each fold is left out in turn.
pub fn check_on_unseen(sets: &[&str]) -> Result<()> {
    const FOLDS: usize = 4;
    let train = |sets: &[&str]| -> Result<BTreeSet<Record>> {
        let statistics = gather(sets)?;
        Ok([true, false]
            .into_iter()
            .flat_map(|is_code| choose_templates(&statistics, is_code))
            .collect())
    };
    let trained_on_all = train(sets)?;
    for fold in 0..FOLDS {
        let pick = |is_left_out: bool| -> Vec<&str> {
            let picked = sets
                .iter()
                .enumerate()
                .filter(|(index, _)| (index % FOLDS == fold) == is_left_out);
            picked.map(|(_, set)| *set).collect()
        };
        let trained_on_others = train(&pick(false))?;
        for set in pick(true) {
            let statistics = gather(&[set])?;
            let saved_by = |templates: &BTreeSet<Record>| -> f64 {
                let saved = statistics.records.iter().map(|(record, tally)| {
                    let best = fitting(record)
                        .filter(|template| templates.contains(template))
                        .map(|template| saving(&template))
                        .max();
                    best.unwrap_or(0) as u64 * (tally.weight / statistics.record_weight)
                });
                saved.sum::<u64>() as f64
            };
            let growth = (saved_by(&trained_on_all) - saved_by(&trained_on_others))
                / statistics.blob_bytes as f64;
            println!("{:+5.1}%  {set}", 100.0 * growth);
        }
    }
    Ok(())
}
