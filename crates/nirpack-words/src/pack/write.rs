//! From SPIR-V words to a blob.

use super::choose;
use super::encoding::Encoding;
use super::records::Recorder;
use super::shapes;
use super::slots::Slots;
use crate::blob::bytes::Output;
use crate::blob::envelope::{self, BlobKind, Content, HEADER_BYTES};
use crate::body::layout::{Header, Streams};
use crate::error::Result;
use alloc::vec::Vec;

/// The blob of well-framed SPIR-V.
pub(crate) fn write(words: &[u32], encoding: Encoding) -> Result<Vec<u8>> {
    write_from(Slots::new(words, encoding))
}

/// The same, after the first walk.
pub(super) fn write_from(slots: Slots<'_>) -> Result<Vec<u8>> {
    let mut recorder = Recorder::new(slots, &shapes::Table);
    recorder.add_all(|_, _| {});
    let (header, records, mut streams) = recorder.finish();
    choose::write(records, &mut streams, drop);
    let mut output = start(&header, &streams);
    for stream in streams.each() {
        output.bytes(stream.written());
    }
    envelope::seal(output.finish(), BlobKind::new(Content::Words))
}

/// All that stands before the streams.
fn start(header: &Header, streams: &Streams) -> Output {
    let bytes: usize = streams.each().iter().map(|stream| stream.position).sum();
    let mut output = Output::with_capacity(bytes + 80);
    output.bytes(&[0; HEADER_BYTES]);
    header.write(streams, &mut output);
    output
}

/// Gives the name and the bytes of each section of a `blob` of these `words`, and tells `each_instruction`
/// every opcode with its bytes.
pub fn measure(
    words: &[u32],
    blob: &[u8],
    mut each_instruction: impl FnMut(u16, usize),
) -> Vec<(&'static str, usize)> {
    // A blob does not state its encoding, so look for the one that gives these bytes.
    let made_it = |encoding: &Encoding| {
        write(words, *encoding).is_ok_and(|own| own[HEADER_BYTES..] == blob[HEADER_BYTES..])
    };
    let encoding = [Encoding::Predictive, Encoding::StableIds, Encoding::Plain]
        .into_iter()
        .find(made_it);
    let encoding = encoding.unwrap_or(Encoding::Predictive);
    const PARTS: [&str; 4] = ["symbols", "operand codes", "far operands", "strings"];
    let mut recorder = Recorder::new(Slots::new(words, encoding), &shapes::Table);
    let amounts = |recorder: &Recorder<'_, _>| {
        let streams = &recorder.coder.streams;
        [
            recorder.records.len(),
            streams.far.position,
            streams.text.position,
        ]
    };
    let ids = recorder.coder.streams.runs.position + recorder.coder.streams.far.position;
    let (mut added, mut before) = (Vec::new(), amounts(&recorder));
    recorder.add_all(|recorder, instruction| {
        let after = amounts(recorder);
        let growth: [usize; 3] = core::array::from_fn(|index| after[index] - before[index]);
        added.push((
            instruction[0] as u16,
            encoding.outline(instruction).is_plain(),
            growth,
        ));
        before = after;
    });
    let (header, records, mut streams) = recorder.finish();
    let mut by_record = Vec::new();
    choose::write(records, &mut streams, |bytes| by_record.push(bytes));

    let (mut by_record, mut parts, mut plain) = (by_record.into_iter(), [0; PARTS.len()], 0);
    for (opcode, is_plain, [records, far, text]) in added {
        let own = by_record.by_ref().take(records);
        let [symbols, codes] = own.fold([0; 2], |sum, more| [sum[0] + more[0], sum[1] + more[1]]);
        let bytes = [symbols, codes, far, text];
        each_instruction(opcode, bytes.iter().sum());
        for (part, bytes) in parts.iter_mut().zip(bytes) {
            *(if is_plain { &mut plain } else { part }) += bytes;
        }
    }
    let mut sections = alloc::vec![
        ("header", start(&header, &streams).position),
        ("stable ids", streams.stable_ids.position),
        ("ids", ids),
    ];
    sections.extend(PARTS.into_iter().zip(parts));
    sections.push(("plain instructions", plain));
    sections
}
