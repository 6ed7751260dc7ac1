//! Files and other programs, with errors that say which one failed.

use crate::failure::{Result, fail};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// Writes to standard output. A reader that has seen enough, as `head` has, is no failure.
pub fn print(text: &str) -> Result<()> {
    match std::io::stdout().write_all(text.as_bytes()).and_then(|()| std::io::stdout().flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        other => at(Path::new("standard output"), other),
    }
}

/// Puts the path in an error's message.
pub fn at<T>(path: &Path, result: std::io::Result<T>) -> Result<T> {
    result.or_else(|error| fail(format!("{}: {error}", path.display())))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    at(path, std::fs::read(path))
}

pub fn read_text(path: &Path) -> Result<String> {
    at(path, std::fs::read_to_string(path))
}

pub fn make_folder(path: &Path) -> Result<()> {
    at(path, std::fs::create_dir_all(path))
}

pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    make_folder(path.parent().unwrap_or(path))?;
    at(path, std::fs::write(path, contents))
}

/// The files under a folder, in order, without hidden ones. A missing folder has none.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with('.') {
            continue;
        } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            files.extend(files_under(&entry.path()));
        } else if entry.path().is_file() {
            files.push(entry.path());
        }
    }
    files.sort();
    files
}

/// A temporary folder, which goes when this is dropped.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Result<Self> {
        let pattern = std::path::absolute(std::env::temp_dir().join("tiny-games.XXXXXX"))?;
        Ok(Self(output(Command::new("mktemp").arg("-d").arg(pattern))?.trim_end().into()))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        std::fs::remove_dir_all(&self.0).ok();
    }
}

pub fn is_installed(program: &str) -> bool {
    std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())
        .any(|folder| folder.join(program).is_file())
}

/// Fails for the first of the programs that is missing, and says how to get it.
pub fn need(programs: &[&str]) -> Result<()> {
    let Some(&program) = programs.iter().find(|program| !is_installed(program)) else {
        return Ok(());
    };
    let package = match program {
        "addr2line" | "ld" | "nm" | "objcopy" | "objdump" => "binutils",
        "base64" | "od" | "sha256sum" | "stty" => "coreutils",
        "aarch64-linux-gnu-gcc" => "gcc-aarch64-linux-gnu",
        "cc" => "gcc",
        "iconv" => "libc-bin",
        same => same,
    };
    fail(format!("this needs {program}, which is not installed; on Debian: apt install {package}"))
}

/// Runs a command to its end, whatever its status.
pub fn run(command: &mut Command) -> Result<Output> {
    command.env("LC_ALL", "C").output().or_else(|error| {
        let name = command.get_program().to_string_lossy();
        need(&[&name])?;
        fail(format!("{name} did not start: {error}"))
    })
}

/// Runs a command with these bytes for its input.
pub fn run_on(command: &mut Command, input: &[u8]) -> Result<Output> {
    let scratch = Scratch::new()?;
    write(&scratch.0.join("input"), input)?;
    run(command.stdin(std::fs::File::open(scratch.0.join("input"))?))
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// What a command prints. It must succeed.
pub fn output(command: &mut Command) -> Result<String> {
    let output = run(command)?;
    if !output.status.success() {
        let name = command.get_program().display();
        return fail(format!("{name} failed: {}", text(&output.stderr).trim_end()));
    }
    Ok(text(&output.stdout))
}
