//! The full edition of 2048: keys, undo and animation.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

mod best;
mod draw;
mod game;
mod storage;

use best::Best;
use draw::Screen;
use game::Game;
use tiny_runtime::console::{Colours, CommandLine, Console, Direction, Key};
use tiny_runtime::{Lcg, full_entry, put, seed};

full_entry!(play);

const VERSION: &str = concat!("g2048-full ", env!("CARGO_PKG_VERSION"), "\n");
const HELP: &str = "\
Slide equal tiles together to make 2048.
--rare-fours makes 9 in 10 new tiles a 2.
--seed N (0 to 4294967295) repeats a game.
--version prints the version.
Move: wasd, hjkl, arrows; u undo, r new, q quit
";

/// Two sets, each in the order of `Direction::ALL`.
const MOVING_KEYS: &[u8] = b"wsdakjlh";

const FRAME_MILLISECONDS: u16 = 35;
const HIDE_CURSOR: &str = "\x1b[?25l";

/// The generator, and whether fours are rare.
fn read_options(console: &mut Console) -> (Lcg, bool) {
    let mut line: CommandLine = CommandLine::new(console, HELP, VERSION, seed());
    let mut rare_fours: bool = false;
    while let Some(argument) = line.next_argument() {
        if !argument.is(c"--rare-fours") {
            line.refuse(argument, ": unknown option");
        }
        rare_fours = true;
    }
    (line.random(), rare_fours)
}

fn play(console: &mut Console) {
    let (random, rare_fours): (Lcg, bool) = read_options(console);
    let mut table: Table = Table {
        colours: Colours::detect(&console.process),
        best: Best::new(&console.process),
        console,
        game: Game::BLANK,
    };
    table.game.start(random, rare_fours);
    table.play();
}

/// A game, and where it is shown.
#[repr(C)]
struct Table<'a> {
    console: &'a mut Console,
    /// There are none where text scrolls.
    colours: Option<Colours>,
    best: Best,
    game: Game,
}

impl Table<'_> {
    fn play(&mut self) {
        let mut is_stale: bool = true;
        loop {
            if is_stale {
                self.show();
            }
            is_stale = match self.console.key() {
                Key::Quit | Key::Typed(b'q' | b'Q') => return self.close(),
                Key::Redraw => self.colours.is_some(),
                Key::Click { .. } => false,
                Key::Arrow(direction) => self.try_move(direction),
                Key::Typed(letter) => self.obey(letter.to_ascii_lowercase()),
            };
        }
    }

    /// Acts on a letter, and says whether that changed the game.
    fn obey(&mut self, letter: u8) -> bool {
        if let Some(index) = MOVING_KEYS.iter().position(|&key| key == letter) {
            self.try_move(Direction::ALL[index % Direction::ALL.len()])
        } else if letter == b'r' {
            self.game.restart();
            true
        } else {
            letter == b'u' && self.game.undo()
        }
    }

    /// In a picture the tiles are shown on their way, each time until a key is pressed.
    fn try_move(&mut self, direction: Direction) -> bool {
        if !self.game.now.board.can_slide(direction) {
            return false;
        }
        self.game.begin_move();
        while self.game.now.board.slide(direction) {
            if self.colours.is_some() {
                self.show();
                self.console.is_quiet_for(FRAME_MILLISECONDS);
            }
        }
        self.game.end_move();
        true
    }

    /// A new best score is saved before it is shown.
    fn show(&mut self) {
        let best: u32 = self.best.record(self.console, self.game.now.score);
        let screen: Screen = Screen { moment: &self.game.now, best };
        match self.colours {
            Some(colours) => {
                if let Some(window) = self.console.begin_picture() {
                    put!(self.console, HIDE_CURSOR);
                    screen.draw_picture(self.console, colours, window);
                }
                self.console.end_picture();
            }
            None => screen.draw_text(self.console),
        }
    }

    /// A score that could not be saved gets one more try. The picture goes with the alternate
    /// screen, so it is drawn once more.
    fn close(&mut self) {
        let best: u32 = self.best.record(self.console, self.game.now.score);
        if let Some(colours) = self.colours {
            self.console.release();
            Screen { moment: &self.game.now, best }.draw_picture(
                self.console,
                colours,
                self.console.window(),
            );
            put!(self.console, b'\n');
        }
    }
}
