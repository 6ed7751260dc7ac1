//! What the player typed, held in one integer.
//!
//! Each byte's code is shifted in from the right, so the integer holds the last
//! four. Only a tab has the code 0, and a tab is a blank and never shifted in.
//! So nothing typed is 0, and a long word never passes for a short one.

/// A byte as the integer holds it. Tab to carriage return are 0 to 4.
#[inline(always)]
pub const fn code(byte: u8) -> u8 {
    byte.wrapping_sub(b'\t')
}

#[inline(always)]
pub const fn append(typed: u32, byte: u8) -> u32 {
    typed << 8 | code(byte) as u32
}

/// The integer that typing `text` makes.
pub const fn word(text: &[u8]) -> u32 {
    match text {
        [] => 0,
        [start @ .., last] => append(word(start), *last),
    }
}

pub const BYTE_ORDER_MARK: u32 = word("\u{feff}".as_bytes());
