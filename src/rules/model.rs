//! The addressing and memory models, and whether the environment runs them.

use super::Env;
use super::needs::check_enumerant;
use super::site::Site;
use crate::ir::{AddressingModel, Capability, MemoryModel, Op};

pub(crate) fn check(site: Site<'_>) {
    let Some((addressing, memory)) = site.module.memory_model() else {
        return report!(site, MemoryModel, "the module states no memory model");
    };
    check!(
        site,
        site.module.directives(Op::MemoryModel).count() == 1,
        MemoryModel,
        "the module states several memory models"
    );
    let is_known = check_enumerant(&site, AddressingModel::info(), addressing.number())
        & check_enumerant(&site, MemoryModel::info(), memory.number());
    check!(
        site,
        is_known,
        MemoryModel,
        "addressing {addressing} with memory model {memory} is not known"
    );
    let has_capability = site.has(Capability::VulkanMemoryModel);
    check!(
        site,
        !has_capability || memory == MemoryModel::Vulkan,
        MemoryModel,
        "the capability VulkanMemoryModel needs Vulkan's memory model, not {memory}"
    );
    // Like `spirv-val`, this passes over the capability where another only implies it.
    let mut declared = site.module.capabilities();
    let has_matrices = declared.any(|found| found == Capability::CooperativeMatrixKHR);
    check!(
        site,
        !has_matrices || !site.has(Capability::Shader) || has_capability,
        MemoryModel,
        "a shader with the capability CooperativeMatrixKHR needs Vulkan's memory model"
    );
    let is_physical = matches!(
        addressing,
        AddressingModel::Physical32 | AddressingModel::Physical64
    );
    match site.env {
        Env::Vulkan => {
            let fits =
                !is_physical && memory != MemoryModel::OpenCL && !site.has(Capability::Kernel);
            check!(
                site,
                fits,
                VulkanModel,
                "Vulkan runs no kernels: no Kernel capability, physical addressing or OpenCL memory model"
            );
            for capability in [Capability::Linkage, Capability::SampledRect] {
                check!(
                    site,
                    !site.has(capability),
                    VulkanModel,
                    "Vulkan lacks the capability {capability}"
                );
            }
        }
        Env::OpenCl => {
            let fits =
                is_physical && memory == MemoryModel::OpenCL && !site.has(Capability::Shader);
            check!(
                site,
                fits,
                OpenClModel,
                "OpenCL needs physical addressing and the OpenCL memory model, and has no Shader capability"
            );
        }
        Env::Universal => {}
    }
}
