//! Handing one file to a compiler.

use super::program::{Attempt, Program, Refusal};
use crate::failure::Result;
use crate::source::Source;
use crate::system::{self, Scratch};
use std::path::{Path, PathBuf};
use std::process::Command;

/// A linker that finds no entry point only warns, with these words.
const NO_ENTRY: &str = "entry symbol";

/// The file itself, or a copy in `scratch` if its name or its text is not plain UTF-8.
pub fn readable_path(source: &Source, scratch: &Scratch) -> Result<PathBuf> {
    let path = std::path::absolute(&source.path)?;
    // A copy would lose its modules, and rustc skips a UTF-8 byte-order mark by itself.
    let (saved, text) = (&source.saved, source.text.as_bytes());
    let is_rust = path.extension() == Some("rs".as_ref());
    if path.to_str().is_some() && (saved == text || is_rust && saved.ends_with(text)) {
        return Ok(path);
    }
    let copy = scratch.0.join(&*path.file_name().unwrap_or_default().to_string_lossy());
    system::write(&copy, text).map(|()| copy)
}

/// The flag by which a copy of a C file still finds the headers that are beside the file.
pub fn headers_beside(source: &Source) -> Result<String> {
    Ok(format!("-I{}", std::path::absolute(&source.path)?.with_file_name("").display()))
}

/// One way to build a file.
pub struct Way {
    pub name: &'static str,
    /// With its version.
    pub compiler: String,
    pub command: String,
    /// Further flags. The first that work are taken, and then follow the name.
    pub choices: Vec<String>,
}

pub struct File<'a> {
    pub source: &'a Source,
    pub path: PathBuf,
    /// The user's own.
    pub flags: &'a [String],
    scratch: Scratch,
}

impl<'a> File<'a> {
    pub fn new(source: &'a Source, flags: &'a [String]) -> Result<Self> {
        let scratch = Scratch::new()?;
        Ok(Self { source, path: readable_path(source, &scratch)?, flags, scratch })
    }

    /// The compiler's complaints, if `command FILE extras` fails. It runs in the file's folder,
    /// so that neither the folder's name nor a leading dash matters.
    pub fn complaints(&self, command: &str, extras: &str) -> Result<Option<String>> {
        std::fs::remove_file(self.built()).ok();
        let (program, options) = command.split_once(' ').unwrap_or((command, ""));
        let mut compiler = Command::new(program);
        if program != "rustc" {
            compiler.arg(headers_beside(self.source)?);
        }
        compiler.current_dir(self.path.with_file_name(""));
        compiler.args(options.split_whitespace()).arg("-o").arg(self.built());
        compiler.arg(Path::new(".").join(self.path.file_name().unwrap_or_default()));
        let output = system::run(compiler.args(extras.split_whitespace()).args(self.flags))?;
        let said = system::text(&output.stderr);
        Ok((!output.status.success() || lacks_entry(&said)).then_some(said))
    }

    fn built(&self) -> PathBuf {
        self.scratch.0.join("program")
    }

    /// If no choice works, the errors are of the last that had an entry point, or of the first.
    pub fn attempt(&self, way: &Way) -> Result<Attempt> {
        let mut errors = String::new();
        for extras in &way.choices {
            match self.complaints(&way.command, extras)? {
                Some(said) if errors.is_empty() || !lacks_entry(&said) => errors = said,
                Some(_) => {}
                None if !self.built().is_file() => errors = "it left no executable".into(),
                None => {
                    let words = format!("{} {extras} {}", way.name, self.flags.join(" "));
                    let build = words.split_whitespace().collect::<Vec<_>>().join(" ");
                    return Program::copy_of(&self.built(), build, way.compiler.clone()).map(Ok);
                }
            }
        }
        Ok(Err(Refusal { build: way.name.into(), errors }))
    }
}

/// A line that a compiler quotes from the source has a bar before it.
fn lacks_entry(said: &str) -> bool {
    said.lines().any(|line| line.split(" | ").next().is_some_and(|own| own.contains(NO_ENTRY)))
}
