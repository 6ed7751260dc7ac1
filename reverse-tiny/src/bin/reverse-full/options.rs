//! The command line.

use crate::Console;
use tiny_runtime::console::CommandLine;
use tiny_runtime::{Arguments, Lcg, Text, constant_text};

/// The introduction and the keys are its last lines, and share its bytes.
const HELP: Text = constant_text!(
    "--seed N (0 to 4294967295) repeats a game.\n",
    "--version prints the version.\n",
    "Reverse: put the numbers in rising order.\n",
    "A move reverses that many at the right end.\n",
    "Type 2 to 16, h for a hint, u to undo, or 0 to quit.\n",
);
pub const INTRODUCTION: Text = HELP.skip_lines(2);
pub const KEYS: Text = HELP.skip_lines(4);
const VERSION: Text = constant_text!("reverse-full ", env!("CARGO_PKG_VERSION"), "\n");

/// The generator that the command line asks for.
#[inline(always)]
pub fn read(console: &mut Console, arguments: Arguments) -> Lcg {
    CommandLine::read(console, arguments, HELP, VERSION, |_| false)
}
