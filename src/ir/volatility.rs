//! Whether anything in a module is declared volatile.
//!
//! Invariant: once the answer is known, it can only turn to yes. So the typed data is read at most
//! once, however edits and questions alternate, and a module that is only loaded pays nothing.

use super::sparse::Sparse;
use super::{Qualifier, VarData};
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

const UNKNOWN: u8 = 0;
const NO: u8 = 1;
const YES: u8 = 2;

/// An atomic, so that threads can share a module.
#[derive(Debug, Default)]
pub(crate) struct Volatility(AtomicU8);

impl Volatility {
    /// Whether any of `data` is volatile, or once was.
    pub(crate) fn is_among(&self, data: &Sparse<VarData>) -> bool {
        if self.0.load(Relaxed) == UNKNOWN {
            let is_found = data.iter().any(|(_, data)| data.has(Qualifier::Volatile));
            self.0.store(if is_found { YES } else { NO }, Relaxed);
        }
        self.0.load(Relaxed) == YES
    }

    /// Takes note of data that an edit adds.
    pub(crate) fn note(&mut self, data: &VarData) {
        if data.has(Qualifier::Volatile) {
            *self.0.get_mut() = YES;
        }
    }
}

impl Clone for Volatility {
    fn clone(&self) -> Self {
        Self(self.0.load(Relaxed).into())
    }
}

/// It is no part of a module's value.
impl PartialEq for Volatility {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Volatility {}
