//! Bytes of input, and the characters that they spell.

use crate::sys::{File, Stream};
use core::mem::ManuallyDrop;

const CAPACITY: usize = 4096;
const BYTE_ORDER_MARK: u32 = 0xFEFF;
/// In place of bytes that spell no character.
const BAD: u32 = char::REPLACEMENT_CHARACTER as u32;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Unknown,
    Utf8,
    Utf16LittleEndian,
    Utf16BigEndian,
}

/// Only `fill` waits. The other functions give none when they need more bytes, so that half a
/// character holds up no signal.
#[repr(C)]
pub struct Input {
    pub file: ManuallyDrop<File>,
    /// Otherwise what follows a game is left for the next program.
    pub reads_ahead: bool,
    pub has_ended: bool,
    encoding: Encoding,
    /// Whether UTF-16's mark has been read whole.
    has_mark: bool,
    /// A character that has begun: how many bytes it lacks, and its bits so far.
    missing: u8,
    bits: u32,
    /// The unread part of `buffer`.
    start: usize,
    end: usize,
    buffer: [u8; CAPACITY],
}

impl Input {
    pub fn standard() -> Self {
        Self {
            file: File::standard(Stream::Input),
            reads_ahead: false,
            has_ended: false,
            encoding: Encoding::Unknown,
            has_mark: false,
            missing: 0,
            bits: 0,
            start: 0,
            end: 0,
            buffer: [0; CAPACITY],
        }
    }

    pub fn is_empty(&self) -> bool {
        self.start >= self.end
    }

    /// Waits for more bytes, once all have been taken. Says false after an error.
    pub fn fill(&mut self) -> bool {
        let room: usize = if self.reads_ahead { CAPACITY } else { 1 };
        let Some(count) = self.file.read(&mut self.buffer[..room]) else { return false };
        (self.start, self.end, self.has_ended) = (0, count, count == 0);
        true
    }

    pub fn byte(&mut self) -> Option<u8> {
        if self.is_empty() {
            return None;
        }
        let byte: u8 = self.buffer[self.start % CAPACITY];
        self.start += 1;
        Some(byte)
    }

    /// The next character, in its plain form. Input is UTF-8 unless it starts with UTF-16's mark.
    pub fn character(&mut self) -> Option<char> {
        loop {
            let code: Option<u32> = match self.byte() {
                Some(byte) => self.decode(byte),
                None if self.has_ended && self.missing > 0 => self.give_up(),
                None => return None,
            };
            match code {
                None | Some(BYTE_ORDER_MARK) => {}
                Some(code) => return Some(plain(code)),
            }
        }
    }

    /// Takes a byte, and gives the code of the character that it completes.
    fn decode(&mut self, byte: u8) -> Option<u32> {
        if self.encoding == Encoding::Unknown {
            // UTF-8 never has these bytes, one of which starts UTF-16's mark.
            self.encoding = match byte {
                0xFF => Encoding::Utf16LittleEndian,
                0xFE => Encoding::Utf16BigEndian,
                _ => Encoding::Utf8,
            };
        }
        if self.encoding == Encoding::Utf8 {
            return self.decode_utf8(byte);
        }
        let (first, second): (u32, u32) =
            (core::mem::replace(&mut self.bits, byte.into()), byte.into());
        self.missing ^= 1;
        if self.missing > 0 {
            return None;
        }
        let is_little: bool = self.encoding == Encoding::Utf16LittleEndian;
        let code: u32 = if is_little { second << 8 | first } else { first << 8 | second };
        if !core::mem::replace(&mut self.has_mark, true) && code != BYTE_ORDER_MARK {
            // It was only a stray byte.
            self.encoding = Encoding::Utf8;
            self.start -= 1;
            return Some(BAD);
        }
        Some(code)
    }

    /// `str::from_utf8` cannot go a byte at a time, and would add 1 KB to each game.
    fn decode_utf8(&mut self, byte: u8) -> Option<u32> {
        (self.missing, self.bits) = match (self.missing, byte) {
            (0, ..0x80) => return Some(byte.into()),
            (0, 0xC2..0xE0) => (1, u32::from(byte & 0x1F)),
            (0, 0xE0..0xF0) => (2, u32::from(byte & 0x0F)),
            (0, 0xF0..0xF5) => (3, u32::from(byte & 0x07)),
            (0, _) => return Some(BAD),
            (missing, 0x80..0xC0) => (missing - 1, self.bits << 6 | u32::from(byte & 0x3F)),
            // The byte is no part of this character, and starts the next.
            _ => {
                self.start -= 1;
                return self.give_up();
            }
        };
        // ASCII has no long spelling.
        (self.missing == 0).then_some(if self.bits < 0x80 { BAD } else { self.bits })
    }

    fn give_up(&mut self) -> Option<u32> {
        self.missing = 0;
        Some(BAD)
    }
}

/// Full-width forms count as ASCII's, and no-break and ideographic spaces as blanks.
fn plain(code: u32) -> char {
    match char::from_u32(code) {
        Some('！'..='～') => char::from((code - u32::from('！')) as u8 + b'!'),
        Some('\u{A0}' | '\u{202F}' | '\u{3000}') => ' ',
        other => other.unwrap_or(char::REPLACEMENT_CHARACTER),
    }
}
