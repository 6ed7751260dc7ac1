//! Each line is a row of four cells, with `.` or a letter for a tile. Slides the tiles to the left,
//! and prints the row. Two equal tiles merge into the next letter, but only once in a move.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, part, print, read};

entry!(play);

const EMPTY: u8 = b'.';
/// Marks a tile that has merged, so that it equals no other.
const MERGED: u8 = 0x80;

fn slide(row: &mut [u8; 5]) {
    // Each lap pushes every tile one cell on.
    for _ in 0..3 {
        for back in 1..4 {
            let (tile, target): (u8, u8) = (row[back], row[back - 1]);
            if target == EMPTY {
                (row[back - 1], row[back]) = (tile, EMPTY);
            } else if target == tile && tile < MERGED {
                (row[back - 1], row[back]) = (tile + 1 + MERGED, EMPTY);
            }
        }
    }
    for tile in row {
        *tile &= !MERGED;
    }
}

#[inline(always)]
fn play(memory: &mut Memory) {
    loop {
        let row: &mut [u8; 5] = part(memory, 0);
        if !row.iter_mut().all(read) {
            return;
        }
        slide(row);
        print(row);
    }
}
