//! Trains the tables of a blob that holds SPIR-V: shapes, templates, symbols and common strings.
//!
//! Each folder is a set, and every set weighs the same, whatever its size. Whatever is a candidate
//! for a table is rated without the set that gains most from it. So the tables hold what shaders
//! have in common, not what one program repeats.

mod parse;
mod symbols;

use anyhow::{Result, ensure};
use nirpack_words::internal::training::{self as blob, Record, Shape, Table};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Write;
use symbols::{Model, Template};

const SHAPES: usize = 264;
const COMMON_STRINGS: usize = 256;
/// So that no one's own names get in.
const MIN_SETS_FOR_STRINGS: u32 = 3;
/// What the records of one set weigh together.
const SET_WEIGHT: i64 = 1 << 40;
/// A larger set is sampled, to keep training short.
const MAX_SET_WORDS: usize = 400_000;

/// A sum over sets, which are added in order.
#[derive(Clone, Copy, Default)]
struct Tally {
    sum: i64,
    largest: i64,
    latest: i64,
    latest_set: usize,
    sets: u32,
}

impl Tally {
    fn add(&mut self, set: usize, amount: i64) {
        if self.sets == 0 || set != self.latest_set {
            self.largest = self.largest.max(self.latest);
            (self.latest, self.latest_set, self.sets) = (0, set, self.sets + 1);
        }
        self.sum += amount;
        self.latest += amount;
    }

    /// The sum without the set that has most of it.
    fn shared(&self) -> i64 {
        self.sum - self.largest.max(self.latest)
    }
}

/// The modules of one folder, each as it is and stripped.
type Modules = Vec<Vec<u32>>;

struct Set {
    modules: Vec<Vec<Record>>,
    /// What one record weighs.
    weight: i64,
}

fn read_set(folder: &str) -> Result<Modules> {
    let mut modules = Modules::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "spv") {
            let bytes = std::fs::read(path)?;
            let words = bytes.as_chunks().0.iter();
            modules.push(words.map(|&word| u32::from_le_bytes(word)).collect());
        }
    }
    ensure!(!modules.is_empty(), "{folder} holds no .spv file");
    let words: usize = modules.iter().map(Vec::len).sum();
    let mut both = Modules::new();
    for words in modules.into_iter().step_by(words.div_ceil(MAX_SET_WORDS)) {
        let stripped = nirpack::spirv::to_stripped_blob(bytemuck::cast_slice(&words))?;
        both.extend([nirpack::spirv::from_blob(&stripped)?, words]);
    }
    Ok(both)
}

fn records(sets: &[&Modules], table: &Table) -> Vec<Set> {
    let set = |modules: &&Modules| {
        let modules: Vec<_> = modules.iter().map(|words| table.sample(words).0).collect();
        let weight = SET_WEIGHT / modules.iter().map(Vec::len).sum::<usize>() as i64;
        Set { modules, weight }
    };
    sets.iter().map(set).collect()
}

/// The items that `score` rates highest, and above 0.
fn best<T: Ord>(tallies: BTreeMap<T, Tally>, score: impl Fn(&T, &Tally) -> i64) -> Vec<T> {
    let mut items: Vec<_> = tallies.into_iter().collect();
    items.retain(|(item, tally)| score(item, tally) > 0);
    items.sort_by_key(|(item, tally)| Reverse(score(item, tally)));
    items.into_iter().map(|(item, _)| item).collect()
}

fn choose_shapes(sets: &[&Modules]) -> Vec<Shape> {
    let (table, mut tallies) = (Table::default(), BTreeMap::<Shape, Tally>::new());
    for (number, set) in records(sets, &table).iter().enumerate() {
        for record in set.modules.iter().flatten() {
            let tally = tallies.entry(table.shape(record.shape)).or_default();
            tally.add(number, set.weight);
        }
    }
    let mut shapes = blob::required_shapes();
    tallies.retain(|shape, _| !shapes.contains(shape));
    shapes.extend(best(tallies, |_, tally| tally.shared()));
    shapes.truncate(SHAPES);
    shapes.sort_by_key(|shape| (shape.order(), *shape));
    shapes
}

fn choose_strings(sets: &[&Modules]) -> Vec<String> {
    let (table, mut tallies) = (Table::default(), BTreeMap::<String, Tally>::new());
    for (number, modules) in sets.iter().enumerate() {
        for words in *modules {
            let mut strings = table.sample(words).1;
            strings.sort();
            strings.dedup();
            for bytes in strings {
                if (2..=blob::MAX_COMMON_BYTES).contains(&bytes.len())
                    && bytes.iter().all(|byte| (b' '..=b'~').contains(byte))
                {
                    let tally = tallies.entry(String::from_utf8_lossy(&bytes).into());
                    tally
                        .or_default()
                        .add(number, SET_WEIGHT / modules.len() as i64);
                }
            }
        }
    }
    tallies.retain(|_, tally| tally.sets >= MIN_SETS_FOR_STRINGS);
    let frequencies = tallies.clone();
    let mut strings = best(tallies, |text, tally| {
        tally.shared() * (text.len() as i64 - 1)
    });
    strings.truncate(COMMON_STRINGS);
    // The first take one byte, and the others two.
    strings.sort_by_key(|text| Reverse(frequencies[text].shared()));
    strings
}

fn train(sets: &[&Modules]) -> Model {
    let shapes = choose_shapes(sets);
    Model::train(&shapes, &records(sets, &Table::closed(&shapes)))
}

fn read_sets(folders: &[&str]) -> Result<Vec<Modules>> {
    folders.iter().map(|folder| read_set(folder)).collect()
}

/// Gives the text of `src/blob/words/generated_tables.rs`.
pub fn render(folders: &[&str]) -> Result<String> {
    let sets = read_sets(folders)?;
    let sets: Vec<&Modules> = sets.iter().collect();
    let (model, strings) = (train(&sets), choose_strings(&sets));
    let mut text = String::from(
        "// This file is generated: `cargo xtask tables SET...` made it. It is part of format version 2,\n\
         // and never changes; a later version gets tables of its own.\n\
         use super::shape::{ANY_OPCODE, CONTEXTS, Form::*, OPEN, Row, Shape};\n\n\
         /// Form, opcode, variant and operands.\n",
    );
    writeln!(
        text,
        "pub(super) const SHAPES: [Shape; {}] = [",
        model.shapes.len()
    )?;
    let core = crate::grammar::json::load("spirv.core")?;
    for (number, shape) in model.shapes.iter().enumerate() {
        let (arguments, opcode) = shape.spell();
        let row = core
            .instructions
            .iter()
            .find(|inst| Some(inst.opcode) == opcode.map(u32::from));
        let name = row.map_or("", |inst| &inst.opname);
        let line = format!("    Shape::parse({arguments}), // {number} {name}");
        writeln!(text, "{}", line.trim_end())?;
    }
    let templates = model.templates();
    writeln!(
        text,
        "];\n\n/// The templates: a shape, and each operand's code."
    )?;
    writeln!(text, "pub(super) const ROWS: &[Row] = &[")?;
    for (number, template) in templates.iter().enumerate() {
        let codes = template.codes(&model.shapes);
        let codes = codes.map(|code| code.map_or("OPEN".into(), |code| format!("{code:#04x}")));
        let codes = codes.collect::<Vec<String>>().join(", ");
        writeln!(text, "    ({}, &[{codes}]), // {number}", template.shape)?;
    }
    writeln!(text, "];\n\n/// By context and byte: the templates.")?;
    writeln!(
        text,
        "pub(super) const SYMBOL_ROWS: [&[&[u16]]; CONTEXTS] = ["
    )?;
    let numbers: BTreeMap<Template, usize> = templates.into_iter().zip(0..).collect();
    for symbols in &model.symbols {
        let mut rows: Vec<Vec<usize>> = symbols
            .iter()
            .map(|symbol| symbol.iter().map(|template| numbers[template]).collect())
            .collect();
        rows.sort();
        writeln!(text, "    &[")?;
        for line in rows.chunks(8) {
            let line: Vec<String> = line.iter().map(|row| format!("&{row:?},")).collect();
            writeln!(text, "        {}", line.join(" "))?;
        }
        writeln!(text, "    ],")?;
    }
    writeln!(
        text,
        "];\n\npub(super) const COMMON_STRINGS: [&str; {}] = [",
        strings.len()
    )?;
    for string in strings {
        writeln!(text, "    {string:?},")?;
    }
    Ok(text + "];\n")
}

/// Prints how many more bytes of symbols and codes each set takes with tables that were trained
/// without it. The sets are dealt into folds, and each fold is left out in turn.
pub fn check_on_unseen(folders: &[&str]) -> Result<()> {
    const FOLDS: usize = 4;
    let sets = read_sets(folders)?;
    let trained_on_all = train(&sets.iter().collect::<Vec<_>>());
    for fold in 0..FOLDS {
        let others = sets
            .iter()
            .enumerate()
            .filter(|(index, _)| index % FOLDS != fold);
        let trained_on_others = train(&others.map(|(_, set)| set).collect::<Vec<_>>());
        for (folder, modules) in folders.iter().zip(&sets).skip(fold).step_by(FOLDS) {
            let [seen, unseen] = [&trained_on_all, &trained_on_others]
                .map(|model| model.bytes(&records(&[modules], &Table::closed(&model.shapes))[0]));
            println!(
                "{:+5.1}%  {folder}",
                100.0 * (unseen as f64 / seen as f64 - 1.0)
            );
        }
    }
    Ok(())
}
