//! Short spellings of types, for the table.
//!
//! Invariant: a label has a bounded length, so the table stays in proportion to the module. A
//! struct, and any type too long to spell, is `#index`, and the table defines it once.

use crate::files::escape;
use nirpack::reflect::{TypeInfo, TypeShape};

const MAX_NAME_CHARS: usize = 40;
const MAX_LABEL_BYTES: usize = 100;

pub struct Labels {
    labels: Vec<String>,
    /// The spelling of each type, other than a struct, that goes by its index.
    pub definitions: Vec<(usize, String)>,
}

impl Labels {
    pub fn new(types: &[TypeInfo]) -> Self {
        let labels = types
            .iter()
            .enumerate()
            .map(|(index, info)| reference(index, info))
            .collect();
        let mut labels = Self {
            labels,
            definitions: Vec::new(),
        };
        // A pointer may come before its pointee, and then spells the pointee's reference.
        let mut is_referred_to = vec![false; types.len()];
        for (index, info) in types.iter().enumerate() {
            if let TypeShape::Pointer {
                pointee: Some(pointee),
                ..
            } = info.shape
            {
                is_referred_to[pointee] |= pointee >= index;
            }
            match labels.spell(info) {
                Some(spelling) if spelling.len() > MAX_LABEL_BYTES || is_referred_to[index] => {
                    labels.definitions.push((index, spelling));
                }
                Some(spelling) => labels.labels[index] = spelling,
                None => {}
            }
        }
        labels
    }

    pub fn get(&self, ty: impl Into<Option<usize>>) -> &str {
        ty.into().map_or("?", |index| &self.labels[index])
    }

    /// A type in terms of its parts' labels; `None` for a struct.
    fn spell(&self, info: &TypeInfo) -> Option<String> {
        let spelling = info.shape.spell(|part| self.get(part));
        match (&info.shape, &info.name) {
            (TypeShape::Struct { .. }, _) => None,
            (TypeShape::Other { .. }, Some(name)) => Some(format!("{spelling} {}", escape(name))),
            _ => Some(spelling),
        }
    }
}

/// `Name#index`, with a long name cut short.
fn reference(index: usize, info: &TypeInfo) -> String {
    let mut name = info.name.as_deref().unwrap_or_default().chars();
    let start: String = name.by_ref().take(MAX_NAME_CHARS).collect();
    format!(
        "{}{}#{index}",
        escape(&start),
        if name.next().is_some() { "..." } else { "" }
    )
}

pub fn number(number: Option<u64>) -> String {
    number.map_or_else(|| "?".into(), |number| number.to_string())
}
