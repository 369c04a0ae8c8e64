//! Types, constants, arithmetic and images.

use crate::common::*;
use nirpack::ir::*;
use nirpack::{Module, Result};

fn bits(module: &Module, value: Value) -> u64 {
    match module.constant(value) {
        Some(Constant::Scalar(bits)) => bits,
        other => panic!("{other:?} is not a scalar"),
    }
}

#[test]
fn types_and_constants_are_interned_with_their_annotations() -> Result<()> {
    let mut module = sample("lighting");
    let count = module.types().len();
    let mut b = Builder::new(&mut module);
    let vec4 = floats(&mut b, 4)?;
    assert_eq!(b.module().types().len(), count);

    let array = b.array_type(vec4, 77)?;
    let strided = b.strided_type(array, 32)?;
    assert_ne!(array, strided);
    assert_eq!(
        (b.array_type(vec4, 77)?, b.strided_type(array, 32)?),
        (array, strided)
    );
    assert_ne!(b.struct_type("S", &[])?, b.struct_type("S", &[])?);

    b.module_mut().set_name(vec4, "float4");
    assert_eq!(floats(&mut b, 4)?, vec4);
    let gone = b.const_u32(1234);
    b.module_mut().remove(gone)?;
    assert_ne!(b.const_u32(1234), gone);
    Ok(())
}

#[test]
fn floats_round_to_nearest_even() -> Result<()> {
    let mut module = Module::new();
    let mut b = Builder::new(&mut module);
    let (half, single) = (b.float_type(16)?, b.float_type(32)?);
    let (brain, e4m3) = (
        b.encoded_float_type(FloatEncoding::BFloat16KHR)?,
        b.encoded_float_type(FloatEncoding::Float8E4M3EXT)?,
    );
    let tiny = 0.5f64.powi(24);
    let mut cases = vec![
        (half, 1.0, 0x3c00),
        (half, -0.0, 0x8000),
        (half, 65519.0, 0x7bff),
        (half, 65520.0, 0x7c00),
        (half, tiny, 1),
        (half, tiny / 2.0, 0),
        (half, tiny * 1.5, 2),
        (half, 2049.0, 0x6800),
        (half, 2051.0, 0x6802),
        (brain, -2.0, 0xc000),
        (e4m3, 448.0, 0x7e),
    ];
    let doubles = (-400..400)
        .map(|power| -1.3f64.powi(power))
        .chain([0.0, f64::INFINITY, 5e-324]);
    cases.extend(doubles.map(|value| (single, value, u64::from((value as f32).to_bits()))));
    for (ty, value, wanted) in cases {
        let constant = b.const_float(ty, value)?;
        assert_eq!(bits(b.module(), constant), wanted, "{value}");
    }
    assert_fails(b.const_float(e4m3, 500.0), "cannot be written");
    Ok(())
}

#[test]
fn narrow_integers_are_extended_by_their_signedness() -> Result<()> {
    let mut module = Module::new();
    let mut b = Builder::new(&mut module);
    for (ty, wanted) in [
        (b.int_type(8)?, 0xffff_fffe),
        (b.uint_type(8)?, 0xfe),
        (b.int_type(64)?, u64::MAX - 1),
    ] {
        let constant = b.const_int(ty, -2)?;
        assert_eq!(
            b.module().operands(constant).literal(0),
            Some(wanted as u32)
        );
        assert_eq!(b.const_bits(ty, bits(b.module(), constant))?, constant);
    }
    let short = b.int_type(16).and_then(|ty| b.const_int(ty, -1))?;
    let half = b.float_type(16).and_then(|ty| b.const_float(ty, 0.5))?;
    assert_eq!(module.const_int(short), Some(0xffff));
    assert_eq!(module.const_scalar(short), Some(Scalar::Int(-1)));
    assert_eq!(module.const_scalar(half), Some(Scalar::Float(0.5)));
    Ok(())
}

#[test]
fn buffers_are_laid_out_by_each_rule() -> Result<()> {
    let rules = [
        (Layout::Std140, [0, 16, 28, 32, 64, 112, 144], 16),
        (Layout::Std430, [0, 16, 28, 32, 40, 64, 96], 4),
        (Layout::Scalar, [0, 4, 16, 20, 28, 52, 76], 4),
    ];
    for (layout, offsets, stride) in rules {
        let module = shader(Stage::GLCompute, |b| {
            let (float, vec2, vec3) = (floats(b, 1)?, floats(b, 2)?, floats(b, 3)?);
            let (pair, matrix) = (b.array_type(float, 2)?, b.matrix_type(vec2, 3)?);
            let inner = b.struct_type("Inner", &[Member::new("weight", float)])?;
            let rows =
                Member::new("rows", matrix).with_data(VarData::new().with(Qualifier::RowMajor));
            let mut members = [float, vec3, float, pair, matrix]
                .map(|ty| Member::new("", ty))
                .to_vec();
            members.extend([rows, Member::new("rest", b.runtime_array_type(inner)?)]);
            let block = b.buffer_type("Buffer", layout, &members)?;
            let module = b.module();
            assert_eq!(
                [0, 1, 2, 3, 4, 5, 6].map(|member| module.data((block, member)).offset().unwrap()),
                offsets
            );
            assert_eq!(
                module
                    .data(module.member_type(block, 3).unwrap())
                    .array_stride(),
                Some(stride)
            );

            let buffer = b.resource("buffer", Mode::Ssbo, block, 0, 0)?;
            let weight = b
                .deref(buffer)
                .member("rest")
                .element(9)
                .member("weight")
                .load()?;
            b.deref(buffer)
                .in_bounds()
                .member("rows")
                .element(2)
                .element(1)
                .store(weight)
        })?;
        assert_eq!(all(&exported(&module), Op::DerefArray).len(), 3);
    }
    Ok(())
}

#[test]
fn a_linked_list_is_walked_through_a_recursive_pointer() -> Result<()> {
    let module = shader(Stage::GLCompute, |b| {
        let float = floats(b, 1)?;
        let link = b.recursive_pointer_type(Mode::PhysicalSsbo, |b, link| {
            b.buffer_type(
                "Node",
                Layout::Std430,
                &[Member::new("value", float), Member::new("next", link)],
            )
        })?;
        let block = b.buffer_type("Root", Layout::Std430, &[Member::new("head", link)])?;
        let root = b.variable("root", Mode::PushConstant, block, VarData::new())?;
        let head = b.deref(root).member("head").load()?;
        let second = b.deref(head).member("next").load()?;
        assert_eq!(b.module().memory_access(second).1, Some(8));
        let half = halves(b, 1)?;
        b.deref(second).member("value").store(half)
    })?;
    assert_eq!(
        exported(&module).memory_model().unwrap().0,
        AddressingModel::PhysicalStorageBuffer64
    );
    Ok(())
}

#[test]
fn specialization_constants_stay_unfolded() -> Result<()> {
    let module = shader(Stage::GLCompute, |b| {
        let (two, float) = (b.const_u32(2), floats(b, 1)?);
        let count = b.spec_constant("count", 7, two)?;
        let length = b.specialized(|b| {
            let pair = b.alu(Op::Vec, &[count, two])?;
            let doubled = b.alu(Op::IAdd, &[pair, pair])?;
            b.extract(doubled, &[0])
        })?;
        let array = b.array_type_sized_by(float, length)?;
        b.variable("scratch", Mode::Shared, array, VarData::new())
            .map(drop)
    })?;
    let module = exported(&module);
    let specialized = module
        .globals()
        .filter(|&value| module.is_specialized(value));
    let ops: Vec<Op> = specialized.map(|value| module.op(value)).collect();
    assert_eq!(ops, [Op::Const, Op::ConstComposite, Op::IAdd, Op::Extract]);
    Ok(())
}

/// Values of many types, for ops to accept or refuse.
fn assorted(b: &mut Builder<'_>) -> Result<Vec<Value>> {
    let (vec2, vec3) = (floats(b, 2)?, floats(b, 3)?);
    let mut types = vec![
        floats(b, 4)?,
        b.float_type(16)?,
        b.float_type(64)?,
        b.uint_type(64)?,
        vec3,
    ];
    types.extend([b.matrix_type(vec2, 2)?, b.matrix_type(vec2, 3)?]);
    for scalar in [
        b.bool_type(),
        b.int_type(32)?,
        b.uint_type(32)?,
        b.float_type(32)?,
    ] {
        types.extend([scalar, b.vector_type(scalar, 2)?]);
    }
    types.into_iter().map(|ty| b.const_null(ty)).collect()
}

#[test]
fn every_alu_op_can_be_made() -> Result<()> {
    let table = std::fs::read_to_string("src/ir/op_table.rs").unwrap();
    let ops = table
        .split('"')
        .filter_map(Op::from_name)
        .filter(|op| op.kind() == OpKind::Alu);
    let with_indices = [Op::Extract, Op::Insert, Op::Swizzle, Op::CopyLogical];
    let for_kernels = [
        Op::FOrd,
        Op::FUnord,
        Op::FIsFinite,
        Op::FIsNormal,
        Op::FSignBit,
    ];
    let ops: Vec<Op> = ops
        .filter(|op| !with_indices.contains(op) && !for_kernels.contains(op))
        .collect();
    assert!(ops.len() > 160);
    let module = shader(Stage::Fragment, |b| {
        let values = assorted(b)?;
        for &op in &ops {
            for (&x, &y) in values
                .iter()
                .flat_map(|x| values.iter().map(move |y| (x, y)))
            {
                let scalar = b.const_u32(0);
                let _ = b.alu_as(op, b.module().type_of(y).unwrap(), &[x]);
                for sources in [
                    &[x][..],
                    &[x, y],
                    &[x, y, y],
                    &[x, x, y],
                    &[x, y, scalar],
                    &[x, x, y, y],
                ] {
                    let _ = b.alu(op, sources);
                }
            }
        }
        Ok(())
    })?;
    for op in ops {
        assert!(!all(&module, op).is_empty(), "{op}");
    }
    exported(&module);
    Ok(())
}

#[test]
fn composites_are_made_and_taken_apart() -> Result<()> {
    let module = shader(Stage::Fragment, |b| {
        let (vec2, vec3, half, triple) =
            (floats(b, 2)?, floats(b, 3)?, halves(b, 1)?, halves(b, 3)?);
        let matrix = b.matrix_type(vec3, 2)?;
        let members = [Member::new("m", matrix)];
        let (first, second) = (b.struct_type("A", &members)?, b.struct_type("B", &members)?);
        let columns = b.alu_as(Op::Vec, matrix, &[triple, triple])?;
        let whole = b.alu_as(Op::Vec, first, &[columns])?;
        let changed = b.insert(whole, &[0, 1, 2], half)?;
        let twin = b.alu_as(Op::CopyLogical, second, &[changed])?;
        let column = b.extract(twin, &[0, 1])?;
        let results = [
            b.swizzle(column, &[2, 0])?,
            b.shuffle(column, triple, &[5, 0])?,
            b.alu(Op::VecTimesMat, &[column, columns])?,
        ];
        assert_eq!(
            results.map(|value| b.module().type_of(value)),
            [Some(vec2); 3]
        );
        Ok(())
    })?;
    assert_eq!(exported(&module).version(), (1, 4));
    Ok(())
}

/// Tries every op, with each extra source, on one image.
fn try_image_ops(b: &mut Builder<'_>, image: Image) -> Result<()> {
    use TexSrc::*;
    let mut ty = b.image_type(image)?;
    if image.sampled == Some(true) && image.dim != Dim::Buffer {
        ty = b.sampled_image_type(ty)?;
    }
    let variable = b.resource("", Mode::Uniform, ty, 0, 0)?;
    let handle = b.load(variable)?;
    let (zero, half, texel) = (b.const_i32(0), halves(b, 1)?, halves(b, 4)?);
    let mut extras = vec![
        vec![],
        vec![(Comparator, half)],
        vec![(Component, zero)],
        vec![(Texel, texel)],
        vec![(Bias, half)],
    ];
    extras.extend(
        [
            (Lod, half),
            (Lod, zero),
            (SampleIndex, zero),
            (MinLod, half),
            (Projector, half),
        ]
        .map(|source| vec![source]),
    );
    let int = b.int_type(32)?;
    let mut integers = vec![zero];
    for count in 2..=4 {
        let ty = b.vector_type(int, count)?;
        integers.push(b.const_int(ty, 1)?);
    }
    for count in 1..=3 {
        let (slope, offset) = (halves(b, count)?, integers[count as usize - 1]);
        extras.extend([
            vec![(Ddx, slope), (Ddy, slope)],
            vec![(ConstOffset, offset)],
            vec![(Component, zero), (Offset, offset)],
        ]);
    }
    for op in IMAGE_OPS {
        for coordinate in [None, Some((Coord, texel)), Some((Coord, integers[3]))] {
            for extra in &extras {
                let sources: Vec<_> = extra.iter().copied().chain(coordinate).collect();
                let _ = (
                    b.tex(op, handle, &sources),
                    b.tex_with(op, handle, &sources, &[TexFlag::Sparse]),
                );
            }
        }
    }
    Ok(())
}

const IMAGE_OPS: [Op; 12] = [
    Op::Tex,
    Op::Txb,
    Op::Txl,
    Op::Txd,
    Op::Txf,
    Op::Gather,
    Op::QuerySize,
    Op::QueryLod,
    Op::QueryLevels,
    Op::QuerySamples,
    Op::ImageLoad,
    Op::ImageStore,
];

#[test]
fn every_image_op_can_be_made() -> Result<()> {
    let mut made = Vec::new();
    let shapes = [
        (Dim::D1, true, false),
        (Dim::D2, false, false),
        (Dim::D2, true, true),
        (Dim::D3, false, false),
        (Dim::Cube, true, false),
        (Dim::Buffer, false, false),
    ];
    for ((dim, arrayed, multisampled), sampled) in shapes
        .into_iter()
        .flat_map(|shape| [(shape, true), (shape, false)])
    {
        let module = shader(Stage::Fragment, |b| {
            let mut image = Image::new(floats(b, 1)?, dim);
            (image.arrayed, image.multisampled, image.sampled) =
                (arrayed, multisampled, Some(sampled));
            try_image_ops(b, image)
        })?;
        let module = exported(&module);
        made.extend(code(&module).into_iter().map(|value| module.op(value)));
    }
    assert_eq!(IMAGE_OPS.iter().find(|op| !made.contains(op)), None);
    Ok(())
}

#[test]
fn own_ops_are_declared_called_and_refused_by_export() -> Result<()> {
    let module = shader(Stage::GLCompute, |b| {
        let (uint, one) = (b.uint_type(32)?, b.const_u32(1));
        b.declare_custom("peek", Some(uint), &[], false)?;
        b.declare_custom("poke", None, &[uint, uint], true)?;
        let peeked = b.custom("peek", &[])?;
        b.custom("poke", &[peeked, one]).map(drop)
    })?;
    let module = nirpack::decode(&nirpack::encode(&module)?)?;
    let describe = |value| {
        let op = module.custom_op(value).unwrap();
        (
            op.name.into_owned(),
            op.result.is_some(),
            op.params.len(),
            module.has_side_effects(value),
        )
    };
    let calls: Vec<_> = all(&module, Op::Custom).into_iter().map(describe).collect();
    assert_eq!(
        calls,
        [
            ("peek".into(), true, 0, false),
            ("poke".into(), false, 2, true)
        ]
    );
    assert_fails(nirpack::spirv::export(&module), "\"peek\"");
    Ok(())
}

/// SPIR-V allows one declaration of each scalar type.
#[test]
fn naming_a_scalar_type_makes_no_twin() -> Result<()> {
    let mut module = Module::new();
    let mut b = Builder::new(&mut module);
    let float = b.float_type(32)?;
    b.module_mut().set_name(float, "real");
    assert_eq!(b.float_type(32)?, float);
    assert_eq!(Builder::new(&mut module).float_type(32)?, float);
    Ok(())
}

#[test]
fn a_builder_and_the_analyses_can_go_to_another_thread() {
    fn sendable<T: Send + Sync>(value: T) -> T {
        value
    }
    let mut module = Module::new();
    let mut b = sendable(Builder::new(&mut module));
    let make = move || b.entry_point("main", Stage::Vertex, |_| Ok(())).unwrap();
    let main = std::thread::scope(|scope| scope.spawn(make).join().unwrap());
    let cfg = sendable(Cfg::new(&module, main));
    let entry = cfg.reverse_postorder()[0];
    assert_eq!(sendable(Dominators::new(&cfg)).immediate(entry), None);
    assert!(!sendable(Uses::new(&module)).is_used(code(&module)[0]));
}

#[test]
fn every_float_encoding_has_its_width() -> Result<()> {
    let mut module = Module::new();
    let mut b = Builder::new(&mut module);
    for (encoding, width) in [
        (FloatEncoding::Float4E2M1EXT, 4),
        (FloatEncoding::Float6E2M3EXT, 6),
        (FloatEncoding::Float6E3M2EXT, 6),
        (FloatEncoding::Float8E5M2EXT, 8),
        (FloatEncoding::Float8UnsignedE8M0EXT, 8),
        (FloatEncoding::MXInt8EXT, 8),
        (FloatEncoding::BFloat16KHR, 16),
    ] {
        let ty = b.encoded_float_type(encoding)?;
        assert!(b.const_bits(ty, (1 << width) - 1).is_ok(), "{encoding}");
        assert!(b.const_bits(ty, 1 << width).is_err(), "{encoding}");
    }
    Ok(())
}
