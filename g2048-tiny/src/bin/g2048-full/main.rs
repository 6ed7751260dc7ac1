//! The full edition of 2048: keys, undo and animation.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

mod board;
mod draw;
mod options;
mod state;
mod storage;

use g2048_tiny::{DOWN, LEFT, RIGHT, UP};
use state::State;
use storage::Best;
use tiny_runtime::console::{KEYS, Key};
use tiny_runtime::{Arguments, full_entry, text};

full_entry!(start);

/// The largest picture fits, so each goes out in one `write`.
type Console = tiny_runtime::console::Console<KEYS, 2048>;

/// The directions, in the order of the arrows.
const DIRECTIONS: u32 = u32::from_le_bytes([UP, DOWN, RIGHT, LEFT]);
const LOWER_CASE: u8 = 0x20;

/// So many states are kept, of which all but two can be undone to.
const HISTORY: usize = 32;
const FRAME_MILLISECONDS: u16 = 35;

#[repr(C)]
struct Game {
    state: State,
    /// The free place in `history`, and how many states before it can be undone to.
    free: u8,
    undoable: u8,
    /// Whether the window has room for the large picture.
    large: bool,
    best: Best,
    console: Console,
    history: [State; HISTORY],
}

impl Game {
    /// Copies the present to the free place in the history, or `back` from there.
    #[inline(never)]
    fn copy(&mut self, back: bool) {
        let free: &mut State = &mut self.history[usize::from(self.free) % HISTORY];
        let (from, to): (&mut State, &mut State) =
            if back { (free, &mut self.state) } else { (&mut self.state, free) };
        *to = *from;
    }

    /// Keeps the state that was last copied to the history.
    fn keep(&mut self) {
        self.free = self.free.wrapping_add(1);
        if usize::from(self.undoable) < HISTORY - 2 {
            self.undoable += 1;
        }
    }

    /// A new best score is saved before it is shown.
    #[inline(never)]
    fn show(&mut self) {
        self.best.merge(self.state.score, &mut self.console);
        if self.console.begin_picture() {
            self.draw();
        }
        self.console.end_picture();
    }

    /// Plays a move, and says whether it changed the board.
    #[inline(always)]
    fn try_move(&mut self, direction: u8) -> bool {
        let mut moved: bool = false;
        while self.state.slide(direction) {
            moved = true;
            // A key cuts a frame short.
            if self.console.in_place() {
                self.show();
                self.console.is_quiet_for(FRAME_MILLISECONDS);
            }
        }
        if moved {
            // A game's first move gives up the game before it.
            if self.state.steps == 0 {
                self.undoable = 0;
            }
            self.state.end_move();
        }
        moved
    }

    /// Acts on keys until the screen must be drawn again; false to quit.
    #[inline(never)]
    fn turn(&mut self) -> bool {
        self.copy(false);
        loop {
            let arrow: u8 = match self.console.key() {
                Key::Quit => return false,
                Key::Redraw => return true,
                Key::Click { .. } => continue,
                Key::Arrow(arrow) => arrow,
                Key::Typed(typed) => match typed | LOWER_CASE {
                    b'q' => return false,
                    b'u' if self.undoable > 0 => {
                        self.undoable -= 1;
                        self.free = self.free.wrapping_sub(1);
                        self.copy(true);
                        return true;
                    }
                    b'r' => {
                        self.state.restart();
                        break;
                    }
                    letter => {
                        // Two sets of letters, in the same order.
                        let place: Option<usize> =
                            text!("wsdakjlh").position(|key: u8| key == letter);
                        let Some(place) = place else { continue };
                        place as u8 % 4
                    }
                },
            };
            if self.try_move((DIRECTIONS >> (8 * arrow)) as u8) {
                break;
            }
        }
        self.keep();
        true
    }

    #[inline(always)]
    fn play(&mut self, arguments: Arguments) -> ! {
        self.state.random = options::read(&mut self.console, arguments, &mut self.state.rare_fours);
        self.console.detect(arguments);
        self.best.locate(arguments);
        self.state.restart();
        loop {
            self.show();
            if !self.turn() {
                break;
            }
        }
        // A score that could not be saved gets one more try.
        self.best.merge(0, &mut self.console);
        // The picture goes with the alternate screen, so it is drawn once more.
        if self.console.in_place() {
            self.console.release();
            self.draw();
            self.end_line();
        }
        self.console.exit(0)
    }
}

#[inline(always)]
fn start(arguments: Arguments) {
    const BLANK: Game = Game {
        state: State::BLANK,
        free: 0,
        undoable: 0,
        large: false,
        best: Best::BLANK,
        console: Console::NEW,
        history: [State::BLANK; HISTORY],
    };
    { BLANK }.play(arguments);
}
