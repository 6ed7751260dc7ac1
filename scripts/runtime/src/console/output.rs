//! Text that is gathered, so that a whole picture goes out in one `write`.

use crate::sys::{File, Stream};

const CAPACITY: usize = 4096;

#[repr(C)]
pub struct Output {
    /// Whether the text is for standard error.
    pub is_warning: bool,
    /// Whether standard output has failed. If standard error does, there is nowhere to tell of it.
    pub has_failed: bool,
    length: usize,
    buffer: [u8; CAPACITY],
}

impl Output {
    pub const STANDARD: Self =
        Self { is_warning: false, has_failed: false, length: 0, buffer: [0; CAPACITY] };

    pub fn push(&mut self, byte: u8) {
        self.buffer[self.length % CAPACITY] = byte;
        self.length += 1;
        if self.length == CAPACITY {
            self.send();
        }
    }

    pub fn send(&mut self) {
        let waiting: &[u8] = &self.buffer[..core::mem::take(&mut self.length).min(CAPACITY)];
        let stream: Stream = if self.is_warning { Stream::Errors } else { Stream::Output };
        self.has_failed |= !File::standard(stream).write(waiting) && !self.is_warning;
    }
}
