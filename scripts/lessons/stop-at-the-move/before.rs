//! Eight cells, named `a` to `h`. A key takes its cell if that is free, and is refused if not.
//! Prints the cells after each move, from the same scan that plays it.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, complain, entry, print, read};

entry!(play);

/// Where the memory holds the cells. Their text comes first.
const CELLS: usize = 16;
/// A scan that wants this only looks.
const LOOK: u8 = 0;

/// Draws the cells, and takes `wanted` if it is free. Says whether it did.
fn scan(memory: &mut Memory, wanted: u8) -> bool {
    let mut has_played: bool = false;
    for cell in 0..8 {
        if memory[CELLS + cell] == 0 && wanted == b'a' + cell as u8 {
            memory[CELLS + cell] = 1;
            has_played = true;
        }
        memory[cell] = b'.' + memory[CELLS + cell];
    }
    has_played
}

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut wanted: u8 = LOOK;
    loop {
        if scan(memory, wanted) {
            wanted = LOOK;
            continue;
        }
        if wanted == LOOK {
            memory[8] = b'\n';
            print(&memory[..9]);
        } else {
            complain!(b"no\n");
        }
        if !read(&mut memory[0]) {
            return;
        }
        wanted = memory[0];
    }
}
