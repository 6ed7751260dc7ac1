//! Compiling one file. Nothing here runs what it builds.

use super::executable;
use super::source::Source;
use crate::failure::Result;
use crate::figures::Row;
use crate::system::{self, Scratch};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub struct Attempts<'a> {
    /// What each of this file's rows starts from.
    row: Row,
    file: PathBuf,
    /// The user's own flags. They come last, so they override ours and may name libraries.
    flags: &'a [String],
    scratch: Scratch,
}

impl<'a> Attempts<'a> {
    /// With `from_copy`, the compiler reads the source's text and not the file as it was saved.
    pub fn new(row: &Row, source: &Source, from_copy: bool, flags: &'a [String]) -> Result<Self> {
        let scratch: Scratch = Scratch::new()?;
        let mut file: PathBuf = std::path::absolute(&source.path)?;
        if from_copy {
            file = scratch.0.join("text").join(file.file_name().unwrap_or_default());
            system::write(&file, &source.text)?;
        }
        Ok(Self { row: Row { source: source.counts(), ..row.clone() }, file, flags, scratch })
    }

    /// The compiler's complaints, if `command FILE extras` fails. It runs in the file's folder,
    /// so that neither the folder's name nor a leading dash matters.
    pub fn complaints(&self, command: &[&str], extras: &str) -> Result<Option<String>> {
        std::fs::remove_file(self.built()).ok();
        let mut compiler: Command = Command::new(command[0]);
        compiler.current_dir(self.file.parent().unwrap_or(Path::new("/")));
        compiler.args(&command[1..]).arg("-o").arg(self.built());
        compiler.arg(Path::new(".").join(self.file.file_name().unwrap_or_default()));
        compiler.args(extras.split_whitespace()).args(self.flags);
        let output: Output = system::run(&mut compiler)?;
        Ok((!output.status.success()).then(|| system::text(&output.stderr)))
    }

    fn built(&self) -> PathBuf {
        self.scratch.0.join("program")
    }

    /// The row of a build that takes the first of `choices` that works, and names it. If none
    /// does, the row has no executable, and the last one's first error is shown.
    pub fn row(
        &self,
        build: &str,
        compiler: &str,
        command: &[&str],
        choices: &[impl AsRef<str>],
    ) -> Result<Row> {
        let mut row: Row =
            Row { build: build.into(), compiler: compiler.into(), ..self.row.clone() };
        let mut complaints: String = String::new();
        for extras in choices.iter().map(AsRef::as_ref) {
            match self.complaints(command, extras)? {
                Some(text) => complaints = text,
                None if !self.built().is_file() => complaints = "it left no executable".into(),
                None => {
                    let mut words: Vec<&str> = vec![build];
                    words.extend(extras.split_whitespace());
                    words.extend(self.flags.iter().map(String::as_str));
                    row.build = words.join(" ");
                    row.executable = Some(executable::measure(&self.built())?);
                    return Ok(row);
                }
            }
        }
        complain(&row, &complaints);
        Ok(row)
    }
}

pub fn complain(row: &Row, complaints: &str) {
    eprintln!("{} does not compile with {}:\n{}", row.program, row.build, first_error(complaints));
}

/// The first error, with the lines under it that show its place. When a link fails, the compiler
/// only says that it did, so the linker's own line is taken.
fn first_error(complaints: &str) -> String {
    const MARKS: [&str; 5] =
        ["error: ", "error[", "Error: ", "undefined reference", "multiple definition"];
    let lines: Vec<&str> = complaints.lines().collect();
    let start: Option<usize> = lines.iter().position(|line: &&str| {
        MARKS.iter().any(|mark: &&str| line.contains(mark)) && !line.contains("linking with")
    });
    let Some(start) = start else { return complaints.trim_end().into() };
    let place: usize = lines[start + 1..]
        .iter()
        .take_while(|line: &&&str| line.starts_with(|first: char| " 0123456789".contains(first)))
        .count();
    lines[start..=start + place.min(8)].join("\n")
}
