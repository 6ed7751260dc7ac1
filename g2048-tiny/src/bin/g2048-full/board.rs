//! The full edition's board. It is small, for undo, and slides a cell at a time, for animation.

use g2048_tiny::{RING, WIDTH};
use tiny_runtime::Lcg;

/// A cell holds `WALL`, `EMPTY`, or a tile.
pub type Board = [u8; RING];

pub const WALL: u8 = 0;
/// As an `i8` it is -1, which has a short store.
pub const EMPTY: u8 = 0xFF;
/// A tile is the count of halvings that lead from this number to its value.
const LARGEST: u32 = 1 << 30;
pub const TWO: u8 = LARGEST.ilog2() as u8 - 1;
pub const FOUR: u8 = TWO - 1;
/// Marks a tile that this move has made, so that it is negative as an `i8`.
const MERGED: u8 = 0x80;

/// A tile's number; 0 for `EMPTY`. The shift wraps, so it ignores the mark.
#[inline(always)]
pub fn value(cell: u8) -> u32 {
    LARGEST.wrapping_shr(u32::from(cell))
}

/// Empties the sixteen cells. The rest must be wall already.
#[inline(always)]
pub fn set_up(board: &mut Board) {
    let rows: &mut [[u8; WIDTH]] = board.as_chunks_mut().0;
    let mut row: usize = 4;
    loop {
        row -= 1;
        rows[row][1..].fill(EMPTY);
        if row == 0 {
            return;
        }
    }
}

/// Goes once round the ring, and moves every tile that can move by one cell. Tells
/// `merged` of each tile that it makes, and says whether any tile moved.
///
/// A tile merges only when all before it are at rest, so a merged tile need never move again.
#[inline(always)]
pub fn slide(board: &mut Board, direction: u8, mut merged: impl FnMut(u8)) -> bool {
    let mut moves: u8 = 0;
    let mut back: usize = 0;
    let mut steps_left: u8 = RING as u8;
    loop {
        let front: usize = back;
        back = (back + usize::from(direction)) % RING;
        let mut tile: u8 = board[back];
        'pair: {
            // Walls, empty cells and merged tiles all stay.
            if tile.cast_signed() <= 0 {
                break 'pair;
            }
            if board[front] != EMPTY {
                if board[front] != tile {
                    break 'pair;
                }
                tile += MERGED - 1;
                merged(tile);
            }
            board[back] = EMPTY;
            board[front] = tile;
            moves += 1;
        }
        steps_left -= 1;
        if steps_left == 0 {
            break;
        }
    }
    moves != 0
}

/// Ends the move for a tile, so that it may merge again.
#[inline(always)]
pub fn settle(tile: &mut u8) {
    *tile &= !MERGED;
}

/// Puts a tile on an empty cell, of which there must be one, and gives that
/// cell. It is a 2 or a 4 at even odds.
#[inline(always)]
pub fn add_tile<'a>(board: &'a mut Board, random: &mut Lcg) -> &'a mut u8 {
    loop {
        // An LCG's best bits are its highest, and this makes them the low byte.
        let bits: u32 = random.bits(32).swap_bytes();
        let place: usize = bits as usize % RING;
        if board[place] == EMPTY {
            board[place] = FOUR + (bits as u8 >> 7);
            return &mut board[place];
        }
    }
}

/// Whether the settled tile at `place` equals the one to its right or below it.
#[inline(always)]
pub fn can_merge(board: &Board, place: usize) -> bool {
    board[place] == board[place + 1] || board[place] == board[place + WIDTH]
}
