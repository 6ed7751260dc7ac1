//! Each key moves a counter on from `a`. It is printed when it reaches `j`, or after a `q`.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, print, read};

entry!(play);

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut counter: u8 = b'a';
    let goal: u8 = b'j';
    while read(&mut memory[0]) {
        counter += 1;
        if memory[0] == b'q' {
            return print(&[counter, b'\n']);
        }
        if counter == goal {
            return print(&[counter, b'\n']);
        }
    }
}
