//! The full edition of Othello: its state, and the loop that reads and acts.
//!
//! `reader` turns input into tokens by `grammar`, `turns` acts on them, and `say`
//! prints from `phrase`. Both ask about the game through `fact`.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

mod fact;
mod grammar;
mod history;
mod options;
mod phrase;
mod picture;
mod position;
mod reader;
mod rules;
mod say;
mod search;
mod squares;
mod table;
mod token;
mod turns;

use fact::*;
use position::Position;
use tiny_runtime::old_console::{Console, END, KEYS_AND_TYPING};
use tiny_runtime::{Arguments, Lcg, old_entry};

old_entry!(start);

/// How many characters past a game's end are searched for more moves.
const LOOK_AHEAD: u32 = 1 << 16;

/// The most that one `write` takes, which is more than a picture, and that one `read` gives.
const OUTPUT: usize = 4096;
const BLOCK: usize = 2048;

/// The small parts come first, where a short offset reaches them.
#[repr(C)]
struct Game {
    facts: Facts,
    /// A hash of what has been read since the last `REMARK`, which also opens GGF's position.
    hash: u32,
    /// How many games `--replay` has shown or refused. In play, it counts up to `LOOK_AHEAD`.
    games: u32,
    level: u32,
    random: Lcg,
    console: Console<KEYS_AND_TYPING, OUTPUT, BLOCK>,
    position: Position,
    /// The position before the last move.
    before: Position,
    /// With 256 places, a byte needs no bounds check as an index.
    moves: [u8; 256],
    /// The last character read, and then those that wait.
    line: [u8; 257],
}

impl Game {
    #[inline(always)]
    fn is(&self, fact: usize) -> bool {
        self.facts[fact] != 0
    }

    /// Whether one of the table's conditions fails.
    #[inline(never)]
    fn fails(&self, condition: usize) -> bool {
        let index: usize = condition / 2 % self.facts.len();
        (u8::from(self.facts[index] == 0) ^ condition as u8) % 2 == 1
    }

    /// Takes in a character from a pipe or a file.
    #[inline(never)]
    fn read(&mut self) {
        let is_done: bool = self.facts[OVER] > self.facts[REPLAY] && self.has_searched();
        let character: u8 = if is_done { END } else { self.console.character() };
        self.take_in(character);
    }

    /// Once a game is over, what is already waiting is searched for more moves,
    /// though not without end.
    #[inline(always)]
    fn has_searched(&mut self) -> bool {
        self.facts[SEARCHING] = 1;
        self.games += 1;
        // Where no records are read, the search ends at once.
        self.console.is_quiet_for(0) || self.games > u32::from(self.facts[RECORDS]) * LOOK_AHEAD
    }

    #[inline(never)]
    fn step(&mut self) {
        // Two players may type records unless muted. A replay counts as two players, and always may.
        self.facts[RECORDS] =
            (self.facts[TWO_PLAYER] + self.facts[REPLAY] > self.facts[MUTED]).into();
        if self.is_ready() {
            self.apply_rule();
        } else if self.is(ENDED) {
            self.end_input();
        } else if self.is(PICTURE) {
            self.edit();
        } else {
            self.read();
        }
    }

    #[inline(always)]
    fn run(&mut self, arguments: Arguments) -> ! {
        self.read_options(arguments);
        self.facts[STATE] = grammar::LINE;

        (self.facts[CURSOR_COLUMN], self.facts[CURSOR_ROW]) = (4, 4);
        self.print(phrase::INTRODUCTION);
        self.start_game();
        loop {
            self.step();
        }
    }
}

#[inline(always)]
fn start(arguments: Arguments) {
    const BLANK: Game = Game {
        facts: [0; _],
        hash: 0,
        games: 0,
        level: 0,
        random: Lcg(0),
        position: Position::BLANK,
        before: Position::BLANK,
        moves: [0; _],
        line: [0; _],
        console: Console::NEW,
    };
    { BLANK }.run(arguments);
}
