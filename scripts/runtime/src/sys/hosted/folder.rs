//! Folders, and the names in them. A relative path starts at the working folder.

use super::file::{File, path_of};
use crate::sys::types::{Error, Kind};
use std::fs::{self, DirBuilder};
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

pub fn is_absolute(path: &[u8]) -> bool {
    path_of(path).is_absolute()
}

pub fn make(path: &[u8]) {
    let mut builder: DirBuilder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    let _ = builder.recursive(true).create(path_of(path));
}

pub fn enter(path: &[u8]) -> Result<(), Error> {
    Ok(std::env::set_current_dir(path_of(path))?)
}

/// Only Unix can lock the folder itself, as the bare back end does.
pub fn lock_file() -> Result<File, Error> {
    Ok(File::Opened(if cfg!(unix) { fs::File::open(".") } else { fs::File::create("lock") }?))
}

pub fn kind(path: &[u8]) -> Kind {
    match fs::metadata(path_of(path)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Kind::Missing,
        Ok(found) if found.is_file() => Kind::Regular,
        _ => Kind::Other,
    }
}

pub fn read_link(path: &[u8], mut target: &mut [u8]) -> Result<usize, Error> {
    let found: PathBuf = fs::read_link(path_of(path))?;
    Ok(target.write(found.as_os_str().as_encoded_bytes())?)
}

pub fn rename(from: &[u8], to: &[u8]) -> Result<(), Error> {
    Ok(fs::rename(path_of(from), path_of(to))?)
}

pub fn remove(path: &[u8]) {
    let _ = fs::remove_file(path_of(path));
}
