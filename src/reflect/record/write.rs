//! A reflection to rows. Each struct is taken apart with no `..`, so a new field cannot be forgotten.

use super::DEPTH_LAYOUTS;
use crate::Result;
use crate::ir::{BuiltIn, FloatEncoding, ImageAccess, Qualifier};
use crate::reflect::{
    Amount, Argument, Binding, BlockRange, CounterBuffer, Device, EntryPoint, ImageInfo,
    InterfaceVariable, Member, Reflection, Scalar, Slot, SpecConstant, TypeInfo, TypeShape,
    Uniform, WordOffset, WorkgroupSize,
};
use alloc::vec::Vec;
use nirpack_words::internal::record::RecordWriter;
use nirpack_words::internal::record::schema::{
    self, Column, Table, access, argument, binding, block, constant, entry, item, kind, member,
    needs, slot, ty, uniform,
};

pub(super) fn record(reflection: &Reflection) -> Result<Vec<u8>> {
    let Reflection {
        requirements,
        entry_points,
        unused_bindings,
        unused_push_constants,
        spec_constants,
        types,
    } = reflection;
    let (out, entries) = (&mut RecordWriter::default(), entry_points.iter());
    write_needs(out, requirements);
    types.iter().for_each(|info| write_type(out, info));
    entries.clone().for_each(|entry| write_entry(out, entry));

    // Table by table, which is the order in which the own part is read.
    let bindings = entries.clone().flat_map(|entry| &entry.bindings);
    (bindings.chain(unused_bindings)).for_each(|binding| write_binding(out, binding));
    let blocks = entries.clone().flat_map(|entry| &entry.push_constants);
    for block in blocks.chain(unused_push_constants) {
        write_block(out, Table::PushConstants, block);
    }
    let variables = (entries.clone()).flat_map(|entry| entry.inputs.iter().chain(&entry.outputs));
    (variables.clone()).for_each(|variable| write_variable(out, variable));
    for member in variables.flat_map(|variable| &variable.members) {
        set_slot(out, member);
        out.end_row(Table::VariableMembers);
    }
    (spec_constants.iter()).for_each(|constant| write_constant(out, constant));
    for entry in entries {
        for heap in &entry.descriptor_heaps {
            out.set(item::VALUE, heap.number()).end_row(Table::Heaps);
        }
        for block in &entry.shader_records {
            write_block(out, Table::ShaderRecords, block);
        }
        (entry.uniforms.iter()).for_each(|uniform| write_uniform(out, uniform));
        (entry.arguments.iter()).for_each(|argument| write_argument(out, argument));
    }
    out.finish()
}

fn amount(amount: Amount) -> schema::Amount {
    schema::Amount {
        value: amount.value,
        is_specialized: amount.is_specialized,
        spec_id: amount.spec_id,
    }
}

fn word(offset: Option<WordOffset>) -> Option<schema::Word> {
    offset.map(|WordOffset { index, is_shared }| schema::Word { index, is_shared })
}

fn bits(qualifiers: &[Qualifier]) -> usize {
    (qualifiers.iter()).fold(0, |bits, qualifier| bits | qualifier.bit() as usize)
}

fn write_needs<'a>(out: &mut RecordWriter<'a>, device: &'a Device) {
    let Device {
        version: (major, minor),
        capabilities,
        extensions,
        address_bits,
    } = device;
    out.set(needs::MAJOR, *major)
        .set(needs::MINOR, *minor)
        .set(needs::ADDRESS_BITS, *address_bits)
        .end_row(Table::Needs);
    for capability in capabilities {
        out.set(item::VALUE, capability.number())
            .end_row(Table::Capabilities);
    }
    for name in extensions {
        out.set(item::VALUE, name.as_str())
            .end_row(Table::Extensions);
    }
}

fn write_type<'a>(out: &mut RecordWriter<'a>, info: &'a TypeInfo) {
    let TypeInfo {
        name,
        size,
        alignment,
        is_specialized,
        shape,
    } = info;
    let (kind, part) = set_shape(out, shape);
    out.set(ty::KIND, kind)
        .set(ty::PART, part)
        .set(ty::NAME, name.as_deref())
        .set(ty::SIZE, *size)
        .set(ty::ALIGNMENT, *alignment)
        .set(ty::SPECIALIZED, *is_specialized)
        .end_row(Table::Types);
}

/// Gives the kind, and the one type that it is made of.
fn set_shape<'a>(out: &mut RecordWriter<'a>, shape: &'a TypeShape) -> (u32, Option<usize>) {
    match *shape {
        TypeShape::Void => (kind::VOID, None),
        TypeShape::Bool => (kind::BOOL, None),
        TypeShape::Int { bits, signed } => {
            out.set(ty::COUNT, bits);
            (if signed { kind::INT } else { kind::UINT }, None)
        }
        TypeShape::Float { bits, encoding } => {
            out.set(ty::COUNT, bits)
                .set(ty::NUMBER, encoding.map(FloatEncoding::number));
            (kind::FLOAT, None)
        }
        TypeShape::Vector { component, count } => {
            out.set(ty::COUNT, count);
            (kind::VECTOR, Some(component))
        }
        TypeShape::Matrix { column, count } => {
            out.set(ty::COUNT, count);
            (kind::MATRIX, Some(column))
        }
        TypeShape::Array {
            element,
            length,
            stride,
        } => {
            out.set_amount(ty::COUNT, length.map(amount))
                .set(ty::STRIDE, stride);
            (kind::ARRAY, Some(element))
        }
        TypeShape::Struct {
            is_packed,
            ref members,
        } => {
            members.iter().for_each(|member| write_member(out, member));
            out.set(ty::COUNT, members.len()).set(ty::PACKED, is_packed);
            (kind::STRUCT, None)
        }
        TypeShape::Pointer {
            mode,
            pointee,
            stride,
        } => {
            out.set(ty::NUMBER, mode.map(|mode| mode.0))
                .set(ty::STRIDE, stride);
            (kind::POINTER, pointee)
        }
        TypeShape::Image(ImageInfo {
            sampled_type,
            dim,
            depth,
            arrayed,
            multisampled,
            sampled,
            format,
            access,
        }) => {
            out.set(ty::NUMBER, dim.number())
                .set(ty::DEPTH, depth.map(u8::from))
                .set(ty::ARRAYED, arrayed)
                .set(ty::MULTISAMPLED, multisampled)
                .set(ty::SAMPLED, sampled.map(u8::from))
                .set(ty::FORMAT, format.number())
                .set(ty::ACCESS, access.map(ImageAccess::number));
            (kind::IMAGE, Some(sampled_type))
        }
        TypeShape::Sampler => (kind::SAMPLER, None),
        TypeShape::SampledImage { image } => (kind::SAMPLED_IMAGE, Some(image)),
        TypeShape::Other { op } => {
            out.set(ty::NUMBER, u32::from(op.code()));
            (kind::OTHER, None)
        }
    }
}

fn write_member<'a>(out: &mut RecordWriter<'a>, member: &'a Member) {
    let Member {
        name,
        ty,
        offset,
        size,
        matrix_stride,
        qualifiers,
    } = member;
    out.set(member::NAME, name.as_deref())
        .set(member::TYPE, *ty)
        .set(member::OFFSET, *offset)
        .set(member::SIZE, *size)
        .set(member::MATRIX_STRIDE, *matrix_stride)
        .set_count(member::QUALIFIERS, bits(qualifiers))
        .end_row(Table::Members);
}

fn write_entry<'a>(out: &mut RecordWriter<'a>, entry_point: &'a EntryPoint) {
    let EntryPoint {
        name,
        stage,
        bindings,
        descriptor_heaps,
        push_constants,
        shader_records,
        uniforms,
        inputs,
        outputs,
        workgroup_size,
        workgroup_size_hint,
        depth_layout,
        arguments,
        vector_type_hint: hint,
    } = entry_point;
    set_workgroup_size(out, entry::WORKGROUP_SIZE, *workgroup_size);
    set_workgroup_size(out, entry::WORKGROUP_SIZE_HINT, *workgroup_size_hint);
    let depth_layout = DEPTH_LAYOUTS.iter().position(|known| known == depth_layout);
    out.set(entry::NAME, name.as_str())
        .set(entry::STAGE, stage.number())
        .set(entry::VULKAN_STAGE, entry_point.vulkan_stage())
        .set_count(entry::BINDINGS, bindings.len())
        .set_count(entry::HEAPS, descriptor_heaps.len())
        .set_count(entry::PUSH_CONSTANTS, push_constants.len())
        .set_count(entry::SHADER_RECORDS, shader_records.len())
        .set_count(entry::UNIFORMS, uniforms.len())
        .set_count(entry::INPUTS, inputs.len())
        .set_count(entry::OUTPUTS, outputs.len())
        .set_count(entry::ARGUMENTS, arguments.len())
        .set_count(entry::DEPTH_LAYOUT, depth_layout.unwrap_or(0))
        .set(entry::HINT_IS_FLOAT, hint.map(|hint| hint.is_float))
        .set(entry::HINT_BITS, hint.map(|hint| hint.bits))
        .set(entry::HINT_COUNT, hint.map(|hint| hint.count))
        .end_row(Table::EntryPoints);
}

fn set_workgroup_size(out: &mut RecordWriter<'_>, first: Column, size: Option<WorkgroupSize>) {
    if let Some(WorkgroupSize { size, source }) = size {
        for (axis, length) in (0..).zip(size) {
            out.set_amount(first.after(2 * axis), Some(amount(length)));
        }
        out.set(first.after(6), source as u8);
    }
}

fn write_binding<'a>(out: &mut RecordWriter<'a>, resource: &'a Binding) {
    let Binding {
        name,
        set,
        binding,
        set_word,
        binding_word,
        descriptor_type,
        count,
        ty,
        element_type,
        declared_access,
        used_access,
        uses_atomics,
        used_members,
        qualifiers,
        // It follows from `element_type`.
        image: _,
        input_attachment,
        counter_buffer,
    } = resource;
    if let Some(CounterBuffer { name, set, binding }) = counter_buffer {
        out.set(binding::HAS_COUNTER, true)
            .set(binding::COUNTER_NAME, name.as_deref())
            .set(binding::COUNTER_SET, *set)
            .set(binding::COUNTER_BINDING, *binding);
    }
    let access = [
        (access::READS, used_access.reads),
        (access::WRITES, used_access.writes),
        (access::MAY_READ, declared_access.reads),
        (access::MAY_WRITE, declared_access.writes),
        (access::ATOMICS, *uses_atomics),
    ];
    let access = access.map(|(bit, is_set)| bit * u32::from(is_set));
    out.set(binding::NAME, name.as_deref())
        .set(binding::SET, *set)
        .set(binding::BINDING, *binding)
        .word(word(*set_word))
        .word(word(*binding_word))
        .set(binding::DESCRIPTOR_TYPE, descriptor_type.to_vulkan())
        .set_amount(binding::COUNT, count.map(amount))
        .set(binding::TYPE, *ty)
        .set(binding::ELEMENT_TYPE, *element_type)
        .set(binding::ACCESS, access.iter().sum::<u32>())
        .set_used(binding::MEMBERS, used_members)
        .set_count(binding::QUALIFIERS, bits(qualifiers))
        .set(binding::INPUT_ATTACHMENT, *input_attachment)
        .end_row(Table::Bindings);
}

fn write_block<'a>(out: &mut RecordWriter<'a>, table: Table, range: &'a BlockRange) {
    let BlockRange {
        name,
        ty,
        offset,
        size,
        used_members,
    } = range;
    out.set(block::NAME, name.as_deref())
        .set(block::TYPE, *ty)
        .set(block::OFFSET, *offset)
        .set(block::SIZE, *size)
        .set_used(block::MEMBERS, used_members)
        .end_row(table);
}

fn write_variable<'a>(out: &mut RecordWriter<'a>, variable: &'a InterfaceVariable) {
    let InterfaceVariable {
        slot,
        is_used,
        is_arrayed,
        members,
    } = variable;
    set_slot(out, slot);
    out.set(slot::USED, *is_used)
        .set(slot::ARRAYED, *is_arrayed)
        .set_count(slot::MEMBERS, members.len())
        .end_row(Table::Variables);
}

fn set_slot<'a>(out: &mut RecordWriter<'a>, slot: &'a Slot) {
    let Slot {
        name,
        ty,
        location,
        location_word,
        location_count,
        component,
        index,
        built_in,
        interpolation,
        qualifiers,
        semantic,
        stream,
        xfb_buffer,
        xfb_offset,
        xfb_stride,
    } = slot;
    out.set(slot::NAME, name.as_deref())
        .set(slot::TYPE, *ty)
        .set(slot::LOCATION, *location)
        .word(word(*location_word))
        .set(slot::LOCATION_COUNT, *location_count)
        .set(slot::COMPONENT, *component)
        .set(slot::INDEX, *index)
        .set(slot::BUILT_IN, built_in.map(BuiltIn::number))
        .set_count(slot::INTERPOLATION, *interpolation as usize)
        .set_count(slot::QUALIFIERS, bits(qualifiers))
        .set(slot::SEMANTIC, semantic.as_deref())
        .set(slot::STREAM, *stream)
        .set(slot::XFB_BUFFER, *xfb_buffer)
        .set(slot::XFB_OFFSET, *xfb_offset)
        .set(slot::XFB_STRIDE, *xfb_stride);
}

fn write_constant<'a>(out: &mut RecordWriter<'a>, constant: &'a SpecConstant) {
    let SpecConstant {
        id,
        name,
        ty,
        size,
        default,
        default_bits,
        value_word,
    } = constant;
    let default = default.map(|scalar| match scalar {
        Scalar::Bool(value) => (kind::BOOL, value.into()),
        Scalar::Int(value) => (kind::INT, value.cast_unsigned()),
        Scalar::Uint(value) => (kind::UINT, value),
        Scalar::Float(value) => (kind::FLOAT, value.to_bits()),
    });
    out.set(constant::NAME, name.as_deref())
        .set(constant::ID, *id)
        .set(constant::TYPE, *ty)
        .set(constant::SIZE, *size)
        .set(constant::DEFAULT_BITS, *default_bits)
        .set(constant::DEFAULT_KIND, default.map(|(kind, _)| kind))
        .set(constant::DEFAULT, default.map(|(_, bits)| bits))
        .word(word(*value_word))
        .end_row(Table::Constants);
}

fn write_uniform<'a>(out: &mut RecordWriter<'a>, uniform: &'a Uniform) {
    let Uniform {
        name,
        ty,
        location,
        binding,
        location_word,
        binding_word,
        offset,
        is_atomic_counter,
    } = uniform;
    out.set(uniform::NAME, name.as_deref())
        .set(uniform::TYPE, *ty)
        .set(uniform::LOCATION, *location)
        .set(uniform::BINDING, *binding)
        .word(word(*location_word))
        .word(word(*binding_word))
        .set(uniform::OFFSET, *offset)
        .set(uniform::ATOMIC_COUNTER, *is_atomic_counter)
        .end_row(Table::Uniforms);
}

fn write_argument<'a>(out: &mut RecordWriter<'a>, argument: &'a Argument) {
    let Argument {
        name,
        kind,
        ty,
        size,
        alignment,
        address_space,
        // It follows from `ty`.
        image: _,
        access,
        extension,
        is_by_value,
        is_const,
        is_restrict,
        is_volatile,
    } = argument;
    out.set(argument::NAME, name.as_deref())
        .set(argument::KIND, *kind as u8)
        .set(argument::TYPE, *ty)
        .set(argument::SIZE, *size)
        .set(argument::ALIGNMENT, *alignment)
        .set(argument::ADDRESS_SPACE, address_space.map(|it| it as u8))
        .set(argument::ACCESS, access.map(ImageAccess::number))
        .set(argument::EXTENSION, extension.map(|it| it as u8))
        .set(argument::BY_VALUE, *is_by_value)
        .set(argument::CONST, *is_const)
        .set(argument::RESTRICT, *is_restrict)
        .set(argument::VOLATILE, *is_volatile)
        .end_row(Table::Arguments);
}
