//! Entry points and what they use.

use core::ffi::{CStr, c_char, c_void};
use core::mem::MaybeUninit;
use core::slice;

use nirpack_words::internal::record::Row;
use nirpack_words::internal::record::schema::{access, binding, block, constant, slot};

use super::details::{
    nirpack_binding_details, nirpack_block_details, nirpack_spec_constant_details,
    nirpack_variable_details, nirpack_word,
};
use super::tables::{Links, Supply};
use super::types::{nirpack_amount, nirpack_type};
use crate::arguments::{output, required, string};
use crate::status::{NIRPACK_NOT_FOUND, Report, guard, nirpack_status};

/// A function that a pipeline can start, and what it uses statically.
#[repr(C)]
pub struct nirpack_entry_point {
    pub(super) name: *const c_char,
    /// Its VkShaderStageFlagBits; 0 for a stage that Vulkan lacks, such as a kernel.
    pub(super) stage: u32,
    /// 0 in each dimension if it has none, or if the module does not show which is its own.
    pub(super) workgroup_size: [nirpack_amount; 3],
    /// By set and binding. Several may alias one.
    pub(super) bindings: *const nirpack_binding,
    pub(super) binding_count: usize,
    /// Vulkan allows one.
    pub(super) push_constants: *const nirpack_block,
    pub(super) push_constant_count: usize,
    /// As it declares them, used or not, and built-in ones too.
    pub(super) inputs: *const nirpack_variable,
    pub(super) input_count: usize,
    pub(super) outputs: *const nirpack_variable,
    pub(super) output_count: usize,
    /// The library's own.
    pub(super) source: *const c_void,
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

impl Links {
    pub(super) fn binding(
        &mut self,
        row: &mut Row<'_>,
    ) -> (nirpack_binding, nirpack_binding_details) {
        let access = row.count(binding::ACCESS);
        let (used_members, used_member_count) = self.used(row, binding::MEMBERS);
        let details = nirpack_binding_details {
            set_word: nirpack_word::read(row),
            binding_word: nirpack_word::read(row),
            used_members,
            used_member_count,
            readable: access & access::MAY_READ != 0,
            writable: access & access::MAY_WRITE != 0,
            atomics: access & access::ATOMICS != 0,
            has_counter: row.flag(binding::HAS_COUNTER),
            counter_name: self.text(row, binding::COUNTER_NAME),
            counter_set: row.saturated(binding::COUNTER_SET),
            counter_binding: row.saturated(binding::COUNTER_BINDING),
        };
        let binding = nirpack_binding {
            name: self.text(row, binding::NAME),
            set: row.saturated(binding::SET),
            binding: row.saturated(binding::BINDING),
            descriptor_type: row.count(binding::DESCRIPTOR_TYPE),
            count: nirpack_amount::read(row, binding::COUNT),
            r#type: self.any_type(row, binding::ELEMENT_TYPE),
            input_attachment: row.saturated(binding::INPUT_ATTACHMENT),
            reads: access & access::READS != 0,
            writes: access & access::WRITES != 0,
        };
        (binding, details)
    }

    pub(super) fn block(&mut self, row: &mut Row<'_>) -> (nirpack_block, nirpack_block_details) {
        let (used_members, used_member_count) = self.used(row, block::MEMBERS);
        let block = nirpack_block {
            name: self.text(row, block::NAME),
            r#type: self.any_type(row, block::TYPE),
            offset: row.saturated(block::OFFSET),
            size: row.saturated(block::SIZE),
        };
        (
            block,
            nirpack_block_details {
                used_members,
                used_member_count,
            },
        )
    }

    pub(super) fn variable(
        &self,
        row: &mut Row<'_>,
        members: &mut Supply<nirpack_variable>,
    ) -> (nirpack_variable, nirpack_variable_details) {
        let (members, member_count) = members.take(row, slot::MEMBERS);
        let variable = nirpack_variable {
            name: self.text(row, slot::NAME),
            semantic: self.text(row, slot::SEMANTIC),
            r#type: self.needed_type(row, slot::TYPE),
            location: row.saturated(slot::LOCATION),
            location_count: row.saturated(slot::LOCATION_COUNT),
            component: row.saturated(slot::COMPONENT),
            index: row.saturated(slot::INDEX),
            built_in: row.saturated(slot::BUILT_IN),
            members,
            member_count,
        };
        let location_word = nirpack_word::read(row);
        (variable, nirpack_variable_details { location_word })
    }

    pub(super) fn spec_constant(
        &self,
        row: &mut Row<'_>,
    ) -> (nirpack_spec_constant, nirpack_spec_constant_details) {
        let constant = nirpack_spec_constant {
            name: self.text(row, constant::NAME),
            r#type: self.needed_type(row, constant::TYPE),
            id: row.count(constant::ID),
            size: row.saturated(constant::SIZE),
            default_bits: row.wide(constant::DEFAULT_BITS).unwrap_or(0),
        };
        let value_word = nirpack_word::read(row);
        (constant, nirpack_spec_constant_details { value_word })
    }
}
