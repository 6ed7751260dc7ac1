//! A program on a real pseudo-terminal.

use crate::screen::{Grid, Screen};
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
const O_NONBLOCK: c_int = 0o4000;
const TIOCSCTTY: c_ulong = 0x540E;
const TIOCGWINSZ: c_ulong = 0x5413;
const TIOCSWINSZ: c_ulong = 0x5414;

/// Every picture ends by erasing what is below it.
const END_OF_PICTURE: &str = "\x1b[J";

fn open(path: &str, flags: c_int) -> File {
    let mut options: OpenOptions = OpenOptions::new();
    options.read(true).write(true).custom_flags(O_NOCTTY | flags).open(path).expect("a terminal")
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

/// A new terminal's two ends, ours and the program's, after giving `stty` the `settings`.
pub(crate) fn pseudo_terminal(settings: &[&str], blocking: bool) -> (File, File) {
    let master: File = open("/dev/ptmx", 0);
    let mut name: [u8; 64] = [0; 64];
    // SAFETY: the descriptor is open, and the buffer is as long as is claimed.
    unsafe {
        assert_eq!(unlockpt(master.as_raw_fd()), 0);
        assert_eq!(ptsname_r(master.as_raw_fd(), name.as_mut_ptr().cast(), name.len()), 0);
    }
    let flags: c_int = if blocking { 0 } else { O_NONBLOCK };
    let device: File = open(String::from_utf8_lossy(&name).trim_end_matches('\0'), flags);
    stty(&device, settings);
    (master, device)
}

pub struct Terminal {
    pub running: Running,
    /// What the output so far shows, as of the last `watch` or `next_picture`. It is
    /// 80 by 24 where the settings gave no size.
    pub screen: Screen,
    /// How much of the output that is.
    fed: usize,
    device: File,
    before: String,
}

impl Terminal {
    /// Starts `program` on a new terminal, after giving `stty` the `settings`.
    pub fn start(program: &Program, settings: &[&str]) -> Self {
        let (master, device): (File, File) = pseudo_terminal(settings, true);
        let mut window: [u16; 4] = [0; 4];
        // SAFETY: the request fills in a `winsize`, which is these four numbers.
        assert_eq!(unsafe { ioctl(device.as_raw_fd(), TIOCGWINSZ, &raw mut window) }, 0);
        let screen: Screen = match window {
            [rows @ (1..), columns @ (1..), ..] => Screen::new(columns.into(), rows.into()),
            _ => Screen::new(80, 24),
        };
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
        Self { running: Running::new(child, copy(&master), master), screen, fed: 0, device, before }
    }

    /// Feeds the screen a line or a picture at a time, until `ready` accepts it.
    #[track_caller]
    pub fn watch(&mut self, ready: impl Fn(&Screen) -> bool) -> &Screen {
        while !ready(&self.screen) {
            self.feed_to(&["\n", END_OF_PICTURE]);
        }
        &self.screen
    }

    /// Feeds the screen up to the end of the next picture.
    #[track_caller]
    pub fn next_picture(&mut self) -> &Grid {
        self.feed_to(&[END_OF_PICTURE]);
        &self.screen.picture
    }

    #[track_caller]
    fn feed_to(&mut self, marks: &[&str]) {
        let start: usize = self.fed;
        let end = |text: &str| -> Option<usize> {
            let end_of = |mark: &&str| Some(start + text[start..].find(mark)? + mark.len());
            marks.iter().filter_map(end_of).min()
        };
        let text: String = self.running.wait_for(|text: &str| end(text).is_some());
        self.fed = end(&text).expect("a mark");
        self.screen.feed(&text[start..self.fed]);
    }

    /// Changes the window's size in one step, which signals the program.
    pub fn resize(&mut self, columns: u16, rows: u16) {
        let window: [u16; 4] = [rows, columns, 0, 0];
        self.screen.resize(columns.into(), rows.into());
        // SAFETY: the request reads a `winsize`.
        assert_eq!(unsafe { ioctl(self.device.as_raw_fd(), TIOCSWINSZ, &raw const window) }, 0);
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

    /// The same, with the last screen, whose modes must be put back too.
    #[track_caller]
    pub fn finish_on_screen(self) -> (Outcome, Screen) {
        let (mut screen, fed): (Screen, usize) = (self.screen.clone(), self.fed);
        let outcome: Outcome = self.finish();
        screen.feed(&outcome.stdout[fed..]);
        assert!(screen.is_put_back(), "the modes {:?} were left on", screen.modes);
        (outcome, screen)
    }
}
