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

    /// Whether the text is `name`.
    #[inline(always)]
    pub fn is(self, name: Self) -> bool {
        self.beyond(name).first() == 0
    }

    /// What follows `name`, if the text starts with it. If not, what is left of `name`,
    /// which is never empty. So where `name` has no `=`, a first byte of 0 or `=` means a match.
    #[inline(never)]
    pub fn beyond(mut self, mut name: Self) -> Self {
        while name.first() != 0 {
            if self.first() != name.first() {
                return name;
            }
            self.next();
            name.next();
        }
        self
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
