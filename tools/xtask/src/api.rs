//! Listings of the public Rust API and of the C header, a line for each item.
//!
//! Invariant: a line leaves a listing in `tools/api/` only when the caller asks for a break. A changed
//! item is a lost line and a new one.

use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use crate::root;

type Listing = BTreeSet<String>;

#[derive(Clone, Copy, PartialEq)]
pub enum Allow {
    Nothing,
    Additions,
    Breaks,
}

/// Records the differences from `tools/api/` if they are allowed, and otherwise prints them and fails.
pub fn update(allow: Allow) -> Result<()> {
    let header = fs::read_to_string(root().join("capi/include/nirpack.h"))?;
    let listings = [
        ("tools/api/rust.txt", rust()?),
        ("tools/api/c.txt", c(&header)),
    ];
    let (mut lost, mut added) = (0, 0);
    for (path, fresh) in &listings {
        let recorded = fs::read_to_string(root().join(path)).context(*path)?;
        let recorded: Listing = recorded.lines().map(String::from).collect();
        let show = |sign, from: &Listing, other| {
            let lines = from.difference(other);
            lines
                .inspect(|line| eprintln!("{path}: {sign} {line}"))
                .count()
        };
        lost += show('-', &recorded, fresh);
        added += show('+', fresh, &recorded);
    }
    ensure!(
        lost == 0 || allow == Allow::Breaks,
        "items were lost or changed. Restore them, or put the upgrade step in CHANGELOG.md and run \
         `cargo xtask api --break`"
    );
    if allow == Allow::Nothing {
        ensure!(added == 0, "record the new items with `cargo xtask api`");
        return Ok(());
    }
    for (path, fresh) in listings {
        let text: String = fresh.into_iter().map(|line| line + "\n").collect();
        fs::write(root().join(path), text)?;
    }
    Ok(())
}

fn cargo(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(root()).args(args).arg("--locked");
    command
}

/// The features of the library crates, and their items with all of those on.
fn rust() -> Result<Listing> {
    let listings = ["nirpack", "nirpack-vulkan", "nirpack-words"].map(crate_items);
    Ok(listings
        .into_iter()
        .collect::<Result<Vec<_>>>()?
        .into_iter()
        .flatten()
        .collect())
}

fn crate_items(name: &str) -> Result<Listing> {
    let metadata = cargo(&["metadata", "--no-deps", "--format-version=1"]).output()?;
    let metadata: serde_json::Value = serde_json::from_slice(&metadata.stdout)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let features: Vec<&str> = packages
        .find(|package| package["name"] == name)
        .and_then(|package| package["features"].as_object())
        .context("cargo lists no features")?
        .keys()
        .map(String::as_str)
        .filter(|feature| !feature.starts_with("internal"))
        .collect();

    let status = cargo(&[
        "rustdoc",
        "--quiet",
        "--lib",
        "-p",
        name,
        "--features",
        &features.join(","),
    ])
    .args(["--", "-Zunstable-options", "--output-format=json"])
    .env("RUSTDOC", root().join("tools/xtask/unstable-rustdoc"))
    .status()?;
    ensure!(status.success(), "rustdoc failed");
    let target = metadata["target_directory"].as_str().unwrap_or_default();
    let api = public_api::Builder::from_rustdoc_json(
        Path::new(target).join(format!("doc/{}.json", name.replace('-', "_"))),
    )
    .omit_blanket_impls(true)
    .build()
    .context("this Rust's rustdoc needs another public-api: see tools/xtask/Cargo.toml")?;
    // No stable program can name these traits.
    let unstable = [
        "Freeze for ",
        "UnsafeUnpin for ",
        "StructuralPartialEq for ",
    ];
    let items = api.items().map(ToString::to_string);
    let items = items.filter(|item| !unstable.iter().any(|name| item.contains(name)));
    Ok(items
        .chain(
            features
                .iter()
                .map(|feature| format!("feature {name}/{feature}")),
        )
        .collect())
}

/// The constants and declarations in a header as cbindgen lays it out. A struct is one line, so a
/// new field changes it.
fn c(header: &str) -> Listing {
    let (mut listing, mut words) = (Listing::new(), Vec::new());
    let is_code = |line: &&str| {
        let others = [
            "//",
            "/*",
            "*",
            "#if",
            "#endif",
            "#include",
            "extern \"C\"",
            "} //",
        ];
        !others.iter().any(|start| line.trim().starts_with(start))
    };
    for line in header.lines().filter(is_code) {
        words.extend(line.split_whitespace());
        let text = words.join(" ");
        let is_closed = text.matches('{').count() == text.matches('}').count();
        if text.starts_with('#') || text.ends_with(';') && is_closed {
            listing.insert(text);
            words.clear();
        }
    }
    listing
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_header_gives_a_line_for_each_item_whatever_its_comments_and_wrapping() {
        let header = "/* A\n * b; */\n#include <c.h>\n\n// D;\n#define E 1\ntypedef struct {\n    \
            // F\n    int g;\n    int h;\n} i;\nextern \"C\" {\nvoid j(int k,\n       int l);\n\
            } // extern \"C\"\n";
        assert_eq!(
            Vec::from_iter(super::c(header)),
            [
                "#define E 1",
                "typedef struct { int g; int h; } i;",
                "void j(int k, int l);"
            ]
        );
    }
}
