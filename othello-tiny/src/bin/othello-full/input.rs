//! What the player types. A line of any length is read a byte at a time.

use othello_tiny::square;
use tiny_runtime::read_or;
use tiny_runtime::typed::{BYTE_ORDER_MARK, code, word};

pub enum Request {
    Play(u8),
    Undo,
    Help,
    Quit,
    OffTheBoard,
    NotAMove,
}

/// A line as `Input` holds it.
const fn line(text: &[u8]) -> u64 {
    word(text) as u64
}

#[repr(C)]
pub struct Input {
    /// The last eight bytes' codes, in lower case and without blanks or commas.
    typed: u64,
    /// Whether any byte after the first is not a digit.
    wordy: bool,
    /// The letter that ended the last move and starts the next, or 0.
    held: u8,
}

impl Input {
    pub const START: Self = Self { typed: 0, wordy: false, held: 0 };

    /// Reads a line that is not blank. With `run_together`, a column's letter
    /// after a move such as `f5` ends it early.
    fn read_line(&mut self, run_together: bool) {
        const LETTER_AND_DIGIT: core::ops::Range<u64> = line(b"a1")..line(b"h9");
        (self.typed, self.wordy) = (0, false);
        loop {
            let (mut byte, mut more): (u8, bool) = (core::mem::take(&mut self.held), true);
            if byte == 0 {
                (byte, more) = read_or::<b'\n'>();
            }
            if byte == b'\t' {
                continue;
            }
            if code(byte) <= code(b'\r') {
                if self.typed != 0 || !more {
                    return;
                }
            } else if byte != b' ' && byte != b',' {
                if byte.is_ascii_uppercase() {
                    byte |= 0x20;
                }
                if run_together
                    && !self.wordy
                    && matches!(byte, b'a'..=b'h')
                    && LETTER_AND_DIGIT.contains(&self.typed)
                {
                    self.held = byte;
                    return;
                }
                if self.typed != 0 && !byte.is_ascii_digit() {
                    self.wordy = true;
                }
                self.typed = self.typed << 8 | u64::from(code(byte));
                if self.typed == BYTE_ORDER_MARK.into() {
                    (self.typed, self.wordy) = (0, false);
                }
            }
        }
    }

    pub fn read(&mut self, run_together: bool) -> Request {
        const END_OF_INPUT: u64 = 0;
        const Q: u64 = line(b"q");
        const QUIT: u64 = line(b"quit");
        const U: u64 = line(b"u");
        const UNDO: u64 = line(b"undo");
        const HELP: u64 = line(b"help");
        self.read_line(run_together);
        match self.typed {
            END_OF_INPUT | Q | QUIT => Request::Quit,
            U | UNDO => Request::Undo,
            HELP => Request::Help,
            typed if typed < 256 || self.wordy => Request::NotAMove,
            typed => {
                let first: u64 = if typed < const { line(b"a0") } {
                    const { line(b"11") }
                } else {
                    const { line(b"a1") }
                };
                // A column and a row from 0 to 7 leave every other bit clear.
                match typed.wrapping_sub(first) {
                    offset if offset & !0x0707 != 0 => Request::OffTheBoard,
                    offset => {
                        Request::Play(square((offset >> 8) as u8 + 1, offset as u8 + 1) as u8)
                    }
                }
            }
        }
    }

    /// Drops what is left of the line.
    pub fn drop_line(&mut self) {
        if self.held != 0 {
            self.read_line(false);
        }
    }
}
