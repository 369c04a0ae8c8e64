//! The one sort. The standard library's takes 5 to 12 KB of code for each type of item and of key, so every
//! sort here is of one type: a number and an index.

use alloc::vec::Vec;
use core::cmp::Ordering;

/// An item's number and its index.
pub(crate) type Rank = (u64, usize);

/// Compares the items at two indices.
type Compare<'a> = &'a dyn Fn(usize, usize) -> Ordering;

/// The longest list that is sorted by insertion.
const MOST_INSERTED: usize = 16;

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

/// An empty list with the room to hold `count` ranks, and to sort them.
pub(crate) fn room_for_ranks(count: usize) -> Vec<Rank> {
    Vec::with_capacity(count + spare_room(count))
}

/// Sorts by the numbers alone. It is for a caller that can take its items from where they are.
pub(crate) fn ranked(ranks: &mut Vec<Rank>) {
    sort(ranks, None);
}

fn ranks<T>(items: &[T], number: impl Fn(&T) -> u64) -> Vec<Rank> {
    let mut ranks = room_for_ranks(items.len());
    ranks.extend(items.iter().map(number).zip(0..items.len()));
    ranks
}

fn rearrange<T>(items: &mut [T], swaps: &[Rank]) {
    for (index, &(_, other)) in swaps.iter().enumerate() {
        items.swap(index, other);
    }
}

/// For each index in turn, the one to swap it with.
#[inline(never)]
fn swaps(mut ranks: Vec<Rank>, compare: Option<Compare<'_>>) -> Vec<Rank> {
    sort(&mut ranks, compare);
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

/// The order is that of `compare`, or else of the numbers.
#[inline(never)]
fn sort(ranks: &mut Vec<Rank>, compare: Option<Compare<'_>>) {
    let count = ranks.len();
    ranks.resize(count + spare_room(count), (0, 0));
    let (sorted, spare) = ranks.split_at_mut(count);
    match compare {
        Some(compare) => merge_sort(sorted, spare, &|one, other| compare(one.1, other.1).is_lt()),
        None => merge_sort(sorted, spare, &|one, other| one.0 < other.0),
    }
    ranks.truncate(count);
}

/// How many more ranks [`merge_sort`] needs room for.
fn spare_room(count: usize) -> usize {
    if count > MOST_INSERTED { count / 2 } else { 0 }
}

/// Most lists here are a few sorted runs, which this passes quickly.
fn merge_sort(ranks: &mut [Rank], spare: &mut [Rank], is_less: &impl Fn(Rank, Rank) -> bool) {
    if ranks.len() <= MOST_INSERTED {
        for index in 1..ranks.len() {
            let (rank, mut place) = (ranks[index], index);
            while place > 0 && is_less(rank, ranks[place - 1]) {
                ranks[place] = ranks[place - 1];
                place -= 1;
            }
            ranks[place] = rank;
        }
        return;
    }
    let middle = ranks.len() / 2;
    merge_sort(&mut ranks[..middle], spare, is_less);
    merge_sort(&mut ranks[middle..], spare, is_less);
    let mut place = ranks[..middle].partition_point(|&rank| !is_less(ranks[middle], rank));
    let left = &mut spare[..middle - place];
    left.copy_from_slice(&ranks[place..middle]);
    let mut right = middle;
    for &rank in &*left {
        while right < ranks.len() && is_less(ranks[right], rank) {
            ranks[place] = ranks[right];
            (place, right) = (place + 1, right + 1);
        }
        ranks[place] = rank;
        place += 1;
    }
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
