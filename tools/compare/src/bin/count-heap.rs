//! Reads SPIR-V from standard input, and prints the bytes that a decoded module holds, then the peak
//! bytes of `to_blob`, a new loader, import, encode, decode and export.
//!
//! This is a program of its own because a counting allocator, even one that is switched off, slows
//! the peers that allocate often.

use std::alloc::System;
use std::hint::black_box;
use std::io::{self, Read};

use mockalloc::{AllocInfo, Mockalloc, record_allocs};
use nirpack::{Loader, decode, encode, spirv};

#[global_allocator]
static ALLOCATOR: Mockalloc<System> = Mockalloc(System);

fn main() -> anyhow::Result<()> {
    let mut spv = Vec::new();
    io::stdin().read_to_end(&mut spv)?;
    let (packed, to_blob) = count(|| spirv::to_blob(&spv))?;
    let (_, loader) = count(|| {
        Loader::new()
            .spirv(&packed)
            .map(|words| black_box(words).len())
    })?;
    let (module, import) = count(|| spirv::import(&spv))?;
    let (blob, encode) = count(|| encode(&module))?;
    let (_, decode) = count(|| decode(&blob))?;
    let (_, export) = count(|| spirv::export(&module))?;

    println!("{}", decode.mem_leaked());
    for step in [to_blob, loader, import, encode, decode, export] {
        println!("{}", step.peak_mem());
    }
    Ok(())
}

/// The result outlives the count, so what it holds shows as leaked.
fn count<T>(step: impl FnOnce() -> nirpack::Result<T>) -> nirpack::Result<(T, AllocInfo)> {
    let mut result = None;
    let counts = record_allocs(|| result = Some(black_box(step())));
    Ok((result.expect("the step has run")?, counts))
}

#[test]
fn scratch_memory_counts_towards_the_peak_only() {
    let (_, counts) = count(|| Ok(black_box(vec![1u8; 1000])[..24].to_vec())).unwrap();
    assert_eq!((counts.mem_leaked(), counts.peak_mem()), (24, 1024));
}
