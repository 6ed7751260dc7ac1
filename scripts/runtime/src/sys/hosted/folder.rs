//! The working folder, where a relative path starts.

use super::file::path_of;
use crate::sys::name::Name;
use std::fs::DirBuilder;

pub fn is_absolute(path: Name) -> bool {
    path_of(path).is_absolute()
}

pub fn enter_folder(path: Name) -> bool {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path_of(path)).is_ok()
        && std::env::set_current_dir(path_of(path)).is_ok()
}
