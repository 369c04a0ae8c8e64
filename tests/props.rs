//! Properties of generated modules, and of damaged blobs and SPIR-V.
//!
//! `PROPTEST_CASES` and `PROPTEST_RNG_SEED` give a longer or another run.
#![cfg(all(
    feature = "proptest",
    feature = "spirv",
    feature = "validate",
    feature = "reflect",
    feature = "zstd"
))]

#[path = "support/checksum.rs"]
mod checksum;
#[path = "support/fallback.rs"]
mod fallback;
#[path = "../examples/optimize/passes/mod.rs"]
mod passes;

use checksum::reseal;
use nirpack::generate::{exportable_modules, modules};
use nirpack::ir::{Op, Value};
use nirpack::validate::{Env, validate};
use nirpack::{ErrorKind, Loader, Module, Stats, compress, decode, encode, reflect, spirv, text};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestCaseResult, TestError, TestRunner};
use std::sync::LazyLock;

const CHECKSUM_END: usize = 9;

static SAMPLES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let paths = std::fs::read_dir("samples")
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = paths
        .filter(|path| path.extension() == Some("spv".as_ref()))
        .collect();
    paths.sort();
    paths
        .iter()
        .map(|path| std::fs::read(path).unwrap())
        .collect()
});

static SAMPLE_BLOBS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    SAMPLES
        .iter()
        .map(|bytes| encode(&spirv::import(bytes).unwrap()).unwrap())
        .collect()
});

/// The macro lets the environment override the number of cases and the seed.
fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        failure_persistence: None,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    }
}

fn assert_same(found: &Module, wanted: &Module) -> TestCaseResult {
    prop_assert!(
        found == wanted,
        "found:\n{}\nwanted:\n{}",
        text::print(found),
        text::print(wanted)
    );
    Ok(())
}

fn assert_valid(module: &Module) -> TestCaseResult {
    let findings = validate(module, Env::Universal);
    prop_assert!(
        findings.is_empty(),
        "{findings:?} in:\n{}",
        text::print(module)
    );
    Ok(())
}

fn assert_survives_the_blob(module: &Module) -> TestCaseResult {
    let blob = encode(module)?;
    let back = decode(&blob)?;
    assert_same(&back, module)?;
    prop_assert!(encode(&back)? == blob);
    Ok(())
}

fn assert_survives_the_text(module: &Module) -> TestCaseResult {
    let printed = text::print(module);
    let parsed = text::parse(&printed)
        .map_err(|error| TestCaseError::fail(format!("{error} in:\n{printed}")))?;
    assert_same(&parsed, module)
}

fn spirv_bytes(module: &Module) -> nirpack::Result<Vec<u8>> {
    Ok(bytemuck::cast_slice(&spirv::export(module)?).to_vec())
}

/// What holds for whatever a reader accepts, valid or not.
fn assert_usable(module: &Module) -> TestCaseResult {
    // These may refuse the module, but not panic.
    let _ = (
        validate(module, Env::Vulkan),
        reflect::reflect(module),
        spirv::export(module),
    );
    assert_same(&decode(&encode(module)?)?, module)?;
    assert_survives_the_text(module)
}

#[derive(Clone, Debug)]
enum Damage {
    Set(u8),
    Add(i8),
    Flip(u8),
    CopyFrom(Index),
    Remove,
    Repeat,
    Cut,
}

fn damages() -> impl Strategy<Value = Vec<(Index, Damage)>> {
    let damage = prop_oneof![
        3 => any::<u8>().prop_map(Damage::Set),
        6 => prop_oneof![-3..0i8, 1..4i8].prop_map(Damage::Add),
        4 => (0..8u8).prop_map(Damage::Flip),
        4 => any::<Index>().prop_map(Damage::CopyFrom),
        1 => Just(Damage::Remove),
        1 => Just(Damage::Repeat),
        1 => Just(Damage::Cut),
    ];
    prop::collection::vec((any::<Index>(), damage), 1..3)
}

/// Damages the units of `unit` bytes from byte `start` on.
fn damaged(bytes: &[u8], start: usize, unit: usize, damages: &[(Index, Damage)]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for (place, damage) in damages {
        let units = (bytes.len() - start) / unit;
        if units == 0 {
            break;
        }
        let span = |place: &Index| {
            start + unit * place.index(units)..start + unit * (place.index(units) + 1)
        };
        let at = span(place).start;
        match damage {
            Damage::Set(byte) => bytes[at + usize::from(*byte) % unit] = *byte,
            Damage::Add(step) => bytes[at] = bytes[at].wrapping_add_signed(*step),
            Damage::Flip(bit) => bytes[at] ^= 1 << bit,
            Damage::CopyFrom(source) => bytes.copy_within(span(source), at),
            Damage::Remove => drop(bytes.drain(span(place))),
            Damage::Repeat => drop(bytes.splice(at..at, bytes[span(place)].to_vec())),
            Damage::Cut => bytes.truncate(at),
        }
    }
    bytes
}

/// The checksum is repaired, so that the damage reaches the decoder proper.
fn decode_damaged(blob: &[u8], damages: &[(Index, Damage)]) -> nirpack::Result<Module> {
    decode(&reseal(damaged(blob, CHECKSUM_END, 1, damages)))
}

fn check_damaged_blob(blob: &[u8], trials: &[Vec<(Index, Damage)>]) -> TestCaseResult {
    let mut accepted = trials
        .iter()
        .filter_map(|damages| decode_damaged(blob, damages).ok());
    accepted.try_for_each(|module| assert_usable(&module))
}

fn check_damaged_spirv(bytes: &[u8], trials: &[Vec<(Index, Damage)>]) -> TestCaseResult {
    let mut accepted = trials
        .iter()
        .filter_map(|damages| spirv::import(&damaged(bytes, 4, 4, damages)).ok());
    accepted.try_for_each(|module| assert_usable(&module))
}

fn assert_decodes_as_import(blob: &[u8], bytes: &[u8]) -> TestCaseResult {
    match (decode(blob), spirv::import(bytes)) {
        (Ok(found), Ok(wanted)) => assert_same(&found, &wanted)?,
        (found, wanted) => {
            let kind = |error: nirpack::Error| error.kind();
            prop_assert_eq!(found.err().map(kind), wanted.err().map(kind));
        }
    }
    Ok(())
}

/// If `to_blob` accepts `bytes`, they come back the same, and not thanks to the plain fallback.
fn check_exact(bytes: &[u8]) -> TestCaseResult {
    let blob = match spirv::to_blob(bytes) {
        Err(error) if error.kind() == ErrorKind::Malformed => return Ok(()),
        packed => packed?,
    };
    prop_assert!(bytemuck::cast_slice::<u32, u8>(&spirv::from_blob(&blob)?) == bytes);
    prop_assert!(!fallback::was_taken(&blob));
    let mut stats = Stats::new();
    stats.add_blob(&blob)?;
    let measured: u64 = stats.sections().iter().map(|share| share.bytes).sum();
    prop_assert_eq!(measured, blob.len() as u64);
    assert_decodes_as_import(&blob, bytes)
}

fn check_exact_when_damaged(bytes: &[u8], trials: &[Vec<(Index, Damage)>]) -> TestCaseResult {
    spirv::to_blob(bytes)?;
    check_exact(bytes)?;
    trials
        .iter()
        .try_for_each(|damages| check_exact(&damaged(bytes, 4, 4, damages)))
}

/// A library of any instructions, in which small numbers, and so ids, are likely.
fn any_instructions() -> impl Strategy<Value = Vec<u8>> {
    let opcode = prop_oneof![4 => 0..84u16, 2 => 0..420u16, 1 => any::<u16>()];
    // These would make most modules look cut short.
    let opcode = opcode.prop_filter("names or starts a function", |opcode| {
        ![15, 54, 57].contains(opcode)
    });
    let word = prop_oneof![8 => 0..24u32, 1 => 0..70_000u32, 1 => any::<u32>()];
    let instruction = (opcode, prop::collection::vec(word, 0..12));
    prop::collection::vec(instruction, 0..60).prop_map(|instructions| {
        let mut words = vec![
            0x0723_0203,
            0x1_0000,
            0,
            20,
            0,
            2 << 16 | 17,
            5,
            3 << 16 | 14,
            0,
            1,
        ];
        for (opcode, operands) in instructions {
            words.push((operands.len() as u32 + 1) << 16 | u32::from(opcode));
            words.extend(operands);
        }
        bytemuck::cast_slice(&words).to_vec()
    })
}

/// Whether the loader accepts a damaged blob. Buffers full of junk give what its own do.
fn check_damaged_words(blob: &[u8], damages: &[(Index, Damage)]) -> Result<bool, TestCaseError> {
    let (blob, mut loader) = (
        reseal(damaged(blob, CHECKSUM_END + 1, 1, damages)),
        Loader::new(),
    );
    let in_place = Loader::sizes(&blob).and_then(|sizes| {
        let (mut words, mut scratch) = (vec![!0; sizes.words], vec![!0; sizes.scratch]);
        Loader::spirv_into(&blob, &mut words, &mut scratch).map(<[u32]>::to_vec)
    });
    let loaded = loader.spirv(&blob).ok();
    prop_assert!(loaded == in_place.as_deref().ok());
    if let Some(words) = loaded {
        assert_decodes_as_import(&blob, bytemuck::cast_slice(words))?;
    }
    Ok(loaded.is_some())
}

/// Making a module costs more than refusing its bytes, so each is damaged in several ways.
fn trials() -> impl Strategy<Value = Vec<Vec<(Index, Damage)>>> {
    prop::collection::vec(damages(), 1..8)
}

fn samples() -> impl Strategy<Value = usize> {
    0..SAMPLES.len()
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn modules_are_valid_with_and_without_debug_information(mut module in modules()) {
        assert_valid(&module)?;
        module.strip()?;
        assert_valid(&module)?;
        assert_survives_the_blob(&module)?;
    }

    #[test]
    fn modules_survive_the_blob_and_compression(module in any::<Module>()) {
        assert_survives_the_blob(&module)?;
        assert_same(&decode(&compress(&encode(&module)?)?)?, &module)?;
    }

    #[test]
    fn modules_survive_the_text(module in modules()) {
        assert_survives_the_text(&module)?;
    }

    /// The first export lowers what SPIR-V lacks; after that nothing changes.
    #[test]
    fn modules_survive_spirv(module in exportable_modules()) {
        let imported = spirv::import(&spirv_bytes(&module)?)?;
        assert_valid(&imported)?;
        assert_same(&spirv::import(&spirv_bytes(&imported)?)?, &imported)?;
        prop_assert!(spirv::from_blob(&encode(&module)?)? == spirv::export(&module)?);
    }

    #[test]
    fn compacting_again_moves_nothing(mut module in modules()) {
        module.compact()?;
        let (blob, types) = (encode(&module)?, module.types());
        let values: Vec<Value> = module.globals().chain(code(&module)).collect();
        // An edit makes it do the work again.
        module.add_string("unused");
        let mapping = module.compact()?;
        prop_assert!(values.into_iter().all(|value| mapping.value(value) == Some(value)));
        prop_assert!(types.into_iter().all(|ty| mapping.ty(ty) == Some(ty)));
        prop_assert!(encode(&module)? == blob);
    }

    #[test]
    fn damaged_blobs_of_modules_are_refused_or_usable(module in modules(), trials in trials()) {
        check_damaged_blob(&encode(&module)?, &trials)?;
    }

    #[test]
    fn damaged_blobs_of_samples_are_refused_or_usable(sample in samples(), trials in trials()) {
        check_damaged_blob(&SAMPLE_BLOBS[sample], &trials)?;
    }

    #[test]
    fn damaged_spirv_of_modules_is_refused_or_usable(module in exportable_modules(), trials in trials()) {
        check_damaged_spirv(&spirv_bytes(&module)?, &trials)?;
    }

    #[test]
    fn damaged_spirv_of_samples_is_refused_or_usable(sample in samples(), trials in trials()) {
        check_damaged_spirv(&SAMPLES[sample], &trials)?;
    }

    #[test]
    fn spirv_of_modules_comes_back_the_same_however_damaged(module in exportable_modules(), trials in trials()) {
        check_exact_when_damaged(&spirv_bytes(&module)?, &trials)?;
    }

    #[test]
    fn samples_come_back_the_same_however_damaged(sample in samples(), trials in trials()) {
        check_exact_when_damaged(&SAMPLES[sample], &trials)?;
    }

    #[test]
    fn any_instructions_come_back_the_same(libraries in prop::collection::vec(any_instructions(), 4)) {
        libraries.iter().try_for_each(|bytes| check_exact(bytes))?;
    }

    #[test]
    fn damaged_blobs_of_spirv_load_alike_in_every_way(sample in samples(), trials in prop::collection::vec(damages(), 24)) {
        let blob = spirv::to_blob(&SAMPLES[sample])?;
        for damages in trials {
            check_damaged_words(&blob, &damages)?;
        }
    }

    #[cfg(feature = "arbitrary")]
    #[test]
    fn any_bytes_give_a_valid_module(
        bytes in prop::collection::vec(prop_oneof![any::<u8>(), prop::sample::select(&[0, 0x80, 0xfe][..])], 0..1_500),
    ) {
        use arbitrary::Unstructured;
        assert_valid(&arbitrary::Arbitrary::arbitrary_take_rest(Unstructured::new(&bytes))?)?;
        spirv::export(&nirpack::generate::arbitrary_exportable(&mut Unstructured::new(&bytes))?)?;
    }
}

fn code(module: &Module) -> impl Iterator<Item = Value> {
    module
        .functions()
        .flat_map(|function| module.code(function))
}

/// Otherwise the properties above would try only the checksum.
#[test]
fn some_damage_gets_past_the_decoder() {
    let mut runner = TestRunner::deterministic();
    let is_accepted = |blob: &&Vec<u8>| {
        let damages = damages().new_tree(&mut runner).unwrap().current();
        decode_damaged(blob, &damages).is_ok_and(|module| encode(&module).unwrap() != **blob)
    };
    let accepted = SAMPLE_BLOBS.iter().filter(is_accepted).count();
    assert!((1..SAMPLE_BLOBS.len()).contains(&accepted), "{accepted}");
}

#[test]
fn some_odd_input_gets_past_to_blob_and_the_loader() {
    let (mut runner, mut accepted) = (TestRunner::deterministic(), [0; 3]);
    for bytes in &*SAMPLES {
        let damages = damages().new_tree(&mut runner).unwrap().current();
        let library = any_instructions().new_tree(&mut runner).unwrap().current();
        accepted[0] += usize::from(spirv::to_blob(&damaged(bytes, 4, 4, &damages)).is_ok());
        accepted[1] += usize::from(spirv::to_blob(&library).is_ok());
        accepted[2] +=
            usize::from(check_damaged_words(&spirv::to_blob(bytes).unwrap(), &damages).unwrap());
    }
    assert!(
        accepted.iter().all(|&count| count > SAMPLES.len() / 8),
        "{accepted:?}"
    );
}

#[test]
fn a_failure_shrinks_to_a_few_instructions() {
    // Writing a result out takes three.
    for (op, most) in [
        (Op::FMul, 5),
        (Op::StoreDeref, 5),
        (Op::Txl, 8),
        (Op::Phi, 15),
    ] {
        let outcome = TestRunner::new(config(256)).run(&modules(), |module| {
            prop_assert!(code(&module).all(|value| module.op(value) != op));
            Ok(())
        });
        let Err(TestError::Fail(_, smallest)) = outcome else {
            panic!("no module has `{op}`");
        };
        assert_valid(&smallest).unwrap();
        assert!(
            code(&smallest).count() <= most,
            "{}",
            text::print(&smallest)
        );
    }
}

/// What makes a mistake in an inliner, or in a pass that promotes variables, show.
#[test]
fn generated_modules_have_what_passes_get_wrong() {
    use nirpack::ir::{Loops, OpKind};
    const MODULES: usize = 200;
    let mut runner = TestRunner::new(config(0));
    let [
        mut arithmetic,
        mut live,
        mut swappable,
        mut nested_stores,
        mut loop_returns,
    ] = [0; 5];
    for _ in 0..MODULES {
        let module = exportable_modules()
            .new_tree(&mut runner)
            .unwrap()
            .current();
        let mut reached = std::collections::HashSet::new();
        let mut waiting: Vec<Value> = code(&module)
            .filter(|&value| module.has_side_effects(value))
            .collect();
        while let Some(value) = waiting.pop() {
            waiting.extend(
                module
                    .sources(value)
                    .filter(|&source| reached.insert(source)),
            );
        }
        // A padded module has thousands of instructions that only make it large.
        let alu = code(&module).filter(|&value| module.op(value).kind() == OpKind::Alu);
        for value in alu.filter(|_| module.value_bound() < 2000) {
            (arithmetic, live) = (arithmetic + 1, live + usize::from(reached.contains(&value)));
        }
        let has_like_arguments = |call| {
            let arguments: Vec<Value> = module.sources(call).collect();
            module.op(call) == Op::Call
                && arguments.windows(2).any(|pair| {
                    pair[0] != pair[1] && module.type_of(pair[0]) == module.type_of(pair[1])
                })
        };
        swappable += usize::from(code(&module).any(has_like_arguments));
        let main = module.entry_points().next().unwrap().function;
        let (mut stores, mut returns) = (false, false);
        for function in module.functions() {
            let loops = Loops::new(&module, function);
            for value in module
                .blocks(function)
                .filter(|&block| loops.innermost(block).is_some())
                .flat_map(|block| module.insts(block))
            {
                let is_local = module
                    .sources(value)
                    .next()
                    .is_some_and(|to| !module.is_global(to) && module.op(to) == Op::DerefVar);
                stores |= module.op(value) == Op::StoreDeref && is_local;
                returns |=
                    function != main && matches!(module.op(value), Op::Return | Op::ReturnValue);
            }
        }
        (nested_stores, loop_returns) = (
            nested_stores + usize::from(stores),
            loop_returns + usize::from(returns),
        );

        let mut optimized =
            spirv::import(bytemuck::cast_slice(&spirv::export(&module).unwrap())).unwrap();
        passes::optimize(&mut optimized).unwrap_or_else(|error| panic!("{error}\n{module}"));
        assert_valid(&optimized).unwrap();
    }
    let counts = [swappable, nested_stores, loop_returns];
    println!("{live} of {arithmetic} live; {counts:?} of {MODULES}");
    assert!(live * 10 > arithmetic * 9 && counts.iter().all(|&count| count > MODULES / 10));
}
