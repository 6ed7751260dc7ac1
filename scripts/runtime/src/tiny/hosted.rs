//! A tiny game's entry point, input and output.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};

use super::memory::Memory;

/// The entry code for `entry!`.
#[doc(hidden)]
#[macro_export]
macro_rules! start {
    ($game:path, raw_keys) => {
        fn on_raw_keys(memory: &mut $crate::Memory, argument_count: usize) {
            let mut terminal: $crate::sys::Terminal = $crate::sys::Terminal::NEW;
            terminal.hold(false);
            $game(memory, argument_count);
            terminal.release();
        }
        $crate::start!(on_raw_keys);
    };
    ($game:path $(, argument_count)?) => {
        #[unsafe(no_mangle)]
        extern "C" fn main(argument_count: ::core::ffi::c_int) -> ::core::ffi::c_int {
            $game(&mut [0; size_of::<$crate::Memory>()], argument_count as usize);
            0
        }
    };
}

pub fn print(text: &[u8]) {
    let mut output: io::StdoutLock = io::stdout().lock();
    let _ = output.write_all(text).and_then(|()| output.flush());
}

pub fn print_array<const N: usize>(text: &[u8; N]) {
    print(text);
}

pub fn print_tail(memory: &Memory, start: u8) {
    print(&memory[start.into()..][..start.wrapping_neg().into()]);
}

pub fn print_error(text: &[u8]) {
    let _ = io::stderr().write_all(text);
}

pub fn read(byte: &mut u8) -> bool {
    io::stdin().read_exact(core::slice::from_mut(byte)).is_ok()
}

pub fn read_unchecked(byte: &mut u8) {
    read(byte);
}

pub fn stop() {
    std::process::exit(0);
}

/// `std` keys each hasher from the operating system's randomness.
pub fn seed() -> u32 {
    RandomState::new().hash_one(()) as u32
}

/// The body of `say!`, `complain!` and `farewell!`.
#[doc(hidden)]
#[macro_export]
macro_rules! write_text {
    ($(say)? $(farewell)?, $text:literal) => {
        $crate::print($text)
    };
    ($(say_error)? $(complain)?, $text:literal) => {
        $crate::print_error($text)
    };
}
