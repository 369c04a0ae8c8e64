//! Writes JSON as it goes. A tree of values would take many times the memory of the reflection.
//!
//! Invariant: the output is printable ASCII, so no name can steer a terminal.

use serde_json::ser::{Formatter, PrettyFormatter};
use std::fmt::Display;
use std::io::{Result, Write};

pub trait Json {
    fn write(&self, writer: &mut Writer<'_>) -> Result<()>;
}

/// A key and its value.
pub type Field<'a> = (&'a str, &'a dyn Json);

pub struct Writer<'a> {
    out: &'a mut dyn Write,
    layout: PrettyFormatter<'static>,
}

impl<'a> Writer<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self {
            out,
            layout: PrettyFormatter::new(),
        }
    }

    pub fn object(&mut self, fields: &[Field<'_>]) -> Result<()> {
        self.layout.begin_object(self.out)?;
        for (index, (key, value)) in fields.iter().enumerate() {
            self.layout.begin_object_key(self.out, index == 0)?;
            write!(self.out, "\"{key}\"")?;
            self.layout.end_object_key(self.out)?;
            self.layout.begin_object_value(self.out)?;
            value.write(self)?;
            self.layout.end_object_value(self.out)?;
        }
        self.layout.end_object(self.out)
    }

    pub fn list(&mut self, items: &[impl Json]) -> Result<()> {
        self.layout.begin_array(self.out)?;
        for (index, item) in items.iter().enumerate() {
            self.layout.begin_array_value(self.out, index == 0)?;
            item.write(self)?;
            self.layout.end_array_value(self.out)?;
        }
        self.layout.end_array(self.out)
    }

    pub fn string(&mut self, text: impl Display) -> Result<()> {
        let quoted = serde_json::to_string(&text.to_string())?;
        self.out
            .write_all(crate::files::escape_json(&quoted).as_bytes())
    }

    pub fn null(&mut self) -> Result<()> {
        self.layout.write_null(self.out)
    }
}

macro_rules! plain_values {
    ($($ty:ty),*) => {$(
        impl Json for $ty {
            fn write(&self, writer: &mut Writer<'_>) -> Result<()> {
                Ok(serde_json::to_writer(&mut *writer.out, self)?)
            }
        }
    )*};
}

// An integer keeps every digit. A NaN or an infinity is `null`.
plain_values!(bool, u32, u64, usize, i64, f64);

impl<T: Json> Json for Option<T> {
    fn write(&self, writer: &mut Writer<'_>) -> Result<()> {
        match self {
            Some(value) => value.write(writer),
            None => writer.null(),
        }
    }
}

impl<T: Json> Json for Vec<T> {
    fn write(&self, writer: &mut Writer<'_>) -> Result<()> {
        writer.list(self)
    }
}
