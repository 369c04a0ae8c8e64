//! The names that ops and enumerants have had, in `tools/xtask/names.txt`.
//!
//! Stored text, JSON and users' programs spell them, so a newer grammar may add names and nothing
//! else. The name that came first stays the one that is printed.

use anyhow::{Context, Result, ensure};
use std::collections::{BTreeMap, HashMap};

pub const PATH: &str = "tools/xtask/names.txt";
const BANNER: &str = "# `cargo xtask grammar` adds to this file. Never change or remove a name.\n";

/// By enumeration or kind of op, and number.
type Table = BTreeMap<(String, u32), Vec<String>>;

pub struct Names {
    earlier: Table,
    current: Table,
}

impl Names {
    pub fn parse(text: &str) -> Result<Self> {
        let row = |line: &str| {
            let mut words = line.split_whitespace().map(str::to_owned);
            Some((
                (words.next()?, words.next()?.parse().ok()?),
                words.collect(),
            ))
        };
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        let earlier = lines.map(|line| row(line).with_context(|| format!("{PATH}: {line:?}")));
        Ok(Self {
            earlier: earlier.collect::<Result<_>>()?,
            current: Table::new(),
        })
    }

    pub fn earlier(&self, space: &str, number: u32) -> &[String] {
        self.earlier
            .get(&(space.to_owned(), number))
            .map_or(&[], Vec::as_slice)
    }

    /// The earlier names of a number, then those of `fresh` that are new.
    pub fn merge(&mut self, space: &str, number: u32, fresh: &[String]) -> Vec<String> {
        let mut names = self.earlier(space, number).to_vec();
        for name in fresh {
            if !names.contains(name) {
                names.push(name.clone());
            }
        }
        self.current
            .insert((space.to_owned(), number), names.clone());
        names
    }

    /// The file's new text, unless a name was lost or changed its meaning.
    pub fn render(&self) -> Result<String> {
        for (key @ (space, number), names) in &self.earlier {
            ensure!(
                self.current.contains_key(key),
                "{space} {number}, {names:?}, would be lost"
            );
        }
        let (mut text, mut numbers) = (BANNER.to_owned(), HashMap::new());
        for ((space, number), names) in &self.current {
            for name in names {
                let known = *numbers.entry((space, name)).or_insert(number);
                ensure!(
                    known == number,
                    "{space} {name} would be both {known} and {number}"
                );
            }
            text += &format!("{space} {number} {}\n", names.join(" "));
        }
        Ok(text)
    }
}
