//! The back end on `std`.

mod file;
mod keyboard;
mod process;
mod tiny;

pub use file::{Folder, is_absolute};
pub use keyboard::Keyboard;
pub use process::{exit_with, variable};
pub use tiny::*;
