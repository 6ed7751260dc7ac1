//! The bare back end: raw Linux system calls.

mod builtins;
mod call;
pub mod file;
pub mod folder;
mod panic;
pub mod process;
mod signals;
pub mod terminal;

#[cfg(target_arch = "aarch64")]
mod aarch64;
#[cfg(target_arch = "x86_64")]
mod x86_64;

#[cfg(target_arch = "aarch64")]
use aarch64 as processor;
#[cfg(target_arch = "x86_64")]
use x86_64 as processor;
