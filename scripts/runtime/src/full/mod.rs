//! What only the full editions use, on either back end.

mod arguments;
pub mod old_console;
mod text;

pub use arguments::Arguments;
pub use text::Text;
