//! What the module must declare for what it uses: capabilities, a version, extensions.

use super::site::{Inst, Site};
use super::types::Ty;
use crate::analysis::capabilities::{for_arithmetic, for_storage};
use crate::ir::grammar::{self, EnumInfo, Needs};
use crate::ir::{Capability, Decoration, FloatEncoding, MemoryModel, Mode, Op};
use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt;

pub(crate) fn named_enum(name: &str) -> &'static EnumInfo {
    grammar::enum_named(name).expect("the grammar has this enumeration")
}

/// Checks that the module has one of `capabilities`, if any are listed.
fn check_capabilities(
    site: &Site<'_>,
    what: impl fmt::Display,
    capabilities: impl Iterator<Item = Capability> + Clone,
) -> bool {
    let is_met = capabilities.clone().next().is_none()
        || capabilities.clone().any(|capability| site.has(capability));
    let names = || {
        capabilities
            .map(|capability| capability.to_string())
            .collect::<Vec<_>>()
            .join(" or ")
    };
    require!(
        site,
        is_met,
        Capability,
        "{what} needs the capability {}",
        names()
    )
}

pub(crate) fn check_any(site: &Site<'_>, what: impl fmt::Display, capabilities: &[Capability]) {
    check_capabilities(site, what, capabilities.iter().copied());
}

fn check_version(site: &Site<'_>, what: impl fmt::Display, needs: &Needs) -> bool {
    let is_met = needs.minor.map_or(!needs.has_extensions(), |minor| {
        site.module.minor_version >= minor
    }) || needs
        .extensions()
        .any(|name| site.declared.has_extension(name));
    let ways = || {
        let version = needs.minor.map(|minor| alloc::format!("SPIR-V 1.{minor}"));
        version
            .into_iter()
            .chain(needs.extensions().map(ToString::to_string))
            .collect::<Vec<_>>()
            .join(" or ")
    };
    require!(site, is_met, Version, "{what} needs {}", ways())
}

/// What has a capability comes with that capability's version or extension.
fn check_needs(site: &Site<'_>, what: impl fmt::Display, needs: &Needs) -> bool {
    if needs.capabilities().is_empty() {
        check_version(site, what, needs)
    } else {
        check_capabilities(site, what, needs.any_capability())
    }
}

/// Checks what later versions of SPIR-V removed.
fn check_last_version(site: &Site<'_>, what: impl fmt::Display, last_minor: u8) -> bool {
    require!(
        site,
        site.module.minor_version <= last_minor,
        Version,
        "{what} exists only up to SPIR-V 1.{last_minor}, and the module is of 1.{}",
        site.module.minor_version
    )
}

pub(crate) fn check_decoration(site: &Site<'_>, decoration: Decoration) {
    check_enumerant(site, Decoration::info(), decoration.number());
    match decoration {
        Decoration::BufferBlock => _ = check_last_version(site, decoration, 3),
        Decoration::Coherent | Decoration::Volatile => check!(
            site,
            site.declared.memory != Some(MemoryModel::Vulkan),
            MemoryModel,
            "Vulkan's memory model has no decoration {decoration}; each access says that for itself"
        ),
        _ => {}
    }
}

pub(crate) fn check_op(site: &Site<'_>, op: Op) -> bool {
    let last_minor = match op {
        Op::AtomicCompareExchangeWeak => 3,
        Op::LessOrGreater => 5,
        _ => u8::MAX,
    };
    if !check_last_version(site, format_args!("`{op}`"), last_minor) {
        return false;
    }
    if op.lacks_kernel_form() && site.is_only_kernel() {
        return require!(
            site,
            false,
            Capability,
            "`{op}` needs the capability Shader"
        );
    }
    op.row()
        .is_none_or(|row| check_needs(site, format_args!("`{op}`"), row.needs()))
}

/// Checks an enumerant, or each bit of a mask. Gives whether the grammar knows it.
pub(crate) fn check_enumerant(site: &Site<'_>, info: &EnumInfo, number: u32) -> bool {
    let check = |number| {
        info.item(number)
            .map(|item| {
                check_needs(
                    site,
                    format_args!("{} {}", info.name(), item.name()),
                    item.needs(),
                )
            })
            .is_some()
    };
    if info.is_mask {
        grammar::bits(number).filter(|&bit| !check(bit)).count() == 0
    } else {
        check(number)
    }
}

/// Checks a phi or a select: abstract pointers can be chosen among only with a capability.
pub(crate) fn check_chosen_pointer(inst: &Inst<'_>) {
    if inst.result.is(Op::TypePointer) && inst.result.mode() != Some(Mode::PhysicalSsbo) {
        check_any(
            inst,
            "choosing among pointers",
            &[
                Capability::VariablePointersStorageBuffer,
                Capability::Addresses,
            ],
        );
    }
}

pub(crate) fn is_known(mode: Mode) -> bool {
    if mode.is_storage_class() {
        named_enum("StorageClass").item(mode.0).is_some()
    } else {
        mode <= Mode::Constant
    }
}

pub(crate) fn check_type(site: &Site<'_>, ty: Ty<'_>) {
    use Capability as C;
    check_op(site, ty.op());
    let operands = ty.operands();
    match (
        ty.op(),
        operands.literal(0).unwrap_or(0),
        operands.literal(1),
    ) {
        (Op::TypeFloat, _, Some(encoding)) => {
            _ = check_enumerant(site, FloatEncoding::info(), encoding)
        }
        (op @ (Op::TypeInt | Op::TypeFloat), bits, _) => check_width(site, op, bits),
        (Op::TypeVector, 8 | 16, _) => check_any(
            site,
            "it",
            &[C::Vector16, C::VectorAnyINTEL, C::LongVectorEXT],
        ),
        (Op::TypePointer, class, None) => {
            _ = check_enumerant(site, named_enum("StorageClass"), class)
        }
        _ => {}
    }
}

/// A module may declare a narrow number if it can compute with it, or store it in any mode.
fn check_width(site: &Site<'_>, op: Op, bits: u32) {
    use Capability as C;
    // The capabilities for uniform buffers imply those for storage buffers.
    let modes = [Mode::Ssbo, Mode::PushConstant, Mode::ShaderIn, Mode::Shared];
    let storage = modes.into_iter().filter_map(|mode| for_storage(mode, bits));
    let is_allowed = |extension| {
        storage.clone().any(|it| site.has(it)) || site.declared.has_extension(extension)
    };
    match for_arithmetic(op, bits) {
        Some(C::Int16) if is_allowed("SPV_AMD_gpu_shader_int16") => {}
        Some(C::Float16) if is_allowed("SPV_AMD_gpu_shader_half_float") => {}
        Some(C::Float16) => check_any(site, "it", &[C::Float16, C::Float16Buffer]),
        Some(C::Int8) => _ = check_capabilities(site, "it", [C::Int8].into_iter().chain(storage)),
        other => check_any(site, "it", other.as_slice()),
    }
}

/// Checks that the version, or an extension, has each capability that the module declares.
pub(crate) fn check_declared(site: Site<'_>) {
    for item in site
        .module
        .capabilities()
        .filter_map(|capability| Capability::info().item(capability.number()))
    {
        check_version(
            &site,
            format_args!("the capability {}", item.name()),
            item.needs(),
        );
    }
}
