//! The JSON form, which `docs/reflection.md` specifies. Keys are only ever added.

use super::writer::{Field, Json, Writer};
use nirpack::ir::{
    BuiltIn, Capability, DepthLayout, Dim, FloatEncoding, ImageAccess, ImageFormat, Mode, Op,
    Qualifier, Stage,
};
use nirpack::reflect::{
    Access, AddressSpace, Amount, Argument, ArgumentKind, Binding, BlockRange, CounterBuffer,
    DescriptorType, Device, EntryPoint, ImageInfo, IntExtension, InterfaceVariable, Interpolation,
    Member, Missing, Reflection, Scalar, Slot, SpecConstant, TypeInfo, TypeShape, Uniform,
    VectorTypeHint, WorkgroupSize, WorkgroupSizeSource,
};
use std::io::{Result, Write};

pub fn write(
    out: &mut impl Write,
    reflection: &Reflection,
    missing: Option<&[Missing]>,
) -> Result<()> {
    Writer::new(out).object(&[
        ("requirements", &reflection.requirements),
        ("missing", &missing.map(<[_]>::to_vec)),
        ("entry_points", &reflection.entry_points),
        ("unused_bindings", &reflection.unused_bindings),
        ("spec_constants", &reflection.spec_constants),
        ("types", &reflection.types),
    ])?;
    writeln!(out)
}

/// These are strings, as they print.
macro_rules! strings {
    ($($ty:ty),* $(,)?) => {$(
        impl Json for $ty {
            fn write(&self, writer: &mut Writer<'_>) -> Result<()> {
                writer.string(self)
            }
        }
    )*};
}

strings! {
    &str, String, AddressSpace, ArgumentKind, BuiltIn, Capability, DescriptorType, Dim,
    FloatEncoding, ImageAccess, ImageFormat, IntExtension, Interpolation, Mode, Op, Qualifier,
    Stage, VectorTypeHint, WorkgroupSizeSource,
}

/// These are objects that always have the same keys.
macro_rules! objects {
    ($($ty:ident($it:ident) { $($key:literal: $value:expr,)* })*) => {$(
        impl Json for $ty {
            fn write(&self, writer: &mut Writer<'_>) -> Result<()> {
                let $it = self;
                writer.object(&[$(($key, &$value)),*])
            }
        }
    )*};
}

objects! {
    Device(device) {
        "version": format!("{}.{}", device.version.0, device.version.1),
        "capabilities": device.capabilities,
        "extensions": device.extensions,
        "address_bits": device.address_bits,
    }
    EntryPoint(entry) {
        "name": entry.name,
        "stage": entry.stage,
        "bindings": entry.bindings,
        "descriptor_heaps": entry.descriptor_heaps,
        "push_constants": entry.push_constants,
        "shader_records": entry.shader_records,
        "uniforms": entry.uniforms,
        "inputs": entry.inputs,
        "outputs": entry.outputs,
        "workgroup_size": entry.workgroup_size,
        "workgroup_size_hint": entry.workgroup_size_hint,
        "depth_layout": depth_layout(entry.depth_layout),
        "arguments": entry.arguments,
        "vector_type_hint": entry.vector_type_hint,
    }
    Amount(amount) {
        "value": amount.value,
        "specialized": amount.is_specialized,
        "spec_id": amount.spec_id,
    }
    WorkgroupSize(size) {
        "size": size.size.to_vec(),
        "source": size.source,
    }
    Access(access) {
        "reads": access.reads,
        "writes": access.writes,
    }
    Binding(binding) {
        "name": binding.name,
        "set": binding.set,
        "binding": binding.binding,
        "descriptor_type": binding.descriptor_type,
        "count": binding.count,
        "type": binding.ty,
        "element_type": binding.element_type,
        "declared_access": binding.declared_access,
        "used_access": binding.used_access,
        "uses_atomics": binding.uses_atomics,
        "qualifiers": binding.qualifiers,
        "image": binding.image,
        "input_attachment": binding.input_attachment,
        "counter_buffer": binding.counter_buffer,
    }
    CounterBuffer(counter) {
        "name": counter.name,
        "set": counter.set,
        "binding": counter.binding,
    }
    ImageInfo(image) {
        "sampled_type": image.sampled_type,
        "dim": image.dim,
        "depth": image.depth,
        "arrayed": image.arrayed,
        "multisampled": image.multisampled,
        "sampled": image.sampled,
        "format": image.format,
        "access": image.access,
    }
    BlockRange(block) {
        "name": block.name,
        "type": block.ty,
        "offset": block.offset,
        "size": block.size,
    }
    Uniform(uniform) {
        "name": uniform.name,
        "type": uniform.ty,
        "location": uniform.location,
        "binding": uniform.binding,
        "offset": uniform.offset,
        "atomic_counter": uniform.is_atomic_counter,
    }
    Argument(argument) {
        "name": argument.name,
        "kind": argument.kind,
        "type": argument.ty,
        "size": argument.size,
        "alignment": argument.alignment,
        "address_space": argument.address_space,
        "image": argument.image,
        "access": argument.access,
        "extension": argument.extension,
        "by_value": argument.is_by_value,
        "const": argument.is_const,
        "restrict": argument.is_restrict,
        "volatile": argument.is_volatile,
    }
    SpecConstant(constant) {
        "id": constant.id,
        "name": constant.name,
        "type": constant.ty,
        "size": constant.size,
        "default": constant.default,
        "default_bits": constant.default_bits.map(|bits| format!("{bits:#x}")),
    }
    Member(member) {
        "name": member.name,
        "type": member.ty,
        "offset": member.offset,
        "size": member.size,
        "matrix_stride": member.matrix_stride,
        "qualifiers": member.qualifiers,
    }
}

pub fn depth_layout(layout: DepthLayout) -> Option<&'static str> {
    Some(match layout {
        DepthLayout::None => return None,
        DepthLayout::Greater => "greater",
        DepthLayout::Less => "less",
        DepthLayout::Unchanged => "unchanged",
        _ => "any",
    })
}

impl Json for Missing {
    fn write(&self, writer: &mut Writer<'_>) -> Result<()> {
        let (kind, needed) = match self {
            Self::Version(major, minor) => ("version", format!("{major}.{minor}")),
            Self::Capability(capability) => ("capability", capability.to_string()),
            Self::Extension(name) => ("extension", name.clone()),
            Self::AddressBits(bits) => ("address_bits", bits.to_string()),
            other => ("other", other.to_string()),
        };
        writer.object(&[("kind", &kind), ("needed", &needed)])
    }
}

impl Json for Scalar {
    fn write(&self, writer: &mut Writer<'_>) -> Result<()> {
        match self {
            Self::Bool(value) => value.write(writer),
            Self::Int(value) => value.write(writer),
            Self::Uint(value) => value.write(writer),
            Self::Float(value) => value.write(writer),
            _ => writer.null(),
        }
    }
}

fn slot_fields(slot: &Slot) -> [Field<'_>; 14] {
    [
        ("name", &slot.name),
        ("type", &slot.ty),
        ("location", &slot.location),
        ("location_count", &slot.location_count),
        ("component", &slot.component),
        ("index", &slot.index),
        ("built_in", &slot.built_in),
        ("interpolation", &slot.interpolation),
        ("qualifiers", &slot.qualifiers),
        ("semantic", &slot.semantic),
        ("stream", &slot.stream),
        ("xfb_buffer", &slot.xfb_buffer),
        ("xfb_offset", &slot.xfb_offset),
        ("xfb_stride", &slot.xfb_stride),
    ]
}

impl Json for Slot {
    fn write(&self, writer: &mut Writer<'_>) -> Result<()> {
        writer.object(&slot_fields(self))
    }
}

impl Json for InterfaceVariable {
    fn write(&self, writer: &mut Writer<'_>) -> Result<()> {
        let own: [Field<'_>; 3] = [
            ("used", &self.is_used),
            ("arrayed", &self.is_arrayed),
            ("members", &self.members),
        ];
        writer.object(&[&slot_fields(&self.slot)[..], &own].concat())
    }
}

impl Json for TypeInfo {
    fn write(&self, writer: &mut Writer<'_>) -> Result<()> {
        let (kind, own) = shape_fields(&self.shape);
        let common: [Field<'_>; 5] = [
            ("name", &self.name),
            ("size", &self.size),
            ("alignment", &self.alignment),
            ("specialized", &self.is_specialized),
            ("kind", &kind),
        ];
        writer.object(&[&common[..], &own].concat())
    }
}

/// A type's `kind`, and the keys that only this kind has.
#[rustfmt::skip]
fn shape_fields(shape: &TypeShape) -> (&'static str, Vec<Field<'_>>) {
    match shape {
        TypeShape::Void => ("void", vec![]),
        TypeShape::Bool => ("bool", vec![]),
        TypeShape::Int { bits, signed, .. } =>
            ("int", vec![("bits", bits), ("signed", signed)]),
        TypeShape::Float { bits, encoding, .. } =>
            ("float", vec![("bits", bits), ("encoding", encoding)]),
        TypeShape::Vector { component, count, .. } =>
            ("vector", vec![("component", component), ("count", count)]),
        TypeShape::Matrix { column, count, .. } =>
            ("matrix", vec![("column", column), ("count", count)]),
        TypeShape::Array { element, length, stride, .. } =>
            ("array", vec![("element", element), ("length", length), ("stride", stride)]),
        TypeShape::Struct { members, is_packed, .. } =>
            ("struct", vec![("packed", is_packed), ("members", members)]),
        TypeShape::Pointer { mode, pointee, stride, .. } =>
            ("pointer", vec![("mode", mode), ("pointee", pointee), ("stride", stride)]),
        TypeShape::Image(image) => ("image", vec![("image", image)]),
        TypeShape::Sampler => ("sampler", vec![]),
        TypeShape::SampledImage { image, .. } => ("sampled_image", vec![("image_type", image)]),
        TypeShape::Other { op, .. } => ("other", vec![("op", op)]),
        _ => ("other", vec![("op", &None::<Op>)]),
    }
}
