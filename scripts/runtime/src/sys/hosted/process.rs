//! A program's start, arguments, environment and end.

use crate::sys::name::Name;
use std::boxed::Box;
use std::ffi::{CStr, CString};
use std::time::Duration;

/// Makes a `fn(Process) -> !` the program's start.
#[doc(hidden)]
#[macro_export]
macro_rules! start_process {
    ($start:path) => {
        #[unsafe(no_mangle)]
        unsafe extern "C" fn main(
            count: ::core::ffi::c_int,
            arguments: *const $crate::sys::Name,
        ) -> ::core::ffi::c_int {
            // SAFETY: only the C library calls this, with argc and argv.
            $start(unsafe { $crate::sys::Process::new(count as usize, arguments) })
        }
    };
}

pub struct Process {
    arguments: &'static [Name],
}

impl Process {
    /// Without a Rust `main`, `std` knows the arguments under only some C libraries.
    ///
    /// # Safety
    /// The arguments must be those of C's `main`.
    pub unsafe fn new(count: usize, arguments: *const Name) -> Self {
        // SAFETY: the caller vouches for so many C strings, which last as long as the process.
        let all: &[Name] = unsafe { core::slice::from_raw_parts(arguments, count) };
        Self { arguments: all.get(1..).unwrap_or_default() }
    }

    pub fn next_argument(&mut self) -> Option<Name> {
        self.arguments.split_off_first().copied()
    }

    /// The value is never freed, so ask once.
    pub fn variable(&self, name: &CStr) -> Name {
        let value = std::env::var_os(&*name.to_string_lossy()).unwrap_or_default();
        Name::of(Box::leak(CString::new(value.into_encoded_bytes()).unwrap_or_default().into()))
    }
}

pub fn sleep(milliseconds: u16) {
    std::thread::sleep(Duration::from_millis(milliseconds.into()));
}

pub fn exit(status: u8) -> ! {
    std::process::exit(status.into())
}
