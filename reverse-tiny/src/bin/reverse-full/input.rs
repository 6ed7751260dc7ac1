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
    /// The blank that was read last, or 0 if that ended a line.
    blank: u8,
    /// Not 0 while the rest of a line is being dropped.
    dropping: u8,
}

impl Input {
    pub const START: Self = Self { word: 0, number: 0, blank: 0, dropping: 0 };

    /// Reads a word. Says whether no Enter was echoed for it, because it shares its
    /// line with the word before or the input has ended.
    #[inline(always)]
    pub fn read(&mut self, console: &mut Console) -> bool {
        (self.word, self.number) = (0, 0);
        loop {
            let character: u8 = console.character();
            let blank: u8 = if character == b'\t' {
                character
            } else if character == END || matches!(character, b'\n'..=b'\r') {
                self.dropping = 0;
                0
            } else if character == b',' || character == b' ' {
                b' '
            } else {
                if self.dropping == 0 {
                    self.add(character);
                }
                continue;
            };
            let before: u8 = core::mem::replace(&mut self.blank, blank);
            if self.word != 0 {
                return before == b' ';
            }
            if character == END {
                return true;
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, character: u8) {
        let digit: u8 = character.wrapping_sub(b'0');
        if digit > 9 {
            self.number = NOT_A_NUMBER;
        } else if self.number < LARGE {
            self.number = self.number * 10 + digit;
        }
        self.word = append(self.word, character);
    }

    /// Has the next `read` drop what is left of this line.
    #[inline(always)]
    pub fn drop_line(&mut self) {
        self.dropping = self.blank;
    }
}
