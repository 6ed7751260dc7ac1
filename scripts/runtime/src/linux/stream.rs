//! Reading, writing and waiting, on descriptors that may be non-blocking.

use crate::Text;
use crate::arch::files::{O_RDONLY, open};
use crate::arch::syscall::{READ, WRITE, when_ready};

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
        u32::try_from(open(name, O_RDONLY)).ok().map(Self)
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
