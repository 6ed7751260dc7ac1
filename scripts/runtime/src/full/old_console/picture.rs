//! Pictures that are drawn in place.
//!
//! They go on the terminal's alternate screen, which has no scrollback, and where
//! a picture always starts at the upper left. Lines that are too long do not wrap.

use super::{Console, KEYS_AND_TYPING, LINES};
use crate::{Arguments, Text, text, value_after};

/// How much of the terminal is the game's.
#[derive(Clone, Copy, PartialEq)]
pub enum Held {
    Nothing,
    Keys,
    /// The keys, and the alternate screen.
    Screen,
}

impl<const USES: u8, const OUTPUT: usize, const BLOCK: usize> Console<USES, OUTPUT, BLOCK> {
    /// Finds out whether pictures can be drawn in place, and in colour. Until then, none can.
    #[inline(always)]
    pub fn detect(&mut self, arguments: Arguments) {
        self.coloured = value_after(arguments, text!("NO_COLOR=")).first() == 0;
        // A name that only starts with `dumb` is another, and so the last letter is asked for here.
        let mut rest: Text = value_after(arguments, text!("TERM=dum"));
        self.in_place = (rest.next() != Some(b'b') || rest.first() != 0)
            && self.terminal.is_at(1)
            && (USES != KEYS_AND_TYPING || self.terminal.is_at(0));
    }

    #[inline(always)]
    pub fn in_place(&self) -> bool {
        self.in_place
    }

    /// A game with typing asks for keys and pictures only where it can draw in place.
    #[inline(always)]
    pub(super) fn draws(&self) -> bool {
        USES == KEYS_AND_TYPING || self.in_place
    }

    #[inline(always)]
    pub fn coloured(&self) -> bool {
        self.coloured
    }

    /// Takes the terminal over, if it is not ours, and starts a picture. In a window
    /// under 30 by 12, it asks for room instead and says false. `end_picture` follows
    /// in either case. A picture's last line has no line end, which could scroll it.
    #[inline(always)]
    pub fn begin_picture(&mut self) -> bool {
        self.hold();
        if self.draws() {
            self.terminal.measure();
            self.put(text!("\x1b[H"));
            if !self.fits(30, 12) {
                self.put(text!("Need more room (30x12)"));
                return false;
            }
        }
        true
    }

    /// Whether the window was at least this large when the last picture began.
    /// One that does not know its size, and so says 0, counts as large.
    #[inline(always)]
    pub fn fits(&self, columns: u32, rows: u32) -> bool {
        let cut = |count: u32| -> u16 { count.clamp(1, u16::MAX.into()) as u16 };
        self.terminal.fits(cut(columns), cut(rows))
    }

    /// Erases what is left of the last picture, and sends this one.
    #[inline(always)]
    pub fn end_picture(&mut self) {
        if self.draws() {
            self.put(text!("\x1b[J"));
        }
        self.send();
    }

    /// Makes keys act at once, and shows the alternate screen if there are pictures.
    pub(super) fn hold(&mut self) {
        const { assert!(USES != LINES, "keys and pictures need a console with KEYS") };
        if self.held != Held::Nothing {
            return;
        }
        self.held = if self.draws() { Held::Screen } else { Held::Keys };
        self.terminal.take(self.draws());
        if self.draws() {
            self.put(if USES == KEYS_AND_TYPING {
                text!("\x1b[?1049h\x1b[?7l\x1b[?1000h\x1b[?1006h")
            } else {
                text!("\x1b[?1049h\x1b[?7l\x1b[?25l")
            });
        }
    }

    /// Sends what is waiting, and puts the terminal back until the next picture or key.
    /// Text that is put meanwhile stays on the ordinary screen.
    #[inline(always)]
    pub fn release(&mut self) {
        if USES == LINES { self.flush() } else { self.release_terminal() }
    }

    #[inline(never)]
    fn release_terminal(&mut self) {
        self.flush();
        if self.held == Held::Nothing {
            return;
        }
        self.held = Held::Nothing;
        // This comes first, since a failed write ends the program.
        self.terminal.restore();
        if self.draws() {
            self.put(if USES == KEYS_AND_TYPING {
                text!("\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?1049l")
            } else {
                text!("\x1b[?25h\x1b[?7h\x1b[?1049l")
            });
            self.send();
        }
        self.terminal.admit_signals();
    }
}
