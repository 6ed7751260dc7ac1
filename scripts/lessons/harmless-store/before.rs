//! Marks each digit typed, and prints the marks of all ten. They lie at their keys' codes.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        if memory[0].is_ascii_digit() {
            memory[usize::from(memory[0])] = b'o';
        }
        print(&memory[usize::from(b'0')..=usize::from(b'9')]);
    }
}
