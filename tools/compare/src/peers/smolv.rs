//! SMOL-V, in this process. `build.rs` links it if it has the source; otherwise nothing calls this.
#![expect(unsafe_code, reason = "calls into C++")]

use nirpack::{Decoder, Loader, spirv};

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
    fn bridge_decode(bytes: *const u8, size: usize, words: *mut u32, room: usize) -> bool;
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
        // SAFETY: each pointer comes with its slice's length, and the bytes are SMOL-V's own.
        unsafe {
            bridge_decode(
                self.0.as_ptr(),
                self.0.len(),
                words.as_mut_ptr(),
                words.len(),
            )
        }
    }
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
    let longest = course.shaders.iter().map(|s| s.spirv.len()).max()?;
    let words = &mut vec![0; longest / 4];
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
        "Exact blob to SPIR-V",
        |s| succeeds(loader.spirv(&s.exact_blob)),
        |_, forms| forms.exact.decode(words),
    );
    race.time(
        "Stripped blob to SPIR-V",
        |s| succeeds(loader.spirv(&s.stripped_blob)),
        |_, forms| forms.stripped.decode(words),
    );
    race.time(
        "SPIR-V to exact blob",
        |s| succeeds(spirv::to_blob(&s.spirv)),
        their_encode,
    );
    race.time(
        "Exact blob to IR",
        |s| succeeds(decoder.decode(&s.exact_blob)),
        |_, forms| forms.exact.decode(words),
    );
    race.time(
        "IR blob to IR",
        |s| succeeds(decoder.decode(&s.ir_blob)),
        |_, forms| forms.exact.decode(words),
    );
    race.time(
        "IR to IR blob",
        |s| succeeds(nirpack::encode(&s.module)),
        their_encode,
    );
    Some(race.report)
}
