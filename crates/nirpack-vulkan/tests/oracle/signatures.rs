//! The types that each op takes, as the builder tells them, and the values at their edges.

use nirpack::ir::{Builder, Op, OpKind, Type, Value};
use nirpack::{Module, Result};

/// Of one op on one list of types.
const MAX_CASES: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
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
pub struct Shape {
    pub kind: Kind,
    rows: u32,
    is_matrix: bool,
}

#[derive(Debug)]
pub struct Signature {
    op: Op,
    sources: Vec<Shape>,
    /// Where the builder cannot derive it.
    result: Option<Shape>,
}

impl Kind {
    pub fn vector(self, rows: u32) -> Shape {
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
                    // -0.5 and 2.5, which lie halfway between whole numbers.
                    sign | (one - (1 << fraction)),
                    power(1) | 1 << (fraction - 2),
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
    pub fn ty(self, b: &mut Builder<'_>) -> Result<Type> {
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
    pub fn of(b: &mut Builder<'_>, value: Value) -> Option<Self> {
        let ty = b.module().type_of(value);
        let mut shapes = (1..=4).flat_map(|rows| KINDS.map(|kind| kind.vector(rows)));
        shapes.find(|shape| shape.ty(b).ok() == ty)
    }

    pub fn scalar_count(self) -> usize {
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
    pub fn scalars(&self) -> impl Iterator<Item = Kind> {
        self.sources
            .iter()
            .flat_map(|shape| vec![shape.kind; shape.scalar_count()])
    }

    pub fn emit(
        &self,
        b: &mut Builder<'_>,
        mut scalars: &[Value],
        is_constant: bool,
    ) -> Result<Value> {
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

    pub fn emit_on_constants(&self, b: &mut Builder<'_>, words: &[u64]) -> Result<Value> {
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
    pub fn cases(&self) -> Vec<Vec<u64>> {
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

pub fn alu_ops() -> Vec<Op> {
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
pub fn in_scratch<T>(work: impl FnOnce(&mut Builder<'_>) -> T) -> T {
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
pub fn signatures(op: Op) -> Vec<Signature> {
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
