//! The full edition of 2048: keys, undo and animation.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

#[macro_use]
mod template;

mod board;
mod draw;
mod options;
mod state;
mod storage;

use board::slide;
use g2048_tiny::{DOWN, LEFT, RIGHT, UP};
use state::State;
use template::{FACTS, Fact, NUMBERS};
use tiny_runtime::console::{KEYS, Key};
use tiny_runtime::{Arguments, Text, full_entry, text};

full_entry!(start);

/// The largest picture fits, so each goes out in one `write`.
type Console = tiny_runtime::console::Console<KEYS, 2048>;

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
    /// What templates ask and print. The best score has no other home.
    facts: [u8; FACTS],
    /// How often the next save may wait for the lock. It is 0 unless the last one worked, so a
    /// holder that is stopped is waited for only once.
    naps: i8,
    warned: bool,
    numbers: [u32; NUMBERS],
    console: Console,
    history: [State; HISTORY],
    way: Option<[Text; 2]>,
}

impl Game {
    /// Copies the present to the free place in the history, or `back` from there.
    #[inline(always)]
    fn copy(&mut self, back: bool) {
        let free: &mut State = &mut self.history[usize::from(self.free) % HISTORY];
        let (from, to): (&mut State, &mut State) =
            if back { (free, &mut self.state) } else { (&mut self.state, free) };
        *to = *from;
    }

    /// Keeps the state that was last copied to the history.
    fn keep(&mut self) {
        self.free = self.free.wrapping_add(1);
        self.undoable += u8::from(usize::from(self.undoable) < HISTORY - 2);
    }

    /// A new best score is saved before it is shown.
    #[inline(never)]
    fn show(&mut self) {
        self.save();
        if self.console.begin_picture() {
            self.draw();
        }
        self.console.end_picture();
    }

    /// Plays a move, and says whether it changed the board.
    #[inline(always)]
    fn try_move(&mut self, direction: u32) -> bool {
        let mut moved: bool = false;
        while slide(&mut self.state.board, direction) {
            moved = true;
            self.frame();
        }
        if !moved {
            return false;
        }
        // A game's first move gives up the game before it.
        if self.state.steps == 0 {
            self.undoable = 0;
        }
        self.state.end_move();
        true
    }

    /// Shows the tiles on their way, until the time is up or a key is pressed.
    #[inline(always)]
    fn frame(&mut self) {
        if self.console.in_place() {
            self.show();
            self.console.is_quiet_for(FRAME_MILLISECONDS);
        }
    }

    /// Acts on keys until the screen must be drawn again, and says whether that is for an undo.
    #[inline(always)]
    fn turn(&mut self) -> bool {
        loop {
            let key: u8 = match self.console.key() {
                Key::Quit => b'q',
                Key::Redraw => return false,
                Key::Click { .. } => continue,
                Key::Arrow(arrow) => b'A' + arrow,
                Key::Typed(typed) => typed | LOWER_CASE,
            };
            match key {
                b'q' => self.quit(),
                b'u' if self.undoable > 0 => {
                    self.undoable -= 1;
                    self.free = self.free.wrapping_sub(1);
                    return true;
                }
                b'r' => {
                    self.state.restart();
                    break;
                }
                _ if direction(key).is_some_and(|direction: u32| self.try_move(direction)) => break,
                _ => {}
            }
        }
        self.keep();
        false
    }

    #[inline(always)]
    fn quit(&mut self) -> ! {
        // A score that could not be saved gets one more try.
        self.save();
        // The picture goes with the alternate screen, so it is drawn once more.
        if self.console.in_place() {
            self.console.release();
            self.draw();
            self.console.push(b'\n');
        }
        self.console.exit(0)
    }

    #[inline(always)]
    fn prepare(&mut self, arguments: Arguments) {
        self.state.random = options::read(&mut self.console, arguments, &mut self.state.rare_fours);
        self.console.detect(arguments);
        self.way = Some(storage::locate(arguments));
    }

    #[inline(never)]
    fn play(&mut self) -> ! {
        self.set(Fact::Terminal, self.console.in_place());
        self.set(Fact::Coloured, self.console.coloured());
        self.state.restart();
        let mut undone: bool = false;
        loop {
            self.copy(undone);
            self.show();
            undone = self.turn();
        }
    }
}

/// The direction of a key, in the low byte. The arrows are the capitals.
#[inline(always)]
fn direction(key: u8) -> Option<u32> {
    let mut directions: u32 = u32::from_le_bytes([UP, DOWN, RIGHT, LEFT]);
    for known in text!("ABCDwsdakjlh") {
        if known == key {
            return Some(directions);
        }
        directions = directions.rotate_right(8);
    }
    None
}

#[inline(always)]
fn start(arguments: Arguments) {
    const BLANK: Game = Game {
        state: State::BLANK,
        free: 0,
        undoable: 0,
        facts: [0; FACTS],
        naps: 0,
        warned: false,
        numbers: [0; NUMBERS],
        way: None,
        console: Console::NEW,
        history: [State::BLANK; HISTORY],
    };
    let mut game: Game = BLANK;
    game.prepare(arguments);
    game.play();
}
