//! What the player typed, held in one integer.
//!
//! Each byte's code is shifted in from the right, so the integer holds the last
//! four. Only a tab has the code 0, and a tab is a blank and never shifted in.
//! So nothing typed is 0, and a long word never passes for a short one.

/// A byte as the integer holds it. Tab to carriage return are 0 to 4.
///
/// ```
/// use tiny_runtime::typed::code;
///
/// assert!(code(b'\n') <= code(b'\r') && code(b'a') > code(b'\r'));
/// ```
#[inline(always)]
pub const fn code(byte: u8) -> u8 {
    byte.wrapping_sub(b'\t')
}

/// What has been typed, with one more byte.
///
/// ```
/// use tiny_runtime::typed::{append, word};
///
/// assert_eq!(append(append(0, b'n'), b'o'), word(b"no"));
/// ```
#[inline(always)]
pub const fn append(typed: u32, byte: u8) -> u32 {
    typed << 8 | code(byte) as u32
}

/// The integer that typing `text` makes.
///
/// ```
/// use tiny_runtime::typed::word;
///
/// const YES: u32 = word(b"yes");
/// assert_ne!(word(b"eyes"), YES);
/// ```
pub const fn word(text: &[u8]) -> u32 {
    match text {
        [] => 0,
        [start @ .., last] => append(word(start), *last),
    }
}

/// What some editors put at the start of a file, and a program may want to skip.
///
/// ```
/// use tiny_runtime::typed::{BYTE_ORDER_MARK, word};
///
/// assert_eq!(word(b"\xef\xbb\xbf"), BYTE_ORDER_MARK);
/// ```
pub const BYTE_ORDER_MARK: u32 = word("\u{feff}".as_bytes());
