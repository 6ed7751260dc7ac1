//! Other people's files, from the folders that `ORIGINALS` and `CASES` name.

use crate::{Edition, Program, Scratch, skipped};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The folder that a variable names. Tests run in their crate's folder, so a
/// relative one is taken from the workspace's root.
fn folder(variable: &str) -> Option<PathBuf> {
    let value: OsString =
        std::env::var_os(variable).filter(|value: &OsString| !value.is_empty())?;
    Some(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(value))
}

/// Builds `name`, with the C in `extra` linked in, inside `scratch`.
pub fn compile(name: &str, extra: &str, scratch: &Scratch) -> Option<Program> {
    let Some(folder) = folder("ORIGINALS") else {
        skipped("ORIGINALS does not name the folder of the C originals");
        return None;
    };
    let (added, built): (PathBuf, PathBuf) = (scratch.0.join("extra.c"), scratch.0.join("game"));
    std::fs::write(&added, extra).expect("a scratch file");
    // Othello reads one past its array, which is harmless only at -O0.
    let mut gcc: Command = Command::new("gcc");
    gcc.args(["-w", "-std=gnu89", "-O0", "-o"]).arg(&built);
    gcc.arg(folder.join(name)).arg(&added);
    assert!(gcc.status().expect("gcc runs").success(), "{gcc:?} failed");
    Some(Program::new(Edition::Original, built))
}

/// The lines of a file of known results, without its comments.
pub fn cases(name: &str) -> Option<Vec<String>> {
    let Some(folder) = folder("CASES") else {
        skipped("CASES does not name the folder of known results");
        return None;
    };
    let text: String = std::fs::read_to_string(folder.join(name)).expect(name);
    let is_case = |line: &&str| -> bool { !line.is_empty() && !line.starts_with('#') };
    Some(text.lines().filter(is_case).map(String::from).collect())
}
