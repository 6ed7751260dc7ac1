//! The back end that makes raw x86-64 Linux system calls.
//!
//! Numbers are loaded inside the assembly. Given as operands, the compiler
//! would hoist each out of the game's loop into a register of its own.

mod start;
mod stdio;

pub use start::{claim, exit, restore_terminal_and_exit, seed, termios};
pub use stdio::{print, print_start, read_key, read_or};

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    start::exit_with(101)
}
