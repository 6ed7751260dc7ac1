//! Keys that act at once, on a terminal that is put back whatever happens.
//!
//! There are no signal handlers. Signals are blocked, and a descriptor tells
//! when one is pending. Then the terminal is put back and the signal let in, to
//! do what it would have done: end the process, stop it, or nothing.

use crate::Waited;
use crate::arch::syscall::{IOCTL, POLL, SIGNALFD, SIGPROCMASK, syscall};
use crate::termios;

const fn signal(number: u32) -> u64 {
    1 << (number - 1)
}

/// SIGXFSZ stays blocked, so that a file over its size limit is a failed write.
const ALWAYS_BLOCKED: u64 = signal(25);
/// SIGTTIN and SIGTTOU must stop a game in the background at once, and
/// SIGWINCH needs no answer.
const WATCHED: u64 = !(ALWAYS_BLOCKED | signal(21) | signal(22) | signal(28));

#[inline(never)]
fn block(signals: &u64) {
    const SET_MASK: usize = 2;
    // SAFETY: the kernel only reads the set.
    unsafe { syscall(SET_MASK, core::ptr::from_ref(signals) as usize, 0, SIGPROCMASK) };
}

/// The kernel's termios.
type Settings = [u8; 36];

/// Gets or sets a terminal's settings; 0 if it is one.
#[inline(never)]
fn control(descriptor: usize, request: usize, settings: &mut Settings) -> i32 {
    // SAFETY: the requests touch at most a termios.
    unsafe { syscall(descriptor, request, settings.as_mut_ptr() as usize, IOCTL) }
}

#[repr(C)]
pub struct Keyboard {
    /// What `poll` takes: standard input and the signals, each a descriptor
    /// and then the events asked for and those that came.
    polled: [[i32; 2]; 2],
    saved: Settings,
}

const READABLE: i32 = 1;

impl Keyboard {
    pub const CLOSED: Self = Self { polled: [[0; 2]; 2], saved: [0; 36] };

    /// Takes the terminal over, and says whether standard output is one.
    #[inline(always)]
    pub fn open(&mut self) -> bool {
        let output_is_terminal: bool = control(1, termios::GET.into(), &mut self.saved) == 0;
        // SAFETY: the kernel only reads the set. -1 asks for a new descriptor.
        let signals: i32 =
            unsafe { syscall(usize::MAX, core::ptr::from_ref(&WATCHED) as usize, 8, SIGNALFD) };
        (self.polled[0][1], self.polled[1]) = (READABLE, [signals, READABLE]);
        self.take_over();
        output_is_terminal
    }

    #[inline(never)]
    fn take_over(&mut self) {
        const LINE_EDITING_AND_ECHO: u8 = 2 | 8;
        /// The key that sends SIGINT. Without one, Ctrl-C is an ordinary key.
        const VINTR: usize = 17;
        const DRAIN: usize = 0x5409;
        // A pending signal acts here.
        block(&ALWAYS_BLOCKED);
        // This stops a game in the background until `fg`. Before that, the
        // settings are the shell's, and must not be saved. With no terminal to
        // put back, it fails, and signals can act at once.
        if control(0, DRAIN, &mut self.saved) == 0 {
            block(&(WATCHED | ALWAYS_BLOCKED));
            control(0, termios::GET.into(), &mut self.saved);
            let mut raw: Settings = self.saved;
            raw[termios::LOCAL_MODES] &= !LINE_EDITING_AND_ECHO;
            raw[termios::VMIN] = 1;
            raw[VINTR] = 0;
            control(0, termios::SET.into(), &mut raw);
        }
    }

    /// Puts the terminal back.
    #[inline(never)]
    pub fn close(&mut self) {
        control(0, termios::SET.into(), &mut self.saved);
    }

    /// Waits for a key for so many milliseconds; with -1, for good.
    #[inline(always)]
    pub fn wait(&mut self, milliseconds: i32) -> Waited {
        // Standard input is closed, so the signals took its number. A read will fail.
        if self.polled[1][0] == 0 {
            return Waited::Key;
        }
        // SAFETY: the kernel writes only within the two entries.
        if unsafe { syscall(&raw mut self.polled as usize, 2, milliseconds as usize, POLL) } == 0 {
            return Waited::TimeUp;
        }
        if self.polled[1][1] == READABLE {
            return Waited::Key;
        }
        self.close();
        self.take_over();
        Waited::Resumed
    }
}
