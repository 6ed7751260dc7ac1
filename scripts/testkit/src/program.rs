//! An executable under test, and how to start it.

use crate::{Outcome, Running, skipped};
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edition {
    Tiny,
    Sig,
    Full,
    Original,
}

#[derive(Clone)]
pub struct Program {
    pub edition: Edition,
    pub path: PathBuf,
    /// The words before the path: an emulator or a wrapper.
    runner: Vec<OsString>,
    arguments: Vec<OsString>,
    variables: Vec<(OsString, Option<OsString>)>,
}

impl Program {
    pub fn new(edition: Edition, path: impl Into<PathBuf>) -> Self {
        Self {
            edition,
            path: path.into(),
            runner: Vec::new(),
            arguments: Vec::new(),
            variables: Vec::new(),
        }
    }

    /// The executable that Cargo built, or its namesake in `GAMES_DIR`,
    /// started through the command in `GAMES_RUNNER` if there is one.
    pub fn built(edition: Edition, path: &str) -> Self {
        let name: &OsStr = Path::new(path).file_name().expect("a file name");
        let path: PathBuf = env::var_os("GAMES_DIR")
            .map_or(path.into(), |folder: OsString| Path::new(&folder).join(name));
        let runner: String = env::var("GAMES_RUNNER").unwrap_or_default();
        Self::new(edition, path).through(&runner.split_whitespace().collect::<Vec<&str>>())
    }

    /// The same program under `qemu-x86_64`, where that is installed.
    pub fn emulated(self) -> Option<Self> {
        let installed: bool = Command::new("qemu-x86_64").arg("-version").output().is_ok();
        if installed && cfg!(target_arch = "x86_64") && self.runner.is_empty() {
            return Some(self.through(&["qemu-x86_64"]));
        }
        skipped("it needs qemu-x86_64 and an x86-64 build");
        None
    }

    pub fn through(&self, runner: &[&str]) -> Self {
        let mut program: Self = self.clone();
        program.runner.splice(0..0, runner.iter().map(OsString::from));
        program
    }

    pub fn with(&self, arguments: &[impl AsRef<OsStr>]) -> Self {
        let mut program: Self = self.clone();
        program.arguments.extend(arguments.iter().map(OsString::from));
        program
    }

    /// Sets a variable of the environment, or with `None` removes it.
    pub fn variable(&self, name: &str, value: Option<impl AsRef<OsStr>>) -> Self {
        let mut program: Self = self.clone();
        program.variables.push((name.into(), value.as_ref().map(OsString::from)));
        program
    }

    pub fn is_sig(&self) -> bool {
        self.edition == Edition::Sig
    }

    pub fn command(&self) -> Command {
        let mut words: Vec<OsString> = self.runner.clone();
        words.push(self.path.clone().into());
        let mut command: Command = Command::new(&words[0]);
        command.args(&words[1..]).args(&self.arguments);
        for (name, value) in &self.variables {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command
    }

    pub fn start(&self) -> Running {
        Running::piped(self.command())
    }

    /// Runs it on the whole of `input`; it must exit with status 0.
    pub fn play(&self, input: impl AsRef<[u8]>) -> Outcome {
        let running: Running = self.start();
        running.send(input);
        running.finish().succeeded()
    }
}
