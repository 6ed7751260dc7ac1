//! The working folder, where a relative path starts.

use super::call::call_on_path;
use super::file::File;
use super::processor::Call;

pub fn is_absolute(path: &[u8]) -> bool {
    path.first() == Some(&b'/')
}

/// Makes a folder the working one, or says false. It and those above it are made if missing, for their owner alone.
pub fn enter_folder(path: &[u8]) -> bool {
    /// Only a place, which needs no right to read it.
    const O_PATH: usize = 0o10000000;
    for end in 1..path.len() + 1 {
        if matches!(path.get(end), None | Some(b'/')) {
            // SAFETY: the call takes a mode.
            unsafe { call_on_path(Call::MakeFolderAt, &path[..end], 0o700, 0) };
        }
    }
    // SAFETY: the call touches no memory.
    File::open_with(path, O_PATH)
        .is_ok_and(|folder| unsafe { folder.call(Call::EnterFolder, 0, 0) } == 0)
}
