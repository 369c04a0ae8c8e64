//! JSON in and out. The library says what is in it.

use crate::files;
use anyhow::{Result, anyhow, ensure};
use nirpack::reflect::Device;
use serde::Serialize;
use serde_json::ser::{PrettyFormatter, Serializer};
use std::io::{self, Write};
use std::path::Path;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub fn load_device(path: &Path) -> Result<Device> {
    let bytes = files::read(path)?;
    // Every other byte of JSON in UTF-16 is zero.
    ensure!(
        !bytes.contains(&0),
        "{}: it is in UTF-16 or another wide encoding; save it as UTF-8",
        files::shown(path)
    );
    let parsed = serde_json::from_slice(bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes));
    // The message quotes an unknown key as it is.
    parsed.map_err(|error| {
        anyhow!(
            "{}: {}",
            files::shown(path),
            files::escape(&error.to_string())
        )
    })
}

/// A serializer that writes as it goes, in printable ASCII.
pub fn serializer<W: Write>(out: W) -> Serializer<impl Write, PrettyFormatter<'static>> {
    Serializer::pretty(Ascii(out))
}

pub fn write(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serializer(&mut *out))?;
    writeln!(out)
}

struct Ascii<W>(W);

impl<W: Write> Write for Ascii<W> {
    /// `serde_json` never splits a character between two writes.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let json = str::from_utf8(bytes).map_err(io::Error::other)?;
        self.0.write_all(files::escape_json(json).as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
