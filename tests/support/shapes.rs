//! Modules that have very many of one thing, or two things that a careless walk would multiply.
//! `benches/shapes.rs` times the same ones.

use nirpack::validate::{Env, validate};
use nirpack::{Module, decode, encode, reflect, spirv, text};
use std::hint::black_box;

pub fn each(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| line(number) + "\n").collect()
}

/// A shader with `globals`, whose entry point runs `code`.
pub fn shader(globals: &str, code: &str) -> String {
    format!(
        "capability Shader \n memory_model Logical, GLSL450 \n entry_point Fragment, @main, \"main\"
         {globals} \n decl_function void @main() {{ \n {code} \n return \n }}"
    )
}

/// `first`, then `count` of `next`, in which `#` counts from 1 and `^` is the number before it.
fn chain(first: &str, count: usize, next: &str) -> String {
    let link = |n: usize| {
        next.replace('#', &(n + 1).to_string())
            .replace('^', &n.to_string())
    };
    format!("{first}\n{}", each(count, link))
}

/// Gives the text of a module with this many of its thing.
type Shape = fn(usize) -> String;

pub const SHAPES: &[(&str, Shape)] = &[
    ("code", |n| {
        shader("", &chain("u32 %0 = mov 1u", n, "u32 %# = iadd %^, #u"))
    }),
    ("names and lines", |n| {
        shader(
            "",
            &chain("", n, "u32 %# = mov 1u [name=\"x#\", at=\"file#\":#]"),
        )
    }),
    ("nested selections", |n| {
        let down = chain(
            "br d0",
            n,
            "block d^: \n selection_merge m^, None \n br_if true, d#, m^",
        );
        let up = each(n, |at| format!("br m{0} \n block m{0}:", n - 1 - at));
        shader("", &format!("{down} block d{n}: \n {up}"))
    }),
    ("switch and phi", |n| {
        let cases = each(n, |at| format!("{at}: b{at},"));
        let blocks = each(n, |at| format!("block b{at}: \n br end"));
        let sources = each(n, |at| format!("b{at}: {at}u,"));
        let start =
            format!("block b: \n selection_merge end, None \n switch 0u, end, {cases} {n}: end");
        shader(
            "",
            &format!("{start} \n {blocks} block end: \n u32 %0 = phi {sources} b: 0u"),
        )
    }),
    ("calls", |n| {
        let next = "decl_function void @#() { \n void %0 = call @^ \n return \n }";
        let functions = chain("decl_function void @0() { return }", n, next);
        shader(&functions, &format!("void %0 = call @{n}"))
    }),
    ("entry points", |n| {
        let next = "decl_var shader_out f32 @v# [location=#]
            entry_point Fragment, @#, \"main#\", @v# \n execution_mode @#, OriginUpperLeft
            decl_function void @#() { \n store_deref @v#, 1.0 \n return \n }";
        shader(&chain("", n, next), "")
    }),
    ("members", |n| {
        let members = each(n, |at| format!("f32 m{at} [offset={}]", 4 * at));
        let block = format!(
            "struct $S [block] {{ {members} }} \n decl_var ubo $S @s [descriptor_set=0, binding=0]"
        );
        shader(
            &block,
            &chain("", n, "ptr<ubo, f32> %# = deref_struct @s, ^"),
        )
    }),
    ("constant chain", |n| {
        shader(
            &chain(
                "spec u32 @0 = const 1 [spec_id=0]",
                n,
                "spec u32 @# = iadd @^, @^",
            ),
            "",
        )
    }),
    ("deref chain", |n| {
        let (first, next) = (
            "decl_var function u32 %0",
            "ptr<function, u32> %# = deref_ptr_as_array %^, 0u",
        );
        shader("", &chain(first, n, next))
    }),
    ("pointer ring", |n| {
        let next =
            "type $p^ = ptr<physical_ssbo, $s#> [forward] \n struct $s^ { $p^ next [offset=0] }";
        shader(
            &chain(&format!("struct $s{n} {{ $p0 next [offset=0] }}"), n, next),
            "",
        )
    }),
    ("decorations", |n| {
        let list = each(n, |at| {
            format!("decorate({}), name=\"x{at}\",", 100_000 - at)
        });
        shader("", &format!("u32 %0 = mov 1u [{list}]"))
    }),
    ("debug instructions", |n| {
        let next = "global void @# = extended !set, 1, @^, \"text#\"";
        let first = "string !set = \"NonSemantic.Test\" \n global void @0 = extended !set, 0";
        shader(&chain(first, n, next), "")
    }),
    ("types before a constant", |n| {
        let types = each(n, |at| format!("type_pipe<{at}>,"));
        let constant = format!("spec u32 @0 = spirv_access_chain {types} u32");
        shader(
            &format!("{constant} \n execution_mode @main, LocalSizeId, @0, @0, @0"),
            "",
        )
    }),
    ("wildcard copies", |n| {
        let start = "decl_var function array<f32, 4> %a \n ptr<function, f32> %all = deref_array_wildcard %a";
        shader("", &chain(start, n, "copy_deref %all, %all"))
    }),
    ("strided casts", |n| {
        let capabilities = each(n, |at| format!("capability {}", 100_000 + at));
        let cast = "ptr<global, u32> %0 = deref_cast u64(16), 8, 8, 0";
        let steps = chain(cast, n, "ptr<global, u32> %# = deref_ptr_as_array %^, 1i");
        shader(&format!("capability Kernel \n {capabilities}"), &steps)
    }),
    ("conditional discards", |n| {
        shader("", &chain("", n, "discard_if true"))
    }),
];

/// Runs every reader and writer on the module that `source` spells, each through `measure`.
pub fn run_stages(source: &str, mut measure: impl FnMut(&'static str, &dyn Fn())) {
    let module: Module = source.parse().unwrap();
    let (blob, words) = (encode(&module).unwrap(), spirv::export(&module).unwrap());
    let bytes: &[u8] = bytemuck::cast_slice(&words);
    assert!(decode(&blob).unwrap() == module);
    measure("parse", &|| drop(text::parse(source).unwrap()));
    measure("print", &|| drop(black_box(text::print(&module))));
    measure("encode", &|| drop(encode(&module).unwrap()));
    measure("decode", &|| drop(decode(&blob).unwrap()));
    measure("export", &|| drop(spirv::export(&module).unwrap()));
    measure("import", &|| drop(spirv::import(bytes).unwrap()));
    let exact = spirv::to_blob(bytes).unwrap();
    assert!(spirv::from_blob(&exact).unwrap() == words);
    measure("to_blob", &|| drop(spirv::to_blob(bytes).unwrap()));
    measure("load", &|| drop(spirv::from_blob(&exact).unwrap()));
    measure("strip", &|| module.clone().strip().unwrap());
    measure("validate", &|| {
        drop(black_box(validate(&module, Env::Vulkan)))
    });
    measure("reflect", &|| drop(reflect::reflect(&module).unwrap()));
}
