//! Reading, writing and waiting, on descriptors that may be non-blocking.

use super::file::open;
use crate::Text;
use crate::arch::syscall::{PPOLL, READ, WRITE, syscall};

const TRY_AGAIN: isize = -11;
pub const READABLE: u32 = 1;
const WRITABLE: u32 = 4;

/// The kernel's `pollfd`.
#[repr(C)]
pub struct Watch {
    pub descriptor: i32,
    /// Those wanted, and in the upper half those that happened.
    pub events: u32,
}

/// Waits until a watch is met, but for at most so many nanoseconds, which are
/// under a second; with none, for good. Gives the count of those met.
#[inline(always)]
pub fn poll(watches: &mut [Watch], nanoseconds: Option<usize>) -> i32 {
    let mut limit: Option<[usize; 2]> = nanoseconds.map(|count: usize| [0, count]);
    let limit: usize = limit.as_mut().map_or(0, |time: &mut [usize; 2]| time.as_mut_ptr() as usize);
    // SAFETY: the kernel writes only to the watches and the limit. With no set of
    // signals, it ignores the set's size.
    unsafe { syscall::<PPOLL, _>([watches.as_mut_ptr() as usize, watches.len(), limit, 0]) as i32 }
}

#[inline(always)]
fn wait(descriptor: u32, events: u32) {
    poll(&mut [Watch { descriptor: descriptor.cast_signed(), events }], None);
}

/// Writes all of `bytes` to standard output or standard error; false if that failed.
#[inline(always)]
pub fn write_all(to_error: bool, mut bytes: &[u8]) -> bool {
    let descriptor: usize = 1 + usize::from(to_error);
    while !bytes.is_empty() {
        // SAFETY: the kernel only reads the slice, and takes no more than it was offered.
        unsafe {
            match syscall::<WRITE, _>([descriptor, bytes.as_ptr() as usize, bytes.len()]) {
                count @ 1.. => bytes = bytes.get_unchecked(count as usize..),
                TRY_AGAIN => wait(descriptor as u32, WRITABLE),
                _ => return false,
            }
        }
    }
    true
}

/// Standard input, or a file in its place.
pub struct Source(u32);

impl Source {
    pub const STANDARD: Self = Self(0);

    #[inline(always)]
    pub fn open(name: Text) -> Option<Self> {
        u32::try_from(open(name, 0)).ok().map(Self)
    }

    /// The count of bytes read, which is 0 at the end; none after an error.
    #[inline(always)]
    pub fn read(&mut self, buffer: &mut [u8]) -> Option<u32> {
        loop {
            // SAFETY: the kernel writes only within the slice.
            match unsafe {
                syscall::<READ, _>([self.0 as usize, buffer.as_mut_ptr() as usize, buffer.len()])
            } {
                count @ 0.. => return Some(count as u32),
                TRY_AGAIN => wait(self.0, READABLE),
                _ => return None,
            }
        }
    }
}
