//! What holds for every module that a reader accepts, however ill-typed.

use nirpack::ir::{Cfg, Dominators, Uses};
use nirpack::validate::{Env, validate};
use nirpack::{Module, decode, encode, reflect, spirv, text};
use std::hint::black_box;

#[track_caller]
pub fn assert_same(found: &Module, wanted: &Module) {
    assert!(found == wanted, "found:\n{found}\nwanted:\n{wanted}");
}

/// Both are the same module, or both are errors of one kind.
#[track_caller]
pub fn assert_agree(found: nirpack::Result<Module>, wanted: nirpack::Result<Module>) {
    match (found, wanted) {
        (Ok(found), Ok(wanted)) => assert_same(&found, &wanted),
        (Err(found), Err(wanted)) => assert_eq!(found.kind(), wanted.kind(), "{found}; {wanted}"),
        (found, wanted) => panic!("found {found:?}, wanted {wanted:?}"),
    }
}

/// Sends `module` through every consumer, and gives its SPIR-V if it has any.
pub fn check(module: &Module) -> Option<Vec<u32>> {
    let mut compact = module.clone();
    compact.compact().expect("it compacts");
    check_blob(module);
    check_text(module, &encode(&compact).expect("it encodes once compact"));
    analyse(module);

    let findings = [Env::Universal, Env::Vulkan, Env::OpenCl].map(|env| validate(module, env));
    black_box(format!("{findings:?} {:?}", reflect::reflect(module)));

    // Code that reads a debug instruction's result cannot do without it.
    if compact.strip().is_ok() {
        check_blob(&compact);
    }
    spirv::export(module).ok()
}

fn check_blob(module: &Module) {
    let blob = encode(module).expect("it encodes");
    let back = decode(&blob).expect("its blob decodes");
    assert_same(&back, module);
    assert!(encode(&back).expect("it encodes again") == blob);
}

fn check_text(module: &Module, canonical_blob: &[u8]) {
    let printed = text::print(module);
    let parsed = text::parse(&printed).unwrap_or_else(|error| panic!("{error} in:\n{printed}"));
    assert_same(&parsed, module);
    assert!(encode(&parsed).expect("its text encodes") == canonical_blob);
}

fn analyse(module: &Module) {
    let uses = Uses::new(module);
    for function in module.functions() {
        let dominators = Dominators::new(&Cfg::new(module, function));
        for block in module.blocks(function) {
            black_box((dominators.immediate(block), module.merge(block)));
            for value in module.insts(block) {
                assert_eq!(module.block_of(value), Some(block));
                assert!(module.sources(value).all(|source| uses.is_used(source)));
                black_box((module.has_side_effects(value), module.deref_root(value)));
                black_box((module.saturate_source(value), module.tex(value)));
            }
        }
    }
}

/// Imports `words`, the export of `origin`. That export lowered what SPIR-V lacks and put the
/// declarations in order, so a further round changes nothing.
pub fn reimport(words: &[u32], origin: &Module) -> Module {
    let import = |words: &[u32]| {
        let imported = spirv::import(bytemuck::cast_slice(words));
        imported.unwrap_or_else(|error| panic!("{error} in the export of:\n{origin}"))
    };
    let module = import(words);
    assert_same(&import(&spirv::export(&module).unwrap()), &module);
    module
}
