//! The folders of `src` are layers, and the files of the command import each other in one direction.

use std::fs;
use walkdir::WalkDir;

/// From the bottom up, as in `docs/architecture.md`.
const LAYERS: [&str; 9] = [
    "error limits",
    "ir",
    "analysis evaluate",
    "rules",
    "infer builder",
    "passes",
    "format frame blob",
    "spirv text validate reflect generate decoder",
    "store",
];

/// Each file under `folder` but its tests, with its code but its comments.
fn sources(folder: &str) -> Vec<(String, String)> {
    let paths = WalkDir::new(folder)
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let files = paths.filter(|path| path.is_file()).map(|path| {
        let text = fs::read_to_string(&path).unwrap();
        let code: Vec<&str> = text
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect();
        (
            path.strip_prefix(folder)
                .unwrap()
                .to_str()
                .unwrap()
                .replace('\\', "/"),
            code.join("\n"),
        )
    });
    files
        .filter(|(path, _)| !path.ends_with("tests.rs") && !path.contains("tests/"))
        .collect()
}

/// The modules that `code` names right after `prefix`, alone or in braces.
fn named<'a>(code: &'a str, prefix: &str) -> Vec<&'a str> {
    let is_mark = |next: char| !next.is_alphanumeric() && next != '_';
    let paths = code
        .split(prefix)
        .skip(1)
        .flat_map(|rest| match rest.strip_prefix('{') {
            Some(list) => list.split('}').next().unwrap().split(',').collect(),
            None => vec![rest],
        });
    paths
        .filter_map(|path| path.trim_start().split(is_mark).next())
        .collect()
}

fn top(path: &str) -> &str {
    path.split(['/', '.']).next().unwrap()
}

#[test]
fn nothing_points_upwards() {
    let layer = |name: &str| {
        LAYERS
            .iter()
            .position(|layer| layer.split(' ').any(|known| known == name))
    };
    let mut upwards = Vec::new();
    for (path, code) in sources("src")
        .iter()
        .filter(|(path, _)| !matches!(top(path), "bin" | "lib"))
    {
        let own = layer(top(path)).unwrap_or_else(|| panic!("{path} is in no layer"));
        upwards.extend(
            named(code, "crate::")
                .into_iter()
                .filter(|name| layer(name) > Some(own))
                .map(|name| format!("{path}: {name}")),
        );
    }
    // `ir` gives the public paths of what is built on it.
    upwards.retain(|found| !found.starts_with("ir/mod.rs"));
    assert_eq!(upwards, [""; 0]);
}

#[test]
fn no_two_files_of_the_command_import_each_other() {
    let files = sources("src/bin/nirpack");
    let imports = |from: &str, to: &str| {
        files
            .iter()
            .any(|(path, code)| top(path) == from && named(code, "crate::").contains(&to))
    };
    assert!(imports("diff", "files"));
    for (path, code) in &files {
        let cycles = named(code, "crate::")
            .into_iter()
            .filter(|&other| other != top(path) && imports(other, top(path)));
        // What a folder's files share stands in one of them, not in the `mod.rs` that imports them.
        let is_sibling = |name: &&str| {
            files
                .iter()
                .any(|(other, _)| *other == format!("{}/{name}.rs", top(path)))
        };
        let parents = named(code, "super::")
            .into_iter()
            .filter(|name| !is_sibling(name));
        assert_eq!(Vec::from_iter(cycles.chain(parents)), [""; 0], "{path}");
    }
}
