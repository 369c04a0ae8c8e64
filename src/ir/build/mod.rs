//! The build API.
