//! A standard game's board and turn, and how a side stands there.

use othello_tiny::{Board, EMPTY, FIRST, SECOND, WIDTH, captures, middle, other, set_up, square};
use tiny_runtime::Lcg;

/// A disc is the letter that is drawn for it.
pub const BLACK: u8 = SECOND;
pub const WHITE: u8 = FIRST;
/// What `try_cell` finds on an empty square that may be played.
pub const PLAYABLE: u8 = 1;

/// A cell past the board, where a loop over the cells ends. To play there is to pass.
pub const PASS: u8 = square(9, 8) as u8;

/// A corner is worth so many moves to choose from.
const CORNER: i32 = 16;
/// A disc diagonally next to an empty corner tends to give that corner away.
const NEXT_TO_CORNER: i32 = -8;
/// Each corner and its diagonal neighbour, a byte each.
const CORNERS: u64 = u64::from_le_bytes([11, 22, 18, 27, 81, 72, 88, 77]);

/// How the side to move stands. The other side's standing, taken from it, gives its lead.
#[derive(Clone, Copy)]
pub struct Standing {
    /// Its legal moves, less 256 for each of the enemy's discs. So a disc of a finished game
    /// outweighs any guess.
    pub tally: i32,
    /// Its legal moves, less what the enemy has of the corners.
    pub guess: i8,
}

impl Standing {
    #[inline(always)]
    pub fn moves(self) -> u8 {
        self.tally as u8
    }
}

/// The search's state is here too, so that one pointer and one copy carry it all.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Position {
    /// The colour that is not to move.
    pub enemy: u8,
    /// Where the search starts to look for replies to a move.
    pub reply: u8,
    /// The best first move so far.
    pub choice: u8,
    /// How many moves the search looks ahead.
    pub depth: u8,
    /// The cell that is tried or played.
    pub cell: u8,
    /// The two bytes of a tally, as they are counted.
    moves: u8,
    discs: u8,
    /// A move that is tried is also made.
    for_real: bool,
    /// How many other first moves are as good as `choice`.
    pub ties: u32,
    pub random: Lcg,
    /// The least worth that the side to move is sure of, and the same for the enemy.
    pub floors: [u32; 2],
    board: Board,
}

impl Position {
    pub const BLANK: Self = Self {
        enemy: EMPTY,
        reply: 0,
        choice: 0,
        depth: 0,
        cell: 0,
        moves: 0,
        discs: 0,
        for_real: false,
        ties: 0,
        random: Lcg(0),
        floors: [0; _],
        board: [EMPTY; _],
    };

    /// Makes the standard start.
    #[inline(never)]
    pub fn set_up(&mut self) {
        *self = Self::BLANK;
        set_up(&mut self.board, middle(WHITE));
        self.enemy = other(BLACK);
    }

    #[inline(always)]
    pub fn at(&self, cell: usize) -> u8 {
        self.board[cell % size_of::<Board>()]
    }

    #[inline(always)]
    pub fn pass(&mut self) {
        self.enemy = other(self.enemy);
    }

    /// What is on `cell`: a disc, `PLAYABLE` or `EMPTY`.
    #[inline(never)]
    pub fn try_cell(&mut self) -> u8 {
        let cell: usize = self.cell.into();
        let mut found: u8 = self.at(cell);
        let place: u8 = self.cell.wrapping_sub(square(1, 1) as u8);
        if found == EMPTY && (place / WIDTH) | (place % WIDTH) < 8 {
            let visit = |board: &mut Board, disc: usize, turn: u8| {
                found = PLAYABLE;
                if self.for_real {
                    (board[disc], board[cell]) = (turn, turn);
                }
            };
            captures(&mut self.board, cell, self.enemy, visit);
        }
        found
    }

    #[inline(always)]
    pub fn allows(&mut self, cell: usize) -> bool {
        self.cell = cell as u8;
        self.try_cell() == PLAYABLE
    }

    /// Plays on `cell`, or passes if that is not legal, and says how the next side stands.
    /// It leaves `cell` at `PASS`.
    #[inline(never)]
    pub fn play(&mut self) -> Standing {
        self.for_real = true;
        self.try_cell();
        self.pass();
        (self.cell, self.moves, self.discs, self.for_real) = (0, 0, 0, false);
        loop {
            let found: u8 = self.try_cell();
            if found == self.enemy {
                self.discs = self.discs.wrapping_sub(1);
            }
            if found == PLAYABLE {
                self.moves += 1;
            }
            self.cell += 1;
            if self.cell >= PASS {
                break;
            }
        }
        let tally: i32 = i16::from_le_bytes([self.moves, self.discs]).into();
        Standing { tally, guess: self.less_corners(tally) as i8 }
    }

    /// Takes away what the enemy has of the corners.
    #[inline(always)]
    fn less_corners(&self, mut worth: i32) -> i32 {
        let mut corners: u64 = CORNERS;
        loop {
            let disc: u8 = self.at(corners as usize);
            if disc == self.enemy {
                worth -= CORNER;
            } else if disc == EMPTY && self.at(corners as usize >> 8) == self.enemy {
                worth -= NEXT_TO_CORNER;
            }
            corners >>= 16;
            if corners == 0 {
                return worth;
            }
        }
    }
}
