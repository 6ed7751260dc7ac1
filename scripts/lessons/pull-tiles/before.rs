//! Slides each line's four cells to the left. Equal tiles merge into the next letter, but once.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, part, print, read};

entry!(play);

const EMPTY: u8 = b'.';
/// Marks a tile that has merged, so that it equals no other.
const MERGED: u8 = 0x80;

#[inline(always)]
fn play(memory: &mut Memory) {
    let row: &mut [u8; 5] = part(memory, 0);
    while row.iter_mut().all(read) {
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
        row.iter_mut().for_each(|tile: &mut u8| *tile &= !MERGED);
        print(row);
    }
}
