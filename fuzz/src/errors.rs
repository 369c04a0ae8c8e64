//! The errors that a target may pass over. Each call names their kinds; any other is a finding.

use nirpack::ErrorKind::{self, Damaged, Limit, Malformed, NewerVersion, Unsupported, WrongFormat};

/// What a reader may say of bad bytes. `Invalid` would blame its caller, and `Io` the system.
pub const BAD_INPUT: &[ErrorKind] = &[
    WrongFormat,
    NewerVersion,
    Damaged,
    Malformed,
    Unsupported,
    Limit,
];

/// The value, or `None` for an error of one of these `kinds`.
#[track_caller]
pub fn tolerate<T>(kinds: &[ErrorKind], result: nirpack::Result<T>) -> Option<T> {
    if let Err(error) = &result {
        assert!(kinds.contains(&error.kind()), "{error:?}");
    }
    result.ok()
}
