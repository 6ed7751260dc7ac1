//! Copies its input, but prints a run of equal bytes as one, and leaves out what stands in quotes.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut previous: u8 = 0;
    let mut is_quoted: bool = false;
    while read(&mut memory[0]) {
        let byte: u8 = memory[0];
        if byte == b'"' {
            is_quoted = !is_quoted;
        } else if !is_quoted && core::mem::replace(&mut previous, byte) != byte {
            print(&memory[..1]);
        }
    }
}
