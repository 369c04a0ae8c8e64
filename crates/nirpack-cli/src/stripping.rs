//! The flags that strip.

use nirpack::ir::Strip;
use nirpack::store::ArchiveBuilder;

#[derive(clap::Args)]
pub struct Stripping {
    /// Leave out names, lines, source text and debug instructions
    #[arg(long)]
    pub strip: bool,
    /// With --strip, keep the names that `reflect` shows
    #[arg(long, requires = "strip")]
    keep_names: bool,
}

impl Stripping {
    pub fn apply_to(&self, builder: &mut ArchiveBuilder) {
        builder.strip(self.strip).keep_names(self.keep_names);
    }

    pub fn wanted(&self) -> Option<Strip> {
        self.strip.then_some(match self.keep_names {
            true => Strip::KeepNames,
            false => Strip::All,
        })
    }
}
