//! Each op that `fold` knows, against the driver, on the values at the edges of each type.
//!
//! The ops come from the op table, and the builder says which types each takes. So an op that the
//! evaluator learns is checked with no change here.

use crate::lowerings::shader;
use nirpack::ir::{Builder, Constant, Op, OpKind, Type, Value};
use nirpack::{Module, Result, spirv};
use nirpack_vulkan::{Device, Inputs};

/// Of one op on one list of types.
const MAX_CASES: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Bool,
    Int(u32),
    Float(u32),
}

const KINDS: [Kind; 8] = [
    Kind::Bool,
    Kind::Int(8),
    Kind::Int(16),
    Kind::Int(32),
    Kind::Int(64),
    Kind::Float(16),
    Kind::Float(32),
    Kind::Float(64),
];

/// A scalar, a vector, or a matrix with as many columns as rows.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Shape {
    kind: Kind,
    rows: u32,
    is_matrix: bool,
}

#[derive(Debug)]
struct Signature {
    op: Op,
    sources: Vec<Shape>,
    /// Where the builder cannot derive it.
    result: Option<Shape>,
}

impl Kind {
    fn vector(self, rows: u32) -> Shape {
        Shape {
            kind: self,
            rows,
            is_matrix: false,
        }
    }

    fn edges(self) -> Vec<u64> {
        match self {
            Self::Bool => vec![0, 1],
            Self::Int(bits) => {
                let (all, sign) = (u64::MAX >> (64 - bits), 1 << (bits - 1));
                let width = u64::from(bits);
                // Rounded to a double and then to a single, this falls on the wrong side of a tie.
                let near_tie = (1 << 62 | 1 << 38 | 0x11) & all;
                vec![
                    0,
                    1,
                    2,
                    7,
                    width - 1,
                    width,
                    near_tie,
                    sign - 1,
                    sign,
                    sign + 1,
                    all - 6,
                    all,
                ]
            }
            Self::Float(bits) => {
                let fraction = fraction_bits(bits);
                let sign = 1u64 << (bits - 1);
                let infinity = (sign - 1) >> fraction << fraction;
                let one = infinity >> 1 >> fraction << fraction;
                let power = |exponent: u64| (one + (exponent << fraction)).min(infinity - 1);
                let three = power(1) | 1 << (fraction - 1);
                vec![
                    0,
                    sign,
                    1 << fraction,
                    one - 1,
                    one,
                    one + 1,
                    sign | one,
                    three,
                    sign | three,
                    power(7),
                    power(31) - 1,
                    sign | power(31),
                    power(63),
                    infinity - 1,
                    infinity,
                    sign | infinity,
                    infinity | 1 << (fraction - 1),
                ]
            }
        }
    }
}

fn fraction_bits(bits: u32) -> u32 {
    match bits {
        16 => 10,
        32 => 23,
        _ => 52,
    }
}

impl Shape {
    fn ty(self, b: &mut Builder<'_>) -> Result<Type> {
        let scalar = match self.kind {
            Kind::Bool => b.bool_type(),
            Kind::Int(bits) => b.uint_type(bits)?,
            Kind::Float(bits) => b.float_type(bits)?,
        };
        if self.rows == 1 {
            return Ok(scalar);
        }
        let vector = b.vector_type(scalar, self.rows)?;
        if self.is_matrix {
            b.matrix_type(vector, self.rows)
        } else {
            Ok(vector)
        }
    }

    /// The shape of a scalar or a vector.
    fn of(b: &mut Builder<'_>, value: Value) -> Option<Self> {
        let ty = b.module().type_of(value);
        let mut shapes = (1..=4).flat_map(|rows| KINDS.map(|kind| kind.vector(rows)));
        shapes.find(|shape| shape.ty(b).ok() == ty)
    }

    fn scalar_count(self) -> usize {
        (self.rows * if self.is_matrix { self.rows } else { 1 }) as usize
    }

    /// Puts `scalars` together, as a constant or with instructions.
    fn join(self, b: &mut Builder<'_>, scalars: &[Value], is_constant: bool) -> Result<Value> {
        let parts = match self {
            Self { rows: 1, .. } => return Ok(scalars[0]),
            Self {
                is_matrix: false, ..
            } => scalars.to_vec(),
            Self { kind, rows, .. } => {
                let columns = scalars.chunks(rows as usize);
                columns
                    .map(|column| kind.vector(rows).join(b, column, is_constant))
                    .collect::<Result<_>>()?
            }
        };
        let ty = self.ty(b)?;
        if is_constant {
            b.const_composite(ty, &parts)
        } else {
            b.alu_as(Op::Vec, ty, &parts)
        }
    }
}

impl Signature {
    /// The kind of each scalar in the sources.
    fn scalars(&self) -> impl Iterator<Item = Kind> {
        self.sources
            .iter()
            .flat_map(|shape| vec![shape.kind; shape.scalar_count()])
    }

    fn emit(&self, b: &mut Builder<'_>, mut scalars: &[Value], is_constant: bool) -> Result<Value> {
        let mut sources = Vec::new();
        for shape in &self.sources {
            let own = scalars.split_off(..shape.scalar_count()).unwrap();
            sources.push(shape.join(b, own, is_constant)?);
        }
        match (self.op, &sources[..], self.result) {
            (Op::Extract, &[vector], None) => b.extract(vector, &[1]),
            (Op::Insert, &[vector, part], None) => b.insert(vector, &[1], part),
            (Op::Swizzle, &[first, second], None) => b.shuffle(first, second, &[3, 0, 2]),
            (Op::IMod, &[dividend, divisor], None) if !is_constant => modulo(b, dividend, divisor),
            (op, _, None) => b.alu(op, &sources),
            (op, _, Some(result)) => result.ty(b).and_then(|ty| b.alu_as(op, ty, &sources)),
        }
    }

    fn emit_on_constants(&self, b: &mut Builder<'_>, words: &[u64]) -> Result<Value> {
        let constant = |(kind, &word): (Kind, &u64)| {
            kind.vector(1).ty(b).and_then(|ty| b.const_bits(ty, word))
        };
        let scalars = self
            .scalars()
            .zip(words)
            .map(constant)
            .collect::<Result<Vec<_>>>()?;
        self.emit(b, &scalars, true)
    }

    /// Every combination of edge values, or an even spread of them if they are too many.
    fn cases(&self) -> Vec<Vec<u64>> {
        let edges = Vec::from_iter(self.scalars().map(Kind::edges));
        let total: u128 = edges.iter().map(|edges| edges.len() as u128).product();
        // A large prime, so that each number gives another combination.
        const STRIDE: u128 = (1 << 61) - 1;
        let case = |number: u128| {
            let mut rest = number * STRIDE % total;
            let pick = |edges: &Vec<u64>| {
                let index = rest % edges.len() as u128;
                rest /= edges.len() as u128;
                edges[index as usize]
            };
            edges.iter().map(pick).collect()
        };
        (0..total).take(MAX_CASES).map(case).collect()
    }
}

/// `imod` by its definition. Vulkan 1.3 leaves it undefined for negative sources, and lavapipe then
/// gives the remainder, with the dividend's sign. It must have the divisor's.
fn modulo(b: &mut Builder<'_>, dividend: Value, divisor: Value) -> Result<Value> {
    let zero = b.const_int(b.module().type_of(divisor).unwrap(), 0)?;
    let remainder = b.alu(Op::IRem, &[dividend, divisor])?;
    let signs = b.alu(Op::IXor, &[remainder, divisor])?;
    let conditions = [
        b.alu(Op::ILt, &[signs, zero])?,
        b.alu(Op::INe, &[remainder, zero])?,
    ];
    let has_wrong_sign = b.alu(Op::BAnd, &conditions)?;
    let corrected = b.alu(Op::IAdd, &[remainder, divisor])?;
    b.alu(Op::Bcsel, &[has_wrong_sign, corrected, remainder])
}

fn alu_ops() -> Vec<Op> {
    let table = include_str!("../../../../src/ir/op_table.rs");
    let names = table.lines().filter(|row| row.contains(" = 0x"));
    let names = names.map(|row| row.split('"').nth(1).unwrap());
    let ops = names.filter_map(Op::from_name);
    ops.filter(|op| op.kind() == OpKind::Alu).collect()
}

/// Lists of sources to try. An op takes the first that fits, so the plainest come first.
fn source_lists(kind: Kind) -> Vec<Vec<Shape>> {
    let [one, two, three, four] = [1, 2, 3, 4].map(|rows| kind.vector(rows));
    let (bool, index) = (Kind::Bool.vector(1), Kind::Int(32).vector(1));
    let matrix = Shape {
        is_matrix: true,
        ..two
    };
    vec![
        vec![one],
        vec![one, one],
        vec![bool, one, one],
        vec![one; 3],
        vec![one, index],
        vec![one, index, index],
        vec![one, one, index, index],
        vec![two],
        vec![two, two],
        vec![two, one],
        vec![two, index],
        vec![two, one, index],
        vec![three, three],
        vec![four],
        vec![matrix],
        vec![matrix, one],
        vec![matrix, two],
        vec![two, matrix],
        vec![matrix, matrix],
    ]
}

/// Runs `work` inside a function of a module that is then thrown away.
fn in_scratch<T>(work: impl FnOnce(&mut Builder<'_>) -> T) -> T {
    let (mut module, mut made) = (Module::new(), None);
    let mut b = Builder::new(&mut module);
    let void = b.void_type();
    let body = |b: &mut Builder<'_>, _: &[Value]| {
        made = Some(work(b));
        Ok(())
    };
    b.function("scratch", void, &[], body).unwrap();
    made.unwrap()
}

/// For each kind of source that `op` takes, one list of sources, with each type that it can give.
fn signatures(op: Op) -> Vec<Signature> {
    let for_kind = |b: &mut Builder<'_>, kind| {
        let mut fits = |signature: &Signature| signature.emit_on_constants(b, &[0; 8]).is_ok();
        let stated = KINDS.map(|result| Signature {
            op,
            sources: vec![Kind::vector(kind, 1)],
            result: Some(result.vector(1)),
        });
        let mut derived = source_lists(kind).into_iter().map(|sources| Signature {
            op,
            sources,
            result: None,
        });
        let mut found = Vec::from_iter(stated.into_iter().filter(&mut fits));
        if found.is_empty() {
            found.extend(derived.find(fits));
        }
        found
    };
    KINDS
        .into_iter()
        .flat_map(|kind| in_scratch(|b| for_kind(b, kind)))
        .collect()
}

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
    ] {
        assert!(folded_ops.contains(&op), "`{op}` was not checked");
    }
}
