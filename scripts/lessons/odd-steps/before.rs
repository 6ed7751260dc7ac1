//! The keys `w`, `a`, `s` and `d` move each stone one cell that way, if there is room. Stones are
//! met from the side that they move towards, so that each makes room for the next.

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
        for count in 0..RING {
            let from: u8 = if step < 0 { count } else { RING - 1 - count };
            let to: u8 = from.wrapping_add_signed(step) % RING;
            if board[usize::from(from)] == b'o' && board[usize::from(to)] == b'.' {
                board.swap(from.into(), to.into());
            }
        }
        print(&board[..21]);
    }
}
