//! The command line.

use crate::search::TOP_LEVEL;
use tiny_runtime::{Arguments, CommandLine, Lcg, Text, constant_text, text};

/// The keys are its last line, and share its bytes.
const HELP: Text = constant_text!(
    "Othello: trap discs to flip them. The most discs win.\n",
    "--second lets the computer play Black.\n",
    "--two-player leaves the computer out.\n",
    "--level N sets its strength, 0 to 5. The default is 2.\n",
    "--glyphs draws the board with ・○●.\n",
    "--seed N (0 to 4294967295) repeats a game.\n",
    "--version prints the version.\n",
    "Type a square such as d3, or undo, help or quit.\n",
);
pub const KEYS: Text = HELP.skip_lines(7);
const VERSION: Text = constant_text!("othello-full ", env!("CARGO_PKG_VERSION"), "\n");

#[repr(C)]
pub struct Options {
    pub second: bool,
    pub two_player: bool,
    pub glyphs: bool,
    pub level: u32,
    pub random: Lcg,
}

impl Options {
    pub const NONE: Self =
        Self { second: false, two_player: false, glyphs: false, level: 0, random: Lcg(0) };

    #[inline(always)]
    pub fn read(&mut self, arguments: Arguments) {
        self.level = 2;
        self.random = CommandLine::read(arguments, HELP, VERSION, |line: &mut CommandLine| {
            if line.is(text!("--second")) {
                self.second = true;
            } else if line.is(text!("--two-player")) {
                self.two_player = true;
            } else if line.is(text!("--glyphs")) {
                self.glyphs = true;
            } else {
                return line.number(text!("--level"), TOP_LEVEL, &mut self.level);
            }
            if self.second && self.two_player {
                line.refuse(text!(": choose --second or --two-player"));
            }
            true
        });
    }
}
