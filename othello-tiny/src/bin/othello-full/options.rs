//! The command line.

use crate::fact::*;
use crate::search::TOP_LEVEL;
use crate::{BLOCK, Game, OUTPUT};
use tiny_runtime::old_console::{Console, KEYS_AND_TYPING, Manual, Setting, unknown};
use tiny_runtime::{Arguments, Text, constant_text, text};

/// The keys are its last line, and share its bytes.
const HELP: Text = constant_text!(
    "--help ",
    "Othello: trap discs to flip them. The most discs win.\n",
    "--two-player leaves the computer out.\n",
    "--second lets the computer play Black.\n",
    "--glyphs draws the board with ・○●.\n",
    "--plain prints text that scrolls.\n",
    "--replay [FILE] shows how each recorded game ends.\n",
    "--level N sets the strength, 0 to 6. The default is 2.\n",
    "--seed N (0 to 4294967295) repeats a game.\n",
    "--version prints the version.\n",
    "Type a move (d3), hint, undo, moves, help or quit.\n",
);
pub const KEYS: Text = HELP.skip_lines(9);
const VERSION: Text = constant_text!("othello-full ", env!("CARGO_PKG_VERSION"), "\n");
const MANUAL: Manual = Manual::new(HELP, 7, VERSION);

/// Takes a flag, or the one file that may follow `--replay`. The flags' lines are in
/// the order of their facts.
#[inline(always)]
fn take_flag_or_file(
    facts: &mut Facts,
    console: &mut Console<KEYS_AND_TYPING, OUTPUT, BLOCK>,
    argument: Text,
    fact: usize,
) -> Result<(), Text> {
    if fact <= REPLAY {
        facts[fact] = 1;
        if facts[SECOND] & facts[TWO_PLAYER] != 0 {
            return Err(text!(": choose --second or --two-player"));
        }
    } else if argument.first() != b'-' && core::mem::replace(&mut facts[OPENED], 1) < facts[REPLAY]
    {
        console.read_from(argument);
    } else {
        return unknown();
    }
    Ok(())
}

impl Game {
    /// Reads the options, and opens the file or the terminal that they call for.
    #[inline(never)]
    pub fn read_options(&mut self, arguments: Arguments) {
        self.level = 2;
        let level: Setting =
            Setting { name: text!("--level "), largest: TOP_LEVEL, value: &mut self.level };
        let own = |console: &mut _, argument: Text, flag: u32| -> Result<(), Text> {
            take_flag_or_file(&mut self.facts, console, argument, flag as usize)
        };
        self.random = self.console.read_options(arguments, MANUAL, Some(level), own);
        self.facts[TWO_PLAYER] |= self.facts[REPLAY];
        if self.facts[REPLAY] | self.facts[PLAIN] == 0 {
            self.console.detect(arguments);
            self.facts[PICTURE] = self.console.in_place().into();
            self.facts[COLOUR] = (self.console.in_place() & self.console.coloured()).into();
        }
    }
}
