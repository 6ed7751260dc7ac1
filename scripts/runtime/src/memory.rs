//! The one buffer that a tiny game is handed.

/// All zero at the start. It is so long that a `u8` index, even with a little
/// added, needs no bounds check.
pub type Memory = [u8; 512];

/// The `N` bytes from `start` on. `copy_from_slice` would call `memcpy`, where
/// an array is copied in place.
#[inline(always)]
pub fn part<const N: usize>(memory: &mut Memory, start: usize) -> &mut [u8; N] {
    // `expect` would be called, not inlined, and so keep its test.
    let Some(part) = memory[start..].first_chunk_mut() else { panic!("outside the memory") };
    part
}
