//! Texts of modules whose one buffer has a type of extreme shape.
#![allow(dead_code)]

pub const MAIN: &str = "memory_model Logical, GLSL450\n entry_point GLCompute, @main, \"main\"\n";

pub fn repeated(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

pub fn function(name: &str, params: &str, body: &str) -> String {
    format!("decl_function void @{name}({params}) {{\n{body}\nreturn\n}}\n")
}

/// A function `main` that loads one buffer of type `ty`.
pub fn buffer(ty: &str) -> String {
    format!("decl_var ubo {ty} @0\n") + &function("main", "", &format!("{ty} %0 = load_deref @0"))
}

/// Arrays that nest as deep as types may.
pub fn deep_arrays() -> String {
    let arrays = repeated(1022, |inner| {
        format!("type ${} = array<${inner}, 2>", inner + 1)
    });
    format!("{MAIN}type $0 = u32\n{arrays}{}", buffer("$1022"))
}

/// A block whose many members are of one struct. That, its member and the entry point have `name`.
pub fn shared_struct(name: &str, members: usize) -> String {
    format!(
        "memory_model Logical, GLSL450
        entry_point GLCompute, @main, \"{name}\"
        struct $0 [name=\"{name}\"] {{ u32 [name=\"{name}\"] }}
        struct $1 {{ {} }}\n{}",
        "$0\n".repeat(members),
        buffer("$1")
    )
}
