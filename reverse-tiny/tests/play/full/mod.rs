//! What only the full edition does.

#[cfg(target_os = "linux")]
mod faults;
#[cfg(target_os = "linux")]
mod file;
mod golden;
mod pipes;
mod typing;
