//! A real pseudo-terminal.

use std::ffi::{c_char, c_int, c_ulong};
use std::fs::File;
use std::io::{Error, Result};
use std::os::fd::AsRawFd;
use std::os::unix::{fs::OpenOptionsExt, process::CommandExt};
use std::process::{Child, Command};

unsafe extern "C" {
    safe fn unlockpt(descriptor: c_int) -> c_int;
    safe fn setsid() -> c_int;
    fn ptsname_r(descriptor: c_int, name: *mut c_char, length: usize) -> c_int;
    fn ioctl(descriptor: c_int, request: c_ulong, ...) -> c_int;
}
const O_NOCTTY: c_int = 0o400;
const O_NONBLOCK: c_int = 0o4000;
const TIOCSCTTY: c_ulong = 0x540E;
const TIOCSWINSZ: c_ulong = 0x5414;

fn succeeded(result: c_int) -> Result<()> {
    if result == 0 { Ok(()) } else { Err(Error::last_os_error()) }
}

fn open(path: &str, flags: c_int) -> Result<File> {
    File::options().read(true).write(true).custom_flags(O_NOCTTY | flags).open(path)
}

pub struct Pty {
    /// The keyboard and the screen.
    pub ours: File,
    /// What a program reads and writes.
    pub device: File,
}

impl Pty {
    pub fn open(is_blocking: bool) -> Result<Self> {
        let ours = open("/dev/ptmx", 0)?;
        let mut name = [0_u8; 64];
        succeeded(unlockpt(ours.as_raw_fd()))?;
        // SAFETY: the buffer is as long as is claimed.
        succeeded(unsafe { ptsname_r(ours.as_raw_fd(), name.as_mut_ptr().cast(), name.len()) })?;
        let flags = if is_blocking { 0 } else { O_NONBLOCK };
        let device = open(String::from_utf8_lossy(&name).trim_end_matches('\0'), flags)?;
        Ok(Self { ours, device })
    }

    /// Reads or changes the settings.
    pub fn stty(&self, arguments: &[&str]) -> Result<String> {
        let output =
            Command::new("stty").args(arguments).stdin(self.device.try_clone()?).output()?;
        if !output.status.success() {
            return Err(Error::other(String::from_utf8_lossy(&output.stderr)));
        }
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    /// Changes the window's size in one step, where `stty` takes two and signals twice.
    pub fn resize(&self, columns: u16, rows: u16) -> Result<()> {
        let window: [u16; 4] = [rows, columns, 0, 0];
        // SAFETY: the request reads a `winsize`, which is these four numbers.
        succeeded(unsafe { ioctl(self.device.as_raw_fd(), TIOCSWINSZ, &raw const window) })
    }

    /// Starts a program with this as its controlling terminal, so that Ctrl-C and Ctrl-Z reach it.
    pub fn spawn(&self, mut command: Command) -> Result<Child> {
        let device = || self.device.try_clone();
        command.stdin(device()?).stdout(device()?).stderr(device()?);
        // SAFETY: both calls are safe between fork and exec, and the request takes a number.
        unsafe {
            command.pre_exec(|| {
                setsid();
                succeeded(ioctl(0, TIOCSCTTY, 0))
            });
        }
        command.spawn()
    }
}
