//! The words that the player types.

use crate::Console;
use tiny_runtime::console::END;

/// From here on a number is too large, and stops growing.
const LARGE: u8 = 20;
pub const NOT_A_NUMBER: u8 = u8::MAX;

/// A word's last eight characters. Each is held plus one, so that none is 0 and
/// a long word never passes for a short one.
pub type Word = u64;

#[inline(always)]
const fn append(word: Word, character: u8) -> Word {
    word << 8 | character.wrapping_add(1) as Word
}

pub const fn word(text: &[u8]) -> Word {
    match text {
        [] => 0,
        [start @ .., last] => append(word(start), *last),
    }
}

#[repr(C)]
pub struct Input {
    /// 0 at the end of input.
    pub word: Word,
    pub number: u8,
    /// The blank that was read last.
    blank: u8,
}

#[inline(always)]
fn ends_line(character: u8) -> bool {
    matches!(character, b'\n'..=b'\r' | END)
}

impl Input {
    pub const START: Self = Self { word: 0, number: 0, blank: 0 };

    /// Reads a word. Says whether it shares its line with the word before, so
    /// that no Enter was echoed for it.
    #[inline(always)]
    pub fn read(&mut self, console: &mut Console) -> bool {
        (self.word, self.number) = (0, 0);
        loop {
            let mut character: u8 = console.character();
            if character == b',' {
                character = b' ';
            }
            if matches!(character, b' ' | b'\t') || ends_line(character) {
                let before: u8 = core::mem::replace(&mut self.blank, character);
                if self.word != 0 || character == END {
                    return before == b' ';
                }
                continue;
            }
            let digit: u8 = character.wrapping_sub(b'0');
            if digit > 9 {
                self.number = NOT_A_NUMBER;
            } else if self.number < LARGE {
                self.number = self.number * 10 + digit;
            }
            self.word = append(self.word, character);
        }
    }

    /// Drops what is left of the line.
    #[inline(always)]
    pub fn drop_line(&mut self, console: &mut Console) {
        while !ends_line(self.blank) {
            self.blank = console.character();
        }
    }
}
