//! The scripts, run as a user runs them. The tests that build the games are slow, so they are
//! ignored by default: `cargo test -p tool -- --ignored`.

#![cfg(target_os = "linux")]

mod checks;
mod explaining;
mod figures;
mod install;
mod new_project;
mod own_programs;
mod pictures;
mod playing;
mod starting;
mod support;
mod tricks;
