//! Measures one file. Every timed call has succeeded once before, so no error path is timed.

use std::{fs, panic};

use anyhow::Result;
use nirpack::{compress, decode, encode, spirv};

use crate::figures::Figure::*;
use crate::figures::Row;
use crate::heap::Counter;
use crate::timer::Timer;

/// Fails only if nirpack does. The peers run right after it, on a machine in the same state.
pub fn file(row: &mut Row, timer: Timer, counter: &Counter, with_peers: bool) -> Result<()> {
    let spv = fs::read(&row.path)?;
    nirpack(row, &spv, timer)?;
    row.record(HeapBytes, counter.count(&spv)?.held);
    if with_peers {
        rspirv(row, &spv, timer);
        naga(row, &spv, timer);
    }
    Ok(())
}

fn nirpack(row: &mut Row, spv: &[u8], timer: Timer) -> Result<()> {
    let mut module = spirv::import(spv)?;
    let blob = encode(&module)?;
    decode(&blob)?;
    spirv::from_blob(&blob)?;
    row.record(FullBytes, blob.len() as u64);
    row.record(DecodeNs, timer.best_ns(|| decode(&blob)));
    row.record(FromBlobNs, timer.best_ns(|| spirv::from_blob(&blob)));
    row.record(EncodeNs, timer.best_ns(|| encode(&module)));
    row.record(ImportNs, timer.best_ns(|| spirv::import(spv)));

    module.strip()?;
    let stripped = encode(&module)?;
    row.record(StripBytes, stripped.len() as u64);
    row.record(StripZstdBytes, compress(&stripped)?.len() as u64);
    Ok(())
}

fn rspirv(row: &mut Row, spv: &[u8], timer: Timer) {
    let load = || rspirv::dr::load_bytes(spv);
    if attempt(|| load().ok()).is_some() {
        row.record(RspirvLoadNs, timer.best_ns(load));
    }
}

fn naga(row: &mut Row, spv: &[u8], timer: Timer) {
    // Accept as many files as naga can, and add no code to them.
    let options = naga::front::spv::Options {
        adjust_coordinate_space: false,
        strict_capabilities: false,
        ..Default::default()
    };
    let read = |blob: &[u8]| postcard::from_bytes::<naga::Module>(blob);
    let round_trip = || {
        let module = naga::front::spv::parse_u8_slice(spv, &options).ok()?;
        let blob = postcard::to_stdvec(&module).ok()?;
        read(&blob).is_ok().then_some((module, blob))
    };
    if let Some((module, blob)) = attempt(round_trip) {
        row.record(NagaBytes, blob.len() as u64);
        row.record(NagaWriteNs, timer.best_ns(|| postcard::to_stdvec(&module)));
        row.record(NagaReadNs, timer.best_ns(|| read(&blob)));
    }
}

/// Peers panic on some valid modules, which only means that they do not handle them.
fn attempt<T>(work: impl FnOnce() -> Option<T> + panic::UnwindSafe) -> Option<T> {
    let report = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(work);
    panic::set_hook(report);
    outcome.ok().flatten()
}
