//! Variables: their modes, their initializers, and what Vulkan lets each mode hold.

use super::Env;
use super::site::Inst;
use super::types::Ty;
use crate::ir::{Mode, Op, Qualifier};

pub(crate) fn check(inst: &Inst<'_>) {
    let (module, pointer) = (inst.module, inst.result);
    let Some(mode) = pointer.mode() else {
        return report!(
            inst,
            Variable,
            "a variable's type is a pointer with one mode, not {pointer}"
        );
    };
    match (mode, module.is_global(inst.value)) {
        (Mode::Generic | Mode::PhysicalSsbo | Mode::Image, _) => {
            report!(inst, Variable, "no variable can have the mode {mode}");
        }
        (_, is_global) if mode.storage_class() == Mode::Function => {
            check!(
                inst,
                !is_global,
                Variable,
                "a global variable cannot have the mode {mode}"
            )
        }
        (_, is_global) => check!(
            inst,
            is_global,
            Variable,
            "a local variable cannot have the mode {mode}"
        ),
    }
    check!(
        inst,
        !module.misstates_its_type(inst.node),
        Variable,
        "a variable's operands start with a type exactly if its pointer is untyped"
    );
    let data = inst.ty(module.variable_type(inst.value));
    check!(
        inst,
        !data.is(Op::TypeFunction),
        Variable,
        "a variable cannot hold a function"
    );
    if let Some(initializer) = module.initializer(inst.value) {
        let found = inst.type_of(initializer);
        check!(
            inst,
            found == data,
            Initializer,
            "the initializer must be {data}, not {found}"
        );
        let is_fixed = inst.is_constant(initializer)
            || module.is_global(initializer) && module.op(initializer) == Op::DerefVar;
        check!(
            inst,
            is_fixed,
            Initializer,
            "the initializer must be a constant or a global variable"
        );
        check!(
            inst,
            !matches!(mode, Mode::ShaderIn | Mode::PushConstant),
            Initializer,
            "a variable of mode {mode} cannot have an initializer"
        );
    }
    if inst.env == Env::Vulkan && data.handle().is_some() {
        check_vulkan_resource(inst, mode, data);
    }
}

fn check_vulkan_resource<'a>(inst: &Inst<'a>, mode: Mode, data: Ty<'a>) {
    let held = if mode == Mode::PushConstant {
        data
    } else {
        data.innermost()
    };
    let is_block = |ty| {
        [Qualifier::Block, Qualifier::BufferBlock]
            .into_iter()
            .any(|kind| inst.module.data(ty).has(kind))
    };
    match mode {
        Mode::Uniform => {
            let is_handle = held.is_image_handle()
                || matches!(
                    held.op(),
                    Op::TypeAccelerationStructureKHR | Op::TypeTensorARM
                );
            check!(
                inst,
                is_handle,
                VulkanResource,
                "mode uniform holds images, samplers, tensors and acceleration structures, not {data}"
            );
        }
        Mode::Ubo | Mode::Ssbo | Mode::PushConstant => {
            let holds_block = held.is(Op::TypeStruct) && held.handle().is_some_and(is_block);
            check!(
                inst,
                holds_block,
                VulkanResource,
                "mode {mode} holds a struct marked as a block, not {data}"
            );
        }
        _ => {}
    }
}
