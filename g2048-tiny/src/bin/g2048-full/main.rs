//! The full edition of 2048: keys, undo and animation.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

mod best;
mod draw;
mod game;
mod options;
mod storage;

use best::Best;
use draw::Screen;
use game::Game;
use tiny_runtime::console::{Colours, Console, Direction, Key};
use tiny_runtime::{Lcg, full_entry, put};

full_entry!(play);

/// Two sets, each in the order of `Direction::ALL`.
const MOVING_KEYS: &[u8] = b"wsdakjlh";

const FRAME_MILLISECONDS: u16 = 35;
const HIDE_CURSOR: &str = "\x1b[?25l";

fn play(console: &mut Console) {
    let (random, rare_fours): (Lcg, bool) = options::read(console);
    let mut table = Table {
        colours: Colours::detect(&console.process),
        best: Best::new(&console.process),
        console,
        game: Game::BLANK,
    };
    table.game.start(random, rare_fours);
    table.play();
}

/// A game, and where it is shown.
struct Table<'a> {
    console: &'a mut Console,
    /// There are none where text scrolls.
    colours: Option<Colours>,
    best: Best,
    game: Game,
}

impl Table<'_> {
    fn play(&mut self) {
        let mut is_stale = true;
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
        let mut screen = Screen { console: self.console, moment: &self.game.now, best };
        let Some(colours) = self.colours else { return screen.draw_text() };
        if let Some(window) = screen.console.begin_picture() {
            put!(screen.console, HIDE_CURSOR);
            screen.draw_picture(colours, window);
        }
        screen.console.end_picture();
    }

    /// A score that could not be saved gets one more try. The picture goes with the alternate
    /// screen, so it is drawn once more.
    fn close(&mut self) {
        let best: u32 = self.best.record(self.console, self.game.now.score);
        if let Some(colours) = self.colours {
            self.console.release();
            let window = self.console.window();
            Screen { console: self.console, moment: &self.game.now, best }
                .draw_picture(colours, window);
            put!(self.console, b'\n');
        }
    }
}
