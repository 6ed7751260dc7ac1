//! An executable under test, and how to start it.

use crate::{Outcome, Running};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::PathBuf;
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

    /// A 16-bit field of the file's header, if that is ELF.
    fn elf_field(&self, offset: usize) -> Option<u16> {
        let mut header: [u8; 64] = [0; 64];
        let mut file = File::open(&self.path).expect("the executable");
        file.read_exact(&mut header).expect("a header");
        let field = u16::from_le_bytes([header[offset], header[offset + 1]]);
        header.starts_with(b"\x7fELF").then_some(field)
    }

    /// The processor of a Linux executable, as qemu names it.
    pub fn processor(&self) -> Option<&'static str> {
        const E_MACHINE: usize = 18;
        match self.elf_field(E_MACHINE)? {
            62 => Some("x86_64"),
            183 => Some("aarch64"),
            _ => None,
        }
    }

    /// Whether it is on the bare back end. With `std`, a file has many more segments.
    pub fn is_bare(&self) -> bool {
        const E_PHNUM: usize = 56;
        self.elf_field(E_PHNUM).is_some_and(|segments| segments <= 2)
    }

    /// The same program under qemu.
    pub fn emulated(&self) -> Self {
        self.through(&[&format!("qemu-{}", self.processor().expect("a Linux executable"))])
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

    /// Runs it on the whole of `input`; it must exit with status 0.
    pub fn play(&self, input: impl AsRef<[u8]>) -> Outcome {
        let running = self.start();
        running.send(input);
        running.finish().succeeded()
    }
}
