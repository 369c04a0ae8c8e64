//! The rows of the table of word offsets.

use super::cells::{cell, flag, name};
use nirpack::reflect::{Reflection, WordOffset};
use std::collections::BTreeSet;

pub const HEADS: [&str; 4] = ["word", "holds", "of", "notes"];

/// By word. What several entry points use is listed once.
pub fn rows(reflection: &Reflection) -> impl Iterator<Item = [String; 4]> {
    let mut rows = BTreeSet::new();
    let mut add = |word: Option<WordOffset>, holds: &'static str, owner| {
        rows.extend(word.map(|word| (word.index, holds, owner, word.is_shared)));
    };
    let entries = || reflection.entry_points.iter();
    let used = entries().flat_map(|entry| &entry.bindings);
    for binding in used.chain(&reflection.unused_bindings) {
        add(binding.set_word, "set", &binding.name);
        add(binding.binding_word, "binding", &binding.name);
    }
    for uniform in entries().flat_map(|entry| &entry.uniforms) {
        add(uniform.location_word, "location", &uniform.name);
        add(uniform.binding_word, "binding", &uniform.name);
    }
    for variable in entries().flat_map(|entry| entry.inputs.iter().chain(&entry.outputs)) {
        for slot in [&variable.slot].into_iter().chain(&variable.members) {
            add(slot.location_word, "location", &slot.name);
        }
    }
    for constant in &reflection.spec_constants {
        add(constant.value_word, "default", &constant.name);
    }
    rows.into_iter().map(|(index, holds, owner, is_shared)| {
        let notes = cell(flag(is_shared, "shared"));
        [index.to_string(), holds.into(), name(owner), notes]
    })
}
