//! The terminal by way of `stty`, since `std` has none of its modes. No signal is handled.

use super::stream::{READABLE, is_ready};
use std::io::{self, IsTerminal};
use std::process::{Command, Output, Stdio};
use std::string::String;

/// What `stty` printed about `device`, if it ran and succeeded.
fn stty(device: Stdio, arguments: &[&str]) -> Option<String> {
    let output: Output = Command::new("stty").args(arguments).stdin(device).output().ok()?;
    String::from_utf8(output.stdout).ok().filter(|_| output.status.success())
}

/// Keys that act at once, unechoed, with Ctrl-C as a key. Without `stty` they wait for Enter.
pub struct Keyboard {
    saved: Option<String>,
}

impl Keyboard {
    pub const CLOSED: Self = Self { saved: None };

    pub fn open(&mut self) {
        const RAW: [&str; 9] =
            ["-icanon", "-echo", "-isig", "-iexten", "-ixon", "min", "1", "time", "0"];
        self.saved = (cfg!(unix) && io::stdin().is_terminal())
            .then(|| stty(Stdio::inherit(), &["-g"]))
            .flatten();
        if self.saved.is_some() {
            stty(Stdio::inherit(), &RAW);
        }
    }

    /// Puts the settings back.
    pub fn close(&mut self) {
        if let Some(settings) = self.saved.take() {
            stty(Stdio::inherit(), &[settings.trim()]);
        }
    }
}

/// The bare back end's `Terminal` says what each function does.
pub struct Terminal {
    keyboard: Keyboard,
    size: [u16; 2],
}

impl Terminal {
    pub const UNTOUCHED: Self = Self { keyboard: Keyboard::CLOSED, size: [0; 2] };

    /// Off Unix there is none, since an echoed Enter would spoil a picture.
    pub fn is_at(&mut self, descriptor: usize) -> bool {
        cfg!(unix)
            && if descriptor == 0 { io::stdin().is_terminal() } else { io::stdout().is_terminal() }
    }

    pub fn measure(&mut self) {
        let size: String = stty(io::stdout().into(), &["size"]).unwrap_or_default();
        let (rows, columns): (&str, &str) = size.trim().split_once(' ').unwrap_or_default();
        self.size = [rows, columns].map(|count: &str| count.parse().unwrap_or(0));
    }

    pub fn fits(&self, columns: u16, rows: u16) -> bool {
        let holds = |room: u16, wanted: u16| -> bool { room == 0 || room >= wanted };
        holds(self.size[0], rows) && holds(self.size[1], columns)
    }

    pub fn take(&mut self, _drawing: bool) {
        self.keyboard.open();
    }

    pub fn restore(&mut self) {
        self.keyboard.close();
    }

    pub fn admit_signals(&mut self) {}

    pub fn is_quiet_for(&mut self, milliseconds: i32) -> bool {
        !is_ready(0, READABLE, milliseconds)
    }

    pub fn is_watching(&self) -> bool {
        false
    }

    pub fn is_signalled(&self) -> bool {
        false
    }

    pub fn drop_resize(&mut self) {}
}
