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
    const { assert!(N <= size_of::<Memory>()) };
    assert!(start <= size_of::<Memory>() - N, "outside the memory");
    // SAFETY: those bytes lie in the memory, and bytes need no alignment. Slicing would be
    // safe, but a compiler that optimises for size may call it, and so keep its test.
    unsafe { &mut *memory.as_mut_ptr().add(start).cast() }
}

/// Moves the first `N` bytes of the memory, at most 8, one place up, and puts `byte` before
/// them. The last of them is lost. As one little-endian number, they move in one shift.
///
/// ```
/// let mut memory: tiny_runtime::Memory = [b'.'; 512];
/// for byte in *b"12345" {
///     tiny_runtime::push_front::<4>(&mut memory, byte);
/// }
/// assert_eq!(&memory[..5], b"5432.");
/// ```
#[inline(always)]
pub fn push_front<const N: usize>(memory: &mut Memory, byte: u8) {
    const { assert!(N >= 1 && N <= 8) };
    let mut bytes: [u8; 8] = [0; 8];
    *bytes.first_chunk_mut().unwrap() = *part::<N>(memory, 0);
    bytes = (u64::from_le_bytes(bytes) << 8).to_le_bytes();
    *part::<N>(memory, 0) = *bytes.first_chunk().unwrap();
    memory[0] = byte;
}
