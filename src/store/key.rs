//! Keys.
//!
//! Invariant: two keys are equal only if their producers and all their parts are. Each part is
//! hashed after its length, so moving a boundary changes the key.

use core::fmt;
use core::str::FromStr;

use crate::error::{Error, Result, error};

/// Part of the stored formats: changing it would orphan every key in a shipped archive.
const CONTEXT: &str = "nirpack key, version 1";

/// Identifies an entry by a BLAKE3 hash of everything that went into it.
///
/// It prints as 64 hexadecimal digits, and parses from them.
///
/// ```
/// use nirpack::store::Key;
///
/// let key = |compiler| Key::builder(compiler).part("void main() {}").part("-O2").finish();
/// assert_ne!(key("mycc 1.0"), key("mycc 1.1"));
/// assert_eq!(key("mycc 1.0").to_string().parse::<Key>()?, key("mycc 1.0"));
/// # Ok::<(), nirpack::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key([u8; 32]);

impl Key {
    /// Starts a key. `producer` is the identity of what makes the entries, such as a compiler's
    /// name and build id, so that another build misses.
    pub fn builder(producer: impl AsRef<[u8]>) -> KeyBuilder {
        let mut builder = KeyBuilder(blake3::Hasher::new_derive_key(CONTEXT));
        builder.part(producer);
        builder
    }

    /// Takes 32 bytes as they are: those of [`Key::as_bytes`], or a hash of your own.
    pub const fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// The key's bytes.
    pub const fn as_bytes(&self) -> &[u8; 32] {
        &self.0
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&blake3::Hash::from_bytes(self.0).to_hex())
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Key({self})")
    }
}

impl FromStr for Key {
    type Err = Error;

    fn from_str(hex: &str) -> Result<Self> {
        let hash = blake3::Hash::from_hex(hex)
            .map_err(|_| error!(Malformed, "{hex:?} is not a key of 64 hexadecimal digits"))?;
        Ok(Self(hash.into()))
    }
}

/// Collects the parts of a [`Key`]. Clone it to share the first parts between keys.
#[derive(Clone, Debug)]
pub struct KeyBuilder(blake3::Hasher);

impl KeyBuilder {
    /// Adds a part. Order and boundaries count: `"ab", "c"` is not `"a", "bc"`.
    pub fn part(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        let bytes = bytes.as_ref();
        self.0.update(&(bytes.len() as u64).to_le_bytes());
        self.0.update(bytes);
        self
    }

    /// The key of the parts so far.
    pub fn finish(&self) -> Key {
        Key(self.0.finalize().into())
    }
}
