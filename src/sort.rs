//! The one sort. The standard library's takes 5 to 12 KB of code for each type of item and of key, so every
//! sort here is of one type: a number and an index.

use alloc::vec::Vec;
use core::cmp::Ordering;

/// Sorts `items` by a number. Equal ones keep their order.
#[inline]
pub(crate) fn by_number<T, N: Into<u64>>(items: &mut [T], number: impl Fn(&T) -> N) {
    let number = |item: &T| number(item).into();
    if !items.is_sorted_by_key(number) {
        rearrange(items, &swaps(ranks(items, number), &|_, _| Ordering::Equal));
    }
}

/// Sorts `items` by any key, which is slower. Equal ones keep their order.
#[inline]
pub(crate) fn by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    if !items.is_sorted_by_key(&key) {
        let compare = |one: usize, other: usize| key(&items[one]).cmp(&key(&items[other]));
        rearrange(items, &swaps(ranks(items, |_| 0), &compare));
    }
}

fn ranks<T>(items: &[T], number: impl Fn(&T) -> u64) -> Vec<(u64, usize)> {
    items.iter().map(number).zip(0..).collect()
}

fn rearrange<T>(items: &mut [T], swaps: &[(u64, usize)]) {
    for (index, &(_, other)) in swaps.iter().enumerate() {
        items.swap(index, other);
    }
}

/// For each index in turn, the one to swap it with. `compare` orders the items whose numbers are equal.
#[inline(never)]
fn swaps(
    mut ranks: Vec<(u64, usize)>,
    compare: &dyn Fn(usize, usize) -> Ordering,
) -> Vec<(u64, usize)> {
    ranks.sort_unstable_by(|one, other| {
        (one.0.cmp(&other.0)).then_with(|| compare(one.1, other.1).then(one.1.cmp(&other.1)))
    });
    // A swap moves an item that is wanted later, so keep track of where each is. To turn `a b c` into
    // `c a b`, swap 0 with 2, and then 1 with 2, since `a` now stands there.
    let mut item_at: Vec<usize> = (0..ranks.len()).collect();
    let mut place_of = item_at.clone();
    for (index, (_, item)) in ranks.iter_mut().enumerate() {
        let (from, displaced) = (place_of[*item], item_at[index]);
        (place_of[displaced], item_at[from]) = (from, displaced);
        *item = from;
    }
    ranks
}

#[test]
fn it_agrees_with_a_stable_sort() {
    for len in 0..200u32 {
        let scrambled = (0..len).map(|index| (index.wrapping_mul(0x9e37_79b9 + len) >> 28, index));
        let mut wanted: Vec<_> = scrambled.collect();
        let (mut one, mut other) = (wanted.clone(), wanted.clone());
        wanted.sort_by_key(|item| item.0);
        by_number(&mut one, |item| item.0);
        by_key(&mut other, |item| item.0);
        assert!(one == wanted && other == wanted);
    }
}
