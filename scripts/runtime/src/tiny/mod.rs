//! What a tiny program may call, on either back end.

#[cfg(all(bare, panic = "abort", target_arch = "aarch64"))]
mod aarch64;
#[cfg(all(bare, panic = "abort"))]
mod bare;
#[cfg(not(all(bare, panic = "abort")))]
mod hosted;
mod memory;
pub mod typed;
#[cfg(all(bare, panic = "abort", target_arch = "x86_64"))]
mod x86_64;

#[cfg(all(bare, panic = "abort", target_arch = "aarch64"))]
use aarch64 as backend;
#[cfg(not(all(bare, panic = "abort")))]
use hosted as backend;
#[cfg(all(bare, panic = "abort", target_arch = "x86_64"))]
use x86_64 as backend;

#[cfg(not(all(bare, panic = "abort")))]
pub use hosted::print_error;
pub use memory::{Memory, part};
#[cfg(not(all(bare, panic = "abort", target_arch = "x86_64")))]
pub use plainly::{read_over, stop};
#[cfg(all(bare, panic = "abort", target_arch = "x86_64"))]
pub use x86_64::{read_over, stop};
#[cfg(all(bare, panic = "abort"))]
pub use {backend::exit_with, bare::termios};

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

/// Writes a byte string to standard error.
///
/// ```
/// tiny_runtime::complain!(b"1 to 3, please\n");
/// ```
#[macro_export]
macro_rules! complain {
    ($text:literal) => {
        $crate::write_error!($text)
    };
}

/// Writes a byte string to standard output, or with `error` to standard error.
///
/// All its uses share one routine, so from three on it is shorter than [`print`] and
/// [`complain!`].
///
/// ```
/// tiny_runtime::say!(b"You win\n");
/// tiny_runtime::say!(error, b"1 to 3, please\n");
/// ```
#[macro_export]
macro_rules! say {
    ($text:literal) => {
        $crate::write_inline!(1, $text)
    };
    (error, $text:literal) => {
        $crate::write_inline!(2, $text)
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

/// Marks a branch as rare. That keeps it a branch, where the compiler would
/// otherwise make a longer conditional move.
///
/// ```
/// let mut count: u8 = 10;
/// if count == 10 {
///     tiny_runtime::rarely();
///     count = 0;
/// }
/// assert_eq!(count, 0);
/// ```
#[cold]
#[inline(always)]
pub fn rarely() {}

/// Makes no instruction, but the compiler merges no loads or branches across it.
#[inline(always)]
pub fn barrier() {
    core::sync::atomic::compiler_fence(core::sync::atomic::Ordering::SeqCst);
}

/// As [`print`], for a game's last words.
#[macro_export]
macro_rules! farewell {
    ($text:literal) => {
        $crate::write_last!($text)
    };
}

#[cfg(not(all(bare, panic = "abort", target_arch = "x86_64")))]
mod plainly {
    #[inline(always)]
    pub fn stop() {
        crate::exit_with(0)
    }

    #[inline(always)]
    pub fn read_over(byte: &mut u8) {
        super::read(byte);
    }

    #[doc(hidden)]
    #[macro_export]
    macro_rules! write_last {
        ($text:literal) => {
            $crate::print($text)
        };
    }
}
