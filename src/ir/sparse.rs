//! A side table: lists of items for the few targets that have any.

use super::Ref;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;

/// An entity, or one member of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key {
    pub(crate) entity: Ref,
    /// The member's number plus one, or 0 for the entity itself.
    pub(crate) part: u32,
}

impl Key {
    pub(crate) const fn whole(entity: Ref) -> Self {
        Self { entity, part: 0 }
    }

    /// One number that sorts as the key does.
    #[inline]
    pub(crate) fn order(self) -> u64 {
        u64::from(self.entity.0) << 32 | u64::from(self.part)
    }

    pub(crate) fn member(self) -> Option<u32> {
        self.part.checked_sub(1)
    }
}

/// Readers fill `sorted` with one allocation. An edited key's list moves to `edited`, which hides
/// what `sorted` has for it, so no edit shifts the vector. A compact module has no edits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sparse<T> {
    pub(crate) sorted: Vec<(Key, T)>,
    edited: BTreeMap<Key, Vec<(Key, T)>>,
}

impl<T> Default for Sparse<T> {
    fn default() -> Self {
        Self {
            sorted: Vec::new(),
            edited: BTreeMap::new(),
        }
    }
}

impl<T: Clone> Sparse<T> {
    pub(crate) fn get(&self, key: Key) -> &[(Key, T)] {
        self.edited
            .get(&key)
            .map_or_else(|| run(&self.sorted, key), Vec::as_slice)
    }

    pub(crate) fn edit(&mut self, key: Key) -> &mut Vec<(Key, T)> {
        self.edited
            .entry(key)
            .or_insert_with(|| run(&self.sorted, key).to_vec())
    }

    /// Every item. Each key's come together and in order; the keys are sorted only if none was edited.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &(Key, T)> + Clone {
        let unedited = self
            .sorted
            .iter()
            .filter(|(key, _)| !self.edited.contains_key(key));
        unedited.chain(self.edited.values().flatten())
    }

    pub(crate) fn clear(&mut self) {
        self.sorted.clear();
        if !self.edited.is_empty() {
            self.edited.clear();
        }
    }
}

fn run<T>(sorted: &[(Key, T)], key: Key) -> &[(Key, T)] {
    let rest = &sorted[sorted.partition_point(|(other, _)| *other < key)..];
    &rest[..rest.partition_point(|(other, _)| *other == key)]
}
