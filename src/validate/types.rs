//! What the rules ask about types, each answer in constant time.
//!
//! Names and decorations give twin types different handles. Here a struct or an array equals only
//! itself, as in SPIR-V. Any other type equals every type that is made of equal parts.

use super::checker::Checker;
use crate::Module;
use crate::ir::{Image, Mode, Node, Op, Operand, Operands, Type, TypeKind, Value};
use alloc::vec::Vec;
use core::cell::OnceCell;
use core::fmt;
use hashbrown::HashMap;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scalar {
    Bool,
    Int,
    Float,
}

/// What a type has in the way of numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    None,
    Scalar,
    Vector,
    Matrix,
    /// A cooperative matrix or a long vector, whose size may depend on specialization.
    Cooperative,
}

#[derive(Clone, Copy)]
struct Facts {
    op: Op,
    /// The first type that equals this one.
    class: Option<Type>,
    form: Form,
    /// The scalar type of its components, with its kind and width.
    component: Option<Type>,
    scalar: Option<Scalar>,
    bits: u32,
    /// Components of a scalar or a vector, or columns.
    count: u32,
    /// A pointer's modes, a bit for each.
    modes: u64,
    /// What is left without any arrays around it.
    innermost: Option<Type>,
    holds_opaque: bool,
    is_unsized: bool,
}

/// The facts of what has no type.
const NO_FACTS: Facts = Facts {
    op: Op::Undef,
    class: None,
    form: Form::None,
    component: None,
    scalar: None,
    bits: 0,
    count: 0,
    modes: 0,
    innermost: None,
    holds_opaque: false,
    is_unsized: false,
};

/// Gives equal keys the same type.
type Classes = HashMap<(Op, Vec<Part>), Type>;

#[derive(PartialEq, Eq, Hash)]
enum Part {
    Operand(Operand),
    Number(u64),
}

pub(super) struct TypeTable {
    facts: Vec<Facts>,
    /// Each type's class when layout is left aside, as `copy_logical` does.
    logical: OnceCell<Vec<Type>>,
}

impl TypeTable {
    /// A compact module lists each type after its parts, but for a forward pointer's pointee.
    pub(super) fn new(module: &Module) -> Self {
        let mut table = Self {
            facts: Vec::with_capacity(module.types.len()),
            logical: OnceCell::new(),
        };
        let (mut classes, mut modes) = (Classes::with_capacity(module.types.len()), Vec::new());
        for (ty, node) in module.types().zip(&module.types) {
            let mut facts = table.learn(module, ty, node);
            if let TypeKind::Pointer { modes: own, .. } = module.type_kind(ty) {
                facts.modes = own.fold(0, |bits, mode| bits | mode_bit(&mut modes, mode));
            }
            let is_aggregate = matches!(
                node.op,
                Op::TypeStruct | Op::TypeArray | Op::TypeRuntimeArray
            );
            facts.class = Some(if is_aggregate {
                ty
            } else {
                let mut key = key(module, node, |part| {
                    table.of(Some(part)).class.unwrap_or(part)
                });
                if node.op == Op::TypePointer {
                    key.truncate(node.ty().iter().len());
                    key.push(Part::Number(facts.modes));
                }
                *classes.entry((node.op, key)).or_insert(ty)
            });
            table.facts.push(facts);
        }
        table
    }

    #[inline]
    fn of(&self, ty: Option<Type>) -> &Facts {
        ty.and_then(|ty| self.facts.get(ty.index()))
            .unwrap_or(&NO_FACTS)
    }

    fn learn(&self, module: &Module, ty: Type, node: &Node) -> Facts {
        let plain = Facts {
            op: node.op,
            innermost: Some(ty),
            ..NO_FACTS
        };
        let scalar = |scalar, bits| Facts {
            form: Form::Scalar,
            component: Some(ty),
            scalar: Some(scalar),
            bits,
            count: 1,
            ..plain
        };
        let element = self.of(module.element_type(ty));
        let Facts {
            component, bits, ..
        } = *element;
        let of = |part, form, count| {
            if element.form == part {
                Facts {
                    form,
                    component,
                    scalar: element.scalar,
                    bits,
                    count,
                    ..plain
                }
            } else {
                plain
            }
        };
        match module.type_kind(ty) {
            TypeKind::Bool => scalar(Scalar::Bool, 1),
            TypeKind::Int { bits, .. } => scalar(Scalar::Int, bits),
            TypeKind::Float { bits, .. } => scalar(Scalar::Float, bits),
            TypeKind::Vector { count, .. } => Facts {
                count,
                ..of(Form::Scalar, Form::Vector, count)
            },
            TypeKind::Matrix { count, .. } => Facts {
                count,
                ..of(Form::Vector, Form::Matrix, count)
            },
            TypeKind::Array { length, .. } => Facts {
                innermost: element.innermost,
                holds_opaque: element.holds_opaque,
                is_unsized: element.is_unsized || length.is_none(),
                ..plain
            },
            TypeKind::Struct { members } => {
                let mut members = members.types().map(|member| self.of(Some(member)));
                let holds_opaque = members.clone().any(|member| member.holds_opaque);
                Facts {
                    holds_opaque,
                    is_unsized: members.any(|member| member.is_unsized),
                    ..plain
                }
            }
            TypeKind::Image(_) | TypeKind::Sampler | TypeKind::SampledImage { .. } => Facts {
                holds_opaque: true,
                ..plain
            },
            TypeKind::Other {
                op: Op::TypeAccelerationStructureKHR,
                ..
            } => Facts {
                holds_opaque: true,
                ..plain
            },
            TypeKind::Other {
                op: Op::TypeNodePayloadArrayAMDX,
                ..
            } => plain,
            _ => of(Form::Scalar, Form::Cooperative, 0),
        }
    }

    fn logical_classes(&self, module: &Module) -> Vec<Type> {
        let (mut logical, mut classes) = (Vec::<Type>::new(), Classes::new());
        for (ty, node) in module.types().zip(&module.types) {
            let class = if matches!(node.op, Op::TypeStruct | Op::TypeArray) {
                let key = key(module, node, |part| {
                    logical.get(part.index()).copied().unwrap_or(part)
                });
                *classes.entry((node.op, key)).or_insert(ty)
            } else {
                self.of(Some(ty)).class.unwrap_or(ty)
            };
            logical.push(class);
        }
        logical
    }
}

/// The parts of a type, with each type's class in its place and each constant's number.
fn key(module: &Module, node: &Node, class_of: impl Fn(Type) -> Type) -> Vec<Part> {
    let parts = node
        .ty()
        .map(Operand::Type)
        .into_iter()
        .chain(module.operands_of(node));
    let parts = parts.map(|part| match part {
        Operand::Type(ty) => Part::Operand(class_of(ty).into()),
        Operand::Value(value) => module
            .const_int(value)
            .map_or(Part::Operand(part), Part::Number),
        _ => Part::Operand(part),
    });
    parts.collect()
}

/// Modes get their bits as they are met. Fewer exist than there are bits; any more share the last.
fn mode_bit(known: &mut Vec<Mode>, mode: Mode) -> u64 {
    let position = known
        .iter()
        .position(|&other| other == mode)
        .unwrap_or(known.len());
    if position == known.len() && position < 63 {
        known.push(mode);
    }
    1 << position
}

/// A type, or the lack of one. A question that does not fit has the answer "no" or "nothing", so
/// rules need not guard their queries. Nothing equals the lack of a type.
#[derive(Clone, Copy)]
pub(super) struct Ty<'a> {
    checker: &'a Checker<'a>,
    handle: Option<Type>,
    facts: &'a Facts,
}

impl<'a> Ty<'a> {
    #[inline]
    pub(super) fn new(checker: &'a Checker<'a>, handle: Option<Type>) -> Self {
        Self {
            checker,
            handle,
            facts: checker.types.of(handle),
        }
    }

    fn part(self, find: impl FnOnce(&Module, Type) -> Option<Type>) -> Self {
        Self::new(
            self.checker,
            self.handle.and_then(|ty| find(self.checker.module, ty)),
        )
    }

    pub(super) fn handle(self) -> Option<Type> {
        self.handle
    }

    pub(super) fn op(self) -> Op {
        self.facts.op
    }

    pub(super) fn is(self, op: Op) -> bool {
        self.facts.op == op
    }

    pub(super) fn operands(self) -> Operands<'a> {
        let module = self.checker.module;
        let none = Operands {
            words: &[],
            wide_literals: &[],
        };
        self.handle
            .map_or(none, |ty| module.operands_of(&module.types[ty.index()]))
    }

    /// The first type that equals this one.
    pub(super) fn class(self) -> Option<Type> {
        self.facts.class
    }

    /// Whether it is a scalar, a vector or a cooperative type of this kind.
    pub(super) fn is_of(self, scalar: Scalar) -> bool {
        self.facts.scalar == Some(scalar) && self.facts.form != Form::Matrix
    }

    pub(super) fn is_scalar(self, scalar: Scalar) -> bool {
        self.facts.scalar == Some(scalar) && self.facts.form == Form::Scalar
    }

    /// Whether it has `count` components of this kind and width.
    pub(super) fn is_exactly(self, scalar: Scalar, bits: u32, count: u32) -> bool {
        self.is_of(scalar) && self.bits() == bits && self.count() == count
    }

    pub(super) fn is_numeric(self) -> bool {
        self.is_of(Scalar::Int) || self.is_of(Scalar::Float)
    }

    pub(super) fn is_vector(self) -> bool {
        self.facts.form == Form::Vector || self.is(Op::TypeVectorIdEXT)
    }

    pub(super) fn is_matrix(self) -> bool {
        self.facts.form == Form::Matrix
    }

    pub(super) fn is_cooperative(self) -> bool {
        self.facts.form == Form::Cooperative
    }

    pub(super) fn is_signed(self) -> bool {
        self.is_of(Scalar::Int) && self.component().operands().literal(1) != Some(0)
    }

    /// Whether it is an image, a sampler or both.
    pub(super) fn is_image_handle(self) -> bool {
        matches!(
            self.op(),
            Op::TypeImage | Op::TypeSampler | Op::TypeSampledImage
        )
    }

    /// Whether something can be of this type.
    pub(super) fn is_data(self) -> bool {
        !matches!(self.op(), Op::TypeVoid | Op::TypeFunction)
    }

    pub(super) fn holds_opaque(self) -> bool {
        self.facts.holds_opaque
    }

    /// Whether it is or holds a runtime array.
    pub(super) fn is_unsized(self) -> bool {
        self.facts.is_unsized
    }

    /// The width of a component.
    pub(super) fn bits(self) -> u32 {
        self.facts.bits
    }

    /// The number of components, or of columns; 0 if it has none, or they are not known.
    pub(super) fn count(self) -> u32 {
        self.facts.count
    }

    /// Whether both may have the same number of components.
    pub(super) fn is_like(self, other: Self) -> bool {
        self.count() == other.count() || self.is_cooperative() || other.is_cooperative()
    }

    pub(super) fn component(self) -> Self {
        Self::new(self.checker, self.facts.component)
    }

    pub(super) fn innermost(self) -> Self {
        Self::new(self.checker, self.facts.innermost)
    }

    /// A function type's result, an image's sampled type, a sampled image's image.
    pub(super) fn inner(self) -> Self {
        self.part(|module, ty| module.types[ty.index()].ty())
    }

    pub(super) fn pointee(self) -> Self {
        self.part(Module::pointee)
    }

    pub(super) fn element(self) -> Self {
        self.part(Module::element_type)
    }

    pub(super) fn member(self, index: u32) -> Self {
        self.part(|module, ty| module.member_type(ty, index))
    }

    /// The constant that sizes an array.
    pub(super) fn length(self) -> Option<Value> {
        self.operands().value(0).filter(|_| self.is(Op::TypeArray))
    }

    /// How many parts a composite has, if specialization cannot change that.
    pub(super) fn parts(self) -> Option<u64> {
        match self.op() {
            Op::TypeVector | Op::TypeMatrix => Some(self.count().into()),
            Op::TypeStruct => Some(self.operands().len() as u64),
            _ => self.checker.module.const_int(self.length()?),
        }
    }

    /// A pointer's mode, if it has just one.
    pub(super) fn mode(self) -> Option<Mode> {
        self.checker.module.pointer_mode(self.handle?)
    }

    /// Whether both are pointers, and this one has every mode of `other`.
    pub(super) fn has_modes_of(self, other: Self) -> bool {
        other.facts.modes != 0 && other.facts.modes & !self.facts.modes == 0
    }

    pub(super) fn image(self) -> Option<Image> {
        match self.checker.module.type_kind(self.handle?) {
            TypeKind::Image(image) => Some(image),
            _ => None,
        }
    }

    /// Whether both are the same but for layout.
    pub(super) fn matches_logically(self, other: Self) -> bool {
        let table = &self.checker.types;
        let logical = table
            .logical
            .get_or_init(|| table.logical_classes(self.checker.module));
        self.handle
            .zip(other.handle)
            .is_some_and(|(ours, theirs)| logical[ours.index()] == logical[theirs.index()])
    }
}

impl PartialEq for Ty<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.handle.is_some() && self.facts.class == other.facts.class
    }
}

impl fmt::Display for Ty<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.handle {
            Some(ty) => f.write_str(&self.checker.spell(ty)),
            None => f.write_str("nothing"),
        }
    }
}
