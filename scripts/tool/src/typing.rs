//! Typing at a program on a real pseudo-terminal. It needs Linux.

use crate::failure::{Result, fail};
use crate::system;
use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Command};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};
use terminal::screen::Screen;

const COLUMNS: u16 = 80;
const ROWS: u16 = 24;
/// How long a program must be silent to count as waiting: for more keys, and at the end, when an
/// animation, or the pause before the computer moves, must be over too.
const PAUSE: Duration = Duration::from_millis(25);
const LAST_PAUSE: Duration = Duration::from_millis(1500);
const PATIENCE: Duration = Duration::from_secs(30);

/// Starts a program on a new terminal, and gives our end of that.
#[cfg(target_os = "linux")]
fn start(command: Command) -> Result<(Child, File)> {
    let pty = terminal::pty::Pty::open(true)?;
    pty.resize(COLUMNS, ROWS)?;
    Ok((pty.spawn(command)?, pty.ours))
}

#[cfg(not(target_os = "linux"))]
fn start(_: Command) -> Result<(Child, File)> {
    fail("this needs Linux")
}

/// What the program shows, once it has taken each burst of keys and waits for more.
pub fn play(command: Command, bursts: &[String]) -> Result<Screen> {
    let (mut child, mut ours) = start(command)?;
    let (sender, shown) = channel();
    let mut reader = ours.try_clone()?;
    std::thread::spawn(move || {
        let mut block = [0; 4096];
        while let Ok(length @ 1..) = reader.read(&mut block) {
            sender.send(block[..length].into()).ok();
        }
    });
    let mut output = Vec::new();
    let played: Result<()> = (0..=bursts.len()).try_for_each(|step| {
        if step > 0 {
            ours.write_all(bursts[step - 1].as_bytes())?;
        }
        let pause = if step == bursts.len() { LAST_PAUSE } else { PAUSE };
        output.extend(answer(&mut child, &shown, pause)?);
        Ok(())
    });
    // A game that ended by itself would wipe its screen.
    child.kill().and_then(|()| child.wait())?;
    let mut screen = Screen::new(COLUMNS.into(), ROWS.into());
    screen.feed(&system::text(&output));
    played.map(|()| screen)
}

/// What the program shows next. Silence alone may only mean that the machine is busy, so the
/// program must also be asleep.
fn answer(child: &mut Child, shown: &Receiver<Vec<u8>>, pause: Duration) -> Result<Vec<u8>> {
    let start = Instant::now();
    let mut output = Vec::new();
    while start.elapsed() < PATIENCE {
        if let Some(status) = child.try_wait()? {
            return fail(format!("it ended early, with {status}"));
        }
        let status = system::read_text(format!("/proc/{}/status", child.id()).as_ref())?;
        match shown.recv_timeout(pause) {
            Ok(block) => output.extend(block),
            Err(_) if !output.is_empty() && status.contains("State:\tS") => return Ok(output),
            Err(_) => {}
        }
    }
    fail("it did not answer and then wait")
}
