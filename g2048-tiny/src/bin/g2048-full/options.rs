//! The command line.

use crate::Console;
use tiny_runtime::console::CommandLine;
use tiny_runtime::{Arguments, Lcg, Text, constant_text, text};

/// The keys are its last line, and share its bytes.
const HELP: Text = constant_text!(
    "Merge equal tiles to make 2048.\n",
    "--rare-fours makes 9 in 10 new tiles a 2.\n",
    "--seed N (0 to 4294967295) repeats a game.\n",
    "--version prints the version.\n",
    "Move: wasd, hjkl, arrows; u undo, r new, q quit\n",
);
pub const KEYS: Text = HELP.skip_lines(4);
/// The end of that line, for a small window.
pub const FEWER_KEYS: Text = KEYS.skip_bytes("Move: wasd, hjkl, ".len());
const VERSION: Text = constant_text!("g2048-full ", env!("CARGO_PKG_VERSION"), "\n");

/// The generator that the command line asks for.
#[inline(always)]
pub fn read(console: &mut Console, arguments: Arguments, rare_fours: &mut bool) -> Lcg {
    CommandLine::read(console, arguments, HELP, VERSION, |line: &mut CommandLine<_, _, _>| {
        let known: bool = line.is(text!("--rare-fours"));
        // An unknown option ends the program, so nothing is ever switched off.
        *rare_fours = known;
        known
    })
}
