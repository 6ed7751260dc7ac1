//! Hints to the compiler. They make no instruction, and change nothing that a program does.

/// Marks a branch as rare. That keeps it a branch, where the compiler would otherwise make
/// a longer conditional move. It also moves the branch's code out of the way, which
/// decides which jumps are short.
///
/// ```
/// let mut count: u8 = 10;
/// if count == 10 {
///     tiny_runtime::rarely();
///     count = 0;
/// }
/// assert_eq!(count, 0);
/// ```
#[cold]
#[inline(always)]
pub fn rarely() {}

/// Keeps the compiler from merging the loads or the tests on its two sides. Merged, they
/// are faster, but may need a register or a long bit mask.
///
/// ```
/// fn is_blank(byte: u8) -> bool {
///     if byte == b' ' {
///         return true;
///     }
///     tiny_runtime::barrier();
///     byte == b'\t'
/// }
/// assert!(is_blank(b'\t'));
/// ```
#[inline(always)]
pub fn barrier() {
    core::sync::atomic::compiler_fence(core::sync::atomic::Ordering::SeqCst);
}
