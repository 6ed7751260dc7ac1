//! What a tiny program may call, on either back end.

#[cfg(all(bare, panic = "abort", target_arch = "aarch64"))]
mod aarch64;
mod hints;
#[cfg(not(all(bare, panic = "abort")))]
mod hosted;
mod memory;
#[cfg(all(bare, panic = "abort"))]
#[doc(hidden)]
pub mod termios;
pub mod typed;
#[cfg(all(bare, panic = "abort", target_arch = "x86_64"))]
mod x86_64;

#[cfg(all(bare, panic = "abort", target_arch = "aarch64"))]
use aarch64 as backend;
#[cfg(not(all(bare, panic = "abort")))]
use hosted as backend;
#[cfg(all(bare, panic = "abort", target_arch = "x86_64"))]
use x86_64 as backend;

#[cfg(all(bare, panic = "abort"))]
#[doc(hidden)]
pub use backend::exit_with;
#[cfg(not(all(bare, panic = "abort", target_arch = "aarch64")))]
#[doc(hidden)]
pub use backend::print_error;
pub use hints::{barrier, rarely};
pub use memory::{Memory, part, push_front};

/// Names the program's main function.
///
/// It has three forms:
///
/// - `entry!(play)` calls `play(&mut Memory)`.
/// - `entry!(play, argument_count)` also passes a `usize`, which counts the program's name.
/// - `entry!(play, raw_keys)` calls `play(&mut Memory)` with a terminal whose keys act at
///   once, unechoed, and Ctrl-C as a key. The terminal is put back when `play` returns.
///
/// The program is `#![no_std]` and `#![no_main]`. It exits with status 0 when `play` returns.
///
/// ```no_run
/// #![no_main]
/// use tiny_runtime::{Memory, entry, print};
///
/// entry!(play);
///
/// fn play(_memory: &mut Memory) {
///     print(b"Hello\n");
/// }
/// ```
#[macro_export]
macro_rules! entry {
    ($play:path, argument_count) => {
        $crate::start!($play, argument_count);
    };
    ($play:path $(, $raw_keys:ident)?) => {
        #[inline(always)]
        fn without_arguments(memory: &mut $crate::Memory, _argument_count: usize) {
            $play(memory);
        }
        $crate::start!(without_arguments $(, $raw_keys)?);
    };
}

/// Writes `text` to standard output, in one system call whose result is ignored.
///
/// ```
/// tiny_runtime::print(b"Your move? ");
/// ```
#[inline(always)]
pub fn print(text: &[u8]) {
    backend::print(text);
}

/// As [`print`], and shorter inside a loop: the length needs no register.
///
/// ```
/// let mut memory: tiny_runtime::Memory = [b'.'; 512];
/// tiny_runtime::print_array::<8>(tiny_runtime::part(&mut memory, 0));
/// ```
#[inline(always)]
pub fn print_array<const N: usize>(text: &[u8; N]) {
    backend::print_array(text);
}

/// Writes the memory from `start` up to byte 256, for which a `start` of 0 also stands.
/// That suits a text that is made backwards, as a number's digits come.
///
/// ```
/// let (mut memory, mut start): (tiny_runtime::Memory, u8) = ([0; 512], 0);
/// for byte in *b"\n24" {
///     start = start.wrapping_sub(1);
///     memory[usize::from(start)] = byte;
/// }
/// tiny_runtime::print_tail(&memory, start); // 42
/// ```
#[inline(always)]
pub fn print_tail(memory: &Memory, start: u8) {
    backend::print_tail(memory, start);
}

/// Writes a byte string to standard output, or with `error` to standard error.
///
/// All its uses share one routine, so from three on it is the shortest way to write a text.
///
/// ```
/// tiny_runtime::say!(b"You win\n");
/// tiny_runtime::say!(error, b"1 to 3, please\n");
/// ```
#[macro_export]
macro_rules! say {
    ($text:literal) => {
        $crate::write_text!(say, $text)
    };
    (error, $text:literal) => {
        $crate::write_text!(say_error, $text)
    };
}

/// As `say!(error, …)`, with no shared routine: for a program with one or two texts.
///
/// ```
/// tiny_runtime::complain!(b"1 to 3, please\n");
/// ```
#[macro_export]
macro_rules! complain {
    ($text:literal) => {
        $crate::write_text!(complain, $text)
    };
}

/// As [`say!`], with no shared routine. It gives up the register that holds the memory's
/// address, so it is shortest as a program's last words.
///
/// ```
/// tiny_runtime::farewell!(b"Game over\n");
/// ```
#[macro_export]
macro_rules! farewell {
    ($text:literal) => {
        $crate::write_text!(farewell, $text)
    };
}

/// Reads one byte of standard input into `byte`, and says whether there was one. At
/// the end of input or after an error, `byte` stays as it was.
///
/// It costs least with the first byte of the [`Memory`](crate::Memory).
///
/// ```no_run
/// let mut key: u8 = 0;
/// while tiny_runtime::read(&mut key) && key != b'q' {}
/// ```
#[inline(always)]
pub fn read(byte: &mut u8) -> bool {
    backend::read(byte)
}

/// As [`read`], but the end of input or an error reads as `at_end`. That saves a test
/// where a key does the same as the end of input.
///
/// ```no_run
/// let mut key: u8 = 0;
/// while key != b'q' {
///     tiny_runtime::read_or(&mut key, b'q');
/// }
/// ```
#[inline(always)]
pub fn read_or(byte: &mut u8, at_end: u8) {
    *byte = at_end;
    backend::read_unchecked(byte);
}

/// A number that differs from run to run, to start an [`Lcg`](crate::Lcg) with.
///
/// ```
/// let mut random: tiny_runtime::Lcg = tiny_runtime::Lcg(tiny_runtime::seed());
/// assert!(random.below(6) < 6);
/// ```
#[inline(always)]
pub fn seed() -> u32 {
    backend::seed()
}

/// Ends the program with status 0. With `raw_keys`, return instead: only that puts the
/// terminal back.
///
/// The compiler thinks that this returns. So it adds no trap, as it does after the exit
/// that follows `play`, and goes straight on with the next statement's code.
///
/// ```
/// let is_over: bool = true;
/// if is_over {
///     tiny_runtime::stop();
/// }
/// unreachable!();
/// ```
#[inline(always)]
pub fn stop() {
    backend::stop();
}
