//! Eight cells, named `a` to `h`. A key takes its cell if that is free, and is then printed.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

/// Takes the cell `wanted` if it is free, and says whether it did.
fn scan(memory: &mut Memory, wanted: u8) -> bool {
    let mut has_played: bool = false;
    for cell in b'a'..b'i' {
        if cell == wanted && memory[usize::from(cell)] == 0 {
            memory[usize::from(cell)] = 1;
            has_played = true;
        }
    }
    has_played
}

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        if scan(memory, memory[0]) {
            print(&memory[..1]);
        }
    }
}
