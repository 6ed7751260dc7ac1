//! An argument, a variable's value or a path.

use core::ffi::{CStr, c_char};
use core::ptr::NonNull;

/// A C string, as the system gives it and takes it, with no copy and no count of its length.
/// As an iterator it gives its bytes.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Name(NonNull<c_char>);

impl Name {
    pub const EMPTY: Self = Self::of(c"");

    pub const fn of(text: &'static CStr) -> Self {
        Self(NonNull::from_ref(text).cast())
    }

    #[cfg(all(bare, panic = "abort"))]
    pub(super) fn address(self) -> usize {
        self.0.as_ptr() as usize
    }

    pub fn is_empty(mut self) -> bool {
        self.next().is_none()
    }

    /// What follows `prefix`, if the name starts with it.
    pub fn after(mut self, prefix: &CStr) -> Option<Self> {
        for wanted in Self(NonNull::from_ref(prefix).cast()) {
            self.next().filter(|&byte| byte == wanted)?;
        }
        Some(self)
    }

    pub fn is(self, text: &CStr) -> bool {
        self.after(text).is_some_and(Self::is_empty)
    }
}

impl Iterator for Name {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        // SAFETY: the string ends in a zero, which is never stepped past.
        unsafe {
            let byte @ 1.. = self.0.cast::<u8>().read() else { return None };
            self.0 = self.0.add(1);
            Some(byte)
        }
    }
}
