//! Characters, out of the bytes of UTF-8 or UTF-16. The games need only ASCII.
//!
//! `str::from_utf8` cannot go a byte at a time, and would add 1 KB to each game.

/// In place of a character with no form in ASCII, or of bytes that spell none.
pub const OTHER: u8 = 0xFF;
const BYTE_ORDER_MARK: u16 = 0xFEFF;

/// What a byte has done.
pub enum Step {
    Nothing,
    Completed(u8),
    /// It has cut a character short, and must be given again.
    Interrupted,
}

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Unknown,
    /// The first byte was FE or FF, which UTF-8 never has.
    InMark,
    Utf8,
    Utf16LittleEndian,
    Utf16BigEndian,
}

pub struct Characters {
    encoding: Encoding,
    /// A character that has begun: how many bytes it lacks, and its bits so far.
    missing: u8,
    bits: u16,
}

impl Characters {
    pub const NEW: Self = Self { encoding: Encoding::Unknown, missing: 0, bits: 0 };

    pub fn feed(&mut self, byte: u8) -> Step {
        if self.encoding == Encoding::Unknown {
            self.encoding = if byte >= 0xFE { Encoding::InMark } else { Encoding::Utf8 };
        }
        if self.encoding == Encoding::Utf8 { self.feed_utf8(byte) } else { self.feed_utf16(byte) }
    }

    /// Forgets a character that has begun, and says whether there was one.
    pub fn cut_short(&mut self) -> bool {
        core::mem::take(&mut self.missing) > 0
    }

    /// No character of four bytes has a form in ASCII, so each of those bytes is `OTHER`.
    fn feed_utf8(&mut self, byte: u8) -> Step {
        (self.missing, self.bits) = match (self.missing, byte) {
            (0, ..0x80) => return Step::Completed(byte),
            (0, 0xC0..0xE0) => (1, u16::from(byte & 0x1F)),
            (0, 0xE0..0xF0) => (2, u16::from(byte & 0x0F)),
            (0, _) => return Step::Completed(OTHER),
            (missing, 0x80..0xC0) => (missing - 1, self.bits << 6 | u16::from(byte & 0x3F)),
            _ => return Step::Interrupted,
        };
        if self.missing > 0 { Step::Nothing } else { fold(self.bits) }
    }

    fn feed_utf16(&mut self, byte: u8) -> Step {
        self.bits = self.bits << 8 | u16::from(byte);
        self.missing ^= 1;
        if self.missing > 0 {
            return Step::Nothing;
        }
        if self.encoding == Encoding::InMark {
            self.encoding = match self.bits {
                0xFEFF => Encoding::Utf16BigEndian,
                0xFFFE => Encoding::Utf16LittleEndian,
                _ => {
                    self.encoding = Encoding::Utf8;
                    return Step::Interrupted;
                }
            };
        }
        let code: u16 = if self.encoding == Encoding::Utf16BigEndian {
            self.bits
        } else {
            self.bits.swap_bytes()
        };
        if code < 0x80 { Step::Completed(code as u8) } else { fold(code) }
    }
}

/// The form in ASCII of a character from outside it.
fn fold(code: u16) -> Step {
    const FULL_WIDTH: u16 = '！' as u16 - '!' as u16;
    Step::Completed(match code {
        BYTE_ORDER_MARK => return Step::Nothing,
        0xFF01..=0xFF5E => (code - FULL_WIDTH) as u8,
        // The no-break and the ideographic space.
        0xA0 | 0x3000 => b' ',
        0x201C | 0x201D => b'"',
        // Dashes, dots, arrows and other marks, which part words as any punctuation does.
        0xA1..=0xBF | 0x2000..=0x303F => b'~',
        _ => OTHER,
    })
}
