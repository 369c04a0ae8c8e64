//! `--set`: values for specialization constants.

use crate::files;
use anyhow::{Context, Result};
use nirpack::ir::Scalar;
use nirpack::passes::{Specialization, Taken};
use nirpack::{Format, Loader, Module, spirv};
use std::borrow::Cow;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

#[derive(clap::Args)]
pub struct Settings {
    /// Give a number, true or false to each specialization constant with this id that can hold it; it may be repeated
    #[arg(long, value_name = "ID=VALUE", value_parser = setting)]
    set: Vec<(u32, Scalar)>,
    /// Give the specialization constants that are not set their defaults
    #[arg(long)]
    freeze: bool,
}

fn setting(text: &str) -> Result<(u32, Scalar)> {
    let (id, value) = text
        .split_once('=')
        .context("it must be ID=VALUE, such as 0=64")?;
    let (id, value) = (
        id.trim().parse().context("the id must be a number")?,
        value.trim(),
    );
    let hexadecimal = || u64::from_str_radix(value.strip_prefix("0x")?, 16).ok();
    let scalar = (value.parse().ok().map(Scalar::Bool))
        .or_else(|| value.parse().ok().or_else(hexadecimal).map(Scalar::Uint))
        .or_else(|| value.parse().ok().map(Scalar::Int))
        .or_else(|| value.parse().ok().map(Scalar::Float));
    Ok((
        id,
        scalar.context("the value must be a number, true or false")?,
    ))
}

impl Settings {
    /// `is_alone` says that there is one shader, which must then take every value.
    pub fn specializer(&self, is_alone: bool) -> Specializer {
        let empty = Specialization::new().freezing_rest(self.freeze);
        let values = self.set.iter();
        Specializer {
            values: (self.freeze || !self.set.is_empty())
                .then(|| values.fold(empty, |all, &(id, value)| all.with_value(id, value))),
            taken: Mutex::default(),
            is_alone,
        }
    }
}

/// Gives shaders the values, and notes which of those each took.
pub struct Specializer {
    values: Option<Specialization>,
    taken: Mutex<Vec<Taken>>,
    is_alone: bool,
}

impl Specializer {
    pub fn has_values(&self) -> bool {
        self.values.is_some()
    }

    /// Specializes a file's bytes. SPIR-V stays SPIR-V, and IR stays IR. A shader that has none of the
    /// constants keeps its bytes.
    pub fn apply<'a>(&self, path: &Path, bytes: &'a [u8]) -> Result<Cow<'a, [u8]>> {
        if !self.has_values() {
            return Ok(bytes.into());
        }
        let mut module = files::to_module(path, bytes)?;
        let before = module.clone();
        self.apply_to(&mut module)?;
        Ok(if module == before {
            bytes.into()
        } else if Format::detect(bytes) == Some(Format::Spirv) || Loader::new().spirv(bytes).is_ok()
        {
            files::to_bytes(&spirv::export(&module)?).into()
        } else {
            nirpack::encode(&module)?.into()
        })
    }

    pub fn apply_to(&self, module: &mut Module) -> Result<()> {
        if let Some(values) = &self.values {
            let taken = [module.specialize_with(values)?];
            if self.is_alone {
                values.check_taken(&taken)?;
            }
            (self.taken.lock().unwrap_or_else(PoisonError::into_inner)).extend(taken);
        }
        Ok(())
    }

    /// Checks that some shader took each value. Skip it if a shader failed, since that may be the one.
    pub fn check_taken(self) -> Result<()> {
        let taken = self
            .taken
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner);
        Ok(self
            .values
            .map_or(Ok(()), |values| values.check_taken(&taken))?)
    }
}
