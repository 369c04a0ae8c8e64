//! SMOL-V, in this process. `build.rs` links it if it has the source; otherwise nothing calls this.
#![expect(unsafe_code, reason = "calls into C++")]

use nirpack::{Decoder, Loader, reflect::reflect, spirv};

use super::compressors::{self, Codec, Zstd, room};
use crate::race::{Course, Race, Report, succeeds};
use crate::shader::Shader;

/// The level of `nirpack::compress`.
const ZSTD_LEVEL: i32 = 19;

unsafe extern "C" {
    fn bridge_encode(
        words: *const u32,
        count: usize,
        strip: bool,
        copy: *mut u8,
        room: usize,
    ) -> usize;
    fn bridge_decode(bytes: *const u8, size: usize, words: *mut u32, room: usize) -> usize;
}

/// What SMOL-V's encoder wrote. Its decoder trusts its input, so it is given nothing else.
struct Encoded(Vec<u8>);

impl Encoded {
    fn new(spirv: &[u8], strip: bool) -> Option<Self> {
        let mut bytes = vec![0; encode(spirv, strip, &mut [])?];
        encode(spirv, strip, &mut bytes)?;
        Some(Self(bytes))
    }

    fn decode(&self, words: &mut [u32]) -> bool {
        // SAFETY: the bytes are SMOL-V's own.
        unsafe { decode(&self.0, words) }.is_some()
    }
}

/// Gives the size of the SPIR-V.
///
/// # Safety
///
/// SMOL-V's encoder wrote `bytes`.
unsafe fn decode(bytes: &[u8], words: &mut [u32]) -> Option<usize> {
    // SAFETY: each pointer comes with its slice's length, and the caller vouches for the bytes.
    let size =
        unsafe { bridge_decode(bytes.as_ptr(), bytes.len(), words.as_mut_ptr(), words.len()) };
    (size > 0).then_some(size)
}

/// Gives the encoding's size, and fills `copy` with its start.
fn encode(spirv: &[u8], strip: bool, copy: &mut [u8]) -> Option<usize> {
    let words: &[u32] = bytemuck::try_cast_slice(spirv).ok()?;
    // SAFETY: each pointer comes with its slice's length.
    let size = unsafe {
        bridge_encode(
            words.as_ptr(),
            words.len(),
            strip,
            copy.as_mut_ptr(),
            copy.len(),
        )
    };
    (size > 0).then_some(size)
}

struct Forms {
    exact: Encoded,
    stripped: Encoded,
    stripped_zstd_bytes: usize,
}

/// SMOL-V handles a shader if it gives the same bytes back.
fn prepare(shader: &Shader, words: &mut [u32]) -> Option<Forms> {
    let exact = Encoded::new(&shader.spirv, false)?;
    let stripped = Encoded::new(&shader.spirv, true)?;
    let stripped_zstd_bytes = zstd::bulk::compress(&stripped.0, ZSTD_LEVEL).ok()?.len();
    let decodes = stripped.decode(words) && exact.decode(words);
    (decodes && bytemuck::cast_slice(words).starts_with(&shader.spirv)).then_some(Forms {
        exact,
        stripped,
        stripped_zstd_bytes,
    })
}

pub fn race(course: Course) -> Option<Report> {
    let words = &mut room(course);
    let (mut loader, mut decoder) = (Loader::new(), Decoder::new());
    let their_encode = |s: &Shader, _: &Forms| encode(&s.spirv, false, &mut []).is_some();

    let mut race = Race::new("SMOL-V", course, |shader| prepare(shader, words))?;
    race.size(
        "Size, exact",
        |s| s.exact_blob.len(),
        |_, forms| forms.exact.0.len(),
    );
    race.size(
        "Size, stripped",
        |s| s.stripped_blob.len(),
        |_, forms| forms.stripped.0.len(),
    );
    race.size(
        "Size, stripped, under zstd",
        |s| s.stripped_zstd_bytes,
        |_, forms| forms.stripped_zstd_bytes,
    );
    race.time(
        "Stripped blob to SPIR-V",
        |s| succeeds(loader.spirv(&s.stripped_blob)),
        |_, forms| forms.stripped.decode(words),
    );
    let mut against_decode = |name, ours: &mut dyn FnMut(&Shader) -> bool| {
        race.time(name, ours, |_, forms| forms.exact.decode(words));
    };
    against_decode("Exact blob to SPIR-V", &mut |s| {
        succeeds(loader.spirv(&s.exact_blob))
    });
    against_decode("The same, allocating", &mut |s| {
        succeeds(spirv::from_blob(&s.exact_blob))
    });
    // SMOL-V has no IR and no reflection. For these, it is only a steady unit of time.
    against_decode("SPIR-V to IR", &mut |s| succeeds(spirv::import(&s.spirv)));
    against_decode("SPIR-V to reflection", &mut |s| {
        succeeds(spirv::import(&s.spirv).and_then(|module| reflect(&module)))
    });
    against_decode("IR to SPIR-V", &mut |s| succeeds(spirv::export(&s.module)));
    against_decode("Exact blob to IR", &mut |s| {
        succeeds(decoder.decode(&s.exact_blob))
    });
    against_decode("IR blob to IR", &mut |s| {
        succeeds(decoder.decode(&s.ir_blob))
    });
    race.time(
        "SPIR-V to exact blob",
        |s| succeeds(spirv::to_blob(&s.spirv)),
        their_encode,
    );
    race.time(
        "SPIR-V to stripped blob",
        |s| succeeds(spirv::to_stripped_blob(&s.spirv)),
        |s, _| encode(&s.spirv, true, &mut []).is_some(),
    );
    race.time(
        "IR to IR blob",
        |s| succeeds(nirpack::encode(&s.module)),
        their_encode,
    );
    Some(race.report)
}

/// The pair that engines ship.
struct UnderZstd {
    zstd: Zstd,
    between: Vec<u8>,
}

impl Codec for UnderZstd {
    fn pack(&mut self, plain: &[u8], out: &mut [u8]) -> Option<usize> {
        let len = encode(plain, false, &mut self.between)?;
        self.zstd.pack(self.between.get(..len)?, out)
    }

    fn load(&mut self, packed: &[u8], out: &mut [u8]) -> Option<usize> {
        let len = self.zstd.load(packed, &mut self.between)?;
        // SAFETY: `pack` wrote these bytes, and zstd gave them back.
        unsafe { decode(&self.between[..len], bytemuck::cast_slice_mut(out)) }
    }
}

pub fn race_under_zstd(course: Course) -> Option<Report> {
    let (zstd, between) = (Zstd::default(), vec![0; size_of_val(&*room(course))]);
    compressors::race("SMOL-V under zstd", course, UnderZstd { zstd, between })
}
