//! Writes JSON in printable ASCII, so that no string in it can steer a terminal.

use serde::Serialize;
use serde_json::ser::{PrettyFormatter, Serializer};
use std::io::{self, Write};

/// `serde_json` escapes only what JSON demands, and so leaves U+009B and U+202E.
pub fn escape(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte @ (b'\n' | b' '..=b'~')) => escaped.push(byte.into()),
            _ => escaped += &format!("\\u{unit:04x}"),
        }
    }
    escaped
}

/// A serializer that writes as it goes.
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
        self.0.write_all(escape(json).as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
