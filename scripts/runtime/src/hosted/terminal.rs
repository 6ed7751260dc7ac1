//! Terminal modes by way of `stty`, since `std` has none.

use std::io::{self, IsTerminal};
use std::process::{Command, Output, Stdio};
use std::string::String;

/// What `stty` printed, if it ran and succeeded.
fn stty(arguments: &[&str]) -> Option<String> {
    let mut command: Command = Command::new("stty");
    let output: Output = command.args(arguments).stdin(Stdio::inherit()).output().ok()?;
    String::from_utf8(output.stdout).ok().filter(|_| output.status.success())
}

/// Runs `play` with keys that act at once, unechoed, and Ctrl-C as a key.
/// Without `stty`, as on Windows, keys wait for Enter.
pub fn with_raw_keys(play: impl FnOnce()) {
    let on_terminal: bool = cfg!(unix) && io::stdin().is_terminal();
    let saved: Option<String> = on_terminal.then(|| stty(&["-g"])).flatten();
    if saved.is_some() {
        stty(&["-icanon", "-echo", "-isig", "min", "1", "time", "0"]);
    }
    play();
    if let Some(settings) = saved {
        stty(&[settings.trim()]);
    }
}
