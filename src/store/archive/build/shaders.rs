//! Adding modules and SPIR-V to an archive.
//!
//! Invariant: `Archive::get_spirv` gives back every shader that [`ArchiveBuilder::add_spirv`] took.
//! Broken SPIR-V is never stored, and what was to be stripped is never stored unstripped.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use super::spool::Piece;
use super::{ArchiveBuilder, Digest};
use crate::blob::envelope::{self, Content};
use crate::error::{Error, Result, bail};
use crate::ir::Strip;
use crate::spirv::DebugLevel;
use crate::store::archive::{EntryId, EntryKind};
use crate::{Format, Loader, Module, decode, encode, spirv};
use nirpack_words::internal::Encoding;

/// SPIR-V that [`ArchiveBuilder::prepare_spirv`] has packed, and that has no name yet.
pub struct PreparedShader {
    digest: Digest,
    blob: Piece,
    warning: Option<Error>,
    strip: Option<Strip>,
}

impl core::fmt::Debug for PreparedShader {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("PreparedShader").finish_non_exhaustive()
    }
}

impl ArchiveBuilder {
    /// Adds a module under a key or name.
    ///
    /// # Errors
    ///
    /// As for [`encode`] and [`ArchiveBuilder::add_bytes`].
    pub fn add_module<'i>(&mut self, id: impl Into<EntryId<'i>>, module: &Module) -> Result<()> {
        let digest = self.keep_module(Cow::Borrowed(module))?;
        self.add(&id.into(), (EntryKind::Module, digest))
    }

    /// Adds SPIR-V under a key or name. Unless it is [stripped](Self::strip), it comes back as the same
    /// words. If the IR cannot hold it, as with an opcode of a later grammar, it is added all the
    /// same, and import's refusal is given back as a warning:
    /// [`Archive::get_module`](crate::store::Archive::get_module) will fail.
    ///
    /// # Errors
    ///
    /// If `bytes` is not SPIR-V, is cut short or padded, or was to be
    /// [stripped](Self::strip) and cannot be; or as for [`ArchiveBuilder::add_bytes`].
    pub fn add_spirv<'i>(
        &mut self,
        id: impl Into<EntryId<'i>>,
        bytes: &[u8],
    ) -> Result<Option<Error>> {
        self.add_prepared(id, self.prepare_spirv(bytes)?)
    }

    /// Does the slow half of [`add_spirv`](Self::add_spirv), which is stripping and packing. Many threads
    /// can do this at once. Then pass each result to [`add_prepared`](Self::add_prepared).
    ///
    /// # Errors
    ///
    /// As for [`ArchiveBuilder::add_spirv`].
    pub fn prepare_spirv(&self, bytes: &[u8]) -> Result<PreparedShader> {
        let (digest, blob) = self.pack(bytes)?;
        let warning = if self.strip {
            None
        } else {
            spirv::import(bytes).err()
        };
        Ok(PreparedShader {
            digest,
            blob,
            warning,
            strip: self.stripping(),
        })
    }

    /// Does the other half of [`add_spirv`](Self::add_spirv).
    ///
    /// # Errors
    ///
    /// If `shader` was not stripped as this builder now strips, or as for [`ArchiveBuilder::add_bytes`].
    pub fn add_prepared<'i>(
        &mut self,
        id: impl Into<EntryId<'i>>,
        shader: PreparedShader,
    ) -> Result<Option<Error>> {
        if shader.strip != self.stripping() {
            bail!(
                Invalid,
                "the shader was prepared with other settings for stripping"
            );
        }
        self.contents.insert(shader.digest, shader.blob);
        self.add(&id.into(), (EntryKind::Module, shader.digest))?;
        Ok(shader.warning)
    }

    /// Adds every sound entry on a cache's disk under its key, as a module if it is one. Gives an
    /// error for each entry that was left out.
    ///
    /// # Errors
    ///
    /// As for [`Cache::verify`](crate::store::Cache::verify) and [`ArchiveBuilder::add_bytes`].
    #[cfg(feature = "cache")]
    pub fn add_cache(&mut self, cache: &crate::store::Cache) -> Result<Vec<Error>> {
        let mut decoder = crate::Decoder::new();
        cache.walk(|key, bytes| {
            let kind = match Format::detect(&bytes) {
                // A blob that this build cannot read may still hold source.
                Some(Format::Blob) if self.strip || decoder.check(&bytes).is_ok() => {
                    EntryKind::Module
                }
                _ => EntryKind::Bytes,
            };
            let kept = self.keep_entry(kind, &bytes);
            self.add(
                &key.into(),
                kept.map_err(|fault| fault.within(format_args!("entry {key}")))?,
            )
        })
    }

    /// Keeps an entry that comes from another store. Its bytes stay, unless it is stripped.
    pub(super) fn keep_entry(
        &mut self,
        kind: EntryKind,
        bytes: &[u8],
    ) -> Result<(EntryKind, Digest)> {
        let (digest, blob) = match kind {
            EntryKind::RawSpirv if self.strip => self.pack(bytes)?,
            EntryKind::Module if self.strip => match envelope::check(bytes)?.content {
                Content::Words => self.pack(bytemuck::cast_slice(&spirv::from_blob(bytes)?))?,
                Content::Nodes => return Ok((kind, self.keep_module(Cow::Owned(decode(bytes)?))?)),
            },
            _ => {
                if kind == EntryKind::RawSpirv {
                    nirpack_words::internal::whole_words(bytes)?;
                } else if self.strip {
                    check_has_nothing_to_strip(bytes)?;
                }
                return Ok((kind, self.keep_bytes(bytes)?));
            }
        };
        self.contents.insert(digest, blob);
        Ok((EntryKind::Module, digest))
    }

    /// Whether two entries are equal. Two archives may have different blobs for the same SPIR-V.
    pub(super) fn is_same(
        &self,
        one: (EntryKind, Digest),
        other: (EntryKind, Digest),
    ) -> Result<bool> {
        if one == other || (one.0, other.0) != (EntryKind::Module, EntryKind::Module) {
            return Ok(one == other);
        }
        let words = |digest| -> Result<_> {
            Ok(Loader::new()
                .spirv(&self.contents[digest].read()?)
                .map(Vec::from)
                .ok())
        };
        Ok(matches!((words(&one.1)?, words(&other.1)?), (Some(one), Some(other)) if one == other))
    }

    fn stripping(&self) -> Option<Strip> {
        self.strip.then_some(if self.keep_names {
            Strip::KeepNames
        } else {
            Strip::All
        })
    }

    fn keep_module(&mut self, mut module: Cow<'_, Module>) -> Result<Digest> {
        if let Some(strip) = self.stripping() {
            module.to_mut().strip_with(strip)?;
        }
        self.keep_bytes(&encode(&module)?)
    }

    fn pack(&self, bytes: &[u8]) -> Result<(Digest, Piece)> {
        let mut words = nirpack_words::internal::whole_words(bytes)?;
        if let Some(strip) = self.stripping() {
            words = spirv::stripped(&words, strip)?.into();
        }
        let digest = Digest::of_words(&words);
        Ok(match self.contents.get(&digest) {
            Some(known) => (digest, known.clone()),
            None => (
                digest,
                self.spool.keep(&nirpack_words::internal::pack(
                    &words,
                    Encoding::Predictive,
                )?)?,
            ),
        })
    }
}

/// Plain bytes are stored as they are, so they must not be a shader that stripping would change.
fn check_has_nothing_to_strip(bytes: &[u8]) -> Result<()> {
    let what = match Format::detect(bytes) {
        Some(Format::Spirv) if DebugLevel::of_bytes(bytes) > DebugLevel::None => {
            "SPIR-V with debug information"
        }
        Some(Format::Blob) => match spirv::from_blob(bytes).map(|words| DebugLevel::of(&words)) {
            Ok(DebugLevel::None) => return Ok(()),
            Ok(_) => "a blob with debug information",
            Err(_) => "a blob that may have debug information",
        },
        Some(Format::Archive) => "an archive",
        Some(Format::Record) => "a record of reflection, which may have names",
        _ => return Ok(()),
    };
    bail!(
        Invalid,
        "it is {what}, and as plain data it would ship unstripped"
    )
}
