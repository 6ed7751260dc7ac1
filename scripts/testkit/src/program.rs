//! An executable under test, and how to start it.

use crate::{Outcome, Running, Scratch};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edition {
    Tiny,
    Sig,
    Full,
}

#[derive(Clone)]
pub struct Program {
    pub edition: Edition,
    pub path: PathBuf,
    /// The words before the path: an emulator or a wrapper.
    runner: Vec<OsString>,
    arguments: Vec<OsString>,
    variables: Vec<(OsString, Option<OsString>)>,
    /// A folder of its own for the best score, which lasts as long as any copy of this.
    state: Option<Arc<Scratch>>,
}

impl Program {
    pub fn new(edition: Edition, path: impl Into<PathBuf>) -> Self {
        let (runner, arguments, variables, state) = Default::default();
        Self { edition, path: path.into(), runner, arguments, variables, state }
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        std::fs::read(&self.path).expect("the executable")
    }

    /// Whether it is on the bare back end. With `std`, a file has many more segments.
    pub fn is_bare(&self) -> bool {
        const E_PHNUM: usize = 56;
        let file = self.bytes();
        file.starts_with(b"\x7fELF") && file[E_PHNUM] <= 2
    }

    pub fn with_new_state(&self) -> Self {
        let state = Arc::new(Scratch::default());
        Self { state: Some(state.clone()), ..self.variable("XDG_STATE_HOME", Some(&state.0)) }
    }

    pub fn state(&self) -> &Path {
        &self.state.as_ref().expect("a state folder").0
    }

    pub fn seeded(&self, seed: u64) -> Self {
        self.with(&[format!("--seed={seed}")])
    }

    /// The same program in gVisor's sandbox.
    pub fn sandboxed(&self) -> Self {
        self.through(&["runsc", "--network=none", "--ignore-cgroups", "do"])
    }

    /// `usual` rounds of a test, or `few` under an emulator, which is slow to start.
    pub fn rounds<T>(&self, usual: T, few: T) -> T {
        if self.runner.is_empty() { usual } else { few }
    }

    pub fn through(&self, runner: &[&str]) -> Self {
        let mut program = self.clone();
        program.runner.splice(0..0, runner.iter().map(OsString::from));
        program
    }

    pub fn with(&self, arguments: &[impl AsRef<OsStr>]) -> Self {
        let mut program = self.clone();
        program.arguments.extend(arguments.iter().map(OsString::from));
        program
    }

    /// Sets a variable of the environment, or with `None` removes it.
    pub fn variable(&self, name: &str, value: Option<impl AsRef<OsStr>>) -> Self {
        let mut program = self.clone();
        program.variables.push((name.into(), value.as_ref().map(OsString::from)));
        program
    }

    pub fn is_sig(&self) -> bool {
        self.edition == Edition::Sig
    }

    pub fn command(&self) -> Command {
        let mut words: Vec<OsString> = self.runner.clone();
        words.push(self.path.clone().into());
        let mut command = Command::new(&words[0]);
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

    /// Runs it on the whole of `input`.
    pub fn run(&self, input: impl AsRef<[u8]>) -> Outcome {
        let running = self.start();
        running.send(input);
        running.finish()
    }

    /// The same, where it must exit with status 0.
    pub fn play(&self, input: impl AsRef<[u8]>) -> Outcome {
        self.run(input).succeeded()
    }

    /// The output for `input`, which must draw no complaint either.
    #[track_caller]
    pub fn accepts(&self, input: impl AsRef<[u8]>) -> String {
        let outcome = self.play(input);
        outcome.assert_refusals(0);
        outcome.stdout
    }
}
