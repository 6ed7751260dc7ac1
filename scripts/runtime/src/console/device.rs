//! A full edition's input, output and terminal.
//!
//! They are one value, because a failure of either stream must put the terminal back, and a
//! bare executable has no static memory in which to find it.

use super::input::Input;
use super::keys::{CTRL_Z, Decoder, Key};
use super::output::Output;
use crate::sys::{self, Access, Error, Event, File, Process, Stream, Terminal, Window};

/// Pictures go on the alternate screen, which has no scrollback, and their lines do not wrap.
/// Without mouse reports, many terminals would send arrows for the wheel.
const ENTER_SCREEN: &[u8] = b"\x1b[?1049h\x1b[?7l\x1b[?1000h\x1b[?1006h";
const LEAVE_SCREEN: &[u8] = b"\x1b[?1006l\x1b[?1000l\x1b[?25h\x1b[?7h\x1b[?1049l";
const GO_HOME: &[u8] = b"\x1b[H";
const ERASE_REST_OF_LINE: &[u8] = b"\x1b[K";
const ERASE_REST_OF_SCREEN: &[u8] = b"\x1b[J";

/// Text that is written goes out at `flush`, before any wait for input, and at the end.
/// If a stream fails, the program ends with one message and status 1.
#[repr(C)]
pub struct Console {
    pub process: Process,
    is_on_alternate_screen: bool,
    keys: Decoder,
    /// It is held from the first key or picture on, until `release`.
    terminal: Terminal,
    input: Input,
    output: Output,
}

impl Console {
    /// The body of `full_entry!`.
    #[doc(hidden)]
    pub fn run(process: Process, play: fn(&mut Self)) -> ! {
        let mut console: Self = Self {
            process,
            input: Input::standard(),
            output: Output::standard(),
            keys: Decoder::default(),
            terminal: Terminal::default(),
            is_on_alternate_screen: false,
        };
        play(&mut console);
        console.exit(0)
    }

    /// Sends what is waiting, puts the terminal back, and ends the program.
    pub fn exit(&mut self, status: u8) -> ! {
        self.release();
        self.flush();
        sys::exit(status)
    }

    fn fail(&mut self, message: &str) -> ! {
        self.begin_warning();
        self.print(message.as_bytes());
        self.end_warning();
        sys::exit(1)
    }

    /// Sends what follows to standard error, where no picture hides it. `warn!` calls this.
    pub fn begin_warning(&mut self) {
        self.release();
        self.output.stream = Stream::Errors;
    }

    pub fn end_warning(&mut self) {
        self.push(b'\n');
        self.output.send();
        self.output.stream = Stream::Output;
    }

    pub fn print(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.push(byte);
        }
    }

    /// In a picture, each line's end also erases what the last picture left of that line.
    pub fn push(&mut self, byte: u8) {
        if byte == b'\n' && self.is_on_alternate_screen {
            self.print(ERASE_REST_OF_LINE);
        }
        self.output.push(byte);
    }

    pub fn flush(&mut self) {
        self.output.send();
        if self.output.has_failed {
            self.fail("Cannot write output");
        }
    }

    /// Reads a file in place of standard input.
    pub fn read_from(&mut self, path: &[u8]) -> Result<(), Error> {
        self.input.file = core::mem::ManuallyDrop::new(File::open(path, Access::Stream)?);
        Ok(())
    }

    /// Reads input in blocks, for speed. What follows the game is then lost to the next program.
    pub fn read_ahead(&mut self) {
        self.input.reads_ahead = true;
    }

    /// The next character of input, as ASCII or `OTHER`; none at the end, and ever after.
    pub fn character(&mut self) -> Option<u8> {
        loop {
            match self.input.character() {
                None if !self.input.has_ended => self.fill(),
                character => return character,
            }
        }
    }

    fn fill(&mut self) {
        self.flush();
        if !self.input.fill() {
            self.fail("Cannot read input");
        }
    }

    /// Whether so many milliseconds pass with no signal and nothing to read on standard input.
    /// Its end counts as something to read.
    pub fn is_quiet_for(&mut self, milliseconds: u16) -> bool {
        self.flush();
        self.input.is_empty() && self.terminal.wait(Some(milliseconds)) == Event::Timeout
    }

    /// Waits for a key, where any byte may be one. On a terminal, keys act at once and are not echoed.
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
        self.terminal.hold(false);
        self.flush();
        let event: Event = self.terminal.wait(None);
        if event == Event::Signal {
            self.release();
        }
        !matches!(event, Event::Resize | Event::Signal)
    }

    /// Draws a picture in place of the last, or asks for room in a window under 30 by 12.
    /// Its last line must have no line end, which could scroll it.
    pub fn picture(&mut self, draw: impl FnOnce(&mut Self, Window)) {
        if let Some(window) = self.begin_picture() {
            draw(self, window);
        }
        self.end_picture();
    }

    /// The first half of `picture`. It gives the window, if that has room.
    pub fn begin_picture(&mut self) -> Option<Window> {
        self.terminal.hold(true);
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
        let window: Window = sys::window();
        if window.columns == 0 || window.rows == 0 {
            Window { columns: 80, rows: 24 }
        } else {
            window
        }
    }

    /// Sends what is waiting, and puts the terminal back until the next picture or key.
    /// Text that is written meanwhile stays on the ordinary screen.
    pub fn release(&mut self) {
        if core::mem::take(&mut self.is_on_alternate_screen) {
            self.print(LEAVE_SCREEN);
        }
        self.output.send();
        self.terminal.release();
    }
}
