//! Copies its input, but prints a run of equal bytes as one.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut previous: u8 = 0;
    while read(&mut memory[0]) {
        if memory[0] != previous {
            previous = memory[0];
            print(&memory[..1]);
        }
    }
}
