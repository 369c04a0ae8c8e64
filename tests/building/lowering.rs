//! What export does with the things that SPIR-V lacks.

use crate::common::*;
use nirpack::ir::*;
use nirpack::spirv::export;
use nirpack::{Module, Result};

/// Copies `from[*].inner[*]` to `to[*][*]`, where the outer arrays have `length` elements.
fn nested_copy(b: &mut Builder<'_>, length: Value) -> Result<()> {
    let float = floats(b, 1)?;
    let inner = b.array_type(float, 3)?;
    let wrapper = b.struct_type(
        "Wrapper",
        &[Member::new("pad", float), Member::new("inner", inner)],
    )?;
    let (from, to) = (
        b.array_type_sized_by(wrapper, length)?,
        b.array_type_sized_by(inner, length)?,
    );
    let (from, to) = (b.local("from", from)?, b.local("to", to)?);
    let from = b
        .deref(from)
        .wildcard()
        .member("inner")
        .wildcard()
        .pointer()?;
    let to = b.deref(to).wildcard().wildcard().pointer()?;
    b.copy_with(to, from, MemoryAccess::Volatile, None)
        .map(drop)
}

#[test]
fn nested_wildcards_become_one_loop() -> Result<()> {
    let module = shader(Stage::GLCompute, |b| {
        let length = b.const_u32(50_000);
        nested_copy(b, length)
    })?;
    let module = exported(&module);
    let second_source = |value| module.sources(value).nth(1).unwrap();
    assert_eq!(
        module.const_int(second_source(all(&module, Op::UGe)[0])),
        Some(150_000)
    );
    let [copy] = all(&module, Op::CopyDeref)[..] else {
        panic!("one copy")
    };
    assert_eq!(module.memory_access(copy).0, MemoryAccess::Volatile);
    for pointer in module.sources(copy) {
        let steps = module
            .deref_path(pointer)
            .into_iter()
            .filter(|&step| module.op(step) == Op::DerefArray);
        let indices: Vec<_> = steps
            .map(second_source)
            .map(|index| (module.op(index), module.const_int(second_source(index))))
            .collect();
        assert_eq!(indices, [(Op::UDiv, Some(3)), (Op::UMod, Some(3))]);
    }
    Ok(())
}

/// Runs `make` in a loop's header, twice in its body, and in its continuing part.
fn all_over_a_loop(make: impl Fn(&mut Builder<'_>) -> Result<()>) -> Result<Module> {
    shader(Stage::Fragment, |b| {
        let yes = b.const_bool(true);
        let body = |b: &mut Builder<'_>| {
            let phi = b.carry(yes)?;
            make(b)?;
            make(b)?;
            b.break_if(phi).map(|()| phi)
        };
        let phi = b.repeat_with(body, |b, _| make(b))?;
        let after = b.current_block()?;
        b.set_position(Position::After(phi))?;
        make(b)?;
        b.set_position(Position::End(after))
    })
}

#[test]
fn wildcards_of_specialized_length_are_lowered_all_over_a_loop() -> Result<()> {
    let module = all_over_a_loop(|b| {
        let (default, id) = (b.const_i32(2), b.module().value_bound() as u32);
        let length = b.spec_constant("length", id, default)?;
        nested_copy(b, length)
    })?;
    let module = exported(&module);
    assert_eq!(
        [Op::CopyDeref, Op::IMul, Op::Phi].map(|op| all(&module, op).len()),
        [4, 4, 5]
    );
    Ok(())
}

#[test]
fn conditional_discards_are_lowered_all_over_a_loop() -> Result<()> {
    let module = all_over_a_loop(|b| {
        let no = b.const_bool(false);
        b.discard_if(no)
    })?;
    let module = exported(&module);
    assert_eq!(
        [Op::Call, Op::Discard].map(|op| all(&module, op).len()),
        [4, 1]
    );
    Ok(())
}

#[test]
fn reduced_sines_become_each_flavours_own() -> Result<()> {
    for (stage, wanted) in [
        (Stage::Fragment, [Op::FSin, Op::FCos]),
        (Stage::Kernel, [Op::OpenclSin, Op::OpenclCos]),
    ] {
        let module = shader(stage, |b| {
            let angle = halves(b, 2)?;
            b.alu(Op::FSinReduced, &[angle])?;
            b.alu(Op::FCosReduced, &[angle]).map(drop)
        })?;
        let module = exported(&module);
        assert_eq!([0, 1].map(|index| module.op(code(&module)[index])), wanted);
    }
    Ok(())
}

#[test]
fn a_projector_divides_the_coordinate_and_the_comparator() -> Result<()> {
    let module = shader(Stage::Fragment, |b| {
        let (float, sampler) = (floats(b, 1)?, b.sampler_type());
        let image = b.image_type(Image::new(float, Dim::D2))?;
        let (image, sampler) = (
            b.resource("", Mode::Uniform, image, 0, 0)?,
            b.resource("", Mode::Uniform, sampler, 0, 1)?,
        );
        let (image, sampler) = (b.load(image)?, b.load(sampler)?);
        let both = b.sampled_image(image, sampler)?;
        let sources = [
            (TexSrc::Projector, b.const_f32(4.0)),
            (TexSrc::Comparator, halves(b, 1)?),
            (TexSrc::Coord, halves(b, 2)?),
            (TexSrc::Lod, halves(b, 1)?),
        ];
        b.tex(Op::Txl, both, &sources).map(drop)
    })?;
    let module = exported(&module);
    let sources: Vec<_> = module
        .tex(all(&module, Op::Txl)[0])
        .unwrap()
        .srcs()
        .map(|(role, value)| (role, module.op(value)))
        .collect();
    assert_eq!(
        sources,
        [
            (TexSrc::Coord, Op::FDiv),
            (TexSrc::Comparator, Op::FDiv),
            (TexSrc::Lod, Op::Const)
        ]
    );
    Ok(())
}

#[test]
fn parameter_modes_become_function_memory() -> Result<()> {
    let module = built(|b| {
        let (float, void) = (floats(b, 1)?, b.void_type());
        let modes = [Mode::In, Mode::Out, Mode::InOut, Mode::ConstIn];
        let params = modes.map(|mode| b.pointer_type(mode, float).unwrap());
        let callee = b.function("callee", void, &params, |b, params| {
            b.copy(params[1], params[3])
        })?;
        b.entry_point("main", Stage::Vertex, |b| {
            let (local, temporary) = (
                b.local("", float)?,
                b.variable("", Mode::Temporary, float, VarData::new())?,
            );
            b.call(callee, &[local, temporary, local, temporary])
                .map(drop)
        })?;
        Ok(())
    })?;
    let module = exported(&module);
    let pointers = module
        .params(module.functions().next().unwrap())
        .chain(all(&module, Op::DerefVar));
    assert_eq!(
        pointers
            .map(|pointer| module.mode(pointer))
            .collect::<Vec<_>>(),
        [Some(Mode::Function); 6]
    );
    Ok(())
}

/// Loads the pointee two strides of 48 bytes after `source`, and the one at `source`.
fn load_through_cast(b: &mut Builder<'_>, source: Value, ty: Type) -> Result<()> {
    let (cast, one) = (
        b.deref(source).cast_with(ty, 48, 64, 16).pointer()?,
        b.const_u32(1),
    );
    b.load(cast)?;
    b.deref(cast)
        .ptr_as_array(one)
        .ptr_as_array(one)
        .load()
        .map(drop)
}

#[test]
fn a_shaders_cast_gives_its_stride_to_a_type_and_its_alignment_to_a_load() -> Result<()> {
    let module = shader(Stage::GLCompute, |b| {
        let (float, long) = (floats(b, 1)?, b.uint_type(64)?);
        let (address, pointer) = (
            b.const_int(long, 4112)?,
            b.pointer_type(Mode::PhysicalSsbo, float)?,
        );
        load_through_cast(b, address, pointer)?;
        let block = b.buffer_type("Data", Layout::Std430, &[Member::new("x", float)])?;
        let data = b.resource("data", Mode::Ssbo, block, 0, 0)?;
        let (x, pointer) = (
            b.deref(data).member("x").pointer()?,
            b.pointer_type(Mode::Ssbo, float)?,
        );
        load_through_cast(b, x, pointer)
    })?;
    let module = exported(&module);
    let stride = |step| {
        module
            .data(
                module
                    .type_of(module.sources(step).next().unwrap())
                    .unwrap(),
            )
            .array_stride()
    };
    assert_eq!(
        all(&module, Op::DerefPtrAsArray)
            .into_iter()
            .map(stride)
            .collect::<Vec<_>>(),
        [Some(48); 4]
    );
    assert_eq!(
        module.memory_access(all(&module, Op::LoadDeref)[0]).1,
        Some(16)
    );
    Ok(())
}

#[test]
fn a_kernels_pointers_become_generic_and_step_by_addresses() -> Result<()> {
    let module = shader(Stage::Kernel, |b| {
        let (uint, float) = (b.uint_type(32)?, floats(b, 1)?);
        let table = b.variable("table", Mode::Constant, uint, VarData::new())?;
        let one = b.const_u32(1);
        b.module_mut().set_initializer(table, Some(one))?;
        let shared = b.variable("shared", Mode::Shared, uint, VarData::new())?;
        b.copy(shared, table)?;
        let either = b.pointer_type_in(&[Mode::Global, Mode::Shared], Some(float))?;
        load_through_cast(b, shared, either)
    })?;
    let module = exported(&module);
    let casts = all(&module, Op::DerefCast);
    assert_eq!(
        [module.mode(casts[0]), module.mode(casts[1])],
        [Some(Mode::Shared), Some(Mode::Generic)]
    );
    assert_eq!(
        module
            .decoration(casts[1], Decoration::Alignment)
            .unwrap()
            .literal(0),
        Some(16)
    );
    let stride = |product| module.const_int(module.sources(product).nth(1).unwrap());
    assert_eq!(
        all(&module, Op::IMul)
            .into_iter()
            .map(stride)
            .collect::<Vec<_>>(),
        [Some(48); 2]
    );
    Ok(())
}

fn cast_of_shared(stage: Stage, modes: &[Mode]) -> Result<Module> {
    shader(stage, |b| {
        let (uint, float) = (b.uint_type(32)?, floats(b, 1)?);
        let (shared, ty) = (
            b.variable("", Mode::Shared, uint, VarData::new())?,
            b.pointer_type_in(modes, Some(float))?,
        );
        b.deref(shared).cast(ty).pointer().map(drop)
    })
}

#[test]
fn a_cast_of_both_mode_and_pointee_takes_two_instructions() -> Result<()> {
    assert_eq!(
        all(
            &exported(&cast_of_shared(Stage::Kernel, &[Mode::Generic])?),
            Op::DerefCast
        )
        .len(),
        2
    );
    Ok(())
}

#[test]
fn what_has_no_meaning_is_refused_by_name() -> Result<()> {
    assert_fails(
        export(&cast_of_shared(
            Stage::GLCompute,
            &[Mode::Shared, Mode::Ssbo],
        )?),
        "modes {shared, ssbo}",
    );
    assert_fails(
        export(&cast_of_shared(Stage::Kernel, &[Mode::Global])?),
        "from the mode `shared` to `global`",
    );
    let mut module = Module::new();
    Builder::new(&mut module).entry_point("main", Stage::GLCompute, |b| {
        let float = floats(b, 1)?;
        let array = b.array_type(float, 2)?;
        let array = b.local("", array)?;
        let every = b.deref(array).wildcard().pointer()?;
        b.alu(Op::Mov, &[every]).map(drop)
    })?;
    assert_fails(
        export(&module),
        "`deref_array_wildcard` outside a copy, as in `mov`",
    );
    Ok(())
}

#[test]
fn a_step_from_an_element_takes_the_arrays_stride() {
    let back = exported(&case("ptr_as_array"));
    let base = back
        .sources(all(&back, Op::DerefPtrAsArray)[0])
        .next()
        .unwrap();
    assert_eq!(
        back.data(back.type_of(base).unwrap()).array_stride(),
        Some(4)
    );
}

#[test]
fn a_sampled_image_is_repeated_where_it_is_used() {
    let back = exported(&case("sampled_split"));
    let sample = all(&back, Op::Tex)[0];
    assert_eq!(
        back.block_of(back.tex(sample).unwrap().image()),
        back.block_of(sample)
    );
}

#[test]
fn a_kernel_gets_opencls_functions_unless_it_was_imported_with_glsls() -> Result<()> {
    let root = |op| {
        shader(Stage::Kernel, |b| {
            halves(b, 1).and_then(|half| b.alu(op, &[half]).map(drop))
        })
    };
    let back = exported(&root(Op::FSqrt)?);
    assert_eq!(
        (
            all(&back, Op::OpenclSqrt).len(),
            all(&back, Op::FSqrt).len()
        ),
        (1, 0)
    );
    assert_fails(root(Op::FFract), "`ffract` needs the capability Shader");

    // The same kernel as SPIR-V, but with GLSL's square root.
    let mut both = root(Op::FSqrt)?;
    both.add_capability(Capability::Shader);
    let mut words = export(&both)?;
    let shader = words
        .windows(2)
        .position(|pair| pair == [2 << 16 | 17, 1])
        .unwrap();
    words.drain(shader..shader + 2);
    assert_eq!(
        export(&nirpack::spirv::import(bytemuck::cast_slice(&words))?)?,
        words
    );
    Ok(())
}
