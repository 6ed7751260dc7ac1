//! The full edition of Othello.
//!
//! `records` reads the input, and tells a listener of what it finds: `replay`, or a `sitting`,
//! which also takes `request`s. A sitting shows its game through `scroll` or `terminal`, and
//! all three draw with `screen`. The rules and the search are in the library.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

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

use othello_tiny::full::Game;
use screen::Screen;
use scroll::Scroll;
use sitting::Front;
use terminal::Terminal;
use tiny_runtime::console::{Colours, Console};
use tiny_runtime::sys::{self, Stream};
use tiny_runtime::{full_entry, seed};

full_entry!(start);

fn start(console: &mut Console) {
    let (options, random) = options::read(console, seed());
    console.read_ahead();
    let colours = Colours::detect(&console.process);
    let screen = &mut Screen::new(console, options.glyphs, options.computer);
    let game = &mut Game::default();
    if options.replay {
        replay::run(screen, game, options.file);
    }
    let front: &mut dyn Front = match colours {
        Some(colours) if !options.plain && sys::is_terminal(Stream::Input) => {
            &mut Terminal::new(screen, colours)
        }
        _ => &mut Scroll::new(screen),
    };
    sitting::run(front, game, options.computer, options.level, random);
}
