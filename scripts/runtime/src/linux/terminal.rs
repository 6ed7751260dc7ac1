//! Keys that act at once, on a terminal that is put back whatever happens.
//!
//! There are no signal handlers. Signals are blocked, and a descriptor tells
//! when one is pending. Then the terminal is put back and the signal let in, to
//! do what it would have done: end the process, stop it, or nothing.

use crate::arch::syscall::{IOCTL, RT_SIGPROCMASK, poll, syscall, watch_signals};
use core::mem::MaybeUninit;

/// A set of signals, and its size.
type Signals = u64;
const SET_SIZE: usize = size_of::<Signals>();
const SIGTTIN: Signals = 1 << (21 - 1);
const SIGTTOU: Signals = 1 << (22 - 1);
const SIGXFSZ: Signals = 1 << (25 - 1);
const SIGWINCH: Signals = 1 << (28 - 1);

/// SIGXFSZ stays blocked, so that a file over its size limit is a failed write.
const ALWAYS_BLOCKED: Signals = SIGXFSZ;
/// SIGTTIN and SIGTTOU must stop a game in the background at once.
const WATCHED: Signals = !(ALWAYS_BLOCKED | SIGTTIN | SIGTTOU);

/// Blocks these signals, and lets all others in.
#[inline(never)]
fn block(signals: i32) {
    const SET_MASK: usize = 2;
    // The sign stands for the real-time signals.
    let set: i64 = signals.into();
    // SAFETY: the kernel only reads the set.
    unsafe { syscall::<RT_SIGPROCMASK, _>([SET_MASK, &raw const set as usize, 0, SET_SIZE]) };
}

/// The kernel's `termios`.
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

const TCGETS: usize = 0x5401;
const TCSETS: usize = 0x5402;
/// With any argument but 0, this is `tcdrain`.
const TCSBRK: usize = 0x5409;
const TIOCGWINSZ: usize = 0x5413;

/// Makes a request about a terminal; 0 if it worked.
///
/// # Safety
/// `argument` must be of the type that the request takes.
#[inline(always)]
unsafe fn control<T>(descriptor: usize, request: usize, argument: &mut T) -> i32 {
    // SAFETY: the caller vouches for the argument.
    unsafe {
        syscall::<IOCTL, _>([descriptor, request, core::ptr::from_mut(argument) as usize]) as i32
    }
}

#[repr(C)]
pub struct Terminal {
    /// What `poll` takes: standard input, and the descriptor for signals, which is 0 until
    /// it is needed.
    watches: [[i32; 2]; 2],
    /// The kernel's `winsize`, which starts with the rows and the columns. They are kept
    /// negated: see `fits`.
    window: [u16; 4],
    /// Whether `saved` could be read, and so is to be put back.
    is_raw: bool,
    saved: Settings,
}

impl Terminal {
    // SAFETY: every field is made of integers, or is false.
    pub const UNTOUCHED: Self = unsafe { core::mem::zeroed() };

    /// Whether standard input (0) or output (1) is a terminal.
    #[inline(always)]
    pub fn is_at(&mut self, descriptor: usize) -> bool {
        // SAFETY: the request takes a `termios`.
        unsafe { control(descriptor, TCGETS, &mut MaybeUninit::<Settings>::uninit()) == 0 }
    }

    /// Asks for the size of standard output's window.
    #[inline(always)]
    pub fn measure(&mut self) {
        // SAFETY: the request takes a `winsize`.
        unsafe { control(1, TIOCGWINSZ, &mut self.window) };
        self.window[0] = self.window[0].wrapping_neg();
        self.window[1] = self.window[1].wrapping_neg();
    }

    /// Whether the window was at least this large when last measured. One that does not know
    /// its size says 0, which negated is the least of all, and so counts as large.
    #[inline(always)]
    pub fn fits(&self, columns: u16, rows: u16) -> bool {
        (self.window[1] <= columns.wrapping_neg()) & (self.window[0] <= rows.wrapping_neg())
    }

    /// Makes keys act at once, if standard input is a terminal. Signals then wait
    /// for `admit_signals`, as they do if the game is `drawing`.
    #[inline(always)]
    pub fn take(&mut self, drawing: bool) {
        block(ALWAYS_BLOCKED as i32);
        let mut settings: MaybeUninit<Settings> = MaybeUninit::uninit();
        // SAFETY: the first request takes a number, and the others a `termios`.
        self.is_raw = unsafe {
            // Where there is job control, this stops a game in the background until `fg`.
            // Before that the settings are the shell's. Elsewhere it may fail, which is no harm.
            control(0, TCSBRK, &mut self.saved);
            control(0, TCGETS, &mut self.saved) | control(0, TCGETS, &mut settings) == 0
        };
        if !self.is_raw && !drawing {
            return;
        }
        if self.watches[1][0] == 0 {
            self.watches[1][0] = watch_signals(WATCHED);
        }
        // Signals that cannot be watched must act at once. If the descriptor is 0,
        // standard input was closed, and the first read will fail.
        if self.is_watching() {
            block((WATCHED | ALWAYS_BLOCKED) as i32);
        }
        if self.is_raw {
            // SAFETY: the kernel has filled the settings.
            let raw: &mut Settings = unsafe { settings.assume_init_mut() };
            raw.input_modes &= !IXON;
            raw.local_modes &= !(ICANON | ECHO);
            // With no key that interrupts, Ctrl-C is an ordinary one.
            (raw.keys[VINTR], raw.keys[VMIN]) = (0, 1);
            // SAFETY: the request takes a `termios`.
            unsafe { control(0, TCSETS, raw) };
        }
    }

    /// Puts back the settings that `take` found.
    #[inline(always)]
    pub fn restore(&mut self) {
        if self.is_raw {
            // SAFETY: the request takes a `termios`.
            unsafe { control(0, TCSETS, &mut self.saved) };
        }
    }

    /// A pending signal acts here.
    #[inline(always)]
    pub fn admit_signals(&mut self) {
        block(ALWAYS_BLOCKED as i32);
    }

    /// Whether so many milliseconds, under a thousand or -1 for no limit, pass without
    /// input or a signal.
    #[inline(always)]
    pub fn is_quiet_for(&mut self, milliseconds: i32) -> bool {
        const READABLE: i32 = 1;
        // gVisor changes the events that are wanted, so they are set each time.
        (self.watches[0][1], self.watches[1][1]) = (READABLE, READABLE);
        poll(&mut self.watches, milliseconds)
    }

    /// Whether signals are held back, so that a read alone would miss them.
    #[inline(always)]
    pub fn is_watching(&self) -> bool {
        self.watches[1][0] > 0
    }

    /// Whether the last `is_quiet_for` met a signal.
    #[inline(always)]
    pub fn is_signalled(&self) -> bool {
        (self.watches[1][1] >> 16) as u8 != 0
    }

    /// Lets a pending resize in, which just drops it.
    #[inline(always)]
    pub fn drop_resize(&mut self) {
        block((WATCHED & !SIGWINCH | ALWAYS_BLOCKED) as i32);
        block((WATCHED | ALWAYS_BLOCKED) as i32);
    }
}
