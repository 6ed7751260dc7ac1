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
    // Every compiler but tcc skips a UTF-8 byte-order mark.
    let is_rust: bool = path.extension() == Some("rs".as_ref());
    let text: &[u8] = source.text.as_bytes();
    if path.to_str().is_some() && (source.saved == text || is_rust && source.saved.ends_with(text))
    {
        return Ok(path);
    }
    let copy = scratch.0.join(&*path.file_name().unwrap_or_default().to_string_lossy());
    system::write(&copy, text).map(|()| copy)
}

pub struct File<'a> {
    pub path: PathBuf,
    /// The user's own.
    flags: &'a [String],
    scratch: Scratch,
}

impl<'a> File<'a> {
    pub fn new(source: &Source, flags: &'a [String]) -> Result<Self> {
        let scratch = Scratch::new()?;
        Ok(Self { path: readable_path(source, &scratch)?, flags, scratch })
    }

    /// The compiler's complaints, if `command FILE extras` fails. It runs in the file's folder,
    /// so that neither the folder's name nor a leading dash matters.
    pub fn complaints(&self, command: &[&str], extras: &str) -> Result<Option<String>> {
        std::fs::remove_file(self.built()).ok();
        let mut compiler = Command::new(command[0]);
        compiler.current_dir(self.path.with_file_name(""));
        compiler.args(&command[1..]).arg("-o").arg(self.built());
        compiler.arg(Path::new(".").join(self.path.file_name().unwrap_or_default()));
        let output = system::run(compiler.args(extras.split_whitespace()).args(self.flags))?;
        let said = system::text(&output.stderr);
        Ok((!output.status.success() || lacks_entry(&said)).then_some(said))
    }

    fn built(&self) -> PathBuf {
        self.scratch.0.join("program")
    }

    /// The build with the first of `choices` that works, which its name then shows. If none does,
    /// the errors are those of the last that had an entry point, or else of the first.
    pub fn attempt(
        &self,
        name: &str,
        compiler: &str,
        command: &[&str],
        choices: &[impl AsRef<str>],
    ) -> Result<Attempt> {
        let mut errors = String::new();
        for extras in choices.iter().map(AsRef::as_ref) {
            match self.complaints(command, extras)? {
                Some(said) if errors.is_empty() || !lacks_entry(&said) => errors = said,
                Some(_) => {}
                None if !self.built().is_file() => errors = "it left no executable".into(),
                None => {
                    let mut words = vec![name];
                    words.extend(extras.split_whitespace());
                    words.extend(self.flags.iter().map(String::as_str));
                    return Program::copy_of(&self.built(), words.join(" "), compiler.into())
                        .map(Ok);
                }
            }
        }
        Ok(Err(Refusal { build: name.into(), errors }))
    }
}

/// A line that a compiler quotes from the source has a bar before it.
fn lacks_entry(said: &str) -> bool {
    said.lines().any(|line| line.split(" | ").next().is_some_and(|own| own.contains(NO_ENTRY)))
}
