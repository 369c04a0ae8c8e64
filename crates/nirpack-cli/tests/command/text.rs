//! `print` and `diff`.

use crate::common::in_project;
use crate::files;
use nirpack::text::{parse, print};
use std::fs;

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
    let rest = crate::shapes::each(50, |last| {
        let this = last + 1;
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
    for sample in files("samples", "spv") {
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
