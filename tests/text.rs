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

#[cfg(feature = "cli")]
mod command {
    use super::*;

    /// The status and the output of the command, run on these texts.
    fn run(name: &str, texts: &[&str]) -> (i32, String) {
        let (folder, mut command) = (
            tempfile::tempdir().unwrap(),
            std::process::Command::new(env!("CARGO_BIN_EXE_nirpack")),
        );
        command.current_dir(&folder).arg(name);
        for (text, file) in texts.iter().zip(["a.nir", "b.nir"]) {
            fs::write(folder.path().join(file), text).unwrap();
            command.arg(file);
        }
        let output = command.output().unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    }

    fn function(first: &str, operand: &str) -> String {
        let rest = chain(50, |this, last| {
            format!("f32 %{this} = fadd %{last}, %x\nbr next{this}\nblock next{this}:")
        });
        format!(
            "decl_function f32 @f(f32 %x) {{\n{first}\nf32 %0 = fabs %x\n{rest}return_value {operand}\n}}"
        )
    }

    fn changed_lines(old: &str, new: &str) -> Vec<String> {
        let (status, output) = run("diff", &[old, new]);
        assert_eq!(status, 1);
        assert!(output.starts_with("--- a.nir\n+++ b.nir\n@@"), "{output}");
        output
            .lines()
            .skip(2)
            .filter(|line| line.starts_with(['+', '-']))
            .map(str::to_owned)
            .collect()
    }

    #[test]
    fn print_writes_the_text() {
        let text = function("", "%50");
        assert_eq!(run("print", &[&text]), (0, print(&parse(&text).unwrap())));
    }

    fn with_ids(bytes: &[u8]) -> String {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_nirpack"));
        let output = command
            .args(["print", "--ids"])
            .arg(file.path())
            .output()
            .unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stdout).unwrap()
    }

    #[test]
    fn ids_are_those_of_the_spirv_and_the_text_still_parses() {
        use nirpack::spirv::{export, import, to_blob};
        for sample in files(&in_project("samples"), "spv") {
            let spirv = fs::read(&sample).unwrap();
            assert_eq!(
                parse(&with_ids(&spirv)).unwrap(),
                import(&spirv).unwrap(),
                "{sample:?}"
            );
        }
        let spirv = fs::read(in_project("samples/debug-lines.spv")).unwrap();
        let text = with_ids(&spirv);
        // As `spirv-dis --raw-id` numbers them.
        for (statement, id) in [
            ("struct $gl_PerVertex", "/* id 67 */"),
            ("vec3 @position", "/* id 42 */"),
            ("%phase /* id 11 */", "/* id 12 */"),
            ("block b4:", "/* id 35 */"),
            ("= fsin", "/* id 22 */"),
            ("deref_struct", "/* id 78 */"),
            ("is f32", "// id 8 "),
        ] {
            let is_it = |line: &&str| line.contains(statement) && line.contains(id);
            assert_eq!(text.lines().filter(is_it).count(), 1, "{statement}");
        }
        assert_eq!(with_ids(&to_blob(&spirv).unwrap()), text);

        let module = import(&spirv).unwrap();
        let exported = with_ids(bytemuck::cast_slice(&export(&module).unwrap()));
        assert_ne!(exported, text);
        assert_eq!(with_ids(&nirpack::encode(&module).unwrap()), exported);
    }

    #[test]
    fn diff_shows_only_what_changed() {
        let old = function("", "%50");
        for line in ["f32 %new = fabs %x", "f32 %new = fneg %x"] {
            assert_eq!(
                changed_lines(&old, &function(line, "%50")),
                [format!("+    {}", line.replace("new", "51"))]
            );
        }
        assert_eq!(
            changed_lines(&old, &function("br more\nblock more:", "%50")).len(),
            2
        );
        assert_eq!(
            changed_lines(&old, &function("", "%49")),
            ["-    return_value %50", "+    return_value %49"]
        );
    }

    #[test]
    fn diff_tells_equal_from_unreadable() {
        let text = function("", "%50");
        assert_eq!(
            run("diff", &[&text, &text.replace("next", "other")]),
            (0, String::new())
        );
        let (status, message) = run("diff", &[&text, "oops"]);
        assert!(
            status == 2 && message.contains("b.nir: line 1, column 1"),
            "{message}"
        );
    }
}
