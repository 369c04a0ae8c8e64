//! Mesa's optimized NIR, from a file of figures that another program wrote.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use nirpack::{decode, encode};

use crate::race::{Course, Race, Report, succeeds};
use crate::shader::Shader;

/// The file's columns of figures, which are empty if Mesa does not handle the shader.
const COLUMNS: [&str; 4] = [
    "opt_full_bytes",
    "opt_strip_bytes",
    "opt_full_de_ns",
    "opt_full_ser_ns",
];

/// The [`COLUMNS`] of each shader that Mesa handles.
type Figures = HashMap<PathBuf, [usize; 4]>;

/// Lines about other files than `shaders` are passed over.
pub fn read(path: &Path, shaders: &[Shader]) -> Result<Figures> {
    let sizes: HashMap<_, _> = shaders.iter().map(|s| (&s.path, s.spirv.len())).collect();
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(b'\t')
        .trim(csv::Trim::All)
        .from_path(path)?;
    let mut figures = Figures::new();
    for line in reader.deserialize() {
        let line: HashMap<String, String> = line?;
        let cell = |column| {
            line.get(column)
                .with_context(|| format!("no column `{column}`"))
        };
        let file = Path::new(cell("file")?).canonicalize().unwrap_or_default();
        let Some(&size) = sizes.get(&file) else {
            continue;
        };
        let number = |column| -> Result<usize> {
            let text = cell(column)?;
            let complaint = || format!("`{column}` of {file:?} is {text:?}, not a whole number");
            text.parse().with_context(complaint)
        };
        ensure!(
            number("spv_bytes")? == size,
            "`spv_bytes` is not the size of {file:?}"
        );
        if !cell(COLUMNS[0])?.is_empty() {
            let [full, stripped, read_ns, write_ns] = COLUMNS.map(number);
            figures.insert(file, [full?, stripped?, read_ns?, write_ns?]);
        }
    }
    ensure!(
        !figures.is_empty(),
        "it has figures for none of the measured files"
    );
    Ok(figures)
}

pub fn race(course: Course, figures: &Figures) -> Option<Report> {
    let mut race = Race::new("Mesa's optimized NIR", course, |s| {
        figures.get(&s.path).copied()
    })?;
    race.size("Size, IR blob", |s| s.ir_blob.len(), |_, &[full, ..]| full);
    race.size(
        "Size, stripped IR blob",
        |s| s.stripped_ir_bytes,
        |_, &[_, stripped, ..]| stripped,
    );
    race.time_against_figure(
        "IR blob to IR",
        |s| succeeds(decode(&s.ir_blob)),
        |&[.., read_ns, _]| read_ns as f64 / 1e9,
    );
    race.time_against_figure(
        "IR to IR blob",
        |s| succeeds(encode(&s.module)),
        |&[.., write_ns]| write_ns as f64 / 1e9,
    );
    Some(race.report)
}
