//! The files and folders that a user names.

use super::source::Source;
use super::{Measured, c, project, rust};
use crate::failure::{Result, fail};
use crate::figures::Row;
use crate::system;
use crate::toolchain::rustc_version;
use std::ffi::{OsStr, OsString};
use std::path::Path;

pub struct Options {
    pub encoding: Option<String>,
    pub c_flags: Vec<String>,
    pub rust_flags: Vec<String>,
}

enum Input {
    C(Source),
    Rust(Source),
    Project,
}

fn open(path: &Path, encoding: Option<&str>) -> Result<Input> {
    let name: std::path::Display = path.display();
    match path.extension().and_then(OsStr::to_str) {
        _ if path.join("Cargo.toml").is_file() => Ok(Input::Project),
        _ if path.is_dir() => fail(format!("{name} is a folder with no Cargo.toml")),
        _ if !path.is_file() => fail(format!("there is no readable file called {name}")),
        Some("c") => Source::read(path, encoding).map(Input::C),
        Some("rs") => system::need(&["cc"]).and(Source::read(path, encoding).map(Input::Rust)),
        _ => fail(format!("{name} is neither a .rs nor a .c file")),
    }
}

pub fn measure(paths: &[OsString], options: &Options) -> Result<Measured> {
    let encoding: Option<&str> = options.encoding.as_deref();
    // A mistake in the last name should not wait for the others' builds.
    let inputs: Vec<Input> = paths
        .iter()
        .map(|path: &OsString| open(Path::new(path), encoding))
        .collect::<Result<_>>()?;
    let mut measured: Measured = Measured::new();
    for (path, input) in paths.iter().map(Path::new).zip(inputs) {
        let row: Row = Row { program: path.display().to_string(), ..Row::default() };
        match input {
            Input::C(source) => measured.add(c::rows(&row, &source, &options.c_flags)?),
            Input::Rust(source) => {
                let compiler: String =
                    rustc_version(&std::path::absolute(path)?.with_file_name(""))?;
                measured.add(rust::rows(&row, &source, &compiler, &options.rust_flags)?);
            }
            Input::Project => {
                project::measure(&row, path, encoding, &options.rust_flags, &mut measured)?;
            }
        }
    }
    Ok(measured)
}
