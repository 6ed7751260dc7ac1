//! The terminal by way of `stty`, since `std` has none of its modes. No signal is handled.

use super::poll::{READABLE, is_ready};
use crate::sys::types::{Event, Stream, Window};
use std::io::{self, IsTerminal};
use std::process::{Command, Output, Stdio};
use std::string::String;

/// What `stty` printed about `device`, if it ran and succeeded.
fn stty(device: Stdio, arguments: &[&str]) -> Option<String> {
    let output: Output = Command::new("stty").args(arguments).stdin(device).output().ok()?;
    String::from_utf8(output.stdout).ok().filter(|_| output.status.success())
}

/// Off Unix there is none, since an echoed Enter would spoil a picture.
pub fn is_terminal(stream: Stream) -> bool {
    cfg!(unix)
        && match stream {
            Stream::Input => io::stdin().is_terminal(),
            Stream::Output => io::stdout().is_terminal(),
            Stream::Errors => io::stderr().is_terminal(),
        }
}

pub fn window() -> Window {
    let size: Option<String> =
        is_terminal(Stream::Output).then(|| stty(io::stdout().into(), &["size"])).flatten();
    let size: String = size.unwrap_or_default();
    let (rows, columns): (&str, &str) = size.trim().split_once(' ').unwrap_or_default();
    Window { columns: columns.parse().unwrap_or(0), rows: rows.parse().unwrap_or(0) }
}

pub fn suspend() {}

/// Without `stty`, keys wait for Enter.
pub struct Terminal {
    is_held: bool,
    saved: Option<String>,
}

impl Terminal {
    pub const NEW: Self = Self { is_held: false, saved: None };

    pub fn hold(&mut self, _is_drawing: bool) {
        const RAW: [&str; 9] =
            ["-icanon", "-echo", "-isig", "-iexten", "-ixon", "min", "1", "time", "0"];
        if !core::mem::replace(&mut self.is_held, true) && is_terminal(Stream::Input) {
            self.saved = stty(Stdio::inherit(), &["-g"]);
            if self.saved.is_some() {
                stty(Stdio::inherit(), &RAW);
            }
        }
    }

    pub fn release(&mut self) {
        if let Some(settings) = core::mem::replace(self, Self::NEW).saved {
            stty(Stdio::inherit(), &[settings.trim()]);
        }
    }

    pub fn wait(&self, milliseconds: Option<u16>) -> Event {
        if milliseconds.is_none() || is_ready(0, READABLE, milliseconds) {
            Event::Input
        } else {
            Event::Timeout
        }
    }
}
