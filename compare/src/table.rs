//! The Markdown table: a line for each set and for the total, a column for each ratio.

use crate::figures::Figure::{self, *};
use crate::figures::{Row, count, ratio, total};

/// A column's heading, nirpack's figure, and the figure it is divided by.
const RATIOS: [(&str, Figure, Figure); 14] = [
    ("Stripped / SMOL-V", StripBytes, SmolvStripBytes),
    ("Full / SMOL-V", FullBytes, SmolvFullBytes),
    ("zstd / SMOL-V", StripZstdBytes, SmolvStripZstdBytes),
    ("Decode / SMOL-V", DecodeNs, SmolvDecodeNs),
    ("To SPIR-V / SMOL-V", FromBlobNs, SmolvDecodeNs),
    ("Encode / SMOL-V", EncodeNs, SmolvEncodeNs),
    ("Import / rspirv", ImportNs, RspirvLoadNs),
    ("Heap / SPIR-V", HeapBytes, SpvBytes),
    ("Full / Mesa", FullBytes, MesaFullBytes),
    ("Encode / Mesa", EncodeNs, MesaWriteNs),
    ("Decode / Mesa", DecodeNs, MesaReadNs),
    ("Full / naga", FullBytes, NagaBytes),
    ("Encode / naga", EncodeNs, NagaWriteNs),
    ("Decode / naga", DecodeNs, NagaReadNs),
];

/// Each peer, and a figure that it has for every file it handles.
const PEERS: [(&str, Figure); 4] = [
    ("SMOL-V", SmolvFullBytes),
    ("rspirv", RspirvLoadNs),
    ("Mesa", MesaFullBytes),
    ("naga", NagaBytes),
];

/// `rows` must be grouped by set. Ratios that no file has get no column.
pub fn render(rows: &[Row]) -> String {
    let mut columns = RATIOS.to_vec();
    columns.retain(|&(_, ours, theirs)| ratio(rows, ours, theirs).is_some());
    let set_line = |name: &str, rows: &[Row]| {
        let ratios = columns.iter().map(|&(_, ours, theirs)| {
            ratio(rows, ours, theirs).map_or("–".into(), |ratio| format!("{ratio:.3}"))
        });
        line(
            [name.into(), rows.len().to_string()]
                .into_iter()
                .chain(ratios),
        )
    };

    let titles = columns.iter().map(|column| column.0);
    let mut text = heading(["Set", "Files"].into_iter().chain(titles));
    for set in rows.chunk_by(|a, b| a.set == b.set) {
        if set.len() < rows.len() {
            text += &set_line(
                &set[0].set.escape_debug().to_string().replace('|', "\\|"),
                set,
            );
        }
    }
    text + &set_line("**Total**", rows) + "\n" + &summary(rows)
}

fn summary(rows: &[Row]) -> String {
    let [spv, full, stripped, compressed] =
        [SpvBytes, FullBytes, StripBytes, StripZstdBytes].map(|size| total(rows, size));
    let [decode, from_blob, encode, import] =
        [DecodeNs, FromBlobNs, EncodeNs, ImportNs].map(|ns| total(rows, ns) as f64 / 1e6);
    let mut text = format!(
        "- Bytes: SPIR-V {spv}, full {full}, stripped {stripped}, stripped with zstd {compressed}.\n\
         - Milliseconds: decode {decode:.2}, to SPIR-V {from_blob:.2}, encode {encode:.2}, \
         import {import:.2}.\n"
    );
    for (peer, figure) in PEERS {
        let handled = count(rows, figure);
        if handled > 0 {
            text += &format!(
                "- Ratios to {peer} cover {handled} of {} files.\n",
                rows.len()
            );
        }
    }
    text
}

/// A table's first two lines. Every column but the first is aligned right.
pub fn heading<'a>(titles: impl IntoIterator<Item = &'a str>) -> String {
    let titles: Vec<String> = titles.into_iter().map(String::from).collect();
    let rule = format!("|---|{}\n", "--:|".repeat(titles.len() - 1));
    line(titles) + &rule
}

pub fn line(cells: impl IntoIterator<Item = String>) -> String {
    format!("| {} |\n", Vec::from_iter(cells).join(" | "))
}
