//! Word offsets.

use crate::patching::check_every_word;
use crate::{path, spirv_files};
use nirpack::reflect::{WordOffset, reflect, reflect_shader};
use nirpack::{ErrorKind, spirv};
use std::fs;

#[test]
fn each_word_holds_its_number_and_changes_only_that() {
    let checked = spirv_files().into_iter().map(|file| {
        println!("{file:?}");
        let bytes = fs::read(file).unwrap();
        let words = bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes);
        check_every_word(bytemuck::cast_slice(&Vec::from_iter(words)))
    });
    assert!(checked.sum::<usize>() > 0);
}

#[test]
fn every_number_that_a_compiler_states_has_a_word() {
    for file in spirv_files()
        .into_iter()
        .filter(|file| !file.ends_with("groups.spv"))
    {
        let reflection = reflect_shader(&fs::read(&file).unwrap()).unwrap();
        let check = |number: Option<u32>, word: Option<WordOffset>| {
            assert_eq!(number.is_some(), word.is_some(), "{file:?}");
        };
        for entry in &reflection.entry_points {
            for binding in entry.bindings.iter().chain(&reflection.unused_bindings) {
                check(binding.set, binding.set_word);
                check(binding.binding, binding.binding_word);
            }
            for uniform in &entry.uniforms {
                check(uniform.location, uniform.location_word);
                check(uniform.binding, uniform.binding_word);
            }
            for variable in entry.inputs.iter().chain(&entry.outputs) {
                check(variable.slot.location, variable.slot.location_word);
            }
        }
        for constant in &reflection.spec_constants {
            let low_bits = constant.default_bits.map(|bits| bits as u32);
            check(low_bits, constant.value_word);
        }
    }
}

#[test]
fn every_form_of_the_same_words_has_the_same_offsets() {
    for file in spirv_files() {
        let bytes = fs::read(&file).unwrap();
        let expected = reflect_shader(&bytes).unwrap();
        let swapped = bytes.chunks(4).flat_map(|word| word.iter().rev().copied());
        let blob = spirv::to_blob(&bytes).unwrap();
        #[cfg(feature = "zstd")]
        let blob = nirpack::compress(&blob).unwrap();
        for form in [swapped.collect(), blob] {
            assert_eq!(reflect_shader(&form).unwrap(), expected, "{file:?}");
        }

        let module = spirv::import(&bytes).unwrap();
        let of_ir = reflect_shader(&nirpack::encode(&module).unwrap()).unwrap();
        assert_eq!(of_ir, reflect(&module).unwrap(), "{file:?}");
    }
    let error = reflect_shader(b"#version 450").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::WrongFormat);
}

#[test]
fn a_word_is_its_own_or_shared_or_absent() {
    let bytes = fs::read(path("tests/cases/reflect/groups.spv")).unwrap();
    let reflection = reflect_shader(&bytes).unwrap();
    let held = |word: Option<WordOffset>| {
        word.map(|word| {
            let number = u32::from_le_bytes(bytes.as_chunks().0[word.index as usize]);
            (number, word.is_shared)
        })
    };
    let (own, shared) = (
        |number| Some((number, false)),
        |number| Some((number, true)),
    );

    let bindings = reflection.unused_bindings.iter();
    assert_eq!(
        Vec::from_iter(bindings.map(|it| [it.set_word, it.binding_word].map(held))),
        [[own(1), None], [shared(3), own(5)], [shared(3), own(6)]]
    );

    let entry = &reflection.entry_points[0];
    let locations =
        entry.inputs.iter().chain(&entry.outputs).map(|it| {
            [&it.slot, &it.members[0], &it.members[1]].map(|slot| held(slot.location_word))
        });
    let pair = [None, shared(2), None];
    assert_eq!(
        Vec::from_iter(locations),
        [pair, pair, [own(8), None, own(9)]]
    );

    let defaults = reflection.spec_constants.iter();
    assert_eq!(
        Vec::from_iter(defaults.map(|it| held(it.value_word))),
        [own(3 << 16 | 48), own(1)]
    );
}
