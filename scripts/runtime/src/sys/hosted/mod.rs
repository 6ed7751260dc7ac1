//! The back end on `std`.

pub mod file;
pub mod folder;
mod poll;
pub mod process;
pub mod terminal;
