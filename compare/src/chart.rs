//! The SVG bar chart. Each bar is a total as a multiple of nirpack's, on a linear scale from zero.

use crate::figures::Figure::{self, *};
use crate::figures::{Row, count, ratio};

struct Panel {
    title: &'static str,
    /// The figure that counts as 1.
    unit: Figure,
    bars: &'static [(&'static str, Figure)],
}

const PANELS: [Panel; 4] = [
    Panel {
        title: "Size",
        unit: FullBytes,
        bars: &[
            ("nirpack", FullBytes),
            ("SMOL-V", SmolvFullBytes),
            ("naga + postcard", NagaBytes),
            ("Mesa NIR", MesaFullBytes),
            ("SPIR-V", SpvBytes),
        ],
    },
    Panel {
        title: "Size without debug information",
        unit: StripBytes,
        bars: &[
            ("nirpack", StripBytes),
            ("nirpack + zstd", StripZstdBytes),
            ("SMOL-V", SmolvStripBytes),
            ("SMOL-V + zstd", SmolvStripZstdBytes),
            ("Mesa NIR", MesaStripBytes),
        ],
    },
    Panel {
        title: "Time to read",
        unit: DecodeNs,
        bars: &[
            ("nirpack, to IR", DecodeNs),
            ("nirpack, to SPIR-V", FromBlobNs),
            ("SMOL-V, to SPIR-V", SmolvDecodeNs),
            ("naga + postcard", NagaReadNs),
            ("Mesa NIR", MesaReadNs),
        ],
    },
    Panel {
        title: "Time to write",
        unit: EncodeNs,
        bars: &[
            ("nirpack", EncodeNs),
            ("SMOL-V", SmolvEncodeNs),
            ("naga + postcard", NagaWriteNs),
            ("Mesa NIR", MesaWriteNs),
        ],
    },
];

const MARGIN: usize = 20;
const PANEL_WIDTH: usize = 420;
const PANEL_HEIGHT: usize = 170;
const LABEL_WIDTH: usize = 135;
const LONGEST_BAR: f64 = 175.0;
const BAR_PITCH: usize = 24;
const WIDTH: usize = 2 * (MARGIN + PANEL_WIDTH);
const HEIGHT: usize = 2 * (MARGIN + PANEL_HEIGHT) + 30;

pub fn render(rows: &[Row]) -> String {
    // The chart brings its own background, so it reads the same on light and dark pages.
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" font-family="Helvetica, Arial, sans-serif" font-size="13" fill="#1f2328">
<title>Sizes and times of shader serializers, as multiples of nirpack's</title>
<rect width="100%" height="100%" rx="8" fill="#f6f8fa"/>
"##
    );
    for (index, panel) in PANELS.iter().enumerate() {
        let x = MARGIN + index % 2 * PANEL_WIDTH;
        let y = MARGIN + index / 2 * PANEL_HEIGHT;
        svg += &format!(
            "<g transform=\"translate({x} {y})\">\n{}</g>\n",
            panel.render(rows)
        );
    }
    svg + &format!(
        r##"<g transform="translate({MARGIN} {})" font-size="12" fill="#59636e">
<text y="-18">Totals over {} shaders, as multiples of nirpack's. Shorter is better.</text>
<text>In brackets: how many shaders a tool handles, if not all. Its bar compares only those.</text>
</g>
</svg>
"##,
        HEIGHT - MARGIN,
        rows.len()
    )
}

impl Panel {
    fn render(&self, rows: &[Row]) -> String {
        let measured = |&(name, figure)| Some((name, figure, ratio(rows, figure, self.unit)?));
        let mut bars: Vec<_> = self.bars.iter().filter_map(measured).collect();
        bars.sort_by(|a, b| a.2.total_cmp(&b.2));
        let scale = LONGEST_BAR / bars.last().map_or(1.0, |longest| longest.2);

        let title = self.title;
        let mut svg =
            format!("<text y=\"14\" font-size=\"15\" font-weight=\"bold\">{title}</text>\n");
        for (index, (name, figure, multiple)) in bars.into_iter().enumerate() {
            let mut label = format!("{multiple:.2}×");
            let handled = count(rows, figure);
            if handled < rows.len() {
                label += &format!(r##" <tspan font-size="11" fill="#59636e">({handled})</tspan>"##);
            }
            svg += &bar(index, name, multiple * scale, &label);
        }
        svg
    }
}

fn bar(index: usize, name: &str, length: f64, label: &str) -> String {
    let top = 28 + index * BAR_PITCH;
    let baseline = top + 13;
    let color = if name.starts_with("nirpack") {
        "#0969da"
    } else {
        "#9aa4ae"
    };
    format!(
        r#"<text y="{baseline}">{name}</text>
<rect x="{LABEL_WIDTH}" y="{top}" width="{length:.1}" height="17" rx="2" fill="{color}"/>
<text x="{:.1}" y="{baseline}">{label}</text>
"#,
        LABEL_WIDTH as f64 + length + 6.0
    )
}
