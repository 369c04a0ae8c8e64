//! Tells the binary formats apart, so that a file of the wrong kind is named for what it is.

use core::fmt;

/// The first byte is no text's, so a blob is never taken for one.
pub(crate) const BLOB_MAGIC: [u8; 4] = *b"\x89NIR";
pub(crate) const SPIRV_MAGIC: u32 = 0x0723_0203;
pub(crate) const SPIRV_HEADER_WORDS: usize = 5;
pub(crate) const ARCHIVE_MAGIC: [u8; 4] = *b"NPKA";

/// A binary format that this crate reads.
///
/// ```
/// use nirpack::Format;
///
/// assert_eq!(Format::detect(&std::fs::read("samples/tiny.spv")?), Some(Format::Spirv));
/// assert_eq!(Format::detect(b"#version 450"), None);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A nirpack blob, compressed or not.
    Blob,
    /// SPIR-V of either byte order.
    Spirv,
    /// A nirpack archive.
    Archive,
}

impl Format {
    /// The format that `bytes` start as. Nothing past the first few is checked.
    pub fn detect(bytes: &[u8]) -> Option<Self> {
        match *bytes.first_chunk()? {
            BLOB_MAGIC => Some(Self::Blob),
            ARCHIVE_MAGIC => Some(Self::Archive),
            magic
                if [SPIRV_MAGIC, SPIRV_MAGIC.swap_bytes()].contains(&u32::from_le_bytes(magic)) =>
            {
                Some(Self::Spirv)
            }
            _ => None,
        }
    }
}

/// Prints as it would stand in a sentence: `a nirpack blob`.
impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Blob => "a nirpack blob",
            Self::Spirv => "SPIR-V",
            Self::Archive => "a nirpack archive",
        })
    }
}
