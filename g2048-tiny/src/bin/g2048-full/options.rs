//! The command line.

use crate::Console;
use tiny_runtime::old_console::{Manual, unknown};
use tiny_runtime::{Arguments, Lcg, Text, constant_text};

/// The keys are its last line, and share its bytes.
const HELP: Text = constant_text!(
    "--help ",
    "Slide equal tiles together to make 2048.\n",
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
    const MANUAL: Manual = Manual::new(HELP, 2, VERSION);
    console.read_options(arguments, MANUAL, None, |_, _, flag: u32| {
        if flag != 0 {
            return unknown();
        }
        *rare_fours = true;
        Ok(())
    })
}
