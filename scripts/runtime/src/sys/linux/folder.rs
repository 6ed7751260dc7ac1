//! The working folder, where a relative path starts.

use super::call::{call_on_path, checked};
use super::file::File;
use super::processor::{Call, syscall};
use crate::sys::types::Error;

pub fn is_absolute(path: &[u8]) -> bool {
    path.first() == Some(&b'/')
}

/// Makes a folder the working one. It and those above it are made if missing, for their owner alone.
pub fn enter_folder(path: &[u8]) -> Result<(), Error> {
    /// Only a place, which needs no right to read it.
    const O_PATH: usize = 0o10000000;
    for end in 1..=path.len() {
        if matches!(path.get(end), None | Some(b'/')) {
            // SAFETY: the call takes a mode.
            unsafe { call_on_path(Call::MakeFolderAt, &path[..end], 0o700, 0) };
        }
    }
    let folder: File = File::open_with(path, O_PATH)?;
    // SAFETY: the call touches no memory.
    checked(unsafe { syscall(Call::EnterFolder, [folder.descriptor, 0, 0, 0]) }).map(drop)
}
