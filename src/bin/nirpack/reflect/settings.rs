//! `--set`: values for specialization constants.

use anyhow::{Context, Result};
use nirpack::ir::{Scalar, Specialization};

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
    /// `None` if shaders stay as they are.
    pub fn specialization(&self) -> Option<Specialization> {
        let empty = Specialization::new().freezing_rest(self.freeze);
        let values = self.set.iter();
        (self.freeze || !self.set.is_empty())
            .then(|| values.fold(empty, |all, &(id, value)| all.with_value(id, value)))
    }
}
