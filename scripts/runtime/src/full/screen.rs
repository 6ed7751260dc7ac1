//! Buffered output for the full editions.

use crate::{Text, write};

/// More than any game's screen.
const CAPACITY: usize = 2048;

/// Text that goes out in one `write`.
#[repr(C)]
pub struct Screen {
    length: u32,
    bytes: [u8; CAPACITY],
}

impl Screen {
    pub const EMPTY: Self = Self { length: 0, bytes: [0; CAPACITY] };

    #[inline(never)]
    pub fn push(&mut self, byte: u8) {
        self.bytes[self.length as usize % CAPACITY] = byte;
        self.length += 1;
    }

    /// Replaces the last byte.
    pub fn amend(&mut self, byte: u8) {
        self.length -= 1;
        self.push(byte);
    }

    /// Puts a text that has no `#`.
    #[inline(never)]
    pub fn put(&mut self, text: Text) {
        self.fill(text, 0);
    }

    /// Puts `template`, with `number` in place of its `#`.
    #[inline(never)]
    pub fn fill(&mut self, template: Text, number: u32) {
        for byte in template {
            if byte == b'#' { self.number(number) } else { self.push(byte) }
        }
    }

    pub fn number(&mut self, number: u32) {
        let (tens, ones): (u32, u32) = (number / 10, number % 10);
        if number > 9 {
            self.number(tens);
        }
        self.push(b'0' + ones as u8);
    }

    /// The text so far, which is then forgotten.
    #[inline(always)]
    pub fn take(&mut self) -> &[u8] {
        &self.bytes[..core::mem::take(&mut self.length) as usize % CAPACITY]
    }

    pub fn flush(&mut self) {
        write(1, self.take());
    }
}
