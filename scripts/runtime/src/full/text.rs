//! Strings that end in a zero byte. A `&str` costs a pointer and a length at
//! each use, and this only a pointer.

use core::ptr::NonNull;

/// It always points into a string that ends in a zero and lives for good.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Text(NonNull<u8>);

/// A constant `Text` of the joined literals. In code, `text!` is shorter.
#[doc(hidden)]
#[macro_export]
macro_rules! constant_text {
    ($($part:expr),* $(,)?) => {
        const { $crate::Text::new(concat!($($part,)* "\0").as_bytes()) }
    };
}

impl Text {
    /// `bytes` must end in a zero.
    pub const fn new(bytes: &'static [u8]) -> Self {
        assert!(matches!(bytes, [.., 0]));
        Self(NonNull::from_ref(bytes).cast())
    }

    #[inline(always)]
    pub fn as_ptr(self) -> *const u8 {
        self.0.as_ptr()
    }

    /// The first byte; 0 if there is none.
    #[inline(always)]
    pub const fn first(self) -> u8 {
        // SAFETY: the string holds at least its zero.
        unsafe { self.0.read() }
    }

    /// The text without its first `count` bytes, for use in a constant.
    pub const fn skip_bytes(mut self, mut count: usize) -> Self {
        while count > 0 {
            assert!(self.first() != 0);
            count -= 1;
            // SAFETY: this byte is not the closing zero, so another follows.
            self.0 = unsafe { self.0.add(1) };
        }
        self
    }

    /// The text without its first `count` lines, for use in a constant.
    pub const fn skip_lines(mut self, mut count: usize) -> Self {
        while count > 0 {
            count -= (self.first() == b'\n') as usize;
            self = self.skip_bytes(1);
        }
        self
    }

    /// The text as a decimal number, if it is one that fits.
    #[inline(always)]
    pub fn number(mut self) -> Option<u32> {
        let mut number: u32 = 0;
        loop {
            // SAFETY: as in `first`. A volatile read stays in the loop, and is not done twice.
            let digit: u32 = u32::from(unsafe { self.0.read_volatile() }).wrapping_sub(b'0'.into());
            if digit > 9 {
                return None;
            }
            number = number.checked_mul(10)?.checked_add(digit)?;
            // SAFETY: a digit is not the closing zero, so another byte follows.
            self.0 = unsafe { self.0.add(1) };
            if self.first() == 0 {
                return Some(number);
            }
        }
    }

    /// What follows `start`, if the text starts with it.
    #[inline(always)]
    pub fn after(mut self, start: Self) -> Option<Self> {
        for byte in start {
            if self.first() != byte {
                return None;
            }
            self.next();
        }
        Some(self)
    }
}

impl Iterator for Text {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        let byte: u8 = self.first();
        if byte == 0 {
            return None;
        }
        // SAFETY: this byte is not the closing zero, so another follows.
        self.0 = unsafe { self.0.add(1) };
        Some(byte)
    }
}
