//! The programs of one game.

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

    pub fn plain(&self) -> Program {
        self.alone(&["rustc", "--edition=2024"], "plain.rs")
    }

    /// The program that `suite!` knows by this name.
    pub fn program(&self, name: &str) -> Program {
        let qemu = format!("qemu-{}", env::consts::ARCH);
        match name {
            "tiny" => self.tiny(),
            "full" => self.full(),
            "plain" => self.plain(),
            "sig" => entry(Edition::Sig).unwrap_or_else(|| self.alone(&["rustc"], "sig.rs")),
            "tuned" => self.cargo(Edition::Tiny, self.name, "tuned", &self.read("src/flags")),
            "twin_gcc" => self.twin(name, &["gcc", "-Oz"]),
            "twin_clang" => self.twin(name, &["clang-22", "-Oz"]),
            "twin_tuned" => self.twin(name, &[]),
            "twin_glibc" => self.alone(&["gcc", "-w", "-std=gnu89"], "c/sig.c"),
            "twin_musl" => self.alone(&["musl-gcc", "-w", "-std=gnu89"], "c/sig.c"),
            "qemu" => self.tiny().through(&[&qemu]),
            "full_qemu" => self.full().through(&[&qemu]),
            "gvisor" => self.tiny().sandboxed(),
            _ => panic!("there is no program called {name}"),
        }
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
        let file = format!("{name}{}", env::consts::EXE_SUFFIX);
        let program = match env::var_os("GAMES_DIR") {
            Some(folder) => Program::new(edition, Path::new(&folder).join(file)),
            None => self.cargo(edition, name, "games", ""),
        };
        let runner = env::var("GAMES_RUNNER").unwrap_or_default();
        program.through(&Vec::from_iter(runner.split_whitespace()))
    }

    /// The executable `name`, built in a `target` folder with more `flags` for rustc.
    fn cargo(&self, edition: Edition, name: &str, target: &str, flags: &str) -> Program {
        let build = || build::release(self.folder, name, &self.place(target), flags);
        Program::new(edition, build::once(&format!("{target}/{name}"), build))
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
    fn twin(&self, name: &str, compiler: &[&str]) -> Program {
        self.compiled(Edition::Tiny, name, |output| {
            let mut command = Command::new("sh");
            command.arg(self.path("../scripts/runtime/c/build.sh"));
            command.arg(self.path("c/tiny.c")).arg(output).args(compiler);
            command
        })
    }

    fn compiled(&self, edition: Edition, name: &str, how: impl Fn(&Path) -> Command) -> Program {
        let path = self.place(&format!("{}-{name}", self.name));
        Program::new(edition, build::once(name, || build::file(path, how)))
    }
}

/// An entry for `shave.sh` stands in for our own program.
fn entry(edition: Edition) -> Option<Program> {
    report::entry().map(|path| Program::new(edition, path))
}
