//! Without `rarely` the compiler makes a conditional move, which is faster and longer.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, rarely, read};

entry!(play);

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut letter: u8 = b'a';
    while read(&mut memory[0]) {
        letter = letter.wrapping_add(1);
        if memory[0] == b' ' {
            rarely();
            letter = b'a';
        }
        memory[0] = letter;
        print(&memory[..1]);
    }
}
