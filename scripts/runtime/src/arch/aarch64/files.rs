//! The system calls that take a file's name, on aarch64. Each starts from the working
//! folder, and gives its result, or an error's number negated.

use super::syscall::syscall;
use crate::Text;

const MKDIRAT: usize = 34;
const UNLINKAT: usize = 35;
const RENAMEAT: usize = 38;
const OPENAT: usize = 56;
const NEWFSTATAT: usize = 79;

/// In place of a folder's descriptor.
const HERE: usize = -100_isize as usize;

pub const O_RDONLY: usize = 0;
pub const O_NOFOLLOW: usize = 0o100000;

/// The size of `struct stat`, and the place of its `st_mode`.
pub const STATUS_SIZE: usize = 128;
pub const STATUS_MODE: usize = 16;

/// `flags` must not ask for a new file, whose mode would be left to chance.
#[inline(always)]
pub fn open(name: Text, flags: usize) -> isize {
    // SAFETY: the kernel only reads the name.
    unsafe { syscall::<OPENAT, _>([HERE, name.as_ptr() as usize, flags]) }
}

#[inline(always)]
pub fn create(name: Text, flags: usize, mode: usize) -> isize {
    // SAFETY: the kernel only reads the name.
    unsafe { syscall::<OPENAT, _>([HERE, name.as_ptr() as usize, flags, mode]) }
}

#[inline(always)]
pub fn rename(from: Text, to: Text) -> isize {
    let (from, to): (usize, usize) = (from.as_ptr() as usize, to.as_ptr() as usize);
    // SAFETY: the kernel only reads the names.
    unsafe { syscall::<RENAMEAT, _>([HERE, from, HERE, to]) }
}

#[inline(always)]
pub fn unlink(name: Text) {
    // SAFETY: the kernel only reads the name.
    unsafe { syscall::<UNLINKAT, _>([HERE, name.as_ptr() as usize, 0]) };
}

/// # Safety
/// `status` must have room for `STATUS_SIZE` bytes.
#[inline(always)]
pub unsafe fn stat(name: Text, status: *mut u8) -> isize {
    // SAFETY: the caller vouches for the room, and the kernel only reads the name.
    unsafe { syscall::<NEWFSTATAT, _>([HERE, name.as_ptr() as usize, status as usize, 0]) }
}

/// # Safety
/// `name` must end in a zero.
#[inline(always)]
pub unsafe fn mkdir(name: *const u8, mode: usize) {
    // SAFETY: the caller vouches for the name, which the kernel only reads.
    unsafe { syscall::<MKDIRAT, _>([HERE, name as usize, mode]) };
}
