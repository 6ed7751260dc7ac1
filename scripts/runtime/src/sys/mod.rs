//! Files, streams, the terminal and the process: one interface, on raw Linux calls or on `std`.
//!
//! The `linux` back end documents each item.

#[cfg(not(all(bare, panic = "abort")))]
mod hosted;
#[cfg(all(bare, panic = "abort"))]
mod linux;
mod name;
mod types;

#[cfg(not(all(bare, panic = "abort")))]
use hosted as backend;
#[cfg(all(bare, panic = "abort"))]
use linux as backend;

pub use backend::file::File;
pub use backend::folder::{enter_folder, is_absolute};
pub(crate) use backend::process::exit;
pub use backend::process::{Process, sleep};
pub use backend::terminal::{Terminal, is_terminal, suspend, window};
pub use name::Name;
pub use types::{Access, Error, Event, Stream, Window};
