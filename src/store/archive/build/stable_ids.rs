//! Whether an archive's shaders are written with stable ids, which keep variants alike. Among unrelated
//! shaders they cost up to an eighth, so the gain decides.

use alloc::vec::Vec;

use super::likeness::sample;
use super::pool::Pool;
use super::spool::{Piece, Spool};
use crate::Loader;
use crate::error::Result;
use crate::store::archive::content::{Compression, ContentWriter};
use crate::store::archive::group;
use nirpack_words::internal::Encoding;
use nirpack_words::internal::apart;

const SAMPLE_BYTES: usize = 1 << 20;
const TRIAL_LEVEL: u8 = 9;

pub(super) fn has_stable_ids(blob: &[u8]) -> bool {
    apart::split(blob).is_some_and(|(numbers, _)| apart::has_stable_ids(&numbers))
}

/// The blob of the same words, with stable ids or without.
pub(super) fn rewrite(shader: &Piece, with_stable_ids: bool, spool: &Spool) -> Result<Piece> {
    let blob = shader.read()?;
    if has_stable_ids(&blob) == with_stable_ids {
        return Ok(shader.clone());
    }
    let encoding = if with_stable_ids {
        Encoding::StableIds
    } else {
        Encoding::Predictive
    };
    spool.keep(&nirpack_words::internal::pack(
        Loader::new().spirv(&blob)?,
        encoding,
    )?)
}

/// Whether `shaders`, which are in order of likeness, compress better with stable ids.
pub(super) fn are_worth_it(shaders: &[Piece], pool: &Pool) -> Result<bool> {
    let (mut sample, spool) = (sample(shaders, SAMPLE_BYTES), Spool::default());
    // The sample holds only the start of a large shader, which cannot be packed again.
    sample.retain(|shader| shader.len() < super::likeness::SAMPLED_BYTES);
    let len = |with_stable_ids| -> Result<usize> {
        let bodies: Vec<Vec<u8>> = pool.map(sample.len(), |_, number| {
            Ok(group::body(&rewrite(&sample[number], with_stable_ids, &spool)?.read()?).into())
        })?;
        let how = Compression::new(TRIAL_LEVEL, &[])?;
        Ok(ContentWriter::default()
            .pack(&bodies.concat(), &how, 0)?
            .len())
    };
    Ok(len(true)? < len(false)?)
}
