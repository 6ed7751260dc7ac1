//! The one buffer that a tiny game is handed.

/// The buffer that [`entry!`](crate::entry) hands a program, all zero at the start.
///
/// It is so long that a `u8` index, even with a little added, needs no bounds check.
///
/// ```
/// fn count(memory: &mut tiny_runtime::Memory, key: u8) {
///     memory[usize::from(key) + 1] += 1;
/// }
/// ```
pub type Memory = [u8; 512];

/// The `N` bytes from `start` on. `copy_from_slice` would call `memcpy`, where
/// an array is copied in place.
///
/// ```
/// let mut memory: tiny_runtime::Memory = [0; 512];
/// *tiny_runtime::part(&mut memory, 8) = *b"Hi!\n";
/// assert_eq!(&memory[8..12], b"Hi!\n");
/// ```
#[inline(always)]
pub fn part<const N: usize>(memory: &mut Memory, start: usize) -> &mut [u8; N] {
    // `expect` would be called, not inlined, and so keep its test.
    let Some(part) = memory[start..].first_chunk_mut() else { panic!("outside the memory") };
    part
}
