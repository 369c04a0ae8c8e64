//! The folders of `src` are layers, and no two modules of a crate import each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use walkdir::WalkDir;

/// From the bottom up, as in `docs/architecture.md`.
const LAYERS: [&str; 9] = [
    "error sort",
    "ir",
    "analysis evaluate",
    "rules",
    "infer builder",
    "passes",
    "blob",
    "spirv text validate reflect generate",
    "store",
];

/// The code of each file, without comments and tests, by its path without `.rs`.
type Sources = BTreeMap<String, String>;

fn sources(folder: &str) -> Sources {
    let mut files = Sources::new();
    for entry in WalkDir::new(folder) {
        let path = entry.unwrap().into_path();
        let name = path
            .strip_prefix(folder)
            .unwrap()
            .to_str()
            .unwrap()
            .replace('\\', "/");
        if let Some(name) = name
            .strip_suffix(".rs")
            .filter(|name| !name.contains("tests"))
        {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text
                .lines()
                .take_while(|line| !line.starts_with("mod tests {"));
            let code: Vec<&str> = lines
                .filter(|line| !line.trim_start().starts_with("//"))
                .collect();
            files.insert(name.into(), code.join("\n"));
        }
    }
    files
}

/// Every path that starts with `crate::` or `super::`, with braces expanded: `crate::{a::B, c}` gives
/// `crate::a::B` and `crate::c`.
fn paths(code: &str) -> Vec<Vec<&str>> {
    fn read<'a>(rest: &mut &'a str, mut path: Vec<&'a str>, found: &mut Vec<Vec<&'a str>>) {
        while let Some(inside) = rest
            .trim_start()
            .strip_prefix(['{', ','])
            .filter(|_| !path.is_empty())
        {
            *rest = inside;
            read(rest, path.clone(), found);
            *rest = &rest[rest.find([',', '}']).unwrap_or(0)..];
            if let Some(after) = rest.strip_prefix('}') {
                return *rest = after;
            }
        }
        let word = rest.trim_start();
        let end = word.find(|next: char| !next.is_alphanumeric() && !"_*".contains(next));
        let (name, after) = word.split_at(end.unwrap_or(word.len()));
        path.extend((!name.is_empty()).then_some(name));
        *rest = after.strip_prefix("::").unwrap_or(after);
        match after.starts_with("::") {
            true => read(rest, path, found),
            false => found.extend((!name.is_empty()).then_some(path)),
        }
    }
    let starts = ["crate::", "super::"]
        .into_iter()
        .flat_map(|start| code.match_indices(start));
    let mut found = Vec::new();
    for (at, _) in starts.filter(|&(at, _)| !code[..at].ends_with("::")) {
        read(&mut &code[at..], Vec::new(), &mut found);
    }
    found
}

/// The module of a file: `ir/mod` is `ir`, and `lib` is the crate.
fn module_of(file: &str) -> Vec<&str> {
    let parts = file.split('/');
    parts
        .filter(|part| !["mod", "lib", "main"].contains(part))
        .collect()
}

/// A path of `file`, from the top of the crate.
fn absolute<'a>(file: &'a str, path: &[&'a str]) -> Vec<&'a str> {
    let mut module = module_of(file);
    for &part in path {
        match part {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            name => module.push(name),
        }
    }
    module
}

/// The `pub use` statements of a file, and the rest of it.
fn split_reexports(code: &str) -> (String, String) {
    let statements = code.split_inclusive(';');
    statements.partition(|statement| {
        statement.contains("\npub use ") || statement.starts_with("pub use ")
    })
}

/// For each file, the paths that it uses. One that is a re-export of the crate's root or of `ir` is
/// followed to where it is defined.
fn imports(files: &Sources) -> Vec<(String, Vec<String>)> {
    let mut reexports = BTreeMap::new();
    for file in ["lib", "ir/mod"]
        .into_iter()
        .filter(|file| files.contains_key(*file))
    {
        let code = split_reexports(&files[file])
            .0
            .replace("pub use crate::", "crate::");
        let code = code.replace(
            "pub use ",
            &format!(
                "{}::",
                [&["crate"], &module_of(file)[..]].concat().join("::")
            ),
        );
        for path in paths(&code)
            .into_iter()
            .filter(|path| !path.ends_with(&["*"]))
        {
            let alias = [&module_of(file)[..], &path[path.len() - 1..]].concat();
            reexports.insert(alias.join("::"), path[1..].join("::"));
        }
    }
    let mut found = Vec::new();
    for (file, code) in files {
        let code = split_reexports(code).1;
        for path in paths(&code) {
            let path = absolute(file, &path);
            let mut aliases =
                (1..=path.len()).filter_map(|len| reexports.get(&path[..len].join("::")));
            let real = aliases.next_back().cloned().unwrap_or(path.join("::"));
            found.push((file.clone(), real.split("::").map(String::from).collect()));
        }
    }
    found
}

/// Each use of a higher layer. A glob of `ir` counts, since it brings those too.
fn upward_uses(files: &Sources) -> Vec<String> {
    let layer = |name: &str| {
        LAYERS
            .iter()
            .position(|layer| layer.split(' ').any(|known| known == name))
    };
    let is_upward = |(file, path): &(String, Vec<String>)| {
        let Some(&top) = module_of(file).first() else {
            return false;
        };
        let own = layer(top).unwrap_or_else(|| panic!("{file} is in no layer"));
        layer(&path[0]) > Some(own) || *path == ["ir", "*"] && Some(own) < layer("passes")
    };
    let upward = imports(files).into_iter().filter(is_upward);
    upward
        .map(|(file, path)| format!("{file}: {}", path.join("::")))
        .collect()
}

/// The modules directly inside `parent` that lead back to themselves through their siblings.
fn cycles(files: &Sources, parent: &[&str]) -> Vec<String> {
    let mut edges = BTreeSet::new();
    for (file, path) in imports(files) {
        let (from, to) = (
            module_of(&file),
            Vec::from_iter(path.iter().map(String::as_str)),
        );
        if let (Some([from, ..]), Some([to, ..])) =
            (from.strip_prefix(parent), to.strip_prefix(parent))
            && from != to
        {
            edges.insert((from.to_string(), to.to_string()));
        }
    }
    // What is left after dropping every module that imports none of the others.
    while let Some(edge) = edges
        .iter()
        .find(|(_, to)| edges.iter().all(|(from, _)| from != to))
    {
        edges.remove(&edge.clone());
    }
    edges
        .into_iter()
        .map(|(from, to)| format!("{from} -> {to}"))
        .collect()
}

#[test]
fn nothing_points_upwards() {
    assert_eq!(upward_uses(&sources("src")), [""; 0]);
}

#[test]
fn no_modules_import_each_other() {
    let checks: [(&str, &[&[&str]]); 3] = [
        ("src", &[&[], &["spirv"]]),
        (
            "crates/nirpack-words/src",
            &[&[], &["blob"], &["body"], &["pack"]],
        ),
        ("crates/nirpack-cli/src", &[&[], &["archive"], &["reflect"]]),
    ];
    for (folder, parents) in checks {
        let files = sources(folder);
        for parent in parents {
            assert_eq!(cycles(&files, parent), [""; 0], "{folder}: {parent:?}");
        }
    }
}

#[test]
fn a_planted_import_is_found_however_it_is_spelled() {
    let planted = |file: &str, line: &str| {
        let mut files = sources("src");
        files.get_mut(file).unwrap().push_str(line);
        files
    };
    for line in [
        "use crate::builder::Builder;",
        "use crate::ir::Builder;",
        "use super::{Op, edit::{a, b}, Cfg};",
        "use super::*;",
        "fn f() { crate::decode(&[]); }",
    ] {
        assert_eq!(upward_uses(&planted("ir/node", line)).len(), 1, "{line}");
    }
    assert!(
        !cycles(
            &planted("spirv/import/mod", "use crate::Decoder;"),
            &["spirv"]
        )
        .is_empty()
    );
}
