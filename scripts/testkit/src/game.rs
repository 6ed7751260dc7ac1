//! The programs of one game. `suite!` takes the names of these methods.

use crate::{Edition, Program, build, report};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The game whose harness is being compiled.
#[macro_export]
macro_rules! game {
    () => {
        $crate::Game {
            name: env!("CARGO_PKG_NAME"),
            folder: env!("CARGO_MANIFEST_DIR"),
            temporary: env!("CARGO_TARGET_TMPDIR"),
        }
    };
}

pub struct Game {
    /// The package's name, which is also the tiny edition's.
    pub name: &'static str,
    pub folder: &'static str,
    /// A folder for what is built, which outlives a run.
    pub temporary: &'static str,
}

impl Game {
    pub fn tiny(&self) -> Program {
        entry(Edition::Tiny).unwrap_or_else(|| self.released(Edition::Tiny, self.name))
    }

    /// It sees a colour terminal in UTF-8, and never the user's own best score.
    pub fn full(&self) -> Program {
        self.released(Edition::Full, &self.name.replace("-tiny", "-full"))
            .variable("XDG_STATE_HOME", Some(self.place("state")))
            .variable("TERM", Some("xterm-256color"))
            .variable("LANG", Some("C.UTF-8"))
            .variable("LC_ALL", None::<&str>)
            .variable("LC_CTYPE", None::<&str>)
            .variable("NO_COLOR", None::<&str>)
    }

    pub fn tuned(&self) -> Program {
        let flags = self.read("src/flags");
        let build = || build::release(self.folder, self.name, &self.place("tuned"), &flags);
        Program::new(Edition::Tiny, build::once("tuned", build))
    }

    pub fn sig(&self) -> Program {
        entry(Edition::Sig).unwrap_or_else(|| self.alone(&["rustc"], "sig.rs"))
    }

    pub fn plain(&self) -> Program {
        self.alone(&["rustc", "--edition=2024"], "plain.rs")
    }

    pub fn twin_gcc(&self) -> Program {
        self.twin("gcc", &["gcc", "-Oz"])
    }

    pub fn twin_clang(&self) -> Program {
        self.twin("clang", &["clang-22", "-Oz"])
    }

    pub fn twin_tuned(&self) -> Program {
        self.twin("tuned", &[])
    }

    pub fn twin_glibc(&self) -> Program {
        self.alone(&["gcc", "-w", "-std=gnu89"], "c/sig.c")
    }

    pub fn twin_musl(&self) -> Program {
        self.alone(&["musl-gcc", "-w", "-std=gnu89"], "c/sig.c")
    }

    pub fn qemu(&self) -> Program {
        self.tiny().emulated()
    }

    pub fn full_qemu(&self) -> Program {
        self.full().emulated()
    }

    pub fn gvisor(&self) -> Program {
        self.tiny().sandboxed()
    }

    /// The text of one of the game's files.
    pub fn read(&self, file: &str) -> String {
        std::fs::read_to_string(self.path(file)).expect(file)
    }

    pub(crate) fn path(&self, file: &str) -> PathBuf {
        Path::new(self.folder).join(file)
    }

    fn place(&self, name: &str) -> PathBuf {
        Path::new(self.temporary).join(name)
    }

    /// The release executable, or its namesake in `GAMES_DIR`, started through
    /// the command in `GAMES_RUNNER` if there is one.
    fn released(&self, edition: Edition, name: &str) -> Program {
        let path = match env::var_os("GAMES_DIR") {
            Some(folder) => Path::new(&folder).join(format!("{name}{}", env::consts::EXE_SUFFIX)),
            None => {
                build::once(name, || build::release(self.folder, name, &self.place("games"), ""))
            }
        };
        let runner = env::var("GAMES_RUNNER").unwrap_or_default();
        Program::new(edition, path).through(&Vec::from_iter(runner.split_whitespace()))
    }

    /// One source file that plays by the signature's rules, built by `compiler` alone.
    pub(crate) fn alone(&self, compiler: &[&str], source: &str) -> Program {
        let name = format!("{}-{}", compiler[0], source.replace(['/', '.'], "-"));
        self.compiled(Edition::Sig, &name, |output| {
            let mut command = Command::new(compiler[0]);
            command.args(&compiler[1..]).arg(self.path(source)).arg("-o").arg(output);
            command
        })
    }

    /// `c/tiny.c`, built by `compiler`, or without one as `c/flags` says.
    fn twin(&self, class: &str, compiler: &[&str]) -> Program {
        self.compiled(Edition::Tiny, &format!("twin-{class}"), |output| {
            let mut command = Command::new("sh");
            command.arg(self.path("../scripts/runtime/c/build.sh"));
            command.arg(self.path("c/tiny.c")).arg(output).args(compiler);
            command
        })
    }

    fn compiled(
        &self,
        edition: Edition,
        name: &str,
        how: impl FnOnce(&Path) -> Command,
    ) -> Program {
        let path = self.place(&format!("{}-{name}", self.name));
        Program::new(edition, build::once(name, || build::file(path, how)))
    }
}

/// An entry for `shave.sh` stands in for our own program.
fn entry(edition: Edition) -> Option<Program> {
    report::entry().map(|path| Program::new(edition, path))
}
