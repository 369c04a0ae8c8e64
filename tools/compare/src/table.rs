//! The Markdown tables.

use crate::race::{Measure, Report, Unit};

/// A line for each measure, with its totals and the set on which nirpack does worst.
pub fn totals(report: &Report) -> String {
    let titles = ["nirpack", "Peer", "Ratio", "Worst set"];
    let mut text = heading(&title(report), titles);
    for measure in &report.measures {
        let sets = report.sets.iter().zip(&measure.set_ratios);
        let (set, worst) = sets
            .max_by(|a, b| a.1.total_cmp(b.1))
            .expect("a race has a set");
        let [ours, theirs] = measure.totals.map(|total| amount(total, measure.unit));
        let ratio = format!("**{:.2}**", measure.ratio);
        text += &line(
            measure.name,
            [ours, theirs, ratio, format!("{}: {worst:.2}", escape(set))],
        );
    }
    text
}

/// A line for each set, with a ratio for each measure.
pub fn sets(report: &Report) -> String {
    let names = report.measures.iter().map(|measure| measure.name);
    let mut text = heading(&format!("Ratios to {}", report.peer), names);
    for (index, set) in report.sets.iter().enumerate() {
        let ratio = |measure: &Measure| format!("{:.2}", measure.set_ratios[index]);
        text += &line(&escape(set), report.measures.iter().map(ratio));
    }
    text
}

pub fn title(report: &Report) -> String {
    let plural = if report.shaders == 1 { "" } else { "s" };
    format!(
        "Against {}, on {} shader{plural}",
        report.peer, report.shaders
    )
}

fn amount(total: f64, unit: Unit) -> String {
    match unit {
        Unit::Bytes if total < 1e6 => format!("{:.1} kB", total / 1e3),
        Unit::Bytes => format!("{:.2} MB", total / 1e6),
        Unit::Seconds if total < 1e-3 => format!("{:.0} µs", total * 1e6),
        Unit::Seconds => format!("{:.1} ms", total * 1e3),
    }
}

fn escape(set: &str) -> String {
    set.escape_debug().to_string().replace('|', "\\|")
}

/// A table's first two lines. Every column but the first is aligned right.
pub fn heading<'a>(first: &str, titles: impl IntoIterator<Item = &'a str>) -> String {
    let titles: Vec<String> = titles.into_iter().map(String::from).collect();
    let rule = format!("|---|{}\n", "--:|".repeat(titles.len()));
    line(first, titles) + &rule
}

pub fn line(first: &str, cells: impl IntoIterator<Item = String>) -> String {
    format!("| {first} | {} |\n", Vec::from_iter(cells).join(" | "))
}
