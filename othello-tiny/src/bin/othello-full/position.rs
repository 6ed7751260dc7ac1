//! A standard game's board and turn.

use othello_tiny::{Board, EMPTY, FIRST, SECOND, WIDTH, captures, flip, other, set_up, square};

pub const BLACK: u8 = FIRST;
pub const WHITE: u8 = SECOND;

/// The cells from the first square to the last, with the padding between rows.
pub const CELLS: core::ops::Range<usize> = square(1, 1)..square(9, 8);

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Position {
    /// The colour to move.
    pub turn: u8,
    pub board: Board,
}

impl Position {
    pub const BLANK: Self = Self { turn: EMPTY, board: [EMPTY; size_of::<Board>()] };

    /// Makes the standard start of a blank position.
    #[inline(never)]
    pub fn set_up(&mut self) {
        set_up(&mut self.board, WHITE);
        self.turn = BLACK;
    }

    pub fn at(&self, cell: usize) -> u8 {
        self.board[cell % size_of::<Board>()]
    }

    #[inline(always)]
    pub fn pass(&mut self) {
        self.turn = other(self.turn);
    }

    /// Whether the side to move may play on `cell`. With `for_real` it does, and
    /// the turn changes.
    pub fn try_move(&mut self, cell: usize, for_real: bool) -> bool {
        let cell: usize = cell % size_of::<Board>();
        let mut legal: bool = false;
        if matches!(cell as u8 % WIDTH, 1..=8) {
            captures(&mut self.board, cell, other(self.turn), |board: &mut Board, disc: usize| {
                legal = true;
                if for_real {
                    flip(board, disc, cell);
                }
            });
        }
        if legal && for_real {
            self.pass();
        }
        legal
    }

    /// The count of legal moves.
    pub fn mobility(&mut self) -> i32 {
        let mut count: i32 = 0;
        for cell in CELLS {
            count += i32::from(self.try_move(cell, false));
        }
        count
    }

    pub fn discs(&self, colour: u8) -> u32 {
        let mut count: u32 = 0;
        for &cell in &self.board {
            count += u32::from(cell == colour);
        }
        count
    }
}
