//! Bytes of input, and the characters that they spell.

use super::keys::CTRL_L;
use super::{Console, KEYS, LINES};
use crate::backend::stream::Source;
use crate::{Text, text};

/// In place of a character: the end of input. It is given again at every later call.
pub const END: u8 = 0xFF;
/// A character with no plain form, or bytes that spell none.
pub const OTHER: u8 = 0x80;

/// The first bytes of UTF-16's marks, which UTF-8 never has.
const BIG_ENDIAN: u8 = 0xFE;
const LITTLE_ENDIAN: u8 = 0xFF;

const BYTE_ORDER_MARK: i32 = 0xFEFF;
const NO_BREAK_SPACE: i32 = 0xA0;
const IDEOGRAPHIC_SPACE: i32 = 0x3000;
/// The full-width forms follow ASCII's order, from where its blank would be.
const FULL_WIDTH_BLANK: i32 = 0xFF00;

impl<const USES: u8, const OUTPUT: usize, const BLOCK: usize> Console<USES, OUTPUT, BLOCK> {
    /// Reads a file in place of standard input, or ends the program with a message.
    #[inline(always)]
    pub fn read_from(&mut self, name: Text) {
        let Some(source) = Source::open(name) else {
            self.warn(name);
            self.fail(text!(": cannot be opened\n"))
        };
        self.source = source;
    }

    /// Whether so many milliseconds, under a thousand, pass with nothing to read
    /// on standard input and no signal. Its end counts as something to read.
    #[inline(always)]
    pub fn is_quiet_for(&mut self, milliseconds: u16) -> bool {
        self.wait(milliseconds.into())
    }

    #[inline(never)]
    fn wait(&mut self, milliseconds: i32) -> bool {
        (USES == KEYS || self.unread == 0) && self.terminal.is_quiet_for(milliseconds)
    }

    #[inline(always)]
    fn is_signalled_within(&mut self, milliseconds: i32) -> bool {
        self.wait(milliseconds);
        self.terminal.is_signalled()
    }

    /// The next byte, or at the end -1, whose lowest byte is `END`.
    #[inline(never)]
    fn byte(&mut self) -> i32 {
        const { assert!(BLOCK > 0 && BLOCK <= i32::MAX as usize) };
        if self.unread == 0 {
            self.unread = self.fill_input() as i32;
            if BLOCK > 1 {
                self.filled = self.unread;
            }
        }
        let place: usize = self.filled.wrapping_sub(self.unread) as usize;
        self.unread = self.unread.wrapping_sub(1);
        // The sign, spread over all the bits, is -1.
        i32::from(self.input[place % BLOCK]) | self.unread >> 31
    }

    /// Has the next `byte` give the last one again.
    #[inline(always)]
    fn put_back(&mut self) {
        self.unread += 1;
    }

    /// Reads over `input`, and gives the count of bytes. A signal that the game survives
    /// leaves the picture stale, and so reads as Ctrl-L.
    #[inline(always)]
    pub(super) fn fill_input(&mut self) -> usize {
        const NO_LIMIT: i32 = -1;
        if USES == LINES || !self.terminal.is_watching() || !self.is_signalled_within(NO_LIMIT) {
            let Some(count) = self.source.read(&mut self.input) else {
                self.fail(text!("Cannot read input\n"))
            };
            return count;
        }
        self.terminal.drop_resize();
        // What is still pending is another signal.
        if self.is_signalled_within(0) {
            self.release();
        }
        self.input[0] = CTRL_L;
        1
    }

    /// The next character, as ASCII, `OTHER` or `END`. Input is UTF-8, unless it
    /// starts with UTF-16's mark. Full-width forms and wide or no-break spaces
    /// come as the plain ones, and byte-order marks not at all.
    #[inline(never)]
    pub fn character(&mut self) -> u8 {
        'character: loop {
            let mut code: i32 = self.byte();
            if self.first == 0 {
                self.first = code as u8;
                if code >= BIG_ENDIAN.into() {
                    if self.byte() == code ^ 1 {
                        continue;
                    }
                    self.first = 1;
                    break 'character;
                }
            }
            if self.first >= BIG_ENDIAN {
                let high: i32 = self.byte();
                if self.first == LITTLE_ENDIAN {
                    crate::rarely();
                    code |= high << 8;
                } else {
                    code = code << 8 | high;
                }
                if code < 0x80 {
                    return code as u8;
                }
            } else if code < 0x80 {
                return code as u8;
            } else {
                // What starts no character of two or three bytes is left with higher bits,
                // and so spells none that counts. The bit that calls for a third moves up.
                const THIRD: i32 = 0x20;
                code ^= 0xC0;
                loop {
                    let byte: i32 = self.byte() ^ 0x80;
                    if byte.cast_unsigned() >= 0x40 {
                        break 'character;
                    }
                    code = code << 6 | byte;
                    crate::rarely();
                    if !(THIRD << 6..THIRD << 7).contains(&code) {
                        break;
                    }
                }
                code &= !(THIRD << 12);
            }
            if code == BYTE_ORDER_MARK {
                continue;
            }
            if code == NO_BREAK_SPACE || code == IDEOGRAPHIC_SPACE {
                crate::rarely();
                code = FULL_WIDTH_BLANK;
            }
            code -= FULL_WIDTH_BLANK;
            return if (0..0x5F).contains(&code) { code as u8 + b' ' } else { OTHER };
        }
        // The last byte was no part of this character, and starts the next.
        self.put_back();
        OTHER
    }
}
