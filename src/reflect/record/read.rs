//! Rows to a reflection.
//!
//! Invariant: the result keeps the promises of [`Reflection::types`], whatever the record holds: each
//! index is in range, only a pointer names a later type, and types nest no deeper than a module's.
//!
//! It also checks every column that the C library does, so C reads each record that this reads.

use super::DEPTH_LAYOUTS;
use crate::Result;
use crate::ir::data::QUALIFIERS;
use crate::ir::{
    BuiltIn, Capability, Dim, FloatEncoding, ImageAccess, ImageFormat, Mode, Op, Qualifier, Stage,
};
use crate::limits::TYPE_DEPTH;
use crate::reflect::{
    Access, AddressSpace, Amount, Argument, ArgumentKind, Binding, BlockRange, CounterBuffer,
    DescriptorType, Device, EntryPoint, ImageInfo, IntExtension, InterfaceVariable, Interpolation,
    Member, Reflection, Scalar, Slot, SpecConstant, TypeInfo, TypeShape, Uniform, VectorTypeHint,
    WordOffset, WorkgroupSize, WorkgroupSizeSource,
};
use alloc::string::String;
use alloc::vec::{IntoIter, Vec};
use nirpack_words::internal::record::schema::{
    Column, Table, access, argument, binding, block, constant, entry, item, kind, member, needs,
    slot, ty, uniform,
};
use nirpack_words::internal::record::{Parts, Record, Row};

pub(super) fn reflection(bytes: &[u8]) -> Result<Reflection> {
    let record = &mut Record::new(Parts::of(bytes)?)?;
    let (requirements, types) = (read_needs(record)?, read_types(record)?);
    let mut bindings = list(record, Table::Bindings, |row| read_binding(row, &types))?;
    let mut blocks = list(record, Table::PushConstants, |row| read_block(row, &types))?;
    let mut variables = read_variables(record, &types)?.into_iter();
    let spec_constants = record.list(Table::Constants, |row| read_constant(row, &types))?;
    let mut heaps = list(record, Table::Heaps, |row| {
        BuiltIn::from_number(row.count(item::VALUE))
    })?;
    let mut records = list(record, Table::ShaderRecords, |row| read_block(row, &types))?;
    let mut uniforms = list(record, Table::Uniforms, |row| read_uniform(row, &types))?;
    let mut arguments = list(record, Table::Arguments, |row| read_argument(row, &types))?;
    let entry_points = record.list(Table::EntryPoints, |row| EntryPoint {
        name: name(row, entry::NAME).unwrap_or_default(),
        stage: read_stage(row),
        bindings: take(row, entry::BINDINGS, &mut bindings),
        descriptor_heaps: take(row, entry::HEAPS, &mut heaps),
        push_constants: take(row, entry::PUSH_CONSTANTS, &mut blocks),
        shader_records: take(row, entry::SHADER_RECORDS, &mut records),
        uniforms: take(row, entry::UNIFORMS, &mut uniforms),
        inputs: take(row, entry::INPUTS, &mut variables),
        outputs: take(row, entry::OUTPUTS, &mut variables),
        workgroup_size: workgroup_size(row, entry::WORKGROUP_SIZE),
        workgroup_size_hint: workgroup_size(row, entry::WORKGROUP_SIZE_HINT),
        depth_layout: variant(row, entry::DEPTH_LAYOUT, &DEPTH_LAYOUTS).unwrap_or(DEPTH_LAYOUTS[0]),
        arguments: take(row, entry::ARGUMENTS, &mut arguments),
        vector_type_hint: row.number(entry::HINT_BITS).map(|bits| VectorTypeHint {
            is_float: row.flag(entry::HINT_IS_FLOAT),
            bits,
            count: row.count(entry::HINT_COUNT),
        }),
    })?;
    Ok(Reflection {
        requirements,
        entry_points,
        unused_bindings: bindings.collect(),
        unused_push_constants: blocks.collect(),
        spec_constants,
        types,
    })
}

/// The items of a table, for the rows of another to [`take`].
fn list<'a, T>(
    record: &mut Record<'a>,
    table: Table,
    read: impl FnMut(&mut Row<'a>) -> T,
) -> Result<IntoIter<T>> {
    record.list(table, read).map(Vec::into_iter)
}

/// As many of `items` as `column` counts.
fn take<T>(row: &mut Row<'_>, column: Column, items: &mut IntoIter<T>) -> Vec<T> {
    let count = row.index(column, items.len() + 1);
    items.take(count.unwrap_or(0)).collect()
}

#[inline(never)]
fn name(row: &mut Row<'_>, column: Column) -> Option<String> {
    let text = row.text(column)?;
    // C would see a shorter name.
    row.check((!text.contains('\0')).then(|| text.into()))
}

fn variant<T: Copy>(row: &mut Row<'_>, column: Column, all: &[T]) -> Option<T> {
    row.index(column, all.len()).map(|index| all[index])
}

fn type_index(row: &mut Row<'_>, column: Column, types: &[TypeInfo]) -> usize {
    row.needed_index(column, types.len()).unwrap_or(0)
}

/// Bits that a later release has given a meaning are passed over.
#[inline(never)]
fn qualifiers(row: &mut Row<'_>, column: Column) -> Vec<Qualifier> {
    let bits = crate::ir::grammar::bit_positions(row.wide(column).unwrap_or(0) as u32);
    bits.filter_map(|bit| Some(QUALIFIERS.get(bit)?.0))
        .collect()
}

fn amount(row: &mut Row<'_>, column: Column) -> Option<Amount> {
    row.amount(column).map(|amount| Amount {
        value: amount.value,
        is_specialized: amount.is_specialized,
        spec_id: amount.spec_id,
    })
}

fn word(row: &mut Row<'_>) -> Option<WordOffset> {
    row.word().map(|word| WordOffset {
        index: word.index,
        is_shared: word.is_shared,
    })
}

/// The image that a type is, alone or with a sampler.
fn image(types: &[TypeInfo], index: Option<usize>) -> Option<ImageInfo> {
    let shape = match &types.get(index?)?.shape {
        &TypeShape::SampledImage { image } => &types[image].shape,
        other => other,
    };
    match *shape {
        TypeShape::Image(image) => Some(image),
        _ => None,
    }
}

fn read_stage(row: &mut Row<'_>) -> Stage {
    // Only C takes this one.
    row.count(entry::VULKAN_STAGE);
    Stage::from_number(row.count(entry::STAGE))
}

#[inline(never)]
fn workgroup_size(row: &mut Row<'_>, first: Column) -> Option<WorkgroupSize> {
    let axis = |column| amount(row, first.after(column)).unwrap_or(Amount::fixed(None));
    Some(WorkgroupSize {
        size: [0, 2, 4].map(axis),
        source: variant(row, first.after(6), WorkgroupSizeSource::ALL)?,
    })
}

fn read_needs(record: &mut Record<'_>) -> Result<Device> {
    let mut device = Device::new(1, 0);
    record.each(Table::Needs, |row| {
        let mut byte = |column| row.needed_index(column, 256).unwrap_or(0) as u8;
        device.version = (byte(needs::MAJOR), byte(needs::MINOR));
        device.address_bits = row.number(needs::ADDRESS_BITS);
    })?;
    device.capabilities = record.list(Table::Capabilities, |row| {
        Capability::from_number(row.count(item::VALUE))
    })?;
    device.extensions = record.list(Table::Extensions, |row| {
        name(row, item::VALUE).unwrap_or_default()
    })?;
    Ok(device)
}

fn read_types(record: &mut Record<'_>) -> Result<Vec<TypeInfo>> {
    let count = record.rows(Table::Types);
    let mut members = list(record, Table::Members, |row| Member {
        name: name(row, member::NAME),
        ty: row.needed_index(member::TYPE, count).unwrap_or(0),
        offset: row.wide(member::OFFSET),
        size: row.wide(member::SIZE),
        matrix_stride: row.number(member::MATRIX_STRIDE),
        qualifiers: qualifiers(row, member::QUALIFIERS),
    })?;
    let mut depths: Vec<usize> = Vec::with_capacity(count);
    let types = record.list(Table::Types, |row| {
        let shape = read_shape(row, count, &mut members);
        let part = row.index(ty::PART, count);
        let mut depth_of = |part: usize| row.check(depths.get(part)).map_or(0, |depth| depth + 1);
        let depth = match &shape {
            TypeShape::Pointer { .. } => None,
            TypeShape::Struct { members, .. } => members.iter().map(|it| depth_of(it.ty)).max(),
            _ => part.map(depth_of),
        };
        depths.push(depth.unwrap_or(0));
        TypeInfo {
            name: name(row, ty::NAME),
            size: row.wide(ty::SIZE),
            alignment: row.wide(ty::ALIGNMENT),
            is_specialized: row.flag(ty::SPECIALIZED),
            shape,
        }
    })?;
    TYPE_DEPTH.check(depths.into_iter().max().unwrap_or(0))?;
    Ok(types)
}

fn read_shape(row: &mut Row<'_>, types: usize, members: &mut IntoIter<Member>) -> TypeShape {
    let part = |row: &mut Row<'_>| row.needed_index(ty::PART, types).unwrap_or(0);
    let truth = |row: &mut Row<'_>, column| variant(row, column, &[false, true]);
    match row.count(ty::KIND) {
        kind::VOID => TypeShape::Void,
        kind::BOOL => TypeShape::Bool,
        stated @ (kind::INT | kind::UINT) => TypeShape::Int {
            bits: row.count(ty::COUNT),
            signed: stated == kind::INT,
        },
        kind::FLOAT => TypeShape::Float {
            bits: row.count(ty::COUNT),
            encoding: row.number(ty::NUMBER).map(FloatEncoding::from_number),
        },
        kind::VECTOR => TypeShape::Vector {
            component: part(row),
            count: row.count(ty::COUNT),
        },
        kind::MATRIX => TypeShape::Matrix {
            column: part(row),
            count: row.count(ty::COUNT),
        },
        kind::ARRAY => TypeShape::Array {
            element: part(row),
            length: amount(row, ty::COUNT),
            stride: row.wide(ty::STRIDE),
        },
        kind::STRUCT => TypeShape::Struct {
            is_packed: row.flag(ty::PACKED),
            members: take(row, ty::COUNT, members),
        },
        kind::POINTER => TypeShape::Pointer {
            mode: row.number(ty::NUMBER).map(Mode),
            pointee: row.index(ty::PART, types),
            stride: row.wide(ty::STRIDE),
        },
        kind::IMAGE => TypeShape::Image(ImageInfo {
            sampled_type: part(row),
            dim: Dim::from_number(row.count(ty::NUMBER)),
            depth: truth(row, ty::DEPTH),
            arrayed: row.flag(ty::ARRAYED),
            multisampled: row.flag(ty::MULTISAMPLED),
            sampled: truth(row, ty::SAMPLED),
            format: ImageFormat::from_number(row.count(ty::FORMAT)),
            access: row.number(ty::ACCESS).map(ImageAccess::from_number),
        }),
        kind::SAMPLER => TypeShape::Sampler,
        kind::SAMPLED_IMAGE => TypeShape::SampledImage { image: part(row) },
        stated => {
            row.check((stated == kind::OTHER).then_some(()));
            let code = row.needed_index(ty::NUMBER, 1 << 16).unwrap_or(0);
            TypeShape::Other {
                op: Op::from_code(code as u16),
            }
        }
    }
}

fn read_binding(row: &mut Row<'_>, types: &[TypeInfo]) -> Binding {
    let (vulkan_type, access) = (
        row.count(binding::DESCRIPTOR_TYPE),
        row.count(binding::ACCESS),
    );
    let descriptor_type = (DescriptorType::ALL.iter()).find(|it| it.to_vulkan() == vulkan_type);
    let element_type = row.index(binding::ELEMENT_TYPE, types.len());
    let counter_name = name(row, binding::COUNTER_NAME);
    let allows = |reads: u32, writes: u32| Access {
        reads: access & reads != 0,
        writes: access & writes != 0,
    };
    Binding {
        name: name(row, binding::NAME),
        set: row.number(binding::SET),
        binding: row.number(binding::BINDING),
        set_word: word(row),
        binding_word: word(row),
        descriptor_type: *row
            .check(descriptor_type)
            .unwrap_or(&DescriptorType::Sampler),
        count: amount(row, binding::COUNT),
        ty: row.index(binding::TYPE, types.len()),
        element_type,
        declared_access: allows(access::MAY_READ, access::MAY_WRITE),
        used_access: allows(access::READS, access::WRITES),
        uses_atomics: access & access::ATOMICS != 0,
        used_members: row.used(binding::MEMBERS).collect(),
        qualifiers: qualifiers(row, binding::QUALIFIERS),
        image: image(types, element_type),
        input_attachment: row.number(binding::INPUT_ATTACHMENT),
        counter_buffer: row.flag(binding::HAS_COUNTER).then(|| CounterBuffer {
            name: counter_name,
            set: row.number(binding::COUNTER_SET),
            binding: row.number(binding::COUNTER_BINDING),
        }),
    }
}

fn read_block(row: &mut Row<'_>, types: &[TypeInfo]) -> BlockRange {
    BlockRange {
        name: name(row, block::NAME),
        ty: row.index(block::TYPE, types.len()),
        offset: row.wide(block::OFFSET),
        size: row.wide(block::SIZE),
        used_members: row.used(block::MEMBERS).collect(),
    }
}

fn read_variables(record: &mut Record<'_>, types: &[TypeInfo]) -> Result<Vec<InterfaceVariable>> {
    let (mut counts, mut left) = (Vec::new(), record.rows(Table::VariableMembers));
    let mut variables = record.list(Table::Variables, |row| {
        let count = row.index(slot::MEMBERS, left + 1).unwrap_or(0);
        left -= count;
        counts.push(count);
        InterfaceVariable {
            slot: read_slot(row, types),
            is_used: row.flag(slot::USED),
            is_arrayed: row.flag(slot::ARRAYED),
            members: Vec::new(),
        }
    })?;
    let mut members = list(record, Table::VariableMembers, |row| {
        // A member has no members.
        row.index(slot::MEMBERS, 1);
        read_slot(row, types)
    })?;
    for (variable, count) in variables.iter_mut().zip(counts) {
        variable.members = members.by_ref().take(count).collect();
    }
    Ok(variables)
}

fn read_slot(row: &mut Row<'_>, types: &[TypeInfo]) -> Slot {
    Slot {
        name: name(row, slot::NAME),
        ty: type_index(row, slot::TYPE, types),
        location: row.number(slot::LOCATION),
        location_word: word(row),
        location_count: row.wide(slot::LOCATION_COUNT),
        component: row.number(slot::COMPONENT),
        index: row.number(slot::INDEX),
        built_in: row.number(slot::BUILT_IN).map(BuiltIn::from_number),
        interpolation: variant(row, slot::INTERPOLATION, Interpolation::ALL)
            .unwrap_or(Interpolation::Smooth),
        qualifiers: qualifiers(row, slot::QUALIFIERS),
        semantic: name(row, slot::SEMANTIC),
        stream: row.number(slot::STREAM),
        xfb_buffer: row.number(slot::XFB_BUFFER),
        xfb_offset: row.number(slot::XFB_OFFSET),
        xfb_stride: row.number(slot::XFB_STRIDE),
    }
}

fn read_constant(row: &mut Row<'_>, types: &[TypeInfo]) -> SpecConstant {
    let default = row.wide(constant::DEFAULT).and_then(|bits| {
        let scalar = match row.count(constant::DEFAULT_KIND) {
            kind::BOOL => Some(Scalar::Bool(bits != 0)),
            kind::INT => Some(Scalar::Int(bits.cast_signed())),
            kind::UINT => Some(Scalar::Uint(bits)),
            kind::FLOAT => Some(Scalar::Float(f64::from_bits(bits))),
            _ => None,
        };
        row.check(scalar)
    });
    SpecConstant {
        id: row.count(constant::ID),
        name: name(row, constant::NAME),
        ty: type_index(row, constant::TYPE, types),
        size: row.wide(constant::SIZE),
        default,
        default_bits: row.wide(constant::DEFAULT_BITS),
        value_word: word(row),
    }
}

fn read_uniform(row: &mut Row<'_>, types: &[TypeInfo]) -> Uniform {
    Uniform {
        name: name(row, uniform::NAME),
        ty: type_index(row, uniform::TYPE, types),
        location: row.number(uniform::LOCATION),
        binding: row.number(uniform::BINDING),
        location_word: word(row),
        binding_word: word(row),
        offset: row.number(uniform::OFFSET),
        is_atomic_counter: row.flag(uniform::ATOMIC_COUNTER),
    }
}

fn read_argument(row: &mut Row<'_>, types: &[TypeInfo]) -> Argument {
    let ty = type_index(row, argument::TYPE, types);
    Argument {
        name: name(row, argument::NAME),
        kind: variant(row, argument::KIND, ArgumentKind::ALL).unwrap_or(ArgumentKind::Value),
        ty,
        size: row.wide(argument::SIZE),
        alignment: row.wide(argument::ALIGNMENT),
        address_space: variant(row, argument::ADDRESS_SPACE, AddressSpace::ALL),
        image: image(types, Some(ty)),
        access: row.number(argument::ACCESS).map(ImageAccess::from_number),
        extension: variant(row, argument::EXTENSION, IntExtension::ALL),
        is_by_value: row.flag(argument::BY_VALUE),
        is_const: row.flag(argument::CONST),
        is_restrict: row.flag(argument::RESTRICT),
        is_volatile: row.flag(argument::VOLATILE),
    }
}
