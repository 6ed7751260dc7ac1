//! The back end on `std`.

mod file;
mod process;
pub(crate) mod stream;
pub(crate) mod terminal;

pub use file::{Folder, is_absolute, sleep};
pub use process::{exit_with, value_after};
pub use terminal::Keyboard;
