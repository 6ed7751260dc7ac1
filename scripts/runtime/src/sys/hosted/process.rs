//! A program's start, arguments, environment and end.

use std::env;
use std::ffi::OsString;
use std::iter::Skip;
use std::time::Duration;
use std::vec::{IntoIter, Vec};

/// Makes a `fn(Process) -> !` the program's start.
#[doc(hidden)]
#[macro_export]
macro_rules! start_process {
    ($start:expr) => {
        #[unsafe(no_mangle)]
        unsafe extern "C" fn main(
            count: ::core::ffi::c_int,
            arguments: *const *const ::core::ffi::c_char,
        ) -> ::core::ffi::c_int {
            let start: fn($crate::sys::Process) -> ! = $start;
            // SAFETY: only the C library calls this, with argc and argv.
            start(unsafe { $crate::sys::Process::new(count as usize, arguments) })
        }
    };
}

pub struct Process {
    arguments: Skip<IntoIter<&'static [u8]>>,
}

impl Process {
    /// Without a Rust `main`, `std` knows the arguments under only some C libraries.
    ///
    /// # Safety
    /// The arguments must be those of C's `main`.
    pub unsafe fn new(count: usize, arguments: *const *const core::ffi::c_char) -> Self {
        // SAFETY: the caller vouches for so many C strings, which last as long as the process.
        let nth =
            |index: usize| unsafe { core::ffi::CStr::from_ptr(*arguments.add(index)).to_bytes() };
        Self { arguments: (0..count).map(nth).collect::<Vec<&[u8]>>().into_iter().skip(1) }
    }

    pub fn next_argument(&mut self) -> Option<&'static [u8]> {
        self.arguments.next()
    }

    /// The value is never freed, so ask once.
    pub fn variable(&self, name: &str) -> &'static [u8] {
        let value: OsString = env::var_os(name).unwrap_or_default();
        value.into_encoded_bytes().leak()
    }
}

pub fn sleep(milliseconds: u16) {
    std::thread::sleep(Duration::from_millis(milliseconds.into()));
}

pub fn exit(status: u8) -> ! {
    std::process::exit(status.into())
}
