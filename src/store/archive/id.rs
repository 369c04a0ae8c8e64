//! What an archive's entries are called.
//!
//! Invariant: the stored form of an id is a tag and then its bytes, so a name never equals a key,
//! and stored forms sort as ids do.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::error::{Result, bail};
use crate::limits::ENTRY_NAME_BYTES;
use crate::store::Key;

const KEY_TAG: u8 = 0;
const NAME_TAG: u8 = 1;

/// The key or the name of an archive's entry. Calls that take one also take a [`Key`] or a string.
///
/// A key prints as its hexadecimal digits, and a name in quotes, escaped.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum EntryId<'a> {
    /// A key, as in a cache.
    Key(Key),
    /// Any text that is not empty. Use a relative path with `/` if it is to be extracted.
    Name(Cow<'a, str>),
}

impl EntryId<'_> {
    pub(super) fn to_stored(&self) -> Vec<u8> {
        let mut stored = Vec::new();
        self.write_stored(&mut stored);
        stored
    }

    /// Replaces what `stored` holds.
    pub(super) fn write_stored(&self, stored: &mut Vec<u8>) {
        let (tag, bytes) = match self {
            Self::Key(key) => (KEY_TAG, key.as_bytes().as_slice()),
            Self::Name(name) => (NAME_TAG, name.as_bytes()),
        };
        stored.clear();
        stored.reserve(1 + bytes.len());
        stored.push(tag);
        stored.extend_from_slice(bytes);
    }

    pub(super) fn from_stored(stored: &[u8]) -> Result<EntryId<'static>> {
        let id = match stored {
            [KEY_TAG, key @ ..] => key
                .try_into()
                .ok()
                .map(|key| EntryId::Key(Key::from_bytes(key))),
            [NAME_TAG, name @ ..] if !name.is_empty() => {
                ENTRY_NAME_BYTES.check(name.len())?;
                String::from_utf8(name.into()).ok().map(EntryId::from)
            }
            _ => None,
        };
        match id {
            Some(id) => Ok(id),
            None => bail!(Malformed, "an entry has neither a key nor a name"),
        }
    }
}

impl fmt::Display for EntryId<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Key(key) => key.fmt(f),
            Self::Name(name) => write!(f, "{name:?}"),
        }
    }
}

impl From<Key> for EntryId<'_> {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<&Key> for EntryId<'_> {
    fn from(key: &Key) -> Self {
        Self::Key(*key)
    }
}

impl<'a> From<&'a str> for EntryId<'a> {
    fn from(name: &'a str) -> Self {
        Self::Name(name.into())
    }
}

impl<'a> From<&'a String> for EntryId<'a> {
    fn from(name: &'a String) -> Self {
        Self::Name(name.into())
    }
}

impl From<String> for EntryId<'_> {
    fn from(name: String) -> Self {
        Self::Name(name.into())
    }
}

impl<'a> From<&'a EntryId<'_>> for EntryId<'a> {
    fn from(id: &'a EntryId<'_>) -> Self {
        match id {
            EntryId::Key(key) => Self::Key(*key),
            EntryId::Name(name) => Self::Name(Cow::Borrowed(name)),
        }
    }
}
