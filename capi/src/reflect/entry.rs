//! Entry points and what they use.

use core::ffi::{CStr, c_char, c_void};
use core::mem::MaybeUninit;
use core::{ptr, slice};

use nirpack::reflect::{Binding, BlockRange, EntryPoint, Slot, SpecConstant};

use super::number;
use super::types::{Converter, nirpack_amount, nirpack_type};
use crate::arguments::{output, required, string};
use crate::status::{NIRPACK_NOT_FOUND, Report, guard, nirpack_status};

/// A function that a pipeline can start, and what it uses statically.
#[repr(C)]
pub struct nirpack_entry_point {
    name: *const c_char,
    /// Its VkShaderStageFlagBits; 0 for a stage that Vulkan lacks, such as a kernel.
    stage: u32,
    /// 0 in each dimension if it has none, or if the module does not show which is its own.
    workgroup_size: [nirpack_amount; 3],
    /// By set and binding. Several may alias one.
    bindings: *const nirpack_binding,
    binding_count: usize,
    /// Vulkan allows one.
    push_constants: *const nirpack_block,
    push_constant_count: usize,
    /// As it declares them, used or not, and built-in ones too.
    inputs: *const nirpack_variable,
    input_count: usize,
    outputs: *const nirpack_variable,
    output_count: usize,
    /// The library's own.
    source: *const c_void,
}

/// A resource that a descriptor provides, or an array of them.
#[repr(C)]
pub struct nirpack_binding {
    /// The variable's name. A block's own name is that of `type`.
    name: *const c_char,
    set: u32,
    binding: u32,
    /// Its VkDescriptorType. Whether a buffer is dynamic is the program's choice.
    descriptor_type: u32,
    /// Its descriptors, over all dimensions.
    count: nirpack_amount,
    /// The type of one descriptor, such as a block with its members; null if it states none.
    r#type: *const nirpack_type,
    input_attachment: u32,
    /// Whether the entry point's code may read its contents.
    reads: bool,
    /// Whether it may write them.
    writes: bool,
}

/// A block of push constants, and the bytes that its members span.
#[repr(C)]
pub struct nirpack_block {
    name: *const c_char,
    /// Null if it states none.
    r#type: *const nirpack_type,
    offset: u32,
    size: u32,
}

/// An input or an output, or a member of one.
#[repr(C)]
pub struct nirpack_variable {
    name: *const c_char,
    /// Its HLSL semantic.
    semantic: *const c_char,
    /// Vulkan takes one vertex attribute for each location, and `type->format` is the VkFormat of one
    /// column or item. Inputs that share a location need one attribute that covers them all.
    r#type: *const nirpack_type,
    /// NIRPACK_NONE for a built-in, and for a block whose members have their own.
    location: u32,
    /// A matrix or an array takes a location for each column or item; two if that is over 16 bytes.
    location_count: u32,
    component: u32,
    /// Which input of the blend equation it is.
    index: u32,
    /// SPIR-V's number for its BuiltIn.
    built_in: u32,
    /// Those of a struct or a block; for an array of them, the first item's.
    members: *const nirpack_variable,
    member_count: usize,
}

/// A constant that a pipeline can set.
#[repr(C)]
pub struct nirpack_spec_constant {
    name: *const c_char,
    r#type: *const nirpack_type,
    id: u32,
    /// The bytes of data that set it. A bool takes 4.
    size: u32,
    /// The bits of its default, zero-extended; 0 if it is no scalar of up to 64 bits.
    default_bits: u64,
}

/// Finds the first binding whose variable is called `name`, or else the first whose block is, or gives
/// NIRPACK_NOT_FOUND. The binding belongs to the entry point's reflection.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_find_binding(
    entry_point: Option<&nirpack_entry_point>,
    name: *const c_char,
    out_binding: Option<&mut MaybeUninit<*const nirpack_binding>>,
) -> nirpack_status {
    guard(|| {
        let out = output(out_binding, "out_binding")?;
        let entry = required(entry_point, "entry_point")?;
        // SAFETY: the contract covers a string.
        let name = unsafe { string(name, "name") }?.to_bytes();
        // SAFETY: by the contract, the entry point's reflection is alive, and so is all that it
        // points to.
        let found = unsafe { entry.find(name) }.ok_or_else(|| {
            let name = name.escape_ascii();
            let message = format_args!("no binding is called \"{name}\"");
            Report::new(NIRPACK_NOT_FOUND, message)
        });
        *out = found?;
        Ok(())
    })
}

impl nirpack_entry_point {
    /// # Safety
    ///
    /// Its reflection is alive.
    pub(super) unsafe fn source(&self) -> Option<&EntryPoint> {
        // SAFETY: the reflection's storage holds the source.
        unsafe { self.source.cast::<EntryPoint>().as_ref() }
    }

    /// # Safety
    ///
    /// Its reflection is alive.
    unsafe fn find(&self, name: &[u8]) -> Option<&nirpack_binding> {
        // "" stands for no name, and null for no bindings.
        if name.is_empty() || self.bindings.is_null() {
            return None;
        }
        // SAFETY: the reflection's storage holds the array, the types and the strings.
        unsafe {
            let bindings = slice::from_raw_parts(self.bindings, self.binding_count);
            let is_it = |text| CStr::from_ptr(text).to_bytes() == name;
            let by_block =
                |it: &&nirpack_binding| it.r#type.as_ref().is_some_and(|ty| is_it(ty.name));
            (bindings.iter().find(|it| is_it(it.name))).or_else(|| bindings.iter().find(by_block))
        }
    }
}

impl Converter {
    /// The result points to `entry`.
    pub(super) fn entry_point(&mut self, entry: &EntryPoint) -> nirpack_entry_point {
        let [inputs, outputs] = [&entry.inputs, &entry.outputs].map(|variables| {
            self.list(variables, |this, variable| nirpack_variable {
                members: this.list(&variable.members, Self::slot),
                member_count: variable.members.len(),
                ..this.slot(&variable.slot)
            })
        });
        let size = |axis: usize| entry.workgroup_size.map(|size| size.size[axis]);
        nirpack_entry_point {
            name: self.storage.text(Some(&entry.name)),
            stage: entry.vulkan_stage().unwrap_or(0),
            workgroup_size: [0, 1, 2].map(size).map(nirpack_amount::of),
            bindings: self.list(&entry.bindings, Self::binding),
            binding_count: entry.bindings.len(),
            push_constants: self.list(&entry.push_constants, Self::block),
            push_constant_count: entry.push_constants.len(),
            inputs,
            input_count: entry.inputs.len(),
            outputs,
            output_count: entry.outputs.len(),
            source: ptr::from_ref(entry).cast(),
        }
    }

    pub(super) fn binding(&mut self, binding: &Binding) -> nirpack_binding {
        nirpack_binding {
            name: self.storage.text(binding.name.as_deref()),
            set: number(binding.set),
            binding: number(binding.binding),
            descriptor_type: binding.descriptor_type.to_vulkan(),
            count: nirpack_amount::of(binding.count),
            r#type: self.ty(binding.element_type),
            input_attachment: number(binding.input_attachment),
            reads: binding.used_access.reads,
            writes: binding.used_access.writes,
        }
    }

    fn block(&mut self, block: &BlockRange) -> nirpack_block {
        nirpack_block {
            name: self.storage.text(block.name.as_deref()),
            r#type: self.ty(block.ty),
            offset: number(block.offset),
            size: number(block.size),
        }
    }

    fn slot(&mut self, slot: &Slot) -> nirpack_variable {
        nirpack_variable {
            name: self.storage.text(slot.name.as_deref()),
            semantic: self.storage.text(slot.semantic.as_deref()),
            r#type: self.ty(slot.ty),
            location: number(slot.location),
            location_count: number(slot.location_count),
            component: number(slot.component),
            index: number(slot.index),
            built_in: number(slot.built_in.map(|built_in| built_in.number())),
            members: ptr::null(),
            member_count: 0,
        }
    }

    pub(super) fn spec_constant(&mut self, constant: &SpecConstant) -> nirpack_spec_constant {
        nirpack_spec_constant {
            name: self.storage.text(constant.name.as_deref()),
            r#type: self.ty(constant.ty),
            id: constant.id,
            size: number(constant.size),
            default_bits: constant.default_bits.unwrap_or(0),
        }
    }
}
