//! Loads a compute shader from an archive, runs it on a Vulkan driver, and checks its output
//! against the original SPIR-V's and the CPU's. Then checks that the passes of `examples/optimize`
//! do not change what a shader computes.

#[path = "../../optimize/passes/mod.rs"]
mod passes;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use nirpack::ir::Scalar;
use nirpack::spirv;
use nirpack::store::{Archive, ArchiveBuilder};
use nirpack_vulkan::{Device, Inputs};

const SHADER: &[u8] = include_bytes!("../collatz.spv");
const CALLS: &[u8] = include_bytes!("../calls.spv");
/// Each entry's name, and whether it is stripped.
const ENTRIES: [(&str, bool); 2] = [("collatz", false), ("collatz-stripped", true)];

/// As in the shader.
const GROUP: usize = 64;
const GROUPS: usize = 64;
const MOST_STEPS: u32 = 150;
/// A power of two, so the products are exact on any device.
const SCALE: f32 = 0.25;

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("shaders.nira");
    build_archive(&path)?;
    let archive = Archive::open(&path)?;

    let device = Device::new()?;
    let numbers: Vec<u32> = (1..).take(GROUP * GROUPS).collect();
    let original = words(SHADER);
    let wanted = run_on_gpu(&device, "original", &original, &numbers)?;
    compare(&wanted, &run_on_cpu(&numbers)).context("the original SPIR-V and the CPU disagree")?;

    for (name, _) in ENTRIES {
        let words = archive.get_spirv(name)?.context("the entry is missing")?;
        let output = run_on_gpu(&device, name, &words, &numbers)?;
        compare(&output, &wanted).with_context(|| format!("{name} and the original disagree"))?;
    }
    println!(
        "all {} output words equal the CPU's in each run",
        wanted.len()
    );
    check_passes(&device, &numbers)
}

fn check_passes(device: &Device, numbers: &[u32]) -> Result<()> {
    let original = words(CALLS);
    let wanted = run_on_gpu(device, "with calls", &original, numbers)?;
    ensure!(
        wanted[4 * 90 + 2] == 7013,
        "91 is 7 times 13, and the shader did not say so"
    );
    let mut module = spirv::import(CALLS)?;
    passes::optimize(&mut module)?;
    compare(
        &run_on_gpu(device, "optimized", &spirv::export(&module)?, numbers)?,
        &wanted,
    )?;
    module.specialize(&[(0, Scalar::Uint(MOST_STEPS.into()))])?;
    compare(
        &run_on_gpu(device, "specialized", &spirv::export(&module)?, numbers)?,
        &wanted,
    )?;
    println!("the passes changed none of {} output words", wanted.len());
    Ok(())
}

fn build_archive(path: &Path) -> Result<()> {
    let mut builder = ArchiveBuilder::new();
    for (name, strip) in ENTRIES {
        // SPIR-V that is stored raw comes back untouched, which would prove nothing.
        if let Some(refusal) = builder.strip(strip).add_spirv(name, SHADER)? {
            bail!("import refused the shader: {refusal}");
        }
    }
    Ok(builder.save(path)?)
}

/// Gives the shader's buffer: the total of all steps, then four words for each number.
fn run_on_gpu(device: &Device, name: &str, spirv: &[u32], numbers: &[u32]) -> Result<Vec<u32>> {
    let cells = numbers.iter().flat_map(|&number| [number, 0, 0, 0]);
    let buffer: Vec<u32> = std::iter::once(0).chain(cells).collect();
    println!(
        "{name}: {} words of SPIR-V on {}",
        spirv.len(),
        device.name()
    );
    let inputs = Inputs {
        buffers: vec![buffer],
        specialization: vec![(0, MOST_STEPS.to_ne_bytes().into())],
        push_constants: vec![SCALE.to_bits()],
        groups: GROUPS as u32,
    };
    Ok(device.run(spirv, &inputs)?.remove(0))
}

fn words(bytes: &[u8]) -> Vec<u32> {
    let words = bytes.as_chunks().0.iter();
    words.map(|&word| u32::from_le_bytes(word)).collect()
}

fn run_on_cpu(numbers: &[u32]) -> Vec<u32> {
    let mut buffer = vec![0];
    for group in numbers.chunks(GROUP) {
        let mut running_total = 0;
        for &number in group {
            let steps = count_steps(number);
            running_total += steps;
            let scaled = (steps as f32 * SCALE).max(4.0);
            buffer.extend([number, steps, running_total, scaled.to_bits()]);
        }
        buffer[0] += running_total;
    }
    buffer
}

fn count_steps(number: u32) -> u32 {
    let next = |n: &u32| Some(if n & 1 == 0 { n / 2 } else { 3 * n + 1 });
    let path = std::iter::successors(Some(number), next).take_while(|&n| n != 1);
    path.take(MOST_STEPS as usize).count() as u32
}

fn compare(got: &[u32], wanted: &[u32]) -> Result<()> {
    ensure!(got.len() == wanted.len(), "the lengths differ");
    for (index, (got, wanted)) in got.iter().zip(wanted).enumerate() {
        ensure!(got == wanted, "word {index} is {got}, not {wanted}");
    }
    Ok(())
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn every_run_agrees() -> Result<()> {
    main()
}
