//! The back end that makes raw x86-64 Linux system calls.
//!
//! A tiny game's numbers are loaded inside the assembly. Given as operands, the compiler
//! would hoist each out of the game's loop into a register of its own.

mod copy;
mod file;
mod keyboard;
mod process;
mod start;
mod stdio;
mod syscall;

pub use file::{Folder, is_absolute};
pub use keyboard::Keyboard;
pub use process::{variable, write};
pub use start::{claim, exit, exit_with, restore_terminal_and_exit, seed, termios};
pub use stdio::{print, print_start, read_key, read_or};

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    #[cfg(no_panic)]
    {
        unsafe extern "C" {
            /// Defined nowhere, so the link fails if this handler is kept.
            safe fn a_path_reaches_the_panic_handler();
        }
        a_path_reaches_the_panic_handler();
    }
    exit_with(101)
}
