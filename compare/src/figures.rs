//! The figures known about each file, and their totals.
//!
//! Invariant: a ratio's two totals cover the same files, those that have both figures.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use strum::{EnumIter, IntoStaticStr};

/// One size or time. Its name in snake case heads a column of `--tsv`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Figure {
    SpvBytes,
    FullBytes,
    StripBytes,
    StripZstdBytes,
    HeapBytes,
    DecodeNs,
    FromBlobNs,
    EncodeNs,
    ImportNs,
    RspirvLoadNs,
    NagaBytes,
    NagaWriteNs,
    NagaReadNs,
    SmolvFullBytes,
    SmolvStripBytes,
    SmolvStripZstdBytes,
    SmolvEncodeNs,
    SmolvDecodeNs,
    MesaFullBytes,
    MesaStripBytes,
    MesaWriteNs,
    MesaReadNs,
}

/// One file. A peer that cannot handle it leaves its figures out.
pub struct Row {
    pub path: PathBuf,
    pub set: String,
    figures: BTreeMap<Figure, u64>,
}

impl Row {
    pub fn new(path: &Path, set: &str, spv_bytes: u64) -> Self {
        Self {
            path: path.to_owned(),
            set: set.to_owned(),
            figures: BTreeMap::from([(Figure::SpvBytes, spv_bytes)]),
        }
    }

    pub fn get(&self, figure: Figure) -> Option<u64> {
        self.figures.get(&figure).copied()
    }

    /// Keeps the least value seen, since noise only ever adds time.
    pub fn record(&mut self, figure: Figure, value: u64) {
        let least = self.figures.entry(figure).or_insert(value);
        *least = value.min(*least);
    }
}

pub fn total(rows: &[Row], figure: Figure) -> u64 {
    rows.iter().filter_map(|row| row.get(figure)).sum()
}

/// How many files have `figure`.
pub fn count(rows: &[Row], figure: Figure) -> usize {
    rows.iter().filter_map(|row| row.get(figure)).count()
}

/// The total of `above` over the total of `below`, or `None` if no file has both.
pub fn ratio(rows: &[Row], above: Figure, below: Figure) -> Option<f64> {
    rows.iter()
        .filter_map(|row| row.get(above).zip(row.get(below)))
        .reduce(|sum, pair| (sum.0 + pair.0, sum.1 + pair.1))
        .map(|(above, below)| above as f64 / below as f64)
}

#[cfg(test)]
mod tests {
    use super::Figure::{MesaFullBytes, NagaBytes, SpvBytes};
    use super::*;

    #[test]
    fn a_ratio_divides_totals_over_the_files_that_both_sides_handle() {
        let mut rows = [100, 300, 5000].map(|size| Row::new(Path::new("a.spv"), "set", size));
        rows[0].record(NagaBytes, 70);
        rows[1].record(NagaBytes, 30);
        assert_eq!(ratio(&rows, NagaBytes, SpvBytes), Some(0.25));
        assert_eq!(ratio(&rows, SpvBytes, NagaBytes), Some(4.0));
        assert_eq!(ratio(&rows, SpvBytes, MesaFullBytes), None);
    }
}
