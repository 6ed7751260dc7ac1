//! Keys that act at once, and pictures that are drawn in place.

use super::device::Console;
use super::keys::{CTRL_Z, Key};
use crate::sys::{self, Event, File, Stream, Window};

/// Pictures go on the alternate screen, which has no scrollback, and their lines do not wrap.
/// Without mouse reports, many terminals would send arrows for the wheel.
const ENTER_SCREEN: &[u8] = b"\x1b[?1049h\x1b[?7l\x1b[?1000h\x1b[?1006h";
const LEAVE_SCREEN: &[u8] = b"\x1b[?1006l\x1b[?1000l\x1b[?25h\x1b[?7h\x1b[?1049l";
const GO_HOME: &[u8] = b"\x1b[H";
const ERASE_REST_OF_SCREEN: &[u8] = b"\x1b[J";

impl Console {
    /// Whether so many milliseconds, under a thousand, pass with no signal and nothing to read on
    /// standard input. Its end counts as something to read.
    pub fn is_quiet_for(&mut self, milliseconds: u16) -> bool {
        self.flush();
        self.input.is_empty() && self.terminal.wait(Some(milliseconds)) == Event::Timeout
    }

    /// Waits for a key, which may be any byte. On a terminal, keys act at once and are not echoed.
    pub fn key(&mut self) -> Key {
        self.next_key(false)
    }

    /// As `key`, for a game that takes typed text, whose characters come as from `character`.
    pub fn key_or_character(&mut self) -> Key {
        self.next_key(true)
    }

    fn next_key(&mut self, is_text: bool) -> Key {
        loop {
            let next: Option<u8> = if is_text && !self.keys.wants_bytes() {
                self.input.character()
            } else {
                self.input.byte()
            };
            match next {
                Some(CTRL_Z) => {
                    self.release();
                    sys::suspend();
                    return Key::Redraw;
                }
                Some(character) => {
                    if let Some(key) = self.keys.feed(character) {
                        return key;
                    }
                }
                None if self.input.has_ended => return Key::Quit,
                None if self.wait_for_input() => self.fill(),
                None => return Key::Redraw,
            }
        }
    }

    /// Says false if a signal came first, which the program has survived.
    fn wait_for_input(&mut self) -> bool {
        self.hold(false);
        self.flush();
        let event: Event = self.terminal.wait(None);
        if event == Event::Signal {
            self.release();
        }
        !matches!(event, Event::Resize | Event::Signal)
    }

    /// Starts a picture in place of the last, and gives the window. In one under 30 by 12 it asks
    /// for room instead. The picture's last line must have no line end, which could scroll it.
    pub fn begin_picture(&mut self) -> Option<Window> {
        self.hold(true);
        if !self.is_on_alternate_screen {
            self.print(ENTER_SCREEN);
            self.is_on_alternate_screen = true;
        }
        self.print(GO_HOME);
        match self.window() {
            window @ Window { columns: 30.., rows: 12.. } => return Some(window),
            _ => self.print(b"Need more room (30x12)"),
        }
        None
    }

    pub fn end_picture(&mut self) {
        self.print(ERASE_REST_OF_SCREEN);
        self.flush();
    }

    /// A window that does not know its size counts as the usual one.
    pub fn window(&self) -> Window {
        let window = sys::window();
        if window.columns == 0 || window.rows == 0 {
            Window { columns: 80, rows: 24 }
        } else {
            window
        }
    }

    fn hold(&mut self, is_drawing: bool) {
        self.terminal.hold(is_drawing);
        self.put_back = Some(|console| {
            if core::mem::take(&mut console.is_on_alternate_screen) {
                // A failure here must not stand in the way of the rest.
                File::standard(Stream::Output).write(LEAVE_SCREEN);
            }
            console.terminal.release();
        });
    }
}
