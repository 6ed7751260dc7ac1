//! Handing one file to a compiler.

use super::program::{Attempt, Program, Refusal};
use crate::failure::Result;
use crate::source::Source;
use crate::system::{self, Scratch};
use crate::workspace::rustc_version;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A linker that finds no entry point only warns, with these words.
const NO_ENTRY: &str = "entry symbol";

/// One way to build a file.
pub struct Way {
    pub name: &'static str,
    pub command: String,
    /// Further flags. The first that work are taken, and then follow the name.
    pub choices: Vec<String>,
}

pub struct File<'a> {
    pub source: &'a Source,
    /// The file itself, or a copy if its name or its text is not plain UTF-8.
    pub path: PathBuf,
    /// The user's own.
    pub flags: &'a [String],
    pub scratch: Scratch,
}

impl<'a> File<'a> {
    pub fn new(source: &'a Source, flags: &'a [String]) -> Result<Self> {
        let (mut path, scratch) = (source.path.clone(), Scratch::new()?);
        // A copy would lose its modules, and rustc skips a UTF-8 byte-order mark by itself.
        let (saved, text) = (&source.saved, source.text.as_bytes());
        let is_rust = path.extension() == Some("rs".as_ref());
        if path.to_str().is_none() || !(saved == text || is_rust && saved.ends_with(text)) {
            path = scratch.0.join(&*path.file_name().unwrap_or_default().to_string_lossy());
            system::write(&path, text)?;
        }
        Ok(Self { source, path, flags, scratch })
    }

    /// Adds the file to a command. That runs in the file's folder, so that neither the folder's
    /// name nor a leading dash matters.
    pub fn hand_to(&self, command: &mut Command) {
        command.current_dir(self.path.with_file_name(""));
        command.arg(Path::new(".").join(self.path.file_name().unwrap_or_default()));
    }

    /// The flag by which a copy of a C file still finds the headers that are beside the file.
    pub fn headers(&self) -> String {
        format!("-I{}", self.source.path.with_file_name("").display())
    }

    pub fn built(&self) -> PathBuf {
        self.scratch.0.join("program")
    }

    /// The compiler's complaints, if `command` fails on the file.
    fn complaints(&self, command: &str, extras: &str) -> Result<Option<String>> {
        std::fs::remove_file(self.built()).ok();
        let (program, options) = command.split_once(' ').unwrap_or((command, ""));
        let mut compiler = Command::new(program);
        self.hand_to(&mut compiler);
        compiler.args((program != "rustc").then(|| self.headers())).arg("-o").arg(self.built());
        compiler.args(options.split_whitespace()).args(extras.split_whitespace());
        let output = system::run(compiler.args(self.flags))?;
        let said = system::text(&output.stderr);
        Ok((!output.status.success() || lacks_entry(&said)).then_some(said))
    }

    /// The first dialect in which `command` takes the file, or else the one with the fewest errors.
    pub fn dialect(&self, command: &str, dialects: &[&'static str]) -> Result<&'static str> {
        let mut best = (usize::MAX, dialects[0]);
        for &dialect in dialects {
            let Some(said) = self.complaints(command, dialect)? else { return Ok(dialect) };
            let errors = said.matches("error:").chain(said.matches("error[")).count();
            // The oldest may stumble on new syntax before it gets to the real mistake.
            if errors < best.0 || errors == best.0 && best.1 == dialects[0] {
                best = (errors, dialect);
            }
        }
        Ok(best.1)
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
                    let compiler = self.version(way.command.split(' ').next().unwrap_or(""))?;
                    return Program::copy_of(&self.built(), build, compiler).map(Ok);
                }
            }
        }
        Ok(Err(Refusal { build: way.name.into(), errors }))
    }

    /// The compiler's name and version.
    pub fn version(&self, compiler: &str) -> Result<String> {
        if compiler == "rustc" {
            return rustc_version(&self.path.with_file_name(""));
        }
        let number =
            system::output(Command::new(compiler).args(["-dumpfullversion", "-dumpversion"]))?;
        Ok(format!("{compiler} {}", number.trim()))
    }
}

/// A line that a compiler quotes from the source has a bar before it.
fn lacks_entry(said: &str) -> bool {
    said.lines().any(|line| line.split(" | ").next().is_some_and(|own| own.contains(NO_ENTRY)))
}
