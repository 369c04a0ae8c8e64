//! `print`.

#[derive(clap::Args)]
pub struct PrintArgs {}

pub fn print(_: &PrintArgs) -> anyhow::Result<std::process::ExitCode> {
    anyhow::bail!("not written yet")
}

#[derive(clap::Args)]
pub struct DiffArgs {}

pub fn diff(_: &DiffArgs) -> anyhow::Result<std::process::ExitCode> {
    anyhow::bail!("not written yet")
}
