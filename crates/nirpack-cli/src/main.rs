//! The `nirpack` command: arguments and output. The work is the library's.

mod archive;
mod batch;
mod cache;
mod convert;
mod diff;
mod files;
mod find;
mod inputs;
#[cfg(unix)]
mod interrupt;
mod json;
mod list_file;
mod output;
mod print;
mod reflect;
mod settings;
mod stats;
mod stripping;
mod validate;

use clap::{CommandFactory, Parser, Subcommand};
use std::io::{self, Write};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  nirpack pack shader.spv -o shader.nirp
  nirpack pack shaders/ -o packed/ --strip --zstd
  nirpack unpack shader.nirp -o shader.spv
  nirpack print shader.nirp
  nirpack reflect shader.nirp --json
  nirpack archive create shaders/ -o shaders.nira --strip

Where a command takes several inputs, @FILE stands for those that FILE lists, one on each line.

Exit status: 0 on success, 1 if any input failed, 2 for wrong arguments.
`diff` exits as diff(1) does.";

/// Packs SPIR-V shaders into small, checked blobs, and gives the same words back.
#[derive(Parser)]
#[command(name = "nirpack", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Pack(convert::PackArgs),
    Unpack(convert::UnpackArgs),
    Record(convert::RecordArgs),
    Stats(stats::Args),
    Print(print::PrintArgs),
    Diff(diff::Args),
    Validate(validate::Args),
    Reflect(reflect::Args),
    Archive(archive::Args),
    Cache(cache::Args),
    /// Write a completion script for a shell
    #[command(after_help = "Example:\n  source <(nirpack completions bash)")]
    Completions {
        /// The shell that will read the script
        shell: clap_complete::Shell,
    },
}

fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Pack(args) => convert::pack(&args),
        Command::Unpack(args) => convert::unpack(&args),
        Command::Record(args) => convert::record(&args),
        Command::Stats(args) => stats::run(&args),
        Command::Print(args) => print::print(&args),
        Command::Diff(args) => diff::run(&args),
        Command::Validate(args) => validate::run(&args),
        Command::Reflect(args) => reflect::run(&args),
        Command::Archive(args) => archive::run(&args),
        Command::Cache(args) => cache::run(&args),
        Command::Completions { shell } => {
            // The generator panics when a write fails, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "nirpack", &mut script);
            io::stdout().write_all(&script)?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

fn main() -> ExitCode {
    #[cfg(unix)]
    interrupt::watch();
    run(Cli::parse().command).unwrap_or_else(|error| {
        if files::is_closed_pipe(&error) {
            return ExitCode::SUCCESS;
        }
        files::report(&error);
        ExitCode::FAILURE
    })
}
