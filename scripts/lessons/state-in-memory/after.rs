//! Copies its input, but prints a run of equal bytes as one, and leaves out what stands in quotes.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

// Places in the memory. Unlike locals, they start as zeros, and need no register that survives
// reading and printing.
const PREVIOUS: usize = 1;
const IS_QUOTED: usize = 2;

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        let byte: u8 = memory[0];
        if byte == b'"' {
            memory[IS_QUOTED] ^= 1;
        } else if memory[IS_QUOTED] == 0 && core::mem::replace(&mut memory[PREVIOUS], byte) != byte
        {
            print(&memory[..1]);
        }
    }
}
