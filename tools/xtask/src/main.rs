//! Generators of the tables and listings that are checked in.

mod api;
mod grammar;
mod tables;

use anyhow::{Result, bail};
use std::path::Path;

fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["api"] => api::update(api::Allow::Additions),
        ["api", "--break"] => api::update(api::Allow::Breaks),
        ["api", "--check"] => api::update(api::Allow::Nothing),
        ["grammar"] => {
            for (path, text) in grammar::render()? {
                std::fs::write(root().join(path), text)?;
            }
            Ok(())
        }
        // The released tables are frozen, so new ones are only printed.
        ["tables", ref sets @ ..] => tables::render(sets).map(|tables| print!("{tables}")),
        ["unseen", ref sets @ ..] => tables::check_on_unseen(sets),
        _ => bail!(
            "usage: cargo xtask api [--check | --break] | grammar | tables SET... | unseen SET..."
        ),
    }
}
