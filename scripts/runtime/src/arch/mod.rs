//! All of the bare back end's assembly: one folder for each processor, with one interface.

#[cfg_attr(target_arch = "x86_64", path = "x86_64/mod.rs")]
#[cfg_attr(target_arch = "aarch64", path = "aarch64/mod.rs")]
mod processor;

pub(crate) use processor::*;

// This tells `build/link.sh` that the program is bare.
#[cfg(linked)]
#[link(name = "tiny-bare")]
unsafe extern "C" {}
