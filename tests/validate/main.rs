//! The validator, on the cases in `tests/cases/validate`, on the samples and on hostile modules.
//!
//! A case is `RULE.nir` or `RULE.VARIANT.nir`, which breaks that rule and no other, with what is
//! reported in a `.findings` file beside it; or `valid-*.nir`. `BLESS=1` rewrites the findings.
#![cfg(all(feature = "validate", feature = "spirv"))]

mod extremes;
mod scrambled;

use nirpack::Module;
use nirpack::ir::Value;
use nirpack::validate::{Env, Finding, validate};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

const LIBRARY: &str = "capability Shader\ncapability Linkage\nmemory_model Logical, GLSL450\n";

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let all = fs::read_dir(in_project(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut paths: Vec<PathBuf> = all
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .collect();
    assert!(!paths.is_empty(), "{folder} holds no .{extension} file");
    paths.sort();
    paths
}

fn parse(text: &str) -> Module {
    text.parse().unwrap_or_else(|error| panic!("{error}"))
}

fn sample(path: &Path) -> Module {
    nirpack::spirv::import(&fs::read(path).unwrap()).unwrap()
}

fn code(module: &Module) -> Vec<Value> {
    module
        .functions()
        .flat_map(|function| module.code(function))
        .collect()
}

fn rules(findings: &[Finding]) -> BTreeSet<&str> {
    findings.iter().map(Finding::rule).collect()
}

fn run_case(path: &Path) -> Vec<Finding> {
    let text = fs::read_to_string(path).unwrap();
    let says = |comment| {
        text.lines()
            .any(|line| line.strip_prefix("// ") == Some(comment))
    };
    let mut module: Module = text
        .parse()
        .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    if says("edit: remove the first instruction") {
        module.remove(code(&module)[0]).unwrap();
    }
    let envs = [("env: vulkan", Env::Vulkan), ("env: opencl", Env::OpenCl)];
    let Some((_, env)) = envs.into_iter().find(|(comment, _)| says(comment)) else {
        return validate(&module, Env::Universal);
    };
    assert_eq!(
        validate(&module, Env::Universal),
        [],
        "{} breaks a universal rule",
        path.display()
    );
    validate(&module, env)
}

#[test]
fn each_rule_has_a_case_that_gives_its_findings() {
    let mut covered = BTreeSet::new();
    for path in files("tests/cases/validate", "nir") {
        let findings = run_case(&path);
        let name = path.file_name().unwrap().to_str().unwrap();
        if name.starts_with("valid-") {
            assert_eq!(findings, [], "{name}");
            continue;
        }
        let rule = name.split('.').next().unwrap();
        let report: String = findings
            .iter()
            .map(|finding| finding.to_string() + "\n")
            .collect();
        assert_eq!(
            rules(&findings),
            BTreeSet::from([rule]),
            "{name}:\n{report}"
        );
        let expected = path.with_extension("findings");
        if env::var_os("BLESS").is_some() {
            fs::write(&expected, &report).unwrap();
        }
        assert_eq!(
            report,
            fs::read_to_string(expected).unwrap().replace('\r', ""),
            "{name}"
        );
        covered.insert(rule.to_owned());
    }
    // Its case is too long for a file, and is in `extremes`.
    covered.insert("too-many-findings".into());
    // A unit test holds the manual against the validator's own list.
    let manual = fs::read_to_string(in_project("docs/validation.md")).unwrap();
    let section = manual
        .split("\n## ")
        .find(|section| section.starts_with("Rules"))
        .unwrap();
    let listed = section
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split('`').next());
    assert_eq!(covered, listed.map(str::to_owned).collect());
}

#[test]
fn the_samples_are_valid() {
    for path in files("samples", "spv") {
        assert_eq!(
            validate(&sample(&path), Env::Universal),
            [],
            "{}",
            path.display()
        );
    }
    for (name, env) in [
        ("textures", Env::Vulkan),
        ("images", Env::Vulkan),
        ("ray-gen", Env::Vulkan),
        ("kernel", Env::OpenCl),
    ] {
        assert_eq!(
            validate(&sample(&in_project(&format!("samples/{name}.spv"))), env),
            [],
            "{name}"
        );
    }
}

#[test]
fn a_finding_has_the_handles_of_the_edited_module() {
    let mut module = parse(&format!(
        "{LIBRARY}decl_function void @unused(u32 %n) {{\n return\n }}
        decl_function void @scale(f32 %x, u32 %n) {{
            f32 %dead = fneg %x
            f32 %a = fmul %x, %x [at=\"scale.glsl\":7:3]
            return
        }}"
    ));
    let [unused, scale] = module.functions().collect::<Vec<_>>()[..] else {
        panic!()
    };
    let [dead, product, _] = module.code(scale).collect::<Vec<_>>()[..] else {
        panic!()
    };
    module.remove_function(unused).unwrap();
    module.remove(dead).unwrap();
    module
        .set_operand(product, 1, module.params(scale).nth(1).unwrap())
        .unwrap();
    let [finding] = &validate(&module, Env::Universal)[..] else {
        panic!("not one finding")
    };
    assert_eq!(
        (finding.function(), finding.value()),
        (Some(scale), Some(product))
    );
    assert_eq!(
        (finding.rule(), finding.function_name()),
        ("operand-type", Some("scale"))
    );
    assert_eq!(
        (finding.file(), finding.line()),
        (Some("scale.glsl"), Some(7))
    );
    assert!(
        finding.instruction().unwrap().contains("fmul %x, %n"),
        "{finding}"
    );
}

#[test]
fn names_are_escaped_and_cut_short() {
    let name = format!("\\x1b[2J{}", "x".repeat(5000));
    let module = parse(&format!(
        "{LIBRARY}decl_function f32 @f() [name=\"{name}\"] {{\n return [at=\"a\\nb\":1]\n }}"
    ));
    let shown = validate(&module, Env::Universal)[0].to_string();
    assert!(
        shown.starts_with("a\\nb:1: [return] in \\u{1b}[2Jxxx"),
        "{shown}"
    );
    assert!(shown.len() < 600 && shown.lines().count() == 2, "{shown}");
}
