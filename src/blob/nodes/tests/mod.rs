//! Tests that need the format's own tables.

mod codes;
mod coverage;

/// Version 1, as released.
const GOLDEN: &str = "tests/golden/v1";
