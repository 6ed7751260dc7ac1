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

pub fn window() -> Option<Window> {
    let size: String = stty(io::stdout().into(), &["size"])?;
    let (rows, columns): (&str, &str) = size.trim().split_once(' ')?;
    let window: Window = Window { columns: columns.parse().ok()?, rows: rows.parse().ok()? };
    (window.rows > 0 && window.columns > 0).then_some(window)
}

/// Without `stty`, keys wait for Enter.
pub struct Terminal {
    saved: Option<String>,
}

impl Terminal {
    pub fn take() -> Self {
        const RAW: [&str; 9] =
            ["-icanon", "-echo", "-isig", "-iexten", "-ixon", "min", "1", "time", "0"];
        let saved: Option<String> =
            is_terminal(Stream::Input).then(|| stty(Stdio::inherit(), &["-g"])).flatten();
        if saved.is_some() {
            stty(Stdio::inherit(), &RAW);
        }
        Self { saved }
    }

    pub fn wait(_held: Option<&Self>, milliseconds: Option<u16>) -> Event {
        if is_ready(0, READABLE, milliseconds) { Event::Input } else { Event::Timeout }
    }

    pub fn suspend() {}
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Some(settings) = &self.saved {
            stty(Stdio::inherit(), &[settings.trim()]);
        }
    }
}
