//! A full edition's input, output and terminal.
//!
//! They are one value, because a failure of either stream must put the terminal back, and a
//! bare executable has no static memory in which to find it.

use super::input::Input;
use super::keys::Decoder;
use crate::sys::{self, Access, Error, File, Name, Process, Stream, Terminal};

/// A whole picture fits, and so goes out in one `write`.
const CAPACITY: usize = 4096;
const ERASE_REST_OF_LINE: &[u8] = b"\x1b[K";

/// Text that is written goes out at `flush`, before any wait for input, and at the end.
/// If a stream fails, the program ends with one message and status 1.
///
/// The fields keep their order, here and in `Input`, so that short offsets reach the small ones.
#[repr(C)]
pub struct Console {
    pub process: Process,
    /// Set while the terminal is held: from the first key or picture on, until `release`.
    pub(super) put_back: Option<fn(&mut Self)>,
    pub(super) is_on_alternate_screen: bool,
    /// Whether the text in `output` is for standard error, and how much there is.
    is_warning: bool,
    length: u16,
    pub(super) keys: Decoder,
    pub(super) terminal: Terminal,
    pub(super) input: Input,
    output: [u8; CAPACITY],
}

impl Console {
    /// The body of `full_entry!`.
    #[doc(hidden)]
    pub fn run(process: Process, play: fn(&mut Self)) -> ! {
        let mut console = Self {
            process,
            put_back: None,
            is_on_alternate_screen: false,
            is_warning: false,
            length: 0,
            keys: Decoder::NEW,
            terminal: Terminal::NEW,
            input: Input::STANDARD,
            output: [0; CAPACITY],
        };
        play(&mut console);
        console.exit(0)
    }

    /// Sends what is waiting, puts the terminal back, and ends the program.
    pub fn exit(&mut self, status: u8) -> ! {
        self.release();
        sys::exit(status)
    }

    fn fail(&mut self, message: &str) -> ! {
        self.begin_warning();
        self.print(message.as_bytes());
        self.exit(1)
    }

    /// Sends what follows to standard error, where no picture hides it. `warn!` calls this.
    pub fn begin_warning(&mut self) {
        self.release();
        self.is_warning = true;
    }

    pub fn end_warning(&mut self) {
        self.push(b'\n');
        self.flush();
        self.is_warning = false;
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
        self.output[usize::from(self.length) % CAPACITY] = byte;
        self.length += 1;
        if usize::from(self.length) == CAPACITY {
            self.flush();
        }
    }

    /// If standard error fails, there is nowhere to tell of it.
    pub fn flush(&mut self) {
        let waiting = &self.output[..usize::from(core::mem::take(&mut self.length)).min(CAPACITY)];
        let stream: Stream = if self.is_warning { Stream::Errors } else { Stream::Output };
        if !File::standard(stream).write(waiting) && !self.is_warning {
            self.fail("Cannot write output\n");
        }
    }

    /// Reads a file in place of standard input.
    pub fn read_from(&mut self, path: Name) -> Result<(), Error> {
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

    pub(super) fn fill(&mut self) {
        self.flush();
        if !self.input.fill() {
            self.fail("Cannot read input\n");
        }
    }

    /// Sends what is waiting, and puts the terminal back until the next picture or key.
    /// Text that is written meanwhile stays on the ordinary screen.
    pub fn release(&mut self) {
        self.flush();
        if let Some(put_back) = self.put_back.take() {
            put_back(self);
        }
    }
}
