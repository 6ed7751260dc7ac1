//! The memory starts with the last bytes read, latest first.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, part, print, push_front, read};

entry!(play);

const ESCAPE: u8 = 27;

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        if *part(memory, 1) == [b'[', ESCAPE] {
            print(&memory[..1]);
        }
        push_front::<4>(memory, 0);
    }
}
