//! SPIR-V.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use nirpack::ir::Op;
use nirpack::validate::{Env, validate};
use nirpack::{ErrorKind, Module, spirv};
use nirpack_fuzz::errors::{BAD_INPUT, tolerate};
use nirpack_fuzz::{mutate, promises, seeds, words};

/// The opcodes of the core instructions that compute or branch, sorted. None may come or go.
fn code(words: &[u32], except: &[u32]) -> Vec<u32> {
    let mut opcodes = words::opcodes(words);
    opcodes.retain(|opcode| matches!(opcode, 54..=70 | 77..=255) && !except.contains(opcode));
    opcodes.sort_unstable();
    opcodes
}

/// The opcodes that export adds to mend this module, if it is invalid in one of two ways.
fn mended(module: &Module) -> Vec<u32> {
    const ACCESS_CHAIN: u32 = 65;
    const SAMPLED_IMAGE: u32 = 86;
    let opcode = |user, source| match (module.op(user), module.op(source)) {
        (_, Op::SampledImage) if module.block_of(user) != module.block_of(source) => {
            Some(SAMPLED_IMAGE)
        }
        (Op::DerefPtrAsArray, Op::DerefArray)
            if module
                .data(module.type_of(source)?)
                .array_stride()
                .is_none() =>
        {
            Some(ACCESS_CHAIN)
        }
        _ => None,
    };
    let code = module
        .functions()
        .flat_map(|function| module.code(function));
    code.flat_map(|user| {
        module
            .sources(user)
            .filter_map(move |source| opcode(user, source))
    })
    .collect()
}

/// Whether import kept a malformed access chain or variable whole, because it named ids that were
/// not defined yet. Export puts them in order, and a second import then sees the fault.
fn has_hidden_fault(module: &Module) -> bool {
    let findings = validate(module, Env::Universal);
    (findings.iter()).any(|finding| matches!(finding.rule(), "deref-parent" | "variable"))
}

fuzz_target!(init: seeds::plant("import", seeds::files("spv")), |bytes: &[u8]| {
    let Some(module) = tolerate(BAD_INPUT, spirv::import(bytes)) else { return };
    let Some(words) = promises::check(&module) else {
        let error = spirv::export(&module).unwrap_err();
        assert!(error.kind() == ErrorKind::Unsupported, "{error:?} for:\n{module}");
        return assert!(!promises::is_valid(&module), "export refuses:\n{module}");
    };
    let [found, wanted] = [&words, &words::of(bytes)].map(|words| code(words, &mended(&module)));
    assert!(found == wanted, "other code comes out of:\n{module}");
    if !has_hidden_fault(&module) {
        promises::reimport(&words, &module);
    }
});

fuzz_mutator!(
    |buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
        mutate::spirv(buffer, size, max_size, seed)
    }
);
