//! Round trips, the builder and the example's passes, as SPIRV-Tools judges them. Run with `--ignored`, and
//! with `spirv-val` and `spirv-dis` 2026.4 or later on the `PATH`.
#![cfg(all(feature = "spirv", feature = "text"))]

#[path = "../examples/optimize/passes/mod.rs"]
mod passes;
#[path = "building/random_calls.rs"]
mod random_calls;

use nirpack::{Module, encode, spirv, text};
use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

/// Each sample passes the first. Its copy must pass all that it does.
const ENVIRONMENTS: [&str; 4] = ["spv1.6", "vulkan1.0", "vulkan1.3", "opengl4.5"];

fn run(tool: &str, args: &[&str], file: &Path) -> Output {
    let output = Command::new(tool).args(args).arg(file).output();
    output.unwrap_or_else(|cause| panic!("{tool} must be on the PATH: {cause}"))
}

fn validate(file: &Path, environment: &str) -> Result<(), String> {
    let args = ["--scalar-block-layout", "--target-env", environment];
    match run("spirv-val", &args, file) {
        output if output.status.success() => Ok(()),
        output => Err(String::from_utf8_lossy(&output.stderr).into()),
    }
}

/// Each target's decorations and execution modes: most can be dropped and leave a module valid.
///
/// Ids differ in a copy, so each is replaced by the opcode that defines it, and groups are
/// dissolved. A uniform gives `OpVariable: Binding 2, DescriptorSet 0`.
fn annotations(file: &Path) -> Vec<String> {
    let output = run("spirv-dis", &["--raw-id", "--no-indent"], file);
    assert!(output.status.success(), "{output:?}");
    let listing = String::from_utf8_lossy(&output.stdout);
    let lines: Vec<Vec<&str>> = listing
        .lines()
        .map(|line| line.split(' ').collect())
        .collect();
    let mut opcodes = HashMap::new();
    let mut by_target: HashMap<&str, Vec<Vec<&str>>> = HashMap::new();
    for line in &lines {
        match line[..] {
            [id, "=", opcode, ..] if id.starts_with('%') => drop(opcodes.insert(id, opcode)),
            ["OpGroupDecorate", group, ref targets @ ..] => {
                let held = by_target.get(group).cloned().unwrap_or_default();
                for target in targets {
                    by_target.entry(target).or_default().extend(held.clone());
                }
            }
            ["OpGroupMemberDecorate", group, ref members @ ..] => {
                let held = by_target.get(group).cloned().unwrap_or_default();
                for [target, member] in members.as_chunks().0 {
                    let of_member = held.iter().map(|rest| [&[*member], &rest[..]].concat());
                    by_target.entry(target).or_default().extend(of_member);
                }
            }
            [opcode, target, ref rest @ ..]
                if ["OpDecorate", "OpMemberDecorate", "OpExecutionMode"]
                    .iter()
                    .any(|start| opcode.starts_with(start)) =>
            {
                by_target.entry(target).or_default().push(rest.into());
            }
            _ => {}
        }
    }
    let spell = |words: &Vec<&str>| {
        Vec::from_iter(words.iter().map(|word| *opcodes.get(word).unwrap_or(word))).join(" ")
    };
    let describe = |(target, held): (&str, Vec<Vec<&str>>)| {
        let held = BTreeSet::from_iter(held.iter().map(spell));
        format!("{}: {}", opcodes[target], Vec::from_iter(held).join(", "))
    };
    by_target.retain(|target, _| opcodes[target] != "OpDecorationGroup");
    let mut found = Vec::from_iter(by_target.into_iter().map(describe));
    found.sort();
    // Twin types become one.
    found.dedup_by(|a, b| a == b && a.starts_with("OpType"));
    found
}

fn check_every_sample(trip: impl Fn(Module) -> Module) {
    let copy = tempfile::NamedTempFile::new().unwrap();
    let (mut samples, mut compared) = (0, 0);
    for entry in fs::read_dir("samples").unwrap() {
        let original = entry.unwrap().path();
        if original.extension().is_none_or(|found| found != "spv") {
            continue;
        }
        let module = trip(spirv::import(&fs::read(&original).unwrap()).unwrap());
        let words = spirv::from_blob(&encode(&module).unwrap()).unwrap();
        fs::write(&copy, bytemuck::cast_slice(&words)).unwrap();

        assert_eq!(validate(&original, ENVIRONMENTS[0]), Ok(()), "{original:?}");
        for environment in ENVIRONMENTS {
            if let Err(fault) = validate(copy.path(), environment) {
                let was_invalid = validate(&original, environment).is_err();
                assert!(was_invalid, "{original:?} in {environment}: {fault}");
            }
        }
        let expected = annotations(&original);
        assert_eq!(annotations(copy.path()), expected, "{original:?}");
        (samples, compared) = (samples + 1, compared + expected.len());
    }
    assert!(samples > 30 && compared > 300, "{samples}, {compared}");
}

#[test]
#[ignore = "needs SPIRV-Tools"]
fn plain_copies_are_valid_and_keep_their_decorations() {
    check_every_sample(|module| module);
}

#[test]
#[ignore = "needs SPIRV-Tools"]
fn stripped_copies_are_valid_and_keep_their_decorations() {
    check_every_sample(|mut module| module.strip().map(|()| module).unwrap());
}

#[test]
#[ignore = "needs SPIRV-Tools"]
fn copies_through_the_text_are_valid_and_keep_their_decorations() {
    check_every_sample(|module| text::parse(&text::print(&module)).unwrap());
}

/// The faults that `spirv-val` finds in the exports of `modules`.
fn faults(modules: impl Iterator<Item = (String, Module)>) -> Vec<String> {
    let (file, mut count) = (tempfile::NamedTempFile::new().unwrap(), 0);
    let faults = modules.filter_map(|(name, module)| {
        count += 1;
        fs::write(
            &file,
            bytemuck::cast_slice(&spirv::export(&module).unwrap()),
        )
        .unwrap();
        Some(format!(
            "{name}: {}",
            validate(file.path(), ENVIRONMENTS[0]).err()?
        ))
    });
    let faults = faults.collect();
    assert!(count > 30);
    faults
}

#[test]
#[ignore = "needs SPIRV-Tools"]
fn what_the_builder_accepts_is_valid_spirv() {
    let seeds = std::env::var("SEEDS").map_or(600, |count| count.parse().unwrap());
    let modules = (0..seeds)
        .filter_map(|seed| Some((format!("seed {seed}"), random_calls::module(seed).ok()?)));
    assert_eq!(faults(modules).concat(), "");
}

#[test]
#[ignore = "needs SPIRV-Tools"]
fn optimized_samples_are_valid() {
    let paths = ["samples", "tests/cases/building", "examples/vulkan"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap());
    let paths = paths
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension() == Some("spv".as_ref()));
    let modules = paths.map(|path| {
        let mut module = spirv::import(&fs::read(&path).unwrap()).unwrap();
        passes::optimize(&mut module).unwrap();
        (format!("{path:?}"), module)
    });
    assert_eq!(faults(modules).concat(), "");
}
