//! `validate`.

use crate::inputs::{Inputs, Selection, Shader};
use crate::{files, find, json};
use anyhow::{Context, Result};
use nirpack::validate::{Env, Finding, validate, validate_text};
use rayon::prelude::*;
use serde_json::json;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  nirpack validate shader.nirp
  nirpack validate shaders/ --env vulkan
  nirpack validate shaders.nira --json

Findings go to standard output. Exit status: 0 if every module is valid, 1 if not.";

/// Check that modules are sound, and list everything that is wrong
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Blobs, SPIR-V, .nir text, folders of them, archives, lists (@FILE), or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Whose rules apply on top of SPIR-V's own
    #[arg(long, value_enum, default_value = "universal")]
    env: EnvName,
    /// Write JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    selection: Selection,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum EnvName {
    Universal,
    Vulkan,
    Opencl,
}

/// Files are checked in parallel, and reported in order, this many at a time.
const BATCH: usize = 256;

pub fn run(args: &Args) -> Result<ExitCode> {
    let env = match args.env {
        EnvName::Universal => Env::Universal,
        EnvName::Vulkan => Env::Vulkan,
        EnvName::Opencl => Env::OpenCl,
    };
    let check = |shader: Result<Shader>| match shader {
        Ok(shader) => (findings(&shader, env), Some(shader)),
        Err(error) => (Err(error), None),
    };
    let inputs = Inputs::find(&args.paths, &args.selection)?;
    let (mut shaders, mut report) = (inputs.shaders.into_iter(), Vec::new());
    let (mut valid, mut invalid, mut unread, mut written) = (0, 0, 0, Ok(()));
    while shaders.len() > 0 && written.is_ok() {
        let batch: Vec<_> = shaders.by_ref().take(BATCH).collect();
        for (outcome, shader) in batch.into_par_iter().map(check).collect::<Vec<_>>() {
            match &outcome {
                Ok(findings) if findings.is_empty() => valid += 1,
                Ok(_) => invalid += 1,
                Err(error) => {
                    unread += 1;
                    files::report(error);
                }
            }
            match (outcome, shader) {
                (outcome, shader) if args.json => report.push(to_json(shader, outcome)),
                (Ok(findings), Some(shader)) => {
                    written = written.and_then(|()| list(&shader, &findings))
                }
                _ => {}
            }
        }
    }
    if args.json {
        let report =
            json!({ "valid": valid, "invalid": invalid, "unreadable": unread, "shaders": report });
        written = json::write(&mut io::stdout().lock(), &report);
    }
    // The exit status must tell of the findings whether or not anyone reads them.
    if let Err(error) = written
        && error.kind() != io::ErrorKind::BrokenPipe
    {
        return Err(error.into());
    }
    let mut summary = format!("{valid} valid, {invalid} invalid");
    if unread > 0 {
        summary += &format!(", {unread} unreadable");
    }
    files::say(summary + &find::passed_over(inputs.passed_over));
    Ok(files::status(invalid + unread == 0))
}

fn findings(shader: &Shader, env: Env) -> Result<Vec<Finding>> {
    let (of_module, of_text) = (
        |module| validate(&module, env),
        |text: &str| validate_text(text, env),
    );
    files::with_shader(&shader.path, &shader.bytes()?, of_module, of_text)
        .with_context(|| shader.shown())
}

fn to_json(shader: Option<Shader>, outcome: Result<Vec<Finding>>) -> serde_json::Value {
    let row = |finding: &Finding| {
        json!({
            "rule": finding.rule(),
            "message": finding.message(),
            "function": finding.function_name(),
            "instruction": finding.instruction(),
            "line": finding.text_line(),
            "source_file": finding.file(),
            "source_line": finding.line(),
        })
    };
    json!({
        "file": shader.as_ref().map(|shader| shader.path.to_string_lossy()),
        "entry": shader.as_ref().and_then(Shader::entry),
        "error": outcome.as_ref().err().map(files::described),
        "findings": outcome.iter().flatten().map(row).collect::<Vec<_>>(),
    })
}

fn list(shader: &Shader, findings: &[Finding]) -> io::Result<()> {
    let (mut out, path) = (BufWriter::new(io::stdout().lock()), shader.shown());
    findings
        .iter()
        .try_for_each(|finding| match finding.text_line() {
            Some(line) => writeln!(out, "{path}:{line}: {finding}"),
            None => writeln!(out, "{path}: {finding}"),
        })?;
    out.flush()
}
