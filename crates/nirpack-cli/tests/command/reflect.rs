//! `reflect`.

use crate::common::in_project as path;
use crate::files;
use crate::nested_buffers::{deep_arrays, shared_struct};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Output;
use tempfile::NamedTempFile;

fn spirv_files() -> Vec<PathBuf> {
    [files("samples", "spv"), files("tests/cases/reflect", "spv")].concat()
}

fn run(file: &Path, flags: &[&str]) -> Output {
    crate::in_the_checkout()
        .arg("reflect")
        .arg(file)
        .args(flags)
        .output()
        .unwrap()
}

fn stdout(file: &Path, flags: &[&str]) -> String {
    let output = run(file, flags);
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

fn file_of(bytes: impl AsRef<[u8]>) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    file
}

fn spirv_of(text: &str) -> Vec<u8> {
    let words = nirpack::spirv::export(&text.parse().unwrap()).unwrap();
    bytemuck::cast_slice(&words).to_vec()
}

/// Holds `found` against a file. `BLESS=1` rewrites the file.
fn assert_matches(expected: &Path, found: &str) {
    if std::env::var_os("BLESS").is_some() {
        fs::write(expected, found).unwrap();
    }
    let text = fs::read_to_string(expected).unwrap().replace("\r\n", "\n");
    assert_eq!(found, text, "{expected:?}");
}

fn against_device(description: &str, flags: &[&str]) -> Output {
    let device = file_of(description);
    run(
        &path("samples/hlsl.spv"),
        &[&["--device", device.path().to_str().unwrap()], flags].concat(),
    )
}

fn modules() -> impl Iterator<Item = PathBuf> {
    spirv_files()
        .into_iter()
        .chain([path("tests/cases/reflect/edges.nir")])
}

/// Keys may be added to a `.json`; nothing else in one may change.
#[test]
fn output_matches_the_files_beside_the_cases() {
    let mut compared = 0;
    for file in modules().filter(|file| file.starts_with(path("tests"))) {
        for (extension, flags) in [("txt", &[][..]), ("json", &["--json"])] {
            let expected = file.with_extension(extension);
            if expected.exists() {
                assert_matches(&expected, &stdout(&file, flags));
                compared += 1;
            }
        }
    }
    assert_eq!(compared, 13);
}

/// Notes the kind of value at each path in `value`. Paths that hold one sort of object share a name.
fn note_kinds(value: &Value, at: &str, kinds: &mut BTreeMap<String, BTreeSet<&str>>) {
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "bool",
        Value::Number(number) if number.is_f64() => "float",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(items) => {
            items
                .iter()
                .for_each(|item| note_kinds(item, &format!("{at}[]"), kinds));
            "list"
        }
        Value::Object(fields) => {
            let key = at.rsplit('.').next().unwrap();
            let sort = match key {
                "bindings[]" | "unused_bindings[]" => "binding",
                "inputs[]" | "outputs[]" => "interface_variable",
                "push_constants[]" | "shader_records[]" | "unused_push_constants[]" => {
                    "block_range"
                }
                _ if key.ends_with("_word") => "word_offset",
                "workgroup_size" | "workgroup_size_hint" => "workgroup_size",
                "declared_access" | "used_access" => "access",
                "count" | "length" | "size[]" => "amount",
                "members[]" => at,
                _ => key,
            };
            for (key, field) in fields {
                note_kinds(field, &format!("{}.{key}", sort.replace("[]", "")), kinds);
            }
            "object"
        }
    };
    kinds.entry(at.into()).or_default().insert(kind);
}

/// The file lists every key, with the kinds of value seen at it. Nothing may leave the file.
#[test]
fn the_json_keeps_its_shape_and_the_manual_has_every_key() {
    let lacking = against_device(r#"{"version": "1.0"}"#, &["--json"]).stdout;
    let documents = modules().map(|file| stdout(&file, &["--json"]).into_bytes());
    let mut kinds = BTreeMap::new();
    for document in documents.chain([lacking]) {
        note_kinds(
            &serde_json::from_slice(&document).unwrap(),
            "document",
            &mut kinds,
        );
    }
    let manual = fs::read_to_string(path("docs/reflection.md")).unwrap();
    let mut shape = String::new();
    for (at, kinds) in kinds.into_iter().filter(|(at, _)| at != "document") {
        let key = at.rsplit('.').next().unwrap().replace("[]", "");
        assert!(
            manual.contains(&format!("`{key}`")),
            "{at} is not in the manual"
        );
        shape += &format!("{at}: {}\n", Vec::from_iter(kinds).join(" | "));
    }
    assert_matches(&path("tests/cases/reflect/json.shape"), &shape);
}

#[test]
fn standard_input_cannot_be_read_twice() {
    let output = run(Path::new("-"), &["--device", "-"]);
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(1) && error.contains("cannot both"),
        "{error}"
    );
}

#[test]
fn output_is_in_proportion_to_the_module() {
    let graphs = fs::read(path("tests/cases/reflect/graphs.spv")).unwrap();
    for bytes in [
        graphs,
        spirv_of(&deep_arrays()),
        spirv_of(&shared_struct(&"n".repeat(50_000), 5_000)),
    ] {
        for flags in [&[][..], &["--json"]] {
            let written = stdout(file_of(&bytes).path(), flags).len();
            assert!(
                written < 30 * bytes.len(),
                "{written} bytes from {}",
                bytes.len()
            );
        }
    }
}

#[test]
fn names_cannot_steer_the_terminal() {
    let name = "a\x1b[2J\nb\u{202e}";
    let file = file_of(spirv_of(&shared_struct(r"a\x1b[2J\nb\xe2\x80\xae", 2)));
    let table = stdout(file.path(), &[]);
    assert_eq!(
        table.matches(r"a\u{1b}[2J\nb\u{202e}").count(),
        5,
        "{table}"
    );
    assert!(table.is_ascii() && !table.contains('\x1b'));
    let json = stdout(file.path(), &["--json"]);
    assert!(json.is_ascii() && !json.contains('\x1b'));
    let document: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(document["entry_points"][0]["name"], name);
}

#[test]
fn a_blob_of_ir_reflects_as_its_spirv_does_but_for_the_offsets() {
    for file in spirv_files() {
        let module = nirpack::spirv::import(&fs::read(&file).unwrap()).unwrap();
        assert_eq!(
            stdout(file_of(nirpack::encode(&module).unwrap()).path(), &[]),
            stdout(&file, &[]).split("\nWord offsets\n").next().unwrap(),
            "{file:?}"
        );
    }
}

#[test]
fn requirements_describe_a_device_that_suffices() {
    let document: Value =
        serde_json::from_str(&stdout(&path("samples/hlsl.spv"), &["--json"])).unwrap();
    assert_eq!(document["missing"], Value::Null);
    let as_windows_saves_it =
        format!("\u{feff}{:#}\n", document["requirements"]).replace('\n', "\r\n");
    let output = against_device(&as_windows_saves_it, &[]);
    assert!(
        output.status.success()
            && output.stdout.ends_with(
                b"address width.\nIts limits, formats and other features were not checked.\n"
            )
    );
}

#[test]
fn a_device_in_utf_16_is_named_as_that() {
    let units = "\u{feff}{\"version\": \"1.3\"}".encode_utf16();
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let device = file_of(Vec::from_iter(units.clone().flat_map(order)));
        let flags = ["--device", device.path().to_str().unwrap()];
        let output = run(&path("samples/tiny.spv"), &flags);
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1));
        assert!(
            message.contains("UTF-16") && message.contains("save it as UTF-8"),
            "{message}"
        );
    }
}

#[test]
fn a_device_that_lacks_something_fails() {
    let device = r#"{"version": "1.0", "capabilities": ["Matrix", "99999"]}"#;
    let [table, document] = [&[][..], &["--json"]].map(|flags| against_device(device, flags));
    assert_eq!([table.status.code(), document.status.code()], [Some(1); 2]);
    let lacks = "The device lacks\n  SPIR-V 1.3\n  capability Shader\n  extension SPV_GOOGLE_hlsl_functionality1\n";
    assert!(table.stdout.ends_with(lacks.as_bytes()));
    let expected = json!([
        {"kind": "version", "needed": "1.3"},
        {"kind": "capability", "needed": "Shader"},
        {"kind": "extension", "needed": "SPV_GOOGLE_hlsl_functionality1"},
    ]);
    assert_eq!(
        serde_json::from_slice::<Value>(&document.stdout).unwrap()["missing"],
        expected
    );
}

#[test]
fn a_bad_device_file_says_what_is_wrong() {
    let cases = [
        ("{\n,", "line 2"),
        ("[]", "expected a JSON object"),
        (r#"{"version": 1.3}"#, r#""version" must be a string"#),
        (
            r#"{"version": "1.3", "capabilites": []}"#,
            "unknown field `capabilites`",
        ),
        (
            r#"{"version": "1.3", "capabilities": ["Shadr"]}"#,
            r#"unknown capability "Shadr""#,
        ),
        (
            r#"{"version": "1.3", "extensions": "all"}"#,
            "expected a sequence at line 1",
        ),
        (r#"{"\u001b": 1}"#, r"unknown field `\u{1b}`"),
        ("{}", "missing field `version`"),
        (
            r#"{"version": "1.3", "address_bits": 48}"#,
            "32, 64 or null",
        ),
    ];
    for (description, message) in cases {
        let output = against_device(description, &[]);
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(1) && output.stdout.is_empty() && error.contains(message),
            "{error}"
        );
    }
}

fn json_of(file: &Path, flags: &[&str]) -> Value {
    serde_json::from_str(&stdout(file, &[flags, &["--json"]].concat())).unwrap()
}

#[test]
fn the_library_writes_the_commands_json() {
    let written = serde_json::to_value(
        nirpack::reflect::reflect_shader(&crate::common::sample("hlsl.spv")).unwrap(),
    )
    .unwrap();
    assert_eq!(written, json_of(&path("samples/hlsl.spv"), &[]));
}

#[test]
fn folders_and_archives_give_a_list() {
    let (folder, lighting) = (tempfile::tempdir().unwrap(), path("samples/lighting.spv"));
    let (copy, alone) = (folder.path().join("a.spv"), json_of(&lighting, &[]));
    fs::copy(&lighting, &copy).unwrap();
    let mut builder = nirpack::store::ArchiveBuilder::new();
    builder
        .add_spirv("lit\x1b", &fs::read(&lighting).unwrap())
        .unwrap();
    builder.add_bytes("notes", b"no shader").unwrap();
    let archive = file_of(builder.to_bytes().unwrap());

    let of_file = json!({"file": copy, "entry": null, "reflection": alone});
    let of_entry = json!({"file": archive.path(), "entry": "lit\x1b", "reflection": alone});
    assert_eq!(json_of(folder.path(), &[]), json!([of_file]));
    assert_eq!(json_of(archive.path(), &[]), json!([of_entry]));
    assert!(stdout(archive.path(), &[]).contains(": lit\\u{1b}\nSPIR-V 1.0\n"));

    // One that cannot be read fails the command, and spoils nothing else.
    let output = run(
        archive.path(),
        &["absent.spv", copy.to_str().unwrap(), "--json"],
    );
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(
        error.contains("absent.spv") && error.contains("1 other file passed over"),
        "{error}"
    );
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(
        serde_json::from_slice::<Value>(&output.stdout).unwrap(),
        json!([of_entry, of_file])
    );
}

#[test]
fn a_device_is_checked_against_every_shader() {
    let device = file_of(r#"{"version": "1.6", "capabilities": ["Shader", "MultiViewport"]}"#);
    let flags = [
        "tests/cases/reflect/plain.spv",
        "samples/tiny.spv",
        "--json",
        "--device",
        device.path().to_str().unwrap(),
    ];
    let output = run(&path("samples/tiny.spv"), &flags);
    let list: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
    let missing = Value::from_iter(
        list.iter()
            .map(|item| item["reflection"]["missing"].clone()),
    );
    assert_eq!(
        missing,
        json!([[], [{"kind": "capability", "needed": "Geometry"}], []])
    );
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn stages_merge_into_a_layout_or_name_their_files() {
    let vertex = path("samples/skinning.spv");
    let layout = json_of(&vertex, &["samples/lighting.spv", "--layout"]);
    let camera = json!({
        "name": "camera", "set": 0, "binding": 0, "descriptor_type": "uniform_buffer", "count": 1,
        "mutable_types": [], "runtime_array": false, "specialized": false, "stages": 17,
    });
    assert_eq!(layout["bindings"][0], camera);
    assert_eq!(
        layout["push_constants"],
        json!({"stages": 16, "offset": 0, "size": 24})
    );
    let table = stdout(&vertex, &["samples/lighting.spv", "--layout"]);
    assert!(table.contains("1      Vertex, Fragment\n"), "{table}");
    let chosen = json_of(
        &path("tests/cases/reflect/entries.spv"),
        &["--layout", "--entry-point", "escaping"],
    );
    assert_eq!(chosen["bindings"].as_array().unwrap().len(), 2);

    let bindless = stdout(&path("tests/cases/reflect/mutable.spv"), &["--layout"]);
    assert!(
        bindless.contains("sampled_image or storage_buffer"),
        "{bindless}"
    );

    for (other, message) in [
        ("samples/histogram.spv", "histogram.spv: main"),
        (
            "samples/kernel.spv",
            "Kernel entry point \"samples/kernel.spv: ",
        ),
        ("--entry-point=mian", r#"no entry point is called "mian""#),
        ("absent.spv", "absent.spv"),
    ] {
        let output = run(&vertex, &[other, "--layout"]);
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(1) && output.stdout.is_empty() && error.contains(message),
            "{error}"
        );
    }
}

/// `value` without its word offsets, which stripping moves.
fn without_offsets(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(without_offsets).collect(),
        Value::Object(fields) => (fields.into_iter())
            .filter(|(key, _)| !key.ends_with("_word"))
            .map(|(key, field)| (key, without_offsets(field)))
            .collect(),
        other => other,
    }
}

#[test]
fn pack_keeps_names_only_beside_strip() {
    let pack = |flags: &[&str]| {
        let mut command = crate::in_the_checkout();
        command.args(["pack", "samples/lighting.spv", "-o", "-"]);
        command.args(flags).output().unwrap()
    };
    let kept = pack(&["--strip", "--keep-names"]).stdout;
    assert!(kept.len() < pack(&[]).stdout.len());
    assert_eq!(
        without_offsets(json_of(file_of(kept).path(), &[])),
        without_offsets(json_of(&path("samples/lighting.spv"), &[]))
    );
    assert_eq!(pack(&["--keep-names"]).status.code(), Some(2));
}

#[test]
fn set_gives_specialization_constants_values() {
    let file = file_of(spirv_of(
        r#"capability Shader
        memory_model Logical, GLSL450
        entry_point GLCompute, @main, "main"
        spec u32 @width = const 1 [spec_id=3]
        spec u32 @twice = imul @width, 2u
        spec uvec3 @size = const_composite @width, @twice, 1u [built_in=WorkgroupSize]
        decl_function void @main() {
            return
        }"#,
    ));
    let json: Value =
        serde_json::from_str(&stdout(file.path(), &["--json", "--set", "3=0x10"])).unwrap();
    let size = json["entry_points"][0]["workgroup_size"]["size"]
        .as_array()
        .unwrap();
    assert_eq!(
        Vec::from_iter(size.iter().map(|axis| axis["value"].as_u64().unwrap())),
        [16, 32, 1]
    );

    let other = path("samples/tiny.spv");
    let other = other.to_str().unwrap();
    assert!(run(file.path(), &[other, "--set", "3=8"]).status.success());
    for (flags, status, cause) in [
        (
            &["--set", "4=8"][..],
            1,
            "no specialization constant has the id 4",
        ),
        (
            &[other, "--set", "4=8"],
            1,
            "no shader has a specialization constant with the id 4",
        ),
        (&["--set", "3=true"], 1, "true cannot be written as u32"),
        (&["--set", "3"], 2, "ID=VALUE"),
    ] {
        let output = run(file.path(), flags);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(status) && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn one_id_is_a_bool_in_one_shader_and_a_length_in_another() {
    let [switch, count] = ["bool @on = const false", "u32 @count = const 2"].map(|constant| {
        file_of(spirv_of(&format!(
            "memory_model Logical, GLSL450\nspec {constant} [spec_id=0]"
        )))
    });
    let open_constants = |more: &[&str]| {
        let flags = [&[count.path().to_str().unwrap(), "--json"], more].concat();
        let json: Value = serde_json::from_str(&stdout(switch.path(), &flags)).unwrap();
        [0, 1].map(|shader| {
            json[shader]["reflection"]["spec_constants"]
                .as_array()
                .unwrap()
                .len()
        })
    };
    assert_eq!(open_constants(&["--set", "0=8"]), [1, 0]);
    assert_eq!(open_constants(&["--set", "0=true"]), [0, 1]);
    assert_eq!(open_constants(&["--set", "0=8", "--set", "0=true"]), [0, 0]);
    assert_eq!(open_constants(&["--freeze"]), [0, 0]);
    let output = run(
        switch.path(),
        &[count.path().to_str().unwrap(), "--set", "0=0.5"],
    );
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("0.5 cannot be written as bool"));
}
