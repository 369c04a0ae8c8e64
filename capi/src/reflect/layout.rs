//! Merging stages into a pipeline layout.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::ffi::c_char;
use core::mem::{self, MaybeUninit};

use nirpack::reflect::PipelineLayout;

use super::address;
use super::entry::nirpack_entry_point;
use super::tables::Source;
use crate::arguments::{null, output, outputs, required};
use crate::status::{Outcome, Report, free, guard, nirpack_status};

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
    storage: Option<Box<nirpack_layout_storage>>,
}

/// Holds what a pipeline layout points to.
pub struct nirpack_layout_storage {
    #[allow(dead_code, reason = "C reads them")]
    bindings: Vec<nirpack_layout_binding>,
    /// For each binding: its name with a NUL, and its mutable types.
    parts: Vec<(String, Vec<u32>)>,
}

/// A VkDescriptorSetLayoutBinding, and its set.
#[repr(C)]
pub struct nirpack_layout_binding {
    /// That of the first variable that is bound there and has one.
    name: *const c_char,
    set: u32,
    binding: u32,
    /// Its VkDescriptorType. A sampler and a texture that share a binding make a combined one.
    /// Other types that share one make a mutable one: see nirpack_mutable_types.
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
/// they conflict, as with two kinds of descriptor that cannot share a binding, the status is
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
            unsafe {
                let entry = (*stages.add(index)).as_ref();
                let source = entry.and_then(|entry| entry.source.cast::<Source>().as_ref());
                Ok(required(source, "stages[i]")?.entry_point()?)
            }
        };
        let layout = PipelineLayout::merge((0..count).map(source).collect::<Outcome<Vec<_>>>()?)?;
        let parts = Vec::from_iter(layout.bindings.iter().map(|it| {
            let types = it.mutable_types.iter().map(|ty| ty.to_vulkan());
            (it.name.clone().unwrap_or_default() + "\0", types.collect())
        }));
        let bindings =
            (layout.bindings.iter().zip(&parts)).map(|(it, (name, _))| nirpack_layout_binding {
                name: name.as_ptr().cast(),
                set: it.set,
                binding: it.binding,
                descriptor_type: it.descriptor_type.to_vulkan(),
                count: it.count,
                stages: it.stages,
                runtime_array: it.is_runtime_array,
                specialized: it.is_specialized,
            });
        let bindings = Vec::from_iter(bindings);
        let range = layout.push_constants.map(|it| nirpack_push_constant_range {
            stages: it.stages,
            offset: it.offset,
            size: it.size,
        });
        *out = nirpack_pipeline_layout {
            bindings: address(&bindings),
            binding_count: layout.bindings.len(),
            push_constants: range.unwrap_or_default(),
            storage: Some(Box::new(nirpack_layout_storage { bindings, parts })),
        };
        Ok(())
    })
}

/// Gives the VkDescriptorTypes that `layout->bindings[index]` must be able to take, for a
/// VkMutableDescriptorTypeListEXT. They belong to the layout. There are none unless it is mutable.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_mutable_types(
    layout: Option<&nirpack_pipeline_layout>,
    index: usize,
    out_types: Option<&mut MaybeUninit<*const u32>>,
    out_count: Option<&mut MaybeUninit<usize>>,
) -> nirpack_status {
    guard(|| {
        let (data, count) = outputs((out_types, "out_types"), (out_count, "out_count"))?;
        let storage = required(layout, "layout")?.storage.as_ref();
        let (_, types) = (storage.and_then(|storage| storage.parts.get(index)))
            .ok_or_else(|| Report::invalid(format_args!("the layout has no binding {index}")))?;
        (*data, *count) = (address(types), types.len());
        Ok(())
    })
}

/// Frees all that the layout points to and zeroes it, so a second call does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_pipeline_layout_free(layout: Option<&mut nirpack_pipeline_layout>) {
    free(layout.map(mem::take));
}
