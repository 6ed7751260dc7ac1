//! The one place where a subject becomes an executable. Nothing here runs what it builds.

mod c;
mod cargo;
mod compiler;
mod program;
mod rust;

use crate::failure::{Result, fail};
use crate::subject::{Form, Subject};
pub use c::stock_compilers;
pub use cargo::{AARCH64, AARCH64_GCC};
use compiler::{File, Way};
use program::Refusal;
pub use program::{Attempt, Program, Settings};

/// What LLD and GNU ld say of a program on the runtime that lacks the runtime's entry code.
const NO_START: [&str; 2] = ["symbol not found: tiny_start", "requires a defined symbol root"];

impl Subject<'_> {
    /// The executable as users get it. A file that is not on the runtime is built as a signature
    /// is, by `rustc` or `gcc` alone.
    pub fn attempt(&self, settings: &Settings) -> Result<Attempt> {
        let mut attempt = match (&self.form, &self.runtime) {
            (Form::Package { .. }, _) | (Form::Rust(_), Some(_)) => cargo::attempt(self, settings),
            (Form::C(source), Some(_)) => c::on_runtime(self.workspace, source, settings),
            (Form::Rust(source) | Form::C(source), None) => {
                let file = File::new(source, &settings.flags)?;
                file.attempt(&self.ways(&file)?[0])
            }
        }?;
        if let Err(Refusal { errors, .. }) = &mut attempt
            && NO_START.iter().any(|words| errors.contains(words))
        {
            *errors = "error: no entry point; name one with entry! in Rust, or ENTRY in C".into();
        }
        Ok(attempt)
    }

    /// The same, where the command cannot go on without it.
    pub fn build(&self, settings: &Settings) -> Result<Program> {
        self.attempt(settings)?.or_else(|refusal| {
            fail(format!("{} does not compile:\n{}", self.name, refusal.errors.trim_end()))
        })
    }

    /// Every build whose size is of interest. There are no more after a first one that fails.
    pub fn attempts(&self, settings: &Settings) -> Result<Vec<Attempt>> {
        let (Form::Rust(source) | Form::C(source), None) = (&self.form, &self.runtime) else {
            return Ok(vec![self.attempt(settings)?]);
        };
        let file = File::new(source, &settings.flags)?;
        let mut attempts: Vec<Attempt> = Vec::new();
        // The originals' figures have no build by gcc alone.
        for way in self.ways(&file)?.iter().filter(|way| way.name != "gcc") {
            if attempts.first().is_none_or(Attempt::is_ok) {
                attempts.push(file.attempt(way)?);
            }
        }
        Ok(attempts)
    }

    fn ways(&self, file: &File) -> Result<Vec<Way>> {
        if matches!(self.form, Form::C(_)) { c::ways(file) } else { rust::ways(file) }
    }
}
