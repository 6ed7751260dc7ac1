//! A terminal to run a game on: the device, and what it would show. Internal: any
//! release may change it.

#![doc(hidden)]

#[cfg(target_os = "linux")]
pub mod pty;
pub mod screen;
