//! `reflect`.

mod labels;
mod table;

use crate::inputs::{Inputs, Selection, Shader};
use crate::settings::Settings;
use crate::{files, find, json};
use anyhow::{Context, Result, anyhow, ensure};
use nirpack::reflect::{Device, EntryPoint, Missing, PipelineLayout, Reflection, reflect};
use serde::ser::{SerializeSeq, Serializer};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const EXAMPLES: &str = r#"Examples:
  nirpack reflect shader.spv
  nirpack reflect shader.nirp --json
  nirpack reflect blur.spv --set 0=64 --set 3=true
  nirpack reflect shaders.nira more/ --device gpu.json
  nirpack reflect mesh.vert.spv mesh.frag.spv --layout
  nirpack reflect shaders.nira --entry mesh.vert.spv --entry mesh.frag.spv --layout

A device's description:
  {"version": "1.3", "capabilities": ["Kernel", "Addresses"], "extensions": [], "address_bits": 64}"#;

/// Show what shaders bind, take, give and need
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Blobs, SPIR-V, .nir text, folders of them, records, archives, lists (@FILE), or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Write JSON, not a table
    #[arg(long)]
    json: bool,
    /// List the version, capabilities, extensions and address width that this device lacks, and exit with 1 if it lacks any
    #[arg(long, value_name = "FILE.json")]
    device: Option<PathBuf>,
    /// Merge the entry points into one pipeline layout, or name the conflicts and exit with 1
    #[arg(long, conflicts_with = "device")]
    layout: bool,
    /// With --layout, merge only the entry points of this name; it may be repeated
    #[arg(long, value_name = "NAME", requires = "layout")]
    entry_point: Vec<String>,
    #[command(flatten)]
    settings: Settings,
    #[command(flatten)]
    selection: Selection,
}

type Reflected = (Shader, Reflection);

/// With what the device lacks, if there is one.
type Checked = (Reflected, Option<Vec<Missing>>);

/// An item of the JSON for several shaders.
#[derive(serde::Serialize)]
struct Listed<'a, R> {
    file: &'a str,
    entry: Option<&'a str>,
    reflection: R,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let inputs = args.paths.iter().chain(&args.device);
    ensure!(
        inputs.filter(|path| files::is_stream(path)).count() <= 1,
        "two inputs cannot both come from standard input"
    );
    let inputs = Inputs::find(&args.paths, &args.selection)?;
    let (is_alone, mut unread) = (inputs.is_alone, inputs.shaders.len());
    let specializer = args.settings.specializer(is_alone);
    let shaders = inputs.shaders.into_iter().map(|shader| {
        let shader = shader?;
        let reflection = if specializer.has_values() {
            let mut module = shader.load()?;
            let specialized = specializer.apply_to(&mut module);
            (specialized.and_then(|()| Ok(reflect(&module)?))).with_context(|| shader.shown())?
        } else {
            shader.reflect()?
        };
        unread -= 1;
        Ok((shader, reflection))
    });
    let status = match args.layout {
        true => merge(shaders, args),
        false => describe(shaders, args, is_alone),
    };
    if let Some(others) = find::passed_over(inputs.passed_over).strip_prefix("; ") {
        files::say(others);
    }
    let status = status?;
    if unread == 0 {
        specializer.check_taken()?;
    }
    Ok(status)
}

fn describe(
    shaders: impl Iterator<Item = Result<Reflected>>,
    args: &Args,
    is_alone: bool,
) -> Result<ExitCode> {
    let device = args.device.as_deref().map(load_device).transpose()?;
    let mut status = ExitCode::SUCCESS;
    let mut checked = shaders.filter_map(|shader| {
        let shader = shader.map_err(|error| {
            files::report(&error);
            status = ExitCode::FAILURE;
        });
        let (shader, reflection) = shader.ok()?;
        let missing = device.as_ref().map(|device| reflection.missing(device));
        if missing.as_ref().is_some_and(|missing| !missing.is_empty()) {
            status = ExitCode::FAILURE;
        }
        Some(((shader, reflection), missing))
    });
    match write(&mut checked, args, is_alone) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => return Err(error.into()),
        // The verdict covers every shader, even if nobody reads the rest.
        Err(_) if device.is_some() => checked.for_each(drop),
        _ => {}
    }
    Ok(status)
}

fn load_device(path: &Path) -> Result<Device> {
    let parsed = serde_json::from_str(&files::read_text(path)?);
    // The message quotes an unknown key as it is.
    let parsed = parsed.map_err(|error| anyhow!(files::escape(&error.to_string())));
    parsed.with_context(|| files::shown(path))
}

fn write(checked: impl Iterator<Item = Checked>, args: &Args, is_alone: bool) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json && !is_alone {
        write_json_list(&mut out, checked)?;
        writeln!(out)?;
        return out.flush();
    }
    for (index, ((shader, reflection), missing)) in checked.enumerate() {
        if !is_alone {
            let gap = if index == 0 { "" } else { "\n" };
            writeln!(out, "{gap}==== {}", shader.shown())?;
        }
        match args.json {
            true => json::write(&mut out, &reflection.with_missing(missing.as_deref()))?,
            false => table::write(&mut out, &reflection, missing.as_deref())?,
        }
    }
    out.flush()
}

fn write_json_list(out: impl Write, checked: impl Iterator<Item = Checked>) -> io::Result<()> {
    let mut serializer = json::serializer(out);
    let mut list = serializer.serialize_seq(None)?;
    for ((shader, reflection), missing) in checked {
        list.serialize_element(&Listed {
            file: &shader.path.to_string_lossy(),
            entry: shader.entry().as_deref(),
            reflection: reflection.with_missing(missing.as_deref()),
        })?;
    }
    Ok(list.end()?)
}

fn merge(shaders: impl Iterator<Item = Result<Reflected>>, args: &Args) -> Result<ExitCode> {
    let mut unseen: Vec<&String> = args.entry_point.iter().collect();
    let mut stages: Vec<EntryPoint> = Vec::new();
    for shader in shaders {
        let (shader, reflection) = shader?;
        let origin = shader.origin();
        for mut entry in reflection.entry_points {
            if args.entry_point.is_empty() || args.entry_point.contains(&entry.name) {
                unseen.retain(|&name| *name != entry.name);
                // Most are called `main`, and a conflict must say which.
                entry.name = format!("{origin}: {}", entry.name);
                stages.push(entry);
            }
        }
    }
    ensure!(
        unseen.is_empty(),
        "no entry point is called {:?}",
        unseen[0]
    );
    ensure!(!stages.is_empty(), "there is no entry point to merge");
    let layout = PipelineLayout::merge(&stages)?;
    let mut out = BufWriter::new(io::stdout().lock());
    match args.json {
        true => json::write(&mut out, &layout)?,
        false => table::write_layout(&mut out, &layout, &stages)?,
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
