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
            self.play(self.moves[usize::from(self.facts[COUNT])].into());
        }
    }

    /// Plays a legal move, and then a pass if one is due. Two in a row end the game.
    #[inline(never)]
    pub fn play(&mut self, cell: usize) {
        self.moves[usize::from(self.facts[COUNT])] = cell as u8;
        self.facts[COUNT] += 1;
        self.facts[LAST] = cell as u8;
        self.facts[PASSED_BEFORE] = self.facts[PASSES_DUE];
        self.facts[WHITE_MOVED] = self.facts[WHITE_TO_MOVE];
        self.before = self.position;
        self.position.play(cell);
        let mut passes: u8 = 0;
        while passes < 2 && self.position.mobility() == 0 {
            self.position.pass();
            passes += 1;
        }
        self.facts[WHITE_TO_MOVE] ^= !passes % 2;
        self.facts[PASSES_DUE] = passes;
        self.facts[OVER] = passes / 2;
    }
}
