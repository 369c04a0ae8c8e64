//! `pack` and `unpack`.

use crate::batch::Conversion;
use crate::{files, find};
use anyhow::{Result, ensure};
use nirpack::Format;
use nirpack::ir::Strip;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Pack SPIR-V, or .nir text, into blobs
///
/// Without --strip, `unpack` gives the same SPIR-V back, byte for byte.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nirpack pack shader.spv -o shader.nirp
  nirpack pack shaders/ -o packed/ --strip --zstd
  glslc shader.frag -o - | nirpack pack - -o shader.nirp")]
pub struct PackArgs {
    /// A file, `-`, or a folder whose SPIR-V and .nir files are all packed
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A file, `-`, or the folder that mirrors IN
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Leave out names, lines, source text and debug instructions
    #[arg(long)]
    strip: bool,
    /// With --strip, keep the names that `reflect` shows
    #[arg(long, requires = "strip")]
    keep_names: bool,
    /// Compress each blob with zstd
    #[arg(long)]
    zstd: bool,
}

/// Turn blobs back into SPIR-V
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nirpack unpack shader.nirp -o shader.spv
  nirpack unpack packed/ -o shaders/
  nirpack unpack shader.nirp -o - | spirv-dis")]
pub struct UnpackArgs {
    /// A file, `-`, or a folder whose blobs are all unpacked
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// A file, `-`, or the folder that mirrors IN
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

pub fn pack(args: &PackArgs) -> Result<ExitCode> {
    let convert = &|path: &Path, bytes: &[u8]| {
        ensure!(
            Format::detect(bytes) != Some(Format::Blob),
            "already a nirpack blob"
        );
        let strip = match args.keep_names {
            true => Strip::KeepNames,
            false => Strip::All,
        };
        let blob = files::to_blob(path, bytes, args.strip.then_some(strip))?;
        Ok(if args.zstd {
            nirpack::compress(&blob)?
        } else {
            blob
        })
    };
    Conversion {
        verb: "packed",
        takes: &find::UNPACKED,
        gives: "nirp",
        convert,
    }
    .run(&args.input, &args.output)
}

pub fn unpack(args: &UnpackArgs) -> Result<ExitCode> {
    let convert = &|_: &Path, bytes: &[u8]| {
        ensure!(
            Format::detect(bytes) != Some(Format::Spirv),
            "already SPIR-V, not a nirpack blob"
        );
        Format::Blob.check(bytes)?;
        Ok(files::to_bytes(&nirpack::spirv::from_blob(bytes)?))
    };
    Conversion {
        verb: "unpacked",
        takes: &find::BLOBS,
        gives: "spv",
        convert,
    }
    .run(&args.input, &args.output)
}
