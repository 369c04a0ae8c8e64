//! Further facts. The structs that programs index as arrays can never grow, so these stand beside them.

use core::ffi::c_char;

use nirpack_words::internal::record::Row;

use super::entry::{nirpack_binding, nirpack_block, nirpack_spec_constant, nirpack_variable};
use super::{NIRPACK_NONE, nirpack_reflection};

/// Where a number stands in the shader's words, so that a program can change it there. If you do not
/// trust the record, check `index` against the number of words.
#[repr(C)]
pub struct nirpack_word {
    /// Counted from the magic number. NIRPACK_NONE if the shader does not spell the number for this
    /// item, or is stored as IR.
    index: u32,
    /// Whether a decoration group gives the same word to other variables too.
    shared: bool,
}

/// More about a whole shader.
#[repr(C)]
#[derive(Default)]
pub struct nirpack_reflection_details {
    /// As in SPIR-V's header: 0x00010300 for 1.3.
    pub(super) spirv_version: u32,
    /// SPIR-V's numbers for the capabilities that it needs.
    pub(super) capabilities: *const u32,
    pub(super) capability_count: usize,
    /// The SPIR-V extensions that it declares.
    pub(super) extensions: *const *const c_char,
    pub(super) extension_count: usize,
    /// The blocks of push constants that no entry point uses. No layout needs them.
    pub(super) unused_push_constants: *const nirpack_block,
    pub(super) unused_push_constant_count: usize,
}

/// More about a binding.
#[repr(C)]
pub struct nirpack_binding_details {
    pub(super) set_word: nirpack_word,
    pub(super) binding_word: nirpack_word,
    /// For each member of its block, whether the entry point's code may touch it.
    pub(super) used_members: *const bool,
    pub(super) used_member_count: usize,
    /// Whether its declaration allows reading: it is not `writeonly`.
    pub(super) readable: bool,
    /// Whether its declaration allows writing: it is storage, and not `readonly`.
    pub(super) writable: bool,
    /// Whether the entry point's code uses atomic ops on it.
    pub(super) atomics: bool,
    /// Whether it is an HLSL structured buffer with a counter, which the next three fields describe.
    pub(super) has_counter: bool,
    pub(super) counter_name: *const c_char,
    pub(super) counter_set: u32,
    pub(super) counter_binding: u32,
}

/// More about a block of push constants.
#[repr(C)]
pub struct nirpack_block_details {
    /// For each member, whether the entry point's code may touch it.
    pub(super) used_members: *const bool,
    pub(super) used_member_count: usize,
}

/// More about an input or an output, or a member of one.
#[repr(C)]
pub struct nirpack_variable_details {
    pub(super) location_word: nirpack_word,
}

/// More about a specialization constant.
#[repr(C)]
pub struct nirpack_spec_constant_details {
    /// Its default: the low word of 64 bits, with the high word next. For a bool it is the
    /// instruction's first word, whose low half is 48 for true and 49 for false.
    pub(super) value_word: nirpack_word,
}

impl nirpack_word {
    /// The next of the record's words.
    #[inline(never)]
    pub(super) fn read(row: &mut Row<'_>) -> Self {
        let word = row.word();
        Self {
            index: word.map_or(NIRPACK_NONE, |word| word.index),
            shared: word.is_some_and(|word| word.is_shared),
        }
    }
}

/// Gives details that belong to the reflection; null if that is null or was freed.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_details_of_reflection(
    reflection: Option<&nirpack_reflection>,
) -> Option<&nirpack_reflection_details> {
    Some(&reflection?.storage.as_ref()?.details)
}

/// Gives details that belong to the reflection. `binding` must point into that, and not to a copy;
/// otherwise the result is null.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_details_of_binding(
    reflection: Option<&nirpack_reflection>,
    binding: *const nirpack_binding,
) -> Option<&nirpack_binding_details> {
    reflection?.storage.as_ref()?.bindings.details_of(binding)
}

/// As nirpack_details_of_binding, for a block of push constants.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_details_of_block(
    reflection: Option<&nirpack_reflection>,
    block: *const nirpack_block,
) -> Option<&nirpack_block_details> {
    reflection?.storage.as_ref()?.blocks.details_of(block)
}

/// As nirpack_details_of_binding, for an input, an output or a member of one.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_details_of_variable(
    reflection: Option<&nirpack_reflection>,
    variable: *const nirpack_variable,
) -> Option<&nirpack_variable_details> {
    reflection?.storage.as_ref()?.variables.details_of(variable)
}

/// As nirpack_details_of_binding, for a specialization constant.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_details_of_spec_constant(
    reflection: Option<&nirpack_reflection>,
    constant: *const nirpack_spec_constant,
) -> Option<&nirpack_spec_constant_details> {
    reflection?.storage.as_ref()?.constants.details_of(constant)
}
