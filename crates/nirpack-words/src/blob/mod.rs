//! What every blob has, whichever body it holds: the [`envelope`], its optional [`compression`], and the
//! means to read and write bytes. `docs/format.md` specifies the format.

pub mod bytes;
pub mod common;
pub mod compression;
pub mod envelope;
pub mod fault;
pub mod field;
#[cfg(feature = "internal")]
pub mod fields;
#[cfg(feature = "zstd")]
pub mod frame;
pub mod varint;
