//! Merging stages into a pipeline layout.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ffi::c_char;
use core::mem::{self, MaybeUninit};

use nirpack::reflect::PipelineLayout;

use super::entry::nirpack_entry_point;
use super::storage::nirpack_storage;
use crate::arguments::{null, output, required};
use crate::status::{Outcome, free, guard, nirpack_status};

/// What a VkPipelineLayout and its set layouts must have. It borrows nothing. Call
/// nirpack_pipeline_layout_free.
#[repr(C)]
#[derive(Default)]
pub struct nirpack_pipeline_layout {
    /// By set and binding, each once. Vulkan wants an empty layout for each set that they skip.
    bindings: *const nirpack_layout_binding,
    binding_count: usize,
    /// One range that covers every stage's block; all 0 if no stage has one.
    push_constants: nirpack_push_constant_range,
    /// The library's own.
    storage: Option<Box<nirpack_storage>>,
}

/// A VkDescriptorSetLayoutBinding, and its set.
#[repr(C)]
pub struct nirpack_layout_binding {
    /// That of the first variable that is bound there and has one.
    name: *const c_char,
    set: u32,
    binding: u32,
    /// Its VkDescriptorType. A sampler and a texture that share a binding make a combined one.
    descriptor_type: u32,
    /// The most descriptors that a stage declares; 0 if all declare runtime arrays.
    count: u32,
    /// The VkShaderStageFlags of the stages that use it.
    stages: u32,
    /// Whether a stage declares a runtime array, so that the program chooses the count.
    runtime_array: bool,
    /// Whether specialization can change the count.
    specialized: bool,
}

/// A VkPushConstantRange.
#[repr(C)]
#[derive(Default)]
pub struct nirpack_push_constant_range {
    stages: u32,
    offset: u32,
    size: u32,
}

/// Merges `count` entry points, of any reflections, into the least layout that serves them all. If
/// they conflict, as with two kinds of descriptor at one binding, the status is
/// NIRPACK_ERROR_INVALID, and the message has a line for each conflict.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_merge_stages(
    stages: *const *const nirpack_entry_point,
    count: usize,
    out_layout: Option<&mut MaybeUninit<nirpack_pipeline_layout>>,
) -> nirpack_status {
    guard(|| {
        let out = output(out_layout, "out_layout")?;
        if stages.is_null() && count > 0 {
            return Err(null("stages"));
        }
        let source = |index| {
            // SAFETY: the contract covers an array and its size, and each reflection is alive.
            let source = unsafe { (*stages.add(index)).as_ref().and_then(|it| it.source()) };
            required(source, "stages[i]")
        };
        let layout = PipelineLayout::merge((0..count).map(source).collect::<Outcome<Vec<_>>>()?)?;
        let mut storage = nirpack_storage::default();
        let bindings = layout.bindings.iter().map(|it| nirpack_layout_binding {
            name: storage.text(it.name.as_deref()),
            set: it.set,
            binding: it.binding,
            descriptor_type: it.descriptor_type.to_vulkan(),
            count: it.count,
            stages: it.stages,
            runtime_array: it.is_runtime_array,
            specialized: it.is_specialized,
        });
        let bindings = bindings.collect();
        let range = layout.push_constants.map(|it| nirpack_push_constant_range {
            stages: it.stages,
            offset: it.offset,
            size: it.size,
        });
        *out = nirpack_pipeline_layout {
            bindings: storage.keep(bindings),
            binding_count: layout.bindings.len(),
            push_constants: range.unwrap_or_default(),
            storage: Some(Box::new(storage)),
        };
        Ok(())
    })
}

/// Frees all that the layout points to and zeroes it, so a second call does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_pipeline_layout_free(layout: Option<&mut nirpack_pipeline_layout>) {
    free(layout.map(mem::take));
}
