//! What `finish` declares.

use crate::common::*;
use nirpack::ir::{Capability as C, *};
use nirpack::{Module, Result};

fn extensions(module: &Module) -> Vec<String> {
    module.extensions().map(Into::into).collect()
}

#[test]
fn only_what_is_used_counts() -> Result<()> {
    let module = shader(Stage::GLCompute, |b| {
        let double = b.float_type(64)?;
        let dead = b.local("", double)?;
        b.module_mut().remove(dead)
    })?;
    let module = exported(&module);
    assert_eq!(module.capabilities().collect::<Vec<_>>(), [C::Shader]);
    assert_eq!((module.version(), extensions(&module).len()), ((1, 0), 0));
    let main = module.functions().next().unwrap();
    assert_eq!(
        module
            .execution_mode(main, ExecutionMode::LocalSize)
            .unwrap()
            .literals()
            .collect::<Vec<_>>(),
        [1; 3]
    );
    Ok(())
}

#[test]
fn interfaces_and_extensions_follow_the_version() -> Result<()> {
    let old = [
        "SPV_KHR_16bit_storage",
        "SPV_KHR_storage_buffer_storage_class",
    ];
    for (minor, names, wanted) in [(0, &["out"][..], &old[..]), (4, &["data", "out"], &[])] {
        let module = built(|b| {
            b.module_mut().set_version(1, minor)?;
            let (half, float, void) = (b.float_type(16)?, floats(b, 1)?, b.void_type());
            let block = b.buffer_type("Data", Layout::Std430, &[Member::new("x", half)])?;
            let (out, data) = (
                b.output("out", float, 0)?,
                b.resource("data", Mode::Ssbo, block, 0, 0)?,
            );
            b.input("unused", float, 0)?;
            let helper = b.function("helper", void, &[], |b, _| {
                let narrow = b.deref(data).member("x").load()?;
                let wide = b.alu_as(Op::F2F, float, &[narrow])?;
                b.store(out, wide)
            })?;
            b.entry_point("main", Stage::Vertex, |b| b.call(helper, &[]).map(drop))
                .map(drop)
        })?;
        let module = exported(&module);
        let interface = module.entry_points().next().unwrap().interface.values();
        assert_eq!(
            interface
                .filter_map(|variable| module.name(variable))
                .collect::<Vec<_>>(),
            names
        );
        assert_eq!(extensions(&module), wanted);
        assert!(has(&module, C::StorageBuffer16BitAccess) && !has(&module, C::Float16));
    }
    Ok(())
}

#[test]
fn a_named_half_counts_as_arithmetic() -> Result<()> {
    let module = shader(Stage::Fragment, |b| {
        let half = b.float_type(16)?;
        let input = b.input("", half, 0)?;
        b.load(input)
            .map(|value| b.module_mut().set_name(value, "loaded"))
    })?;
    assert!(has(&exported(&module), C::Float16));
    Ok(())
}

#[test]
fn a_fragment_shader_gets_its_modes_and_flat_integers() -> Result<()> {
    let module = shader(Stage::Fragment, |b| {
        let (int, float) = (b.int_type(32)?, floats(b, 1)?);
        let (id, depth) = (
            b.input("id", int, 0)?,
            b.built_in(BuiltIn::FragDepth, Mode::ShaderOut, float)?,
        );
        let id = b.load(id)?;
        let value = b.alu(Op::I2F, &[id])?;
        b.intrinsic(Op::Demote, None, &[])?;
        b.store(depth, value)
    })?;
    let module = exported(&module);
    let main = module.functions().next().unwrap();
    assert!(
        module
            .execution_mode(main, ExecutionMode::OriginUpperLeft)
            .is_some()
    );
    assert_eq!(module.depth_layout(main), DepthLayout::Any);
    assert!(
        module
            .variables()
            .any(|variable| module.data(variable).has(Qualifier::Flat))
    );
    assert_eq!(
        (module.version(), extensions(&module)),
        ((1, 0), vec!["SPV_EXT_demote_to_helper_invocation".into()])
    );
    Ok(())
}

#[test]
fn the_long_tail_brings_its_capabilities() -> Result<()> {
    let module = shader(Stage::GLCompute, |b| {
        let (long, float, half) = (b.uint_type(64)?, floats(b, 1)?, halves(b, 1)?);
        b.intrinsic(
            Op::GroupNonUniformFAdd,
            Some(float),
            &[
                Scope::Subgroup.into(),
                GroupOperation::Reduce.into(),
                half.into(),
            ],
        )?;
        for (op, ty) in [(Op::AtomicIAdd, long), (Op::AtomicFAddEXT, float)] {
            let (cell, zero) = (
                b.variable("", Mode::Shared, ty, VarData::new())?,
                b.const_null(ty)?,
            );
            b.intrinsic(
                op,
                Some(ty),
                &[
                    cell.into(),
                    Scope::Workgroup.into(),
                    MemorySemantics::Relaxed.into(),
                    zero.into(),
                ],
            )?;
        }
        let query = b.other_type(Op::TypeRayQueryKHR, &[])?;
        let query = b.local("query", query)?;
        b.intrinsic(Op::RayQueryTerminateKHR, None, &[query.into()])?;
        let (void, format) = (b.void_type(), b.module_mut().add_string("%f"));
        b.intrinsic(Op::DebugPrintf, Some(void), &[format.into(), half.into()])
            .map(drop)
    })?;
    let module = exported(&module);
    for capability in [
        C::GroupNonUniformArithmetic,
        C::Int64Atomics,
        C::AtomicFloat32AddEXT,
        C::RayQueryKHR,
    ] {
        assert!(has(&module, capability), "{capability}");
    }
    assert_eq!(module.version(), (1, 3));
    Ok(())
}

#[test]
fn some_capabilities_depend_on_types_and_sources() -> Result<()> {
    let module = shader(Stage::GLCompute, |b| {
        let (uint, one, yes) = (b.uint_type(32)?, b.const_u32(1), b.const_bool(true));
        b.intrinsic(Op::UDot, Some(uint), &[one.into(), one.into(), 0.into()])?;

        let block = b.buffer_type("Data", Layout::Std430, &[Member::new("x", uint)])?;
        let (first, second) = (
            b.resource("", Mode::Ssbo, block, 0, 0)?,
            b.resource("", Mode::Ssbo, block, 0, 1)?,
        );
        let sources = [
            yes,
            b.deref(first).field(0).pointer()?,
            b.deref(second).field(0).pointer()?,
        ];
        b.alu(Op::Bcsel, &sources)?;

        let (brain, size, usage) = (
            b.encoded_float_type(FloatEncoding::BFloat16KHR)?,
            b.const_u32(8),
            b.const_u32(0),
        );
        let shape = [
            Scope::Subgroup.into(),
            size.into(),
            size.into(),
            usage.into(),
        ];
        let float = floats(b, 1)?;
        let [from, to] = [float, brain].map(|ty| {
            b.other_type(
                Op::TypeCooperativeMatrixKHR,
                &[&[ty.into()], &shape[..]].concat(),
            )
        });
        let matrix = b.undef(from?)?;
        b.alu_as(Op::F2F, to?, &[matrix]).map(drop)
    })?;
    let module = exported(&module);
    for capability in [
        C::DotProductInput4x8BitPacked,
        C::VariablePointers,
        C::BFloat16CooperativeMatrixKHR,
        C::VulkanMemoryModel,
    ] {
        assert!(has(&module, capability), "{capability}");
    }
    Ok(())
}

#[test]
fn ray_stages_prefer_the_khronos_extension() -> Result<()> {
    let module = exported(&shader(Stage::AnyHitKHR, |b| {
        b.jump(Op::IgnoreIntersection, &[])
    })?);
    assert_eq!(
        (module.version(), extensions(&module)),
        ((1, 4), vec!["SPV_KHR_ray_tracing".into()])
    );
    Ok(())
}

#[test]
fn a_prototype_is_imported_and_exported_before_definitions() -> Result<()> {
    let module = shader(Stage::Kernel, |b| {
        let void = b.void_type();
        let file = b.module_mut().add_string("a.cl");
        b.set_location(Some(Location::new(file, 1, 1)))?;
        let elsewhere = b.prototype("elsewhere", void, &[])?;
        let second = b.prototype("second", void, &[])?;
        assert_eq!(b.module().function_location(second), None);
        b.call(elsewhere, &[]).map(drop)
    })?;
    let module = exported(&module);
    assert!(has(&module, C::Linkage) && has(&module, C::Kernel) && !has(&module, C::Shader));
    assert_eq!(
        module.name(module.functions().next().unwrap()).unwrap(),
        "elsewhere"
    );
    Ok(())
}

#[test]
fn a_compiled_shader_needs_nothing_more() -> Result<()> {
    for name in [
        "lighting",
        "skinning",
        "mesh",
        "ray-gen",
        "debug-info",
        "subgroups",
        "widths",
    ] {
        let mut module = sample(name);
        module.infer_requirements()?;
        assert_eq!(module, sample(name), "{name}");
    }
    Ok(())
}

#[test]
fn a_specialized_conversion_to_16_bits_needs_arithmetic() -> Result<()> {
    let module = shader(Stage::GLCompute, |b| {
        let (short, one) = (b.uint_type(16)?, b.const_u32(1));
        let block = b.buffer_type("Data", Layout::Std430, &[Member::new("short", short)])?;
        let data = b.resource("data", Mode::Ssbo, block, 0, 0)?;
        let wide = b.spec_constant("", 0, one)?;
        let narrow = b.specialized(|b| b.alu_as(Op::U2U, short, &[wide]))?;
        b.deref(data).member("short").store(narrow)
    })?;
    assert!(has(&module, C::Int16));
    Ok(())
}
