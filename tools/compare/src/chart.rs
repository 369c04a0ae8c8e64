//! The SVG chart: a bar for each ratio in the tables, on one linear scale from zero.

use crate::race::{Measure, Report, Unit};
use crate::table;

const WIDTH: usize = 800;
const MARGIN: usize = 20;
const PITCH: usize = 22;
const BARS_START: f64 = 210.0;
const LONGEST_BAR: f64 = 520.0;
const SIZE_COLOR: &str = "#1a7f37";
const TIME_COLOR: &str = "#0969da";

pub fn render(reports: &[Report]) -> String {
    let measures = reports.iter().flat_map(|report| &report.measures);
    let scale = LONGEST_BAR / measures.map(|measure| measure.ratio).fold(1.0, f64::max);
    let (mut groups, mut y) = (String::new(), MARGIN + 2 * PITCH + 6);
    for report in reports {
        let title = table::title(report);
        groups += &format!("<text x=\"{MARGIN}\" y=\"{y}\" font-weight=\"bold\">{title}</text>\n");
        for measure in &report.measures {
            y += PITCH;
            groups += &bar(measure, y, scale);
        }
        y += PITCH + 12;
    }
    let height = y - 12;
    // The chart brings its own background, so it reads the same on light and dark pages.
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="13" fill="#1f2328">
<title>nirpack's sizes and times, divided by those of its peers</title>
<rect width="{WIDTH}" height="{height}" rx="8" fill="#f6f8fa"/>
<text x="{MARGIN}" y="32" font-size="15">nirpack's total <tspan fill="{SIZE_COLOR}" font-weight="bold">size</tspan> or <tspan fill="{TIME_COLOR}" font-weight="bold">time</tspan>, divided by the peer's. The grey bar is the peer. Shorter is better.</text>
{groups}</svg>
"##
    )
}

/// nirpack's bar lies on the peer's, which is wider, so that both show whichever is longer.
fn bar(measure: &Measure, baseline: usize, scale: f64) -> String {
    let Measure { name, ratio, .. } = measure;
    let color = match measure.unit {
        Unit::Bytes => SIZE_COLOR,
        Unit::Seconds => TIME_COLOR,
    };
    let (length, label) = (ratio * scale, BARS_START + ratio.max(1.0) * scale + 6.0);
    format!(
        r##"<g transform="translate(0 {baseline})">
<text x="{MARGIN}">{name}</text>
<rect x="{BARS_START}" y="-13" width="{scale:.1}" height="18" fill="#c8d1da"/>
<rect x="{BARS_START}" y="-9" width="{length:.1}" height="10" fill="{color}"/>
<text x="{label:.1}">{ratio:.2}</text>
</g>
"##
    )
}
