//! What the fuzz targets share. `docs/fuzzing.md` says how to run them.

pub mod errors;
pub mod from_c;
pub mod mutate;
pub mod promises;
pub mod seeds;
pub mod words;
