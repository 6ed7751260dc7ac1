//! Keys that act at once, on a terminal that is put back whatever happens.

use super::call::{Watch, checked, poll};
use super::file::File;
use super::processor::{Call, syscall};
use super::signals::{self, SIGTTIN, SIGWINCH, SIGXFSZ, Signals};
use crate::sys::types::{Error, Event, Stream, Window};

/// The signals that wait until the terminal is put back. With SIGTTOU among them, that works
/// even after a shell has taken the terminal away. SIGTTIN must stop a read in the background,
/// and SIGXFSZ is blocked for good.
const HELD_BACK: Signals = !(SIGTTIN | SIGXFSZ);

/// The kernel's `termios`.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Settings {
    input_modes: u32,
    other_modes: [u32; 2],
    local_modes: u32,
    line_discipline: u8,
    keys: [u8; 19],
}

const IXON: u32 = 0o2000;
const ICANON: u32 = 0o2;
const ECHO: u32 = 0o10;
const VINTR: usize = 0;
const VMIN: usize = 6;
const VSUSP: usize = 10;

const TCGETS: usize = 0x5401;
const TCSETS: usize = 0x5402;
/// With any argument but 0, this is `tcdrain`.
const TCSBRK: usize = 0x5409;
const TIOCGPGRP: usize = 0x540F;
const TIOCGWINSZ: usize = 0x5413;

/// Makes a request about a terminal, and gives the value as the kernel leaves it.
///
/// # Safety
/// `value` must be of the type that the request takes.
unsafe fn control<T>(stream: Stream, request: usize, mut value: T) -> Result<T, Error> {
    // SAFETY: the caller vouches for the value.
    checked(unsafe {
        syscall(Call::Control, [stream as usize, request, &raw mut value as usize, 0])
    })?;
    Ok(value)
}

impl Settings {
    fn of(stream: Stream) -> Result<Self, Error> {
        // SAFETY: the request takes a `termios`.
        unsafe { control(stream, TCGETS, Self::default()) }
    }

    fn apply(self) {
        // SAFETY: the request takes a `termios`.
        let _ = unsafe { control(Stream::Input, TCSETS, self) };
    }

    /// Keys act at once and are not echoed. Ctrl-C, Ctrl-S and Ctrl-Z are ordinary ones.
    fn raw(mut self) -> Self {
        self.input_modes &= !IXON;
        self.local_modes &= !(ICANON | ECHO);
        (self.keys[VINTR], self.keys[VSUSP], self.keys[VMIN]) = (0, 0, 1);
        self
    }
}

pub fn is_terminal(stream: Stream) -> bool {
    Settings::of(stream).is_ok()
}

/// The size of standard output's window, if it knows.
pub fn window() -> Option<Window> {
    // SAFETY: the request takes a `winsize`.
    let [rows, columns, ..] = unsafe { control(Stream::Output, TIOCGWINSZ, [0_u16; 4]) }.ok()?;
    (rows > 0 && columns > 0).then_some(Window { columns, rows })
}

/// While this lives, standard input's keys are raw if it is a terminal, and signals wait.
pub struct Terminal {
    saved: Option<Settings>,
    signals: Option<File>,
}

impl Terminal {
    pub fn take() -> Self {
        // This stops a game in the background until `fg`. Before that the settings are the shell's.
        // SAFETY: the request takes any number.
        let _ = unsafe { control(Stream::Input, TCSBRK, ()) };
        let saved: Option<Settings> = Settings::of(Stream::Input).ok();
        // Signals that cannot be watched must act at once. Descriptor 0 is free only if standard
        // input is closed, and then reads must go on failing.
        let signals: Option<File> =
            signals::watch(HELD_BACK).ok().filter(|file| file.descriptor != 0);
        if signals.is_some() {
            signals::block(HELD_BACK);
        }
        if let Some(saved) = saved {
            saved.raw().apply();
        }
        Self { saved, signals }
    }

    /// Waits for input, for at most so many milliseconds, or for a signal that `held` keeps back.
    pub fn wait(held: Option<&Self>, milliseconds: Option<u16>) -> Event {
        let pending: i32 =
            held.and_then(|held| held.signals.as_ref()).map_or(-1, |file| file.descriptor as i32);
        let ready = |milliseconds: Option<u16>| -> [Watch; 2] {
            let mut watches: [Watch; 2] = [Watch::readable(0), Watch::readable(pending)];
            poll(&mut watches, milliseconds);
            watches
        };
        let [input, signal]: [Watch; 2] = ready(milliseconds);
        if !signal.is_ready() {
            return if input.is_ready() { Event::Input } else { Event::Timeout };
        }
        // Letting a resize in just drops it. What is still pending then is another signal.
        signals::unblock(SIGWINCH);
        signals::block(SIGWINCH);
        if ready(Some(0))[1].is_ready() { Event::Signal } else { Event::Resize }
    }

    /// Does what Ctrl-Z would have: stops the job in the foreground of standard input's terminal.
    /// A program that puts the terminal back first is thus ahead of its shell, whatever wraps it.
    pub fn suspend() {
        // SAFETY: the request takes a process group's number.
        if let Ok(group @ 2..) = unsafe { control(Stream::Input, TIOCGPGRP, 0_i32) } {
            signals::stop_group(group);
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Some(saved) = self.saved {
            saved.apply();
        }
        signals::unblock(HELD_BACK);
    }
}
