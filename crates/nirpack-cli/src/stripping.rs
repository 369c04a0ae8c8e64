//! The flags that strip.

use nirpack::ir::Strip;

#[derive(clap::Args)]
pub struct Stripping {
    /// Leave out names, lines, source text and debug instructions
    #[arg(long)]
    pub strip: bool,
    /// With --strip, keep the names that `reflect` shows
    #[arg(long, requires = "strip")]
    pub keep_names: bool,
}

impl Stripping {
    pub fn wanted(&self) -> Option<Strip> {
        self.strip.then_some(match self.keep_names {
            true => Strip::KeepNames,
            false => Strip::All,
        })
    }
}
