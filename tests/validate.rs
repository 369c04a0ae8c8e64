//! The validator, on the cases in `tests/cases/validate`, on the samples and on hostile modules.
//!
//! A case is `RULE.nir` or `RULE.VARIANT.nir`, which breaks that rule and no other, with what is
//! reported in a `.findings` file beside it; or `valid-*.nir`. `BLESS=1` rewrites the findings.
#![cfg(all(feature = "validate", feature = "spirv"))]

use nirpack::Module;
use nirpack::ir::{Op, Operand, Value};
use nirpack::validate::{Env, Finding, validate};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, thread};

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
    // Its case is too long for a file.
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

fn repeated(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).fold(String::new(), |mut text, index| {
        writeln!(text, "{}", line(index)).unwrap();
        text
    })
}

fn validate_on_a_small_stack(text: &str, env: Env) -> Vec<Finding> {
    let module = parse(text);
    let thread = thread::Builder::new().stack_size(256 << 10);
    thread
        .spawn(move || validate(&module, env))
        .unwrap()
        .join()
        .unwrap()
}

#[test]
fn deep_types_that_share_members_are_compared_at_once() {
    let tower = |name: &str, base: &str| {
        format!("struct ${name}0 {{ {base} }}\n")
            + &repeated(1000, |below| {
                format!(
                    "struct ${name}{} {{ ${name}{below}, ${name}{below} }}",
                    below + 1
                )
            })
    };
    let text = format!(
        "spirv 1.4\n{LIBRARY}{}{}{}decl_function void @f($a1000 %a) {{
            $b1000 %b = copy_logical %a
            $c1000 %c = copy_logical %a
            return
        }}",
        tower("a", "f32"),
        tower("b", "f32"),
        tower("c", "u32")
    );
    let [finding] = &validate_on_a_small_stack(&text, Env::Universal)[..] else {
        panic!("not one finding")
    };
    assert!(
        finding.instruction().unwrap().starts_with("$c1000"),
        "{finding}"
    );
}

#[test]
fn many_entry_points_on_one_long_cycle_give_a_finding_for_each_fault() {
    const COUNT: usize = 3000;
    let text = "capability Shader\nmemory_model Logical, GLSL450\n".to_owned()
        + &repeated(COUNT, |index| {
            format!(
                "entry_point Vertex, @e{index}, \"e{index}\"
                decl_function void @e{index}() {{\n void %a = call @f0\n return\n }}
                decl_function void @f{index}() {{\n f32 %d = ddx 1.0\n void %a = call @f{}\n return\n }}",
                (index + 1) % COUNT
            )
        });
    let findings = validate_on_a_small_stack(&text, Env::Vulkan);
    assert_eq!(
        rules(&findings),
        BTreeSet::from(["derivative-stage", "recursion"])
    );
    assert_eq!(findings.len(), COUNT + 1);
}

#[test]
fn findings_past_the_limit_are_counted() {
    let faulty = |count| {
        let body = repeated(count, |index| format!("f32 %{index} = fneg 1u"));
        let text = format!("{LIBRARY}decl_function void @f() {{\n{body}return\n}}");
        validate_on_a_small_stack(&text, Env::Universal)
    };
    assert_eq!(rules(&faulty(10_000)), BTreeSet::from(["operand-type"]));
    let findings = faulty(10_123);
    assert_eq!(findings.len(), 10_001);
    assert_eq!(
        findings[10_000].to_string(),
        "[too-many-findings] 123 more are not listed; the limit is 10000"
    );
}

#[test]
fn constructs_nest_without_bound() {
    const DEPTH: usize = 5000;
    let text = format!(
        "{LIBRARY}decl_function void @f(bool %c) {{\n br h0\n{}block h{DEPTH}:\n br m{}\n{}block m0:\n return\n }}",
        repeated(DEPTH, |level| format!(
            "block h{level}:\n selection_merge m{level}, None\n br_if %c, h{}, m{level}",
            level + 1
        )),
        DEPTH - 1,
        repeated(DEPTH - 1, |up| format!(
            "block m{}:\n br m{}",
            DEPTH - 1 - up,
            DEPTH - 2 - up
        )),
    );
    assert_eq!(validate_on_a_small_stack(&text, Env::Universal), []);
}

/// Points one operand of `user` at something else of its kind.
fn scramble(module: &mut Module, user: Value, mut pick: impl FnMut(usize) -> usize) {
    let function = module.function_of(module.block_of(user).unwrap());
    let index = pick(module.operands(user).len().max(1));
    let others: Vec<Operand> = match module.operands(user).get(index) {
        Some(Operand::Value(_)) => module
            .globals()
            .chain(module.code(function))
            .map(Operand::from)
            .collect(),
        Some(Operand::Block(_)) => module.blocks(function).map(Operand::from).collect(),
        Some(Operand::Function(_)) => module.functions().map(Operand::from).collect(),
        Some(Operand::Literal(_)) if module.op(user) != Op::Custom => {
            [0, 1, 3, 64, u32::MAX].map(Operand::from).to_vec()
        }
        _ => return,
    };
    // An edit that is refused leaves the module as it was, which serves as well.
    let _ = module.set_operand(user, index, others[pick(others.len())]);
}

#[test]
fn scrambled_samples_get_findings_that_point_into_them() {
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut seen = BTreeSet::new();
    for path in files("samples", "spv") {
        let mut module = sample(&path);
        let insts = code(&module);
        for env in [Env::Universal, Env::Vulkan, Env::OpenCl].repeat(8) {
            let mut pick = |count: usize| random.next_u32() as usize % count;
            for _ in 0..1 + insts.len() / 50 {
                scramble(&mut module, insts[pick(insts.len())], &mut pick);
            }
            for finding in validate(&module, env) {
                let home = finding.value().and_then(|value| module.block_of(value));
                assert!(
                    home.is_none_or(|block| finding.function() == Some(module.function_of(block))),
                    "{finding}"
                );
                seen.insert(finding.rule());
            }
        }
    }
    assert!(seen.len() > 30, "{seen:?}");
}

#[cfg(feature = "cli")]
#[test]
fn the_command_reports_each_file_and_fails_if_any_does() {
    use std::process::{Command, Stdio};
    let run = |arguments: &[&str], input: Stdio| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_nirpack"));
        let output = command
            .current_dir(in_project(""))
            .arg("validate")
            .args(arguments)
            .stdin(input)
            .output()
            .unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8(output.stdout).unwrap(),
            String::from_utf8(output.stderr).unwrap(),
        )
    };
    let summary = format!("{} valid, 0 invalid\n", files("samples", "spv").len());
    assert_eq!(
        run(&["samples"], Stdio::null()),
        (0, String::new(), summary)
    );

    let (status, out, err) = run(
        &[
            "tests/cases/validate/return.nir",
            "missing.spv",
            "samples/tiny.spv",
        ],
        Stdio::null(),
    );
    assert_eq!(
        (
            status,
            out.matches("tests/cases/validate/return.nir: [return] in f: ")
                .count()
        ),
        (1, 2),
        "{out}"
    );
    assert!(
        err.starts_with("nirpack: missing.spv: ")
            && err.ends_with("1 valid, 1 invalid, 1 unreadable\n"),
        "{err}"
    );

    let recursive = || {
        fs::File::open(in_project("tests/cases/validate/recursion.nir"))
            .unwrap()
            .into()
    };
    assert_eq!(run(&["-"], recursive()).0, 0);
    let (status, out, _) = run(&["-", "--env", "vulkan"], recursive());
    assert!(status == 1 && out.starts_with("-: [recursion]"), "{out}");
    assert_eq!(run(&["src/validate"], Stdio::null()).0, 1);
    assert_eq!(run(&["samples", "--env", "metal"], Stdio::null()).0, 2);
}
