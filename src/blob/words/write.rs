//! From SPIR-V words to a blob.

use super::homes::HOMES;
use super::layout::{HEADER_WORDS, Header};
use super::outline::Outline;
use super::records::Recorder;
use super::{choose, split::Operands};
use crate::blob::bytes::Output;
use crate::blob::envelope::{self, Content, HEADER_BYTES, Label};
use crate::blob::stats::{Kind, Stats};
use crate::error::Result;
use alloc::vec::Vec;

/// How much the writer trusts what it knows of SPIR-V.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Care {
    Predict,
    /// As `Predict`, with [homes](super::homes): larger alone, and smaller among variants.
    Likeness,
    /// Every word is a literal.
    Plain,
}

impl Care {
    /// How many slots stand before the first result.
    pub(super) fn homes(self) -> usize {
        if self == Self::Likeness {
            HOMES as usize
        } else {
            0
        }
    }

    #[inline(always)]
    pub(super) fn outline(self, instruction: &[u32]) -> Outline {
        match self {
            Self::Predict | Self::Likeness => Outline::of(instruction),
            Self::Plain => Outline::PLAIN,
        }
    }
}

/// The instructions of well-framed SPIR-V, each with where it starts.
pub(super) fn instructions(words: &[u32]) -> impl Iterator<Item = (usize, &[u32])> {
    let mut next = HEADER_WORDS;
    core::iter::from_fn(move || {
        let start = next;
        next += (words.get(start)? >> 16) as usize;
        Some((start, &words[start..next]))
    })
}

/// The blob of well-framed SPIR-V.
pub(crate) fn write(words: &[u32], care: Care) -> Result<Vec<u8>> {
    let (mut recorder, mut operands) = (
        Recorder::new(words, &choose::Table, care),
        Operands::default(),
    );
    for (_, instruction) in instructions(words) {
        recorder.add(instruction, &care.outline(instruction), &mut operands);
    }
    recorder.coder.list_homes();
    choose::write(&recorder.records, &mut recorder.coder.streams, drop);
    let mut output = start(words, &recorder, care);
    for stream in recorder.coder.streams.each() {
        output.bytes(stream.written());
    }
    envelope::seal(output.finish(), Label::new(Content::Words))
}

/// All that stands before the streams.
fn start(words: &[u32], recorder: &Recorder<'_, choose::Table>, care: Care) -> Output {
    let streams = &recorder.coder.streams;
    let bytes: usize = streams.each().iter().map(|stream| stream.position).sum();
    let mut output = Output::with_capacity(bytes + 80);
    output.bytes(&[0; HEADER_BYTES]);
    let header = Header {
        first_words: core::array::from_fn(|index| words[index]),
        words: words.len(),
        results: recorder.coder.here as usize - care.homes(),
        homes: care.homes(),
    };
    header.write(streams, &mut output);
    output
}

/// Adds where the bytes of a `blob` of these `words` go.
pub(crate) fn measure(words: &[u32], blob: &[u8], stats: &mut Stats) {
    let made_it = |care: &Care| {
        write(words, *care).is_ok_and(|own| own[HEADER_BYTES..] == blob[HEADER_BYTES..])
    };
    let care = [Care::Predict, Care::Likeness, Care::Plain]
        .into_iter()
        .find(made_it);
    let care = care.unwrap_or(Care::Predict);
    const PARTS: [&str; 4] = ["symbols", "operand codes", "far operands", "strings"];
    let mut recorder = Recorder::new(words, &choose::Table, care);
    let amounts = |recorder: &Recorder<'_, _>| {
        let streams = &recorder.coder.streams;
        [
            recorder.records.len(),
            streams.far.position,
            streams.text.position,
        ]
    };
    let ids = recorder.coder.streams.runs.position + recorder.coder.streams.far.position;
    let (mut added, mut operands) = (Vec::new(), Operands::default());
    for (_, instruction) in instructions(words) {
        let (before, outline) = (amounts(&recorder), care.outline(instruction));
        recorder.add(instruction, &outline, &mut operands);
        let after = amounts(&recorder);
        let growth: [usize; 3] = core::array::from_fn(|index| after[index] - before[index]);
        added.push((instruction[0] as u16, outline.is_plain(), growth));
    }
    recorder.coder.list_homes();
    let mut by_record = Vec::new();
    choose::write(&recorder.records, &mut recorder.coder.streams, |bytes| {
        by_record.push(bytes)
    });

    let (mut by_record, mut parts, mut plain) = (by_record.into_iter(), [0; PARTS.len()], 0);
    for (opcode, is_plain, [records, far, text]) in added {
        let own = by_record.by_ref().take(records);
        let [symbols, codes] = own.fold([0; 2], |sum, more| [sum[0] + more[0], sum[1] + more[1]]);
        let bytes = [symbols, codes, far, text];
        stats.add_record(Kind::Instruction(opcode), bytes.iter().sum());
        for (part, bytes) in parts.iter_mut().zip(bytes) {
            *(if is_plain { &mut plain } else { part }) += bytes;
        }
    }
    stats.add_section("header", start(words, &recorder, care).position);
    stats.add_section("homes", recorder.coder.streams.homes.position);
    stats.add_section("ids", ids);
    PARTS
        .into_iter()
        .zip(parts)
        .for_each(|(name, bytes)| stats.add_section(name, bytes));
    stats.add_section("plain instructions", plain);
}
