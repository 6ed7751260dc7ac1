//! The command line.

use crate::fact::*;
use crate::search::TOP_LEVEL;
use crate::{BLOCK, Game, OUTPUT};
use tiny_runtime::console::{CommandLine, KEYS_AND_TYPING};
use tiny_runtime::{Arguments, Text, constant_text, text};

/// The keys are its last line, and share its bytes.
const HELP: Text = constant_text!(
    "Othello: trap discs to flip them.\n",
    "--two-player has no computer.\n",
    "--second gives you White.\n",
    "--glyphs draws ・○●.\n",
    "--plain prints text.\n",
    "--replay [FILE] reads games.\n",
    "--level N is 0 to 6 (default 2).\n",
    "--seed N repeats a game.\n",
    "--version shows the version.\n",
    "Type a move (d3), hint, undo, moves, help or quit.\n",
);
pub const KEYS: Text = HELP.skip_lines(9);
const VERSION: Text = constant_text!("othello-full ", env!("CARGO_PKG_VERSION"), "\n");

/// Whether the argument is a flag, or the one file that may follow `--replay`.
#[inline(always)]
fn is_flag_or_file(
    facts: &mut Facts,
    line: &mut CommandLine<KEYS_AND_TYPING, OUTPUT, BLOCK>,
) -> bool {
    let fact: usize = flag(line.argument());
    if fact > REPLAY {
        return core::mem::replace(&mut facts[OPENED], 1) < facts[REPLAY] && line.file();
    }
    facts[fact] = 1;
    if facts[SECOND] & facts[TWO_PLAYER] != 0 {
        line.refuse(text!(": choose --second or --two-player"));
    }
    true
}

/// The fact that a flag sets; for any other argument, a number past `REPLAY`. The flags
/// are the first words of the help's lines, in the order of their facts.
#[inline(always)]
fn flag(argument: Text) -> usize {
    let (mut rest, mut fact): (Text, usize) = (argument, 0);
    for byte in const { HELP.skip_lines(1) } {
        if byte == b' ' && rest.first() == 0 {
            break;
        }
        if byte == b'\n' {
            (rest, fact) = (argument, fact + 1);
        } else if rest.first() == byte {
            rest.next();
        } else {
            // No line is long enough to reach the end of this.
            rest = const { HELP.skip_lines(1) };
        }
    }
    fact
}

impl Game {
    /// Reads the options, and opens the file or the terminal that they call for.
    #[inline(never)]
    pub fn read_options(&mut self, arguments: Arguments) {
        self.level = 2;
        let own = |line: &mut CommandLine<_, _, _>| -> bool {
            line.number(text!("--level"), TOP_LEVEL, &mut self.level)
                || is_flag_or_file(&mut self.facts, line)
        };
        self.random = CommandLine::read(&mut self.console, arguments, HELP, VERSION, own);
        self.facts[TWO_PLAYER] |= self.facts[REPLAY];
        if self.facts[REPLAY] | self.facts[PLAIN] == 0 {
            self.console.detect(arguments);
            self.facts[PICTURE] = self.console.in_place().into();
            self.facts[COLOUR] = (self.console.in_place() & self.console.coloured()).into();
        }
    }
}
