//! One instruction stores four bytes, and none stores three.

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
            // The next field covers the question mark, so only the last one stays.
            *part(memory, place * FIELD) = *b"   ?";
            memory[place * FIELD + 1] = key;
        }
        print(&memory[..=16 * FIELD]);
    }
}
