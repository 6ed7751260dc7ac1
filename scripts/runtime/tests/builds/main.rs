//! Programs on the runtime, built by Cargo as a user's would be.

#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

mod console;
mod safe_code;
mod settings;
mod tiny;

use std::path::{Path, PathBuf};
use std::process::Command;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize().unwrap()
}

/// A release build of the project in `folder`, with no flags but those added to it.
fn cargo(folder: &Path, target: &Path) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--color=never"]).current_dir(folder);
    for name in ["RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS", "CARGO_BUILD_TARGET", "TINY_BUILD"] {
        cargo.env_remove(name);
    }
    cargo.env("CARGO_TARGET_DIR", target);
    cargo
}
