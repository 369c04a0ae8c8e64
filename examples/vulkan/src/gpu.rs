//! Just enough Vulkan to run one compute shader over one buffer.
//!
//! Invariant: each handle in [`Gpu`] is null or a live object of its device, and only `drop`
//! destroys it. Vulkan trusts the shader, so that must be valid and fit its [`Dispatch`].

use anyhow::{Context, Result};
use ash::vk;

const STORAGE: vk::DescriptorType = vk::DescriptorType::STORAGE_BUFFER;
const COMPUTE: vk::ShaderStageFlags = vk::ShaderStageFlags::COMPUTE;

pub struct Dispatch<'a> {
    pub spirv: &'a [u32],
    /// The value of specialization constant 0.
    pub specialization: u32,
    pub push_constant: u32,
    /// The storage buffer at set 0, binding 0.
    pub buffer: &'a [u32],
    pub groups: u32,
}

/// Fields drop in order, so the instance outlives the device.
pub struct Gpu {
    device: ash::Device,
    physical: vk::PhysicalDevice,
    family: u32,
    objects: Objects,
    instance: Instance,
}

#[derive(Default)]
struct Objects {
    buffer: vk::Buffer,
    memory: vk::DeviceMemory,
    set_layout: vk::DescriptorSetLayout,
    descriptor_pool: vk::DescriptorPool,
    shader: vk::ShaderModule,
    layout: vk::PipelineLayout,
    pipeline: vk::Pipeline,
    command_pool: vk::CommandPool,
}

struct Instance {
    raw: ash::Instance,
    _loader: ash::Entry,
}

impl Instance {
    fn new() -> Result<Self> {
        // SAFETY: the system's loader is trusted, and stays loaded while the instance lives.
        unsafe {
            let loader = ash::Entry::load().context("no Vulkan loader")?;
            let raw = loader.create_instance(&Default::default(), None);
            Ok(Self {
                raw: raw.context("no Vulkan driver")?,
                _loader: loader,
            })
        }
    }

    /// The first device with a compute queue, and that queue's family.
    fn find_compute(&self) -> Result<(vk::PhysicalDevice, u32)> {
        // SAFETY: the instance is live, and the devices are its own.
        let found = unsafe {
            let devices = self.raw.enumerate_physical_devices()?;
            devices.into_iter().find_map(|device| {
                let families = self.raw.get_physical_device_queue_family_properties(device);
                let mut flags = families.iter().map(|family| family.queue_flags);
                let family = flags.position(|flags| flags.contains(vk::QueueFlags::COMPUTE))?;
                Some((device, family as u32))
            })
        };
        found.context("no Vulkan device can compute")
    }
}

impl Gpu {
    pub fn new() -> Result<Self> {
        let instance = Instance::new()?;
        let (physical, family) = instance.find_compute()?;
        let queues = [vk::DeviceQueueCreateInfo::default()
            .queue_family_index(family)
            .queue_priorities(&[1.0])];
        let info = vk::DeviceCreateInfo::default().queue_create_infos(&queues);
        Ok(Self {
            // SAFETY: the instance gave this device and this family.
            device: unsafe { instance.raw.create_device(physical, &info, None) }?,
            physical,
            family,
            objects: Objects::default(),
            instance,
        })
    }

    pub fn name(&self) -> String {
        // SAFETY: the instance is live, and the device is its own.
        let properties = unsafe {
            self.instance
                .raw
                .get_physical_device_properties(self.physical)
        };
        let name = properties.device_name_as_c_str().unwrap_or_default();
        name.to_string_lossy().into()
    }

    /// Gives the buffer as the shader left it.
    pub fn run(mut self, dispatch: &Dispatch) -> Result<Vec<u32>> {
        let words = dispatch.buffer;
        let mapped = self.map_new_buffer(size_of_val(words) as u64)?;
        // SAFETY: the mapping is aligned, as large as `words`, and not yet used by the device.
        unsafe { mapped.copy_from_nonoverlapping(words.as_ptr(), words.len()) };
        let set = self.describe_buffer()?;
        self.make_pipeline(dispatch)?;
        let commands = self.record(set, dispatch)?;
        let submit = vk::SubmitInfo::default().command_buffers(std::slice::from_ref(&commands));
        // SAFETY: the commands are complete. The memory is coherent, and is read after their
        // barrier has run and the queue is idle.
        unsafe {
            let queue = self.device.get_device_queue(self.family, 0);
            self.device
                .queue_submit(queue, &[submit], vk::Fence::null())?;
            self.device.queue_wait_idle(queue)?;
            Ok(std::slice::from_raw_parts(mapped, words.len()).to_vec())
        }
    }

    fn map_new_buffer(&mut self, size: u64) -> Result<*mut u32> {
        let (device, made) = (&self.device, &mut self.objects);
        let usage = vk::BufferUsageFlags::STORAGE_BUFFER;
        let info = vk::BufferCreateInfo::default().size(size).usage(usage);
        let host = vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT;
        // SAFETY: the memory has the size and a type that the buffer asks for, and can be mapped.
        unsafe {
            made.buffer = device.create_buffer(&info, None)?;
            let needs = device.get_buffer_memory_requirements(made.buffer);
            let memory = self
                .instance
                .raw
                .get_physical_device_memory_properties(self.physical);
            let fits = |&index: &u32| {
                let flags = memory.memory_types[index as usize].property_flags;
                needs.memory_type_bits & (1 << index) != 0 && flags.contains(host)
            };
            let index = (0..memory.memory_type_count).find(fits);
            let info = vk::MemoryAllocateInfo::default()
                .allocation_size(needs.size)
                .memory_type_index(index.context("no memory that the host can map")?);
            made.memory = device.allocate_memory(&info, None)?;
            device.bind_buffer_memory(made.buffer, made.memory, 0)?;
            Ok(device
                .map_memory(made.memory, 0, size, Default::default())?
                .cast())
        }
    }

    fn describe_buffer(&mut self) -> Result<vk::DescriptorSet> {
        let (device, made) = (&self.device, &mut self.objects);
        let bindings = [vk::DescriptorSetLayoutBinding::default()
            .descriptor_type(STORAGE)
            .descriptor_count(1)
            .stage_flags(COMPUTE)];
        let layout = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
        let sizes = [vk::DescriptorPoolSize::default()
            .ty(STORAGE)
            .descriptor_count(1)];
        let pool = vk::DescriptorPoolCreateInfo::default()
            .max_sets(1)
            .pool_sizes(&sizes);
        let buffers = [vk::DescriptorBufferInfo::default()
            .buffer(made.buffer)
            .range(vk::WHOLE_SIZE)];
        // SAFETY: the layout, the pool and the write all describe the one buffer, which is bound.
        unsafe {
            made.set_layout = device.create_descriptor_set_layout(&layout, None)?;
            made.descriptor_pool = device.create_descriptor_pool(&pool, None)?;
            let info = vk::DescriptorSetAllocateInfo::default()
                .descriptor_pool(made.descriptor_pool)
                .set_layouts(std::slice::from_ref(&made.set_layout));
            let set = device.allocate_descriptor_sets(&info)?[0];
            let write = vk::WriteDescriptorSet::default()
                .dst_set(set)
                .descriptor_type(STORAGE);
            device.update_descriptor_sets(&[write.buffer_info(&buffers)], &[]);
            Ok(set)
        }
    }

    fn make_pipeline(&mut self, dispatch: &Dispatch) -> Result<()> {
        let (device, made) = (&self.device, &mut self.objects);
        let shader = vk::ShaderModuleCreateInfo::default().code(dispatch.spirv);
        let ranges = [vk::PushConstantRange::default()
            .stage_flags(COMPUTE)
            .size(4)];
        let layout = vk::PipelineLayoutCreateInfo::default()
            .set_layouts(std::slice::from_ref(&made.set_layout))
            .push_constant_ranges(&ranges);
        let entries = [vk::SpecializationMapEntry::default().size(4)];
        let value = dispatch.specialization.to_ne_bytes();
        let constants = vk::SpecializationInfo::default()
            .map_entries(&entries)
            .data(&value);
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

    fn record(&mut self, set: vk::DescriptorSet, dispatch: &Dispatch) -> Result<vk::CommandBuffer> {
        let (device, made) = (&self.device, &mut self.objects);
        let pool = vk::CommandPoolCreateInfo::default().queue_family_index(self.family);
        let point = vk::PipelineBindPoint::COMPUTE;
        let push = dispatch.push_constant.to_ne_bytes();
        let (from, to) = (
            vk::PipelineStageFlags::COMPUTE_SHADER,
            vk::PipelineStageFlags::HOST,
        );
        let barriers = [vk::MemoryBarrier::default()
            .src_access_mask(vk::AccessFlags::SHADER_WRITE)
            .dst_access_mask(vk::AccessFlags::HOST_READ)];
        // SAFETY: the pipeline, its set and its push constant are bound before the dispatch.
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
            device.cmd_dispatch(commands, dispatch.groups, 1, 1);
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
}

impl Drop for Gpu {
    fn drop(&mut self) {
        let (device, made) = (&self.device, &self.objects);
        // SAFETY: the device is idle or lost after the wait, and destroying null does nothing.
        unsafe {
            let _ = device.device_wait_idle();
            device.destroy_command_pool(made.command_pool, None);
            device.destroy_pipeline(made.pipeline, None);
            device.destroy_pipeline_layout(made.layout, None);
            device.destroy_shader_module(made.shader, None);
            device.destroy_descriptor_pool(made.descriptor_pool, None);
            device.destroy_descriptor_set_layout(made.set_layout, None);
            device.destroy_buffer(made.buffer, None);
            device.free_memory(made.memory, None);
            device.destroy_device(None);
        }
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        // SAFETY: its one device, if any, is destroyed already.
        unsafe { self.raw.destroy_instance(None) }
    }
}
