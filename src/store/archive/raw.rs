//! SPIR-V that the IR cannot hold, as an archive keeps it.
//!
//! Invariant: bytes that were cut short are never given out as a shader's words.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use crate::error::{Error, ErrorKind, Result, error};
use crate::format::SPIRV_MAGIC;
use crate::ir::grammar::{CORE_BASE, spv};
use crate::{Format, Module, spirv};

const HEADER_WORDS: usize = 5;

/// The outer error is broken SPIR-V. The inner one is whole SPIR-V that the IR cannot hold, as with
/// an opcode of a later grammar.
pub(super) fn import(bytes: &[u8]) -> Result<Result<Module, Error>> {
    Format::Spirv.check(bytes)?;
    match spirv::import(bytes) {
        Err(fault) if matches!(fault.kind(), ErrorKind::Unsupported | ErrorKind::Limit) => {
            whole_words(bytes).map(|_| Err(fault))
        }
        imported => imported.map(Ok),
    }
}

/// The words of `bytes`, if every instruction and function ends, and every function that is called
/// or is an entry point is there. That needs no grammar.
pub(super) fn whole_words(bytes: &[u8]) -> Result<Vec<u32>> {
    Format::Spirv.check(bytes)?;
    let cut = |place| error!(Malformed, "the SPIR-V ends {place}").at(bytes.len());
    let (words, spare) = bytes.as_chunks();
    if words.len() < HEADER_WORDS || !spare.is_empty() {
        return Err(cut("inside a word or inside its header"));
    }
    let read = match u32::from_le_bytes(words[0]) {
        SPIRV_MAGIC => u32::from_le_bytes,
        _ => u32::from_be_bytes,
    };
    let words: Vec<u32> = words.iter().copied().map(read).collect();
    let (mut needed, mut defined, mut is_inside) = (BTreeSet::new(), BTreeSet::new(), false);
    let mut position = HEADER_WORDS;
    while let Some(&first) = words.get(position) {
        let count = (first >> 16) as usize;
        let Some(operands) = words.get(position + 1..position + count) else {
            let left = words.len() - position;
            let fault = error!(Malformed, "a word count of {count}, with {left} words left");
            return Err(fault.at(position * 4));
        };
        match (CORE_BASE.saturating_add(first as u16), operands) {
            (spv::EntryPoint, [_, function, ..]) | (spv::FunctionCall, [_, _, function, ..]) => {
                needed.insert(function);
            }
            (spv::Function, [_, function, ..]) => {
                defined.insert(function);
                is_inside = true;
            }
            (spv::FunctionEnd, _) => is_inside = false,
            _ => {}
        }
        position += count;
    }
    if is_inside || !needed.is_subset(&defined) {
        return Err(cut("before its functions do"));
    }
    Ok(words)
}
