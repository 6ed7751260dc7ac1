//! A program on a real pseudo-terminal.

use crate::{Outcome, Program, Running};
use std::ffi::{c_char, c_int, c_ulong};
use std::fs::{File, OpenOptions};
use std::os::fd::AsRawFd;
use std::os::unix::fs::OpenOptionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Output};

unsafe extern "C" {
    fn unlockpt(descriptor: c_int) -> c_int;
    fn ptsname_r(descriptor: c_int, name: *mut c_char, length: usize) -> c_int;
    fn setsid() -> c_int;
    fn ioctl(descriptor: c_int, request: c_ulong, ...) -> c_int;
}
const O_NOCTTY: c_int = 0o400;
const TIOCSCTTY: c_ulong = 0x540E;

fn open(path: &str) -> File {
    let mut options: OpenOptions = OpenOptions::new();
    options.read(true).write(true).custom_flags(O_NOCTTY).open(path).expect("a terminal")
}

fn copy(file: &File) -> File {
    file.try_clone().expect("a descriptor")
}

fn stty(device: &File, arguments: &[&str]) -> String {
    let output: Output =
        Command::new("stty").args(arguments).stdin(copy(device)).output().expect("stty runs");
    assert!(output.status.success(), "{output:?}");
    String::from_utf8_lossy(&output.stdout).into_owned()
}

pub struct Terminal {
    pub running: Running,
    device: File,
    before: String,
}

impl Terminal {
    /// Starts `program` on a new terminal, after giving `stty` the `settings`.
    pub fn start(program: &Program, settings: &[&str]) -> Self {
        let master: File = open("/dev/ptmx");
        let mut name: [u8; 64] = [0; 64];
        // SAFETY: the descriptor is open, and the buffer is as long as is claimed.
        unsafe {
            assert_eq!(unlockpt(master.as_raw_fd()), 0);
            assert_eq!(ptsname_r(master.as_raw_fd(), name.as_mut_ptr().cast(), name.len()), 0);
        }
        let device: File = open(String::from_utf8_lossy(&name).trim_end_matches('\0'));
        stty(&device, settings);
        let before: String = stty(&device, &["-g"]);

        let mut command: Command = program.command();
        command.stdin(copy(&device)).stdout(copy(&device)).stderr(copy(&device));
        // SAFETY: both calls are safe between fork and exec. They make this the
        // child's controlling terminal, so that Ctrl-C and Ctrl-Z reach it.
        unsafe {
            command.pre_exec(|| {
                setsid();
                ioctl(0, TIOCSCTTY, 0);
                Ok(())
            });
        }
        let child: Child = command.spawn().expect("the program starts");
        Self { running: Running::new(child, copy(&master), master), device, before }
    }

    pub fn is_as_before(&self) -> bool {
        stty(&self.device, &["-g"]) == self.before
    }

    pub fn signal(&self, name: &str) {
        let line: String = format!("kill -{name} {}", self.running.id());
        let status: ExitStatus = Command::new("sh").args(["-c", &line]).status().expect("sh runs");
        assert!(status.success());
    }

    /// Waits for the exit, which must leave the settings as they were.
    #[track_caller]
    pub fn finish(mut self) -> Outcome {
        self.running.wait_for_exit();
        assert!(self.is_as_before(), "the terminal was not put back");
        drop(self.device);
        self.running.finish()
    }
}
