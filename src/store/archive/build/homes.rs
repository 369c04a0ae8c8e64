//! Whether an archive's shaders are written with homes, which keep variants alike. Among unrelated
//! shaders they cost up to an eighth, so the gain decides.

use alloc::vec::Vec;

use super::likeness::sample;
use super::pool::Pool;
use super::spool::{Piece, Spool};
use crate::blob::apart;
use crate::blob::words::Care;
use crate::error::Result;
use crate::store::archive::content::{Compression, Packer};
use crate::store::archive::group;
use crate::{Loader, spirv};

const SAMPLE_BYTES: usize = 1 << 20;
const TRIAL_LEVEL: u8 = 9;

pub(super) fn has_homes(blob: &[u8]) -> bool {
    apart::split(blob).is_some_and(|(numbers, _)| apart::has_homes(&numbers))
}

/// The blob of the same words, with homes or without.
pub(super) fn rewrite(shader: &Piece, with_homes: bool, spool: &Spool) -> Result<Piece> {
    let blob = shader.read()?;
    if has_homes(&blob) == with_homes {
        return Ok(shader.clone());
    }
    let care = if with_homes {
        Care::Likeness
    } else {
        Care::Predict
    };
    spool.keep(&spirv::pack(Loader::new().spirv(&blob)?, care)?)
}

/// Whether `shaders`, which are in order of likeness, compress better with homes.
pub(super) fn pay(shaders: &[Piece], pool: &Pool) -> Result<bool> {
    let (mut sample, spool) = (sample(shaders, SAMPLE_BYTES), Spool::default());
    // One that was cut is no blob.
    sample.retain(|shader| shader.len() < super::likeness::SAMPLED_BYTES);
    let len = |with_homes| -> Result<usize> {
        let bodies: Vec<Vec<u8>> = pool.map(sample.len(), |_, number| {
            Ok(group::body(&rewrite(&sample[number], with_homes, &spool)?.read()?).into())
        })?;
        let how = Compression::new(TRIAL_LEVEL, &[])?;
        Ok(Packer::default().pack(&bodies.concat(), &how, 0)?.len())
    };
    Ok(len(true)? < len(false)?)
}
