//! The bare back end: raw Linux system calls, the same for every processor.

mod builtins;
mod file;
mod keyboard;
mod panic;
mod process;

pub use crate::arch::*;
pub use file::{Folder, is_absolute};
pub use keyboard::Keyboard;
pub use process::{variable, write};
