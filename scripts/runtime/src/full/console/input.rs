//! Bytes of input, and the characters that they spell.

use super::keys::CTRL_L;
use super::{Console, Event, KEYS, LINES};
use crate::backend::stream::Source;
use crate::{Text, text};

/// In place of a character: the end of input. It is given again at every later call.
pub const END: u8 = 0xFF;
/// A character with no plain form, or bytes that spell none.
pub const OTHER: u8 = 0x80;

/// In place of a byte, it is negative.
const AT_END: i32 = END.cast_signed() as i32;

/// The first bytes of UTF-16's marks, which UTF-8 never has.
const BIG_ENDIAN: i32 = 0xFE;
const LITTLE_ENDIAN: i32 = 0xFF;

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
        (BLOCK == 1 || self.next == self.end)
            && (USES == KEYS || !self.again)
            && self.terminal.is_quiet_for(milliseconds)
    }

    /// The next byte, or `AT_END`.
    pub(super) fn byte(&mut self) -> i32 {
        if !self.again {
            self.last = self.fresh_byte();
        }
        self.again = self.last == AT_END;
        self.last
    }

    /// A signal that the game survives leaves the picture stale, and so reads as Ctrl-L.
    #[inline(always)]
    pub(super) fn fresh_byte(&mut self) -> i32 {
        if BLOCK == 1 || self.next == self.end {
            if USES != LINES {
                match self.terminal.wait() {
                    Event::Input => {}
                    Event::Resize => return CTRL_L.into(),
                    Event::Signal => {
                        self.release();
                        return CTRL_L.into();
                    }
                }
            }
            match self.source.read(&mut self.input) {
                None => self.fail(text!("Cannot read input\n")),
                Some(0) => return AT_END,
                Some(_) if BLOCK == 1 => return self.input[0].into(),
                Some(count) => (self.next, self.end) = (0, count as u32),
            }
        }
        self.next += 1;
        self.input[(self.next - 1) as usize % BLOCK].into()
    }

    /// The next character, as ASCII, `OTHER` or `END`. Input is UTF-8, unless it
    /// starts with UTF-16's mark. Full-width forms and wide or no-break spaces
    /// come as the plain ones, and byte-order marks not at all.
    #[inline(never)]
    pub fn character(&mut self) -> u8 {
        loop {
            let mut code: i32 = self.byte();
            if self.first == 0 {
                self.first = code;
                if code >= BIG_ENDIAN {
                    if self.byte() == code ^ 1 {
                        continue;
                    }
                    (self.first, self.again) = (1, true);
                    return OTHER;
                }
            }
            if self.first >= BIG_ENDIAN {
                let mut high: i32 = self.byte();
                if self.first as u8 != LITTLE_ENDIAN as u8 {
                    core::mem::swap(&mut code, &mut high);
                }
                code |= high << 8;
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
                        self.again = true;
                        return OTHER;
                    }
                    code = code << 6 | byte;
                    if !(THIRD << 6..THIRD << 7).contains(&code) {
                        break;
                    }
                }
                code &= !(THIRD << 12);
            }
            return match code {
                BYTE_ORDER_MARK => continue,
                NO_BREAK_SPACE | IDEOGRAPHIC_SPACE => b' ',
                _ if (FULL_WIDTH_BLANK..FULL_WIDTH_BLANK + 0x5F).contains(&code) => {
                    code as u8 + b' '
                }
                _ => OTHER,
            };
        }
    }
}
