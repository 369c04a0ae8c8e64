//! Reads other programs' figures from tab-separated files, and writes all figures to one.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use strum::IntoEnumIterator;

use crate::figures::Figure::{self, *};
use crate::figures::Row;

/// A peer's column names, and the figures they hold.
pub type Columns = &'static [(&'static str, Figure)];

pub const SMOLV: Columns = &[
    ("full_bytes", SmolvFullBytes),
    ("strip_bytes", SmolvStripBytes),
    ("strip_zstd19", SmolvStripZstdBytes),
    ("encode_ns", SmolvEncodeNs),
    ("decode_ns", SmolvDecodeNs),
];

pub const MESA: Columns = &[
    ("raw_full_bytes", MesaFullBytes),
    ("raw_strip_bytes", MesaStripBytes),
    ("raw_full_ser_ns", MesaWriteNs),
    ("raw_full_de_ns", MesaReadNs),
];

/// One line's cells, by column name.
type Line = HashMap<String, String>;

/// Adds a peer's figures to the rows of the same files. Lines about other files are passed over.
pub fn merge(path: &Path, columns: Columns, rows: &mut [Row]) -> Result<()> {
    let mut lines = HashMap::new();
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(b'\t')
        .trim(csv::Trim::All)
        .from_path(path)?;
    for line in reader.deserialize() {
        let line: Line = line?;
        if let Ok(file) = Path::new(cell(&line, "file")?).canonicalize() {
            lines.insert(file, line);
        }
    }

    let mut matched = false;
    for row in rows {
        if let Some(line) = lines.get(&row.path.canonicalize()?) {
            merge_line(line, columns, row).with_context(|| format!("at {:?}", row.path))?;
            matched = true;
        }
    }
    ensure!(
        matched,
        "its `file` column names none of the measured files"
    );
    Ok(())
}

fn merge_line(line: &Line, columns: Columns, row: &mut Row) -> Result<()> {
    let same_size = number(line, "spv_bytes")? == row.get(SpvBytes);
    ensure!(same_size, "`spv_bytes` is not the file's size");
    for &(column, figure) in columns {
        if let Some(value) = number(line, column)? {
            row.record(figure, value);
        }
    }
    Ok(())
}

fn cell<'a>(line: &'a Line, column: &str) -> Result<&'a String> {
    line.get(column)
        .with_context(|| format!("no column `{column}`"))
}

fn number(line: &Line, column: &str) -> Result<Option<u64>> {
    let text = cell(line, column)?;
    let parsed = (!text.is_empty()).then(|| text.parse()).transpose();
    parsed.with_context(|| format!("`{column}` is {text:?}, not a whole number"))
}

pub fn write(path: &Path, rows: &[Row]) -> Result<()> {
    let mut out = csv::WriterBuilder::new().delimiter(b'\t').from_path(path)?;
    out.write_record(
        ["file", "set"]
            .into_iter()
            .chain(Figure::iter().map(Into::into)),
    )?;
    for row in rows {
        let labels = [row.path.display().to_string(), row.set.clone()];
        let text = |figure| {
            row.get(figure)
                .map_or_else(String::new, |value| value.to_string())
        };
        out.write_record(labels.into_iter().chain(Figure::iter().map(text)))?;
    }
    Ok(out.flush()?)
}
