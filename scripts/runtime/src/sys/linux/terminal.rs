//! Keys that act at once, on a terminal that is put back whatever happens.

use super::call::{Watch, poll};
use super::processor::{Call, syscall};
use super::signals::{self, SIGTTIN, SIGWINCH, SIGXFSZ, Signals};
use crate::sys::types::{Event, Stream, Window};

/// The signals that wait until the terminal is put back. With SIGTTOU among them, that works
/// even after a shell has taken the terminal away. SIGTTIN must stop a read in the background,
/// and SIGXFSZ is blocked for good.
const HELD_BACK: Signals = !(SIGTTIN | SIGXFSZ);

/// The kernel's `termios`.
#[derive(Clone, Copy)]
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

/// Makes a request about a terminal, and says whether it worked.
///
/// # Safety
/// `value` must be of the type that the request takes.
unsafe fn control<T>(stream: Stream, request: usize, value: &mut T) -> bool {
    // SAFETY: the caller vouches for the value.
    unsafe { syscall(Call::Control, [stream as usize, request, &raw mut *value as usize, 0]) == 0 }
}

impl Settings {
    const BLANK: Self = Self {
        input_modes: 0,
        other_modes: [0; 2],
        local_modes: 0,
        line_discipline: 0,
        keys: [0; 19],
    };

    fn read(&mut self, stream: Stream) -> bool {
        // SAFETY: the request takes a `termios`.
        unsafe { control(stream, TCGETS, self) }
    }

    fn apply(&mut self) {
        // SAFETY: the request takes a `termios`.
        unsafe { control(Stream::Input, TCSETS, self) };
    }
}

pub fn is_terminal(stream: Stream) -> bool {
    let mut settings = Settings::BLANK;
    settings.read(stream)
}

/// The size of standard output's window; 0 where it does not know.
pub fn window() -> Window {
    let mut size: [u16; 4] = [0; 4];
    // SAFETY: the request takes a `winsize`.
    unsafe { control(Stream::Output, TIOCGWINSZ, &mut size) };
    Window { columns: size[1], rows: size[0] }
}

/// Does what Ctrl-Z would have: stops the job in the foreground of standard input's terminal.
/// A program that puts the terminal back first is thus ahead of its shell, whatever wraps it.
pub fn suspend() {
    let mut group: i32 = 0;
    // SAFETY: the request takes a process group's number.
    if unsafe { control(Stream::Input, TIOCGPGRP, &mut group) } && group > 1 {
        signals::stop_group(group);
    }
}

pub struct Terminal {
    is_held: bool,
    /// Whether `saved` could be read, and so is to be put back.
    is_raw: bool,
    /// The descriptor that tells of signals, if it is above 0. It is 0 only until it is needed,
    /// or if standard input is closed, and then the first read fails.
    signals: i32,
    saved: Settings,
}

impl Terminal {
    pub const NEW: Self =
        Self { is_held: false, is_raw: false, signals: 0, saved: Settings::BLANK };

    /// Until `release`, the keys of a terminal at standard input act at once and are not echoed,
    /// and Ctrl-C, Ctrl-S and Ctrl-Z are ordinary ones. Then, or while drawing, signals wait.
    pub fn hold(&mut self, is_drawing: bool) {
        if core::mem::replace(&mut self.is_held, true) {
            return;
        }
        // This stops a game in the background until `fg`. Before that the settings are the shell's.
        // SAFETY: the request takes any number.
        unsafe { control(Stream::Input, TCSBRK, &mut self.saved) };
        self.is_raw = self.saved.read(Stream::Input);
        if self.signals == 0 && (self.is_raw || is_drawing) {
            self.signals = signals::watch(HELD_BACK);
        }
        // Signals that cannot be watched must act at once.
        if self.signals > 0 {
            signals::block_only(HELD_BACK | SIGXFSZ);
        }
        if self.is_raw {
            let mut raw: Settings = self.saved;
            raw.input_modes &= !IXON;
            raw.local_modes &= !(ICANON | ECHO);
            (raw.keys[VINTR], raw.keys[VSUSP], raw.keys[VMIN]) = (0, 0, 1);
            raw.apply();
        }
    }

    /// Puts the settings back. A pending signal then acts.
    pub fn release(&mut self) {
        if core::mem::take(&mut self.is_held) {
            if self.is_raw {
                self.saved.apply();
            }
            signals::block_only(SIGXFSZ);
        }
    }

    /// Waits for input or a signal, for at most so many milliseconds.
    pub fn wait(&self, milliseconds: Option<u16>) -> Event {
        // With nothing else to wait for, the read itself may wait, or fail.
        if self.signals <= 0 && milliseconds.is_none() {
            return Event::Input;
        }
        let event: Event = self.poll(milliseconds);
        if event != Event::Signal {
            return event;
        }
        // Letting a resize in just drops it. What is still pending then is another signal.
        signals::block_only(HELD_BACK & !SIGWINCH | SIGXFSZ);
        signals::block_only(HELD_BACK | SIGXFSZ);
        if self.poll(Some(0)) == Event::Signal { Event::Signal } else { Event::Resize }
    }

    fn poll(&self, milliseconds: Option<u16>) -> Event {
        let mut watches: [Watch; 2] =
            [Watch::new(0, Watch::READABLE), Watch::new(self.signals, Watch::READABLE)];
        poll(&mut watches, milliseconds);
        match &watches {
            [_, signal] if self.signals > 0 && signal.is_ready() => Event::Signal,
            [input, _] if input.is_ready() => Event::Input,
            _ => Event::Timeout,
        }
    }
}
