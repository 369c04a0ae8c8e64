//! The text form: file cases, samples, the reference's examples, and inputs of extreme shape.
#![cfg(all(feature = "text", feature = "spirv"))]

use nirpack::text::{parse, print};
use nirpack::{ErrorKind, Module};
use std::fs;
use std::path::{Path, PathBuf};

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter();
    let paths = entries.map(|entry| entry.unwrap().into_path());
    let paths: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .collect();
    assert!(
        !paths.is_empty(),
        "no .{extension} file in {}",
        folder.display()
    );
    paths
}

#[track_caller]
fn check_round_trip(module: &Module, what: impl std::fmt::Debug) -> String {
    let text = print(module);
    let back = parse(&text).unwrap_or_else(|error| panic!("{what:?}: {error}"));
    assert_eq!(print(&back), text, "{what:?}");
    assert!(
        back == *module,
        "{what:?} prints the same, and differs:\n{text}"
    );
    text
}

/// `SPIRV_CORPUS` names a folder of further modules.
#[test]
fn every_sample_survives() {
    let folders = [in_project("samples")]
        .into_iter()
        .chain(std::env::var_os("SPIRV_CORPUS").map(PathBuf::from));
    for path in folders.flat_map(|folder| files(&folder, "spv")) {
        let module = nirpack::spirv::import(&fs::read(&path).unwrap());
        check_round_trip(
            &module.unwrap_or_else(|error| panic!("{path:?}: {error}")),
            &path,
        );
    }
}

/// What a text parses to, printed, or its error.
fn outcome(text: &str, path: &Path) -> String {
    match parse(text) {
        Ok(module) => check_round_trip(&module, path),
        Err(error) => format!("{error:?}\n"),
    }
}

/// Each `NAME.nir` has its outcome in `NAME.out`. `BLESS=1` rewrites those.
#[test]
fn cases_give_their_outcomes_however_they_are_saved() {
    for path in files(&in_project("tests/cases/text"), "nir") {
        let text = fs::read_to_string(&path).unwrap();
        assert_eq!(
            parse(&text).is_err(),
            path.parent().unwrap().ends_with("errors"),
            "{path:?}: {:?}",
            parse(&text)
        );
        if std::env::var_os("BLESS").is_some() {
            fs::write(path.with_extension("out"), outcome(&text, &path)).unwrap();
        }
        let expected = fs::read_to_string(path.with_extension("out")).unwrap();
        let saved = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\u{feff}{}", text.trim_end()),
        ];
        for text in saved.iter().chain([&text]) {
            assert_eq!(outcome(text, &path), expected, "{path:?}");
        }
    }
}

#[test]
fn the_references_examples_parse_and_its_first_prints_as_written() {
    let reference = fs::read_to_string(in_project("docs/ir.md")).unwrap();
    let examples: Vec<&str> = reference
        .split("```nir\n")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap())
        .collect();
    let printed: Vec<String> = examples
        .iter()
        .map(|text| check_round_trip(&parse(text).unwrap(), text))
        .collect();
    assert_eq!(printed[0], examples[0]);
}

fn on_a_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new()
        .stack_size(256 << 10)
        .spawn(test)
        .unwrap()
        .join()
        .unwrap();
}

/// The lines that `line` makes of each number up to `count`, and the one before it.
fn chain(count: usize, line: impl Fn(usize, usize) -> String) -> String {
    (1..=count)
        .map(|number| line(number, number - 1) + "\n")
        .collect()
}

fn nested_types(depth: usize) -> String {
    let types = chain(depth - 1, |this, last| {
        format!("type ${this} = function<${last}, ${last}>")
    });
    format!(
        "type $0 = f32\n{types}decl_function void @f() [type=${}]",
        depth - 1
    )
}

#[test]
fn output_is_in_proportion_to_the_module() {
    on_a_small_stack(|| {
        let long = format!("string !long = \"{}\"\n", "n".repeat(5000));
        let constants = chain(2000, |this, last| {
            format!("vec2 @{this} = const_composite @{last}, @{last}")
        });
        let derefs = chain(2000, |this, last| {
            format!("$p %{this} = deref_struct %{last}, 0 [name=!long, at=!long:1]")
        });
        for text in [
            nested_types(1024),
            format!("f32 @0 = const 1\n{constants}decl_var private vec2 @v = @2000"),
            format!(
                "{long}type $p = ptr<private, $s>\nstruct $s {{ f32 [name=!long] }}\n\
                 decl_function void @f($p %0) {{\n{derefs}return\n}}"
            ),
        ] {
            let printed = check_round_trip(&parse(&text).unwrap(), "a long chain");
            assert!(
                printed.len() < 12 * text.len(),
                "{} from {}",
                printed.len(),
                text.len()
            );
        }
    });
}

#[test]
fn deep_nesting_is_refused_at_a_line_with_a_short_message() {
    on_a_small_stack(|| {
        let in_place = |open: &str, close: &str, depth| {
            format!(
                "global custom \"x\", {}f32{}",
                open.repeat(depth),
                close.repeat(depth)
            )
        };
        assert!(parse(&in_place("runtime_array<", ">", 32)).is_ok());
        for (text, line) in [
            (nested_types(1025), 1025),
            (in_place("runtime_array<", ">", 100_000), 1),
            (in_place("type_opaque<", ">", 100_000), 1),
            (in_place("vec2(", ")", 100_000), 1),
        ] {
            let error = parse(&text).unwrap_err();
            assert_eq!(
                (error.kind(), error.line_column().unwrap().0),
                (ErrorKind::Limit, line),
                "{error}"
            );
            assert!(error.to_string().len() < 300, "{error}");
        }
    });
}

#[test]
fn an_error_escapes_the_line_that_it_quotes() {
    let error = parse("capability \u{1b}[2J\u{202e}")
        .unwrap_err()
        .to_string();
    assert!(
        error.ends_with(r"found `\x1b`, in: capability \x1b[2J\xe2\x80\xae"),
        "{error}"
    );
}
