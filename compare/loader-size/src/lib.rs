//! All that the two programs share, so that the difference in their sizes is the loader.

use std::error::Error;
use std::process::ExitCode;
use std::{env, fs};

pub type Outcome = Result<(), Box<dyn Error>>;

/// Gives `work` the file that the first argument names. Errors are printed, so their messages count.
pub fn with_file(work: impl FnOnce(&[u8]) -> Outcome) -> ExitCode {
    let file = fs::read(env::args_os().nth(1).unwrap_or_default());
    match file.map_err(Into::into).and_then(|bytes| work(&bytes)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
