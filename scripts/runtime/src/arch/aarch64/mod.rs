//! The full editions' assembly for aarch64.

pub(crate) mod files;
mod full;
pub(crate) mod syscall;
