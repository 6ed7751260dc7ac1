//! Prints `b`, `c`, `d` and so on for the keys typed. A blank starts again at `a`.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut letter: u8 = b'a';
    while read(&mut memory[0]) {
        letter = letter.wrapping_add(1);
        if memory[0] == b' ' {
            letter = b'a';
        }
        memory[0] = letter;
        print(&memory[..1]);
    }
}
