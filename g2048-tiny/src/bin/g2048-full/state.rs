//! One moment of a game: all that an undo brings back.

use crate::board::{Board, WALL, add_tile, set_up, settle};
use g2048_tiny::RING;
use tiny_runtime::Lcg;

const GOAL: u32 = 2048;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct State {
    pub board: Board,
    pub score: u32,
    pub steps: u32,
    /// A 2048 sets the sign, and the end of each move copies that to one more bit.
    won: i8,
    pub rare_fours: bool,
    /// Undone with the rest, so the same move brings the same tile.
    pub random: Lcg,
}

impl State {
    pub const BLANK: Self =
        Self { board: [WALL; RING], score: 0, steps: 0, won: 0, rare_fours: false, random: Lcg(0) };

    /// Starts a new game, with the generator where it is.
    #[inline(always)]
    pub fn restart(&mut self) {
        set_up(&mut self.board);
        (self.score, self.steps, self.won) = (0, 0, 0);
        self.add_tile();
        self.add_tile();
    }

    #[inline(never)]
    fn add_tile(&mut self) {
        add_tile(&mut self.board, &mut self.random, self.rare_fours);
    }

    /// Counts a move and its points once the tiles have come to rest, and adds a tile.
    #[inline(always)]
    pub fn end_move(&mut self) {
        settle(&mut self.board, |points: u32| {
            self.score += points;
            // This takes the bit of 2048 to the sign.
            self.won |= (points / (GOAL >> 7)) as i8 & i8::MIN;
        });
        self.won >>= 1;
        self.steps += 1;
        self.add_tile();
    }

    pub fn has_just_won(&self) -> bool {
        self.won == i8::MIN >> 1
    }
}
