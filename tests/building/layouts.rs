//! The sizes, alignments and offsets of types.

use crate::common::*;
use nirpack::analysis::TypeLayouts;
use nirpack::ir::*;
use nirpack::{Module, Result};

#[test]
fn a_buffer_has_the_layout_that_it_states() -> Result<()> {
    let mut module = Module::new();
    let b = &mut Builder::new(&mut module);
    let (float, vec3, double) = (floats(b, 1)?, floats(b, 3)?, b.float_type(64)?);
    let (matrix, rest) = (b.matrix_type(vec3, 2)?, b.runtime_array_type(vec3)?);
    let members = [
        Member::new("", float),
        Member::new("", matrix),
        Member::new("", matrix).with_data(VarData::new().with(Qualifier::RowMajor)),
        Member::new("", double),
        Member::new("", rest),
    ];
    let block = b.buffer_type("", Layout::Std430, &members)?;
    let plain = b.struct_type("", &members[..1])?;
    let layouts = TypeLayouts::new(b.module());
    let later = b.int_type(16)?;

    let places = [0, 1, 2, 3, 4].map(|index| {
        let it = layouts.member(block, index).unwrap();
        (it.offset, it.size, it.matrix_stride, it.is_row_major)
    });
    let expected = [
        (0, Some(4), None, false),
        (16, Some(32), Some(16), false),
        (48, Some(24), Some(8), true),
        (72, Some(8), None, false),
        (80, None, None, false),
    ];
    assert_eq!(places, expected);
    let types = [vec3, matrix, block, plain, later];
    assert_eq!(
        types.map(|ty| layouts.size(ty)),
        [Some(12), None, Some(80), None, None]
    );
    assert_eq!(
        types.map(|ty| layouts.alignment(ty)),
        [Some(4), Some(4), Some(8), Some(4), None]
    );
    let laid_out = module.member_type(block, 4).unwrap();
    assert_eq!(
        [laid_out, rest].map(|ty| layouts.array_stride(ty)),
        [Some(16), None]
    );
    for (ty, index) in [(block, 5), (plain, 0), (vec3, 0), (later, 0)] {
        assert_eq!(layouts.member(ty, index), None);
    }
    Ok(())
}

#[test]
fn a_kernel_has_the_layout_of_opencl_c() -> Result<()> {
    let mut module = Module::new();
    module.add_capability(Capability::Kernel);
    let b = &mut Builder::new(&mut module);
    let (byte, vec3) = (b.uint_type(8)?, floats(b, 3)?);
    let members = [byte, vec3, byte].map(|ty| Member::new("", ty));
    let (padded, packed) = (b.struct_type("", &members)?, b.struct_type("", &members)?);
    let pair = b.array_type(padded, 2)?;
    module.decorate(packed, Decoration::CPacked, &[]);

    let layouts = TypeLayouts::new(&module);
    let measure = |ty| {
        let last = layouts.member(ty, 2).unwrap().offset;
        (layouts.size(ty), layouts.alignment(ty), last)
    };
    assert_eq!(measure(padded), (Some(48), Some(16), 32));
    assert_eq!(measure(packed), (Some(18), Some(1), 17));
    assert_eq!(layouts.array_stride(pair), Some(48));
    Ok(())
}
