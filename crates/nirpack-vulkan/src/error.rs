//! Why a run or a comparison failed.

use std::fmt;

/// Why a run or a comparison failed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The two modules computed different things. This is the first word that differs.
    Differs {
        /// The buffer's binding.
        binding: usize,
        /// The word's index in the buffer.
        word: usize,
        /// What the module from before the pass left there.
        before: u32,
        /// What the module from after the pass left there.
        after: u32,
    },
    /// A module or the inputs are not fit to run.
    Invalid(String),
    /// There is no driver, or a call to it failed.
    Driver(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Differs {
                binding,
                word,
                before,
                after,
            } => write!(
                f,
                "word {word} of binding {binding} is {before:#010x} before the pass, and {after:#010x} after it"
            ),
            Self::Invalid(message) | Self::Driver(message) => f.write_str(message),
        }
    }
}

impl std::error::Error for Error {}

/// Turns the failure of a Vulkan call into an error. It is no `From`, which would make `ash` part of
/// the public interface.
pub(crate) fn failed<E: fmt::Display>(task: &str) -> impl FnOnce(E) -> Error {
    move |cause| Error::Driver(format!("Vulkan could not {task}: {cause}"))
}
