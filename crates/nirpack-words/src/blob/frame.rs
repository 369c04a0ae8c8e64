//! A zstd frame as blobs and archives store it: without its magic, its size or a dictionary's id.
//! What holds the frame knows all three, and a small shader takes only a few dozen bytes.

use crate::error::{Result, error};
use crate::limits::DICTIONARY_BYTES;
use alloc::vec::Vec;
use zstd_safe::{CCtx, CDict, CParameter, DCtx, DDict, ErrorCode, SafeResult};

const MAGIC: [u8; 4] = zstd_safe::MAGICNUMBER.to_le_bytes();

/// zstd's tables grow with its window: at level 19, to 35 MB for this one.
const WINDOW_LOG: u32 = 21;

/// The window of a frame that outgrows the usual one. It spans the longest dictionary.
const WIDE_WINDOW_LOG: u32 = DICTIONARY_BYTES.max.ilog2();
/// From this level on, a wide window would have larger tables than the usual one.
const LARGE_TABLES_LEVEL: u8 = 12;
/// zstd picks the window for a prepared dictionary itself, and drops the dictionary once a frame has
/// filled that. It is only sure to span so many bytes.
const PREPARED_WINDOW_BYTES: usize = 1 << 19;

/// Makes frames, and keeps its tables from one to the next.
#[derive(Default)]
pub struct FrameWriter(CCtx<'static>);

impl FrameWriter {
    /// A frame that would be shorter than `least` is padded with a skippable one, so that readers can
    /// refuse what expands too far. A dictionary brings its own level.
    pub fn pack(
        &mut self,
        plain: &[u8],
        level: u8,
        dictionary: Option<&CDict<'_>>,
        least: usize,
    ) -> Result<Vec<u8>> {
        let mut frame = Vec::with_capacity(zstd_safe::compress_bound(plain.len()));
        let mut compress = || {
            if plain.len() > dictionary.map_or(1 << WINDOW_LOG, |_| PREPARED_WINDOW_BYTES) {
                return wide_context(level, dictionary)?.compress2(&mut frame, plain);
            }
            set_up(&mut self.0, level, WINDOW_LOG)?;
            match dictionary {
                Some(dictionary) => self.0.compress_with_cdict(&mut frame, plain, dictionary),
                None => self.0.compress2(&mut frame, plain),
            }
        };
        compress()
            .map_err(|code| error!(Io, "zstd failed: {}", zstd_safe::get_error_name(code)))?;
        let mut stored = frame[MAGIC.len()..].to_vec();
        if let Some(lacking @ 1..) = least.checked_sub(stored.len()) {
            stored.extend(zstd_safe::MAGIC_SKIPPABLE_START.to_le_bytes());
            stored.extend((lacking as u32).to_le_bytes());
            stored.resize(stored.len() + lacking, 0);
        }
        Ok(stored)
    }
}

fn set_up(context: &mut CCtx<'_>, level: u8, window_log: u32) -> SafeResult {
    context.set_parameter(CParameter::CompressionLevel(level.into()))?;
    context.set_parameter(CParameter::WindowLog(window_log))?;
    context.set_parameter(CParameter::ContentSizeFlag(false))?;
    context.set_parameter(CParameter::DictIdFlag(false))
}

/// A context for one long frame, with tables no larger than those of the usual window.
fn wide_context<'a>(
    level: u8,
    dictionary: Option<&'a CDict<'a>>,
) -> core::result::Result<CCtx<'a>, ErrorCode> {
    let mut context = CCtx::create();
    set_up(&mut context, level, WIDE_WINDOW_LOG)?;
    if level >= LARGE_TABLES_LEVEL {
        context.set_parameter(CParameter::HashLog(WINDOW_LOG + 1))?;
        context.set_parameter(CParameter::ChainLog(WINDOW_LOG + 1))?;
    }
    match dictionary {
        Some(dictionary) => context.ref_cdict(dictionary)?,
        // This finds the far repeats that those tables have forgotten.
        None => context.set_parameter(CParameter::EnableLongDistanceMatching(true))?,
    };
    Ok(context)
}

/// Reads frames, and keeps its buffers from one to the next.
#[derive(Default)]
pub struct FrameReader {
    context: Option<DCtx<'static>>,
    frame: Vec<u8>,
}

impl FrameReader {
    /// Fills the first `len` bytes of `out`. Spare room lets zstd take its faster paths up to the end.
    pub fn unpack(
        &mut self,
        stored: &[u8],
        dictionary: Option<&DDict<'_>>,
        out: &mut [u8],
        len: usize,
    ) -> Result<()> {
        self.frame.clear();
        self.frame.extend_from_slice(&MAGIC);
        self.frame.extend_from_slice(stored);
        let context = self.context.get_or_insert_with(DCtx::create);
        let written = match dictionary {
            Some(dictionary) => context.decompress_using_ddict(out, &self.frame, dictionary),
            None => context.decompress(out, &self.frame),
        };
        match written.map_err(zstd_safe::get_error_name) {
            Ok(written) if written == len => Ok(()),
            Ok(written) => Err(error!(
                Malformed,
                "the compressed data has {written} bytes, not the stated {len}"
            )),
            Err(name) => Err(error!(Malformed, "the compressed data is broken: {name}")),
        }
    }
}
