//! A quit ends as a win does: the compiler never merges two copies of a print.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut counter: u8 = b'a';
    let mut goal: u8 = b'j';
    while read(&mut memory[0]) {
        counter += 1;
        if memory[0] == b'q' {
            goal = counter;
        }
        if counter == goal {
            return print(&[counter, b'\n']);
        }
    }
}
