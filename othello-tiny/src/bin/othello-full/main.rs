//! The full edition of Othello.
//!
//! `records` reads the input. It hands each line to the `sitting`, which takes it if it is a
//! `request`, and otherwise hears of the moves in it. The sitting changes the game and tells its
//! `front`, which is `scroll`, `terminal` or `replay`. They draw with `screen`.
//! The rules and the search are in the library.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

mod front;
mod line;
mod options;
mod records;
mod refusal;
mod replay;
mod request;
mod screen;
mod scroll;
mod sitting;
mod terminal;

use front::{Front, Mode};
use othello_tiny::full::Game;
use screen::Screen;
use scroll::Scroll;
use sitting::Sitting;
use terminal::Terminal;
use tiny_runtime::console::{Colours, Console};
use tiny_runtime::sys::{self, Stream};
use tiny_runtime::{full_entry, seed, warn};

full_entry!(start);

fn start(console: &mut Console) {
    let (options, random) = options::read(console, seed());
    console.read_ahead();
    if let Some(path) = options.file
        && console.read_from(path).is_err()
    {
        warn!(console, path, ": cannot be opened");
        console.exit(1);
    }
    let mut screen = Screen::new(console, options.glyphs, options.computer);
    let mode = match Colours::detect(&screen.console.process) {
        _ if options.replay => Mode::Replay(Default::default()),
        Some(colours) if !options.plain && sys::is_terminal(Stream::Input) => {
            Mode::Terminal(Terminal::new(&mut screen, colours))
        }
        _ => Mode::Scroll(Scroll::new(&mut screen)),
    };
    records::read(Sitting::begin(Front { screen, mode }, &mut Game::default(), &options, random));
}
