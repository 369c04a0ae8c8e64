//! The error type of `nirpack-words`, with the macros that make one.

#[cfg(any(feature = "text", feature = "cache", feature = "archive-reader"))]
pub(crate) use nirpack_words::ErrorKind;
pub(crate) use nirpack_words::internal::blame_input;
pub(crate) use nirpack_words::{Error, Result, internal_bail as bail, internal_error as error};
