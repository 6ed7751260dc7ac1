//! The words that the player types.

use tiny_runtime::read_or;
use tiny_runtime::typed::{BYTE_ORDER_MARK, append, code};

/// From here on a number is too large, and stops growing.
const LARGE: u8 = 20;
pub const NOT_A_NUMBER: u8 = u8::MAX;

#[repr(C)]
pub struct Input {
    /// 0 at the end of input.
    pub word: u32,
    pub number: u8,
    /// The blank that was read last.
    blank: u8,
}

impl Input {
    pub const START: Self = Self { word: 0, number: 0, blank: 0 };

    /// Reads a word. Says whether it shares its line with the word before, so
    /// that no Enter was echoed for it.
    #[inline(always)]
    pub fn read(&mut self) -> bool {
        (self.word, self.number) = (0, 0);
        loop {
            let (byte, more): (u8, bool) = read_or::<b' '>();
            if byte == b' ' || code(byte) <= code(b'\r') {
                let before: u8 = core::mem::replace(&mut self.blank, byte);
                if self.word != 0 || !more {
                    return before == b' ';
                }
                continue;
            }
            let digit: u8 = byte.wrapping_sub(b'0');
            if digit > 9 {
                self.number = NOT_A_NUMBER;
            } else if self.number < LARGE {
                self.number = self.number * 10 + digit;
            }
            self.word = append(self.word, byte);
            if self.word == BYTE_ORDER_MARK {
                (self.word, self.number) = (0, 0);
            }
        }
    }
}
