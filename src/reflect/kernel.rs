//! The arguments of OpenCL kernels.

use super::ImageInfo;
use super::reader::Reader;
use crate::Result;
use crate::evaluate::Amount;
use crate::ir::{
    Decoration, ImageAccess, Mode, Op, ParamAttribute, Qualifier, Type, TypeKind, Value,
};
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

named_enum! {
    /// What the host passes for a kernel's argument.
    ArgumentKind {
        /// The bytes of a scalar, a vector or a struct.
        Value = "value",
        /// A buffer or, in the local address space, a size.
        Pointer = "pointer",
        /// An image.
        Image = "image",
        /// A sampler.
        Sampler = "sampler",
        /// A pipe.
        Pipe = "pipe",
        /// A device queue.
        Queue = "queue",
        /// Any other opaque object. A later release may give some of these a variant.
        Other = "other",
    }
}

named_enum! {
    /// An OpenCL address space.
    AddressSpace {
        /// One work-item's memory.
        Private = "private",
        /// Memory that every work-item sees.
        Global = "global",
        /// Read-only global memory.
        Constant = "constant",
        /// A work group's memory.
        Local = "local",
        /// Any of private, global and local memory.
        Generic = "generic",
    }
}

named_enum! {
    /// How a narrow integer is widened when it is passed.
    IntExtension {
        /// With zeros.
        Zero = "zero",
        /// With its sign.
        Sign = "sign",
    }
}

/// An argument of a kernel.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Argument {
    /// Its name.
    pub name: Option<String>,
    /// What the host passes.
    pub kind: ArgumentKind,
    /// The index of its type. For a struct passed by value, that is the struct's.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub ty: usize,
    /// Its `sizeof`; `None` for an opaque object.
    pub size: Option<u64>,
    /// Its `_Alignof`; `None` for an opaque object.
    pub alignment: Option<u64>,
    /// What a pointer points into. Images and pipes are global, and the rest is private.
    pub address_space: Option<AddressSpace>,
    /// Its image type, if it is an image.
    pub image: Option<ImageInfo>,
    /// How the kernel may use an image or a pipe.
    pub access: Option<ImageAccess>,
    /// How it is widened, if it is a narrow integer.
    pub extension: Option<IntExtension>,
    /// Whether the function takes a pointer to its own copy of what the host passes.
    #[cfg_attr(feature = "serde", serde(rename = "by_value"))]
    pub is_by_value: bool,
    /// Whether it is a pointer that is marked as never written through, or points to constant
    /// memory. Optimizers add the mark where the source has no `const`.
    #[cfg_attr(feature = "serde", serde(rename = "const"))]
    pub is_const: bool,
    /// Whether nothing else reaches what it points to.
    #[cfg_attr(feature = "serde", serde(rename = "restrict"))]
    pub is_restrict: bool,
    /// Whether what it points to is volatile.
    #[cfg_attr(feature = "serde", serde(rename = "volatile"))]
    pub is_volatile: bool,
}

/// A kernel's `vec_type_hint`. It prints as in OpenCL C: `float4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct VectorTypeHint {
    /// Whether the components are floats, not integers.
    pub is_float: bool,
    /// The width of a component: 8, 16, 32 or 64.
    pub bits: u32,
    /// How many components there are; 1 for a scalar.
    pub count: u32,
}

const HINT_SCALARS: [(&str, bool, u32); 7] = [
    ("char", false, 8),
    ("short", false, 16),
    ("int", false, 32),
    ("long", false, 64),
    ("half", true, 16),
    ("float", true, 32),
    ("double", true, 64),
];

impl VectorTypeHint {
    /// The low half of `word` picks the scalar, and the high half is the count.
    pub(super) fn from_word(word: u32) -> Option<Self> {
        let &(_, is_float, bits) = HINT_SCALARS.get((word & 0xffff) as usize)?;
        Some(Self {
            is_float,
            bits,
            count: (word >> 16).max(1),
        })
    }
}

impl fmt::Display for VectorTypeHint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scalar = HINT_SCALARS
            .iter()
            .find(|&&(_, is_float, bits)| (is_float, bits) == (self.is_float, self.bits));
        f.write_str(scalar.map_or("?", |&(name, ..)| name))?;
        if self.count == 1 {
            Ok(())
        } else {
            write!(f, "{}", self.count)
        }
    }
}

impl Reader<'_> {
    pub(super) fn argument(&mut self, param: Value, param_type: Type) -> Result<Argument> {
        self.spend_item()?;
        let (module, data) = (self.module, self.module.data(param));
        let attributes = self.decorations(param, Decoration::FuncParamAttr)?;
        let attributes: Vec<u32> = attributes
            .iter()
            .filter_map(|arguments| arguments.literal(0))
            .collect();
        let has = |attribute: ParamAttribute| attributes.contains(&attribute.number());
        let copied = module
            .pointee(param_type)
            .filter(|_| has(ParamAttribute::ByVal));
        let ty = copied.unwrap_or(param_type);
        let (layout, image) = (self.layouts.get(ty), self.image(ty));
        let (kind, address_space, pipe_access) = classify(&module.type_kind(ty));
        // Only the decoration tells of `__attribute__((aligned))` on a struct.
        let stated_alignment = if copied.is_some() {
            self.stated_alignment(param)?
        } else {
            None
        };
        let extensions = [
            (ParamAttribute::Sext, IntExtension::Sign),
            (ParamAttribute::Zext, IntExtension::Zero),
        ];
        let is_never_written = has(ParamAttribute::NoWrite)
            || data.has(Qualifier::NonWritable)
            || address_space == Some(AddressSpace::Constant)
            || self.decoration(param, Decoration::Constant)?.is_some();
        Ok(Argument {
            name: self.name(param)?,
            kind,
            ty: self.type_index(ty),
            size: layout.size,
            alignment: stated_alignment.or(layout.alignment),
            address_space,
            image,
            access: image.and_then(|image| image.access).or(pipe_access),
            extension: extensions
                .into_iter()
                .find(|&(attribute, _)| has(attribute))
                .map(|(_, extension)| extension),
            is_by_value: copied.is_some(),
            is_const: kind == ArgumentKind::Pointer && is_never_written,
            is_restrict: has(ParamAttribute::NoAlias) || data.has(Qualifier::Restrict),
            is_volatile: data.has(Qualifier::Volatile),
        })
    }

    fn stated_alignment(&self, param: Value) -> Result<Option<u64>> {
        let literal = self.decoration(param, Decoration::Alignment)?;
        let stated = literal.or(self.decoration(param, Decoration::AlignmentId)?);
        Ok(stated.and_then(|arguments| Amount::of_argument(&self.defaults, &arguments, 0).value))
    }
}

/// An argument's kind and address space, and a pipe's access.
fn classify(kind: &TypeKind<'_>) -> (ArgumentKind, Option<AddressSpace>, Option<ImageAccess>) {
    let (private, global) = (Some(AddressSpace::Private), Some(AddressSpace::Global));
    match kind {
        TypeKind::Pointer { modes, .. } => (
            ArgumentKind::Pointer,
            modes.single().and_then(address_space),
            None,
        ),
        TypeKind::Image(_) | TypeKind::SampledImage { .. } => (ArgumentKind::Image, global, None),
        TypeKind::Sampler => (ArgumentKind::Sampler, private, None),
        TypeKind::Other {
            op: Op::TypePipe,
            operands,
        } => (
            ArgumentKind::Pipe,
            global,
            operands.literal(0).map(ImageAccess::from_number),
        ),
        TypeKind::Other {
            op: Op::TypeQueue, ..
        } => (ArgumentKind::Queue, private, None),
        TypeKind::Other { .. } | TypeKind::Void | TypeKind::Function { .. } => {
            (ArgumentKind::Other, private, None)
        }
        _ => (ArgumentKind::Value, private, None),
    }
}

fn address_space(mode: Mode) -> Option<AddressSpace> {
    Some(match mode {
        Mode::Global | Mode::DeviceOnly | Mode::HostOnly => AddressSpace::Global,
        Mode::Uniform | Mode::Constant => AddressSpace::Constant,
        Mode::Shared => AddressSpace::Local,
        Mode::Generic => AddressSpace::Generic,
        Mode::Function | Mode::Temporary | Mode::In | Mode::Out | Mode::InOut | Mode::ConstIn => {
            AddressSpace::Private
        }
        _ => return None,
    })
}
