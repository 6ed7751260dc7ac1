//! A scan that reaches its end has not played, so no flag need say so.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

/// Takes the cell `wanted` if it is free, and says whether it did.
fn scan(memory: &mut Memory, wanted: u8) -> bool {
    for cell in b'a'..b'i' {
        if cell == wanted && memory[usize::from(cell)] == 0 {
            memory[usize::from(cell)] = 1;
            return true;
        }
    }
    false
}

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        if scan(memory, memory[0]) {
            print(&memory[..1]);
        }
    }
}
