//! The command line.

use othello_tiny::full::Colour;
use othello_tiny::full::search::TOP_LEVEL;
use tiny_runtime::Lcg;
use tiny_runtime::console::{CommandLine, Console};
use tiny_runtime::sys::Name;

const VERSION: &str = concat!("othello-full ", env!("CARGO_PKG_VERSION"), "\n");
const HELP: &str = "\
Othello: trap discs to flip them. The most discs win.
--two-player leaves the computer out.
--second lets the computer play Black.
--glyphs draws the board with ・○●.
--plain prints text that scrolls.
--replay [FILE] shows how each recorded game ends.
--level N sets the strength, 0 to 6. The default is 2.
--seed N (0 to 4294967295) repeats a game.
--version prints the version.
In a game, type help.
";

#[derive(Default)]
pub struct Options {
    pub computer: Option<Colour>,
    pub level: u32,
    pub glyphs: bool,
    pub plain: bool,
    pub replay: bool,
    pub file: Option<Name>,
}

pub fn read(console: &mut Console, seed: u32) -> (Options, Lcg) {
    let mut line = CommandLine::new(console, HELP, VERSION, seed);
    let mut options = Options { computer: Some(Colour::White), level: 2, ..Options::default() };
    while let Some(argument) = line.next_argument() {
        if let Some(level) = line.number(argument, c"--level", TOP_LEVEL) {
            options.level = level;
        } else if argument.is(c"--second") || argument.is(c"--two-player") {
            let computer = argument.is(c"--second").then_some(Colour::Black);
            if options.computer != computer && options.computer != Some(Colour::White) {
                line.refuse(argument, ": choose --second or --two-player");
            }
            options.computer = computer;
        } else if argument.is(c"--glyphs") {
            options.glyphs = true;
        } else if argument.is(c"--plain") {
            options.plain = true;
        } else if argument.is(c"--replay") {
            options.replay = true;
        } else if options.replay && options.file.is_none() && argument.after(c"-").is_none() {
            options.file = Some(argument);
        } else {
            line.refuse(argument, ": unknown option");
        }
    }
    options.computer = options.computer.filter(|_| !options.replay);
    (options, line.random())
}
