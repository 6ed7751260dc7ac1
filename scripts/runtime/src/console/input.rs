//! Bytes of input, and the characters that they spell.

use crate::sys::{Error, File, Stream};
use core::char::REPLACEMENT_CHARACTER;

const CAPACITY: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    /// The first bytes, which may be UTF-16's mark, have not been seen.
    Unknown,
    Utf8,
    Utf16LittleEndian,
    Utf16BigEndian,
}

/// Only `fill` waits. The other functions give none when they need more bytes.
pub struct Input {
    pub file: File,
    /// Otherwise bytes are read one at a time, and what follows a game is left for the next program.
    pub reads_ahead: bool,
    encoding: Encoding,
    has_ended: bool,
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
            encoding: Encoding::Unknown,
            has_ended: false,
            start: 0,
            end: 0,
            buffer: [0; CAPACITY],
        }
    }

    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Waits for more bytes, to follow the few that are unread.
    pub fn fill(&mut self) -> Result<(), Error> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        let limit: usize = if self.reads_ahead { CAPACITY } else { self.end + 1 };
        let count: usize = self.file.read(&mut self.buffer[self.end..limit])?;
        self.end += count;
        self.has_ended = count == 0;
        Ok(())
    }

    pub fn byte(&mut self) -> Option<u8> {
        let byte: u8 = *self.unread().first()?;
        self.start += 1;
        Some(byte)
    }

    /// The next character of a text, which is UTF-8 unless it starts with UTF-16's mark.
    pub fn character(&mut self) -> Option<char> {
        if self.encoding == Encoding::Unknown {
            self.encoding = match self.unread() {
                [0xFF, 0xFE, ..] => Encoding::Utf16LittleEndian,
                [0xFE, 0xFF, ..] => Encoding::Utf16BigEndian,
                [] | [0xFE | 0xFF] if !self.has_ended => return None,
                _ => Encoding::Utf8,
            };
        }
        match self.encoding {
            Encoding::Utf16LittleEndian => {
                self.take(first_utf16(self.unread(), u16::from_le_bytes))
            }
            Encoding::Utf16BigEndian => self.take(first_utf16(self.unread(), u16::from_be_bytes)),
            _ => self.utf8_character(),
        }
    }

    pub fn utf8_character(&mut self) -> Option<char> {
        match self.unread().first()? {
            0..0x80 => self.byte().map(char::from),
            _ => self.take(first_utf8(self.unread())),
        }
    }

    /// Steps past a character and its count of bytes, and gives its plain form.
    fn take(&mut self, decoded: Option<(char, usize)>) -> Option<char> {
        let is_cut_short: bool = self.has_ended && self.start < self.end;
        let (character, length): (char, usize) =
            decoded.or(is_cut_short.then_some((REPLACEMENT_CHARACTER, 1)))?;
        self.start += length;
        Some(plain(character))
    }
}

/// The first character and its count of bytes; none if it is not all there yet. A bad byte
/// stands alone, so that it never swallows the next. `str::from_utf8` would add 1 KB to each game.
fn first_utf8(bytes: &[u8]) -> Option<(char, usize)> {
    const BAD: Option<(char, usize)> = Some((REPLACEMENT_CHARACTER, 1));
    let first: u8 = *bytes.first()?;
    let length: usize = first.leading_ones() as usize;
    if !(2..=4).contains(&length) {
        return BAD;
    }
    let mut code: u32 = u32::from(first & 0x7F >> length);
    for place in 1..length {
        let byte @ 0x80..0xC0 = *bytes.get(place)? else { return BAD };
        code = code << 6 | u32::from(byte & 0x3F);
    }
    // A character has only one spelling, its shortest.
    char::from_u32(code)
        .filter(|found| found.len_utf8() == length)
        .map(|found| (found, length))
        .or(BAD)
}

/// Half of a surrogate pair is no character, and no game needs one that takes two.
fn first_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<(char, usize)> {
    let code: u16 = unit(*bytes.first_chunk()?);
    Some((char::from_u32(code.into()).unwrap_or(REPLACEMENT_CHARACTER), 2))
}

/// Full-width forms count as ASCII's, and no-break and ideographic spaces as blanks.
fn plain(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - u32::from('！')) as u8 + b'!'),
        '\u{A0}' | '\u{2007}' | '\u{202F}' | '\u{3000}' => ' ',
        _ => character,
    }
}
