//! The rules of 2048. Internal: any release may change this library.

#![doc(hidden)]
#![no_std]
#![forbid(unsafe_code)]

use tiny_runtime::Lcg;

/// A wall and four cells.
pub const WIDTH: u8 = 5;

/// The board is a ring of cells. Its first 20 are the four rows, and the rest
/// are wall. A cell holds `WALL`, `EMPTY`, or a tile as its power of two.
pub type Board = [u8; 32];

pub const WALL: u8 = 0;
pub const EMPTY: u8 = 0xFF;
/// Marks a tile that this move has made. As an `i8` it is negative, like `EMPTY`.
const MERGED: u8 = 0x80;

/// A direction is the step from a cell to the one behind it, modulo 256.
pub const UP: u8 = WIDTH;
pub const DOWN: u8 = UP.wrapping_neg();
pub const LEFT: u8 = 1;
pub const RIGHT: u8 = LEFT.wrapping_neg();

#[inline(always)]
fn index(place: u8) -> usize {
    usize::from(place) % size_of::<Board>()
}

/// Makes an empty board of one that is all wall.
#[inline(always)]
pub fn set_up(board: &mut Board) {
    for row in board[..4 * WIDTH as usize].as_chunks_mut::<{ WIDTH as usize }>().0 {
        row[1..].fill(EMPTY);
    }
}

/// Slides and merges the tiles, and says whether any moved.
#[inline(always)]
pub fn slide(board: &mut Board, direction: u8) -> bool {
    let mut moved: bool = false;
    let mut place: u8 = 0;
    loop {
        let front: usize = index(place);
        place = place.wrapping_add(direction);
        if place == 0 {
            return moved;
        }
        let tile: u8 = board[index(place)];
        if tile.cast_signed() > 0 && (board[front] == EMPTY || board[front] == tile) {
            board[front] = if board[front] == tile { tile + 1 + MERGED } else { tile };
            board[index(place)] = EMPTY;
            moved = true;
        }
    }
}

/// Ends the move for one cell, so that its tile may merge again.
#[inline(always)]
pub fn settle(cell: &mut u8) {
    if *cell != EMPTY {
        *cell &= !MERGED;
    }
}

/// Puts a 2 or a 4 on an empty cell, of which there must be one.
#[inline(always)]
pub fn add_tile(board: &mut Board, random: &mut Lcg) {
    loop {
        let bits: u32 = random.bits(6);
        let cell: &mut u8 = &mut board[bits as usize / 2];
        if *cell == EMPTY {
            *cell = 1 + bits as u8 % 2;
            return;
        }
    }
}

/// Whether a cell that is no wall is empty, or equals the one to its right or below.
#[inline(always)]
pub fn allows_move(board: &Board, place: usize) -> bool {
    let cell: u8 = board[place];
    cell == EMPTY || cell == board[place + 1] || cell == board[place + WIDTH as usize]
}
