//! What the rules ask about types, each answer in constant time.
//!
//! Names and decorations give equal types different handles. Here types are equal as they are in
//! SPIR-V, which [`Identity`] states.

use super::checker::Checker;
use crate::Module;
use crate::ir::twin::Identity;
use crate::ir::{Image, Mode, Node, Op, Operand, Operands, Type, TypeKind, Value};
use alloc::vec::Vec;
use core::fmt;
use hashbrown::HashMap;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scalar {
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
    /// The first that does when layout is left aside, as `copy_logical` does.
    logical: Option<Type>,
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
    logical: None,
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

#[derive(Default)]
pub(crate) struct TypeTable {
    facts: Vec<Facts>,
    classes: Classes,
    logical_classes: Classes,
    modes: Vec<Mode>,
    type_edits: u64,
}

impl TypeTable {
    /// Learns the types that are new. Each comes after its parts, but for a forward pointer's pointee.
    pub(super) fn catch_up(&mut self, module: &Module) {
        if module.type_edits != self.type_edits || module.types.len() < self.facts.len() {
            *self = Self {
                type_edits: module.type_edits,
                ..Self::default()
            };
        }
        for index in self.facts.len()..module.types.len() {
            let (ty, node) = (Type(index as u32), &module.types[index]);
            let mut facts = self.learn(module, ty, node);
            if let TypeKind::Pointer { modes, .. } = module.type_kind(ty) {
                facts.modes = modes.fold(0, |bits, mode| bits | mode_bit(&mut self.modes, mode));
            }
            let identity = Identity::of(node);
            facts.class = Some(if identity == Identity::Declaration {
                ty
            } else {
                let mut key = key(module, node, |part| {
                    self.of(Some(part)).class.unwrap_or(part)
                });
                if identity == Identity::PartsAndStride {
                    // The mask stands for the list of modes, whose order does not count.
                    key.truncate(node.ty().iter().len());
                    key.push(Part::Number(facts.modes));
                    let stride = module.data(ty).array_stride();
                    key.extend(stride.map(|stride| Part::Number(stride.into())));
                }
                *self.classes.entry((node.op, key)).or_insert(ty)
            });
            facts.logical = if matches!(node.op, Op::TypeStruct | Op::TypeArray) {
                let key = key(module, node, |part| {
                    self.of(Some(part)).logical.unwrap_or(part)
                });
                Some(*self.logical_classes.entry((node.op, key)).or_insert(ty))
            } else {
                facts.class
            };
            self.facts.push(facts);
        }
    }

    /// The first type that equals `ty`.
    pub(super) fn class(&self, ty: Type) -> Option<Type> {
        self.of(Some(ty)).class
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
        let opaque = Facts {
            holds_opaque: true,
            ..plain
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
            TypeKind::Image(_) | TypeKind::Sampler | TypeKind::SampledImage { .. } => opaque,
            _ if node.op == Op::TypeAccelerationStructureKHR => opaque,
            _ if node.op == Op::TypeNodePayloadArrayAMDX => plain,
            _ => of(Form::Scalar, Form::Cooperative, 0),
        }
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
pub(crate) struct Ty<'a> {
    checker: &'a Checker<'a>,
    handle: Option<Type>,
    facts: &'a Facts,
}

impl<'a> Ty<'a> {
    #[inline]
    pub(crate) fn new(checker: &'a Checker<'a>, handle: Option<Type>) -> Self {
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

    pub(crate) fn handle(self) -> Option<Type> {
        self.handle
    }

    pub(crate) fn op(self) -> Op {
        self.facts.op
    }

    pub(crate) fn is(self, op: Op) -> bool {
        self.facts.op == op
    }

    pub(crate) fn operands(self) -> Operands<'a> {
        let module = self.checker.module;
        let none = Operands {
            words: &[],
            wide_literals: &[],
        };
        self.handle
            .map_or(none, |ty| module.operands_of(&module.types[ty.index()]))
    }

    /// The first type that equals this one.
    pub(crate) fn class(self) -> Option<Type> {
        self.facts.class
    }

    /// Whether it is a scalar, a vector or a cooperative type of this kind.
    pub(crate) fn is_of(self, scalar: Scalar) -> bool {
        self.facts.scalar == Some(scalar) && self.facts.form != Form::Matrix
    }

    pub(crate) fn is_scalar(self, scalar: Scalar) -> bool {
        self.facts.scalar == Some(scalar) && self.facts.form == Form::Scalar
    }

    /// Whether it has `count` components of this kind and width.
    pub(crate) fn is_exactly(self, scalar: Scalar, bits: u32, count: u32) -> bool {
        self.is_of(scalar) && self.bits() == bits && self.count() == count
    }

    pub(crate) fn is_numeric(self) -> bool {
        self.is_of(Scalar::Int) || self.is_of(Scalar::Float)
    }

    pub(crate) fn is_vector(self) -> bool {
        self.facts.form == Form::Vector || self.is(Op::TypeVectorIdEXT)
    }

    pub(crate) fn is_matrix(self) -> bool {
        self.facts.form == Form::Matrix
    }

    pub(crate) fn is_cooperative(self) -> bool {
        self.facts.form == Form::Cooperative
    }

    pub(crate) fn is_signed(self) -> bool {
        self.is_of(Scalar::Int) && self.component().operands().literal(1) != Some(0)
    }

    /// Whether it is an image, a sampler or both.
    pub(crate) fn is_image_handle(self) -> bool {
        matches!(
            self.op(),
            Op::TypeImage | Op::TypeSampler | Op::TypeSampledImage
        )
    }

    /// Whether something can be of this type.
    pub(crate) fn is_data(self) -> bool {
        !matches!(self.op(), Op::TypeVoid | Op::TypeFunction)
    }

    pub(crate) fn holds_opaque(self) -> bool {
        self.facts.holds_opaque
    }

    /// Whether it is or holds a runtime array.
    pub(crate) fn is_unsized(self) -> bool {
        self.facts.is_unsized
    }

    /// The width of a component.
    pub(crate) fn bits(self) -> u32 {
        self.facts.bits
    }

    /// The number of components, or of columns; 0 if it has none, or they are not known.
    pub(crate) fn count(self) -> u32 {
        self.facts.count
    }

    /// Whether both may have the same number of components.
    pub(crate) fn is_like(self, other: Self) -> bool {
        self.count() == other.count() || self.is_cooperative() || other.is_cooperative()
    }

    pub(crate) fn component(self) -> Self {
        Self::new(self.checker, self.facts.component)
    }

    pub(crate) fn innermost(self) -> Self {
        Self::new(self.checker, self.facts.innermost)
    }

    /// A function type's result, an image's sampled type, a sampled image's image.
    pub(crate) fn inner(self) -> Self {
        self.part(|module, ty| module.types[ty.index()].ty())
    }

    pub(crate) fn pointee(self) -> Self {
        self.part(Module::pointee)
    }

    pub(crate) fn element(self) -> Self {
        self.part(Module::element_type)
    }

    pub(crate) fn member(self, index: u32) -> Self {
        self.part(|module, ty| module.member_type(ty, index))
    }

    /// The constant that sizes an array.
    pub(crate) fn length(self) -> Option<Value> {
        self.operands().value(0).filter(|_| self.is(Op::TypeArray))
    }

    /// How many parts a composite has, if specialization cannot change that.
    pub(crate) fn parts(self) -> Option<u64> {
        self.checker.module.part_count(self.handle?)
    }

    /// A pointer's mode, if it has just one.
    pub(crate) fn mode(self) -> Option<Mode> {
        self.checker.module.pointer_mode(self.handle?)
    }

    /// Whether it is a pointer that can be turned into an integer. A shader's others are abstract.
    pub(crate) fn has_address(self) -> bool {
        self.mode() == Some(Mode::PhysicalSsbo)
            || self.is(Op::TypePointer) && self.checker.may_be_kernel()
    }

    /// Whether both are pointers, and this one has every mode of `other`.
    pub(crate) fn has_modes_of(self, other: Self) -> bool {
        other.facts.modes != 0 && other.facts.modes & !self.facts.modes == 0
    }

    pub(crate) fn image(self) -> Option<Image> {
        match self.checker.module.type_kind(self.handle?) {
            TypeKind::Image(image) => Some(image),
            _ => None,
        }
    }

    /// Whether both are the same but for layout.
    pub(crate) fn matches_logically(self, other: Self) -> bool {
        self.handle.is_some() && self.facts.logical == other.facts.logical
    }

    /// Whether a parameter of this type takes `argument`. Parameter modes and temporaries are all
    /// function-local memory.
    pub(crate) fn takes(self, argument: Self) -> bool {
        let exported = |ty: Self| {
            let stride = self.checker.module.data(ty.handle?).array_stride();
            Some((ty.mode()?.storage_class(), stride))
        };
        self == argument
            || self.mode() != argument.mode()
                && self.pointee() == argument.pointee()
                && exported(self) == exported(argument)
    }
}

impl PartialEq for Ty<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.handle.is_some() && self.facts.class == other.facts.class
            || self.checker.module.is_same_type(self.handle, other.handle)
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
