//! The programs of one game. `suite!` takes the names of these methods, so one
//! more method is one more program to test.

use crate::{Edition, Program, cargo, signature, twins};
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// The game whose harness is being compiled.
#[macro_export]
macro_rules! game {
    () => {
        $crate::Game::new(
            env!("CARGO_PKG_NAME"),
            env!("CARGO_MANIFEST_DIR"),
            env!("CARGO_TARGET_TMPDIR"),
        )
    };
}

pub struct Game {
    /// The package's name, which is also the tiny edition's.
    pub name: &'static str,
    pub folder: &'static str,
    /// A folder for what is built, which outlives a run.
    pub temporary: &'static str,
    built: OnceLock<Result<Vec<PathBuf>, String>>,
}

impl Game {
    pub const fn new(name: &'static str, folder: &'static str, temporary: &'static str) -> Self {
        Self { name, folder, temporary, built: OnceLock::new() }
    }

    /// The release executable, or its namesake in `GAMES_DIR`, started through
    /// the command in `GAMES_RUNNER` if there is one.
    fn executable(&self, edition: Edition, name: &str) -> Program {
        let name: String = format!("{name}{}", env::consts::EXE_SUFFIX);
        let path: PathBuf = env::var_os("GAMES_DIR").map_or_else(
            || self.released(&name),
            |folder: OsString| Path::new(&folder).join(&name),
        );
        let runner: String = env::var("GAMES_RUNNER").unwrap_or_default();
        Program::new(edition, path).through(&runner.split_whitespace().collect::<Vec<&str>>())
    }

    fn released(&self, name: &str) -> PathBuf {
        let target: PathBuf = Path::new(self.temporary).join("games");
        match self.built.get_or_init(|| cargo::build(self.folder, &target)) {
            Ok(files) => files.iter().find(|file: &&PathBuf| file.ends_with(name)),
            Err(messages) => panic!("{} does not build:\n{messages}", self.name),
        }
        .expect(name)
        .clone()
    }

    pub fn tiny(&self) -> Program {
        self.executable(Edition::Tiny, self.name)
    }

    /// It sees a colour terminal, and never the user's own best score.
    pub fn full(&self) -> Program {
        self.executable(Edition::Full, &self.name.replace("-tiny", "-full"))
            .variable("XDG_STATE_HOME", Some(Path::new(self.temporary).join("state")))
            .variable("TERM", Some("xterm-256color"))
            .variable("NO_COLOR", None::<&str>)
    }

    pub fn sig(&self) -> Program {
        signature::built(self.folder, self.temporary)
    }

    pub fn twin(&self) -> Option<Program> {
        twins::built(Edition::Tiny, self.folder, self.temporary)
    }

    pub fn sig_twin(&self) -> Option<Program> {
        twins::built(Edition::Sig, self.folder, self.temporary)
    }

    pub fn qemu(&self) -> Option<Program> {
        self.tiny().emulated()
    }

    pub fn gvisor(&self) -> Option<Program> {
        self.tiny().sandboxed()
    }

    pub fn full_qemu(&self) -> Option<Program> {
        self.full().emulated()
    }
}
