//! Typing at a program on a real pseudo-terminal. It needs Linux.

use crate::failure::{Result, fail};
use crate::system;
use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Command};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

pub const COLUMNS: usize = 80;
pub const ROWS: usize = 24;
/// How long a program must be silent to count as waiting: for more keys, and at the end, when an
/// animation, or the pause before the computer moves, must be over too.
const PAUSE: Duration = Duration::from_millis(25);
const LAST_PAUSE: Duration = Duration::from_millis(1500);
const PATIENCE: Duration = Duration::from_secs(30);

/// Our end of a new terminal, and the program's.
#[cfg(target_os = "linux")]
fn open() -> Result<(File, File)> {
    use std::ffi::{c_char, c_int};
    use std::fs::OpenOptions;
    use std::os::{fd::AsRawFd, unix::fs::OpenOptionsExt};
    unsafe extern "C" {
        safe fn unlockpt(descriptor: c_int) -> c_int;
        fn ptsname_r(descriptor: c_int, name: *mut c_char, length: usize) -> c_int;
    }
    const O_NOCTTY: c_int = 0o400;
    let mut options: OpenOptions = OpenOptions::new();
    options.read(true).write(true).custom_flags(O_NOCTTY);
    let ours: File = options.open("/dev/ptmx")?;
    let mut name: [u8; 64] = [0; 64];
    // SAFETY: the buffer is as long as is claimed.
    let named: c_int = unsafe { ptsname_r(ours.as_raw_fd(), name.as_mut_ptr().cast(), name.len()) };
    if named != 0 || unlockpt(ours.as_raw_fd()) != 0 {
        return Err(std::io::Error::last_os_error().into());
    }
    Ok((ours, options.open(system::text(&name).trim_end_matches('\0'))?))
}

#[cfg(not(target_os = "linux"))]
fn open() -> Result<(File, File)> {
    fail("this needs Linux")
}

/// All that the program shows, once it has taken each burst of keys and waits for more.
pub fn play(mut command: Command, bursts: &[String]) -> Result<String> {
    let (mut ours, theirs): (File, File) = open()?;
    let size: [String; 4] = ["cols".into(), COLUMNS.to_string(), "rows".into(), ROWS.to_string()];
    system::output(Command::new("stty").args(size).stdin(theirs.try_clone()?))?;
    command.stdin(theirs.try_clone()?).stdout(theirs.try_clone()?).stderr(theirs);

    let (sender, shown): (Sender<Vec<u8>>, Receiver<Vec<u8>>) = channel();
    let mut reader: File = ours.try_clone()?;
    std::thread::spawn(move || {
        let mut block: [u8; 4096] = [0; 4096];
        while let Ok(length @ 1..) = reader.read(&mut block) {
            sender.send(block[..length].into()).ok();
        }
    });
    let mut child: Child = command.spawn()?;
    let mut output: Vec<u8> = Vec::new();
    let played: Result<()> = (0..=bursts.len()).try_for_each(|step: usize| {
        if step > 0 {
            ours.write_all(bursts[step - 1].as_bytes())?;
        }
        let pause: Duration = if step == bursts.len() { LAST_PAUSE } else { PAUSE };
        output.extend(answer(&mut child, &shown, pause)?);
        Ok(())
    });
    // A game that ended by itself would wipe its screen.
    child.kill().and_then(|()| child.wait())?;
    played.map(|()| system::text(&output))
}

/// What the program shows next. Silence alone may only mean that the machine is busy, so the
/// program must also be asleep.
fn answer(child: &mut Child, shown: &Receiver<Vec<u8>>, pause: Duration) -> Result<Vec<u8>> {
    let start: Instant = Instant::now();
    let mut output: Vec<u8> = Vec::new();
    while start.elapsed() < PATIENCE {
        if let Some(status) = child.try_wait()? {
            return fail(format!("it ended early, with {status}"));
        }
        let status: String = system::read_text(format!("/proc/{}/status", child.id()).as_ref())?;
        match shown.recv_timeout(pause) {
            Ok(block) => output.extend(block),
            Err(_) if !output.is_empty() && status.contains("State:\tS") => return Ok(output),
            Err(_) => {}
        }
    }
    fail("it did not answer and then wait")
}
