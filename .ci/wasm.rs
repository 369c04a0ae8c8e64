//! Runs as wasm32. Each sample must load, reflect and pack as it does natively.

use nirpack::reflect::{Reflection, reflect_shader, to_record};
use nirpack::{Loader, Result, decode, encode, spirv};
use std::process::ExitCode;

/// For each sample: its SPIR-V, and its blob, stripped blob and record from the native command.
static SAMPLES: &[[&[u8]; 4]] = &include!(env!("SAMPLES"));

fn agrees(&[original, blob, stripped, record]: &[&[u8]; 4]) -> Result<bool> {
    let words = Loader::new().spirv(blob)?.to_vec();
    let module = decode(blob)?;
    let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
    Ok(bytes == original
        && spirv::to_blob(original)? == blob
        && spirv::to_stripped_blob(original)? == stripped
        && to_record(original)? == record
        && reflect_shader(blob)? == Reflection::from_record(record)?
        && decode(&encode(&module)?)? == module)
}

/// It cannot print, so it gives the number of samples before the first that fails.
fn main() -> ExitCode {
    let passed = SAMPLES.iter().take_while(|it| agrees(it).unwrap_or(false));
    ExitCode::from(passed.count() as u8)
}
