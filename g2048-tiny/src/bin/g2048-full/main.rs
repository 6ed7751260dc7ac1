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
use tiny_runtime::old_console::{KEYS, Key};
use tiny_runtime::{Arguments, Text, old_entry, text};

old_entry!(start);

/// The largest picture fits, so each goes out in one `write`.
type Console = tiny_runtime::old_console::Console<KEYS, 2048>;

const LOWER_CASE: u8 = 0x20;

/// The history is a ring of so many states, with room for the present and `UNDOS` more.
const HISTORY: usize = 32;
const UNDOS: u8 = 30;
const FRAME_MILLISECONDS: u16 = 35;

#[repr(C)]
struct Game {
    state: State,
    /// The present's place in `history`, and how many states up to it are in use.
    present: u8,
    kept: u8,
    /// What templates ask and print. The best score has no other home.
    facts: [u8; FACTS],
    /// How often the next save may wait for the lock. It is 0 unless the last one worked: then
    /// a save is due, and a holder that is stopped is not waited for again.
    naps: u8,
    warned: bool,
    numbers: [u32; NUMBERS],
    console: Console,
    history: [State; HISTORY],
    /// The way to the best score's folder.
    way: [Text; 2],
}

impl Game {
    /// Adds the present to the history with a `step` of 1, or goes back with -1 if it can,
    /// and draws the result.
    #[inline(always)]
    fn travel(&mut self, step: i32) {
        let kept: u8 = self.kept.wrapping_add(step as u8);
        if kept == 0 {
            return;
        }
        if kept <= 1 + UNDOS {
            self.kept = kept;
        }
        let present: usize = (i32::from(self.present) + step) as usize % HISTORY;
        self.present = present as u8;
        let place: &mut State = &mut self.history[present];
        let (from, to): (&mut State, &mut State) =
            if step < 0 { (place, &mut self.state) } else { (&mut self.state, place) };
        *to = *from;
        self.show();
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
        if !slide(&mut self.state.board, direction) {
            return false;
        }
        // A game's first move gives up the game before it.
        if self.state.steps == 0 {
            self.kept = 1;
        }
        loop {
            self.frame();
            if !slide(&mut self.state.board, direction) {
                break;
            }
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

    /// Acts on a key, and draws what it changed. Letters come in lower case, and the
    /// arrows as capitals.
    #[inline(always)]
    fn act(&mut self, key: u8) {
        let step: i32 = if key == b'u' {
            -1
        } else if key == b'r' {
            self.state.restart();
            1
        } else if direction(key).is_some_and(|direction: u32| self.try_move(direction)) {
            1
        } else {
            return;
        };
        self.travel(step);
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

    #[inline(never)]
    fn play(&mut self, arguments: Arguments) -> ! {
        self.state.random = options::read(&mut self.console, arguments, &mut self.state.rare_fours);
        self.console.detect(arguments);
        self.set(Fact::Terminal, self.console.in_place());
        self.set(Fact::Coloured, self.console.coloured());
        // The first game starts as any new one does.
        let mut key: u8 = b'r';
        while key != b'q' {
            self.act(key);
            key = loop {
                match self.console.key() {
                    Key::Quit => self.quit(),
                    Key::Redraw | Key::Click { .. } => self.show(),
                    Key::Arrow(arrow) => break b'A' + arrow,
                    Key::Typed(typed) => break typed | LOWER_CASE,
                }
            };
        }
        self.quit()
    }
}

/// The direction of a key, in the low byte. The arrows and two sets of letters have one order.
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
    // All but the way is zero, so that it costs a bare executable no data.
    let mut game: Game = Game {
        way: storage::locate(arguments),
        state: State::BLANK,
        present: 0,
        kept: 0,
        facts: [0; FACTS],
        naps: 0,
        warned: false,
        numbers: [0; NUMBERS],
        console: Console::NEW,
        history: const { [State::BLANK; HISTORY] },
    };
    game.play(arguments);
}
