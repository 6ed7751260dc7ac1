//! The bare back end: raw Linux system calls, the same for every processor.

mod file;
mod process;
pub(crate) mod stream;
pub(crate) mod terminal;

pub use file::{Folder, is_absolute, sleep};
pub use process::value_after;
