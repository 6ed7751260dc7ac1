//! A standard game's board and turn.

use othello_tiny::{Board, EMPTY, FIRST, SECOND, WIDTH, captures, middle, other, set_up, square};

/// A disc is the letter that is drawn for it.
pub const BLACK: u8 = SECOND;
pub const WHITE: u8 = FIRST;

/// The cells from the first square to the last, with the padding between rows.
pub const CELLS: core::ops::Range<usize> = square(1, 1)..square(9, 8);

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Position {
    /// The colour to move.
    pub turn: u8,
    /// Where the search starts to look for replies to a move, counted from the first square.
    pub reply: u8,
    pub board: Board,
}

impl Position {
    pub const BLANK: Self = Self { turn: EMPTY, reply: 0, board: [EMPTY; size_of::<Board>()] };

    /// Makes the standard start of a blank position.
    #[inline(never)]
    pub fn set_up(&mut self) {
        set_up(&mut self.board, middle(WHITE));
        self.turn = BLACK;
    }

    #[inline(always)]
    pub fn at(&self, cell: usize) -> u8 {
        self.board[cell % size_of::<Board>()]
    }

    /// 1 for a disc of the side to move, -1 for one of the other side, and otherwise 0.
    #[inline(never)]
    pub fn owner(&self, cell: usize) -> i32 {
        match self.at(cell) {
            EMPTY => 0,
            disc if disc == self.turn => 1,
            _ => -1,
        }
    }

    #[inline(always)]
    pub fn pass(&mut self) {
        self.turn = other(self.turn);
    }

    /// Whether the side to move may play on `cell`. With `for_real` it does, and
    /// keeps the turn.
    #[inline(never)]
    fn try_move(&mut self, cell: usize, for_real: bool) -> bool {
        let mut legal: bool = false;
        if matches!(cell as u8 % WIDTH, 1..=8) {
            let square: usize = cell % size_of::<Board>();
            captures(
                &mut self.board,
                square,
                other(self.turn),
                |board: &mut Board, disc: usize, turn: u8| {
                    legal = true;
                    if for_real {
                        (board[disc], board[square]) = (turn, turn);
                    }
                },
            );
        }
        legal
    }

    #[inline(always)]
    pub fn allows(&mut self, cell: usize) -> bool {
        self.try_move(cell, false)
    }

    /// Plays a move. One that is not legal flips nothing, and so is a pass.
    #[inline(always)]
    pub fn play(&mut self, cell: usize) {
        self.try_move(cell, true);
        self.pass();
    }

    /// The count of legal moves.
    #[inline(never)]
    pub fn mobility(&mut self) -> i32 {
        let mut count: i32 = 0;
        for cell in CELLS {
            count += i32::from(self.allows(cell));
        }
        count
    }
}
