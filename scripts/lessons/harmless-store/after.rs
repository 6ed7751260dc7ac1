//! Any other key's mark falls where nothing is read, so it needs no test.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        memory[usize::from(memory[0])] = b'o';
        print(&memory[usize::from(b'0')..=usize::from(b'9')]);
    }
}
