//! Terminal modes by way of `stty`, since `std` has none.

use crate::Waited;
use std::io::{self, IsTerminal};
use std::process::{Command, Output, Stdio};
use std::string::String;

/// What `stty` printed, if it ran and succeeded.
fn stty(arguments: &[&str]) -> Option<String> {
    let mut command: Command = Command::new("stty");
    let output: Output = command.args(arguments).stdin(Stdio::inherit()).output().ok()?;
    String::from_utf8(output.stdout).ok().filter(|_| output.status.success())
}

/// Keys that act at once, unechoed, with Ctrl-C as a key. Without `stty` they wait for Enter.
pub struct Keyboard {
    saved: Option<String>,
}

impl Keyboard {
    pub const CLOSED: Self = Self { saved: None };

    /// Takes the terminal over, and says whether standard output is one. Off Unix
    /// it never is, since an echoed Enter would spoil a screen drawn in place.
    pub fn open(&mut self) -> bool {
        let on_terminal: bool = cfg!(unix) && io::stdin().is_terminal();
        self.saved = on_terminal.then(|| stty(&["-g"])).flatten();
        if self.saved.is_some() {
            stty(&["-icanon", "-echo", "-isig", "min", "1", "time", "0"]);
        }
        cfg!(unix) && io::stdout().is_terminal()
    }

    /// Puts the terminal back.
    pub fn close(&mut self) {
        if let Some(settings) = &self.saved {
            stty(&[settings.trim()]);
        }
    }

    /// `std` cannot wait with a time limit, so the next read does all the waiting.
    pub fn wait(&mut self, _milliseconds: i32) -> Waited {
        Waited::Key
    }
}
