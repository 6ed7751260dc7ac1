//! What the system calls share.

use super::processor::{Call, syscall};

/// In place of a folder's descriptor.
pub const WORKING_FOLDER: usize = -100_isize as usize;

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
