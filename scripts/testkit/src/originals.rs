//! Other people's files, from the folders that `ORIGINALS` and `CASES` name.

use crate::{Edition, Program, Scratch, build};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The folder that a variable names. Tests run in their crate's folder, so a
/// relative one is taken from the workspace's root.
pub fn folder(variable: &str) -> PathBuf {
    let value = std::env::var_os(variable).unwrap_or_default();
    assert!(!value.is_empty(), "this test needs {variable}: see scripts/README.md");
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(value)
}

/// Builds `name`, with the C in `extra` linked in, inside `scratch`.
pub fn compile(name: &str, extra: &str, scratch: &Scratch) -> Program {
    let (added, built) = (scratch.0.join("extra.c"), scratch.0.join("game"));
    std::fs::write(&added, extra).expect("a scratch file");
    // Othello reads one past its array, which is harmless only at -O0.
    let mut gcc = Command::new("gcc");
    gcc.args(["-w", "-std=gnu89", "-O0", "-o"]).arg(&built);
    build::output(gcc.arg(folder("ORIGINALS").join(name)).arg(&added)).expect("the original");
    Program::new(Edition::Sig, built)
}

/// The lines of a file of known results, without its comments.
pub fn cases(name: &str) -> Vec<String> {
    let text = std::fs::read_to_string(folder("CASES").join(name)).expect(name);
    let cases = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    cases.map(String::from).collect()
}
