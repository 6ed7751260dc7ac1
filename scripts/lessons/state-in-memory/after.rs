//! Unlike a local, memory starts as zeros, and needs no register that survives a system call.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

const PREVIOUS: usize = 1;

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        if memory[0] != memory[PREVIOUS] {
            memory[PREVIOUS] = memory[0];
            print(&memory[..1]);
        }
    }
}
