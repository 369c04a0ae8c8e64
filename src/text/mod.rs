//! A text form of the IR, for people to read and write. `docs/ir.md` is its reference.
//!
//! Invariant: `parse(print(m)) == m` for every module that can be compacted, however ill-typed.
//! Each short spelling is used only where it is exact, and has a general one behind it.
//!
//! ```
//! let module = nirpack::text::parse(
//!     "decl_function f32 @twice(f32 %x) {
//!          f32 %product = fmul %x, 2.0
//!          return_value %product
//!      }",
//! )?;
//! let text = nirpack::text::print(&module);
//! assert!(text.contains("f32 %0 = fmul %x, 2.0"));
//! assert_eq!(text.parse::<nirpack::Module>()?, module);
//! # Ok::<(), nirpack::Error>(())
//! ```

/// Appends to a `String`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)+) => {{
        let _ = core::fmt::Write::write_fmt($out, format_args!($($format)+));
    }};
}

#[cfg(feature = "diff")]
mod diff;
mod enumerant;
mod parse;
pub(crate) mod print;
mod scalar;
mod syntax;
#[cfg(test)]
mod tests;

#[cfg(feature = "diff")]
pub use diff::diff;
#[cfg(feature = "validate")]
pub(crate) use parse::written::{Written, parse_as_written};
pub(crate) use print::Printer;
pub use print::ids::print_with_ids;

use crate::{Error, Module, Result};
use alloc::string::String;
use core::fmt;
use core::str::FromStr;

/// The highest version of the text that is read. A module is written in the lowest that holds it.
const VERSION: u32 = 3;

/// The text of `module`. Equal modules give equal text.
///
/// A module that cannot be [compacted](Module::compact) is printed as it stands, under a comment
/// that names its fault.
///
/// ```
/// assert_eq!(nirpack::text::print(&nirpack::Module::new()), "nirpack 1\nspirv 1.0\n");
/// ```
#[must_use]
pub fn print(module: &Module) -> String {
    match module.compacted() {
        Ok((compact, _)) => Printer::new(&compact).module(None),
        Err(fault) => Printer::new(module).module(Some(&fault)),
    }
}

/// Reads a module from its text. The module is compact; whether it is well typed is not checked.
///
/// # Errors
///
/// If the text breaks the grammar, a structural invariant or a limit, or states a later version.
/// A fault of one statement has a [line and a column](Error::line_column), and quotes the line.
///
/// ```
/// let error = nirpack::text::parse("capability Shader\ncapability Shadow").unwrap_err();
/// assert_eq!(error.line_column(), Some((2, 12)));
/// ```
pub fn parse(text: &str) -> Result<Module> {
    parse::module(text)
}

/// Writes what [`print()`] gives.
impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&print(self))
    }
}

/// Reads as [`parse()`] does.
impl FromStr for Module {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        parse(text)
    }
}
