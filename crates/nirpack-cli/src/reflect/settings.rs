//! `--set`: values for specialization constants.

use anyhow::{Context, Result, bail};
use nirpack::Module;
use nirpack::ir::Scalar;
use std::collections::BTreeSet;

#[derive(clap::Args)]
pub struct Settings {
    /// Give the specialization constant with this id a value: a number, true or false; it may be repeated
    #[arg(long, value_name = "ID=VALUE", value_parser = setting)]
    set: Vec<(u32, Scalar)>,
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
    /// One shader of several need not have every id, as in a pipeline. `applied` gains those it has.
    pub fn apply(
        &self,
        module: &mut Module,
        is_alone: bool,
        applied: &mut BTreeSet<u32>,
    ) -> nirpack::Result<()> {
        if self.set.is_empty() {
            return Ok(());
        }
        let ids: BTreeSet<u32> = module
            .globals()
            .filter_map(|value| module.data(value).spec_id())
            .collect();
        let mut values = self.set.clone();
        values.retain(|(id, _)| is_alone || ids.contains(id));
        applied.extend(ids);
        module.specialize(&values)
    }

    pub fn check_applied(&self, is_alone: bool, applied: &BTreeSet<u32>) -> Result<()> {
        match self
            .set
            .iter()
            .find(|(id, _)| !is_alone && !applied.contains(id))
        {
            Some((id, _)) => bail!("no shader has a specialization constant with the id {id}"),
            None => Ok(()),
        }
    }
}
