//! Each cell pulls in the tiles behind it, in one lap. A merge ends its turn, so it needs no mark.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, part, print, read};

entry!(play);

const EMPTY: u8 = b'.';

#[inline(always)]
fn play(memory: &mut Memory) {
    let row: &mut [u8; 5] = part(memory, 0);
    while row.iter_mut().all(read) {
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
        print(row);
    }
}
