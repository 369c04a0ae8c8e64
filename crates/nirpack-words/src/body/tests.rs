//! Tests that need the format's own tables.

use super::generated_tables::{COMMON_STRINGS, ROWS, SHAPES, SYMBOL_ROWS};
use super::page::{self, BANDS, Band, FIRST_SLOT, Gives};
use super::predict::{Cache, ENTRIES, Situation};
use super::shape::{CONTEXTS, Shape};
use super::template::*;
use super::{Input, ids, stable_ids};
use crate::Loader;
use crate::pack::{Encoding, write::write};
use std::path::PathBuf;
use std::string::String;
use std::vec::Vec;
use std::{format, fs, vec};

const GOLDEN: &str = "../../tests/golden/v2";

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths: Vec<_> = paths
        .filter(|path| path.extension() == Some(extension.as_ref()))
        .collect();
    assert!(!paths.is_empty());
    paths
}

fn sample_paths() -> Vec<PathBuf> {
    [files("../../samples", "spv"), files(GOLDEN, "words")].concat()
}

pub(crate) fn samples() -> impl Iterator<Item = Vec<u32>> {
    sample_paths()
        .into_iter()
        .map(|path| words_of(&fs::read(path).unwrap()))
}

#[test]
fn damage_that_the_sizes_do_not_show_is_found_by_the_load() {
    let blob = crate::to_blob(&fs::read("../../samples/tiny.spv").unwrap()).unwrap();
    for bit in 0..8 * blob.len() {
        let mut damaged = blob.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        let error = Loader::sizes(&damaged).and_then(|sizes| {
            let (mut words, mut scratch) = (vec![0; sizes.words], vec![0; sizes.scratch]);
            Loader::spirv_into(&damaged, &mut words, &mut scratch).map(drop)
        });
        let wanted = Loader::new().spirv(&damaged).unwrap_err();
        assert_eq!(error.unwrap_err().kind(), wanted.kind(), "{bit}");
    }
}

#[test]
fn the_plain_fallback_and_homes_give_the_same_words() {
    let mut loader = Loader::new();
    for path in sample_paths() {
        let bytes = fs::read(&path).unwrap();
        let words = words_of(&bytes);
        let [plain, predicted, with_stable_ids] =
            [Encoding::Plain, Encoding::Predictive, Encoding::StableIds]
                .map(|encoding| write(&words, encoding).unwrap());
        assert!(
            plain != predicted && with_stable_ids != predicted,
            "{path:?}"
        );
        for blob in [plain, predicted, with_stable_ids] {
            assert!(*loader.spirv(&blob).unwrap() == *words, "{path:?}");
        }
    }
}

/// The stream is the example of `stable_ids.rs`, and then a long skip.
#[test]
fn homes_stand_for_their_slots() {
    const STABLE_IDS: usize = stable_ids::STABLE_IDS as usize;
    let read = |stream: &[u8]| {
        let mut ids: Vec<u32> = (1..).take(STABLE_IDS + 300).collect();
        let mut distances = vec![0; STABLE_IDS];
        stable_ids::read(stream, &mut ids, &mut distances).ok()?;
        let given =
            (0..STABLE_IDS).filter(|&stable_id| ids[stable_id] != 0 || distances[stable_id] != 0);
        Some(Vec::from_iter(given.map(|stable_id| {
            (stable_id, ids[stable_id], distances[stable_id])
        })))
    };
    let stream = [0x05, 0xe9, 0xe1, 0x30, 0xff, 0x80, 0x02, 0xdf];
    let wanted = [(5, 1025, 300), (223, 1285, 40), (528, 1028, 297)];
    assert_eq!(read(&stream).unwrap(), wanted);
    for stream in [
        &[0xe3, 0x20][..],
        &[0xe1],
        &[0xff, 0xac, 0x02, 0x05],
        &[0xff],
    ] {
        assert_eq!(read(stream), None, "{stream:x?}");
    }
}

/// One line for a table that is too long to list.
fn digest(name: &str, rows: impl IntoIterator<Item = impl core::fmt::Debug>) -> String {
    let rows: Vec<_> = rows.into_iter().collect();
    let hash = xxhash_rust::xxh64::xxh64(format!("{rows:?}").as_bytes(), 0);
    format!("{} {name}: {hash:016x}", rows.len())
}

fn describe(page: usize, band: &Band) -> String {
    let place =
        |cursor: &super::cursor::Cursor| format!("{}+{}", cursor.shift, cursor.mask.count_ones());
    let gives = match band.gives {
        Gives::Position(origin) => format!("position {origin}"),
        Gives::Literal => "literal".into(),
        Gives::Zero => "zero".into(),
    };
    let Band {
        first,
        count,
        offset,
        stride,
        bytes,
        factor,
        ..
    } = band;
    let (cursor, sets) = (
        place(&band.cursor),
        band.sets.iter().map(place).collect::<Vec<_>>().join(" "),
    );
    let reach = if band.is_near { "near" } else { "far" };
    format!(
        "page {page}, {count} {reach} from {first}: {gives}, cursor {cursor}, offset {offset}, \
         stride {stride}, {bytes} bytes times {factor}, sets [{sets}]"
    )
}

/// Which operands a shape's rule reads, and what it answers with an empty and with a full cache.
fn probe_rule(&shape: &Shape) -> ([u8; 3], Vec<u32>) {
    let (rule, mut answers) = (Situation::of(shape), Vec::new());
    let full: Cache = core::array::from_fn(|entry| 1_000 + entry as u32);
    for cache in [[0; ENTRIES], full] {
        for (typed, word, stated) in [(3, 5, 0), (700, 0x1234_5678, 0), (3, 5, 9)] {
            answers.push(rule.settle(&mut { cache }, typed, word, stated));
        }
    }
    ([rule.typed, rule.word, rule.stated], answers)
}

/// The ids of a run, between two that show what it leaves remembered.
fn probe_run(header: u8) -> Vec<u32> {
    const LEAP: u8 = 29 << 3;
    const SWAP: u8 = 14 << 3;
    let (mut found, mut far) = (vec![0; 12 + ids::WINDOW], Input::at(&[1, 2, 3, 4, 5, 6], 0));
    ids::read(&[LEAP, header, SWAP], &mut far, &mut found, 12).unwrap();
    found[..12].into()
}

/// What every stored byte means.
fn listing() -> String {
    let mut lines = vec![
        digest("shapes", SHAPES.map(|shape| shape.0)),
        digest("type rules", SHAPES.iter().map(probe_rule)),
        digest("templates", ROWS),
        digest("contexts of symbols", SYMBOL_ROWS),
        digest(
            "next contexts",
            (0..CONTEXTS + ESCAPES).flat_map(|context| {
                (0..=u8::MAX).map(move |byte| Context::new(context).after(byte).number())
            }),
        ),
        digest("common strings", COMMON_STRINGS),
        digest("literals", (0..FIRST_SLOT).map(page::literal_at)),
        digest("runs of ids", (0..=u8::MAX).map(probe_run)),
    ];
    for (page, bands) in BANDS.into_iter().enumerate() {
        lines.extend(bands.iter().map(|band| describe(page, band)));
    }
    lines.join("\n") + "\n"
}

#[test]
fn no_stored_byte_has_changed_its_meaning() {
    let wanted = fs::read_to_string(format!("{GOLDEN}/tables.txt")).unwrap();
    let found = listing();
    assert_eq!(found.lines().count(), wanted.lines().count());
    for (found, wanted) in found.split('\n').zip(wanted.split('\n')) {
        assert_eq!(found, wanted, "see docs/compatibility.md");
    }
}

#[cfg(all(feature = "zstd", feature = "internal"))]
mod coverage {
    use super::super::Body;
    use super::super::shape::{ANY_OPCODE, OPEN};
    use super::*;
    use crate::blob::compression::Decompressor;
    use crate::blob::envelope::{self, Content};
    use std::collections::BTreeSet;

    const STRINGS: [&str; 4] = [
        "short string",
        "long string",
        "common string",
        "earlier string",
    ];

    fn record_form(shape: Shape) -> String {
        let (text, any) = (shape.has_text(), shape.opcode() == ANY_OPCODE);
        format!(
            "{:?} record, with text: {text}, of any opcode: {any}",
            shape.form()
        )
    }

    /// Adds the forms that a body's bytes use.
    fn survey(body: &Body<'_>, seen: &mut BTreeSet<String>) {
        let mut streams = body.streams;
        seen.insert(format!("{} stable ids", body.header.stable_ids));
        let runs = streams
            .runs
            .take(streams.far.position - streams.runs.position)
            .unwrap();
        for header in runs {
            seen.insert(format!("id step {}", header >> 3));
            seen.insert(format!("run of {}", (header & 7) + 1));
        }
        while streams.text.position < streams.codes.position {
            let code = streams.text.varint().unwrap() as usize;
            let form = match code % 2 {
                0 => usize::from(streams.text.take(code / 2).unwrap().len() >= 32),
                _ => 2 + usize::from(code / 2 >= COMMON_STRINGS.len()),
            };
            seen.insert(STRINGS[form].into());
        }
        let (mut context, mut codes) = (Context::new(0), BTreeSet::new());
        let mut contexts = BTreeSet::new();
        let mut shapes = BTreeSet::new();
        for &byte in streams.symbols.rest() {
            contexts.insert(context.number());
            let symbol = context.symbol(byte);
            for &template in &symbol[..usize::from(symbol[MAX_RECORDS]) % OPEN_CODE] {
                let (shape, held) = ROWS[usize::from(template)];
                let shape = SHAPES[usize::from(shape)];
                shapes.insert(shape);
                for (operand, &code) in held.iter().enumerate() {
                    let code = match code {
                        OPEN => streams.codes.byte().unwrap().into(),
                        held => held,
                    };
                    codes.insert((shape.page(operand) as usize, code));
                }
            }
            context = context.after(byte);
        }
        seen.extend(contexts.iter().map(|context| format!("context {context}")));
        seen.extend(shapes.into_iter().map(record_form));
        for (page, code) in codes {
            let band = BANDS[page].iter().rfind(|band| band.first <= code);
            seen.insert(describe(page, band.unwrap()));
        }
    }

    #[test]
    fn the_golden_blobs_reach_every_form() {
        let (mut seen, mut decompressor) = (BTreeSet::new(), Decompressor::default());
        for path in files(GOLDEN, "nirp") {
            let blob = fs::read(path).unwrap();
            let (kind, blob) = decompressor.open(&blob).unwrap();
            if kind.content == Content::Words {
                survey(&Body::open(envelope::body(blob)).unwrap(), &mut seen);
            }
        }
        let mut wanted: BTreeSet<String> = STRINGS.map(String::from).into();
        wanted.extend([0, stable_ids::STABLE_IDS].map(|count| format!("{count} stable ids")));
        wanted.extend((0..32).map(|step| format!("id step {step}")));
        wanted.extend((1..=ids::WINDOW).map(|length| format!("run of {length}")));
        wanted.extend((0..CONTEXTS + ESCAPES).map(|context| format!("context {context}")));
        wanted.extend(SHAPES.map(record_form));
        for (page, bands) in BANDS.into_iter().enumerate() {
            wanted.extend(bands.iter().map(|band| describe(page, band)));
        }
        let missing: Vec<_> = wanted.difference(&seen).collect();
        assert!(missing.is_empty(), "{missing:#?}");
    }
}

fn words_of(bytes: &[u8]) -> Vec<u32> {
    bytes
        .as_chunks()
        .0
        .iter()
        .map(|&word| u32::from_le_bytes(word))
        .collect()
}
