//! The first twelve bytes of a cache entry and of an archive.
//!
//! Invariant: the magic and the version keep their places in every later format, so any build can
//! tell newer data from damaged data.

use zerocopy::little_endian::U32;
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout, Unaligned};

use crate::error::{Result, error};

#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable, KnownLayout, Unaligned)]
#[repr(C)]
pub(super) struct Signature {
    magic: [u8; 4],
    version: U32,
    checksum: U32,
}

impl Signature {
    /// The version that `bytes` state, unchecked.
    #[cfg(feature = "archive-reader")]
    pub(super) fn version_of(bytes: &[u8]) -> Option<u32> {
        Some(Self::ref_from_prefix(bytes).ok()?.0.version.get())
    }
}

/// One stored format.
pub(super) struct StoredFormat {
    pub(super) name: &'static str,
    pub(super) magic: [u8; 4],
    pub(super) version: u32,
}

impl StoredFormat {
    /// The signature that vouches for `body`.
    #[cfg(any(feature = "cache", feature = "archive"))]
    pub(super) fn sign(&self, body: &[u8]) -> Signature {
        Signature {
            magic: self.magic,
            version: self.version.into(),
            checksum: crc32fast::hash(body).into(),
        }
    }

    /// Checks the signature that starts `bytes`. Gives what it vouches for: the rest of `bytes`, or
    /// at most `body_len` of them.
    pub(super) fn check<'a>(&self, bytes: &'a [u8], body_len: usize) -> Result<&'a [u8]> {
        let name = self.name;
        if !self.magic.iter().zip(bytes).all(|(a, b)| a == b) {
            return Err(error!(WrongFormat, "not a nirpack {name}").at(0));
        }
        let Ok((signature, rest)) = Signature::ref_from_prefix(bytes) else {
            return Err(error!(Damaged, "the {name} is cut short").at(bytes.len()));
        };
        let (found, known) = (signature.version.get(), self.version);
        if found > known {
            let newer = error!(
                NewerVersion,
                "the {name} has format version {found}; this build reads up to version {known}"
            );
            return Err(newer.at(4));
        }
        let body = rest.get(..body_len).unwrap_or(rest);
        if found == 0 || signature.checksum != crc32fast::hash(body) {
            return Err(error!(Damaged, "the {name} is damaged or cut short").at(8));
        }
        Ok(body)
    }
}
