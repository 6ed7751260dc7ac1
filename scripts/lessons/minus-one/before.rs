//! Sets up four rows of four empty cells, with a wall after each. A key names a place, modulo 32,
//! and is printed if that is no wall.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, part, print, read};

entry!(play);

/// Fresh memory is all wall.
const WALL: u8 = 0;
const EMPTY: u8 = 1;

#[inline(always)]
fn play(memory: &mut Memory) {
    for row in 0..4 {
        *part(memory, 1 + row * 5) = [EMPTY; 4];
    }
    while read(&mut memory[0]) {
        if memory[1 + usize::from(memory[0] % 32)] != WALL {
            print(&memory[..1]);
        }
    }
}
