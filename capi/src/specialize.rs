//! Giving specialization constants their values.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use nirpack::passes::{MapEntry, Specialization};
use nirpack::{Format, spirv};

use crate::arguments::{array, bytes, output};
use crate::flags::{self, NIRPACK_FREEZE, nirpack_flags};
use crate::owned::nirpack_words;
use crate::status::{guard, nirpack_status};

/// A VkSpecializationMapEntry, with the same layout.
#[repr(C)]
pub struct nirpack_map_entry {
    id: u32,
    offset: u32,
    size: usize,
}

/// Turns the specialization constants that `entries` name into plain constants, with values from
/// `data` as in a VkSpecializationInfo, and works out what depends on them. An entry whose id no
/// constant has is ignored. `shader` is SPIR-V or a blob. The result has other ids and word offsets,
/// so reflect it anew. Flags: NIRPACK_FREEZE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_specialize(
    shader: *const c_void,
    size: usize,
    entries: *const nirpack_map_entry,
    entry_count: usize,
    data: *const c_void,
    data_size: usize,
    flags: nirpack_flags,
    out_words: Option<&mut MaybeUninit<nirpack_words>>,
) -> nirpack_status {
    guard(|| {
        let out = output(out_words, "out_words")?;
        let [freezes] = flags::split(flags, [NIRPACK_FREEZE])?;
        // SAFETY: the contract covers arrays and their sizes.
        let (shader, entries, data) = unsafe {
            let entries = &*array(entries.cast_mut(), entry_count, "entries")?;
            (
                bytes(shader, size, "shader")?,
                entries,
                bytes(data, data_size, "data")?,
            )
        };
        let entry = |&nirpack_map_entry { id, offset, size }| MapEntry { id, offset, size };
        let values = Specialization::from_map(&Vec::from_iter(entries.iter().map(entry)), data)?;
        let mut module = match Format::detect(shader) {
            Some(Format::Blob) => nirpack::decode(shader)?,
            _ => spirv::import(shader)?,
        };
        module.specialize_with(&values.freezing_rest(freezes))?;
        *out = spirv::export(&module)?.into();
        Ok(())
    })
}
