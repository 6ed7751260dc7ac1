//! An odd step meets all 32 cells before it repeats, and going against the move, it crosses each
//! line in the right order. It starts on a wall, so that no line is cut in two.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, part, print, read};

entry!(play);

/// Four cells and a wall make a row. The ring's last cells are wall too, and lie above the first.
const RING: u8 = 32;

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
        let mut from: u8 = RING - 1;
        for _ in 0..RING {
            let to: u8 = from;
            from = from.wrapping_sub(step as u8) % RING;
            if board[usize::from(from)] == b'o' && board[usize::from(to)] == b'.' {
                board.swap(from.into(), to.into());
            }
        }
        print(&board[..21]);
    }
}
