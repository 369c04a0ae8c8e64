//! From a body to SPIR-V words.
//!
//! A processor that sees a shader for the first time cannot guess what comes next, and each wrong
//! guess is dear. So the reader never asks what kind of thing it has. It takes a batch of symbols
//! through five short loops, and each loop does the same steps for every item, from a row of a
//! table:
//!
//! 1. Each symbol becomes its templates' numbers.
//! 2. Each template becomes its operands' codes.
//! 3. Each code becomes a position in the table of ids, and so a word.
//! 4. Each result gets its type.
//! 5. Each record's words are written.
//!
//! A loop writes a whole window, such as eight codes, and then moves on by the number that count.
//! The next item overwrites the rest. Indices into a batch are taken modulo its size, which costs
//! less than a check and changes nothing, since a batch cannot be overfilled.

use super::Input;
use super::cursor::{Cursor, Cursors};
use super::layout::{HEADER_WORDS, Header, Parts};
use super::page::{self, FIRST_SLOT, MEANINGS};
use super::predict::Cache;
use super::shape::{CONTEXTS, MAX_OPERANDS};
use super::template::*;
use super::{ids, stable_ids, text};
use crate::blob::fault::BlobFault;
use bytemuck::Pod;

const BATCH_SYMBOLS: usize = 127;
const BATCH_RECORDS: usize = OPEN_CODE;
/// With room for the operands before the first open one.
const BATCH_OPERANDS: usize = (BATCH_SYMBOLS + 1) * MAX_SYMBOL_OPERANDS;
const _: () = assert!(BATCH_SYMBOLS * MAX_RECORDS < BATCH_RECORDS);
/// More than the words that stand before a record's operands.
const PREFIXES: usize = 4;
/// More than the words of a record.
const WINDOW: usize = 16;
/// With so many spare words after the output, the last records need no slow path.
pub(crate) const SLACK: usize = WINDOW;
/// Room for any byte as an index, past the last operand.
const SPARE: usize = 256;

/// A record on its way: its index in [`LAYOUTS`], and in the high half that of its first operand.
type Placed = u32;

#[inline(always)]
fn layout_of(record: Placed) -> &'static Spelling {
    &LAYOUTS[usize::from(record as u16)]
}

#[inline(always)]
fn first_operand_of(record: Placed) -> usize {
    (record >> 16) as usize % BATCH_OPERANDS
}

/// What the five loops hand to each other. It may start with any contents: each loop writes what the
/// next one reads.
struct Batch<'a> {
    templates: &'a mut [u16; BATCH_RECORDS + 8],
    records: &'a mut [Placed; BATCH_RECORDS],
    /// The records that have a result.
    results: &'a mut [Placed; BATCH_RECORDS],
    /// The type and the id of each of those.
    typed_ids: &'a mut [[u32; 2]; BATCH_RECORDS],
    /// The open codes, as lanes.
    open: &'a mut [Lane; BATCH_OPERANDS + MAX_OPERANDS],
    lanes: &'a mut [Lane; BATCH_OPERANDS + MAX_OPERANDS],
    positions: &'a mut [u32; BATCH_OPERANDS + SPARE],
    words: &'a mut [u32; BATCH_OPERANDS + SPARE],
    cache: &'a mut Cache,
}

/// The sizes of a batch's arrays, in their order.
const BATCH_WORDS: usize = (BATCH_RECORDS + 8) / 2
    + (1 + 1 + 2) * BATCH_RECORDS
    + (BATCH_OPERANDS + MAX_OPERANDS)
    + 2 * (BATCH_OPERANDS + SPARE)
    + size_of::<Cache>() / 4;

/// The part of the caller's scratch that holds a batch.
type BatchMemory = [u32; BATCH_WORDS];

impl<'a> Batch<'a> {
    /// Every offset is a constant, so this compiles to nothing, and a loop keeps one pointer for all the
    /// arrays. Casting to a struct would do the same, but deriving `Pod` takes a procedural macro.
    #[inline(always)]
    fn new(memory: &'a mut BatchMemory) -> Self {
        #[inline(always)]
        fn take<'a, T: Pod>(rest: &mut &'a mut [u32]) -> &'a mut T {
            let (own, later) = core::mem::take(rest).split_at_mut(size_of::<T>() / 4);
            *rest = later;
            &mut bytemuck::cast_slice_mut(own)[0]
        }
        let rest = &mut &mut memory[..];
        Self {
            templates: take(rest),
            records: take(rest),
            results: take(rest),
            typed_ids: take(rest),
            open: take(rest),
            lanes: take(rest),
            positions: take(rest),
            words: take(rest),
            cache: take(rest),
        }
    }
}

/// How many words of scratch memory [`read`] needs: a batch, the table, and the types of the slots.
pub(crate) fn scratch_len(header: &Header) -> usize {
    BATCH_WORDS + FIRST_SLOT as usize + (header.slots() + ids::WINDOW) + (header.slots() + 1)
}

/// Puts the literals in the table. They stay there from one module to the next.
pub(crate) fn prepare(scratch: &mut [u32]) {
    if let Some(literals) = scratch
        .get_mut(BATCH_WORDS..)
        .and_then(<[u32]>::first_chunk_mut)
    {
        page::fill_literals(literals);
    }
}

/// Where the next record goes.
struct Output<'a> {
    words: &'a mut [u32],
    written: usize,
    /// Where the instruction starts that a `More` record would continue.
    head: usize,
    text: Input<'a>,
    text_start: usize,
}

/// Fills `out`, which has at least the header's number of words. `scratch` was [prepared](prepare).
pub(crate) fn read(
    header: &Header,
    streams: &mut Parts<Input<'_>>,
    out: &mut [u32],
    scratch: &mut [u32],
) -> Result<(), BlobFault> {
    let starts = streams.each().map(|stream| stream.position);
    let (batch, scratch) = scratch
        .split_first_chunk_mut()
        .ok_or(BlobFault::SmallBuffer)?;
    // The table has the word for each position: the common literals, the stable ids, then the results' ids.
    let (table, types) = scratch.split_at_mut(FIRST_SLOT as usize + header.slots() + ids::WINDOW);
    let stable_ids = streams.stable_ids.take(starts[1] - starts[0])?;
    let runs = streams.runs.take(starts[2] - starts[1])?;
    let first_result = FIRST_SLOT as usize + header.stable_ids;
    ids::read(
        runs,
        &mut streams.far,
        &mut table[first_result..],
        header.results,
    )?;
    let (table, types) = (
        &mut table[..first_result + header.results],
        &mut types[..=header.slots()],
    );
    types.fill(0);
    if header.stable_ids != 0 {
        stable_ids::read(stable_ids, &mut table[FIRST_SLOT as usize..], types)?;
    }
    Batch::new(batch).cache.fill(0);
    out[..HEADER_WORDS].copy_from_slice(&header.first_words);

    let mut output = Output {
        words: out,
        written: HEADER_WORDS,
        head: usize::MAX,
        text: streams.text,
        text_start: streams.text.position,
    };
    let mut context = Context::new(0);
    let mut cursors = Cursors::at(header.stable_ids as u32);
    // Those of the results that are still to come.
    let mut ids = &table[first_result..];
    for symbols in streams.symbols.rest().chunks(BATCH_SYMBOLS) {
        let (records, open) = expand_symbols(symbols, &mut context, batch);
        let (operands, results) = expand_templates(records, streams.codes.take(open)?, batch);
        cursors = find_words(operands, cursors, table, &mut streams.far, batch)?;
        let first = header.slots() - ids.len();
        let own_ids = ids.split_off(..results).ok_or(BlobFault::Counts)?;
        match header.stable_ids {
            0 => find_types::<false>(own_ids, first, types, batch),
            _ => find_types::<true>(own_ids, first, types, batch),
        }
        write_records(records, &mut output, batch)?;
        streams.symbols.position += symbols.len();
    }
    streams.text.position = output.text.position;
    // Each stream must end just where the next starts. A context past the usual ones is half an escape.
    let [reached @ .., _] = streams.each().map(|stream| stream.position);
    let is_whole = reached == starts[1..] && context.number() < CONTEXTS && ids.is_empty();
    match is_whole && output.written == header.words {
        true => Ok(()),
        false => Err(BlobFault::Counts),
    }
}

/// Gives the numbers of records and of open codes.
#[inline(never)]
fn expand_symbols(
    symbols: &[u8],
    last_context: &mut Context,
    memory: &mut BatchMemory,
) -> (usize, usize) {
    let batch = Batch::new(memory);
    let (mut sizes, mut context) = (0, *last_context);
    for &byte in symbols {
        let symbol = context.symbol(byte);
        batch.templates[sizes % BATCH_RECORDS..][..symbol.len()].copy_from_slice(symbol);
        // One addition counts both the records and the open codes.
        sizes += usize::from(symbol[MAX_RECORDS]);
        context = context.after(byte);
    }
    *last_context = context;
    (sizes % OPEN_CODE, sizes / OPEN_CODE)
}

/// Gives the numbers of operands and of results.
#[inline(never)]
fn expand_templates(records: usize, codes: &[u8], memory: &mut BatchMemory) -> (usize, usize) {
    let batch = Batch::new(memory);
    for (lane, &code) in batch.open[MAX_OPERANDS..].iter_mut().zip(codes) {
        *lane = Lane::from(code) << CODE_SHIFT;
    }
    let (mut operands, mut results, mut next_open) = (0, 0, MAX_OPERANDS);
    for (&number, record) in batch.templates[..records].iter().zip(batch.records) {
        let template = &TEMPLATES[usize::from(number)];
        // Take eight open codes, placed so that the first one falls on the first open lane.
        let start = next_open.wrapping_sub(template.first_open.into()) % BATCH_OPERANDS;
        let (open, mut lanes) = (&batch.open[start..][..MAX_OPERANDS], template.lanes);
        for (lane, &code) in lanes.iter_mut().zip(open) {
            // `IS_OPEN` is the sign bit, so the shift gives all ones for an open lane and 0 for a held one.
            *lane |= code & (lane.cast_signed() >> 15).cast_unsigned();
        }
        batch.lanes[operands % BATCH_OPERANDS..][..MAX_OPERANDS].copy_from_slice(&lanes);
        *record = u32::from(template.layout) | (operands as u32) << 16;
        // Written for every record, and kept only if `results` then moves on.
        batch.results[results % BATCH_RECORDS] = *record;
        next_open += usize::from(template.open_count);
        operands += usize::from(template.count);
        results += usize::from(template.results);
    }
    (operands, results)
}

/// Finds each operand's position and word, and gives the cursors after them.
#[inline(never)]
fn find_words(
    operands: usize,
    mut cursors: Cursors,
    table: &[u32],
    far_stream: &mut Input<'_>,
    memory: &mut BatchMemory,
) -> Result<Cursors, BlobFault> {
    let batch = Batch::new(memory);
    let code_of = |lane: Lane| usize::from(lane >> CODE_SHIFT) % MEANINGS.near.len();
    let (mut next, end) = (0, operands.min(BATCH_OPERANDS));
    loop {
        // Near codes have a loop of their own, so that they have the registers to themselves.
        let lane = loop {
            if next >= end {
                return Ok(cursors);
            }
            let lane = batch.lanes[next];
            let near = &MEANINGS.near[code_of(lane)];
            let (shift, mask) = (near.shift, near.mask);
            let position = cursors
                .get(Cursor { shift, mask })
                .wrapping_add_signed(near.offset.into());
            // A far code has the position -1, so this one check also tells it from a near one.
            let Some(&word) = table.get(position as usize) else {
                break lane;
            };
            cursors.add(near.step.wrapping_add((lane & DEFINES).into()));
            (batch.positions[next], batch.words[next]) = (position, word);
            next += 1;
        };
        let far = &MEANINGS.far[usize::from(MEANINGS.near[code_of(lane)].far)];
        let number = (cursors.get(far.cursor).wrapping_add(far.offset))
            .wrapping_add(far.stride.wrapping_mul(u32::from(code_of(lane) as u8)))
            .wrapping_add(far.factor.wrapping_mul(far_stream.number(far.bytes)));
        let position = number.wrapping_add(far.origin) & far.position_mask;
        // A literal's position is 0, where the table holds 0.
        let word =
            table.get(position as usize).ok_or(BlobFault::NoSuchSlot)? | number & far.literal_mask;
        cursors.set(far.set_bits, far.set_units, number);
        cursors.add((lane & DEFINES).into());
        (batch.positions[next], batch.words[next]) = (position, word);
        next += 1;
    }
}

/// Finds the types of the results that have these `ids`, from the slot `first` on. The last of
/// `types` is 0, and stands for that of every literal. In place of a type, a stable id has the distance
/// from there back to its slot.
#[inline(never)]
fn find_types<const HAS_STABLE_IDS: bool>(
    ids: &[u32],
    first: usize,
    types: &mut [u32],
    memory: &mut BatchMemory,
) {
    let batch = Batch::new(memory);
    let types = core::cell::Cell::from_mut(types).as_slice_of_cells();
    let (own_types, Some(last)) = (&types[first..][..ids.len()], types.len().checked_sub(1)) else {
        return;
    };
    for index in 0..ids.len().min(BATCH_RECORDS) {
        let record = batch.results[index];
        let (rule, first) = (&layout_of(record).rule, first_operand_of(record));
        let slot = batch.positions[first + usize::from(rule.typed)].wrapping_sub(FIRST_SLOT);
        let mut slot = slot as usize;
        // A literal's slot wrapped to a huge number, and `min` turns that into `last`.
        if HAS_STABLE_IDS {
            let distance = types[last.min(slot % stable_ids::STABLE_IDS as usize)].get();
            let real = last.wrapping_sub(distance as usize);
            slot = core::hint::select_unpredictable(
                slot < stable_ids::STABLE_IDS as usize,
                real,
                slot,
            );
        }
        let ty = rule.settle(
            batch.cache,
            types[last.min(slot)].get(),
            batch.words[first + usize::from(rule.word)],
            batch.words[first + usize::from(rule.stated)],
        );
        own_types[index].set(ty);
        batch.typed_ids[index] = [ty, ids[index]];
    }
}

#[inline(never)]
fn write_records(
    records: usize,
    output: &mut Output<'_>,
    memory: &mut BatchMemory,
) -> Result<(), BlobFault> {
    let batch = Batch::new(memory);
    let (records, mut next, mut result) = (&batch.records[..records], 0, 0);
    // Every record gets a type and an id. If it has none, its operands overwrite them.
    let mut fill = |record: Placed, window: &mut [u32]| {
        let layout = layout_of(record);
        window[0] = layout.first;
        window[1..3].copy_from_slice(&batch.typed_ids[result % BATCH_RECORDS]);
        window[usize::from(layout.prefix) % PREFIXES..][..MAX_OPERANDS]
            .copy_from_slice(&batch.words[first_operand_of(record)..][..MAX_OPERANDS]);
        result += usize::from(layout.results);
        (layout, (layout.first >> 16) as usize % WINDOW)
    };
    loop {
        // This inner loop calls nothing, so all that it needs stays in registers. The words are limited, so
        // 32 bits hold their number, and that saves a check for overflow.
        let (mut written, mut head, mut unfinished) = (output.written as u32, output.head, None);
        let words = &mut *output.words;
        while let Some(&record) = records.get(next)
            && let Some(window) = words.get_mut(written as usize..written as usize + WINDOW)
        {
            next += 1;
            let (layout, len) = fill(record, window);
            if layout.extras != 0 {
                unfinished = Some((layout, window[len]));
                break;
            }
            (head, written) = (written as usize, written + len as u32);
        }
        let written = written as usize;
        (output.written, output.head) = (written, head);
        let (layout, opcode) = match unfinished {
            Some(unfinished) => unfinished,
            None => {
                let Some(&record) = records.get(next) else {
                    return Ok(());
                };
                next += 1;
                // The last few records have no room for a whole window.
                let mut window = [0; WINDOW];
                let (layout, len) = fill(record, &mut window);
                let words = output.words.get_mut(written..written + len);
                words
                    .ok_or(BlobFault::Counts)?
                    .copy_from_slice(&window[..len]);
                (layout, window[len])
            }
        };
        output.finish_record(layout, opcode)?;
    }
}

impl Output<'_> {
    /// Adds a record's opcode or its string, and lengthens the instruction that it continues.
    #[inline(always)]
    fn finish_record(&mut self, layout: &Spelling, opcode: u32) -> Result<(), BlobFault> {
        if layout.extras & CONTINUES == 0 {
            self.head = self.written;
        }
        self.written += (layout.first >> 16) as usize;
        if layout.extras & HAS_TEXT != 0 {
            let room = &mut self.words[self.written..];
            self.written += text::read(&mut self.text, self.text_start, room)?;
        }
        let count = self.written.wrapping_sub(self.head);
        let first = self.words.get_mut(self.head).filter(|_| count <= 0xffff);
        let first = first.ok_or(BlobFault::Framing)?;
        let opcode = if layout.extras & HAS_OPCODE != 0 {
            opcode
        } else {
            *first
        };
        *first = (count as u32) << 16 | opcode & 0xffff;
        Ok(())
    }
}
