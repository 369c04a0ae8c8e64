//! Just enough Vulkan to run one compute shader over some buffers.
//!
//! Invariant: each handle in [`Dispatch`] is null or a live object of its device, and only `drop`
//! destroys it. Vulkan trusts the shader, so that must be valid and fit its [`Inputs`].

use crate::Inputs;
use crate::error::{Error, failed};
use crate::gpu::Gpu;
use ash::prelude::VkResult;
use ash::vk;

const STORAGE: vk::DescriptorType = vk::DescriptorType::STORAGE_BUFFER;
const COMPUTE: vk::ShaderStageFlags = vk::ShaderStageFlags::COMPUTE;

struct Dispatch<'a> {
    gpu: &'a Gpu,
    objects: Objects,
}

#[derive(Default)]
struct Objects {
    buffers: Vec<vk::Buffer>,
    memories: Vec<vk::DeviceMemory>,
    set_layout: vk::DescriptorSetLayout,
    descriptor_pool: vk::DescriptorPool,
    shader: vk::ShaderModule,
    layout: vk::PipelineLayout,
    pipeline: vk::Pipeline,
    command_pool: vk::CommandPool,
}

/// Gives the buffers as the shader left them.
pub(crate) fn run(gpu: &Gpu, spirv: &[u32], inputs: &Inputs) -> Result<Vec<Vec<u32>>, Error> {
    check_limits(&gpu.limits, spirv, inputs)?;
    let mut dispatch = Dispatch {
        gpu,
        objects: Objects::default(),
    };
    let mapped = inputs
        .buffers
        .iter()
        .map(|words| dispatch.add_buffer(words));
    let mapped = mapped
        .collect::<VkResult<Vec<_>>>()
        .map_err(failed("make a buffer"))?;
    let set = dispatch
        .describe_buffers()
        .map_err(failed("bind the buffers"))?;
    dispatch
        .make_pipeline(spirv, inputs)
        .map_err(failed("compile the shader"))?;
    let commands = dispatch.record(set, inputs);
    commands
        .and_then(|commands| dispatch.submit(commands))
        .map_err(failed("run the shader"))?;
    let read = |(&mapped, words): (&*mut u32, &Vec<u32>)| {
        // SAFETY: the memory is coherent and this long, and the queue is idle after a barrier.
        unsafe { std::slice::from_raw_parts(mapped, words.len()).to_vec() }
    };
    Ok(mapped.iter().zip(&inputs.buffers).map(read).collect())
}

/// Where the buffers' addresses start among the push constants, and where they end.
fn address_bytes(inputs: &Inputs) -> std::ops::Range<usize> {
    let start = size_of_val(&inputs.push_constants[..]).next_multiple_of(8);
    start..start + 8 * inputs.buffers.len()
}

/// Vulkan does not check these itself.
fn check_limits(
    limits: &vk::PhysicalDeviceLimits,
    spirv: &[u32],
    inputs: &Inputs,
) -> Result<(), Error> {
    let check = |what: &str, count: usize, most: u32| match (1..=most as usize).contains(&count) {
        true => Ok(()),
        false => Err(Error::Invalid(format!(
            "the device takes 1 to {most} {what}, not {count}"
        ))),
    };
    check("words of SPIR-V", spirv.len(), u32::MAX)?;
    check(
        "buffers",
        inputs.buffers.len(),
        limits.max_per_stage_descriptor_storage_buffers,
    )?;
    check(
        "bytes of push constants and addresses",
        address_bytes(inputs).end,
        limits.max_push_constants_size,
    )?;
    check(
        "work groups",
        inputs.groups as usize,
        limits.max_compute_work_group_count[0],
    )?;
    for words in &inputs.buffers {
        check(
            "words in a buffer",
            words.len(),
            limits.max_storage_buffer_range / 4,
        )?;
    }
    for (_, bytes) in &inputs.specialization {
        check("bytes for a specialization constant", bytes.len(), 8)?;
    }
    Ok(())
}

impl Dispatch<'_> {
    /// Makes a buffer that holds `words`, and gives its mapping.
    fn add_buffer(&mut self, words: &[u32]) -> VkResult<*mut u32> {
        let (gpu, made) = (self.gpu, &mut self.objects);
        let (device, size) = (&gpu.device, size_of_val(words) as u64);
        let mut usage = vk::BufferUsageFlags::STORAGE_BUFFER;
        let mut flags = vk::MemoryAllocateFlagsInfo::default();
        if gpu.has_addresses {
            usage |= vk::BufferUsageFlags::SHADER_DEVICE_ADDRESS;
            flags.flags = vk::MemoryAllocateFlags::DEVICE_ADDRESS;
        }
        let info = vk::BufferCreateInfo::default().size(size).usage(usage);
        let host = vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
        // SAFETY: the memory has the size and a type that the buffer asks for, and can be mapped. The
        // mapping is aligned, as large as `words`, and not yet used by the device.
        unsafe {
            let buffer = device.create_buffer(&info, None)?;
            made.buffers.push(buffer);
            let needs = device.get_buffer_memory_requirements(buffer);
            let fits = |&index: &u32| {
                let flags = gpu.memory.memory_types[index as usize].property_flags;
                needs.memory_type_bits & (1 << index) != 0 && flags.contains(host)
            };
            let index = (0..gpu.memory.memory_type_count).find(fits);
            let info = vk::MemoryAllocateInfo::default()
                .allocation_size(needs.size)
                .memory_type_index(index.ok_or(vk::Result::ERROR_MEMORY_MAP_FAILED)?)
                .push_next(&mut flags);
            let memory = device.allocate_memory(&info, None)?;
            made.memories.push(memory);
            device.bind_buffer_memory(buffer, memory, 0)?;
            let mapped: *mut u32 = device
                .map_memory(memory, 0, size, Default::default())?
                .cast();
            mapped.copy_from_nonoverlapping(words.as_ptr(), words.len());
            Ok(mapped)
        }
    }

    fn describe_buffers(&mut self) -> VkResult<vk::DescriptorSet> {
        let (device, made) = (&self.gpu.device, &mut self.objects);
        let count = made.buffers.len() as u32;
        let binding = vk::DescriptorSetLayoutBinding::default()
            .descriptor_type(STORAGE)
            .descriptor_count(1)
            .stage_flags(COMPUTE);
        let bindings = Vec::from_iter((0..count).map(|number| binding.binding(number)));
        let layout = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
        let sizes = [vk::DescriptorPoolSize::default()
            .ty(STORAGE)
            .descriptor_count(count)];
        let pool = vk::DescriptorPoolCreateInfo::default()
            .max_sets(1)
            .pool_sizes(&sizes);
        // SAFETY: the layout, the pool and the writes all describe the same buffers, which are bound.
        unsafe {
            made.set_layout = device.create_descriptor_set_layout(&layout, None)?;
            made.descriptor_pool = device.create_descriptor_pool(&pool, None)?;
            let info = vk::DescriptorSetAllocateInfo::default()
                .descriptor_pool(made.descriptor_pool)
                .set_layouts(std::slice::from_ref(&made.set_layout));
            let set = device.allocate_descriptor_sets(&info)?[0];
            for (number, &buffer) in (0..).zip(&made.buffers) {
                let whole = [vk::DescriptorBufferInfo::default()
                    .buffer(buffer)
                    .range(vk::WHOLE_SIZE)];
                let write = vk::WriteDescriptorSet::default()
                    .dst_set(set)
                    .dst_binding(number)
                    .descriptor_type(STORAGE);
                device.update_descriptor_sets(&[write.buffer_info(&whole)], &[]);
            }
            Ok(set)
        }
    }

    fn make_pipeline(&mut self, spirv: &[u32], inputs: &Inputs) -> VkResult<()> {
        let (device, made) = (&self.gpu.device, &mut self.objects);
        let shader = vk::ShaderModuleCreateInfo::default().code(spirv);
        let ranges = [vk::PushConstantRange::default()
            .stage_flags(COMPUTE)
            .size(address_bytes(inputs).end as u32)];
        let layout = vk::PipelineLayoutCreateInfo::default()
            .set_layouts(std::slice::from_ref(&made.set_layout))
            .push_constant_ranges(&ranges);
        let (mut entries, mut data) = (Vec::new(), Vec::new());
        for (id, bytes) in &inputs.specialization {
            entries.push(vk::SpecializationMapEntry {
                constant_id: *id,
                offset: data.len() as u32,
                size: bytes.len(),
            });
            data.extend(bytes);
        }
        let constants = vk::SpecializationInfo::default()
            .map_entries(&entries)
            .data(&data);
        // SAFETY: the shader is valid, and uses only what this layout has.
        unsafe {
            made.shader = device.create_shader_module(&shader, None)?;
            made.layout = device.create_pipeline_layout(&layout, None)?;
            let stage = vk::PipelineShaderStageCreateInfo::default()
                .stage(COMPUTE)
                .module(made.shader)
                .name(c"main")
                .specialization_info(&constants);
            let info = vk::ComputePipelineCreateInfo::default()
                .stage(stage)
                .layout(made.layout);
            let pipelines = device.create_compute_pipelines(Default::default(), &[info], None);
            made.pipeline = pipelines.map_err(|(_, error)| error)?[0];
        }
        Ok(())
    }

    fn push_constants(&self, inputs: &Inputs) -> Vec<u8> {
        let mut bytes = Vec::from_iter(
            inputs
                .push_constants
                .iter()
                .flat_map(|word| word.to_ne_bytes()),
        );
        bytes.resize(address_bytes(inputs).start, 0);
        for &buffer in &self.objects.buffers {
            let info = vk::BufferDeviceAddressInfo::default().buffer(buffer);
            let address = match self.gpu.has_addresses {
                // SAFETY: the feature is on, and the buffer and its memory were made for it.
                true => unsafe { self.gpu.device.get_buffer_device_address(&info) },
                false => 0,
            };
            bytes.extend(address.to_ne_bytes());
        }
        bytes
    }

    fn record(&mut self, set: vk::DescriptorSet, inputs: &Inputs) -> VkResult<vk::CommandBuffer> {
        let push = self.push_constants(inputs);
        let (device, made) = (&self.gpu.device, &mut self.objects);
        let pool = vk::CommandPoolCreateInfo::default().queue_family_index(self.gpu.family);
        let point = vk::PipelineBindPoint::COMPUTE;
        let (from, to) = (
            vk::PipelineStageFlags::COMPUTE_SHADER,
            vk::PipelineStageFlags::HOST,
        );
        let barriers = [vk::MemoryBarrier::default()
            .src_access_mask(vk::AccessFlags::SHADER_WRITE)
            .dst_access_mask(vk::AccessFlags::HOST_READ)];
        // SAFETY: the pipeline, its set and its push constants are bound before the dispatch.
        unsafe {
            made.command_pool = device.create_command_pool(&pool, None)?;
            let info = vk::CommandBufferAllocateInfo::default()
                .command_pool(made.command_pool)
                .command_buffer_count(1);
            let commands = device.allocate_command_buffers(&info)?[0];
            device.begin_command_buffer(commands, &Default::default())?;
            device.cmd_bind_pipeline(commands, point, made.pipeline);
            device.cmd_bind_descriptor_sets(commands, point, made.layout, 0, &[set], &[]);
            device.cmd_push_constants(commands, made.layout, COMPUTE, 0, &push);
            device.cmd_dispatch(commands, inputs.groups, 1, 1);
            device.cmd_pipeline_barrier(
                commands,
                from,
                to,
                Default::default(),
                &barriers,
                &[],
                &[],
            );
            device.end_command_buffer(commands)?;
            Ok(commands)
        }
    }

    fn submit(&self, commands: vk::CommandBuffer) -> VkResult<()> {
        let device = &self.gpu.device;
        let submit = vk::SubmitInfo::default().command_buffers(std::slice::from_ref(&commands));
        // SAFETY: the commands are complete, and no other thread can reach the queue.
        unsafe {
            let queue = device.get_device_queue(self.gpu.family, 0);
            device.queue_submit(queue, &[submit], vk::Fence::null())?;
            device.queue_wait_idle(queue)
        }
    }
}

impl Drop for Dispatch<'_> {
    fn drop(&mut self) {
        let (device, made) = (&self.gpu.device, &self.objects);
        // SAFETY: the device is idle or lost after the wait, and destroying null does nothing.
        unsafe {
            let _ = device.device_wait_idle();
            device.destroy_command_pool(made.command_pool, None);
            device.destroy_pipeline(made.pipeline, None);
            device.destroy_pipeline_layout(made.layout, None);
            device.destroy_shader_module(made.shader, None);
            device.destroy_descriptor_pool(made.descriptor_pool, None);
            device.destroy_descriptor_set_layout(made.set_layout, None);
            for &buffer in &made.buffers {
                device.destroy_buffer(buffer, None);
            }
            for &memory in &made.memories {
                device.free_memory(memory, None);
            }
        }
    }
}
