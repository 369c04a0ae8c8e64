//! The one sort. The standard library's takes 5 to 12 KB of code for each type of item and of key, so every
//! sort here is of one type: a number and an index.

use alloc::vec::Vec;
use core::cmp::Ordering;

/// Sorts `items` by a number. Equal ones keep their order.
#[inline]
pub(crate) fn by_number<T, N: Into<u64>>(items: &mut [T], number: impl Fn(&T) -> N) {
    let number = |item: &T| number(item).into();
    if !items.is_sorted_by_key(number) {
        rearrange(items, &swaps(ranks(items, number), None));
    }
}

/// Sorts `items` by any key, which is slower. Equal ones keep their order.
#[inline]
pub(crate) fn by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    if !items.is_sorted_by_key(&key) {
        let compare = |one: usize, other: usize| key(&items[one]).cmp(&key(&items[other]));
        rearrange(items, &swaps(ranks(items, |_| 0), Some(&compare)));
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

/// For each index in turn, the one to swap it with. The order is that of `compare`, or else of the numbers.
#[inline(never)]
fn swaps(
    mut ranks: Vec<(u64, usize)>,
    compare: Option<&dyn Fn(usize, usize) -> Ordering>,
) -> Vec<(u64, usize)> {
    // As one number, a pair compares without a branch.
    let joined = |&(number, index): &(u64, usize)| u128::from(number) << 64 | index as u128;
    ranks.sort_unstable_by(|one, other| match compare {
        Some(compare) => compare(one.1, other.1).then(one.1.cmp(&other.1)),
        None => joined(one).cmp(&joined(other)),
    });
    // A swap moves an item that is wanted later, so follow it. To turn `a b c` into `c a b`, swap 0
    // with 2, and then 1 with 2, since `a` now stands there. Each move is followed only once.
    for index in 0..ranks.len() {
        let mut place = ranks[index].1;
        while place < index {
            place = ranks[place].1;
        }
        ranks[index].1 = place;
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
