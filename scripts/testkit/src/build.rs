//! Running a compiler, once for all the tests that want its program.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

/// A program's path, or why it was not built.
type Built = Result<PathBuf, String>;

/// The standard output of a command that must succeed, or else its complaints.
pub fn output(command: &mut Command) -> Result<String, String> {
    let output = command.output().map_err(|error| format!("{command:?} cannot start: {error}"))?;
    if !output.status.success() {
        return Err(format!("{command:?} failed:\n{}", String::from_utf8_lossy(&output.stderr)));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// What `build` gave the first time that `name` was asked for.
pub fn once(name: &str, build: impl FnOnce() -> Built) -> PathBuf {
    static BUILT: Mutex<BTreeMap<String, Built>> = Mutex::new(BTreeMap::new());
    let built = BUILT.lock().expect("a lock").entry(name.into()).or_insert_with(build).clone();
    built.unwrap_or_else(|complaints| panic!("{complaints}"))
}

/// Builds `path` with the command that `compiler` gives for an output file.
pub fn file(path: PathBuf, compiler: impl FnOnce(&Path) -> Command) -> Built {
    // Some test runners start one process a test, so each builds apart and renames.
    let apart = path.with_extension(std::process::id().to_string());
    std::fs::create_dir_all(&apart).expect("a build folder");
    let built = output(&mut compiler(&apart.join("program")))
        .map(|_| std::fs::rename(apart.join("program"), &path).expect("a rename"));
    std::fs::remove_dir_all(apart).expect("the build folder");
    built.map(|()| path)
}

/// Has Cargo build the release executable `name` of the package in `folder`, under
/// `target`, with more `flags` for rustc.
pub fn release(folder: &str, name: &str, target: &Path, flags: &str) -> Built {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["rustc", "--release", "--features=full", "--bin", name]).current_dir(folder);
    cargo.args(["--message-format=json-render-diagnostics", "--target-dir"]).arg(target);
    let messages = output(cargo.arg("--").args(flags.split_whitespace()))?;
    let path =
        messages.rsplit_once(r#""executable":""#).and_then(|(_, rest)| rest.split_once("\","));
    // Of JSON's escapes, a path is only likely to have this one, on Windows.
    Ok(path.ok_or("Cargo named no executable")?.0.replace(r"\\", r"\").into())
}
