//! What only the full editions use, on either back end.

mod command_line;
mod screen;
mod text;

pub use command_line::{Arguments, CommandLine};
pub use screen::Screen;
pub use text::Text;

/// How a wait for a key ended.
#[derive(PartialEq)]
pub enum Waited {
    /// A key, or the end of input, can be read.
    Key,
    TimeUp,
    /// A signal came and went, and others may have used the terminal meanwhile.
    Resumed,
}
