//! A tiny program's assembly for aarch64.
//!
//! A system call takes its number in x8 and its arguments from x0 on. It answers
//! in x0, and loses nothing else.

mod raw_keys;
mod start;
mod stdio;
mod texts;

pub use start::{exit_with, seed, stop};
pub use stdio::{print, print_array, print_tail, read, read_unchecked};
