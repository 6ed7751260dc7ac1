//! A tiny game's entry point, input and output.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};

/// Names a tiny game's main function, as the bare back end's macro does.
#[macro_export]
macro_rules! entry {
    ($play:path) => {
        #[unsafe(no_mangle)]
        extern "C" fn main(argument_count: ::core::ffi::c_int) -> ::core::ffi::c_int {
            $play(&mut [0; size_of::<$crate::Memory>()], argument_count as usize);
            0
        }
    };
    ($play:path, raw_keys) => {
        fn on_raw_keys(memory: &mut $crate::Memory, _argument_count: usize) {
            let mut keyboard: $crate::Keyboard = $crate::Keyboard::CLOSED;
            keyboard.open();
            $play(memory);
            keyboard.close();
        }
        $crate::entry!(on_raw_keys);
    };
}

pub fn print(text: &[u8]) {
    let mut output: io::StdoutLock = io::stdout().lock();
    let _ = output.write_all(text).and_then(|()| output.flush());
}

pub fn print_start(memory: &crate::Memory, length: u8) {
    print(&memory[..usize::from(length)]);
}

/// Writes to standard output, which is 1, or to standard error.
pub fn write(descriptor: u8, text: &[u8]) {
    match descriptor {
        1 => print(text),
        _ => drop(io::stderr().write_all(text)),
    }
}

/// Writes a byte string to a descriptor.
#[macro_export]
macro_rules! write_constant {
    ($descriptor:literal, $text:literal, $section:expr) => {
        $crate::write($descriptor, $text)
    };
}

/// The next byte of input and true; at its end or after an error, `AT_END` and false.
pub fn read_or<const AT_END: u8>() -> (u8, bool) {
    let mut byte: [u8; 1] = [0];
    io::stdin().read_exact(&mut byte).map_or((AT_END, false), |()| (byte[0], true))
}

/// The next byte of input; at its end or after an error, `AT_END`.
pub fn read_key<const AT_END: u8>() -> u8 {
    read_or::<AT_END>().0
}

/// `std` keys each hasher from the operating system's randomness.
pub fn seed() -> u32 {
    RandomState::new().hash_one(()) as u32
}
