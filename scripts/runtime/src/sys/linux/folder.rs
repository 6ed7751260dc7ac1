//! The working folder, where a relative path starts.

use super::call::WORKING_FOLDER;
use super::file::File;
use super::processor::{Call, syscall};
use crate::sys::name::Name;

pub fn is_absolute(mut path: Name) -> bool {
    path.next() == Some(b'/')
}

/// Makes a folder the working one, or says false. Missing folders are made, for their owner alone.
pub fn enter_folder(path: Name) -> bool {
    /// Only a place, which needs no right to read it.
    const O_PATH: usize = 0o10000000;
    let mut start: [u8; 1024] = [0; 1024];
    let mut rest: Name = path;
    for end in 0..start.len() - 1 {
        let next: Option<u8> = rest.next();
        if matches!(next, None | Some(b'/')) {
            // SAFETY: the kernel only reads the path, which ends in a zero.
            unsafe {
                syscall(Call::MakeFolderAt, [WORKING_FOLDER, start.as_ptr() as usize, 0o700, 0])
            };
        }
        let Some(byte) = next else { break };
        start[end] = byte;
    }
    // SAFETY: the call touches no memory.
    File::open_with(path, O_PATH)
        .is_ok_and(|folder| unsafe { folder.call(Call::EnterFolder, 0, 0) } == 0)
}
