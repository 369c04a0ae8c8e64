//! Questions that passes ask.
//!
//! | Question | Ask |
//! |---|---|
//! | Which blocks lead to this one, and in which order do they run? | [`Cfg`] |
//! | Which block always runs before this one, and where does that stop? | [`Dominators`], [`Frontiers`] |
//! | Which loop is this block in? | [`Loops`] |
//! | What reads this value? | [`Uses`], or [`Module::users`](crate::Module::users) while you edit |
//! | What number is this? | [`Evaluator`] |
//! | How large is this type, and where are its members? | [`TypeLayouts`] |
//! | Which variable does this pointer lead into? | [`Module::deref_root`](crate::Module::deref_root) |
//! | May this instruction go, or move? | [`Module::has_side_effects`](crate::Module::has_side_effects), [`Module::can_reorder`](crate::Module::can_reorder) |
//!
//! The structs are snapshots, and do not follow later edits. Every walk ends on any module, valid or not,
//! and none is recursive.

pub(crate) mod capabilities;
mod cfg;
mod chains;
mod dominators;
pub(crate) mod effects;
#[cfg_attr(not(feature = "reflect"), allow(dead_code))]
pub(crate) mod layout;
pub(crate) mod locations;
mod loops;
mod patterns;
mod reach;
mod type_layouts;
mod uses;
pub(crate) mod workgroup;

pub use crate::evaluate::Evaluator;
pub use cfg::Cfg;
pub(crate) use chains::Length;
pub use dominators::{Dominators, Frontiers};
pub use loops::{Loop, Loops};
pub(crate) use reach::Reach;
pub use type_layouts::{MemberLayout, TypeLayouts};
pub use uses::Uses;

use crate::ir::Block;
use alloc::vec::Vec;
use core::hash::{BuildHasherDefault, Hasher};

/// A map that keeps neighbouring blocks close in memory. A large function's would else miss the
/// processor's cache at each step. A reader numbers a function's blocks in a row, so none collide.
type BlockMap<T> = hashbrown::HashMap<Block, T, BuildHasherDefault<InOrder>>;

#[derive(Default)]
struct InOrder(u64);

impl Hasher for InOrder {
    fn write(&mut self, bytes: &[u8]) {
        bytes
            .iter()
            .for_each(|&byte| self.0 = self.0 << 8 | u64::from(byte));
    }

    fn write_u32(&mut self, index: u32) {
        self.0 = index.into();
    }

    /// The table finds a slot by the low bits, and tells entries apart by the top seven.
    fn finish(&self) -> u64 {
        self.0 | self.0 << 57
    }
}

/// A list of items for each number below a bound, all in one allocation.
#[derive(Clone, Debug)]
struct Lists<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy> Lists<T> {
    /// Each list keeps the order of `pairs`.
    fn new(bound: usize, pairs: &[(u32, T)]) -> Self {
        let mut starts = alloc::vec![0; bound + 1];
        pairs
            .iter()
            .for_each(|&(list, _)| starts[list as usize] += 1);
        (0..bound).for_each(|list| starts[list + 1] += starts[list]);
        let mut items: Vec<T> = pairs.iter().map(|&(_, item)| item).collect();
        for &(list, item) in pairs.iter().rev() {
            starts[list as usize] -= 1;
            items[starts[list as usize] as usize] = item;
        }
        Self { starts, items }
    }

    /// Empty past the bound.
    fn get(&self, list: usize) -> &[T] {
        match self.starts.get(list..list + 2) {
            Some(&[start, end]) => &self.items[start as usize..end as usize],
            _ => &[],
        }
    }
}
