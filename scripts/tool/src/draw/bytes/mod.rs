//! The ways to show a study of an executable's bytes. Offsets are decimal in all of them.

pub mod listing;
pub mod page;
mod parts;
pub mod picture;
