//! The games and the target folder, as Cargo sees them.

use crate::failure::Result;
use crate::json::Json;
use crate::system;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const RUNTIME: &str = "scripts/runtime";
/// The machine of the contest, and of the record's rows but for those that name another.
pub const RECORDED_MACHINE: &str = "x86_64-linux";

/// Each game's name, and its title in prose. A package's name cannot start with a digit.
const GAMES: [(&str, &str); 3] =
    [("reverse", "Reverse"), ("othello", "Othello"), ("g2048", "2048")];

pub struct Game {
    pub name: String,
    pub folder: PathBuf,
}

impl Game {
    /// The package's name, and its tiny edition's.
    pub fn tiny(&self) -> String {
        format!("{}-tiny", self.name)
    }

    pub fn full(&self) -> String {
        format!("{}-full", self.name)
    }
}

pub struct Workspace {
    pub root: PathBuf,
    pub target: PathBuf,
    pub version: String,
    /// The target that runs here, such as `x86_64-unknown-linux-gnu`.
    pub host: String,
    pub games: [Game; 3],
}

/// Cargo, started in `folder`.
pub fn cargo(folder: &Path) -> Command {
    let mut command = Command::new("cargo");
    command.current_dir(folder);
    // A relative folder is meant from where the user stands.
    for variable in ["CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR"] {
        match std::env::var_os(variable).map(std::path::absolute) {
            Some(Ok(path)) => command.env(variable, path),
            _ => command.env_remove(variable),
        };
    }
    command
}

pub fn metadata(folder: &Path) -> Result<Json> {
    let text = system::output(cargo(folder).args(["metadata", "--no-deps", "--format-version=1"]))?;
    Ok(Json::parse(&text))
}

impl Workspace {
    pub fn open(root: &Path) -> Result<Self> {
        let metadata = metadata(root)?;
        let version = metadata["packages"].items()[0]["version"].text().into();
        let games = GAMES
            .map(|(name, _)| Game { name: name.into(), folder: root.join(format!("{name}-tiny")) });
        let target: PathBuf = metadata["target_directory"].text().into();
        let host = system::output(rustc(root).arg("--print=host-tuple"))?.trim().into();
        Ok(Self { root: root.into(), target, version, host, games })
    }

    /// The game that `reverse`, `reverse-tiny/`, `reverse-full` or `2048` means.
    pub fn game(&self, word: &str) -> Result<&Game> {
        let name = word.trim_start_matches("./").trim_end_matches('/');
        let name = name.strip_suffix("-tiny").or(name.strip_suffix("-full")).unwrap_or(name);
        let is_meant =
            |game: &&Game| game.name == name || title(&game.name).eq_ignore_ascii_case(name);
        let unknown = format!("there is no game called {word}; name one of: reverse othello g2048");
        Ok(self.games.iter().find(is_meant).ok_or(unknown)?)
    }
}

pub fn title(name: &str) -> String {
    GAMES.iter().find(|game| game.0 == name).map_or(name, |game| game.1).into()
}

/// The processor and the system, as in `x86_64-linux`, of a target or of a `compiler` column.
pub fn machine(text: &str) -> String {
    let target =
        text.split(", ").find(|part| part.contains('-') && !part.contains(' ')).unwrap_or("");
    let parts: Vec<&str> = target.split('-').collect();
    let system = parts.get(2).or(parts.last()).unwrap_or(&"");
    format!("{}-{system}", parts[0])
}

/// rustup picks the compiler by the folder.
pub fn rustc(folder: &Path) -> Command {
    let mut command = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    command.current_dir(folder);
    command
}

/// A distribution may build the same Rust on another LLVM, which makes other bytes.
pub fn rustc_version(folder: &Path) -> Result<String> {
    let said = system::output(rustc(folder).arg("-vV"))?;
    let field = |name: &str| said.lines().find_map(|line| line.strip_prefix(name)).unwrap_or("");
    Ok(format!("rustc {}, LLVM {}", field("release: "), field("LLVM version: ")))
}

#[test]
fn a_machine_is_a_processor_and_a_system() {
    assert_eq!(machine("x86_64-unknown-linux-musl"), "x86_64-linux");
    assert_eq!(machine("aarch64-apple-darwin"), "aarch64-darwin");
    let column = "rustc 1.96.0-nightly, LLVM 22, aarch64-unknown-linux-gnu, -g";
    assert_eq!(machine(column), "aarch64-linux");
}
