//! Bytes of input, and the characters that they spell.

use super::characters::{Characters, OTHER, Step};
use crate::sys::{File, Stream};
use core::mem::ManuallyDrop;

const CAPACITY: usize = 4096;

/// Only `fill` waits. The other functions give none when they need more bytes, so that half a
/// character holds up no signal.
#[repr(C)]
pub struct Input {
    pub file: ManuallyDrop<File>,
    /// Otherwise what follows a game is left for the next program.
    pub reads_ahead: bool,
    pub has_ended: bool,
    characters: Characters,
    /// The unread part of `buffer`.
    start: u32,
    end: u32,
    buffer: [u8; CAPACITY],
}

impl Input {
    pub const STANDARD: Self = Self {
        file: File::standard(Stream::Input),
        reads_ahead: false,
        has_ended: false,
        characters: Characters::NEW,
        start: 0,
        end: 0,
        buffer: [0; CAPACITY],
    };

    pub fn is_empty(&self) -> bool {
        self.start >= self.end
    }

    /// Waits for more bytes, once all have been taken. Says false after an error.
    pub fn fill(&mut self) -> bool {
        let room: usize = if self.reads_ahead { CAPACITY } else { 1 };
        let Some(count) = self.file.read(&mut self.buffer[..room]) else { return false };
        (self.start, self.end, self.has_ended) = (0, count as u32, count == 0);
        true
    }

    pub fn byte(&mut self) -> Option<u8> {
        if self.is_empty() {
            return None;
        }
        let byte: u8 = self.buffer[self.start as usize % CAPACITY];
        self.start += 1;
        Some(byte)
    }

    pub fn character(&mut self) -> Option<u8> {
        while let Some(byte) = self.byte() {
            match self.characters.feed(byte) {
                Step::Nothing => {}
                Step::Completed(character) => return Some(character),
                Step::Interrupted => {
                    self.start -= 1;
                    self.characters.cut_short();
                    return Some(OTHER);
                }
            }
        }
        (self.has_ended && self.characters.cut_short()).then_some(OTHER)
    }
}
