//! Folders, and the names in them. A relative path starts at the working folder.

use super::call::{HERE, checked, with_name};
use super::file::File;
use super::processor::{Call, MODE_IN_STATUS, syscall};
use crate::sys::types::{Access, Error, Kind};

pub fn is_absolute(path: &[u8]) -> bool {
    path.first() == Some(&b'/')
}

/// Makes a folder and those above it, for their owner alone, as far as it can.
pub fn make(path: &[u8]) {
    for end in 1..=path.len() {
        if end == path.len() || path[end] == b'/' {
            // SAFETY: the kernel only reads the name.
            with_name(&path[..end], |name| unsafe {
                syscall(Call::MakeFolderAt, [HERE, name, 0o700, 0])
            });
        }
    }
}

/// Changes the working folder.
pub fn enter(path: &[u8]) -> Result<(), Error> {
    // SAFETY: the kernel only reads the name.
    checked(with_name(path, |name| unsafe { syscall(Call::ChangeFolder, [name, 0, 0, 0]) }))
        .map(drop)
}

/// The file whose lock stands for the working folder.
pub fn lock_file() -> Result<File, Error> {
    File::open(b".", Access::Read)
}

pub fn kind(path: &[u8]) -> Kind {
    const NO_SUCH_FILE: isize = -2;
    const TYPE_BITS: u32 = 0o170000;
    const REGULAR: u32 = 0o100000;
    let mut status: [u32; 36] = [0; 36];
    let address: usize = status.as_mut_ptr() as usize;
    // SAFETY: the kernel reads the name, and writes a `struct stat` of at most 144 bytes.
    match with_name(path, |name| unsafe { syscall(Call::StatusAt, [HERE, name, address, 0]) }) {
        NO_SUCH_FILE => Kind::Missing,
        0 if status[MODE_IN_STATUS] & TYPE_BITS == REGULAR => Kind::Regular,
        _ => Kind::Other,
    }
}

/// Puts what a link points to in `target`, and gives its length. It fails for what is no link.
pub fn read_link(path: &[u8], target: &mut [u8]) -> Result<usize, Error> {
    // SAFETY: the kernel reads the name, and writes only within the target.
    checked(with_name(path, |name| unsafe {
        syscall(Call::ReadLinkAt, [HERE, name, target.as_mut_ptr() as usize, target.len()])
    }))
}

/// Replaces whatever is at `to`, in one step.
pub fn rename(from: &[u8], to: &[u8]) -> Result<(), Error> {
    // SAFETY: the kernel only reads the names.
    let call = |from: usize, to: usize| unsafe { syscall(Call::RenameAt, [HERE, from, HERE, to]) };
    checked(with_name(from, |from| with_name(to, |to| call(from, to)))).map(drop)
}

/// Removes a name, if it can.
pub fn remove(path: &[u8]) {
    // SAFETY: the kernel only reads the name.
    with_name(path, |name| unsafe { syscall(Call::UnlinkAt, [HERE, name, 0, 0]) });
}
