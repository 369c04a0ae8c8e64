//! Runs a compute shader on a Vulkan driver, to test that a pass keeps what a module computes.
//!
//! [`Device::compare`] runs a module from before a pass and one from after it, and names the first
//! word that differs. `nirpack::generate::runnable_modules` makes modules for it, and nirpack's
//! `docs/fuzzing.md` has a whole test. Mesa's lavapipe is a driver that needs no GPU.
//!
//! This is a tool for tests. The driver runs inside the process and trusts the shader, so one that
//! is invalid, leaves its buffers or never ends can crash or hang the test.

#[allow(unsafe_code, reason = "every Vulkan call is unsafe")]
mod dispatch;
mod error;
#[allow(unsafe_code, reason = "every Vulkan call is unsafe")]
mod gpu;

pub use error::Error;

use gpu::Gpu;
use nirpack::ir::Stage;
use nirpack::validate::{Env, validate};
use nirpack::{Module, spirv};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::fmt;

/// What a runnable module needs at most.
const BUFFER_WORDS: usize = 32 * 1024 / 4;

/// Compiling takes most of a run's time, and shrinking tries the same module again and again.
const REMEMBERED_RUNS: usize = 16;

/// All that a shader is given. The default suits a runnable module.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inputs {
    /// The storage buffers of set 0, from binding 0 on. By default there are two, each with 32 KiB of
    /// fixed noise in which every aligned float of 16, 32 or 64 bits is normal.
    pub buffers: Vec<Vec<u32>>,
    /// Ids of specialization constants, with their bytes. A bool takes four. The driver ignores an id
    /// that the shader lacks.
    pub specialization: Vec<(u32, Vec<u8>)>,
    /// The push constants. After them, from the next multiple of 8 bytes, comes the address of each
    /// buffer, or 0 if the device has no addresses.
    pub push_constants: Vec<u32>,
    /// How many work groups run, along x. By default 1.
    pub groups: u32,
}

impl Default for Inputs {
    fn default() -> Self {
        let mut state = 0x2545_f491_u32;
        let mut noise = std::iter::repeat_with(|| {
            state ^= state << 13;
            state ^= state >> 17;
            state ^= state << 5;
            // Bits 10 and 11 of a float's top half are in its exponent, whatever its width. While
            // they differ, it is neither denormal, infinite nor NaN.
            state & !0x0400_0400 | (!state & 0x0800_0800) >> 1
        });
        let mut buffer = || noise.by_ref().take(BUFFER_WORDS).collect();
        Self {
            buffers: vec![buffer(), buffer()],
            specialization: Vec::new(),
            push_constants: Vec::new(),
            groups: 1,
        }
    }
}

struct Run {
    spirv: Vec<u32>,
    inputs: Inputs,
    buffers: Vec<Vec<u32>>,
}

/// A Vulkan device. Making one is slow, so use one for all the cases of a test.
pub struct Device {
    gpu: Gpu,
    /// The most recently used comes first.
    runs: RefCell<VecDeque<Run>>,
}

impl Device {
    /// The first device of Vulkan 1.2 or later that can compute, with all the core features of 1.2
    /// that it has.
    ///
    /// # Errors
    ///
    /// [`Error::Driver`] if there is none.
    pub fn new() -> Result<Self, Error> {
        Ok(Self {
            gpu: Gpu::new()?,
            runs: RefCell::default(),
        })
    }

    /// What the driver calls the device.
    pub fn name(&self) -> &str {
        &self.gpu.name
    }

    /// Checks that two modules leave the same words in their buffers, given the default [`Inputs`].
    ///
    /// # Errors
    ///
    /// As [`Device::compare_with`].
    pub fn compare(&self, before: &Module, after: &Module) -> Result<(), Error> {
        self.compare_with(before, after, &Inputs::default())
    }

    /// Checks that two modules leave the same words in their buffers. If they export to the same
    /// SPIR-V, neither needs to run.
    ///
    /// # Errors
    ///
    /// [`Error::Differs`] with the first word that differs; [`Error::Invalid`] if a module breaks a
    /// rule of `validate` for Vulkan, or does not export; or as [`Device::run`].
    pub fn compare_with(
        &self,
        before: &Module,
        after: &Module,
        inputs: &Inputs,
    ) -> Result<(), Error> {
        let before = export(before, "before")?;
        let after = export(after, "after")?;
        if before == after {
            return Ok(());
        }
        let before = self.run(&before, inputs)?;
        let after = self.run(&after, inputs)?;
        for (binding, (before, after)) in before.iter().zip(&after).enumerate() {
            if let Some(word) = before.iter().zip(after).position(|(old, new)| old != new) {
                return Err(Error::Differs {
                    binding,
                    word,
                    before: before[word],
                    after: after[word],
                });
            }
        }
        Ok(())
    }

    /// Runs the compute shader `main`, and gives the buffers as it left them. `spirv` must be valid,
    /// and use only what `inputs` has. A recent run with the same arguments is not repeated.
    ///
    /// # Errors
    ///
    /// [`Error::Invalid`] if the inputs are empty where Vulkan forbids it, or beyond the device's limits;
    /// [`Error::Driver`] if a Vulkan call fails.
    pub fn run(&self, spirv: &[u32], inputs: &Inputs) -> Result<Vec<Vec<u32>>, Error> {
        let mut runs = self.runs.borrow_mut();
        let known = runs
            .iter()
            .position(|run| run.spirv == spirv && run.inputs == *inputs);
        let run = match known.and_then(|index| runs.remove(index)) {
            Some(run) => run,
            None => Run {
                buffers: dispatch::run(&self.gpu, spirv, inputs)?,
                spirv: spirv.to_vec(),
                inputs: inputs.clone(),
            },
        };
        runs.push_front(run);
        runs.truncate(REMEMBERED_RUNS);
        Ok(runs[0].buffers.clone())
    }
}

impl fmt::Debug for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Device").field(&self.name()).finish()
    }
}

/// Validates first, since a driver may crash on what a faulty pass leaves.
fn export(module: &Module, when: &str) -> Result<Vec<u32>, Error> {
    let invalid =
        |cause: &dyn fmt::Display| Error::Invalid(format!("the module {when} the pass: {cause}"));
    if let Some(finding) = validate(module, Env::Vulkan).first() {
        return Err(invalid(finding));
    }
    let mut entry_points = module.entry_points();
    if !entry_points.any(|entry| entry.name == "main" && entry.stage == Stage::GLCompute) {
        return Err(invalid(&"it has no compute shader named \"main\""));
    }
    spirv::export(module).map_err(|error| invalid(&error))
}
