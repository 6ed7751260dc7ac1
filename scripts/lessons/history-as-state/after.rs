//! Copies its input without the arrow keys' escape sequences, which are `ESC [` and one more byte.
//! It drops every `ESC` and `[`.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, part, print, push_front, read};

entry!(play);

const ESCAPE: u8 = 27;

#[inline(always)]
fn play(memory: &mut Memory) {
    while read(&mut memory[0]) {
        let byte: u8 = memory[0];
        if *part(memory, 1) != [b'[', ESCAPE] && byte != ESCAPE && byte != b'[' {
            print(&memory[..1]);
        }
        // The memory starts with the last bytes read, latest first.
        push_front::<4>(memory, 0);
    }
}
