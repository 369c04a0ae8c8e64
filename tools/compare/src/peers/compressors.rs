//! General compressors, which take each shader alone, as a blob does.

use nirpack::{Loader, spirv};
use zstd::bulk::{Compressor, Decompressor};

use crate::race::{Course, Race, Report, succeeds};
use crate::shader::Shader;

/// Each call writes to the start of `out`, and gives the length of that.
pub trait Codec {
    fn pack(&mut self, plain: &[u8], out: &mut [u8]) -> Option<usize>;
    /// `packed` is what `pack` wrote.
    fn load(&mut self, packed: &[u8], out: &mut [u8]) -> Option<usize>;
}

/// At its default level, with contexts that are used again.
#[derive(Default)]
pub struct Zstd(Compressor<'static>, Decompressor<'static>);

impl Codec for Zstd {
    fn pack(&mut self, plain: &[u8], out: &mut [u8]) -> Option<usize> {
        self.0.compress_to_buffer(plain, out).ok()
    }

    fn load(&mut self, packed: &[u8], out: &mut [u8]) -> Option<usize> {
        self.1.decompress_to_buffer(packed, out).ok()
    }
}

/// One block of the reference library, in its default mode.
pub struct Lz4;

impl Codec for Lz4 {
    fn pack(&mut self, plain: &[u8], out: &mut [u8]) -> Option<usize> {
        lz4::block::compress_to_buffer(plain, None, false, out).ok()
    }

    fn load(&mut self, packed: &[u8], out: &mut [u8]) -> Option<usize> {
        lz4::block::decompress_to_buffer(packed, out.len().try_into().ok(), out).ok()
    }
}

/// Words enough for any of the shaders, in any form.
pub fn room(course: Course) -> Vec<u32> {
    let longest = course.shaders.iter().map(|s| s.spirv.len()).max();
    vec![0; longest.unwrap_or(0) / 2 + 256]
}

/// A codec handles a shader if it gives the same bytes back.
pub fn race(peer: &'static str, course: Course, mut codec: impl Codec) -> Option<Report> {
    let (mut words, mut loader) = (room(course), Loader::new());
    let out: &mut [u8] = bytemuck::cast_slice_mut(&mut words);
    let mut race = Race::new(peer, course, |shader: &Shader| {
        let len = codec.pack(&shader.spirv, out)?;
        let packed = out[..len].to_vec();
        let len = codec.load(&packed, out)?;
        (out[..len] == shader.spirv).then_some(packed)
    })?;
    race.size(
        "Size, exact",
        |s| s.exact_blob.len(),
        |_, packed| packed.len(),
    );
    race.time(
        "Exact blob to SPIR-V",
        |s| succeeds(loader.spirv(&s.exact_blob)),
        |_, packed| codec.load(packed, out).is_some(),
    );
    race.time(
        "SPIR-V to exact blob",
        |s| succeeds(spirv::to_blob(&s.spirv)),
        |s, _| codec.pack(&s.spirv, out).is_some(),
    );
    Some(race.report)
}
