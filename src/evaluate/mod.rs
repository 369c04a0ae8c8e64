//! The values of constant expressions.
//!
//! Every question is about one scalar: a value, and a path into it. `extract` makes the path longer
//! and a composite makes it shorter, so no composite is ever built. Asked for lane 1 of
//! `iadd(vec(a, b), c)`, it asks for lane 1 of the `vec`, which is `b`, and for lane 1 of `c`.

mod amount;
mod controls;
mod exact;
mod floats;
mod ops;

pub use amount::Amount;
pub(crate) use controls::ARITHMETIC_DECORATIONS;

use crate::ir::constant::low_bits;
use crate::ir::{Constant, Function, Module, Op, OpKind, Scalar, Type, TypeKind, Value};
use alloc::vec::Vec;
use controls::{Decorations, FloatModes};
use core::cell::{OnceCell, RefCell};
use floats::{FloatOp, Side};
use hashbrown::HashMap;

/// The most components of a vector, and the longest path, that are followed.
const MOST_PARTS: usize = 16;

type Question = (Value, Path);

#[derive(Clone, Debug, Eq)]
struct Path(Vec<u32>);

/// Most are empty, and `memcmp` is very slow on the pointer of an empty vector.
impl PartialEq for Path {
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().eq(&other.0)
    }
}

impl core::hash::Hash for Path {
    fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
        self.0.iter().for_each(|index| index.hash(state));
    }
}

/// Works out constants, specialization constants, and instructions that depend only on them.
///
/// It knows composites, selection, conversions, comparisons, integer and logical arithmetic, the
/// four basic ops on floats, and those that need no rounding, such as `fmin`, `fclamp` and `ffloor`. It
/// gives `None` for all else, and where the result is undefined, a NaN, or one of several that a driver
/// may choose. Each answer is remembered, so asking about every value takes linear time. To keep it so, it
/// follows paths of up to 16 indices, and gives up after 32 answers for each value of the module.
///
/// It follows saturation and rounding modes, from decorations and from execution modes. It gives `None`
/// where entry points round a result differently, where `DenormFlushToZero` may flush a source or the
/// result, and for floats under Intel's alternative mode or its controls on functions.
///
/// ```
/// use nirpack::ir::{Builder, Evaluator, Module, Op, Scalar};
///
/// let mut module = Module::new();
/// let mut b = Builder::new(&mut module);
/// let (four, minus_two) = (b.const_i32(4), b.const_i32(-2));
/// let lights = b.spec_constant("lights", 0, four)?;
/// let product = b.specialized(|b| b.alu(Op::IMul, &[lights, minus_two]))?;
///
/// assert_eq!(Evaluator::new(&module).scalar(product, &[]), None);
/// assert_eq!(Evaluator::with_defaults(&module).scalar(product, &[]), Some(Scalar::Int(-8)));
/// # Ok::<(), nirpack::Error>(())
/// ```
#[derive(Debug)]
pub struct Evaluator<'m> {
    module: &'m Module,
    takes_defaults: bool,
    /// A question that is still open has the answer `None`, which ends any cycle.
    answers: RefCell<HashMap<Question, Option<u64>>>,
    /// For floats of 8, 16, 32 and 64 bits.
    float_modes: [OnceCell<FloatModes>; 4],
    has_own_float_controls: RefCell<HashMap<Function, bool>>,
}

/// One try at a question. It fails at the first answer that it lacks, and says which that is.
struct Attempt<'a> {
    module: &'a Module,
    evaluator: &'a Evaluator<'a>,
    answers: &'a HashMap<Question, Option<u64>>,
    lacks: Option<Question>,
}

impl<'m> Evaluator<'m> {
    /// An evaluator to which specialization constants are unknown.
    pub fn new(module: &'m Module) -> Self {
        Self {
            module,
            takes_defaults: false,
            answers: RefCell::default(),
            float_modes: Default::default(),
            has_own_float_controls: RefCell::default(),
        }
    }

    /// An evaluator that takes each specialization constant at its default.
    pub fn with_defaults(module: &'m Module) -> Self {
        Self {
            takes_defaults: true,
            ..Self::new(module)
        }
    }

    /// The scalar that `path` leads to in `value`. A scalar's own path is empty.
    pub fn scalar(&self, value: Value, path: &[u32]) -> Option<Scalar> {
        Scalar::from_bits(
            &self.module.type_kind(type_at(self.module, value, path)?),
            self.bits(value, path)?,
        )
    }

    /// As [`Evaluator::scalar`], as its bits. Those above its width are 0.
    pub(crate) fn bits(&self, value: Value, path: &[u32]) -> Option<u64> {
        // The usual question, an array's length, is not worth remembering.
        if path.is_empty()
            && (self.takes_defaults || !self.module.is_specialized(value))
            && let Some(Constant::Scalar(bits)) = self.module.constant(value)
        {
            return Some(low_bits(
                bits,
                width(self.module, self.module.type_of(value)?)?,
            ));
        }
        let (module, answers) = (self.module, &mut *self.answers.borrow_mut());
        let asked = (value, Path(path.to_vec()));
        let mut open = Vec::from_iter((!answers.contains_key(&asked)).then(|| asked.clone()));
        while let Some(question @ (value, Path(path))) = open.last() {
            let is_unknown = !self.takes_defaults
                && module.is_specialized(*value)
                && module.op(*value) == Op::Const;
            // Each part of a long array could ask each of a long row of inserts.
            let is_over_limit =
                path.len() > MOST_PARTS || answers.len() > 2 * MOST_PARTS * module.value_bound();
            answers.insert(question.clone(), None);
            let mut attempt = Attempt {
                module,
                evaluator: self,
                answers,
                lacks: None,
            };
            let answer = if is_unknown || is_over_limit {
                None
            } else {
                attempt.answer(*value, path)
            };
            match attempt.lacks {
                Some(part) => open.push(part),
                None => answers.extend(open.pop().map(|question| (question, answer))),
            }
        }
        answers[&asked]
    }

    /// The bits of each component of a scalar or a vector.
    pub(crate) fn lanes(&self, value: Value) -> Option<Vec<u64>> {
        match self.module.type_kind(self.module.type_of(value)?) {
            TypeKind::Vector { count, .. } if count as usize <= MOST_PARTS => {
                (0..count).map(|lane| self.bits(value, &[lane])).collect()
            }
            _ => Some(alloc::vec![self.bits(value, &[])?]),
        }
    }
}

/// The bits of a scalar type, if an answer can hold them.
fn width(module: &Module, ty: Type) -> Option<u32> {
    (module.scalar_bits(ty)).filter(|width| (1..=64).contains(width))
}

fn type_at(module: &Module, value: Value, path: &[u32]) -> Option<Type> {
    path.iter().try_fold(module.type_of(value)?, |ty, &index| {
        module.part_type(ty, index).filter(|_| {
            module
                .part_count(ty)
                .is_none_or(|count| count > index.into())
        })
    })
}

impl Attempt<'_> {
    fn ask(&mut self, value: Value, path: &[u32]) -> Option<u64> {
        let question = (value, Path(path.to_vec()));
        let answer = self.answers.get(&question).copied();
        self.lacks = answer.is_none().then_some(question);
        answer?
    }

    fn lane_count(&self, value: Value) -> Option<u32> {
        Some(self.module.components(self.module.type_of(value)?).1)
    }

    fn answer(&mut self, value: Value, path: &[u32]) -> Option<u64> {
        let (module, ty) = (self.module, type_at(self.module, value, path)?);
        let width = width(module, ty)?;
        let operands = module.operands(value);
        let literals = || Vec::from_iter(operands.clone().literals().take(MOST_PARTS + 1));
        let bits = match (module.op(value).general_form(), module.constant(value)) {
            (_, Some(Constant::Scalar(bits))) => bits,
            (_, Some(Constant::Null)) => 0,
            (Op::ConstantCompositeReplicateEXT | Op::SpecConstantCompositeReplicateEXT, _) => {
                self.ask(operands.value(0)?, path.get(1..)?)?
            }
            (Op::Vec, _) if self.lane_count(value)? > 1 => {
                self.lane_among(operands.values(), *path.first()?)?
            }
            (Op::Vec | Op::ConstComposite, _) => {
                self.ask(operands.value(*path.first()? as usize)?, &path[1..])?
            }
            (Op::Swizzle, _) => self.lane_among(
                operands.clone().values(),
                operands.literal(2 + *path.first()? as usize)?,
            )?,
            (Op::Mov | Op::CopyLogical, _) => self.ask(operands.value(0)?, path)?,
            (Op::Extract, _) => self.ask(operands.value(0)?, &[&literals(), path].concat())?,
            (Op::Insert, _) => match path.strip_prefix(&literals()[..]) {
                Some(rest) => self.ask(operands.value(0)?, rest)?,
                None => self.ask(operands.value(1)?, path)?,
            },
            (Op::Bcsel, _) => {
                let chosen = if self.source(operands.value(0)?, path)?.0 != 0 {
                    1
                } else {
                    2
                };
                self.ask(operands.value(chosen)?, path)?
            }
            (op, _) if op.kind() == OpKind::Alu => {
                // An op with fewer sources has its last one again.
                let last = operands.len().checked_sub(1)?;
                let mut source = |index: usize| self.source(operands.value(index.min(last))?, path);
                let (first, source_type) = source(0)?;
                let sources = [first, source(1)?.0, source(2)?.0];
                (self.evaluator).arithmetic(value, op, sources, [source_type, ty])?
            }
            _ => return None,
        };
        Some(low_bits(bits, width))
    }

    /// A component, counting through the scalars and vectors in `sources`.
    fn lane_among(&mut self, sources: impl Iterator<Item = Value>, mut lane: u32) -> Option<u64> {
        for source in sources.take(MOST_PARTS) {
            match lane.checked_sub(self.lane_count(source)?) {
                Some(further) => lane = further,
                None => return Some(self.source(source, &[lane])?.0),
            }
        }
        None
    }

    /// The bits and the type at `path` in `value`. A scalar is the same at every path.
    fn source(&mut self, value: Value, path: &[u32]) -> Option<(u64, Type)> {
        let is_scalar = self
            .module
            .scalar_bits(self.module.type_of(value)?)
            .is_some();
        let path = if is_scalar { &[] } else { path };
        Some((self.ask(value, path)?, type_at(self.module, value, path)?))
    }
}

impl Evaluator<'_> {
    /// One component of the instruction `value`, from one of each source.
    fn arithmetic(
        &self,
        value: Value,
        op: Op,
        sources @ [left, right, _]: [u64; 3],
        [source, result]: [Type; 2],
    ) -> Option<u64> {
        let decorations = Decorations::of(self.module, value)?;
        let (from, to) = (self.side(source)?, self.side(result)?);
        if op == Op::Bitcast {
            return (from.bits == to.bits).then_some(left);
        }
        if from.modes.is_none() && to.modes.is_none() {
            return match decorations.saturates {
                true => ops::saturated(op, left, from.bits, to.bits),
                false => ops::integer(op, from.bits, left, right),
            };
        }
        if self.is_under_own_float_controls(value) {
            return None;
        }
        FloatOp {
            op,
            decorations,
            sources,
            from,
            to,
        }
        .result()
    }

    fn side(&self, ty: Type) -> Option<Side<'_>> {
        let (kind, bits) = (self.module.type_kind(ty), self.module.scalar_bits(ty)?);
        let modes = match kind {
            TypeKind::Float { .. } => {
                let slot = [8, 16, 32, 64].iter().position(|&width| width == bits)?;
                Some(self.float_modes[slot].get_or_init(|| FloatModes::of(self.module, bits)))
            }
            _ => None,
        };
        Some(Side { kind, bits, modes })
    }

    fn is_under_own_float_controls(&self, value: Value) -> bool {
        self.module.function_around(value).is_some_and(|function| {
            *(self.has_own_float_controls.borrow_mut().entry(function))
                .or_insert_with(|| controls::has_own_float_controls(self.module, function))
        })
    }
}
