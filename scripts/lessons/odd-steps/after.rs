//! A board of 4 by 4 with five stones. The keys `w`, `a`, `s` and `d` move each stone one cell that
//! way, if there is room: a whole train of stones moves up at once. Prints the board after each
//! move.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, part, print, read};

entry!(play);

/// Four cells and a wall, which is a newline, make a row. The cells after the fourth row are wall
/// too, and the ring closes there, so they also lie above the first.
const RING: u8 = 32;

/// Stones must be met from the side that they move towards, so that each makes room for the next.
fn shift(board: &mut Memory, step: i8) {
    // An odd step meets all 32 cells before it repeats, and going against the move, it crosses
    // each line in the right order. It starts on a wall, so that no line is cut in two.
    let mut from: u8 = RING - 1;
    for _ in 0..RING {
        let to: u8 = from;
        from = from.wrapping_sub(step as u8) % RING;
        if board[usize::from(from)] == b'o' && board[usize::from(to)] == b'.' {
            board[usize::from(from)] = b'.';
            board[usize::from(to)] = b'o';
        }
    }
}

#[inline(always)]
fn play(board: &mut Memory) {
    *part(board, 0) = *b"oo..\n.oo.\n.o..\n....\n\n";
    let mut key: u8 = 0;
    while read(&mut key) {
        let step: i8 = match key {
            b'w' => -5,
            b'a' => -1,
            b's' => 5,
            b'd' => 1,
            _ => continue,
        };
        shift(board, step);
        print(&board[..21]);
    }
}
