//! The builds of a Rust file that is not on the runtime: a plain one, and one for size.

use super::compiler::File;
use super::program::Attempt;
use crate::failure::Result;
use crate::source::Source;
use crate::system;
use crate::workspace::rustc_version;

/// Without the lint, rustc keeps it to itself that the linker found no entry point.
const RUSTC: [&str; 3] = ["rustc", "--crate-name=sig", "--force-warn=linker-messages"];
const FOR_SIZE: [&str; 5] =
    ["-Copt-level=z", "-Clto", "-Ccodegen-units=1", "-Cpanic=abort", "-Cstrip=symbols"];
/// The first is rustc's default, 2015.
const EDITIONS: [&str; 4] = ["", "--edition=2021", "--edition=2024", "--edition=2018"];

const STATIC_START: &str = "-Clink-arg=-nostartfiles -Clink-arg=-static -Crelocation-model=static";
const START_WITH_LIBC: &str = "-Clink-arg=-nostartfiles -Clink-arg=-lc";

pub struct Builds<'a> {
    file: File<'a>,
    compiler: String,
    edition: &'static str,
    is_no_std: bool,
    links: &'static [&'static str],
}

impl<'a> Builds<'a> {
    pub fn new(source: &Source, flags: &'a [String]) -> Result<Self> {
        system::need(&["cc"])?;
        let file = File::new(source, flags)?;
        let is_chosen = flags.iter().any(|flag| flag.starts_with("--edition"));
        let edition = if is_chosen { "" } else { edition(&file)? };
        // These words only decide what is worth trying. With `std`, a static link would succeed
        // only in part.
        let is_no_std = crate::tokens::tokens(&source.text).any(|token| token == "no_std");
        let links: &[&str] = match (is_no_std, source.text.contains("_start")) {
            (true, true) => &["", "-Clink-arg=-lc", STATIC_START, START_WITH_LIBC],
            (true, false) => &["", "-Clink-arg=-lc"],
            (false, true) => &["", START_WITH_LIBC],
            (false, false) => &[""],
        };
        let compiler = rustc_version(&file.path.with_file_name(""))?;
        Ok(Self { file, compiler, edition, is_no_std, links })
    }

    pub fn plain(&self) -> Result<Attempt> {
        // Without `std` nothing unwinds, and `core` refers to the unwinder until LTO drops that.
        let codes: &[&str] =
            if self.is_no_std { &["-Cpanic=abort", "-Cpanic=abort -O -Clto"] } else { &[""] };
        self.attempt("rustc", &RUSTC, codes)
    }

    pub fn all(&self) -> Result<Vec<Attempt>> {
        let mut attempts = vec![self.plain()?];
        if attempts[0].is_ok() {
            attempts.push(self.attempt("for size", &[&RUSTC[..], &FOR_SIZE].concat(), &[""])?);
        }
        Ok(attempts)
    }

    fn attempt(&self, name: &str, command: &[&str], codes: &[&str]) -> Result<Attempt> {
        let mut choices = Vec::new();
        for code in codes {
            choices.extend(self.links.iter().map(|link| format!("{} {code} {link}", self.edition)));
        }
        self.file.attempt(name, &self.compiler, command, &choices)
    }
}

/// The first edition that accepts the source, or else the one with the fewest errors.
fn edition(file: &File) -> Result<&'static str> {
    let command = [&RUSTC[..], &["--emit=metadata", "-Cpanic=abort"]].concat();
    let mut best = (usize::MAX, "");
    for edition in EDITIONS {
        let Some(complaints) = file.complaints(&command, edition)? else { return Ok(edition) };
        let errors = complaints.lines().filter(|line| line.starts_with("error")).count();
        // An old edition may stumble on new syntax before it gets to the real mistake.
        if errors < best.0 || errors == best.0 && best.1.is_empty() {
            best = (errors, edition);
        }
    }
    Ok(best.1)
}
