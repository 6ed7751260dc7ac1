//! One moment of a game: all that an undo brings back.

use crate::board::{Board, EMPTY, FOUR, TWO, WALL};
use crate::board::{add_tile, can_merge, set_up, settle, slide, value};
use g2048_tiny::{RING, WIDTH};
use tiny_runtime::Lcg;

const GOAL: u32 = 2048;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct State {
    pub board: Board,
    pub score: u32,
    pub steps: u32,
    /// One bit is set by the first 2048, and one more at the end of each move from then on.
    won: u8,
    pub rare_fours: bool,
    /// Undone with the rest, so the same move brings the same tile.
    pub random: Lcg,
}

impl State {
    pub const BLANK: Self =
        Self { board: [WALL; RING], score: 0, steps: 0, won: 0, rare_fours: false, random: Lcg(0) };

    /// Starts a new game, with the generator where it is.
    #[inline(never)]
    pub fn restart(&mut self) {
        (self.score, self.steps, self.won) = (0, 0, 0);
        set_up(&mut self.board);
        self.add_tile();
        self.add_tile();
    }

    fn add_tile(&mut self) {
        let tile: &mut u8 = add_tile(&mut self.board, &mut self.random);
        if self.rare_fours {
            *tile = if self.random.below(10) == 0 { FOUR } else { TWO };
        }
    }

    /// Moves each tile that can move by one cell, and says whether any did.
    #[inline(always)]
    pub fn slide(&mut self, direction: u8) -> bool {
        slide(&mut self.board, direction, |tile: u8| {
            self.score += value(tile);
            self.won |= u8::from(value(tile) == GOAL);
        })
    }

    /// Ends a move, once the tiles have come to rest.
    #[inline(always)]
    pub fn end_move(&mut self) {
        self.won |= self.won << 1;
        for cell in &mut self.board {
            if *cell != EMPTY {
                settle(cell);
            }
        }
        self.steps += 1;
        self.add_tile();
    }

    pub fn has_just_won(&self) -> bool {
        self.won == 0b11
    }

    pub fn is_over(&self) -> bool {
        let mut place: usize = 4 * WIDTH;
        while place > 0 {
            let cell: u8 = self.board[place];
            if cell != WALL && (cell == EMPTY || can_merge(&self.board, place)) {
                return false;
            }
            place -= 1;
        }
        true
    }
}
