//! A side table: lists of items for the few targets that have any.

use super::Ref;
use alloc::borrow::Cow;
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

    /// The key with this [order](Self::order).
    #[inline]
    pub(crate) fn at(order: u64) -> Self {
        Self {
            entity: Ref((order >> 32) as u32),
            part: order as u32,
        }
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

/// Where a look-up ended. It only saves time: any cursor gives the same items.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cursor(usize);

impl<T> Default for Sparse<T> {
    fn default() -> Self {
        Self {
            sorted: Vec::new(),
            edited: BTreeMap::new(),
        }
    }
}

impl<T: Clone> Sparse<T> {
    #[inline]
    pub(crate) fn get(&self, key: Key) -> &[(Key, T)] {
        self.search(key, &mut Cursor::default())
    }

    /// As [`Self::get`], with no search if no key lies between `key` and the last one that `cursor` saw.
    #[inline]
    pub(crate) fn get_next(&self, key: Key, cursor: &mut Cursor) -> &[(Key, T)] {
        let order = |index| Some(self.sorted.get::<usize>(index)?.0.order());
        let is_in_gap = (cursor.0.checked_sub(1))
            .is_none_or(|last| order(last).is_some_and(|it| it < key.order()))
            && order(cursor.0).is_none_or(|next| next > key.order());
        match is_in_gap && self.edited.is_empty() {
            true => &[],
            false => self.search(key, cursor),
        }
    }

    #[inline(never)]
    fn search(&self, key: Key, cursor: &mut Cursor) -> &[(Key, T)] {
        self.edited
            .get(&key)
            .map_or_else(|| run(&self.sorted, key, cursor), Vec::as_slice)
    }

    pub(crate) fn edit(&mut self, key: Key) -> &mut Vec<(Key, T)> {
        self.edited
            .entry(key)
            .or_insert_with(|| run(&self.sorted, key, &mut Cursor::default()).to_vec())
    }

    /// Every item. Each key's come together and in order; the keys are sorted only if none was edited.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &(Key, T)> + Clone {
        let unedited = self
            .sorted
            .iter()
            .filter(|(key, _)| self.edited.is_empty() || !self.edited.contains_key(key));
        unedited.chain(self.edited.values().flatten())
    }

    /// The items of [`Self::iter`], in a row.
    pub(crate) fn entries(&self) -> Cow<'_, [(Key, T)]> {
        match self.edited.is_empty() {
            true => Cow::Borrowed(&self.sorted),
            false => Cow::Owned(self.iter().cloned().collect()),
        }
    }

    pub(crate) fn clear(&mut self) {
        self.sorted.clear();
        if !self.edited.is_empty() {
            self.edited.clear();
        }
    }
}

#[inline]
fn run<'a, T>(sorted: &'a [(Key, T)], key: Key, cursor: &mut Cursor) -> &'a [(Key, T)] {
    let is_before = |(other, _): &(Key, T)| other.order() < key.order();
    let has_key = |(other, _): &(Key, T)| *other == key;
    let start = match sorted.split_at_checked(cursor.0) {
        Some(([.., last], rest)) if is_before(last) && !rest.first().is_some_and(is_before) => {
            cursor.0
        }
        _ => sorted.partition_point(is_before),
    };
    let rest = &sorted[start..];
    let len = match rest.get(1).is_some_and(has_key) {
        true => rest.partition_point(has_key),
        false => rest.first().is_some_and(has_key).into(),
    };
    cursor.0 = start + len;
    &rest[..len]
}

#[test]
fn any_cursor_gives_the_same_items() {
    let key = |entity| Key::whole(Ref(entity));
    let sorted = [1, 3, 3, 3, 4, 6, 6].map(|entity| (key(entity), ()));
    let mut table = Sparse::default();
    table.sorted.extend(sorted);
    for entity in 0..8 {
        let wanted = sorted.iter().filter(|item| item.0 == key(entity));
        for position in 0..9 {
            assert!(
                wanted
                    .clone()
                    .eq(table.get_next(key(entity), &mut Cursor(position)))
            );
        }
    }
}
