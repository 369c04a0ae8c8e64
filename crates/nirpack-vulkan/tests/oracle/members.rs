//! The members that reflection says are unused: other bytes in them must change nothing.

use crate::passes::spirv_bytes;
use crate::{seeded_runner, setting};
use nirpack::generate::runnable_modules;
use nirpack::reflect::{TypeShape, reflect_shader};
use nirpack::spirv;
use nirpack_vulkan::{Device, Inputs};
use proptest::prelude::*;
use std::cell::Cell;
use std::ops::Range;

/// The binding and the bytes of each member that is said to be unused.
fn unused_members(spirv: &[u8]) -> Vec<(usize, Range<usize>)> {
    let (reflection, mut unused) = (reflect_shader(spirv).unwrap(), Vec::new());
    let used_bindings = reflection.entry_points[0].bindings.iter();
    for binding in used_bindings.chain(&reflection.unused_bindings) {
        let block = &reflection.types[binding.element_type.unwrap()];
        let TypeShape::Struct { members, .. } = &block.shape else {
            panic!("{binding:?} is no block");
        };
        assert_eq!(members.len(), binding.used_members.len());
        let flagged = members.iter().zip(&binding.used_members);
        for (member, _) in flagged.filter(|&(_, &is_used)| !is_used) {
            let [start, size] = [member.offset, member.size].map(|bytes| bytes.unwrap() as usize);
            unused.push((binding.binding.unwrap() as usize, start..start + size));
        }
    }
    unused
}

fn invert(buffers: &mut [Vec<u32>], members: &[(usize, Range<usize>)]) {
    for (binding, bytes) in members {
        for byte in bytes.clone() {
            buffers[*binding][byte / 4] ^= 0xff << (8 * (byte % 4));
        }
    }
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn unused_members_are_neither_read_nor_written() {
    let (device, cases) = (Device::new().unwrap(), setting("ORACLE_CASES", 100));
    let inverted = Cell::new(0);
    let outcome = seeded_runner(cases).run(&runnable_modules(), |module| {
        let unused = unused_members(&spirv_bytes(&module)?);
        let (words, mut inputs) = (spirv::export(&module)?, Inputs::default());
        let before = device.run(&words, &inputs)?;
        invert(&mut inputs.buffers, &unused);
        let mut after = device.run(&words, &inputs)?;
        // A read would show in the results. A write would give a member the same bytes in both runs.
        invert(&mut after, &unused);
        prop_assert!(
            before == after,
            "one of {:?} is used in\n{}",
            unused,
            module
        );
        inverted.set(inverted.get() + unused.len());
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    println!("{} unused members in {cases} modules", inverted.get());
    // Flags that all say "used" would pass the check above.
    assert!(inverted.get() > cases as usize);
}
