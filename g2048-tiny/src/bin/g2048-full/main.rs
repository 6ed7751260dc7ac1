//! The full edition of 2048: keys, undo and animation.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

mod best;
mod draw;
mod game;
mod storage;

use best::Best;
use draw::Picture;
use g2048_tiny::board::Board;
use game::{Game, Moment};
use tiny_runtime::console::{Colours, CommandLine, Console, Direction, Key};
use tiny_runtime::{full_entry, put, seed};

full_entry!(play);

const VERSION: &str = concat!("g2048-full ", env!("CARGO_PKG_VERSION"), "\n");
const HELP: &str = "\
Slide equal tiles together to make 2048.
--rare-fours makes 9 in 10 new tiles a 2.
--seed N (0 to 4294967295) repeats a game.
--version prints the version.
Move: wasd, hjkl, arrows; u undo, r new, q quit
";

const FRAME_MILLISECONDS: u16 = 35;
const HIDE_CURSOR: &str = "\x1b[?25l";

enum Action {
    Move(Direction),
    Undo,
    Restart,
    Redraw,
    Quit,
}

fn action(key: Key) -> Option<Action> {
    Some(match key {
        Key::Quit => Action::Quit,
        Key::Redraw => Action::Redraw,
        Key::Arrow(direction) => Action::Move(direction),
        Key::Click { .. } => return None,
        Key::Typed(letter) => match letter.to_ascii_lowercase() {
            'w' | 'k' => Action::Move(Direction::Up),
            's' | 'j' => Action::Move(Direction::Down),
            'a' | 'h' => Action::Move(Direction::Left),
            'd' | 'l' => Action::Move(Direction::Right),
            'u' => Action::Undo,
            'r' => Action::Restart,
            'q' => Action::Quit,
            _ => return None,
        },
    })
}

fn read_options(console: &mut Console) -> Game {
    let mut line: CommandLine = CommandLine::new(console, HELP, VERSION, seed());
    let mut rare_fours: bool = false;
    while let Some(argument) = line.next_argument() {
        if argument != b"--rare-fours" {
            line.refuse(argument, "unknown option");
        }
        rare_fours = true;
    }
    Game::new(line.random(), rare_fours)
}

fn play(console: &mut Console) {
    let mut game: Game = read_options(console);
    let mut display: Display = Display {
        colours: Colours::detect(&console.process),
        best: Best::new(&console.process),
        console,
    };
    display.show(&game.now);
    loop {
        let is_stale: bool = match action(display.console.key()) {
            Some(Action::Move(direction)) => try_move(&mut game, direction, &mut display),
            Some(Action::Undo) => game.undo(),
            Some(Action::Restart) => {
                game.restart();
                true
            }
            Some(Action::Redraw) => display.colours.is_some(),
            Some(Action::Quit) => return display.close(&game.now),
            None => false,
        };
        if is_stale {
            display.show(&game.now);
        }
    }
}

/// Plays a move, and says whether it changed the board.
fn try_move(game: &mut Game, direction: Direction, display: &mut Display) -> bool {
    let mut board: Board = game.now.board;
    let mut has_moved: bool = false;
    while board.slide(direction) {
        has_moved = true;
        display.frame(&game.now.with(board));
    }
    if has_moved {
        game.end_move(board);
    }
    has_moved
}

/// Where the game is shown.
struct Display<'a> {
    console: &'a mut Console,
    /// There are none where text scrolls.
    colours: Option<Colours>,
    best: Best,
}

impl Display<'_> {
    /// A new best score is saved before it is shown.
    fn show(&mut self, moment: &Moment) {
        let best: u32 = self.best.record(self.console, moment.score);
        match self.colours {
            Some(colours) => self.console.picture(|console, window| {
                put!(console, HIDE_CURSOR);
                Picture::new(colours, window).draw(console, moment, best);
            }),
            None => draw::text(self.console, moment, best),
        }
    }

    /// Shows the tiles on their way, until the time is up or a key is pressed.
    fn frame(&mut self, moment: &Moment) {
        if self.colours.is_some() {
            self.show(moment);
            self.console.is_quiet_for(FRAME_MILLISECONDS);
        }
    }

    /// A score that could not be saved gets one more try. The picture goes with the alternate
    /// screen, so it is drawn once more.
    fn close(&mut self, moment: &Moment) {
        let best: u32 = self.best.record(self.console, moment.score);
        if let Some(colours) = self.colours {
            self.console.release();
            Picture::new(colours, self.console.window()).draw(self.console, moment, best);
            put!(self.console, "\n");
        }
    }
}
