//! `pack` and `unpack`.

use crate::batch::{Conversion, Paths};
use crate::stripping::Stripping;
use crate::{files, find};
use anyhow::{Result, ensure};
use nirpack::Format;
use std::path::Path;
use std::process::ExitCode;

/// Pack SPIR-V, or .nir text, into blobs
///
/// Without --strip, `unpack` gives the same SPIR-V back, byte for byte.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nirpack pack blur.spv bloom.spv
  nirpack pack shader.spv -o shader.nirp
  nirpack pack shaders/ -o packed/ --strip --zstd
  glslc shader.frag -o - | nirpack pack - -o shader.nirp")]
pub struct PackArgs {
    #[command(flatten)]
    paths: Paths,
    #[command(flatten)]
    stripping: Stripping,
    /// Compress each blob with zstd
    #[arg(long)]
    zstd: bool,
}

/// Turn blobs back into SPIR-V
///
/// Without -o, it replaces no file. With -o, it replaces no shader that has more debug information.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nirpack unpack shader.nirp -o shader.spv
  nirpack unpack packed/ -o unpacked/
  nirpack unpack shader.nirp -o - | spirv-dis")]
pub struct UnpackArgs {
    #[command(flatten)]
    paths: Paths,
}

pub fn pack(args: &PackArgs) -> Result<ExitCode> {
    let convert = &|path: &Path, bytes: &[u8]| {
        ensure!(
            Format::detect(bytes) != Some(Format::Blob),
            "already a nirpack blob"
        );
        let blob = files::to_blob(path, bytes, args.stripping.wanted())?;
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
        replaces_unasked: true,
        convert,
    }
    .run(&args.paths)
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
        // The file beside a stripped blob is likely its original.
        replaces_unasked: false,
        convert,
    }
    .run(&args.paths)
}
