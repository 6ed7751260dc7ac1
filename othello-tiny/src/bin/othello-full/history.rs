//! The moves of one game from the standard start, and the passes between them.

use crate::Game;
use crate::fact::*;

impl Game {
    /// Goes back to the start, and plays the first `count` moves again.
    #[inline(never)]
    pub fn rewind(&mut self, count: u32) {
        let facts: &mut Facts = &mut self.facts;
        facts[KEPT] = count as u8;
        [facts[COUNT], facts[LAST], facts[PASSED_BEFORE], facts[OVER]] = [0; 4];
        [facts[PASSES_DUE], facts[WHITE_TO_MOVE], facts[BEGUN], facts[MUTED]] = [0; 4];
        self.position.set_up();
        while self.facts[COUNT] != self.facts[KEPT] {
            self.position.cell = self.moves[usize::from(self.facts[COUNT])];
            self.play();
        }
    }

    /// Plays the legal move on the position's cell, and then a pass if one is due.
    /// Two in a row end the game.
    #[inline(never)]
    pub fn play(&mut self) {
        let cell: u8 = self.position.cell;
        self.moves[usize::from(self.facts[COUNT])] = cell;
        self.facts[COUNT] += 1;
        self.facts[LAST] = cell;
        [self.facts[WHITE_MOVED], self.facts[PASSED_BEFORE]] =
            [self.facts[WHITE_TO_MOVE], self.facts[PASSES_DUE]];
        self.before = self.position;
        self.facts[PASSES_DUE] = 0;
        while self.hand_over() | self.facts[OVER] == 0 {
            self.facts[OVER] = self.facts[PASSES_DUE];
            self.facts[PASSES_DUE] += 1;
        }
    }

    /// Makes the move, or after it a pass. Says how many moves the next side has.
    #[inline(never)]
    fn hand_over(&mut self) -> u8 {
        self.facts[WHITE_TO_MOVE] ^= 1;
        self.position.play().moves()
    }
}
