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
mod running;
mod scratch;
pub mod screen;
pub mod signature;
mod suites;
#[cfg(target_os = "linux")]
pub mod terminal;

pub use game::Game;
pub use program::{Edition, Program};
pub use running::{Outcome, Running, until};
pub use scratch::Scratch;
