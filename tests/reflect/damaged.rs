//! The samples and the cases, with words changed at random.

use crate::spirv_files;
use nirpack::reflect::{Reflection, TypeShape, reflect_shader, to_record};
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

/// Each type comes after its parts, and every pointee is listed.
pub fn check_order(reflection: &Reflection) {
    for (index, info) in reflection.types.iter().enumerate() {
        match &info.shape {
            TypeShape::Struct { members, .. } => {
                assert!(members.iter().all(|member| member.ty < index))
            }
            TypeShape::Array { element: part, .. }
            | TypeShape::Vector {
                component: part, ..
            }
            | TypeShape::Matrix { column: part, .. }
            | TypeShape::SampledImage { image: part, .. } => assert!(*part < index),
            TypeShape::Pointer {
                pointee: Some(pointee),
                ..
            } => assert!(*pointee < reflection.types.len()),
            _ => {}
        }
    }
}

#[test]
fn ill_typed_modules_reflect() {
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]);
    let mut reflected = 0;
    for file in spirv_files() {
        let bytes = std::fs::read(file).unwrap();
        let original: Vec<u32> = bytes.chunks(4).map(bytemuck::pod_read_unaligned).collect();
        for _ in 0..100 {
            let mut words = original.clone();
            for _ in 0..random.random_range(1..4) {
                let at = random.random_range(5..words.len());
                let choices = [
                    0,
                    u32::MAX,
                    random.random_range(0..original[3]),
                    words[at].wrapping_sub(1),
                ];
                // Large words are mostly opcodes and text, and changing those only ends the import.
                if words[at] < 1 << 16 {
                    words[at] = choices[random.random_range(0..choices.len())];
                }
            }
            let bytes = bytemuck::cast_slice(&words);
            if nirpack::spirv::import(bytes).is_ok() {
                let reflection = reflect_shader(bytes).unwrap();
                check_order(&reflection);
                let stored = Reflection::from_record(&to_record(bytes).unwrap());
                assert_eq!(stored.unwrap(), reflection);
                reflected += usize::from(words != original);
            }
        }
    }
    assert!(
        reflected > 500,
        "only {reflected} changed modules were imported"
    );
}
