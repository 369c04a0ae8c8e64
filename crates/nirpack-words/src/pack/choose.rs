//! Spelling records as symbols and open codes.

use super::pattern::{Open, misfit};
use super::records::Record;
use super::shapes::first_template;
use super::sieve;
use crate::body::layout::Streams;
use crate::body::template::{MAX_RECORDS, SYMBOLS_IN_CONTEXT};
use alloc::vec::Vec;
use core::array::from_fn;

/// Fills the streams of symbols and of codes. `observe` is told the bytes of each record in them.
pub(super) fn write(
    mut records: Vec<Record>,
    streams: &mut Streams,
    mut observe: impl FnMut([usize; 2]),
) {
    let groups = sieve::groups(&records);
    // No template fits these, so the last records are no special case.
    let end = Record {
        codes: 0,
        shape: u16::MAX,
    };
    records.extend([end; MAX_RECORDS - 1]);
    let mut done = 0;
    while let (Some(&group), Some(next)) = (groups.get(done), records[done..].first_chunk()) {
        let Some((candidate, count)) = sieve::best(group, next) else {
            observe([2, escape(&next[0], streams)]);
            done += 1;
            continue;
        };
        let codes: [_; MAX_RECORDS] = from_fn(|index| candidate.open[index].window(&next[index]));
        done += count;
        streams.codes.windows(codes);
        streams.symbols.byte(candidate.byte);
        for (index, &(_, bytes)) in codes.iter().take(count).enumerate() {
            observe([usize::from(index == 0), bytes]);
        }
    }
}

/// Spells a record by the number of its best template, and gives the number of its open codes.
#[inline(never)]
fn escape(record: &Record, streams: &mut Streams) -> usize {
    // The last template of a shape holds no code, and always fits.
    let mut template = first_template(record.shape);
    while misfit(template, record) != 0 {
        template += 1;
    }
    let [high, low] = template.to_be_bytes();
    streams
        .symbols
        .bytes(&[SYMBOLS_IN_CONTEXT as u8 + high, low]);
    let (codes, count) = Open::of(template).window(record);
    streams.codes.window(codes, count);
    count
}
