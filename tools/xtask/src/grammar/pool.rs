//! The pools that the generated tables point into by number, so that they hold no pointers.

use std::collections::HashMap;
use std::fmt::Write;

/// Items in one array. Equal runs are stored once.
#[derive(Default)]
pub struct Pool {
    /// Each run's source text.
    runs: Vec<String>,
    starts: HashMap<String, usize>,
    len: usize,
}

impl Pool {
    /// The source of a `Run` of these `items`.
    pub fn add(&mut self, items: &[String]) -> String {
        let start = self.start(
            items.iter().map(|item| format!("{item}, ")).collect(),
            items.len(),
        );
        format!("Run({start}, {})", items.len())
    }

    /// The source of a `Text`, in a pool of bytes.
    pub fn add_text(&mut self, text: &str) -> String {
        format!(
            "Text({}, {})",
            self.start(text.into(), text.len()),
            text.len()
        )
    }

    fn start(&mut self, source: String, len: usize) -> usize {
        *self.starts.entry(source).or_insert_with_key(|source| {
            self.runs.push(source.clone());
            self.len += len;
            self.len - len
        })
    }

    /// Its runs, a line each, each followed by `after`.
    pub fn lines(&self, after: &str) -> String {
        let mut text = String::new();
        for run in self.runs.iter().filter(|run| !run.is_empty()) {
            let _ = writeln!(text, "    {}{after}", run.trim_end());
        }
        text
    }

    pub fn array(&self, name: &str, item: &str) -> String {
        format!(
            "\npub(super) static {name}: [{item}; {}] = [\n{}];\n",
            self.len,
            self.lines("")
        )
    }
}

#[derive(Default)]
pub struct Pools {
    pub text: Pool,
    pub names: Pool,
    pub params: Pool,
    pub capabilities: Pool,
    pub needs: Pool,
}

impl Pools {
    /// The source of a `Run` of texts.
    pub fn add_names(&mut self, names: &[String]) -> String {
        let texts: Vec<String> = names.iter().map(|name| self.text.add_text(name)).collect();
        self.names.add(&texts)
    }

    pub fn render(&self) -> String {
        [
            self.needs.array("NEEDS", "Needs"),
            self.capabilities.array("CAPABILITIES", "u32"),
            self.params.array("PARAMS", "Param"),
            self.names.array("NAMES", "Text"),
            format!(
                "\npub(super) static TEXT: &str = \"\\\n{}\";\n",
                self.text.lines("\\")
            ),
        ]
        .concat()
    }
}
