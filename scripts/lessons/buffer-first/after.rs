//! Prints each key twice, on a line of its own.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        memory[1] = memory[0];
        memory[2] = b'\n';
        print(&memory[..3]);
    }
}
