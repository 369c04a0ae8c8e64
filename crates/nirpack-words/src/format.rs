//! Tells the binary formats apart, so that a file of the wrong kind is named for what it is.

use alloc::vec::Vec;
use core::fmt;

use crate::error::{Result, bail};

/// The first byte is no text's, so a blob is never taken for one.
pub const BLOB_MAGIC: [u8; 4] = *b"\x89NIR";
/// The newest version of the blob that this release reads.
pub const LATEST_BLOB_VERSION: u8 = 3;
pub const SPIRV_MAGIC: u32 = 0x0723_0203;
pub const SPIRV_HEADER_WORDS: usize = 5;
pub const ARCHIVE_MAGIC: [u8; 4] = *b"NPKA";
pub const RECORD_MAGIC: [u8; 4] = *b"NPKR";

/// How much of a file [`Format::lookalike`] reads: enough to get past a licence in a comment.
pub const LOOKALIKE_BYTES: usize = 4096;

/// A binary format that nirpack reads.
///
/// ```
/// use nirpack_words::Format;
///
/// # std::env::set_current_dir("../..")?;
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
    /// A shader's stored reflection.
    Record,
}

impl Format {
    /// The format that `bytes` start as. Nothing past the first few is checked.
    #[inline]
    pub fn detect(bytes: &[u8]) -> Option<Self> {
        match *bytes.first_chunk()? {
            BLOB_MAGIC => Some(Self::Blob),
            ARCHIVE_MAGIC => Some(Self::Archive),
            RECORD_MAGIC => Some(Self::Record),
            magic
                if [SPIRV_MAGIC, SPIRV_MAGIC.swap_bytes()].contains(&u32::from_le_bytes(magic)) =>
            {
                Some(Self::Spirv)
            }
            _ => None,
        }
    }

    /// Checks that `bytes` start as this format.
    ///
    /// ```
    /// let fault = nirpack_words::Format::Spirv.check(b"; SPIR-V\n; Version: 1.0").unwrap_err();
    /// assert!(fault.to_string().contains("spirv-as"));
    /// ```
    ///
    /// # Errors
    ///
    /// [`WrongFormat`](crate::ErrorKind::WrongFormat), with a message that says what they are
    /// instead, if that can be told.
    #[inline]
    pub fn check(self, bytes: &[u8]) -> Result<()> {
        match Self::detect(bytes) {
            Some(found) if found == self => Ok(()),
            Some(other) => bail!(WrongFormat, "{other}, not {self}"),
            None => match Self::lookalike(bytes) {
                Some(what) => bail!(WrongFormat, "not {self}: it is {what}"),
                None => bail!(WrongFormat, "not {self}: it lacks the magic number"),
            },
        }
    }

    /// What `bytes` are and what to do, if they are something that people mistake for a shader, such as
    /// `GLSL source; compile it first`.
    #[cold]
    pub fn lookalike(bytes: &[u8]) -> Option<&'static str> {
        let bytes = &bytes[..bytes.len().min(LOOKALIKE_BYTES)];
        // Only visible ASCII counts, so spacing, line ends, a BOM and UTF-16 make no difference.
        // What follows a quote on its line may be embedded source, and tells nothing of the file.
        let lines = bytes.split(|byte| b"\r\n".contains(byte));
        let unquoted = lines.flat_map(|line| line.iter().take_while(|&&byte| byte != b'"'));
        let visible = unquoted.filter(|byte| byte.is_ascii_graphic());
        let text: Vec<u8> = visible.map(u8::to_ascii_lowercase).collect();
        let holds = |marks: &[&str]| {
            let is_there = |mark: &[u8]| text.windows(mark.len()).any(|window| window == mark);
            marks.iter().any(|mark| is_there(mark.as_bytes()))
        };
        Some(match bytes {
            [] => "empty",
            [b'L', b'O', b'M', b'S', ..] => "SMOL-V; decode it to SPIR-V first",
            [0, 5, 0x16, 7, ..] => "the metadata that macOS keeps beside a file",
            // A damaged module may hold its source.
            _ if bytes.iter().any(|byte| (1..=8).contains(byte)) => return None,
            _ if text.starts_with(b"versionhttps://git-lfs") => {
                "a Git LFS pointer; run `git lfs pull`"
            }
            _ if holds(&[";spir-v", "opcapability"]) => {
                "SPIR-V assembly text; run `spirv-as` on it"
            }
            // The magic number as a word and as bytes, in hexadecimal and in decimal.
            _ if holds(&["7230203", "0x03,0x02,0x23,0x07", "119734787", "3,2,35,7,"]) => {
                "a C array of SPIR-V; have the compiler write a binary file"
            }
            _ if holds(&["#version"]) => "GLSL source; compile it first",
            _ => return None,
        })
    }
}

/// Prints as it would stand in a sentence: `a nirpack blob`.
impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Blob => "a nirpack blob",
            Self::Spirv => "SPIR-V",
            Self::Archive => "a nirpack archive",
            Self::Record => "a record of reflection",
        })
    }
}
