//! Counts heap through the `count-heap` program, so that nothing timed here runs on its allocator.

use std::env;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

const PROGRAM: &str = "count-heap";

/// Bytes asked of the allocator, spare capacity included.
pub struct Heap {
    /// What a decoded module keeps.
    pub held: u64,
    /// The most in use during `to_blob`, a new loader's first call, import, encode, decode and export.
    pub peaks: [u64; 6],
}

pub struct Counter {
    program: PathBuf,
}

impl Counter {
    /// Builds the program beside this one, since `cargo run` builds only what it runs.
    pub fn build() -> Result<Self> {
        let this = env::current_exe()?;
        let target_dir = this.ancestors().nth(2).context("no target folder")?;
        let profile = if cfg!(debug_assertions) {
            "dev"
        } else {
            "release"
        };
        let status = Command::new(env!("CARGO"))
            .current_dir(env!("CARGO_MANIFEST_DIR"))
            .args([
                "build",
                "--quiet",
                "--bin",
                PROGRAM,
                "--profile",
                profile,
                "--target-dir",
            ])
            .arg(target_dir)
            .status()?;
        ensure!(status.success(), "cargo could not build {PROGRAM}");
        Ok(Self {
            program: this.with_file_name(PROGRAM),
        })
    }

    pub fn count(&self, spv: &[u8]) -> Result<Heap> {
        let mut child = Command::new(&self.program)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        child.stdin.take().expect("it is piped").write_all(spv)?;
        let printed = String::from_utf8(child.wait_with_output()?.stdout)?;
        let numbers: Vec<u64> = printed.lines().map(str::parse).collect::<Result<_, _>>()?;
        let [held, ref peaks @ ..] = numbers[..] else {
            bail!("{PROGRAM} failed");
        };
        let peaks = peaks.try_into()?;
        Ok(Heap { held, peaks })
    }
}
