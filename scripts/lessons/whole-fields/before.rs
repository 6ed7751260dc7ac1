//! Prints each key sixteen times, in fields of three columns, and then a prompt.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, part, print, read};

entry!(play);

const FIELD: usize = 3;

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        let key: u8 = memory[0];
        for place in 0..16 {
            *part(memory, place * FIELD) = *b"   ";
            memory[place * FIELD + 1] = key;
        }
        memory[16 * FIELD] = b'?';
        print(&memory[..=16 * FIELD]);
    }
}
