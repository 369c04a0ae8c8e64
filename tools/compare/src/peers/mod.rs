//! What is measured against each peer. The ones here need no code but their own crates.

pub mod compressors;
pub mod mesa;
pub mod smolv;

use std::panic;

use nirpack::{decode, encode, spirv};

use crate::race::{Course, Race, Report, succeeds};

pub fn naga(course: Course) -> Option<Report> {
    // Accept as many files as naga can, and add no code to them.
    let options = naga::front::spv::Options {
        adjust_coordinate_space: false,
        strict_capabilities: false,
        ..Default::default()
    };
    let read = |bytes: &[u8]| succeeds(postcard::from_bytes::<naga::Module>(bytes));
    let mut race = Race::new("naga with postcard", course, |shader| {
        attempt(|| {
            let module = naga::front::spv::parse_u8_slice(&shader.spirv, &options).ok()?;
            let bytes = postcard::to_stdvec(&module).ok()?;
            read(&bytes).then_some((module, bytes))
        })
    })?;
    race.size(
        "Size, IR blob",
        |s| s.ir_blob.len(),
        |_, (_, bytes)| bytes.len(),
    );
    race.time(
        "IR blob to IR",
        |s| succeeds(decode(&s.ir_blob)),
        |_, (_, bytes)| read(bytes),
    );
    race.time(
        "IR to IR blob",
        |s| succeeds(encode(&s.module)),
        |_, (module, _)| succeeds(postcard::to_stdvec(module)),
    );
    Some(race.report)
}

pub fn rspirv(course: Course) -> Option<Report> {
    let load = |bytes: &[u8]| succeeds(rspirv::dr::load_bytes(bytes));
    let mut race = Race::new("rspirv", course, |s| {
        attempt(|| load(&s.spirv).then_some(()))
    })?;
    race.time(
        "SPIR-V to IR",
        |s| succeeds(spirv::import(&s.spirv)),
        |s, ()| load(&s.spirv),
    );
    Some(race.report)
}

pub fn plain_spirv(course: Course) -> Option<Report> {
    let mut race = Race::new("plain SPIR-V", course, |s| Some(s.spirv.len()))?;
    race.size("Size, exact", |s| s.exact_blob.len(), |_, &size| size);
    race.size(
        "Size, stripped, under zstd",
        |s| s.stripped_zstd_bytes,
        |_, &size| size,
    );
    race.size(
        "Size of the IR in memory",
        |s| s.module_bytes,
        |_, &size| size,
    );
    Some(race.report)
}

/// Peers panic on some valid modules, which only means that they do not handle them.
fn attempt<T>(work: impl FnOnce() -> Option<T>) -> Option<T> {
    let report = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(panic::AssertUnwindSafe(work));
    panic::set_hook(report);
    outcome.ok().flatten()
}
