//! The command line.

use tiny_runtime::console::{CommandLine, Console};
use tiny_runtime::{Lcg, seed};

const VERSION: &str = concat!("g2048-full ", env!("CARGO_PKG_VERSION"), "\n");
pub const HELP: &str = "\
Slide equal tiles together to make 2048.
--rare-fours makes 9 in 10 new tiles a 2.
--seed N (0 to 4294967295) repeats a game.
--version prints the version.
Move: wasd, hjkl, arrows; u undo, r new, q quit
";

/// The generator, and whether fours are rare.
pub fn read(console: &mut Console) -> (Lcg, bool) {
    let mut line = CommandLine::new(console, HELP, VERSION, seed());
    let mut rare_fours = false;
    while let Some(argument) = line.next_argument() {
        if !argument.is(c"--rare-fours") {
            line.refuse(argument, ": unknown option");
        }
        rare_fours = true;
    }
    (line.random(), rare_fours)
}
