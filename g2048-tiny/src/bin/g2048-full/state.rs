//! One moment of a game: all that an undo brings back.

use g2048_tiny::{Board, EMPTY, FOUR, RING, TWO, WALL, WIDTH};
use g2048_tiny::{add_tile, can_merge, set_up, settle, slide, value};
use tiny_runtime::Lcg;

/// The cell of a 2048.
const GOAL: u8 = TWO + 1 - 2048_u32.ilog2() as u8;

#[derive(Clone, Copy)]
#[repr(C)]
pub struct State {
    pub board: Board,
    pub score: u32,
    pub steps: u32,
    /// How many steps ago the first 2048 was made, from 1; 0 if none has been.
    pub since_win: u32,
    /// Undone with the rest, so the same move brings the same tile.
    pub random: Lcg,
}

impl State {
    pub const BLANK: Self =
        Self { board: [WALL; RING], score: 0, steps: 0, since_win: 0, random: Lcg(0) };

    /// Starts a new game, with the generator where it is.
    #[inline(always)]
    pub fn restart(&mut self, rare_fours: bool) {
        (self.score, self.steps, self.since_win) = (0, 0, 0);
        set_up(&mut self.board);
        self.add_tile(rare_fours);
        self.add_tile(rare_fours);
    }

    fn add_tile(&mut self, rare_fours: bool) {
        let tile: &mut u8 = add_tile(&mut self.board, &mut self.random);
        if rare_fours {
            *tile = if self.random.below(10) == 0 { FOUR } else { TWO };
        }
    }

    /// Moves each tile that can move by one cell, and says whether any did.
    #[inline(always)]
    pub fn slide(&mut self, direction: u8) -> bool {
        slide(&mut self.board, direction, 1, |tile: u8| self.score += value(tile))
    }

    /// Ends a move, once the tiles have come to rest.
    #[inline(always)]
    pub fn end_move(&mut self, rare_fours: bool) {
        let mut has_goal: bool = false;
        for cell in &mut self.board {
            if *cell != EMPTY {
                settle(cell);
            }
            has_goal |= *cell == GOAL;
        }
        if has_goal || self.since_win > 0 {
            self.since_win += 1;
        }
        self.steps += 1;
        self.add_tile(rare_fours);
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
