//! With a first key that does nothing, the ways out stand at the loop's end, beside the exit.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, read, say};

entry!(play);

fn answer(key: u8) {
    if key != 0 {
        say!(b"These texts stand in the code,\n");
        say!(b"and so they make the loop more\n");
        say!(b"than 127 bytes long. That is as\n");
        say!(b"far as a short jump can reach.\n");
    }
}

#[inline(always)]
fn play(memory: &mut Memory) {
    loop {
        answer(memory[0]);
        if !read(&mut memory[0]) || matches!(memory[0], b'q' | 3 | 4) {
            return;
        }
    }
}
