//! What the system calls share: paths and waiting.

use super::processor::{Call, syscall};

/// Linux's limit on a path, with its closing zero.
const PATH_MAX: usize = 4096;

/// Makes a call that takes a folder, a path from there, and two numbers. The folder is the
/// working one.
///
/// # Safety
/// The numbers must be valid for the call.
pub unsafe fn call_on_path(call: Call, path: &[u8], third: usize, fourth: usize) -> isize {
    const WORKING_FOLDER: usize = -100_isize as usize;
    const NAME_TOO_LONG: isize = -36;
    let mut name: [u8; PATH_MAX] = [0; PATH_MAX];
    if path.len() >= PATH_MAX {
        return NAME_TOO_LONG;
    }
    name[..path.len()].copy_from_slice(path);
    // SAFETY: the name ends in a zero, and the caller vouches for the rest.
    unsafe { syscall(call, [WORKING_FOLDER, name.as_ptr() as usize, third, fourth]) }
}

/// The kernel's `pollfd`. A negative descriptor is never ready.
#[repr(C)]
pub struct Watch {
    descriptor: i32,
    wanted: i16,
    happened: i16,
}

impl Watch {
    pub const READABLE: i16 = 1;
    pub const WRITABLE: i16 = 4;

    pub fn new(descriptor: i32, wanted: i16) -> Self {
        Self { descriptor, wanted, happened: 0 }
    }

    pub fn is_ready(&self) -> bool {
        self.happened != 0
    }
}

/// Waits until one of `watches` is ready, or for at most so many milliseconds, under a thousand.
pub fn poll(watches: &mut [Watch], milliseconds: Option<u16>) {
    let mut time: [usize; 2] = [0, usize::from(milliseconds.unwrap_or(0)) * 1_000_000];
    let limit: usize = if milliseconds.is_some() { &raw mut time as usize } else { 0 };
    // SAFETY: the kernel writes only to the watches and the time.
    unsafe { syscall(Call::Poll, [watches.as_mut_ptr() as usize, watches.len(), limit, 0]) };
}
