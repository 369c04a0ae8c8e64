//! The analysis API.
