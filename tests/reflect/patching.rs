//! Changes each word that reflection points to, and reflects the shader again.

use nirpack::reflect::{Binding, Reflection, Scalar, WordOffset, reflect_shader};
use std::collections::{BTreeMap, HashSet};

const SPEC_CONSTANT_FALSE: u32 = 3 << 16 | 49;

/// A number that no shader has as a set, a binding or a location.
const FRESH: u32 = 70_000;

fn binding_lists(reflection: &mut Reflection) -> impl Iterator<Item = &mut Vec<Binding>> {
    let entries = reflection.entry_points.iter_mut();
    (entries.map(|entry| &mut entry.bindings)).chain([&mut reflection.unused_bindings])
}

/// Gives each set, binding and location that has a word.
fn visit_numbers(reflection: &mut Reflection, mut visit: impl FnMut(usize, &mut u32)) {
    let mut visit = |word: Option<WordOffset>, number: &mut Option<u32>| {
        if let Some(word) = word {
            visit(word.index as usize, number.as_mut().unwrap());
        }
    };
    for binding in binding_lists(reflection).flatten() {
        visit(binding.set_word, &mut binding.set);
        visit(binding.binding_word, &mut binding.binding);
    }
    for entry in &mut reflection.entry_points {
        for uniform in &mut entry.uniforms {
            visit(uniform.location_word, &mut uniform.location);
            visit(uniform.binding_word, &mut uniform.binding);
        }
        for variable in entry.inputs.iter_mut().chain(&mut entry.outputs) {
            for slot in variable.members.iter_mut().chain([&mut variable.slot]) {
                visit(slot.location_word, &mut slot.location);
            }
        }
    }
}

/// What each word must hold, by its index.
fn contents(reflection: &Reflection) -> BTreeMap<usize, u32> {
    let mut contents = BTreeMap::new();
    visit_numbers(&mut reflection.clone(), |index, &mut number| {
        assert_eq!(*contents.entry(index).or_insert(number), number);
    });
    for constant in &reflection.spec_constants {
        let (Some(word), Some(bits)) = (constant.value_word, constant.default_bits) else {
            continue;
        };
        let (index, low) = (word.index as usize, bits as u32);
        match (constant.default, constant.size) {
            (Some(Scalar::Bool(_)), _) => contents.insert(index, SPEC_CONSTANT_FALSE - low),
            (_, Some(8)) => {
                contents.insert(index + 1, (bits >> 32) as u32);
                contents.insert(index, low)
            }
            // A narrow signed number has its sign in the rest of the word.
            (Some(Scalar::Int(value)), _) => contents.insert(index, value as u32),
            _ => contents.insert(index, low),
        };
    }
    contents
}

/// Drops what follows from the numbers: the order of bindings, where counters are, the locations of
/// members that state none, and the members that `aliases` use through each other.
fn without_consequences(mut reflection: Reflection, aliases: &HashSet<WordOffset>) -> Reflection {
    for list in binding_lists(&mut reflection) {
        list.sort_by_key(|it| [it.binding_word, it.set_word].map(|word| Some(word?.index)));
        for binding in list {
            if let Some(counter) = &mut binding.counter_buffer {
                (counter.set, counter.binding) = (None, None);
            }
            if (binding.binding_word).is_some_and(|word| aliases.contains(&word)) {
                binding.used_members.clear();
            }
        }
    }
    for entry in &mut reflection.entry_points {
        let variables = entry.inputs.iter_mut().chain(&mut entry.outputs);
        for member in variables.flat_map(|variable| &mut variable.members) {
            member.location = member.location_word.and(member.location);
        }
    }
    reflection
}

/// The binding words of the variables that share a binding.
fn aliases(reflection: &Reflection) -> HashSet<WordOffset> {
    let entries = reflection.entry_points.iter();
    let pairs = entries.flat_map(|entry| entry.bindings.windows(2));
    let shared = pairs.filter(|it| (it[0].set, it[0].binding) == (it[1].set, it[1].binding));
    shared.flatten().filter_map(|it| it.binding_word).collect()
}

/// Checks that each word holds its number, and that a change to it changes only that. Gives how many
/// words there are. `spirv` is in the host's byte order.
pub fn check_every_word(spirv: &[u8]) -> usize {
    let words: Vec<u32> = spirv.chunks(4).map(bytemuck::pod_read_unaligned).collect();
    let original = reflect_shader(spirv).unwrap();
    let (held, aliases) = (contents(&original), aliases(&original));
    for (&index, &number) in &held {
        assert_eq!(words[index], number, "word {index}");

        let (mut expected, mut is_default) = (original.clone(), true);
        visit_numbers(&mut expected, |at, number| {
            if at == index {
                (*number, is_default) = (FRESH, false);
            }
        });
        let mut patched = words.clone();
        // The lowest bit also turns true into false.
        patched[index] = if is_default { number ^ 1 } else { FRESH };
        let found = reflect_shader(bytemuck::cast_slice(&patched)).unwrap();

        let mut wanted = held.clone();
        wanted.insert(index, patched[index]);
        assert_eq!(contents(&found), wanted, "word {index}");
        // Any length, count or size may follow from a default.
        if !is_default {
            let [found, expected] = [found, expected].map(|it| without_consequences(it, &aliases));
            assert_eq!(found, expected, "word {index}");
        }
    }
    held.len()
}
