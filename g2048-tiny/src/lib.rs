//! The rules of 2048. Internal: any release may change this library.

#![doc(hidden)]
#![no_std]
#![forbid(unsafe_code)]

use tiny_runtime::Lcg;

/// The tiles in reading order; 0 is an empty cell.
pub type Board = [u32; 16];

/// The first cell on the side moved towards, the step along a line, and the
/// step to the next line, modulo 16.
pub type Direction = [u8; 3];
pub const UP: Direction = [0, 4, 1];
pub const DOWN: Direction = [12, 12, 1];
pub const RIGHT: Direction = [3, 15, 4];
pub const LEFT: Direction = [0, 1, 4];

/// Slides and merges the tiles, and says whether any moved.
#[inline(always)]
pub fn slide(board: &mut Board, [first, along, across]: Direction) -> bool {
    let mut moved: bool = false;
    for line in 0..4 {
        let cell = |place: u8| usize::from((first + line * across + place * along) % 16);
        let mut target: u8 = 0;
        for source in 0..4 {
            let tile: u32 = core::mem::take(&mut board[cell(source)]);
            if tile != 0 {
                if board[cell(target)] != 0 && board[cell(target)] != tile {
                    target += 1;
                }
                moved |= target != source;
                board[cell(target)] += tile;
                // A merged tile takes no further merge.
                target += u8::from(board[cell(target)] != tile);
            }
        }
    }
    moved
}

/// Puts a 2 or a 4 on an empty cell, of which there must be one.
#[inline(always)]
pub fn add_tile(board: &mut Board, random: &mut Lcg) {
    loop {
        let cell: &mut u32 = &mut board[random.bits(4) as usize];
        if *cell == 0 {
            *cell = 2 << random.bits(1);
            return;
        }
    }
}

#[inline(always)]
pub fn can_move(board: &Board) -> bool {
    (0..16).any(|cell: usize| {
        let same = |other: usize| board.get(other) == Some(&board[cell]);
        board[cell] == 0 || cell % 4 < 3 && same(cell + 1) || same(cell + 4)
    })
}
