//! The system calls that take a file's name, on x86-64. It still has the old ones, which
//! need no folder's descriptor. Each gives its result, or an error's number negated.

use super::syscall::syscall;
use crate::Text;

const OPEN: usize = 2;
const STAT: usize = 4;
const RENAME: usize = 82;
const MKDIR: usize = 83;
const UNLINK: usize = 87;

pub const O_RDONLY: usize = 0;
pub const O_NOFOLLOW: usize = 0o400000;

/// The size of `struct stat`, and the place of its `st_mode`.
pub const STATUS_SIZE: usize = 144;
pub const STATUS_MODE: usize = 24;

/// `flags` must not ask for a new file, whose mode would be left to chance.
#[inline(always)]
pub fn open(name: Text, flags: usize) -> isize {
    // SAFETY: the kernel only reads the name.
    unsafe { syscall::<OPEN, _>([name.as_ptr() as usize, flags]) }
}

#[inline(always)]
pub fn create(name: Text, flags: usize, mode: usize) -> isize {
    // SAFETY: the kernel only reads the name.
    unsafe { syscall::<OPEN, _>([name.as_ptr() as usize, flags, mode]) }
}

#[inline(always)]
pub fn rename(from: Text, to: Text) -> isize {
    // SAFETY: the kernel only reads the names.
    unsafe { syscall::<RENAME, _>([from.as_ptr() as usize, to.as_ptr() as usize]) }
}

#[inline(always)]
pub fn unlink(name: Text) {
    // SAFETY: the kernel only reads the name.
    unsafe { syscall::<UNLINK, _>([name.as_ptr() as usize]) };
}

/// # Safety
/// `status` must have room for `STATUS_SIZE` bytes.
#[inline(always)]
pub unsafe fn stat(name: Text, status: *mut u8) -> isize {
    // SAFETY: the caller vouches for the room, and the kernel only reads the name.
    unsafe { syscall::<STAT, _>([name.as_ptr() as usize, status as usize]) }
}

/// # Safety
/// `name` must end in a zero.
#[inline(always)]
pub unsafe fn mkdir(name: *const u8, mode: usize) {
    // SAFETY: the caller vouches for the name, which the kernel only reads.
    unsafe { syscall::<MKDIR, _>([name as usize, mode]) };
}
