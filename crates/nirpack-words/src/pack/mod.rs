//! Packing SPIR-V into a blob whose [body](crate::body) gives the same words back.
//!
//! Each file uses only those before it:
//!
//! | File | Job |
//! |---|---|
//! | [`outline`] | Which words of an opcode are ids, results and strings |
//! | [`encoding`] | The three ways to write a body |
//! | [`cut_short`] | Telling whether SPIR-V is whole |
//! | [`slots`] | A first walk, which numbers the results |
//! | [`split`] | Cutting an instruction into the shapes of records |
//! | [`stable_id_table`], [`operand`] | A one-byte code for each operand |
//! | [`records`] | A second walk, which makes the records and predicts their types |
//! | [`shapes`] | The frozen table of shapes |
//! | [`pattern`], [`sieve`] | Whether a record fits a template, and which symbol fits best |
//! | [`choose`] | The symbols that spell the records |
//! | [`mod@write`] | Putting the blob together |

mod choose;
mod cut_short;
mod encoding;
#[rustfmt::skip]
mod generated_outlines;
mod operand;
mod outline;
mod pattern;
mod records;
mod shapes;
mod sieve;
mod slots;
mod split;
mod stable_id_table;
#[cfg(feature = "internal-training")]
pub mod training;
pub(crate) mod write;

pub use encoding::Encoding;
#[cfg(feature = "internal")]
pub use {cut_short::check_is_whole, cut_short::whole_words, write::measure};

use crate::blob::envelope;
use crate::body::WordBuffers;
use crate::error::{Result, bail};
use crate::spirv::framing;
use alloc::vec::Vec;
use slots::Slots;

/// Packs SPIR-V of either byte order into a blob that gives the same words back: ids, order, names,
/// lines and all. It loads the blob once, to be sure of that.
///
/// The SPIR-V need not be valid, and may have opcodes that this release does not know.
///
/// ```
/// # std::env::set_current_dir("../..")?;
/// let spirv = std::fs::read("samples/lighting.spv")?;
/// assert!(nirpack_words::to_blob(&spirv)?.len() < spirv.len() / 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the bytes are not SPIR-V, are cut short or padded, or are past a limit.
pub fn to_blob(bytes: &[u8]) -> Result<Vec<u8>> {
    let words = framing::to_words(bytes)?;
    let blob = write::write_from(Slots::of_whole(&words)?)?;
    checked(&words, blob, || write::write(&words, Encoding::Plain))
}

/// Packs `words`, which are [whole](cut_short::whole_words).
pub fn pack(words: &[u32], encoding: Encoding) -> Result<Vec<u8>> {
    checked(words, write::write(words, encoding)?, || {
        write::write(words, Encoding::Plain)
    })
}

/// Gives `blob` if it loads back exactly, and otherwise plain words. That happens with more results than
/// SPIR-V allows, and it means that a bug in the packer costs size, never a wrong shader.
fn checked(
    words: &[u32],
    blob: Vec<u8>,
    write_plain: impl FnOnce() -> Result<Vec<u8>>,
) -> Result<Vec<u8>> {
    let mut buffers = WordBuffers::default();
    let mut loads_back = |blob: &[u8]| {
        envelope::check_words(blob).is_ok() && buffers.load(blob).is_ok_and(|back| back == words)
    };
    if loads_back(&blob) {
        return Ok(blob);
    }
    let plain = write_plain()?;
    if loads_back(&plain) {
        return Ok(plain);
    }
    bail!(
        Unsupported,
        "the SPIR-V did not come back the same, which is a fault in nirpack"
    )
}

#[test]
fn a_blob_that_loads_as_other_words_gives_way_to_plain_words() {
    let spirv = std::fs::read("../../samples/tiny.spv").unwrap();
    let words = cut_short::whole_words(&spirv).unwrap();
    let mut wrong = words.to_vec();
    wrong[6] ^= 1;
    let with_bug_in = |faulty: &[Encoding]| {
        let write = |encoding| match faulty.contains(&encoding) {
            true => write::write(&wrong, encoding),
            false => write::write(&words, encoding),
        };
        checked(&words, write(Encoding::Predictive)?, || {
            write(Encoding::Plain)
        })
    };
    let [plain, predicted] = [Encoding::Plain, Encoding::Predictive]
        .map(|encoding| write::write(&words, encoding).unwrap());
    assert!(plain.len() > predicted.len() && with_bug_in(&[]).unwrap() == predicted);
    assert!(with_bug_in(&[Encoding::Predictive]).unwrap() == plain);
    assert!(with_bug_in(&[Encoding::Predictive, Encoding::Plain]).is_err());
}
