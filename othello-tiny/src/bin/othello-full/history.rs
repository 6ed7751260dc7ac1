//! The moves of one game from the standard start, and the passes between them.

use crate::Game;
use crate::fact::*;
use crate::position::Position;

impl Game {
    /// Goes back to the start, and plays the first `count` moves again.
    #[inline(never)]
    pub fn rewind(&mut self, count: u32) {
        let facts: &mut Facts = &mut self.facts;
        [facts[COUNT], facts[LAST], facts[PASSED_BEFORE], facts[OVER]] = [0; 4];
        [facts[PASSES_DUE], facts[WHITE_TO_MOVE], facts[BEGUN], facts[MUTED]] = [0; 4];
        self.position = Position::BLANK;
        self.position.set_up();
        while self.facts[COUNT] != count as u8 {
            self.play(self.moves[usize::from(self.facts[COUNT])]);
        }
    }

    /// Plays a legal move, and then a pass if one is due. Two in a row end the game.
    #[inline(never)]
    pub fn play(&mut self, cell: u8) {
        self.moves[usize::from(self.facts[COUNT])] = cell;
        self.facts[COUNT] += 1;
        self.facts[LAST] = cell;
        self.facts[PASSED_BEFORE] = self.facts[PASSES_DUE];
        self.facts[WHITE_MOVED] = self.facts[WHITE_TO_MOVE];
        self.before = self.position;
        self.position.cell = cell;
        self.facts[PASSES_DUE] = 0;
        loop {
            self.facts[WHITE_TO_MOVE] ^= 1;
            self.facts[OVER] = self.facts[PASSES_DUE] / 2;
            if self.position.play().moves() | self.facts[OVER] != 0 {
                return;
            }
            self.facts[PASSES_DUE] += 1;
        }
    }
}
