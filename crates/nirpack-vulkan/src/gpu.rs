//! Finds a Vulkan device, and opens it.

use crate::error::{Error, failed};
use ash::vk;

/// Fields drop in order, so the instance outlives the device.
pub(crate) struct Gpu {
    pub(crate) device: ash::Device,
    /// A family of queues that can compute.
    pub(crate) family: u32,
    pub(crate) name: String,
    pub(crate) limits: vk::PhysicalDeviceLimits,
    pub(crate) memory: vk::PhysicalDeviceMemoryProperties,
    pub(crate) has_addresses: bool,
    _instance: Instance,
}

struct Instance {
    raw: ash::Instance,
    _loader: ash::Entry,
}

impl Instance {
    fn new() -> Result<Self, Error> {
        let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_3);
        let info = vk::InstanceCreateInfo::default().application_info(&application);
        // SAFETY: the system's loader is trusted, and stays loaded while the instance lives.
        unsafe {
            let loader = ash::Entry::load().map_err(failed("be loaded"))?;
            let raw = loader.create_instance(&info, None);
            Ok(Self {
                raw: raw.map_err(failed("find a driver"))?,
                _loader: loader,
            })
        }
    }

    /// The first device of Vulkan 1.2 with a compute queue, and that queue's family.
    fn find_compute(&self) -> Result<(vk::PhysicalDevice, u32), Error> {
        // SAFETY: the instance is live, and the devices are its own.
        let found = unsafe {
            let devices = self.raw.enumerate_physical_devices();
            devices
                .map_err(failed("list its devices"))?
                .into_iter()
                .find_map(|device| {
                    let version = self.raw.get_physical_device_properties(device).api_version;
                    let families = self.raw.get_physical_device_queue_family_properties(device);
                    let mut flags = families.iter().map(|family| family.queue_flags);
                    let family = flags.position(|flags| flags.contains(vk::QueueFlags::COMPUTE))?;
                    (version >= vk::API_VERSION_1_2).then_some((device, family as u32))
                })
        };
        found.ok_or_else(|| Error::Driver("no device of Vulkan 1.2 can compute".into()))
    }
}

impl Gpu {
    pub(crate) fn new() -> Result<Self, Error> {
        let instance = Instance::new()?;
        let (physical, family) = instance.find_compute()?;
        let queues = [vk::DeviceQueueCreateInfo::default()
            .queue_family_index(family)
            .queue_priorities(&[1.0])];
        let mut features_1_1 = vk::PhysicalDeviceVulkan11Features::default();
        let mut features_1_2 = vk::PhysicalDeviceVulkan12Features::default();
        let mut features = vk::PhysicalDeviceFeatures2::default()
            .push_next(&mut features_1_1)
            .push_next(&mut features_1_2);
        let raw = &instance.raw;
        // SAFETY: the instance gave this device and this family, and the device these features.
        let (device, properties, memory) = unsafe {
            raw.get_physical_device_features2(physical, &mut features);
            let info = vk::DeviceCreateInfo::default()
                .queue_create_infos(&queues)
                .push_next(&mut features);
            (
                raw.create_device(physical, &info, None)
                    .map_err(failed("open the device"))?,
                raw.get_physical_device_properties(physical),
                raw.get_physical_device_memory_properties(physical),
            )
        };
        let name = properties.device_name_as_c_str().unwrap_or_default();
        Ok(Self {
            device,
            family,
            name: name.to_string_lossy().into(),
            limits: properties.limits,
            memory,
            has_addresses: features_1_2.buffer_device_address == vk::TRUE,
            _instance: instance,
        })
    }
}

impl Drop for Gpu {
    fn drop(&mut self) {
        // SAFETY: each dispatch borrows the device, and destroys its objects when it ends.
        unsafe { self.device.destroy_device(None) }
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        // SAFETY: its one device, if any, is destroyed already.
        unsafe { self.raw.destroy_instance(None) }
    }
}
