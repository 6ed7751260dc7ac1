//! Reading, writing and waiting, on descriptors that may be non-blocking.

use super::file::open;
use crate::Text;
use crate::arch::syscall::{PPOLL, READ, WRITE, syscall, when_ready};

const READABLE: u32 = 1;
/// In place of a descriptor, and of a time limit.
pub const NONE: i32 = -1;

/// Waits until `descriptor` or `other` can be read, but for at
/// most so many nanoseconds, which are under a second. Says whether the time ran out,
/// and whether `other` is ready.
#[inline(never)]
pub fn poll(descriptor: i32, other: i32, nanoseconds: i32) -> (bool, bool) {
    // A `pollfd` is a descriptor, the events wanted, and above them those that happened.
    // Only the last can be read afterwards: gVisor changes those wanted.
    let mut watches: [[u32; 2]; 2] =
        [[descriptor.cast_unsigned(), READABLE], [other.cast_unsigned(), READABLE]];
    let mut limit: [usize; 2] = [0, nanoseconds.cast_unsigned() as usize];
    let limit: usize = if nanoseconds < 0 { 0 } else { &raw mut limit as usize };
    // SAFETY: the kernel writes only to the watches and the limit. With no set of
    // signals, it ignores the set's size.
    let ready: isize = unsafe { syscall::<PPOLL, _>([&raw mut watches as usize, 2, limit, 0]) };
    (ready == 0, watches[1][1] >> 16 != 0)
}

/// Writes some of `bytes` to standard output or standard error. Gives their count,
/// or none after an error.
#[inline(always)]
pub fn write_some(to_error: bool, bytes: &[u8]) -> Option<usize> {
    let descriptor: usize = 1 + usize::from(to_error);
    // SAFETY: the kernel only reads the slice.
    match unsafe { when_ready::<WRITE>([descriptor, bytes.as_ptr() as usize, bytes.len()]) } {
        count @ 1.. => Some(count as usize),
        _ => None,
    }
}

/// Standard input, or a file in its place.
pub struct Source(u32);

impl Source {
    pub const STANDARD: Self = Self(0);

    #[inline(always)]
    pub fn open(name: Text) -> Option<Self> {
        u32::try_from(open(name)).ok().map(Self)
    }

    /// The count of bytes read, which is 0 at the end; none after an error.
    #[inline(always)]
    pub fn read(&mut self, buffer: &mut [u8]) -> Option<usize> {
        let address: usize = buffer.as_mut_ptr() as usize;
        // SAFETY: the kernel writes only within the slice.
        usize::try_from(unsafe { when_ready::<READ>([self.0 as usize, address, buffer.len()]) })
            .ok()
    }
}
