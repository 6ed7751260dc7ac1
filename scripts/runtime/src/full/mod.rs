//! What only the full editions use, on either back end.

mod arguments;
pub mod console;
mod text;

pub use arguments::Arguments;
pub use text::Text;
