//! A full edition's input, output and terminal.
//!
//! They are one value, because a failure of either stream must put the terminal
//! back, and a bare executable has no static memory in which to find it.

mod command_line;
mod input;
mod keys;
mod output;
mod picture;

pub use command_line::{Manual, Setting, unknown};
pub use input::{END, OTHER};
pub use keys::Key;

use crate::backend::stream::Source;
use crate::backend::terminal::Terminal;
use crate::{Text, exit_with};

/// A part of `Console` that a game asks for: keys, and pictures drawn in place.
pub const KEYS: u8 = 1;
/// The same, with typed lines and a mouse. Keys are folded, the cursor shows, and
/// pictures are drawn only if standard input is a terminal too.
pub const KEYS_AND_TYPING: u8 = 2;
/// Only text that scrolls.
pub const LINES: u8 = 0;

/// `USES` is `LINES`, `KEYS` or `KEYS_AND_TYPING`; a game carries no code for the
/// others. Text is gathered until `flush`, or until there are `OUTPUT` bytes. Input is
/// read `BLOCK` bytes at a time: with 1, what follows a game is left for the next program.
///
/// The small fields come first, where a short offset reaches them.
#[repr(C)]
pub struct Console<const USES: u8, const OUTPUT: usize, const BLOCK: usize = 1> {
    /// How much of `output` is waiting to go out: always less than all.
    length: u32,
    source: Source,
    /// The parameter of an escape sequence that is being read, and then those before it.
    parameters: [u16; 4],
    /// How many bytes of `input` are unread: under 0 after the end of input.
    unread: i32,
    /// The last byte of an escape sequence that has not ended. A resize may fall inside one.
    sequence: u8,
    /// The first byte of input, which tells its encoding; 0 until it is read.
    first: u8,
    /// Whether the waiting text is for standard error.
    warning: bool,
    in_place: bool,
    coloured: bool,
    held: picture::Held,
    terminal: Terminal,
    /// What `put` replaces, which is 0 until the first `fill`, and with what.
    mark: u8,
    filling: u32,
    /// How many bytes `input` was last given.
    filled: i32,

    input: [u8; BLOCK],
    output: [u8; OUTPUT],
}

impl<const USES: u8, const OUTPUT: usize, const BLOCK: usize> Console<USES, OUTPUT, BLOCK> {
    /// All zero, so that it costs a bare executable no data.
    pub const NEW: Self = Self {
        length: 0,
        mark: 0,
        filling: 0,
        warning: false,
        first: 0,
        filled: 0,
        unread: 0,
        source: Source::STANDARD,
        sequence: keys::OUTSIDE,
        in_place: false,
        coloured: false,
        held: picture::Held::Nothing,
        terminal: Terminal::UNTOUCHED,
        output: [0; OUTPUT],
        input: [0; BLOCK],
        parameters: [0; 4],
    };

    /// Sends what is waiting, puts the terminal back, and ends the program.
    pub fn exit(&mut self, status: u32) -> ! {
        if USES == LINES {
            self.send()
        } else {
            self.release()
        }
        exit_with(status)
    }

    /// Ends the program with a message and status 1.
    pub fn fail(&mut self, message: Text) -> ! {
        self.warn(message);
        self.exit(1)
    }
}

/// A game that returns, and does not `exit`, loses no text either.
impl<const USES: u8, const OUTPUT: usize, const BLOCK: usize> Drop
    for Console<USES, OUTPUT, BLOCK>
{
    #[inline(always)]
    fn drop(&mut self) {
        self.release();
    }
}
