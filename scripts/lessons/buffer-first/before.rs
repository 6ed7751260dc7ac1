//! Prints each key twice, on a line of its own.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut key: u8 = 0;
    while read(&mut key) {
        memory[0] = key;
        memory[1] = key;
        memory[2] = b'\n';
        print(&memory[..3]);
    }
}
