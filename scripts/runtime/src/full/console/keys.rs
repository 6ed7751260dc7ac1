//! Keys, out of bytes and escape sequences.

use super::input::{END, GONE_STALE, OTHER, STALE};
use super::{Console, KEYS_AND_TYPING};

const CTRL_C: u8 = 3;
const CTRL_D: u8 = 4;
const CTRL_L: u8 = 12;
const ESCAPE: u8 = 27;

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    /// Ctrl-C, Ctrl-D or the end of input.
    Quit,
    /// The picture must be drawn again: after Ctrl-L, a resize or `fg`.
    Redraw,
    /// 0 to 3 for up, down, right and left.
    Arrow(u8),
    /// A press of the left button. The picture's upper left corner is 1, 1.
    Click { column: u32, row: u32 },
    /// Any other character, as ASCII or `OTHER`. Enter is CR or LF.
    Typed(u8),
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Outside,
    /// After `ESC [` or `ESC O`, and before the final byte.
    Inside,
    /// After the `ESC [ [` of a function key on the Linux console.
    FunctionKey,
}

/// How far an escape sequence has come. A resize may fall in the middle of one.
#[repr(C)]
pub struct Sequence {
    stage: Stage,
    previous: u8,
    /// The parameter being read, and the two before it.
    numbers: [u32; 3],
}

impl Sequence {
    pub const NONE: Self = Self { stage: Stage::Outside, previous: 0, numbers: [0; 3] };

    #[inline(always)]
    fn add_to_parameters(&mut self, byte: u8) {
        let [_, before, number]: [u32; 3] = self.numbers;
        match byte.wrapping_sub(b'0') {
            digit @ 0..10 => self.numbers[2] = number.wrapping_mul(10).wrapping_add(digit.into()),
            _ => self.numbers = [before, number, 0],
        }
    }
}

impl<const USES: u8, const OUTPUT: usize, const BLOCK: usize> Console<USES, OUTPUT, BLOCK> {
    /// Waits for a key. Escape sequences that mean nothing here are skipped whole.
    #[inline(always)]
    pub fn key(&mut self) -> Key {
        loop {
            self.hold();
            let byte: u8 = if USES == KEYS_AND_TYPING {
                self.character()
            } else {
                match self.fresh_byte() {
                    byte @ GONE_STALE..0x80 => byte as u8,
                    _ => OTHER,
                }
            };
            match byte {
                CTRL_C | CTRL_D | END => return Key::Quit,
                CTRL_L | STALE if self.in_place => return Key::Redraw,
                STALE => continue,
                _ => {}
            }
            let previous: u8 = core::mem::replace(&mut self.sequence.previous, byte);
            match core::mem::replace(&mut self.sequence.stage, Stage::Outside) {
                _ if byte == ESCAPE => {}
                Stage::Outside if previous == ESCAPE && matches!(byte, b'[' | b'O') => {
                    self.sequence.stage = Stage::Inside;
                }
                Stage::Outside => return Key::Typed(byte),
                Stage::FunctionKey => {}
                Stage::Inside => match byte {
                    // rxvt ends a shifted key with what is a parameter elsewhere.
                    b'$' if previous.is_ascii_digit() => {}
                    0x20..=0x3F => {
                        self.sequence.stage = Stage::Inside;
                        if USES == KEYS_AND_TYPING {
                            self.sequence.add_to_parameters(byte);
                        }
                    }
                    b'A'..=b'D' => return Key::Arrow(byte - b'A'),
                    b'[' if previous == b'[' => self.sequence.stage = Stage::FunctionKey,
                    // A mouse report is `ESC [ < button ; column ; row M`. An older terminal
                    // sends `ESC [ M` and the same three as bytes, counted from the blank.
                    b'M' if USES == KEYS_AND_TYPING && previous != b'O' => {
                        if previous == b'[' {
                            for place in 0..3 {
                                self.sequence.numbers[place] = (self.byte() - 0x20).cast_unsigned();
                            }
                        }
                        if let [0, column, row] = self.sequence.numbers {
                            return Key::Click { column, row };
                        }
                    }
                    _ => {}
                },
            }
        }
    }
}
