//! Checks that a module is sound.
