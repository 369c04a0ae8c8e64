//! A text form of the IR.

/// Reads a module from its text.
pub fn parse(_: &str) -> crate::Result<crate::Module> {
    Err(crate::error::error!(Unsupported, "the text reader is not written yet"))
}
