//! A full edition's entry point, environment and exit.

use crate::{Arguments, Text};
use std::ffi::OsString;
use std::string::String;
use std::vec::Vec;

/// Names a full edition's `fn(Arguments)`. The arguments leave out the program's name.
#[doc(hidden)]
#[macro_export]
macro_rules! old_entry {
    ($play:path) => {
        #[unsafe(no_mangle)]
        extern "C" fn main(
            count: ::core::ffi::c_int,
            list: *const Option<$crate::Text>,
        ) -> ::core::ffi::c_int {
            // SAFETY: this is the C library's argv, less the name if there is one.
            $play(unsafe { $crate::Arguments::new(list.add(usize::from(count > 0))) });
            0
        }
    };
}

/// A `Text` of the joined literals.
#[doc(hidden)]
#[macro_export]
macro_rules! text {
    ($($part:expr),*) => {
        $crate::constant_text!($($part),*)
    };
}

/// What follows `start`, such as `HOME=`, in an entry of the environment; empty if none has it.
/// The value is never freed, so ask once.
pub fn value_after(_: Arguments, start: Text) -> Text {
    let start: String = start.map(char::from).collect();
    let (name, begun): (&str, &str) = start.split_once('=').unwrap_or((&start, ""));
    let value: OsString = std::env::var_os(name).unwrap_or_default();
    let rest: Option<&[u8]> = value.as_encoded_bytes().strip_prefix(begun.as_bytes());
    let mut bytes: Vec<u8> = rest.unwrap_or_default().to_vec();
    bytes.push(0);
    Text::new(bytes.leak())
}

pub fn exit_with(status: u32) -> ! {
    std::process::exit(status as i32)
}
