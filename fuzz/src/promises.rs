//! What holds for every module that a reader accepts, however ill-typed.

use crate::errors::tolerate;
use nirpack::ErrorKind::{Invalid, Limit, Malformed, Unsupported};
use nirpack::analysis::{PostDominators, TypeLayouts};
use nirpack::ir::{Builder, Cfg, Copier, Dominators, Evaluator, Frontiers, Loops, Scalar, Uses};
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
    change(module);

    let findings = [Env::Vulkan, Env::OpenCl].map(|env| validate(module, env));
    let reflection = tolerate(&[Limit], reflect::reflect(module));
    black_box(format!("{findings:?} {reflection:?}"));

    // Code that reads a debug instruction's result cannot do without it.
    if tolerate(&[Invalid], compact.strip()).is_some() {
        check_blob(&compact);
    }
    check_export(module)
}

pub fn is_valid(module: &Module) -> bool {
    validate(module, Env::Universal).is_empty()
}

/// The IR holds more than SPIR-V can, which is `Unsupported`. It also holds operands that break
/// SPIR-V's grammar where the validator does not look, and import refuses those. The `import` and
/// `generated` targets ask more of their modules.
fn check_export(module: &Module) -> Option<Vec<u32>> {
    let is_valid = is_valid(module);
    let refusals: &[_] = match is_valid {
        true => &[Unsupported, Limit],
        false => &[Unsupported, Limit, Invalid],
    };
    let words = tolerate(refusals, spirv::export(module))?;
    let back = spirv::import(bytemuck::cast_slice(&words));
    if let Some(back) = tolerate(&[Unsupported, Malformed], back)
        && is_valid
    {
        assert_settled(&back);
    }
    Some(words)
}

/// The whole-module passes may refuse an ill-typed module, and leave one that encodes.
fn change(module: &Module) {
    let mut changed = module.clone();
    let ids = module
        .globals()
        .filter_map(|value| module.data(value).spec_id());
    let settings = Vec::from_iter(ids.step_by(2).map(|id| (id, Scalar::Uint(1))));
    tolerate(&[Invalid], changed.specialize(&settings));
    changed.drop_unused_capabilities().expect("it compacts");
    module
        .functions()
        .try_for_each(|function| changed.sort_blocks(function))
        .expect("its blocks sort");
    encode(&changed).expect("it encodes once changed");

    let mut copy = Module::new();
    let (mut b, mut copier) = (
        Builder::new(&mut copy),
        Copier::new(module).expect("it compacts"),
    );
    let copied = module
        .functions()
        .try_for_each(|function| copier.function(&mut b, function).map(drop));
    if tolerate(&[Invalid], copied).is_some() {
        encode(b.module()).expect("its copy encodes");
        tolerate(&[Invalid], b.finish());
    }

    let mut linked = module.clone();
    let mut b = Builder::new(&mut linked);
    if tolerate(&[Invalid], b.link(module)).is_some() {
        encode(b.module()).expect("it encodes once linked");
    }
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
    let (uses, evaluator) = (Uses::new(module), Evaluator::with_defaults(module));
    let layouts = TypeLayouts::new(module);
    for ty in module.types() {
        black_box((layouts.size(ty), layouts.alignment(ty)));
        black_box((layouts.array_stride(ty), layouts.member(ty, 1)));
    }
    for function in module.functions() {
        let cfg = Cfg::new(module, function);
        let dominators = Dominators::new(&cfg);
        black_box((
            Frontiers::new(&cfg, &dominators),
            Loops::new(module, function),
            PostDominators::new(&cfg),
        ));
        for block in module.blocks(function) {
            black_box((dominators.immediate(block), module.merge(block)));
            for value in module.insts(block) {
                assert_eq!(module.block_of(value), Some(block));
                assert!(module.sources(value).all(|source| uses.is_used(source)));
                black_box((module.has_side_effects(value), module.deref_root(value)));
                black_box((
                    module.can_reorder(value),
                    evaluator.scalar(value, &[]),
                    evaluator.scalar(value, &[1]),
                ));
                black_box((module.saturate_source(value), module.tex(value)));
                black_box((module.can_speculate(value), module.is_convergent(value)));
                if let Some(op) = module.custom_op(value) {
                    black_box((op.result_pattern(), op.source_patterns().count()));
                    for name in op.indices() {
                        black_box(module.custom_index(value, &name));
                    }
                }
            }
        }
    }
}

/// Imports `words`, the export of `origin`.
pub fn reimport(words: &[u32], origin: &Module) -> Module {
    let module = import_export_of(origin, words);
    assert_settled(&module);
    module
}

/// `module` was imported from an export. That lowered what SPIR-V lacks and put the declarations in
/// order, so a further round changes nothing.
fn assert_settled(module: &Module) {
    let words = spirv::export(module).unwrap();
    assert_same(&import_export_of(module, &words), module);
}

fn import_export_of(origin: &Module, words: &[u32]) -> Module {
    let imported = spirv::import(bytemuck::cast_slice(words));
    imported.unwrap_or_else(|error| panic!("{error} in the export of:\n{origin}"))
}
