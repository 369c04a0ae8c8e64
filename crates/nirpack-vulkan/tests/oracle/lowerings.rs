//! What export lowers, against forms that share no code with it.

use crate::code;
use nirpack::ir::{
    Builder, Deref, Layout, Member, Mode, Op, Position, Stage, TypeKind, Value, VarData,
};
use nirpack::passes::Specialization;
use nirpack::{Module, Result, spirv};
use nirpack_vulkan::{Device, Inputs};

/// Unrolls each copy through wildcards, and turns each step from an element into an index.
pub fn lower_by_hand(module: &mut Module) -> Result<()> {
    if code(module).iter().any(|&value| is_wildcard(module, value)) {
        // Unrolling needs the length of each array.
        module.specialize_with(&Specialization::new().freezing_rest(true))?;
    }
    let b = &mut Builder::new(module);
    for value in code(b.module()) {
        let sources = Vec::from_iter(b.module().sources(value));
        match b.module().op(value) {
            Op::CopyDeref if is_wildcard(b.module(), sources[0]) => {
                b.set_position(Position::Before(value))?;
                unroll(b, sources[0], sources[1])?;
                b.module_mut().remove(value)?;
            }
            Op::DerefPtrAsArray => {
                let Some(Deref::Array { parent, index, .. }) = b.module().deref(sources[0]) else {
                    panic!("the generator steps only from elements");
                };
                b.set_position(Position::Before(value))?;
                let sum = b.alu(Op::IAdd, &[index, sources[1]])?;
                let element = b.deref(parent).index(sum).pointer()?;
                b.module_mut().replace_all_uses(value, element)?;
                b.module_mut().remove(value)?;
            }
            _ => {}
        }
    }
    let mut wildcards = code(module);
    wildcards.retain(|&value| is_wildcard(module, value));
    wildcards
        .into_iter()
        .try_for_each(|value| module.remove(value))
}

fn is_wildcard(module: &Module, value: Value) -> bool {
    module.op(value) == Op::DerefArrayWildcard
}

/// Copies what two chains that end in wildcards cover, with a load and a store for each element.
fn unroll(b: &mut Builder<'_>, mut to: Value, mut from: Value) -> Result<()> {
    let mut levels = 0;
    while is_wildcard(b.module(), to) {
        [to, from] = [to, from].map(|step| b.module().sources(step).next().unwrap());
        levels += 1;
    }
    copy_elements(b, to, from, levels)
}

fn copy_elements(b: &mut Builder<'_>, to: Value, from: Value, levels: u32) -> Result<()> {
    if levels == 0 {
        let element = b.load(from)?;
        return b.store(to, element);
    }
    let module = b.module();
    let array = module.pointee(module.type_of(to).unwrap()).unwrap();
    let TypeKind::Array {
        length: Some(length),
        ..
    } = module.type_kind(array)
    else {
        panic!("a wildcard is over an array with a length");
    };
    for index in 0..module.const_int(length).unwrap() as u32 {
        let to = b.deref(to).element(index).pointer()?;
        let from = b.deref(from).element(index).pointer()?;
        copy_elements(b, to, from, levels - 1)?;
    }
    Ok(())
}

/// A compute shader whose `body` gets an array of words for each of two buffers.
pub fn shader(body: impl FnOnce(&mut Builder<'_>, [Value; 2]) -> Result<()>) -> Module {
    let build = || -> Result<Module> {
        let mut module = Module::new();
        module.set_version(1, 5)?;
        let mut b = Builder::new(&mut module);
        let word = b.uint_type(32)?;
        let words = b.runtime_array_type(word)?;
        let block = b.buffer_type("Words", Layout::Std430, &[Member::new("words", words)])?;
        let input = b.resource("input", Mode::Ssbo, block, 0, 0)?;
        let output = b.resource("output", Mode::Ssbo, block, 0, 1)?;
        b.entry_point("main", Stage::GLCompute, |b| {
            let input = b.deref(input).field(0).pointer()?;
            let output = b.deref(output).field(0).pointer()?;
            body(b, [input, output])
        })?;
        b.finish()?;
        Ok(module)
    };
    build().unwrap()
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn a_step_from_a_cast_goes_by_its_stride() {
    let (device, inputs) = (Device::new().unwrap(), Inputs::default());
    for (stride, align_mul, steps) in [(4, 0, 5), (12, 4, 3), (48, 16, 2), (32, 16, 0)] {
        let module = shader(|b, [_, output]| {
            let (word, address) = (b.uint_type(32)?, b.uint_type(64)?);
            let block = b.buffer_type("Push", Layout::Std430, &[Member::new("input", address)])?;
            let push = b.variable("", Mode::PushConstant, block, VarData::new())?;
            let address = b.deref(push).field(0).load()?;
            let (pointer, steps) = (
                b.pointer_type(Mode::PhysicalSsbo, word)?,
                b.const_u32(steps),
            );
            let cast = b.deref(address).cast_with(pointer, stride, align_mul, 0);
            let once = cast.ptr_as_array(steps).pointer()?;
            let twice = b.deref(once).ptr_as_array(steps).pointer()?;
            for (slot, pointer) in (0..).zip([once, twice]) {
                let loaded = b.load(pointer)?;
                b.deref(output).element(slot).store(loaded)?;
            }
            Ok(())
        });
        let buffers = device
            .run(&spirv::export(&module).unwrap(), &inputs)
            .unwrap();
        let distance = (stride * steps / 4) as usize;
        assert_eq!(
            buffers[1][..2],
            [buffers[0][distance], buffers[0][2 * distance]],
            "stride {stride}"
        );
    }
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn reduced_sines_and_cosines_are_the_plain_ones() {
    let module = |op| {
        shader(|b, [input, output]| {
            let (word, float) = (b.uint_type(32)?, b.float_type(32)?);
            let bits = b.deref(input).element(0).load()?;
            let angle = b.alu_as(Op::Bitcast, float, &[bits])?;
            let result = b.alu(op, &[angle])?;
            let bits = b.alu_as(Op::Bitcast, word, &[result])?;
            b.deref(output).element(0).store(bits)
        })
    };
    let device = Device::new().unwrap();
    for angle in [-3.0f32, -0.5, 0.25, 2.0] {
        let inputs = Inputs {
            buffers: vec![vec![angle.to_bits()], vec![0]],
            ..Inputs::default()
        };
        for (op, wanted) in [
            (Op::FSinReduced, angle.sin()),
            (Op::FCosReduced, angle.cos()),
        ] {
            let buffers = device
                .run(&spirv::export(&module(op)).unwrap(), &inputs)
                .unwrap();
            // Vulkan allows this error between -π and π.
            let error = (f32::from_bits(buffers[1][0]) - wanted).abs();
            assert!(error <= 1.0 / 2048.0, "`{op}` of {angle} is off by {error}");
        }
    }
}
