//! Each line is a row of four cells, with `.` or a letter for a tile. Slides the tiles to the left,
//! and prints the row. Two equal tiles merge into the next letter, but only once in a move.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, part, print, read};

entry!(play);

const EMPTY: u8 = b'.';

fn slide(row: &mut [u8; 5]) {
    // Each cell pulls in the tiles behind it. A merge ends its turn, so it needs no mark.
    for front in 0..3 {
        for back in front + 1..4 {
            let (tile, target): (u8, u8) = (row[back], row[front]);
            if target == EMPTY {
                (row[front], row[back]) = (tile, EMPTY);
            } else if tile != EMPTY {
                if target == tile {
                    (row[front], row[back]) = (tile + 1, EMPTY);
                }
                break;
            }
        }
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
