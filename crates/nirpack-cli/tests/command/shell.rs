//! Running the command.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

use crate::common::{files, folder, sample};

/// A folder to run commands in.
pub struct Shell(TempDir);

impl Shell {
    pub fn new() -> Self {
        let shell = Self(folder());
        shell.write("in/a.spv", &sample("tiny.spv"));
        shell.write("in/post/b.spv", &sample("lighting.spv"));
        shell
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: &[u8]) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// The regular files below a folder, by their paths there.
    pub fn files(&self, name: &str) -> Vec<String> {
        let folder = self.path(name);
        let relative = |path: PathBuf| path.strip_prefix(&folder).unwrap().display().to_string();
        let names = files(&folder).into_iter().map(relative);
        names.map(|name| name.replace('\\', "/")).collect()
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_nirpack"));
        command.args(line.split(' ')).current_dir(&self.0);
        command
    }

    pub fn run(&self, line: &str, status: i32) -> Output {
        let output = self.command(line).output().unwrap();
        assert_eq!(
            output.status.code(),
            Some(status),
            "{line}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        output
    }

    pub fn out(&self, line: &str) -> Vec<u8> {
        self.run(line, 0).stdout
    }

    pub fn json(&self, line: &str) -> Value {
        serde_json::from_slice(&self.out(line)).unwrap()
    }

    #[track_caller]
    pub fn says(&self, line: &str, status: i32, expected: &str) {
        let said = String::from_utf8(self.run(line, status).stderr).unwrap();
        assert!(said.contains(expected), "{line}: {said}");
    }
}
