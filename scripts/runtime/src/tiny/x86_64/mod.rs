//! A tiny program's assembly for x86-64.
//!
//! A system call takes its number in rax and its arguments in rdi, rsi and rdx.
//! It answers in rax, and loses rcx and r11.

mod raw_keys;
mod start;
mod stdio;
mod texts;

pub use start::{exit_with, seed, stop};
pub use stdio::{print, print_array, print_error, print_tail, read, read_unchecked};
