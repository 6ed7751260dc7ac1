//! The words that the player types.

use crate::Console;
use tiny_runtime::console::END;

/// From here on a number is too large, and stops growing.
const LARGE: u8 = 20;
pub const NOT_A_NUMBER: u8 = u8::MAX;

/// A character as it is held. The line ends are 0 to 3, and a tab is the highest.
#[inline(always)]
const fn code(character: u8) -> u8 {
    character.wrapping_sub(b'\n')
}

/// The codes of a word's last eight characters. None is 0, so a long word never
/// passes for a short one.
pub type Word = u64;

pub const fn word(text: &[u8]) -> Word {
    match text {
        [] => 0,
        [start @ .., last] => word(start) << 8 | code(*last) as Word,
    }
}

#[repr(C)]
pub struct Input {
    /// A `Word`, as bytes, so that one of them can be stored alone.
    word: [u8; 8],
    pub number: u8,
    /// The code that was read last. Each `read` starts by looking at it again.
    last: u8,
    /// Codes from here up count as blanks: a tab, or all while a line is being dropped.
    first_blank: u8,
}

impl Input {
    pub const START: Self = Self { word: [0; 8], number: 0, last: code(b'\n'), first_blank: 0 };

    /// The word that was read; 0 at the end of input.
    #[inline(always)]
    pub fn word(&self) -> Word {
        Word::from_le_bytes(self.word)
    }

    /// Forgets the word.
    #[inline(always)]
    pub fn clear(&mut self) {
        (self.word, self.number) = ([0; 8], 0);
    }

    /// Reads a word, after a `clear`. Says whether no Enter was echoed for it, because
    /// it shares its line with the word before or the input has ended.
    #[inline(always)]
    pub fn read(&mut self, console: &mut Console) -> bool {
        let mut before: u8 = 0;
        loop {
            let last: u8 = self.last;
            if last <= code(b'\r') {
                self.first_blank = code(b'\t');
            }
            if last > code(b'\r')
                && last != code(END)
                && last != code(b' ')
                && last < self.first_blank
                && last != code(b',')
            {
                self.add(last);
            } else {
                if self.word() != 0 {
                    break;
                }
                // One more takes a tab round to 0, and so below a blank, like the line ends.
                before = last.wrapping_add(1);
                if last == code(END) {
                    break;
                }
            }
            self.last = code(console.character());
        }
        before > code(b' ')
    }

    #[inline(always)]
    fn add(&mut self, typed: u8) {
        self.word = (self.word() << 8).to_le_bytes();
        self.word[0] = typed;
        let digit: u8 = typed.wrapping_sub(code(b'0'));
        if digit > 9 {
            self.number = NOT_A_NUMBER;
        } else if self.number < LARGE {
            self.number = self.number * 10 + digit;
        }
    }

    /// Has the next `read` drop what is left of this line.
    #[inline(always)]
    pub fn drop_line(&mut self) {
        self.first_blank = 0;
    }
}
