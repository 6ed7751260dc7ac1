//! What the games' tests share. Internal: any release may change it.
//!
//! No test skips itself. One that needs more than Rust is `#[ignore = "needs …"]`, and
//! fails if it is run without. These words in a test's name let a run leave it out:
//!
//! | word            | it needs                                         |
//! |-----------------|--------------------------------------------------|
//! | `outside_files` | the folders that `ORIGINALS` and `CASES` name    |
//! | `bare_native::` | a bare build for this machine, with no emulator  |
//! | `bare::`        | a bare build, not a hosted one                   |
//!
//! `shave.sh` plays an entry against the tests of `tiny` or `sig`: `first::`, then the rest, then
//! `long::`. It leaves out `::ours`, which hold our programs to choices that the rules leave open.

#![doc(hidden)]

mod build;
pub mod chance;
pub mod command_line;
pub mod editors;
#[cfg(target_os = "linux")]
pub mod executable;
#[cfg(target_os = "linux")]
pub mod faults;
mod game;
pub mod golden;
pub mod originals;
mod program;
mod report;
mod running;
mod scratch;
pub mod signature;
mod suites;
#[cfg(target_os = "linux")]
pub mod terminal;

pub use ::terminal::screen;
pub use game::Game;
pub use program::{Edition, Program};
pub use report::assert_printed;
pub use running::{Outcome, Running, until};
pub use scratch::Scratch;
