//! Buffered output.

/// Text that goes out in one `write`. It holds 255 bytes.
pub struct Screen {
    bytes: [u8; 256],
    length: u8,
}

impl Screen {
    pub const EMPTY: Self = Self { bytes: [0; 256], length: 0 };

    pub fn push(&mut self, byte: u8) {
        self.bytes[usize::from(self.length)] = byte;
        self.length = self.length.wrapping_add(1);
    }

    pub fn push_all(&mut self, text: &[u8]) {
        for &byte in text {
            self.push(byte);
        }
    }

    pub fn push_number(&mut self, number: u32) {
        if number >= 10 {
            self.push_number(number / 10);
        }
        self.push(b'0' + (number % 10) as u8);
    }

    pub fn flush(&mut self) {
        crate::print(&self.bytes[..usize::from(self.length)]);
        self.length = 0;
    }
}
