//! With the characters laid out in rows of ten, prints the eight neighbours of each key.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

const STEPS: [i8; 8] = [-11, -10, -9, -1, 1, 9, 10, 11];

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        let key: u8 = memory[0];
        for &step in &STEPS {
            memory[0] = key.wrapping_add_signed(step);
            print(&memory[..1]);
        }
    }
}
