//! Each op that `fold` knows, against the driver, on the values at the edges of each type.
//!
//! The ops come from the op table, and the builder says which types each takes. So an op that the
//! evaluator learns is checked with no change here.

use crate::lowerings::shader;
use crate::signatures::{Kind, Shape, Signature, alu_ops, in_scratch, signatures};
use nirpack::ir::{Builder, Constant, Op, Value};
use nirpack::{Result, spirv};
use nirpack_vulkan::{Device, Inputs};

/// The cases that fold, each with the bits of its result's components.
struct Folded {
    result: Shape,
    cases: Vec<(Vec<u64>, Vec<u64>)>,
}

fn fold(signature: &Signature) -> Option<Folded> {
    in_scratch(|b| {
        let (mut cases, mut shape) = (Vec::new(), None);
        for words in signature.cases() {
            let value = signature.emit_on_constants(b, &words).unwrap();
            let Some(constant) = b.fold(value).unwrap() else {
                continue;
            };
            shape.get_or_insert_with(|| Shape::of(b, constant).unwrap());
            let module = b.module();
            let bits = |scalar| match module.constant(scalar) {
                Some(Constant::Scalar(bits)) => bits,
                other => panic!("`fold` gave {other:?}"),
            };
            let mut lanes = Vec::from_iter(module.sources(constant).map(bits));
            if lanes.is_empty() {
                lanes.push(bits(constant));
            }
            cases.push((words, lanes));
        }
        Some(Folded {
            result: shape?,
            cases,
        })
    })
}

/// Scalar `index` of a buffer, in which each takes two words.
fn word_pointers(
    b: &mut Builder<'_>,
    words: Value,
    case: Value,
    [index, count]: [usize; 2],
) -> Result<[Value; 2]> {
    let stride = b.const_u32(2 * count as u32);
    let start = b.alu(Op::IMul, &[case, stride])?;
    let mut pointer = |half| {
        let offset = b.const_u32(2 * index as u32 + half);
        let at = b.alu(Op::IAdd, &[start, offset])?;
        b.deref(words).index(at).pointer()
    };
    Ok([pointer(0)?, pointer(1)?])
}

fn load_scalar(b: &mut Builder<'_>, [low, high]: [Value; 2], kind: Kind) -> Result<Value> {
    let (ty, low) = (kind.vector(1).ty(b)?, b.load(low)?);
    let bits = match kind {
        Kind::Bool => {
            let zero = b.const_u32(0);
            return b.alu(Op::INe, &[low, zero]);
        }
        Kind::Int(64) | Kind::Float(64) => {
            let high = b.load(high)?;
            b.alu(Op::Vec, &[low, high])?
        }
        Kind::Int(32) | Kind::Float(32) => low,
        Kind::Int(bits) | Kind::Float(bits) => b
            .uint_type(bits)
            .and_then(|narrow| b.alu_as(Op::U2U, narrow, &[low]))?,
    };
    b.alu_as(Op::Bitcast, ty, &[bits])
}

fn store_scalar(
    b: &mut Builder<'_>,
    [low, high]: [Value; 2],
    kind: Kind,
    value: Value,
) -> Result<()> {
    let word = b.uint_type(32)?;
    let bits = match kind {
        Kind::Bool => {
            let sources = [value, b.const_u32(1), b.const_u32(0)];
            b.alu(Op::Bcsel, &sources)?
        }
        Kind::Int(64) | Kind::Float(64) => {
            let halves = b
                .vector_type(word, 2)
                .and_then(|ty| b.alu_as(Op::Bitcast, ty, &[value]))?;
            b.extract(halves, &[1])
                .and_then(|half| b.store(high, half))?;
            b.extract(halves, &[0])?
        }
        Kind::Int(32) | Kind::Float(32) => b.alu_as(Op::Bitcast, word, &[value])?,
        Kind::Int(bits) | Kind::Float(bits) => {
            let narrow = b
                .uint_type(bits)
                .and_then(|ty| b.alu_as(Op::Bitcast, ty, &[value]))?;
            b.alu_as(Op::U2U, word, &[narrow])?
        }
    };
    b.store(low, bits)
}

/// The components of each case's result. The sources come from a buffer, so the op really runs.
fn run(device: &Device, signature: &Signature, Folded { result, cases }: &Folded) -> Vec<u64> {
    let (source_count, lanes) = (signature.scalars().count(), result.scalar_count());
    let module = shader(|b, [input, output]| {
        let (start, end) = (b.const_u32(0), b.const_u32(cases.len() as u32));
        b.for_range(start, end, |b, case| {
            let mut scalars = Vec::new();
            for (index, kind) in signature.scalars().enumerate() {
                let pointers = word_pointers(b, input, case, [index, source_count])?;
                scalars.push(load_scalar(b, pointers, kind)?);
            }
            let value = signature.emit(b, &scalars, false)?;
            (0..lanes).try_for_each(|lane| {
                let scalar = if lanes == 1 {
                    value
                } else {
                    b.extract(value, &[lane as u32])?
                };
                let pointers = word_pointers(b, output, case, [lane, lanes])?;
                store_scalar(b, pointers, result.kind, scalar)
            })
        })
    });
    let sources = cases.iter().flat_map(|(sources, _)| sources);
    let input = sources
        .flat_map(|&bits| [bits as u32, (bits >> 32) as u32])
        .collect();
    let inputs = Inputs {
        buffers: vec![input, vec![0; 2 * lanes * cases.len()]],
        ..Inputs::default()
    };
    let buffers = device
        .run(&spirv::export(&module).unwrap(), &inputs)
        .unwrap();
    let results = buffers[1].as_chunks().0.iter();
    results
        .map(|&[low, high]| u64::from(high) << 32 | u64::from(low))
        .collect()
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn each_op_folds_to_what_the_driver_computes() {
    let device = Device::new().unwrap();
    let (mut faults, mut folded_ops, mut compared) = (Vec::new(), Vec::new(), 0);
    for op in alu_ops() {
        let signatures = signatures(op);
        // That one needs two structs, and only moves its source.
        assert!(
            !signatures.is_empty() || op == Op::CopyLogical,
            "`source_lists` has nothing for `{op}`"
        );
        for signature in signatures {
            let Some(folded) = fold(&signature) else {
                continue;
            };
            let computed = run(&device, &signature, &folded);
            let computed = computed.chunks(folded.result.scalar_count());
            let mut cases = folded.cases.iter().zip(computed);
            if let Some(((sources, wanted), found)) =
                cases.find(|((_, wanted), found)| wanted != found)
            {
                faults.push(format!(
                    "{signature:?} of {sources:x?}: `fold` gives {wanted:x?}, and the driver {found:x?}"
                ));
            }
            compared += folded.cases.len();
            folded_ops.push(op);
        }
    }
    folded_ops.dedup();
    println!("compared {compared} cases of {} ops", folded_ops.len());
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    for op in [
        Op::Swizzle,
        Op::Bcsel,
        Op::IMod,
        Op::F2F,
        Op::FGeU,
        Op::VecTimesScalar,
        Op::IMax,
        Op::FAbs,
        Op::FSign,
        Op::FFloor,
        Op::FCeil,
        Op::FTrunc,
        Op::FRound,
        Op::FRoundEven,
        Op::FFract,
        Op::FMin,
        Op::NMax,
        Op::FClamp,
        Op::Step,
    ] {
        assert!(folded_ops.contains(&op), "`{op}` was not checked");
    }
}
