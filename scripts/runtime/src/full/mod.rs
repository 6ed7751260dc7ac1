//! What only the full editions use, on either back end.

mod command_line;
pub mod console;
mod screen;
mod text;

pub use command_line::{Arguments, CommandLine};
pub use screen::Screen;
pub use text::Text;
