//! The edit API.
