//! The JSON form, which `docs/reflection.md` specifies. Keys are only ever added.

use nirpack::ir::DepthLayout;
use nirpack::reflect::{
    Access, Amount, Argument, Binding, BlockRange, Device, EntryPoint, ImageInfo,
    InterfaceVariable, Member, Missing, Reflection, Scalar, Slot, SpecConstant, TypeInfo,
    TypeShape, Uniform, WorkgroupSize,
};
use serde_json::{Value, json};
use std::fmt::Display;

pub fn document(reflection: &Reflection, missing: Option<&[Missing]>) -> Value {
    json!({
        "requirements": device(&reflection.requirements),
        "missing": missing.map(|missing| list(missing, lack)),
        "entry_points": list(&reflection.entry_points, entry_point),
        "unused_bindings": list(&reflection.unused_bindings, binding),
        "spec_constants": list(&reflection.spec_constants, spec_constant),
        "types": list(&reflection.types, type_info),
    })
}

fn list<T>(items: &[T], convert: impl Fn(&T) -> Value) -> Value {
    items.iter().map(convert).collect()
}

fn word(value: &impl Display) -> Value {
    value.to_string().into()
}

/// The object `first`, followed by the keys of the object `second`.
fn joined(mut first: Value, second: Value) -> Value {
    if let (Some(keys), Value::Object(more)) = (first.as_object_mut(), second) {
        keys.extend(more);
    }
    first
}

fn device(device: &Device) -> Value {
    json!({
        "version": format!("{}.{}", device.version.0, device.version.1),
        "capabilities": list(&device.capabilities, word),
        "extensions": device.extensions,
        "address_bits": device.address_bits,
    })
}

fn lack(missing: &Missing) -> Value {
    let (kind, needed) = match missing {
        Missing::Version(major, minor) => ("version", format!("{major}.{minor}")),
        Missing::Capability(capability) => ("capability", capability.to_string()),
        Missing::Extension(name) => ("extension", name.clone()),
        Missing::AddressBits(bits) => ("address_bits", bits.to_string()),
        other => ("other", other.to_string()),
    };
    json!({ "kind": kind, "needed": needed })
}

fn entry_point(entry: &EntryPoint) -> Value {
    json!({
        "name": entry.name,
        "stage": word(&entry.stage),
        "bindings": list(&entry.bindings, binding),
        "descriptor_heaps": list(&entry.descriptor_heaps, word),
        "push_constants": list(&entry.push_constants, block_range),
        "shader_records": list(&entry.shader_records, block_range),
        "uniforms": list(&entry.uniforms, uniform),
        "inputs": list(&entry.inputs, interface_variable),
        "outputs": list(&entry.outputs, interface_variable),
        "workgroup_size": entry.workgroup_size.as_ref().map(workgroup_size),
        "workgroup_size_hint": entry.workgroup_size_hint.as_ref().map(workgroup_size),
        "depth_layout": depth_layout(entry.depth_layout),
        "arguments": list(&entry.arguments, argument),
        "vector_type_hint": entry.vector_type_hint.as_ref().map(word),
    })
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

fn amount(amount: &Amount) -> Value {
    json!({ "value": amount.value, "specialized": amount.is_specialized, "spec_id": amount.spec_id })
}

fn workgroup_size(size: &WorkgroupSize) -> Value {
    json!({ "size": list(&size.size, amount), "source": word(&size.source) })
}

fn access(access: Access) -> Value {
    json!({ "reads": access.reads, "writes": access.writes })
}

fn binding(binding: &Binding) -> Value {
    let counter = binding.counter_buffer.as_ref();
    json!({
        "name": binding.name,
        "set": binding.set,
        "binding": binding.binding,
        "descriptor_type": word(&binding.descriptor_type),
        "count": binding.count.as_ref().map(amount),
        "type": binding.ty,
        "element_type": binding.element_type,
        "declared_access": access(binding.declared_access),
        "used_access": access(binding.used_access),
        "uses_atomics": binding.uses_atomics,
        "qualifiers": list(&binding.qualifiers, word),
        "image": binding.image.as_ref().map(image),
        "input_attachment": binding.input_attachment,
        "counter_buffer": counter.map(|counter| json!({ "name": counter.name, "set": counter.set, "binding": counter.binding })),
    })
}

fn image(image: &ImageInfo) -> Value {
    json!({
        "sampled_type": image.sampled_type,
        "dim": word(&image.dim),
        "depth": image.depth,
        "arrayed": image.arrayed,
        "multisampled": image.multisampled,
        "sampled": image.sampled,
        "format": word(&image.format),
        "access": image.access.as_ref().map(word),
    })
}

fn block_range(block: &BlockRange) -> Value {
    json!({ "name": block.name, "type": block.ty, "offset": block.offset, "size": block.size })
}

fn uniform(uniform: &Uniform) -> Value {
    json!({
        "name": uniform.name,
        "type": uniform.ty,
        "location": uniform.location,
        "binding": uniform.binding,
        "offset": uniform.offset,
        "atomic_counter": uniform.is_atomic_counter,
    })
}

fn interface_variable(variable: &InterfaceVariable) -> Value {
    let own = json!({ "used": variable.is_used, "arrayed": variable.is_arrayed, "members": list(&variable.members, slot) });
    joined(slot(&variable.slot), own)
}

fn slot(slot: &Slot) -> Value {
    json!({
        "name": slot.name,
        "type": slot.ty,
        "location": slot.location,
        "location_count": slot.location_count,
        "component": slot.component,
        "index": slot.index,
        "built_in": slot.built_in.as_ref().map(word),
        "interpolation": word(&slot.interpolation),
        "qualifiers": list(&slot.qualifiers, word),
        "semantic": slot.semantic,
        "stream": slot.stream,
        "xfb_buffer": slot.xfb_buffer,
        "xfb_offset": slot.xfb_offset,
        "xfb_stride": slot.xfb_stride,
    })
}

fn argument(argument: &Argument) -> Value {
    json!({
        "name": argument.name,
        "kind": word(&argument.kind),
        "type": argument.ty,
        "size": argument.size,
        "alignment": argument.alignment,
        "address_space": argument.address_space.as_ref().map(word),
        "image": argument.image.as_ref().map(image),
        "access": argument.access.as_ref().map(word),
        "extension": argument.extension.as_ref().map(word),
        "by_value": argument.is_by_value,
        "const": argument.is_const,
        "restrict": argument.is_restrict,
        "volatile": argument.is_volatile,
    })
}

pub fn scalar(scalar: Option<Scalar>) -> Value {
    match scalar {
        Some(Scalar::Bool(value)) => value.into(),
        Some(Scalar::Int(value)) => value.into(),
        Some(Scalar::Uint(value)) => value.into(),
        Some(Scalar::Float(value)) => value.into(),
        _ => Value::Null,
    }
}

fn spec_constant(constant: &SpecConstant) -> Value {
    json!({
        "id": constant.id,
        "name": constant.name,
        "type": constant.ty,
        "size": constant.size,
        "default": scalar(constant.default),
        "default_bits": constant.default_bits.map(|bits| format!("{bits:#x}")),
    })
}

fn type_info(info: &TypeInfo) -> Value {
    let common = json!({ "name": info.name, "size": info.size, "alignment": info.alignment, "specialized": info.is_specialized });
    joined(common, shape(&info.shape))
}

fn shape(shape: &TypeShape) -> Value {
    match shape {
        TypeShape::Void => json!({ "kind": "void" }),
        TypeShape::Bool => json!({ "kind": "bool" }),
        TypeShape::Int { bits, signed, .. } => {
            json!({ "kind": "int", "bits": bits, "signed": signed })
        }
        TypeShape::Float { bits, encoding, .. } => {
            json!({ "kind": "float", "bits": bits, "encoding": encoding.as_ref().map(word) })
        }
        TypeShape::Vector {
            component, count, ..
        } => json!({ "kind": "vector", "component": component, "count": count }),
        TypeShape::Matrix { column, count, .. } => {
            json!({ "kind": "matrix", "column": column, "count": count })
        }
        TypeShape::Array {
            element,
            length,
            stride,
            ..
        } => {
            json!({ "kind": "array", "element": element, "length": length.as_ref().map(amount), "stride": stride })
        }
        TypeShape::Struct {
            members, is_packed, ..
        } => {
            json!({ "kind": "struct", "packed": is_packed, "members": list(members, member) })
        }
        TypeShape::Pointer {
            mode,
            pointee,
            stride,
            ..
        } => {
            json!({ "kind": "pointer", "mode": mode.as_ref().map(word), "pointee": pointee, "stride": stride })
        }
        TypeShape::Image(info) => json!({ "kind": "image", "image": image(info) }),
        TypeShape::Sampler => json!({ "kind": "sampler" }),
        TypeShape::SampledImage { image, .. } => {
            json!({ "kind": "sampled_image", "image_type": image })
        }
        TypeShape::Other { op, .. } => json!({ "kind": "other", "op": word(op) }),
        _ => json!({ "kind": "other", "op": null }),
    }
}

fn member(member: &Member) -> Value {
    json!({
        "name": member.name,
        "type": member.ty,
        "offset": member.offset,
        "size": member.size,
        "matrix_stride": member.matrix_stride,
        "qualifiers": list(&member.qualifiers, word),
    })
}
