//! Building a game's twins in C.

use crate::{Edition, Program, skipped};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::OnceLock;

/// What `build.sh` exits with when its compiler is missing.
const NOT_INSTALLED: i32 = 127;

/// Builds `c/NAME` of the game in the folder `game`; none without the compiler.
fn compile(game: &str, name: &str, temporary: &str) -> Option<PathBuf> {
    let game: &Path = Path::new(game);
    let source: PathBuf = game.join("c").join(name);
    let stem: String = format!("{}-{name}-twin", game.file_name().expect("a name").display());
    let path: PathBuf = Path::new(temporary).join(&stem);
    // Some test runners start one process a test, so each builds apart and renames.
    let apart: PathBuf = Path::new(temporary).join(format!("{stem}-{}", std::process::id()));
    let result: io::Result<Output> = if name == "sig.c" {
        Command::new("gcc").args(["-w", "-std=gnu89"]).arg(source).arg("-o").arg(&apart).output()
    } else {
        let script: PathBuf = game.join("../scripts/runtime/c/build.sh");
        Command::new("sh").arg(script).arg(source).arg(&apart).output()
    };
    let output: Output = match result {
        Err(error) if error.kind() == ErrorKind::NotFound => return None,
        Ok(output) if output.status.code() == Some(NOT_INSTALLED) => return None,
        other => other.expect("the compiler runs"),
    };
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    std::fs::rename(apart, &path).expect("a rename");
    Some(path)
}

/// The twin of the tiny edition or of the signature, built once under `temporary`.
pub fn built(edition: Edition, game: &str, temporary: &str) -> Option<Program> {
    static PATHS: [OnceLock<Option<PathBuf>>; 2] = [const { OnceLock::new() }; 2];
    if !cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        skipped("the twins are for x86-64 Linux");
        return None;
    }
    let (place, name): (usize, &str) =
        if edition == Edition::Sig { (0, "sig.c") } else { (1, "tiny.c") };
    let path: &Option<PathBuf> = PATHS[place].get_or_init(|| compile(game, name, temporary));
    if path.is_none() {
        skipped(&format!("the compiler for {name} is missing"));
    }
    Some(Program::new(edition, path.as_ref()?))
}
