//! The full edition's board, on which tiles slide one cell at a time.

use g2048_tiny::{RING, WIDTH};
use tiny_runtime::{Lcg, rarely};

/// A cell holds `WALL`, `EMPTY`, or a tile: `EMPTY` plus its power of two.
pub type Board = [u8; RING];

pub const WALL: u8 = 0;
pub const EMPTY: u8 = 32;
pub const TWO: u8 = EMPTY + 1;
pub const FOUR: u8 = EMPTY + 2;
/// Marks a tile that this move has made, so that it is negative as an `i8`.
const MERGED: u8 = 0x80;

/// A tile's power of two, whether it is marked or not; 0 for any other cell.
#[inline(always)]
pub fn power(cell: u8) -> u8 {
    cell % EMPTY
}

/// A tile's number.
#[inline(always)]
pub fn value(tile: u8) -> u32 {
    1 << power(tile)
}

/// Empties the sixteen cells. The rest must be wall already.
#[inline(always)]
pub fn set_up(board: &mut Board) {
    let rows: &mut [[u8; WIDTH]] = board.as_chunks_mut().0;
    let mut row: usize = 4;
    loop {
        row -= 1;
        rows[row][1..].copy_from_slice(&[EMPTY; 4]);
        if row == 0 {
            return;
        }
    }
}

/// Moves every tile that can move by one cell, and says whether any did. Only the remainder
/// of `direction` modulo `RING` counts.
///
/// A tile merges only when all before it are at rest, so a merged tile need never move again.
#[inline(never)]
pub fn slide(board: &mut Board, direction: u32) -> bool {
    let mut moved: bool = false;
    let mut back: usize = 0;
    loop {
        let front: usize = back;
        back = (back as u32).wrapping_add(direction) as usize % RING;
        if back == 0 {
            return moved;
        }
        let mut tile: u8 = board[back];
        // Walls, empty cells and merged tiles all stay.
        if tile.cast_signed() <= EMPTY.cast_signed() {
            continue;
        }
        if board[front] != EMPTY {
            if board[front] != tile {
                continue;
            }
            tile += MERGED + 1;
        }
        board[back] = EMPTY;
        board[front] = tile;
        moved = true;
    }
}

/// Ends a move, so that every tile may merge again. Tells `scored` of each cell's points:
/// the number of a tile that the move has made, or else 0.
#[inline(always)]
pub fn settle(board: &mut Board, mut scored: impl FnMut(u32)) {
    for cell in board {
        scored(u32::from(*cell / MERGED) << power(*cell));
        *cell %= MERGED;
    }
}

/// Puts a tile on an empty cell, of which there must be one. It is a 4 at even odds, or
/// with `rare_fours` one time in ten.
#[inline(always)]
pub fn add_tile(board: &mut Board, random: &mut Lcg, rare_fours: bool) {
    loop {
        // An LCG's best bits are its highest.
        let bits: u32 = random.bits(8);
        let place: usize = bits as usize % RING;
        if board[place] == EMPTY {
            // The generator's state is its latest number.
            let mut odds: u32 = 1 << 31;
            if rare_fours {
                rarely();
                random.bits(32);
                odds = u32::MAX / 10 + 1;
            }
            board[place] = if random.0 < odds { FOUR } else { TWO };
            return;
        }
    }
}

/// Whether the cell at `place` is empty, or a tile that equals the one to its `left` or below
/// it. The game is over when none is.
#[inline(always)]
pub fn allows_a_move(board: &Board, place: usize, left: u8) -> bool {
    let cell: u8 = board[place % RING];
    cell != WALL && (cell == EMPTY || cell == left || cell == board[(place + WIDTH) % RING])
}
