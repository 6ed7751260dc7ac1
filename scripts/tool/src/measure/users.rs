//! The files and folders that a user names.

use super::Measured;
use crate::build::Settings;
use crate::failure::Result;
use crate::figures::Row;
use crate::subject::{Form, Subject};
use crate::workspace::Workspace;
use std::ffi::OsString;

pub struct Options {
    pub encoding: Option<String>,
    pub c_flags: Vec<String>,
    pub rust_flags: Vec<String>,
}

pub fn measure(workspace: &Workspace, paths: &[OsString], options: &Options) -> Result<Measured> {
    let encoding = options.encoding.as_deref();
    // A mistake in the last name should not wait for the others' builds.
    let found = paths.iter().map(|path| Subject::all_at(workspace, path.as_ref(), encoding));
    let found: Vec<Vec<Subject>> = found.collect::<Result<_>>()?;
    let mut measured = Measured::new();
    for (path, subjects) in paths.iter().zip(&found) {
        for subject in subjects {
            let program = match subjects.len() {
                1 => path.display().to_string(),
                _ => format!("{} ({})", path.display(), subject.name),
            };
            let is_c = matches!(subject.form, Form::C(_));
            let flags = if is_c { &options.c_flags } else { &options.rust_flags }.clone();
            let row = Row { program, source: subject.counts(encoding)?, ..Row::default() };
            measured.add(&row, &subject.attempts(&Settings { flags, ..Settings::default() })?);
        }
    }
    Ok(measured)
}
