//! The full edition of 2048: keys, undo and animation.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

mod draw;
mod options;
mod state;
mod storage;

use draw::Display;
use g2048_tiny::keys::{CTRL_D, Key, Keys, LETTERS, decode};
use g2048_tiny::{DOWN, LEFT, RIGHT, UP};
use state::State;
use storage::Best;
use tiny_runtime::{Arguments, Keyboard, Waited};
use tiny_runtime::{full_entry, read_key, text, variable};

full_entry!(start);

/// The directions of `h` to `l`. That of `i` moves nothing.
const VI_DIRECTIONS: u64 = u64::from_le_bytes([LEFT, 0, DOWN, UP, RIGHT, 0, 0, 0]);
/// One of these is the present and one is spare. The rest can be undone to.
const STATES: usize = 32;
const FRAME_MILLISECONDS: i32 = 35;
const FOR_GOOD: i32 = -1;

#[repr(C)]
struct Game {
    /// The present's place in `states`, and how many states before it can be undone to.
    now: u8,
    undoable: u8,
    rare_fours: bool,
    /// What `decode` remembers.
    previous: u8,
    keys: Keys,
    best: Best,
    keyboard: Keyboard,
    display: Display,
    /// A ring. The state after `now` is spare: moves are tried and animated there.
    states: [State; STATES],
}

impl Game {
    fn state(&mut self, index: u8) -> &mut State {
        &mut self.states[usize::from(index) % STATES]
    }

    /// Copies a state to the spare one.
    #[inline(never)]
    fn spare(&mut self, from: u8) -> &mut State {
        let state: State = *self.state(from);
        let spare: &mut State = self.state(self.now.wrapping_add(1));
        *spare = state;
        spare
    }

    #[inline(always)]
    fn show(&mut self, index: u8) {
        self.display.show(&self.states[usize::from(index) % STATES], self.best.score);
    }

    fn wait(&mut self, milliseconds: i32) -> Waited {
        let waited: Waited = self.keyboard.wait(milliseconds);
        if waited == Waited::Resumed {
            self.display.drawn = false;
        }
        waited
    }

    #[inline(never)]
    fn merge_best(&mut self) {
        if self.best.merge(&mut self.display.screen) {
            self.display.drawn = false;
        }
    }

    fn restart(&mut self) {
        self.undoable = 0;
        self.states[usize::from(self.now) % STATES].restart(self.rare_fours);
    }

    /// Plays a move, and says whether it changed the board.
    fn try_move(&mut self, direction: u8) -> bool {
        let (before, rare_fours): (u8, bool) = (self.now, self.rare_fours);
        let next: &mut State = self.spare(before);
        if !next.play(direction, rare_fours) {
            return false;
        }
        let score: u32 = next.score;
        self.now = before.wrapping_add(1);
        let spare: u8 = before.wrapping_add(2);
        if usize::from(self.undoable) < STATES - 2 {
            self.undoable += 1;
        }
        if score > self.best.score {
            self.best.score = score;
            self.merge_best();
        }
        // The move is made and saved. This only shows it again, until a key comes.
        self.spare(before);
        if self.display.on_terminal {
            while self.state(spare).slide(direction, 1) {
                self.show(spare);
                if self.wait(FRAME_MILLISECONDS) != Waited::TimeUp {
                    break;
                }
            }
        }
        true
    }

    /// Acts on keys until the screen must be drawn again; false to quit.
    #[inline(always)]
    fn turn(&mut self) -> bool {
        while self.wait(FOR_GOOD) == Waited::Key {
            let direction: u8 =
                match decode(read_key::<CTRL_D>(), &mut self.previous, &mut self.keys) {
                    Key::Quit => return false,
                    Key::Move(direction) => direction,
                    Key::Other(b'u') if self.undoable > 0 => {
                        self.undoable -= 1;
                        self.now = self.now.wrapping_sub(1);
                        break;
                    }
                    Key::Other(b'r') => {
                        self.restart();
                        break;
                    }
                    Key::Other(letter @ b'h'..=b'l') => {
                        (VI_DIRECTIONS >> (8 * (letter - b'h'))) as u8
                    }
                    _ => continue,
                };
            if self.try_move(direction) {
                break;
            }
        }
        true
    }

    #[inline(always)]
    fn play(&mut self, arguments: Arguments) {
        self.states[0].random = options::read(arguments, &mut self.rare_fours);
        self.keys = LETTERS;
        self.display.coloured = variable(arguments, text!("NO_COLOR=")).first() == 0;
        self.display.on_terminal = self.keyboard.open();
        self.best.locate(arguments);
        self.merge_best();
        self.restart();
        loop {
            self.show(self.now);
            if !self.turn() {
                return self.keyboard.close();
            }
        }
    }
}

#[inline(always)]
fn start(arguments: Arguments) {
    const BLANK: Game = Game {
        now: 0,
        undoable: 0,
        rare_fours: false,
        previous: 0,
        keys: 0,
        best: Best::BLANK,
        keyboard: Keyboard::CLOSED,
        display: Display::BLANK,
        states: [State::BLANK; STATES],
    };
    { BLANK }.play(arguments);
}
