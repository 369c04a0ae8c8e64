//! Reading the files that commands name, and showing users' text. `-` is standard input.
//!
//! Commands write with `writeln!` and `?`, never `println!`, so that a closed pipe ends them quietly.

use anyhow::{Context, Result, anyhow, bail, ensure};
use indicatif::{HumanCount, ProgressBar};
use nirpack::ir::Strip;
use nirpack::{Format, Module};
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

/// An endless input is refused, not swallowed.
const MAX_INPUT_BYTES: u64 = nirpack::MAX_INPUT_BYTES as u64;

pub fn is_stream(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn is_folder(path: &Path) -> bool {
    !is_stream(path) && path.is_dir()
}

/// Users' text, with what could steer a terminal escaped.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\\' | '\'' | '"' => escaped.push(character),
            _ => escaped.extend(character.escape_debug()),
        }
    }
    escaped
}

pub fn shown(path: &Path) -> String {
    escape(&path.to_string_lossy())
}

/// An error with its causes, on one line.
pub fn described(error: &anyhow::Error) -> String {
    let mut parts = Vec::new();
    for cause in error.chain() {
        parts.push(cause.to_string());
        // Its message has its source's already.
        if cause.is::<nirpack::Error>() {
            break;
        }
    }
    parts.join(": ")
}

/// A line for the user that is not the command's output.
pub fn say(line: impl Display) {
    // The exit status must tell of the work whether or not anyone listens.
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn report(error: &anyhow::Error) {
    say(format_args!("nirpack: {}", described(error)));
}

/// `1 file`, `2,000 files` or `3 entries`.
pub fn counted(count: usize, noun: &str) -> String {
    let number = HumanCount(count as u64);
    match noun.strip_suffix('y') {
        _ if count == 1 => format!("1 {noun}"),
        Some(stem) => format!("{number} {stem}ies"),
        None => format!("{number} {noun}s"),
    }
}

pub fn status(is_success: bool) -> ExitCode {
    ExitCode::from(u8::from(!is_success))
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.root_cause().downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let read = || {
        let too_large = || format!("larger than the limit of {MAX_INPUT_BYTES} bytes");
        let mut bytes = Vec::new();
        if is_stream(path) {
            io::stdin()
                .take(MAX_INPUT_BYTES + 1)
                .read_to_end(&mut bytes)?;
        } else {
            let file = File::open(path)?;
            ensure!(file.metadata()?.len() <= MAX_INPUT_BYTES, too_large());
            file.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes)?;
        }
        ensure!(bytes.len() as u64 <= MAX_INPUT_BYTES, too_large());
        Ok(bytes)
    };
    read().with_context(|| shown(path))
}

/// A text file in UTF-8, without its byte order mark.
pub fn read_text(path: &Path) -> Result<String> {
    // Zero bytes are valid UTF-8, and every other one of UTF-16.
    let text = String::from_utf8(read(path)?)
        .ok()
        .filter(|text| !text.contains('\0'));
    let text = text.with_context(|| {
        format!(
            "{}: it is in UTF-16 or another encoding; save it as UTF-8",
            shown(path)
        )
    })?;
    Ok(text.trim_start_matches('\u{feff}').into())
}

/// A bar that goes away when it is dropped.
pub fn progress(total: usize, is_quiet: bool) -> ProgressBar {
    match is_quiet {
        true => ProgressBar::hidden(),
        false => ProgressBar::new(total as u64),
    }
}

/// What a regular file starts as.
pub fn format_of(path: &Path) -> Result<Option<Format>> {
    let mut magic = Vec::new();
    let read = File::open(path).and_then(|file| file.take(4).read_to_end(&mut magic));
    read.with_context(|| shown(path))?;
    Ok(Format::detect(&magic))
}

/// The module in a blob, in SPIR-V, or in text from a `.nir` file or standard input.
pub fn to_module(path: &Path, bytes: &[u8]) -> Result<Module> {
    with_shader(path, bytes, |module| module, nirpack::text::parse)
}

/// What `of_module` makes of a blob or SPIR-V, or `of_text` of text.
pub fn with_shader<T>(
    path: &Path,
    bytes: &[u8],
    of_module: impl FnOnce(Module) -> T,
    of_text: impl FnOnce(&str) -> nirpack::Result<T>,
) -> Result<T> {
    let is_text = has_extension(path, &["nir"]) || is_stream(path) && !bytes.contains(&0);
    let parse = || Ok(of_text(str::from_utf8(bytes).context("not UTF-8 text")?)?);
    let fault = match Format::detect(bytes) {
        Some(Format::Blob) => return Ok(of_module(nirpack::decode(bytes)?)),
        Some(Format::Spirv) => return Ok(of_module(nirpack::spirv::import(bytes)?)),
        Some(other) => bail!("{other}, not a shader"),
        None if is_text => match parse() {
            Ok(module) => return Ok(module),
            Err(fault) => fault,
        },
        None => anyhow!("not SPIR-V, a nirpack blob or a .nir file"),
    };
    Err(match Format::lookalike(bytes) {
        _ if is_text && (bytes.is_empty() || has_a_statement(bytes, &fault)) => fault,
        // A typing error in a .nir file matters more than a comment that mentions SPIR-V.
        Some(what) if is_text => anyhow!("{fault:#}; it looks like {what}"),
        Some(what) => anyhow!("not SPIR-V: it is {what}"),
        None => fault,
    })
}

/// Whether the parser took a statement before its `fault`, which shows that the text is a module's.
fn has_a_statement(text: &[u8], fault: &anyhow::Error) -> bool {
    let place = fault.downcast_ref().and_then(nirpack::Error::line_column);
    let lines = text.split(|&byte| byte == b'\n');
    let mut earlier = lines.take(place.map_or(0, |(line, _)| line - 1));
    // The other lines are empty, or comments.
    earlier.any(|line| line.first().is_some_and(u8::is_ascii_lowercase))
}

/// The blob of what [`to_module`] reads. SPIR-V stays the same words unless it is stripped.
pub fn to_blob(path: &Path, bytes: &[u8], strip: Option<Strip>) -> Result<Vec<u8>> {
    Ok(match (Format::detect(bytes), strip) {
        (Some(Format::Spirv), Some(strip)) => nirpack::spirv::to_stripped_blob_with(bytes, strip)?,
        (Some(Format::Spirv), None) => nirpack::spirv::to_blob(bytes)?,
        (Some(Format::Blob), None) if nirpack::Loader::new().spirv(bytes).is_ok() => bytes.into(),
        _ => {
            let mut module = to_module(path, bytes)?;
            if let Some(strip) = strip {
                module.strip_with(strip)?;
            }
            nirpack::encode(&module)?
        }
    })
}

/// SPIR-V as a file has it: little-endian.
pub fn to_bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| {
        extensions
            .iter()
            .any(|wanted| found.eq_ignore_ascii_case(wanted))
    })
}

pub fn parse_size(text: &str) -> Result<u64> {
    let (digits, unit) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let unit = unit.trim().to_ascii_uppercase();
    let unit = unit
        .strip_suffix("IB")
        .or(unit.strip_suffix('B'))
        .unwrap_or(&unit);
    let power = ["", "K", "M", "G", "T"]
        .iter()
        .position(|known| *known == unit);
    let size = digits
        .parse::<u64>()
        .ok()
        .zip(power)
        .and_then(|(count, power)| count.checked_mul(1 << (10 * power)));
    size.context("expected a whole number of bytes, or one with K, M, G or T")
}
