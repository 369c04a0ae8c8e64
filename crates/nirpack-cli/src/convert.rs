//! `pack`, `unpack` and `record`.

use crate::batch::{Conversion, Paths};
use crate::files::{self, status};
use crate::find;
use crate::settings::Settings;
use crate::stripping::Stripping;
use anyhow::{Result, ensure};
use nirpack::Format;
use nirpack::reflect::to_record;
use std::path::Path;
use std::process::ExitCode;

/// Pack SPIR-V, or .nir text, into blobs
///
/// Without --strip, --set and --freeze, `unpack` gives the same SPIR-V back, byte for byte.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nirpack pack blur.spv bloom.spv
  nirpack pack shader.spv -o shader.nirp
  nirpack pack shaders/ -o packed/ --strip --zstd
  nirpack pack blur.spv -o blur-wide.nirp --set 0=64
  glslc shader.frag -o - | nirpack pack - -o shader.nirp")]
pub struct PackArgs {
    #[command(flatten)]
    paths: Paths,
    #[command(flatten)]
    stripping: Stripping,
    /// Compress each blob with zstd
    #[arg(long)]
    zstd: bool,
    #[command(flatten)]
    settings: Settings,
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

/// Store the reflection of shaders as records, which a program reads without the IR
///
/// A record has the names and word offsets of the very shader that it was made from, so make it from
/// the blob that ships. An archive holds its own: see `archive create --reflection`.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nirpack record shader.nirp -o shader.nirr
  nirpack record packed/
  nirpack reflect shader.nirr")]
pub struct RecordArgs {
    #[command(flatten)]
    paths: Paths,
}

pub fn pack(args: &PackArgs) -> Result<ExitCode> {
    let given = args.paths.expand()?;
    let specializer = args.settings.specializer(given.is_one_file());
    let convert = &|path: &Path, bytes: &[u8]| {
        ensure!(
            Format::detect(bytes) != Some(Format::Blob),
            "already a nirpack blob"
        );
        let bytes = specializer.apply(path, bytes)?;
        let blob = files::to_blob(path, &bytes, args.stripping.wanted())?;
        Ok(if args.zstd {
            nirpack::compress(&blob)?
        } else {
            blob
        })
    };
    let conversion = Conversion {
        verb: "packed",
        takes: &find::UNPACKED,
        gives: "nirp",
        replaces_unasked: true,
        convert,
    };
    let is_done = conversion.run(&args.paths, &given)?;
    if is_done {
        specializer.check_taken()?;
    }
    Ok(status(is_done))
}

pub fn record(args: &RecordArgs) -> Result<ExitCode> {
    let convert = &|path: &Path, bytes: &[u8]| {
        Ok(match Format::detect(bytes) {
            Some(Format::Blob | Format::Spirv) => to_record(bytes)?,
            _ => to_record(&files::to_blob(path, bytes, None)?)?,
        })
    };
    Conversion {
        verb: "recorded",
        takes: &find::SHADERS,
        gives: "nirr",
        replaces_unasked: true,
        convert,
    }
    .run(&args.paths, &args.paths.expand()?)
    .map(status)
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
    .run(&args.paths, &args.paths.expand()?)
    .map(status)
}
